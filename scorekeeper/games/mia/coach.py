"""Hints and odds for Mia. The coach sees one throw at most: that of the player to move."""

from random import Random

from scorekeeper.games.mia.bluffing import TOP, Bluffing, at_least, truth
from scorekeeper.games.mia.rules import BID, HANDS, Mia
from scorekeeper.plugin import DOUBT, FOLD, N_, ROLL, Hand, Move
from scorekeeper.plugin.coach import Coach, Odds, Phrase

NEARLY_AS_GOOD = 0.05
"""The computer picks at random among the moves that are within this of the best."""


def place_of(hand: Hand) -> int:
    return HANDS.index(hand) if hand else -1


class MiaCoach(Coach[Mia]):
    meaning = N_("the lives that you can expect a rival to lose in this round, less your own")
    heading = N_("Lives")

    def setup(self) -> None:
        self.bid = place_of(self.game.bid)
        self.is_true = truth(place_of(self.game.bid_before), self.bid) if self.game.bid else 1.0
        following = self.table.left_of(self.player)
        answers = self.game.answers
        self.rival = Bluffing(
            [(place_of(bid), did) for who, bid, did in answers if who is following]
        )

    def values(self) -> dict[Move, float]:
        if self.game.is_doubted:
            return {}
        if self.player in self.game.cups:
            return {move: self.value_of_bid(place_of(move.dice)) for move in self.legal}
        if self.bid == TOP:
            cost = min(2, self.player.points)
            return {Move(DOUBT): 1 - self.is_true - cost * self.is_true, Move(FOLD): -1}
        doubting = {Move(DOUBT): 1 - 2 * self.is_true} if self.game.bid else {}
        return doubting | {Move(ROLL): self.rival.throwing(self.bid)}

    def value_of_bid(self, bid: int) -> float:
        is_true = float(place_of(self.hand) >= bid if self.hand else at_least(bid))
        true, false = self.rival.bidding(bid, True), self.rival.bidding(bid, False)
        return is_true * true + (1 - is_true) * false

    def reason(self, move: Move) -> Phrase | None:
        if move.verb is BID and self.hand:
            is_true = place_of(self.hand) >= place_of(move.dice)
            return Phrase(
                N_("your dice are that good") if is_true else N_("it is a lie that may pass")
            )
        if move.verb is ROLL:
            return Phrase(
                N_("a throw beats the bid {chance:often}"), chance=float(at_least(self.bid + 1))
            )
        if move.verb is BID:
            return None
        return Phrase(N_("such a bid is a lie {chance:often}"), chance=1 - self.is_true)

    def choice(self) -> Move:
        """Someone who always made the best move would give their dice away."""
        values = self.values()
        good = [move for move in values if values[move] >= max(values.values()) - NEARLY_AS_GOOD]
        return Random(f"{self.hand} {self.table.played} {self.bid}").choice(good)

    def odds(self) -> Odds:
        odds: Odds = {}
        if self.game.bid:
            bid = self.game.bid
            odds[Phrase(N_("a throw is {hand} or better"), hand=bid)] = at_least(self.bid)
            odds[Phrase(N_("a throw beats {hand}"), hand=bid)] = at_least(self.bid + 1)
        odds[Phrase(N_("a throw is a pair or the Mia"))] = at_least(HANDS.index((1, 1)))
        odds[Phrase(N_("a throw is the Mia"))] = at_least(TOP)
        return odds
