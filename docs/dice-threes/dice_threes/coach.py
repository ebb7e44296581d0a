from functools import cache

from dice_threes.rules import Threes, points
from scorekeeper.plugin import ROLL, Move, parts
from scorekeeper.plugin.coach import Coach, throws


@cache
def expected(count: int) -> float:
    """The points that so many dice will add on average, if they are played well."""
    if count == 0:
        return 0
    return sum(
        ways
        / 6**count
        * min(points(kept) + expected(count - len(kept)) for kept in parts(dice)[1:])
        for dice, ways in throws(count).items()
    )


class ThreesCoach(Coach[Threes]):
    meaning = "the points that you can expect in this turn"
    low = True
    exact = True

    def values(self) -> dict[Move, float]:
        left = self.game.dice - len(self.game.aside)
        so_far = points(self.game.aside)
        if self.legal == [Move(ROLL)]:
            return {Move(ROLL): so_far + expected(left)}
        return {
            move: so_far + points(move.dice) + expected(left - len(move.dice))
            for move in self.legal
        }
