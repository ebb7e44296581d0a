"""A turn's choices, valued by what a stop and a throw are each worth."""

from fractions import Fraction

from scorekeeper.base.language import N_, Phrase
from scorekeeper.coach.coach import STAND, THROW, Coach, Odds
from scorekeeper.coach.throws import chance
from scorekeeper.engine import MAY_STOP, Hand, Move
from scorekeeper.engine.verbs import INHERIT, KEEP, TOTAL
from scorekeeper.games.dix_mille.rules import DixMille
from scorekeeper.games.dix_mille.scoring import Aside, keeps
from scorekeeper.games.dix_mille.table import WINS


class TurnCoach(Coach[DixMille]):
    can_review = True

    def stopping(self, points: int) -> float:
        """With no points, the turn is lost."""
        raise NotImplementedError

    def throwing(self, aside: Aside, points: int) -> float:
        raise NotImplementedError

    def keeping(self, hand: Hand) -> dict[Move, float]:
        game, values = self.game, {}
        for kept, (added, aside) in keeps(game.scoring, game.aside, hand).items():
            points, ends = game.at_risk + added, not aside.dice_left and aside.unfinished
            may_stop = ends or game.stopping(self.player, added, aside) is MAY_STOP
            stop = self.stopping(points if may_stop else 0)
            values[Move(KEEP, dice=kept)] = (
                stop if ends or added == WINS else max(stop, self.throwing(aside, points))
            )
        return values

    def values(self) -> dict[Move, float]:
        self.prepare()
        game, values = self.game, {}
        choices = {} if self.request.roll else keeps(game.scoring, game.aside, self.table.dice)
        if STAND in self.request.legal():
            added = max((points for points, _aside in choices.values()), default=0)
            values[STAND] = self.stopping(game.at_risk + added)
        if choices:
            return values | self.keeping(self.table.dice)
        if game.legacy and Move(INHERIT) in self.request.legal():
            values[Move(INHERIT)] = self.throwing(game.legacy[0], game.legacy[2])
        return values | {THROW: self.throwing(game.aside, game.at_risk)}

    def outcome(self, move: Move) -> float:
        self.prepare()
        if move.verb is TOTAL:
            return self.stopping(move.amount)
        return max(self.keeping(move.dice).values(), default=self.stopping(0))

    def odds(self) -> Odds:
        game = self.game
        if self.request.roll:
            return {
                Phrase(N_("lose the turn on the next throw")): self.losing(game.aside),
                Phrase(N_("set every die aside on the next throw")): chance(
                    game.aside.dice_left, self.clears
                ),
            }
        return {
            Phrase(
                N_("after keeping {dice}: lose the turn on the next throw"), dice=kept
            ): self.losing(aside)
            for kept, (_points, aside) in keeps(game.scoring, game.aside, self.table.dice).items()
            if aside.dice_left or not aside.unfinished
        }

    def before_a_throw(self, aside: Aside) -> Aside:
        """With every die aside, they are all thrown afresh."""
        return aside if aside.dice_left else Aside(self.game.dice)

    def losing(self, aside: Aside) -> Fraction:
        aside = self.before_a_throw(aside)
        return 1 - chance(aside.dice_left, lambda hand: keeps(self.game.scoring, aside, hand))

    def clears(self, hand: Hand) -> bool:
        kept = keeps(self.game.scoring, self.game.aside, hand).get(hand)
        return kept is not None and not kept[1].unfinished
