"""Solving a game for the live table, in a process of its own, which can be stopped at once.

Run as a module, it reads a game on standard input, and prints how far it is.
"""

import asyncio
import json
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from scorekeeper import games
from scorekeeper.app.inputs import stand_in
from scorekeeper.base import progress
from scorekeeper.coach.coach import coach_of
from scorekeeper.engine import Game
from scorekeeper.engine.options import Options


async def solve(game: Game, show: Callable[[float], None]) -> None:
    """Leave the game's table in the cache, and show the share that is done along the way."""
    players = len(game.table.still_in)
    command, pipe = [sys.executable, "-P", "-m", __name__], subprocess.PIPE
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, start_new_session=True
    ) as process:
        assert process.stdin and process.stdout
        try:
            with process.stdin:
                process.stdin.write(
                    json.dumps([game.family or game.id, game.options, players]).encode()
                )
            while line := await asyncio.to_thread(process.stdout.readline):
                show(float(line))
        except asyncio.CancelledError:  # the table was left meanwhile
            process.terminate()
            raise


def _report(steps: Iterable[Any], count: int, _label: str) -> Iterator[Any]:
    for done, step in enumerate(steps):
        print(done / count, flush=True)
        yield step


if __name__ == "__main__":
    family, options, players = json.load(sys.stdin)
    progress.display = _report
    coach_of(stand_in(games.shipped(family), Options(options), players)).hints()
