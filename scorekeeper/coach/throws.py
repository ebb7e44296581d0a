"""Best play within one hand turn, for any worth of the final hands. Exact on fractions."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from math import factorial, prod
from typing import Any

from scorekeeper.engine import Hand, HandTurn, Move
from scorekeeper.engine.dice import all_hands, hand_of, parts
from scorekeeper.engine.verbs import KEEP, ROLL


@cache
def throws(count: int) -> dict[Hand, int]:
    """Every throw of so many dice, and in how many of the 6**count ways it falls."""
    return {
        hand: factorial(count) // prod(map(factorial, Counter(hand).values()))
        for hand in all_hands(count)
    }


def chance(count: int, happens: Callable[[Hand], object]) -> Fraction:
    """The chance of something on one throw."""
    return Fraction(sum(ways for hand, ways in throws(count).items() if happens(hand)), 6**count)


def mean(count: int, value: Callable[[Hand], float]) -> float:
    return float(sum(ways * value(hand) for hand, ways in throws(count).items()) / 6**count)


@cache
def places(count: int) -> dict[Hand, int]:
    """Where each hand of so many dice stands in a list of values."""
    return {hand: place for place, hand in enumerate(all_hands(count))}


@cache
def one_more(count: int) -> list[tuple[int, ...]]:
    """For each hand of `count` dice, the places of the six hands that one more die makes."""
    longer = places(count + 1)
    return [tuple(longer[hand_of((*hand, f))] for f in range(1, 7)) for hand in places(count)]


@cache
def _one_less(count: int) -> list[list[int]]:
    shorter: list[list[int]] = [[] for _hand in places(count)]
    for place, longer in enumerate(one_more(count - 1)):
        for hand in longer:
            shorter[hand].append(place)
    return shorter


class Plan:
    """`final(used)` lists what each hand is worth if the turn ends on it after so many throws.

    More is better. A keep is worth the mean of its six one-die extensions, and a hand is worth
    the best keep within it, so both passes go one die at a time.
    """

    def __init__(
        self, dice: int, most: int, final: Callable[[int], Sequence[Any]], whole: bool = False
    ) -> None:
        self.dice, self.most, self.whole = dice, most, whole
        self.final = cache(final)
        self._keeps: dict[int, list[Sequence[Any]]] = {}

    def hands(self, used: int) -> Sequence[Any]:
        """What each hand is worth after `used` throws, with the others still to come."""
        if used >= self.most:
            return self.final(used)
        keeps = self.keeps(used)
        best = keeps[0]
        if self.whole:
            return [max(value, best[0]) for value in self.final(used)]
        for count, values in enumerate([*keeps[1:], self.final(used)], 1):
            get = best.__getitem__
            best = [
                max(v, *map(get, less)) for v, less in zip(values, _one_less(count), strict=True)
            ]
        return best

    def keeps(self, used: int) -> list[Sequence[Any]]:
        """By number of dice: what it is worth to keep those and make throw `used + 1`."""
        if used not in self._keeps:
            v = self.hands(used + 1)
            levels: list[Sequence[Any]] = []
            for count in reversed(range(self.dice)):
                v = [
                    (v[a] + v[b] + v[c] + v[d] + v[e] + v[f]) / 6
                    for a, b, c, d, e, f in one_more(count)
                ]
                levels.append(v)
            self._keeps[used] = levels[::-1]
        return self._keeps[used]

    def keeping(self, kept: Hand, used: int) -> Any:
        return self.keeps(used)[len(kept)][places(len(kept))[kept]]

    def holding(self, hand: Hand, used: int, stands: bool = False) -> Any:
        """What the turn is worth with this hand; with no hand, before the first throw."""
        if not hand:
            return self.keeping((), 0)
        return (self.final(used) if stands else self.hands(used))[places(self.dice)[hand]]

    def throwing(self, turn: HandTurn) -> dict[Move, Any]:
        """The value of throwing again, with the dice now kept or with others."""
        if not turn.throws_left:
            return {}
        choices = [()] if turn.whole or not turn.used else parts(turn.hand)[:-1]
        return {
            Move(ROLL) if kept == turn.kept else Move(KEEP, dice=kept): self.keeping(
                kept, turn.used
            )
            for kept in choices
        }

    def after(self, turn: HandTurn, throw: Move) -> Any:
        """What the turn is worth once this throw has been made."""
        return self.holding(throw.dice, throw.amount or turn.used + 1, stands=bool(throw.amount))


def best_chance(turn: HandTurn, wanted: Callable[[Hand], object]) -> Fraction:
    """The chance of ending on a wanted hand, for someone who plays for nothing else."""
    hits = [Fraction(bool(wanted(hand))) for hand in places(turn.dice)]
    plan = Plan(turn.dice, turn.used + turn.throws_left, lambda _used: hits, turn.whole)
    return Fraction(plan.holding(turn.hand, turn.used))


def chance_keeping(turn: HandTurn, kept: Hand, wanted: Callable[[Hand], object]) -> float:
    """The same, roughly and quickly, for someone who throws all but these dice now."""
    hits = [float(bool(wanted(hand))) for hand in places(turn.dice)]
    plan = Plan(turn.dice, turn.used + min(3, turn.throws_left), lambda _used: hits, turn.whole)
    return float(plan.keeping(kept, turn.used))


def supposed(turn: HandTurn, hand: Hand, left: int) -> HandTurn:
    """The turn, as if it had this hand and so many throws left."""
    turn.hand, turn.used, turn.throws_left = hand, int(bool(hand)), left
    return turn
