"""`sessions`, `export --all` and `stats` over 2,000 finished sessions, beside 200.

python -m tests.benchmarks.history
"""

import shutil
import sys
from random import Random

from scorekeeper.storage import places
from tests.benchmarks.timing import DICE, compare, medians, once, scratch
from tests.support import NAMES, Table, play_out

COMMANDS = {"sessions": ["sessions"], "export --all": ["export", "--all"], "stats": ["stats"]}
PARSE = "import sys, tomllib, pathlib\nfor p in pathlib.Path(sys.argv[1]).glob('*.toml'): tomllib.loads(p.read_text())"  # noqa: E501


def finished(seed):
    """Three players at Yam, 421 or 10 000, a line a turn where a table would type it so."""
    rng = Random(seed)
    game, players = ("yam", "421", "dix-mille")[seed % 3], rng.sample(NAMES, 3)
    table = Table(game, *players, seed=seed)
    while game != "421" and not table.match.over:
        if game == "yam":
            table.play("".join(str(rng.randint(1, 6)) for _die in range(5)))
            move = rng.choice([move for move in table.legal if move.startswith("sc")])
            hand = "".join(table.dice)
            table.session.undo()
            table.play(f"{hand} {move}")
        else:
            table.play(f"+{rng.choice([0, 0, 0, 1000, 1250])}")
    return play_out(table, rng).session._session.content()


def main():
    games = [finished(seed) for seed in range(30)]
    with scratch() as folder:
        first = {}
        for size in (200, 2000):
            for number in range(size):
                (folder / f"game-{number}.toml").write_bytes(games[number % len(games)])
            commands = {f"{name}, {size}": [*DICE, *words] for name, words in COMMANDS.items()}
            first |= medians(commands, 1, lambda: shutil.rmtree(places.cache(), ignore_errors=True))
            parsing = {f"tomllib alone, {size}": [sys.executable, "-c", PARSE, str(folder)]}
            print("With the cache")
            compare(medians(parsing | commands, 3), next(iter(parsing)))
        print("A first call")
        for name in COMMANDS:
            compare({key: s for key, s in first.items() if key.startswith(name)}, f"{name}, 200")
        print("A move")
        homes = {"1 session": folder.parent / "alone", "2000 sessions": folder.parent}
        shells = {name: ["env", f"DICE_HOME={home}", *DICE] for name, home in homes.items()}
        for dice in shells.values():
            once([*dice, "start", "tally", "Anne"])
        compare(medians({name: [*dice, "+1"] for name, dice in shells.items()}, 30), "1 session")


if __name__ == "__main__":
    main()
