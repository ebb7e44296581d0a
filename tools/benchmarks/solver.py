"""A first `dice hint`, which solves the game, beside `yatzy-solver`: whole processes both.

    pip install ".[benchmark]" && python -m tools.benchmarks.solver

Each figure is the median of five pairs of runs.
"""

import shutil
import sys
from statistics import median

from scorekeeper.storage import places
from tools.benchmarks.timing import DICE, once, scratch

PEER = "import sys, yatzy_solver as y; y.Solver.build(y.Variant(sys.argv[1]))"
PAIRS = {
    "american+forced-joker": ["yahtzee Anne", "dix-mille Anne Bruno"],
    "yatzy-scandinavian": ["yatzy Anne", "yam Anne"],
}


def first_hint(table):
    shutil.rmtree(places.cache(), ignore_errors=True)
    once([*DICE, "start", *table.split()])
    return once([*DICE, "hint"])


def main():
    with scratch():
        for variant, tables in PAIRS.items():
            runs = {table: [] for table in tables}
            for _pair in range(5):
                peer = once([sys.executable, "-c", PEER, variant])[0]
                for table in tables:
                    seconds, peak = first_hint(table)
                    runs[table].append((seconds, peer, seconds / peer, peak))
            for table, pairs in runs.items():
                figures = map(median, zip(*pairs, strict=True))
                print(
                    "{:22} {:.2f} s beside {:.2f} s: {:.3f}, in {:.0f} MB".format(table, *figures)
                )


if __name__ == "__main__":
    main()
