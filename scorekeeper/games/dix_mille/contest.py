"""The chance of winning at 10 000.

`duel_solver.py` gives the chance against one rival once a turn is over. That says what each gain is
worth, and `turn_solver.py` then solves the turn under way for those worths. Several rivals are
taken as so many duels.
"""

from functools import cache
from math import ceil, prod

from scorekeeper.base.language import N_
from scorekeeper.coach import tables
from scorekeeper.coach.coach import against_all
from scorekeeper.engine import Player
from scorekeeper.engine.match import Match
from scorekeeper.games.dix_mille.choices import TurnCoach
from scorekeeper.games.dix_mille.positions import GAINS, HORIZON, name_of
from scorekeeper.games.dix_mille.scoring import Aside
from scorekeeper.games.dix_mille.table import WINS
from scorekeeper.games.dix_mille.turn_solver import TurnSolver

LONGEST = 400
"""The steps that a table covers. A longer game is taken to be that near its end."""
AHEAD = 110
"""For a hint, how many steps past the present risk a turn is solved."""
HURRIED = 36
"""The same for a computer player, which has many moves to find."""
BLOCK = 20
"""Risks are solved in blocks of this many, so that most turns are solved only once."""
LEFT_OUT = ("take_over", "blanks", "same_score")
"""The options that the table of a duel ignores."""

_solvers: dict[str, TurnSolver] = {}
_latest: dict[object, dict[int, list[float]]] = {}
"""The last turn that was solved, since its next choice needs it again."""


class WinningCoach(TurnCoach):
    meaning = N_("your chance of winning")
    heading = N_("Wins")
    is_chance = True
    decimals = 6
    is_hurried = False

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        game = self.game
        self.has_last_round = game.last_round or game.finish_round
        """The table takes either for one in which the rival plays."""
        self.rivals = self.table.others(self.player)
        self.size = min(LONGEST, ceil(game.target / self.step))
        """The table's target, in steps."""
        furthest = game.target - min(player.points for player in self.table.still_in)
        self.shift = max(0, min(furthest, game.target) // self.step - self.size)
        """How many steps everyone is moved forward, so that the last player is in the table."""
        self.turn: dict[int, list[float]] = {}
        """For each risk solved so far, how much better than a lost turn each position is."""
        self.stopping = cache(self.stopping)  # type: ignore[method-assign]
        if self.table_fits():
            self.caveat = N_("The chances are right to within a point.")

    def table_fits(self) -> bool:
        """Whether this is just the game that the table of a duel describes."""
        game = self.game
        if len(self.rivals) != 1 or game.target > LONGEST * self.step:
            return False
        if game.finish_round or any(game.options[name] for name in LEFT_OUT):
            return False
        if self.step != game.step or not (game.fifty or self.bars_odd_steps):
            return False
        # The table takes a player to have opened if, and only if, they have points.
        return not game.opening or all(
            (player.points > 0) == (not game.needs(player)) for player in self.table.still_in
        )

    def prepare(self) -> None:
        game = self.game
        self.solved = tables.table_for(
            game, self.solve, ignoring=(*LEFT_OUT, "blanks_cost", "overshoot"), kind="duel"
        )

    def solve(self) -> tables.Solved:
        from scorekeeper.games.dix_mille.duel_solver import DuelRules, solve

        game = self.game
        opening, least = (
            min(HORIZON, points // self.step) for points in (game.opening, game.least)
        )
        rules = DuelRules(
            self.size, opening, least, not self.bars_odd_steps, game.exact, self.has_last_round
        )
        return solve(self.positions(), rules)

    def table_score(self, player: Player, gain: int = 0) -> int:
        """A player's score as the table counts it, once they have banked `gain` more points."""
        game = self.game
        missing = ceil((game.target - player.points) / self.step)
        # The shift moves nobody into the last quarter of the table, or within it.
        missing = max(missing - self.shift, min(missing, self.size // 4)) - gain // self.step
        has_opened = gain != 0 or not game.needs(player)
        lowest = 1 if game.opening and has_opened else 0
        return min(max(self.size - missing, lowest), self.size + HORIZON)

    def beating(self, rival: Player, own_score: int) -> float:
        """The chance of beating a rival who is about to play, with this `table_score`."""
        row = min(self.table_score(rival), self.size - 1)
        return self.solved.values[row * (self.size + GAINS) + own_score]

    def stopping(self, points: int) -> float:
        game, player = self.game, self.player
        if points >= WINS:
            return 1
        if game.barred_by(player, points) or game.overshoots(player, points):
            points = 0
        score = player.points + points
        own = self.table_score(player, points)
        reaches_target = points and score >= game.target
        if game.last_turns is None and not reaches_target:
            return against_all(self.beating(r, min(own, self.size - 1)) for r in self.rivals)
        if not self.has_last_round:
            return 1
        if any(rival.points > score for rival in self.rivals):
            return 0
        to_play = game.last_turns
        if to_play is None:
            to_play = game.rest_of_the_round(player) if game.finish_round else self.rivals
        holds = prod(self.beating(r, max(own, self.size)) for r in self.rivals if r in to_play)
        tied = sum(rival.points == score for rival in self.rivals if rival not in to_play)
        return holds / (1 + tied)

    def throwing(self, aside: Aside, points: int) -> float:
        risk = points // self.step
        if risk not in self.turn:
            self.turn = self.turn | self.solved_turn(self.risks_to_solve(risk))
        position: int = self.solved.index["names"].index(name_of(self.before_a_throw(aside)))
        return self.stopping(0) + self.turn[risk][position]

    def solved_turn(self, risks: range) -> dict[int, list[float]]:
        game = self.game
        rules = str(game.options)
        to_play = game.last_turns
        scores = [
            (p.points, game.needs(p), to_play and p in to_play) for p in (self.player, *self.rivals)
        ]
        key = (rules, risks, len(game.rest_of_the_round(self.player)), *scores)
        if key not in _latest:
            if rules not in _solvers:
                _solvers[rules] = TurnSolver(self.solved.index["throws"])
            if_lost = self.stopping(0)

            def worth(risk: int) -> float:
                return max(0, self.stopping(self.step * risk) - if_lost)

            _latest.clear()
            _latest[key] = _solvers[rules].solve(worth, 1 - if_lost, risks)
        return _latest[key]

    def risks_to_solve(self, risk: int) -> range:
        """This risk's block, and as many higher risks as may bear on it."""
        game = self.game
        least = max(game.needs(self.player), game.least)
        goal = max(game.target, *(rival.points + self.step for rival in self.rivals))
        missing = max(goal - self.player.points, least) // self.step + 2
        if self.is_hurried and missing >= 2 * HURRIED:
            ahead = HURRIED
        else:
            ahead = min(AHEAD, missing + HURRIED)
        ahead = max(ahead, min(HORIZON, least // self.step))
        first = risk - risk % BLOCK
        end = first + BLOCK + ahead
        stops_at_goal = (
            not (self.has_last_round or game.exact or game.scoring.confirm)
            and game.hot_dice == "may"
            and game.fifty
        )
        if stops_at_goal:
            end = min(end, missing)
        return range(first, max(end, risk + 1))
