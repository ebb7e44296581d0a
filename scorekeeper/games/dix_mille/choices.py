"""A turn's choices, valued by what a stop and a throw are each worth."""

from fractions import Fraction
from functools import cached_property

from scorekeeper.base.language import N_, Phrase
from scorekeeper.coach.coach import STAND, THROW, Coach, Odds
from scorekeeper.coach.throws import chance
from scorekeeper.engine import MAY_STOP, Hand, Move
from scorekeeper.engine.verbs import INHERIT, KEEP, TOTAL
from scorekeeper.games.dix_mille.positions import Positions, positions_of, solver_step
from scorekeeper.games.dix_mille.rules import DixMille
from scorekeeper.games.dix_mille.scoring import Aside, keeps
from scorekeeper.games.dix_mille.table import WINS


class TurnCoach(Coach[DixMille]):
    """What both coaches of 10 000 share. Each gives its own `stopping` and `throwing`."""

    can_review = True

    @cached_property
    def step(self) -> int:
        """The points that the solvers count as one."""
        return solver_step(self.game.step, self.game.target)

    @property
    def bars_odd_steps(self) -> bool:
        """`fifty=false`, which the solvers know only in steps of 50."""
        return not self.game.fifty and self.step == 50

    def positions(self) -> Positions:
        return positions_of(self.game.scoring, self.game.hot_dice == "may", self.step)

    def stopping(self, points: int) -> float:
        """The value of banking these points. With none, it is that of a lost turn."""
        raise NotImplementedError

    def throwing(self, aside: Aside, points: int) -> float:
        """The value of throwing on, with this aside and these points at risk."""
        raise NotImplementedError

    def choices(self) -> dict[Hand, tuple[int, Aside]]:
        """What may be kept of the dice on the table; nothing, if they are about to be thrown."""
        return (
            {} if self.request.roll else keeps(self.game.scoring, self.game.aside, self.table.dice)
        )

    def keeping(self, hand: Hand) -> dict[Move, float]:
        """The value of each keep from this throw."""
        game = self.game
        values = {}
        for kept, (added, aside) in keeps(game.scoring, game.aside, hand).items():
            points = game.at_risk + added
            must_stop = not aside.dice_left and aside.unfinished
            may_stop = must_stop or game.stopping(self.player, kept, added, aside) is MAY_STOP
            value = self.stopping(points if may_stop else 0)
            if not must_stop and added != WINS:
                value = max(value, self.throwing(aside, points))
            values[Move(KEEP, dice=kept)] = value
        return values

    def values(self) -> dict[Move, float]:
        self.prepare()
        game = self.game
        values = {}
        choices = self.choices()
        if STAND in self.request.legal():
            added = max((points for points, _aside in choices.values()), default=0)
            values[STAND] = self.stopping(game.at_risk + added)
        if choices:
            return values | self.keeping(self.table.dice)
        if game.inheritance and Move(INHERIT) in self.request.legal():
            aside, _dice, points = game.inheritance
            values[Move(INHERIT)] = self.throwing(aside, points)
        return values | {THROW: self.throwing(game.aside, game.at_risk)}

    def outcome(self, move: Move) -> float:
        self.prepare()
        if move.verb is TOTAL:
            return self.stopping(move.amount)
        return max(self.keeping(move.dice).values(), default=self.stopping(0))

    def odds(self) -> Odds:
        game = self.game
        odds: Odds = {}
        if self.request.roll:
            clearing = chance(game.aside.dice_left, self.clears)
            odds[Phrase(N_("lose the turn on the next throw"))] = self.losing(game.aside)
            odds[Phrase(N_("set every die aside on the next throw"))] = clearing
        for kept, (_points, aside) in self.choices().items():
            if aside.dice_left or not aside.unfinished:
                said = N_("after keeping {dice}: lose the turn on the next throw")
                odds[Phrase(said, dice=kept)] = self.losing(aside)
        return odds

    def before_a_throw(self, aside: Aside) -> Aside:
        """What is aside at the next throw: nothing if every die was, as all are thrown afresh."""
        return aside if aside.dice_left else Aside(self.game.dice)

    def losing(self, aside: Aside) -> Fraction:
        """The chance that the next throw scores nothing."""
        aside = self.before_a_throw(aside)
        return 1 - chance(aside.dice_left, lambda hand: keeps(self.game.scoring, aside, hand))

    def clears(self, hand: Hand) -> bool:
        """Whether this throw can be set aside whole, which gives fresh dice."""
        kept = keeps(self.game.scoring, self.game.aside, hand).get(hand)
        return kept is not None and not kept[1].unfinished
