from functools import partial

from scorekeeper.base.language import N_, Phrase
from scorekeeper.coach.coach import Hint, Odds
from scorekeeper.coach.throws import best_chance, supposed
from scorekeeper.engine import Hand, Move
from scorekeeper.engine.verbs import SCORE
from scorekeeper.games.sheets.contest import contest_for
from scorekeeper.games.sheets.expecting import Expecting
from scorekeeper.games.sheets.filling import Fill
from scorekeeper.games.sheets.reasons import reason


class SheetCoach(Expecting):
    def contest(self) -> Expecting | None:
        return contest_for(self)

    def reason(self, move: Move) -> Phrase | None:
        return reason(self, move)

    def hints(self, to_win: bool = True) -> list[Hint]:
        """A box that wins the game at once comes first, whatever the score."""
        hints, fill = super().hints(to_win), self.request.offers.get(SCORE)
        if not isinstance(fill, Fill):
            return hints
        wins = [fill.move(*box) for box in fill.boxes() if fill.wins(*box)]
        return sorted(hints, key=lambda hint: hint.move not in wins)

    def odds(self) -> Odds:
        if self.match.roll_off:
            return {}
        card, odds = self.card, Odds()
        open_rows = {r for n, c in card.columns.items() for r in card.open_rows(c, self.sheet[n])}
        last = self.turn.used + self.turn.throws_left
        for row in (row for row in card.rows if row in open_rows):
            if row in card.upper:
                what = Phrase(N_("three {face}s or more"), face=row)
                odds[what] = best_chance(self.turn, lambda hand, f=int(row): hand.count(f) >= 3)  # type: ignore[misc]
            elif not all(self.layout.points(row, last)):
                odds[row] = best_chance(self.turn, partial(card.points, row, throws=last))
        return odds

    def odds_after(self, hand: Hand, left: int) -> Odds:
        supposed(self.turn, hand, left)
        return self.odds()
