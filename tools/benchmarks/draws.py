"""How many rounds a contest draws before two players meet again, and how long a draw takes.

python -m tools.benchmarks.draws
"""

import sys
from collections import Counter
from itertools import combinations, count
from random import Random

from scorekeeper.contest.data import ContestData, DrawnGame, DrawnTable, Format, Round
from scorekeeper.contest.mixing import mixed
from scorekeeper.contest.shape import table_sizes
from scorekeeper.disk import contests
from scorekeeper.disk.session_file import SessionFile
from tools.benchmarks.timing import DICE, once, scratch


def mixed_rounds(players, size, seed):
    """Each round's tables, without end."""
    names, past = [f"P{n}" for n in range(players)], []
    sizes = table_sizes(players, ContestData("", "tally", "", "", {}, 0, Format(size), names))
    for number in count():
        tables = mixed(names, sizes, past, Random(f"{seed}:{number}").random)
        past.append(Round([DrawnTable(table, [DrawnGame("session")]) for table in tables]))
        yield tables


def rounds_with_no_repeat(players, seed):
    met, rounds = set(), 0
    for tables in mixed_rounds(players, 4, seed):
        pairs = {pair for table in tables for pair in combinations(sorted(table), 2)}
        if pairs & met:
            break
        met, rounds = met | pairs, rounds + 1
    return rounds


def times_of_draws(folder, players, size, rounds):
    """The seconds that each `dice contest draw` takes."""
    name, names = f"cup{players}x{size}", [f"P{n}" for n in range(players)]
    once([*DICE, "contest", "new", name, "yams", *names, f"--table={size}", f"--rounds={rounds}"])
    for _round in range(rounds):
        yield once([*DICE, "contest", "draw"])[0]
        for session in contests.find(name).read().unfinished.values():
            with SessionFile(folder / f"{session}.toml").changing() as game:
                game.play("end")


if __name__ == "__main__":
    for players, seeds in ((16, 20), (24, 100), (32, 20), (80, 5), (23, 20), (79, 5)):
        found = Counter(rounds_with_no_repeat(players, seed) for seed in range(seeds))
        print(f"{players} players, rounds with no repeat: seeds {dict(sorted(found.items()))}")
    with scratch() as sessions:
        empty = once([sys.executable, "-c", "import typer"])[0]
        for players, size, rounds in ((80, 4, 28), (500, 4, 6), (499, 20, 6), (499, 2, 3)):
            times = list(times_of_draws(sessions, players, size, rounds))
            print(
                f"{players} at tables of {size}, {rounds} rounds: first {times[0]:.2f} s,"
                f" slowest {max(times):.2f} s, {max(times) / empty:.0f} times importing Typer"
            )
