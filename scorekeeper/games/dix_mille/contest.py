"""The chance of winning at 10 000: the turn under way, solved against the table of a duel."""

from functools import cache
from math import prod

from scorekeeper.base.language import N_
from scorekeeper.coach import tables
from scorekeeper.coach.coach import against_all
from scorekeeper.engine import Player
from scorekeeper.engine.match import Match
from scorekeeper.games.dix_mille.choices import TurnCoach
from scorekeeper.games.dix_mille.positions import GAINS, HORIZON, STEP, name_of, positions_of
from scorekeeper.games.dix_mille.scoring import Aside
from scorekeeper.games.dix_mille.table import WINS
from scorekeeper.games.dix_mille.turn import TurnSolver

LONGEST = 400
"""The steps that a table covers. A longer game is taken to be that near its end."""
AHEAD, HURRIED = 110, 36
"""How many steps past the present risk a turn is solved: for a hint, and for the computer."""
LEFT_OUT = ("take_over", "blanks", "same_score")

_solvers: dict[str, TurnSolver] = {}
_latest: dict[object, dict[int, list[float]]] = {}
"""The last turn that was solved, since its next choice needs it again."""


class Contest(TurnCoach):
    meaning, heading = N_("your chance of winning"), N_("Wins")
    is_chance, places = True, 6
    is_hurried = False

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        game, self.rivals = self.game, self.table.others(self.player)
        self.size = min(LONGEST, game.target // STEP)
        furthest = game.target - min(player.points for player in self.table.still_in)
        self.shift = max(0, min(furthest, game.target) // STEP - self.size)
        self.turn: dict[int, list[float]] = {}
        self.stopping = cache(self.stopping)  # type: ignore[method-assign]
        is_plain = (
            not any(game.options[name] for name in LEFT_OUT) and game.target <= LONGEST * STEP
        )
        is_usual = all(
            (p.points > 0) == (not game.needs(p)) or not game.opening for p in self.table.still_in
        )
        if len(self.rivals) == 1 and is_plain and is_usual:
            self.caveat = N_("The chances are right to within a point.")

    def prepare(self) -> None:
        game = self.game
        self.solved = tables.table_for(
            game, self.solve, ignoring=(*LEFT_OUT, "blanks_cost", "overshoot"), kind="duel"
        )

    def solve(self) -> tables.Solved:
        from scorekeeper.games.dix_mille.duel_solver import Race, solve

        game = self.game
        opening, least = (min(HORIZON, points // STEP) for points in (game.opening, game.least))
        race = Race(self.size, opening, least, game.fifty, game.exact, game.last_round)
        return solve(positions_of(game.scoring, game.hot_dice == "may"), race)

    def place(self, player: Player, gain: int = 0) -> int:
        """Where a score stands in the table."""
        game = self.game
        lack, shift = -((player.points - game.target) // STEP), self.shift
        lack = max(lack - shift, min(lack, self.size // 4)) - gain // STEP
        has_opened = bool(gain) or not game.needs(player)
        return min(max(self.size - lack, int(has_opened and game.opening > 0)), self.size + HORIZON)

    def after(self, rival: int, own: int) -> float:
        """The chance of beating a rival who is about to play."""
        return self.solved.values[min(rival, self.size - 1) * (self.size + GAINS) + own]

    def stopping(self, points: int) -> float:
        game, player = self.game, self.player
        if points >= WINS:
            return 1
        points = 0 if game.bars(player, points) or game.overshoots(player, points) else points
        score, own = player.points + points, self.place(player, points)
        if game.last_turns is None and not (points and score >= game.target):
            return against_all(
                self.after(self.place(r), min(own, self.size - 1)) for r in self.rivals
            )
        if not game.last_round:
            return 1
        to_play = self.rivals if game.last_turns is None else game.last_turns
        if any(rival.points > score for rival in self.rivals):
            return 0
        held = prod(
            self.after(self.place(r), max(own, self.size)) for r in self.rivals if r in to_play
        )
        return held / (1 + sum(r.points == score for r in self.rivals if r not in to_play))

    def throwing(self, aside: Aside, points: int) -> float:
        if (steps := points // STEP) not in self.turn:
            self.turn = self.turn | self.solved_turn(self.risks(steps))
        position: int = self.solved.index["names"].index(name_of(self.before_a_throw(aside)))
        return self.stopping(0) + self.turn[steps][position]

    def solved_turn(self, risks: range) -> dict[int, list[float]]:
        game, lost, table = self.game, self.stopping(0), str(self.game.options)
        to_play = game.last_turns
        scores = [
            (p.points, game.needs(p), to_play and p in to_play) for p in (self.player, *self.rivals)
        ]
        if (key := (table, risks, *scores)) not in _latest:
            if table not in _solvers:
                _solvers[table] = TurnSolver(self.solved.index["throws"])
            _latest.clear()
            _latest[key] = _solvers[table].solve(
                lambda risk: max(0, self.stopping(STEP * risk) - lost), 1 - lost, risks
            )
        return _latest[key]

    def risks(self, steps: int) -> range:
        """Around this one. They are the same for most of a turn, so it is solved once."""
        game = self.game
        goal = max(game.target, *(rival.points + STEP for rival in self.rivals))
        lack = max(goal - self.player.points, game.needs(self.player), game.least) // STEP + 2
        ahead = min(AHEAD, lack + HURRIED) if not self.is_hurried or lack < 2 * HURRIED else HURRIED
        ahead = max(ahead, min(HORIZON, max(game.needs(self.player), game.least) // STEP))
        first = steps - steps % 20
        end = first + 20 + ahead
        if not (game.last_round or game.exact) and game.hot_dice == "may" and game.fifty:
            end = min(end, lack)
        return range(first, max(end, steps + 1))
