from typing import cast

from scorekeeper.base.language import N_, Phrase
from scorekeeper.coach import tables
from scorekeeper.coach.coach import STAND
from scorekeeper.engine import MAY_STOP, Move
from scorekeeper.engine.match import Match
from scorekeeper.engine.verbs import INHERIT
from scorekeeper.games.dix_mille.choices import TurnCoach
from scorekeeper.games.dix_mille.contest import Contest
from scorekeeper.games.dix_mille.positions import HORIZON, STEP, name_of, positions_of
from scorekeeper.games.dix_mille.scoring import Aside, keeps
from scorekeeper.games.dix_mille.table import WINS

BESIDE_THE_TURN = ("last_round", "take_over", "blanks", "blanks_cost", "overshoot", "same_score")


class DixMilleCoach(TurnCoach):
    """A goal is the least and the most steps that a turn can bank."""

    heading = N_("This turn")
    meaning = N_("the points that you can expect to bank in this turn, up to the target")

    def __init__(self, match: Match, own_hand: bool = False) -> None:
        super().__init__(match, own_hand)
        game, player = self.game, self.player
        self.top = top = min(HORIZON, max(game.target, game.opening, game.least) // STEP)
        self.goals = [(0, most) for most in range(1, top + 1)]
        self.goals += [(min(top, game.opening // STEP), top), (top, top)]
        missing, least = game.target - player.points, game.needs(player)
        if game.last_turns is not None and not game.exact:
            missing = max(p.points for p in self.table.still_in) + 1 - player.points
            least = missing = max(missing, least)
        most = max(1, -(-max(missing, least) // STEP))
        self.head_start, self.scale = 0, float(STEP)
        if least <= STEP:
            self.goal = min(most, top) - 1
        elif least >= missing:  # all or nothing, so only the distance left matters
            self.goal, self.head_start = top + 1, max(0, top - most)
            self.scale = STEP * most / top
        else:
            self.goal = top
        if not game.fifty:  # or an odd start would turn which points can be banked
            self.head_start -= self.head_start % 2
        self.exact = game.fifty and (most == top if self.goal == top else most <= top)
        self.exact &= not (self.head_start and least < game.least)
        self.exact &= not (game.exact and missing % STEP)

    def banked(self, steps: int, goal: tuple[int, int]) -> int:
        least, most = goal
        out_of_sight = most == HORIZON and self.game.target > HORIZON * STEP
        overshot = self.game.exact and steps > most and not out_of_sight
        least = max(least, min(self.top, self.game.least // STEP))
        odd = steps % 2 and steps <= self.top and not self.game.fifty
        return 0 if steps < least or overshot or odd else min(steps, most)

    def contest(self) -> Contest | None:
        return Contest(self.match) if self.table.others(self.player) else None

    def choice(self) -> Move:
        if isinstance(contest := self.judge(), Contest):
            contest.is_hurried = True
        return super().choice()

    def reason(self, move: Move) -> Phrase | None:
        game = self.game
        choices = {} if self.request.roll else keeps(game.scoring, game.aside, self.table.dice)
        if move.verb is INHERIT and game.legacy:
            said = N_("you start with {points:points}, and can go on {chance:often}")
            return Phrase(
                said, points=game.legacy[2], chance=float(1 - self.losing(game.legacy[0]))
            )
        added, aside = choices.get(move.dice) or next(iter(choices.values()), (0, game.aside))
        points, risk = game.at_risk + added, float(self.losing(aside))
        facts = {
            "points": points,
            "n": aside.dice_left or game.dice,
            "risk": risk,
            "chance": 1 - risk,
        }
        judge = cast(TurnCoach, self.judge())
        may_stop = (
            STAND in self.request.legal()
            if not move.dice
            else game.stopping(self.player, added, aside) is MAY_STOP
        )
        stops = move == STAND or (
            move.dice and may_stop and judge.stopping(points) >= judge.throwing(aside, points)
        )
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
        return Phrase(said, **facts)

    def prepare(self) -> None:
        self.solved = tables.table_for(self.game, self.solve, ignoring=BESIDE_THE_TURN)

    def solve(self) -> tables.Solved:
        from scorekeeper.games.dix_mille.solver import solve

        banked = [
            [self.banked(steps, goal) for goal in self.goals] for steps in range(self.top + 2)
        ]
        goals = [most for _least, most in self.goals]
        return solve(positions_of(self.game.scoring, self.game.hot_dice == "may"), [*banked, goals])

    def steps(self, points: int) -> int:
        return min(self.head_start + points // STEP, self.top + 1)

    def stopping(self, points: int) -> float:
        if points >= WINS:
            return self.scale * self.goals[self.goal][1]
        return self.scale * self.banked(self.steps(points), self.goals[self.goal]) if points else 0

    def throwing(self, aside: Aside, points: int) -> float:
        row: int = self.solved.index.index(name_of(self.before_a_throw(aside))) * (self.top + 2)
        return (
            self.scale
            * self.solved.values[(row + self.steps(points)) * len(self.goals) + self.goal]
        )
