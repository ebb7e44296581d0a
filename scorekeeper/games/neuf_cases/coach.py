from array import array
from collections.abc import Sequence
from functools import partial
from itertools import combinations

from scorekeeper.base.language import N_, Phrase
from scorekeeper.coach import tables
from scorekeeper.coach.coach import THROW, Coach, Odds
from scorekeeper.coach.throws import chance, mean
from scorekeeper.engine import Hand, Move
from scorekeeper.engine.verbs import ROLL
from scorekeeper.games.neuf_cases.rules import BOXES, NeufCases, one_die_allowed, worth


def place(boxes: Sequence[int | str]) -> int:
    return sum(1 << (int(box) - 1) for box in boxes)


class NeufCasesCoach(Coach[NeufCases]):
    """The table holds, for each set of open boxes, what the turn is worth before a throw."""

    meaning, heading = N_("your expected final score"), N_("Final score")
    exact = can_review = low = True

    def prepare(self) -> None:
        self.turn: Sequence[float] = tables.table_for(self.game, self.solve, ["rounds"]).values

    def solve(self) -> tables.Solved:
        self.turn = turn = [float(worth(()))] * 2 ** len(BOXES)
        for size in BOXES:
            for still_open in combinations(BOXES, size):
                turn[place(still_open)] = min(self.throwing(still_open).values())
        return array("f", turn).tobytes(), None

    def throwing(self, still_open: Sequence[int]) -> dict[Move, float]:
        counts = {THROW: 2} | ({Move(ROLL, ("one",)): 1} if one_die_allowed(still_open) else {})
        return {m: mean(n, lambda hand: self.after(still_open, hand)) for m, n in counts.items()}

    def after(self, still_open: Sequence[int], hand: Hand) -> float:
        ways = self.game.ways_to_shut(hand, still_open)
        return min(
            (self.turn[place(still_open) - place(w)] for w in ways), default=worth(still_open)
        )

    def besides_this_turn(self) -> float:
        self.prepare()
        return self.player.points + self.turns_to_come(self.game.rounds) * self.turn[place(BOXES)]

    def values(self) -> dict[Move, float]:
        rest, still_open = self.besides_this_turn(), self.game.still_open
        if self.request.roll:
            return {move: rest + value for move, value in self.throwing(still_open).items()}
        return {
            m: rest + self.turn[place(still_open) - place(m.args)] for m in self.request.legal()
        }

    def outcome(self, move: Move) -> float:
        rest = self.besides_this_turn()
        return rest + (self.after(self.game.still_open, move.dice) if move.dice else move.amount)

    def odds(self) -> Odds:
        odds: Odds = {}
        for shut in [()] if self.request.roll else [move.args for move in self.request.legal()]:
            rest = [box for box in self.game.still_open if box not in shut]
            for count in (2, 1)[: 1 + one_die_allowed(rest)] if rest else ():
                what = Phrase(N_("shut nothing on the next throw, of {n:dice}"), n=count)
                what = (
                    Phrase(N_("after shutting {boxes}: {what}"), boxes=shut, what=what)
                    if shut
                    else what
                )
                odds[what] = 1 - chance(count, partial(self.game.ways_to_shut, still_open=rest))
        return odds
