"""Which totals the dice can make under some rules, to tell a game that could never end.

A set of totals is an int: bit n is set if n steps of points are in it.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from scorekeeper.engine.dice import all_hands
from scorekeeper.games.dix_mille.scoring import Aside, Scoring, keeps
from scorekeeper.games.dix_mille.table import WINS


class Outcome(NamedTuple):
    """Of one keep."""

    points: int
    dice_left: int
    may_stop: bool


class Reach(NamedTuple):
    scoring: Scoring
    step: int

    # Sets of totals

    def has(self, totals: int, points: int) -> bool:
        return points % self.step == 0 and bool(totals >> points // self.step & 1)

    def between(self, least: int, most: int) -> int:
        """Every total from `least` to `most`."""
        return max(0, (1 << max(0, most // self.step + 1)) - (1 << -(-least // self.step)))

    def ending_in_fifty(self, most: int) -> int:
        return self.sums_of(1 << 100 // self.step, most) << 50 // self.step

    def plus(self, first: int, second: int, most: int) -> int:
        """Every sum of one total of each set."""
        found = 0
        for shift in _bits(second):
            found |= first << shift
        return found & self.between(0, most)

    def sums_of(self, totals: int, most: int) -> int:
        """Every sum of any number of these totals, 0 included."""
        found, limit = 1, self.between(0, most)
        for shift in _bits(totals & limit):
            if not found >> shift & 1:  # or it is a sum of smaller ones, and adds nothing
                while shift <= most // self.step:
                    found = (found | found << shift) & limit
                    shift *= 2
        return found

    # What the dice can do

    def can_win_at_once(self) -> bool:
        return self.best_keep() == WINS

    def best_keep(self) -> int:
        return max((keep.points for keep in _keeps_from(self, self.scoring.dice)), default=0)

    def turns(self, must_throw_hot_dice: bool, most: int) -> int:
        """The totals, up to `most`, at which a turn can stop."""
        return _turns(self, must_throw_hot_dice, most)

    def can_lose_a_turn(self) -> bool:
        """False if every throw that can come up has something to keep."""
        counts = {self.scoring.dice}
        for dice in range(self.scoring.dice, 0, -1):
            if dice in counts:
                if not all(keeps(self.scoring, Aside(dice), hand) for hand in all_hands(dice)):
                    return True
                counts |= {keep.dice_left for keep in _keeps_from(self, dice)}
        return False


def _bits(totals: int) -> Iterator[int]:
    return (index for index, digit in enumerate(reversed(bin(totals))) if digit == "1")


@lru_cache(maxsize=64)
def _keeps_from(reach: Reach, dice: int) -> set[Outcome]:
    """Those of any throw of so many dice."""
    scoring = reach.scoring
    found = set()
    if not scoring.table and (scoring.build or not scoring.confirm):
        # A lone 1 or 5 scores, which is enough to make every multiple of 50.
        found = {Outcome(50, dice - 1, True), Outcome(100, dice - 1, True)}
    if not found or reach.step != 50:
        for hand in all_hands(dice):
            for kept, (points, aside) in keeps(scoring, Aside(dice), hand).items():
                found.add(Outcome(points, aside.dice_left, not scoring.must_confirm(kept)))
    return found


@lru_cache(maxsize=64)
def _turns(reach: Reach, must_throw_hot_dice: bool, most: int) -> int:
    count = reach.scoring.dice
    with_left = dict.fromkeys(range(count), 0) | {count: 1}
    stops = 0
    for dice in range(count, 0, -1):
        for keep in _keeps_from(reach, dice) if with_left[dice] else ():
            if keep.points <= most:
                totals = with_left[dice] << keep.points // reach.step
                with_left[keep.dice_left] |= totals
                if keep.may_stop and (keep.dice_left or not must_throw_hot_dice):
                    stops |= totals
    return reach.plus(reach.sums_of(with_left[0], most), stops & reach.between(0, most), most)
