"""The bids of a duel, by the chance of not losing the game, against a rival of unknown habits."""

from collections.abc import Sequence
from functools import cached_property

from scorekeeper.base.language import N_
from scorekeeper.coach.coach import Coach
from scorekeeper.coach.showdown import levels
from scorekeeper.coach.throws import places, throws
from scorekeeper.engine import Move, Player
from scorekeeper.engine.verbs import FOLD, RAISE, SEE, STAKE
from scorekeeper.games.bidou.rules import Bidou

INITIATIVE = 0.07
"""What it is worth to be the challenger, who can get out of a duel for one token."""
STUBBORN = 0.4
"""The share of rivals who see whatever they hold."""


def _ramp(strength: float, middle: float) -> float:
    """From 0 well below the middle to 1 well above it."""
    return min(1, max(0, 0.5 + (strength - middle) / 0.4))


def _bids_high(strength: float) -> float:
    return 0.2 + 0.6 * _ramp(strength, 0.6)


class Bids(Coach[Bidou]):
    meaning, heading = N_("your chance of not losing"), N_("Safe")
    is_chance, places = True, 6
    strengths: Sequence[float]
    """By hand: its chance against someone who plays for a high one."""

    @cached_property
    def rival(self) -> Player:
        challenger = self.table.leader
        return self.table.right_of(challenger) if self.player is challenger else challenger

    def likely_hands(self, player: Player) -> list[float]:
        """By what the table has seen: whoever stopped early was pleased, as is a high bidder."""
        weights = [float(ways) for ways in throws(3).values()]
        if not (turn := self.game.turns.get(player)):  # with cups, nothing is known
            return weights
        if player is self.player and self.own_hand:
            return [float(hand == turn.hand) for hand in places(3)]
        log = self.match.log[self.match.opened_at :]
        bids = [
            m for e in log if e.player == player.name for m in e.moves if m.verb in (STAKE, RAISE)
        ]
        for at, strength in enumerate(self.strengths):
            if turn.used < 3:
                weights[at] *= 0.12 + _ramp(strength, 0.45)
            elif not self.game.whole_throws:
                weights[at] *= 1 + 2 * strength
            for bid in bids if player is self.rival else ():
                is_high = bid.verb is RAISE or 3 * bid.amount >= self.game.pot
                weights[at] *= _bids_high(strength) if is_high else 1 - _bids_high(strength)
        return weights

    def safe(self, taker: Player | None, amount: int = 0) -> float:
        """The chance of not losing the manche, once someone has taken so many tokens."""
        game, table = self.game, self.table
        held, pot = {player: player.tokens for player in table.still_in}, table.pot.tokens
        if taker:
            amount = min(amount, game.pot - held[taker])
            held[taker] += amount
            if held[taker] == game.pot:
                return float(taker is not self.player)
            if taker is self.rival:
                held[self.player] = max(0, held[self.player] - max(0, amount - pot))
            pot = max(0, pot - amount)
        even = 1 / len(held)
        share = (held[self.player] + pot * even) / game.pot
        initiative = INITIATIVE * (-1 if self.player is table.leader else 1)
        return 1 - (even + share) / 2 + initiative * even * 2

    def folding(self, player: Player, stake: int, own_bid: int) -> float:
        """`own_bid` is the stake as it stood after that player's last bid."""
        return self.safe(player, self.game.forfeit(player, stake, own_bid))

    def can_fold(self, player: Player, stake: int) -> bool:
        """Without losing the manche by it."""
        cost = self.game.forfeit(player, stake, self.game.challengers_bid)
        return player.tokens + cost < self.game.pot

    @cached_property
    def ahead(self) -> list[tuple[float, float, float, float]]:
        """By hand of the rival's: its chance, its strength, and our chances above and below it."""
        level, own, others = (
            levels(self.game),
            self.likely_hands(self.player),
            self.likely_hands(self.rival),
        )
        held = [
            (step, weight / sum(own)) for step, weight in zip(level, own, strict=True) if weight
        ]
        has_seen = self.rival in self.game.turns
        return [
            (
                weight / sum(others),
                strength if has_seen else 0.5,
                sum(share for mine, share in held if mine > step),
                sum(share for mine, share in held if mine < step),
            )
            for step, weight, strength in zip(level, others, self.strengths, strict=True)
        ]

    def seeing(self, stake: int, shares: Sequence[float]) -> float:
        """Summed over that share of each of the rival's hands."""
        won, lost, level = (
            self.safe(self.rival, stake),
            self.safe(self.player, stake),
            self.safe(None),
        )
        return sum(
            share * chance * (above * won + below * lost + (1 - above - below) * level)
            for share, (chance, _strength, above, below) in zip(shares, self.ahead, strict=True)
        )

    def bidding(self, stake: int) -> float:
        """The rival folds, sees, or goes to the limit; and then we see or fold."""
        most, can_fold = self.game.pot, self.can_fold(self.rival, stake)
        folds, sees, raises = [], [], []
        for _chance, strength, _above, _below in self.ahead:
            raises.append(0 if stake == most else 0.8 * _bids_high(strength))
            fold = can_fold * (1 - STUBBORN) * (1 - _ramp(strength, 0.35))
            folds.append((1 - raises[-1]) * fold)
            sees.append((1 - raises[-1]) * (1 - fold))
        folded, raised = (
            sum(s * a[0] for s, a in zip(shares, self.ahead, strict=True))
            for shares in (folds, raises)
        )
        answer = max(self.seeing(most, raises), raised * self.folding(self.player, most, stake))
        gives_up = self.folding(self.rival, stake, self.game.challengers_bid)
        return folded * gives_up + self.seeing(stake, sees) + answer

    def in_the_game(self, safe: float) -> float:
        """From the chance of not losing this manche, that of not losing the game."""
        others = self.table.others(self.player)
        if self.game.manche % 2:
            after_a_loss, otherwise = 0.5 + 0.5 / (1 + len(others)), 0.5 / (1 + len(others))
        elif self.player.points > max(other.points for other in others):
            after_a_loss, otherwise = 1, 0.5
        else:
            after_a_loss, otherwise = 0.5, 0
        return 1 - safe * otherwise - (1 - safe) * after_a_loss

    def values(self) -> dict[Move, float]:
        game, values = self.game, {}
        for move in self.request.legal():
            if move.verb is FOLD:
                values[move] = self.safe(self.player, game.cost_of_folding(self.player))
            elif move.verb is SEE:
                values[move] = self.seeing(game.stake, [1] * len(self.ahead))
            else:
                values[move] = self.bidding(game.stake + move.amount)
        return {move: self.in_the_game(safe) for move, safe in values.items()}
