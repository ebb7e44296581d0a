"""A turn of 10 000 as the solvers see it. Points are counted in steps of 50."""

from collections import Counter
from functools import cache

from scorekeeper.coach.throws import throws
from scorekeeper.games.dix_mille.scoring import Aside, Scoring, keeps
from scorekeeper.games.dix_mille.table import WINS

STEP = 50
HORIZON = 200
"""The coach plays for no more than this many steps in one turn: 10 000 points."""
GAINS = HORIZON + 2
"""What a turn can bank: from 0 to the horizon or more, and then a hand that wins at once."""

Step = tuple[int, int, bool]
"""A keep: the steps that it adds, the position that it leads to, and whether one may then stop."""
Throw = tuple[float, tuple[Step, ...]]
"""The chance of a set of choices, and those choices."""


def name_of(aside: Aside) -> list[int]:
    return [aside.dice_left, *aside.groups]


class Positions:
    """Everything that can be aside before a throw, numbered with the fewest dice first.

    A keep that adds nothing leaves fewer dice, so that is the order in which to solve them.
    """

    def __init__(self, scoring: Scoring, may_stop_fresh: bool) -> None:
        found = _reachable(scoring)
        number = {aside: index for index, aside in enumerate(found)}
        self.names = list(map(name_of, found))
        self.fresh, self.ended, self.won = number[Aside(scoring.dice)], len(found), len(found) + 1
        """No die is thrown from the last two."""

        def step(points: int, after: Aside) -> Step:
            if points == WINS:
                return 1, self.won, False
            to = (
                number[after] if after.dice_left else self.ended if after.unfinished else self.fresh
            )
            may_stop = to == self.ended or (points > 0 and (may_stop_fresh or to != self.fresh))
            return min(points // STEP, HORIZON + 1), to, may_stop

        self.throws: list[list[Throw]] = [
            [
                (ways / 6**a.dice_left, tuple(step(*c) for c in choices))
                for choices, ways in own.items()
            ]
            for a, own in found.items()
        ]
        levels = ([number[a] for a in found if a.dice_left == n and found[a]] for n in range(1, 7))
        self.levels = [level for level in levels if level]


def _reachable(scoring: Scoring) -> dict[Aside, Counter[tuple[tuple[int, Aside], ...]]]:
    found: dict[Aside, Counter[tuple[tuple[int, Aside], ...]]] = {}
    waiting = [Aside(scoring.dice)]
    while waiting:
        if (aside := waiting.pop()).dice_left and aside not in found:
            found[aside] = Counter()
            for hand, ways in throws(aside.dice_left).items():
                if choices := tuple(sorted(set(keeps(scoring, aside, hand).values()))):
                    found[aside][choices] += ways
                    waiting += [after for _points, after in choices]
    return dict(sorted(found.items()))


positions_of = cache(Positions)
