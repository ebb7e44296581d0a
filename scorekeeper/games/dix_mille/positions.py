"""A turn of 10 000 as the solvers see it.

A position is what is aside before a throw. Points are counted in steps, as a rule of 50, and
the "risk" is the steps that the turn has gathered and not yet banked.
"""

from collections import Counter
from functools import cache

from scorekeeper.coach.throws import throws
from scorekeeper.games.dix_mille.scoring import Aside, Scoring, keeps
from scorekeeper.games.dix_mille.table import WINS

HORIZON = 200
"""The coach plays for no more than this many steps in one turn."""
GAINS = HORIZON + 2
"""How many results a turn has: each gain from 0 to `HORIZON`, and a hand that wins at once."""

Transition = tuple[int, int, bool]
"""A keep: the steps that it adds, the position that it leads to, and whether one may then stop."""
Throw = tuple[float, tuple[Transition, ...]]
"""The chance of a throw that offers just these keeps, and the keeps."""
Choices = tuple[tuple[int, Aside, bool], ...]
"""The keeps of one throw: the points, what is then aside, and whether that must be confirmed."""


def solver_step(step: int, target: int) -> int:
    """The game's own step if a table can reach the target in it, or else a coarser one."""
    return next((n for n in (5, 10, 25) if n % step == 0 and target <= HORIZON * n), 50)


def name_of(aside: Aside) -> list[int]:
    """How a position is named in a table's index, which is JSON."""
    return [aside.dice_left, *aside.groups]


class Positions:
    """Everything that can be aside before a throw, numbered with the fewest dice first.

    A keep that adds nothing leaves fewer dice, so that is the order in which to solve them.
    """

    def __init__(self, scoring: Scoring, may_stop_fresh: bool, step: int) -> None:
        found = _reachable(scoring)
        number = {aside: index for index, aside in enumerate(found)}
        self.names = list(map(name_of, found))
        self.fresh = number[Aside(scoring.dice)]
        """The position with all the dice in hand."""
        self.ended = len(found)
        """Every die is aside but a group is unfinished, so the turn must stop."""
        self.won = len(found) + 1
        """A hand has won the game at once."""

        def transition(points: int, after: Aside, must_confirm: bool) -> Transition:
            if points == WINS:
                return 1, self.won, False
            added = min(max(1, round(points / step)), HORIZON + 1) if points else 0
            may_stop = points > 0 and not must_confirm
            if after.dice_left:
                return added, number[after], may_stop
            if after.unfinished:
                return added, self.ended, True
            return added, self.fresh, may_stop and may_stop_fresh

        self.throws: list[list[Throw]] = []
        """For each position, the throws that do not lose the turn."""
        for aside, outcomes in found.items():
            own = []
            for choices, ways in outcomes.items():
                transitions = tuple(transition(*choice) for choice in choices)
                own.append((ways / 6**aside.dice_left, transitions))
            self.throws.append(own)
        self.by_dice_left: list[list[int]] = []
        """The positions from which something can score, grouped by the dice left to throw."""
        for count in range(1, 7):
            if group := [number[a] for a in found if a.dice_left == count and found[a]]:
                self.by_dice_left.append(group)


def _reachable(scoring: Scoring) -> dict[Aside, Counter[Choices]]:
    """Every position, with the sets of choices that a throw can give and in how many ways."""
    found: dict[Aside, Counter[Choices]] = {}
    waiting = [Aside(scoring.dice)]
    while waiting:
        aside = waiting.pop()
        if aside.dice_left and aside not in found:
            found[aside] = Counter()
            for hand, ways in throws(aside.dice_left).items():
                legal = keeps(scoring, aside, hand)
                outcomes = {(*legal[kept], scoring.must_confirm(kept)) for kept in legal}
                if choices := tuple(sorted(outcomes)):
                    found[aside][choices] += ways
                    waiting += [after for _points, after, _confirm in choices]
    return dict(sorted(found.items()))


positions_of = cache(Positions)
