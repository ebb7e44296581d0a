from functools import cached_property
from random import Random

from scorekeeper.base.language import N_, Phrase
from scorekeeper.coach.coach import STAND, THROW, Coach
from scorekeeper.coach.showdown import chances_of_beating, levels
from scorekeeper.coach.throws import Plan, places
from scorekeeper.engine import Move
from scorekeeper.engine.verbs import FOLD
from scorekeeper.games.bidou.contest import Bids
from scorekeeper.games.bidou.rules import Bidou

BLUFFS, CHEAP = 0.3, 0.03
"""How often the computer bids the limit, where that costs so little of its chances."""


class BidouCoach(Coach[Bidou]):
    meaning = N_("the tokens that you can expect your opponent to take, less your own")

    @cached_property
    def beats(self) -> list[float]:
        return chances_of_beating(levels(self.game), self.game.dice, 3, self.game.whole_throws)

    @cached_property
    def chance(self) -> float:
        """That the player's hand is the better."""
        turn = self.game.turns.get(self.player)
        return self.beats[places(3)[turn.hand]] if turn and turn.hand and self.own_hand else 0.5

    def contest(self) -> Bids | None:
        turn = self.game.turns.get(self.player)
        if self.request.roll or (turn and turn.throws_left):
            return None
        bids = Bids(self.match, self.own_hand)
        bids.strengths = self.beats
        return bids

    def values(self) -> dict[Move, float]:
        game, turn = self.game, self.game.turns.get(self.player)
        plan = Plan(game.dice, 3, lambda _used: [2 * p - 1 for p in self.beats], game.whole_throws)
        if turn and turn.throws_left:  # valued for a stake of one token
            if not turn.used:
                return {THROW: 0.0}
            if not self.own_hand:
                return {STAND: 0.0, THROW: plan.keeping(turn.kept, turn.used)}
            return {STAND: plan.holding(turn.hand, turn.used, stands=True)} | plan.throwing(turn)
        return {} if self.request.roll else {move: self.bid(move) for move in self.request.legal()}

    def bid(self, move: Move) -> float:
        """The higher the stake that an opponent goes along with, the better their hand."""
        if move.verb is FOLD:
            return -float(self.game.cost_of_folding(self.player))
        stake = self.game.stake + move.amount
        return float(stake * (2 * self.chance ** (1 + stake / self.game.pot) - 1))

    def reason(self, move: Move) -> Phrase | None:
        if not isinstance(bids := self.judge(), Bids):
            return None
        if move.verb is FOLD:
            said = N_("your hand is the better only {chance:often}, and folding costs less")
        elif self.game.stake and not bids.can_fold(self.player, self.game.stake):
            said = N_("to fold would lose the manche, and your hand is the better {chance:often}")
        else:
            said = N_("your hand is the better {chance:often}")
        return Phrase(said, chance=sum(chance * above for chance, _s, above, _below in bids.ahead))

    def is_senseless(self, move: Move) -> bool:
        """To fold into a lost manche, or to bluff someone who cannot fold."""
        if not isinstance(bids := self.judge(), Bids):
            return False
        if move.verb is FOLD:
            return not bids.can_fold(self.player, self.game.stake)
        is_bluff = self.chance < 0.35 and (move.amount > 1 or bool(move.amount and self.game.stake))
        return is_bluff and not bids.can_fold(bids.rival, self.game.stake + move.amount)

    def choice(self) -> Move:
        best, *others = [hint for hint in self.hints() if not self.is_senseless(hint.move)]
        if isinstance(bids := self.judge(), Bids) and bids.can_fold(bids.rival, self.game.pot):
            luck = Random(f"{self.table.clock} {self.chance}").random()
            for hint in others if luck < BLUFFS else ():
                is_the_limit = (
                    hint.move.amount and self.game.stake + hint.move.amount == self.game.pot
                )
                if is_the_limit and (best.win or 0) - (hint.win or 0) < CHEAP:
                    return hint.move
        return best.move
