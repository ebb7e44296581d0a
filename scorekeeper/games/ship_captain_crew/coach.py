"""Ship, Captain and Crew, solved exactly for the highest expected score."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache

from scorekeeper.games.ship_captain_crew.rules import THROWS, Ship, aboard, cargo
from scorekeeper.plugin import N_, ROLL, STOP, TOTAL, Hand, Move, hand_of
from scorekeeper.plugin.coach import Coach, Odds, Phrase, throws

Worth = Callable[[Hand], int]


@cache
def throwing(kept: Hand, throws_left: int, worth: Worth = cargo) -> Fraction:
    """What a turn is worth on average, for someone who is about to throw."""
    count = 5 - len(kept)
    values = (
        ways * holding(hand_of(kept + dice), throws_left - 1, worth)
        for dice, ways in throws(count).items()
    )
    return Fraction(sum(values), 6**count)


def holding(hand: Hand, throws_left: int, worth: Worth = cargo) -> Fraction:
    standing = Fraction(worth(hand))
    return max(standing, throwing(aboard(hand), throws_left, worth)) if throws_left else standing


@cache
def at_least(points: int) -> Worth:
    return lambda hand: cargo(hand) >= points


class ShipCoach(Coach[Ship]):
    meaning = N_("the points that you can expect in this turn")
    heading = N_("This turn")
    exact = can_review = True

    def setup(self) -> None:
        turn = self.game.turns.get(self.player)
        self.in_hand = turn.hand if turn else ()
        self.throws_left = turn.throws_left if turn else THROWS

    def values(self) -> dict[Move, float]:
        points = cargo(self.in_hand)
        stopping = {Move(STOP): float(points)} if points else {}
        return stopping | {Move(ROLL): float(throwing(self.game.aboard, self.throws_left))}

    def outcome(self, move: Move) -> float:
        if move.verb is TOTAL:
            return move.amount
        is_final = move.amount > 0
        return float(holding(move.dice, 0 if is_final else self.throws_left - 1))

    def reason(self, move: Move) -> Phrase:
        if move.verb is STOP:
            said = N_("on average, throwing on would give no more than your {points}")
        else:
            said = N_("on average, throwing on gives more than your {points}")
        return Phrase(said, points=cargo(self.in_hand))

    def odds(self) -> Odds:
        def chance(points: int) -> Fraction:
            return holding(self.in_hand, self.throws_left, at_least(points))

        odds: Odds = {Phrase(N_("a cargo")): chance(2)}
        for points in (7, 9, 11):
            odds[Phrase(N_("a cargo of {points} or more"), points=points)] = chance(points)
        return odds
