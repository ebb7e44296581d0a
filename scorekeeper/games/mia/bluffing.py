"""What a bid is worth at Mia, against a rival whose habits are guessed from the game so far.

A hand is counted by its place in `HANDS`, and -1 stands for no bid. A value is the lives that the
rival can be expected to lose in the round, less one's own.

The rival is taken to tell the truth when it is high enough, to lie by little when it is not, and
to doubt every bid from some height; and now and then to act on a whim.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from math import prod

from scorekeeper.games.mia.rules import HANDS

WAYS = [1 if high == low else 2 for high, low in HANDS]
TOP = len(HANDS) - 1
WHIMS = 0.15
"""How often a rival bids, or doubts, with no regard to the dice."""
FADING = 0.5
"""How much less likely a lie is, for each place that it is higher."""


@cache
def at_least(place: int) -> Fraction:
    return Fraction(sum(WAYS[place:]), 36)


@cache
def true_and_false(before: int, bid: int) -> tuple[float, float]:
    """The chances that a rival who must beat one bid makes another truly, and falsely."""
    room = range(TOP - before)
    must_lie, holds = 1 - float(at_least(before + 1)), float(at_least(bid))
    lie_this_high = FADING ** (bid - before - 1) / sum(FADING**step for step in room)
    on_a_whim = WHIMS / len(room)
    true = (1 - WHIMS) * WAYS[bid] / 36 + on_a_whim * holds
    false = (1 - WHIMS) * must_lie * lie_this_high + on_a_whim * (1 - holds)
    return true, false


def truth(before: int, bid: int) -> float:
    true, false = true_and_false(before, bid)
    return true / (true + false)


def chances_of_a_doubt(answers: Sequence[tuple[int, bool]]) -> list[float]:
    """For each bid, from the bids that the rival has lately doubted or believed."""

    def doubts(height: int, bid: int) -> float:
        return 1 - WHIMS / 2 if bid >= height else WHIMS / 2

    heights = range(TOP + 1)
    weights = [
        prod(doubts(height, bid) if did else 1 - doubts(height, bid) for bid, did in answers[-20:])
        for height in heights
    ]
    return [
        sum(weights[height] * doubts(height, bid) for height in heights) / sum(weights)
        for bid in range(TOP + 1)
    ]


class Bluffing:
    def __init__(self, answers: Sequence[tuple[int, bool]]) -> None:
        self.doubted = chances_of_a_doubt(answers)
        self.bidding = cache(self._bidding)
        self.throwing = cache(self._throwing)

    def _bidding(self, bid: int, is_true: bool) -> float:
        doubted = self.doubted[bid]
        if bid == TOP:  # the rival doubts it, or folds
            return doubted * (2 if is_true else -1) + (1 - doubted)
        believed = sum(
            sum(true_and_false(bid, answer)) * self.facing(bid, answer)
            for answer in range(bid + 1, TOP + 1)
        )
        return doubted * (1 if is_true else -1) + (1 - doubted) * believed

    def _throwing(self, before: int) -> float:
        """To believe a bid, throw, and then bid at one's best."""
        bids = range(before + 1, TOP + 1)
        best = (max(self.bidding(bid, held >= bid) for bid in bids) for held in range(TOP + 1))
        return sum(ways * value for ways, value in zip(WAYS, best, strict=True)) / 36

    def facing(self, before: int, bid: int) -> float:
        if bid == TOP:
            return max(-1, 1 - 3 * truth(before, bid))
        return max(1 - 2 * truth(before, bid), self.throwing(bid))
