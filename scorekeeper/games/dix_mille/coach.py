"""Hints for 10 000, valued by the points of this turn. `contest.py` has the chances of winning."""

from math import ceil
from typing import NamedTuple, cast

from scorekeeper.base.language import N_, Phrase
from scorekeeper.coach import tables
from scorekeeper.coach.coach import STAND
from scorekeeper.engine import MAY_STOP, Move
from scorekeeper.engine.match import Match
from scorekeeper.engine.verbs import INHERIT
from scorekeeper.games.dix_mille.choices import TurnCoach
from scorekeeper.games.dix_mille.contest import WinningCoach
from scorekeeper.games.dix_mille.positions import HORIZON, name_of
from scorekeeper.games.dix_mille.scoring import Aside
from scorekeeper.games.dix_mille.table import WINS

BESIDE_THE_TURN = (
    "last_round",
    "finish_round",
    "take_over",
    "blanks",
    "blanks_cost",
    "overshoot",
    "same_score",
)
"""The options that do not change how a turn scores."""


class Goal(NamedTuple):
    """What a turn plays for, in steps."""

    least: int
    """Less than this cannot be banked."""
    most: int
    """More than this is of no use."""


class DixMilleCoach(TurnCoach):
    """Looks values up in the table of `solver.py`, under the goal that fits the player's score."""

    heading = N_("This turn")
    meaning = N_("the points that you can expect to bank in this turn, up to the target")

    def __init__(self, match: Match, own_hand: bool = False) -> None:
        super().__init__(match, own_hand)
        game = self.game
        self.top = top = min(HORIZON, ceil(max(game.target, game.opening, game.least) / self.step))
        """The most steps that a goal may ask for."""
        self.goals = [Goal(0, most) for most in range(1, top + 1)]
        self.goals.append(
            Goal(min(top, game.opening // self.step), top)
        )  # for a player yet to open
        self.goals.append(Goal(top, top))  # all or nothing
        self.head_start = 0
        """Steps added to the risk, so that "all or nothing" serves for a shorter distance."""
        self.scale = float(self.step)
        """The points that one step in the table stands for."""
        self.choose_goal()

    def choose_goal(self) -> None:
        """Set `goal`, which is an index in `goals`, and whether its values are `exact`."""
        game, top = self.game, self.top
        missing = game.target - self.player.points
        least = game.needs(self.player)
        if game.last_turns is not None and not game.exact:  # only taking the lead counts
            to_lead = max(p.points for p in self.table.still_in) + 1 - self.player.points
            least = missing = max(to_lead, least)
        most = max(1, ceil(max(missing, least) / self.step))
        fits_the_goal = most <= top
        if least <= self.step:
            self.goal = min(most, top) - 1
        elif least >= missing:  # all or nothing, so only the distance left matters
            self.goal = top + 1
            self.head_start = max(0, top - most)
            self.scale = self.step * most / top
        else:  # yet to open
            self.goal = top
            fits_the_goal = most == top
        if self.bars_odd_steps:  # an odd head start would change which points can be banked
            self.head_start -= self.head_start % 2
        self.exact = (
            game.fifty
            and self.step == game.step
            and fits_the_goal
            and not (self.head_start and least < game.least)
            and not (game.exact and missing % self.step)
        )

    def banked(self, steps: int, goal: Goal) -> int:
        """The steps that count towards a goal, if the player stops with these at risk."""
        game = self.game
        too_few = steps < max(goal.least, min(self.top, game.least // self.step))
        target_is_further = goal.most == HORIZON and game.target > HORIZON * self.step
        overshot = game.exact and steps > goal.most and not target_is_further
        ends_in_fifty = steps % 2 == 1 and steps <= self.top
        if too_few or overshot or (ends_in_fifty and self.bars_odd_steps):
            return 0
        return min(steps, goal.most)

    def contest(self) -> WinningCoach | None:
        return WinningCoach(self.match) if self.table.others(self.player) else None

    def choice(self) -> Move:
        if isinstance(contest := self.judge(), WinningCoach):
            contest.is_hurried = True
        return super().choice()

    def reason(self, move: Move) -> Phrase | None:
        game = self.game
        if move.verb is INHERIT and game.inheritance:
            aside, _dice, points = game.inheritance
            said = N_("you start with {points:points}, and can go on {chance:often}")
            return Phrase(said, points=points, chance=float(1 - self.losing(aside)))
        choices = self.choices()
        richest = next(iter(choices.values()), (0, game.aside))
        added, aside = choices.get(move.dice, richest)
        points = game.at_risk + added
        judge = cast(TurnCoach, self.judge())
        if move.dice:
            may_stop = game.stopping(self.player, move.dice, added, aside) is MAY_STOP
            stops = may_stop and judge.stopping(points) >= judge.throwing(aside, points)
        else:
            may_stop = STAND in self.request.legal()
            stops = move == STAND
        if points >= WINS or (stops and judge is not self and judge.stopping(points) == 1):
            return Phrase(N_("that wins the game"))
        if stops:
            said = N_("bank your {points:points}: with {n:dice} you would lose them {risk:often}")
        elif may_stop and self.stopping(points) > self.throwing(aside, points):
            said = N_(
                "you need more than {points:points}; with {n:dice} you can go on {chance:often}"
            )
        elif may_stop:
            said = N_(
                "you risk only {points:points}, and with {n:dice} you can go on {chance:often}"
            )
        else:
            said = N_("you cannot stop yet, and with {n:dice} you can go on {chance:often}")
        risk = float(self.losing(aside))
        dice = aside.dice_left or game.dice
        return Phrase(said, points=points, n=dice, risk=risk, chance=1 - risk)

    def prepare(self) -> None:
        self.solved = tables.table_for(self.game, self.solve, ignoring=BESIDE_THE_TURN)

    def solve(self) -> tables.Solved:
        from scorekeeper.games.dix_mille.solver import solve

        banked = [
            [self.banked(steps, goal) for goal in self.goals] for steps in range(self.top + 2)
        ]
        return solve(self.positions(), banked, if_won=[goal.most for goal in self.goals])

    def risk(self, points: int) -> int:
        """The table's risk for these points."""
        return min(self.head_start + ceil(points / self.step), self.top + 1)

    def stopping(self, points: int) -> float:
        goal = self.goals[self.goal]
        if points >= WINS:
            return self.scale * goal.most
        return self.scale * self.banked(self.risk(points), goal) if points else 0

    def throwing(self, aside: Aside, points: int) -> float:
        position: int = self.solved.index.index(name_of(self.before_a_throw(aside)))
        row = position * (self.top + 2) + self.risk(points)
        return self.scale * self.solved.values[row * len(self.goals) + self.goal]
