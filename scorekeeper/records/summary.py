"""What the history needs of each session, and a cache of that.

A summary always comes from a replay. The cache only spares the replay of a file that has not
changed since this release last read it, so it can be deleted at any time.
"""

import os
import re
import zlib
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from scorekeeper.base import progress
from scorekeeper.base.errors import FileError
from scorekeeper.base.language import _
from scorekeeper.engine.options import Value, declared_options, shown_options
from scorekeeper.records import cache
from scorekeeper.session.file import SessionFile
from scorekeeper.session.session import Session

SLOW = 100
"""From this many sessions to replay, progress is shown."""


class Result(NamedTuple):
    name: str
    score: int
    rank: int
    winner: bool
    loser: bool
    bot: bool
    has_left: bool
    notable: dict[str, int]


class Summary(NamedTuple):
    session: str
    path: str
    game: str
    options: dict[str, Value]
    """Those that change no score are at their defaults."""
    started: datetime
    status: str
    low: bool
    players: list[Result]
    like: str
    recorded: bool
    imported: str
    """The tag of the import that brought it."""
    event: str
    seed: int | None
    log: tuple[int, int]
    """Its length and its checksum."""


def summarise(session: Session) -> Summary:
    match, record = session.match, session.record
    game, winners, losers = match.game, match.winners(), match.losers()
    hands = [hand for event in match.table.events for hand in event.notable_hands()]
    results = [
        Result(
            player.name,
            game.score(player),
            rank,
            player in winners,
            player in losers,
            player.name in record.bots,
            player.has_left,
            dict(Counter(hand for thrower, hand in hands if thrower is player)),
        )
        for player, rank in match.ranks().items()
    ]
    status = "playing" if not match.over else "ended" if match.ended_early else "finished"
    known = declared_options(type(game))
    options = game.options | {name: known[name].default for name in game.neutral_options}
    return Summary(
        session=session.name,
        path=str(session.path),
        game=game.id,
        options=shown_options(type(game), options),
        started=record.started,
        status=status,
        low=game.low,
        players=results,
        like=game.like,
        recorded=game.recorded,
        imported=record.note("import"),
        event=record.note("event"),
        seed=record.seed if record.seeded else None,
        log=(len(record.moves), zlib.crc32("\n".join(record.moves).encode(errors="replace"))),
    )


def replaying(paths: list[str]) -> Iterable[str]:
    """The sessions to replay, behind a progress bar if they are many."""
    if len(paths) < SLOW:
        return paths
    return progress.track(paths, len(paths), _("Reading the sessions"))


def summaries(paths: list[Path]) -> tuple[list[Summary], list[FileError]]:
    """Those of the sessions that can be read, oldest first, and the faults of the others."""
    known, faults = cache.read("summaries"), []
    stamps = {str(path): _stamp(path) for path in paths}
    fresh = {path: known[path] for path in stamps if known.get(path, [None])[0] == stamps[path]}
    stale = [path for path in stamps if path not in fresh]
    for path in replaying(stale):
        try:
            summary = summarise(SessionFile(Path(path)).read())
            fresh[path] = [stamps[path], summary._replace(started=summary.started.isoformat())]  # type: ignore[arg-type]
        except FileError as fault:
            faults.append(fault)
    if len(stale) > len(faults):
        others = {p: row for p, row in known.items() if p not in stamps and Path(p).exists()}
        cache.write("summaries", others | fresh)
    return sorted((_restored(*row) for _stamp, row in fresh.values()), key=_age), faults


def once_each(found: list[Summary], current: str) -> tuple[list[Summary], list[list[Summary]]]:
    """Without the links to a game and its copies; and each set of copies that have diverged.

    The longest copy counts, and comes first in its set.
    """
    copies: dict[object, list[Summary]] = {}
    for s in found:
        same = os.path.realpath(s.path) if s.seed is None else (s.game, s.started, s.seed)
        copies.setdefault(same, []).append(s)
    diverged = []
    for group in (group for group in copies.values() if len(group) > 1):
        group.sort(key=lambda s: (-s.log[0], s.path != current, len(s.session), len(s.path)))
        if others := [other for other in group if other.log != group[0].log]:
            diverged.append([group[0], *others])
    return [group[0] for group in copies.values()], diverged


def _restored(*row: Any) -> Summary:
    session, path, game, options, started, status, low, players, *rest, log = row
    when, results = datetime.fromisoformat(started), [Result(*player) for player in players]
    return Summary._make(
        (session, path, game, options, when, status, low, results, *rest, tuple(log))
    )


def _age(summary: Summary) -> tuple[datetime, int, str]:
    """An import numbers its seeds in the order of its rows."""
    row = summary.seed if summary.imported else None
    return summary.started, row or 0, re.sub("[0-9]+", lambda n: n[0].zfill(9), summary.session)


def _stamp(path: Path) -> list[int]:
    with suppress(OSError):
        status = path.stat()
        return [status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns]
    return []
