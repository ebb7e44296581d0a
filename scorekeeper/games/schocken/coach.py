"""Hints for Schocken, by the mats that a round can be expected to add to one's own.

The turn is planned exactly. Those who play later are taken to keep their 1s, and to stand on any
hand that is worth 2 mats or more.
"""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import cache

from scorekeeper.games.schocken import hands
from scorekeeper.games.schocken.hands import keeps, kind, strength, worth
from scorekeeper.games.schocken.rules import Schocken
from scorekeeper.plugin import KEEP, N_, ROLL, STOP, Hand, Move, hand_of
from scorekeeper.plugin.coach import Coach, Odds, Phrase, throws

USUAL_WORTH = 3
"""About what the best hand is worth, while it is yet to be thrown."""


@cache
def usual_hands(throws_left: int, kept: Hand = ()) -> dict[Hand, float]:
    """The chance of each final hand, for someone who plays in the usual way."""
    found: dict[Hand, float] = defaultdict(float)
    count = 3 - len(kept)
    for dice, ways in throws(count).items():
        hand = hand_of(kept + dice)
        stands = throws_left == 1 or kind(hand) != hands.PLAIN
        endings = {hand: 1.0} if stands else usual_hands(throws_left - 1, (1,) * hand.count(1))
        for final, chance in endings.items():
            found[final] += chance * ways / 6**count
    return found


class Plan:
    """The best play in one turn. `final` values a hand after so many throws: more is better."""

    def __init__(
        self, most: int, turns_sixes: bool, final: Callable[[Hand, int], Fraction]
    ) -> None:
        self.most = most
        self.turns_sixes = turns_sixes
        self.final = cache(final)
        self.throwing = cache(self._throwing)

    def _throwing(self, kept: Hand, used: int) -> Fraction:
        count = 3 - len(kept)
        values = (
            ways * self.holding(hand_of(kept + dice), dice.count(6), used + 1)
            for dice, ways in throws(count).items()
        )
        return Fraction(sum(values), 6**count)

    def holding(self, hand: Hand, sixes_thrown: int, used: int) -> Fraction:
        choices = keeps(hand, sixes_thrown if self.turns_sixes else 0) if used < self.most else []
        return max([self.final(hand, used), *(self.throwing(kept, used) for kept in choices)])


class SchockenCoach(Coach[Schocken]):
    meaning = N_("the mats that you can expect to take in this round, less those that you give")
    heading = N_("Mats")
    low = True

    def setup(self) -> None:
        game = self.game
        self.to_come = sum(map(game.plays, self.table.still_in)) - len(game.finals) - 1

    def mats_taken(self, hand: Hand, used: int) -> float:
        game, stock = self.game, self.table.pot.tokens
        own = strength(hand), -used
        are_better = [(final.strength, final.fewer_throws) >= own for final in game.finals.values()]
        later = usual_hands(game.turns[self.player].throws if game.finals else used)
        beaten = sum(chance for other, chance in later.items() if strength(other) > strength(hand))
        is_worst = all(are_better) * beaten**self.to_come
        is_best = (not any(are_better)) * (1 - beaten) ** self.to_come
        shown = [game.turns[player].hand for player in game.finals]
        cost = worth(max(shown, key=strength), game.mats) if shown else 0
        cost = max(cost, USUAL_WORTH) if self.to_come else cost
        given = 0 if stock else min(worth(hand, game.mats), self.player.tokens)
        return is_worst * min(cost, game.mats - self.player.tokens) - is_best * given

    def plan(self, final: Callable[[Hand, int], Fraction]) -> Plan:
        return Plan(self.game.turns[self.player].throws, self.game.turn_sixes, final)

    def by_move(self, plan: Plan) -> dict[Move, Fraction]:
        """A keep of the dice that are kept already is left out: that is just a throw."""
        turn, values = self.game.turns[self.player], {}
        for move in reversed(self.legal):
            if move.verb is STOP:
                values[move] = plan.final(turn.hand, turn.used)
            elif move.verb is ROLL or move.dice != turn.kept:
                values[move] = plan.throwing(
                    move.dice if move.verb is KEEP else turn.kept, turn.used
                )
        return values

    def values(self) -> dict[Move, float]:
        plan = self.plan(lambda hand, used: -Fraction(self.mats_taken(hand, used)))
        return {move: -float(value) for move, value in self.by_move(plan).items()}

    def reason(self, move: Move) -> Phrase:
        turn = self.game.turns[self.player]
        if move.verb is STOP and not self.game.finals:
            said = N_("the others then get only {n:throws} to beat {dice}")
            return Phrase(said, n=turn.used, dice=turn.hand)
        return Phrase(N_("on average, that leaves you the fewest mats"))

    def odds(self) -> Odds:
        def chance(least: tuple[int, ...]) -> Fraction:
            plan = self.plan(lambda hand, _used: Fraction(strength(hand) > least))
            return max(self.by_move(plan).values())

        odds: Odds = {}
        if self.game.finals:
            worst = min(self.game.finals.values()).strength
            odds[Phrase(N_("beat {hand}"), hand=worst[1:])] = chance(worst)
        odds[Phrase(N_("Schock out"))] = chance((hands.SCHOCK_OUT,))
        odds[Phrase(N_("a Schock or better"))] = chance((hands.SCHOCK,))
        odds[Phrase(N_("a run or better"))] = chance((hands.RUN,))
        return odds
