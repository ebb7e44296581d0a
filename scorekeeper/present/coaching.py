"""What the coach says, as JSON and as text."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from scorekeeper.base.language import _, decimal, percent
from scorekeeper.base.text import in_quotes
from scorekeeper.coach.advice import Advice
from scorekeeper.coach.coach import Coach, Hint, Odds
from scorekeeper.engine import Game
from scorekeeper.engine.match import Match
from scorekeeper.engine.options import shown_options
from scorekeeper.engine.spelling import local, spoken
from scorekeeper.present import document as doc
from scorekeeper.present.result import Json, Result
from scorekeeper.present.viewer import Viewer
from scorekeeper.session.session import LEVELS

if TYPE_CHECKING:  # a hint need not load these
    from scorekeeper.coach.simulation import Simulation

SHOWN = 5


def figure(coach: Coach[Any], value: float, precise: bool = False) -> str:
    """It never has three decimals, which a French reader would take for thousands."""
    if coach.is_chance:
        return percent(value, 2 if precise else 0)
    if precise:
        return decimal(value, 2)
    return decimal(value, 0 if abs(value) >= 10 else 1)


def _typed(hint: Hint, move: str) -> str:
    return f"{hint.player}: {move}" if hint.player else move


def _hint_data(advice: Advice, hint: Hint) -> dict[str, Any]:
    data = {"move": _typed(hint, str(hint.move)), "value": hint.value, "exact": advice.exact}
    return data if hint.win is None else data | {"win": hint.win}


class Hints(Result):
    advice: Advice
    precise: bool = False
    idea: Hint | None = None
    """The player's own idea, which is one of the hints."""

    def document(self, viewer: Viewer) -> doc.Document:
        advice = self.advice
        if not advice.is_valued:
            return [_("{player} has nothing to choose now.", player=advice.player)]
        coaches = self._coaches_shown()
        has_table = len(advice.hints) > 1 or len(coaches) > 1
        notes = [f"{_(c.heading)}{_(': ')}{_(c.meaning)}." for c in coaches] if has_table else []
        notes.append(_("The figures are exact.") if advice.exact else _(advice.judge.caveat))
        if advice.blind:
            notes.append(_("The coach has not seen your hand: dice hint --peek shows it yours."))
        table = [self._table(coaches)] if has_table else []
        key = doc.Paragraph(doc.muted(" ".join(notes)))
        idea = [doc.Paragraph(doc.strong(self._verdict(self.idea)))] if self.idea else []
        return [*idea, doc.Paragraph(doc.strong(_lead(advice))), *table, key]

    def _verdict(self, idea: Hint) -> str:
        best, judge = self.advice.hints[0], self.advice.judge
        move, own, most = in_quotes(spoken(idea.move)), _ranked_by(idea), _ranked_by(best)
        if own == most:
            return _("Your idea, {move}, is as good as any.", move=move)
        looks_equal = figure(judge, own) == figure(judge, most)
        own_figure, best_figure = (
            figure(judge, n, self.precise or looks_equal) for n in (own, most)
        )
        return _(
            "Your idea, {move}, gives {own}, against {best} for the best.",
            move=move,
            own=own_figure,
            best=best_figure,
        )

    def _coaches_shown(self) -> list[Coach[Any]]:
        """A column each. Beside a chance of winning, a fraction of a token would only puzzle."""
        coach, judge = self.advice.coach, self.advice.judge
        if judge is not coach and (self.precise or coach.heading != Coach.heading):
            return [judge, coach]
        return [judge]

    def _table(self, coaches: list[Coach[Any]]) -> doc.Grid:
        rows = []
        shown = self.advice.hints[:SHOWN]
        if self.idea and self.idea not in shown:
            shown.append(self.idea)
        for hint in shown:
            row = ["  " + _typed(hint, spoken(hint.move))]
            for coach in coaches:
                value = hint.value if coach is self.advice.coach else hint.win
                row.append(figure(coach, value or 0, self.precise))
            rows.append(row)
        best = [doc.strong(text) for text in rows[0]]
        return doc.Grid([best, *rows[1:]], "<>", ["", *(_(c.heading) for c in coaches)])

    def data(self) -> Json:
        advice = self.advice
        return {
            "player": advice.player.name,
            "meaning": advice.coach.meaning if advice.is_valued else None,
            "reason": _lead(advice) if advice.is_valued else None,
            "hints": [_hint_data(advice, hint) for hint in advice.hints],
            **({"idea": _hint_data(advice, self.idea)} if self.idea else {}),
        }


def _ranked_by(hint: Hint) -> float:
    return (hint.value if hint.win is None else hint.win) or 0


def _lead(advice: Advice) -> str:
    """The best move, and one reason."""
    (best, *others), judge = advice.hints, advice.judge
    worth = figure(judge, _ranked_by(best))
    if advice.reason:
        why = str(advice.reason)
    elif others:
        why = _("it does best for {meaning}, {worth}", meaning=_(judge.meaning), worth=worth)
    else:
        why = _("{meaning} is {worth}", meaning=_(judge.meaning), worth=worth)
    move = _typed(best, spoken(best.move))
    return f"{move[:1].upper()}{move[1:]}{_(': ')}{why}."


class Chances(Result):
    match: Match
    odds: Odds
    precise: bool = False
    is_blind: bool = False
    """Whether the player holds a hand that the coach has not seen."""

    def by_name(self) -> dict[str, Fraction]:
        return {
            local(what) if isinstance(what, str) else str(what): chance
            for what, chance in self.odds.items()
        }

    def document(self, viewer: Viewer) -> doc.Document:
        rows = []
        for what, chance in self.by_name().items():
            is_readable = self.precise or chance.denominator < 10_000
            rows.append((what, percent(float(chance)), doc.muted(chance) if is_readable else ""))
        shown: doc.Document = [doc.Grid(rows, "<><")]
        if self.match.game.turns:
            shown.append(
                doc.muted(_("Each is for someone who plays for it with every throw left."))
            )
        if self.is_blind:
            said = _("The coach has not seen your hand: dice odds --peek shows it yours.")
            shown.append(doc.Paragraph(doc.muted(said)))
        return shown

    def data(self) -> Json:
        rows = [
            {"what": what, "fraction": f"{p.numerator}/{p.denominator}", "chance": float(p)}
            for what, p in self.by_name().items()
        ]
        return {"game": self.match.game.id, "odds": rows}


class Simulated(Result):
    game: Game
    figures: "Simulation"
    count: int
    seed: int
    levels: Sequence[str]

    def document(self, viewer: Viewer) -> doc.Document:
        game, figures, count = self.game, self.figures, self.count
        rows: list[Sequence[doc.Text]] = []
        by_seat = zip(figures.mean, figures.spread, figures.wins, strict=True)
        for seat, (mean, spread, wins) in enumerate(by_seat, 1):
            score = f"{decimal(mean, 2)} ± {decimal(spread / count**0.5, 2)}"
            share = f"{percent(wins)} ± {decimal(100 * (wins * (1 - wins) / count) ** 0.5)}"
            level = self.levels[seat - 1]
            said = LEVELS[level] if viewer.language == "fr" else level
            label = seat if set(self.levels) == {"best"} else f"{seat} ({said})"
            rows.append((label, score, decimal(spread, 2), share))
        headings = (_("Seat"), _("Mean score"), _("Spread"), _("Wins"))
        if game.unit == "round":
            length = _("A game lasts {length} rounds on average.", length=decimal(figures.length))
        else:
            length = _("A game lasts {length} turns on average.", length=decimal(figures.length))
        title = _(
            "{game}: {n:games}, seed {seed}", game=game.spoken_title(), n=count, seed=self.seed
        )
        key = _("± is one standard error, and the spread is one game's standard deviation.")
        return [doc.strong(title), doc.Grid(rows, ">", headings), length, doc.muted(key)]

    def data(self) -> Json:
        game = self.game
        return {
            "game": game.id,
            "options": shown_options(type(game), game.options),
            "games": self.count,
            "seed": self.seed,
            "levels": list(self.levels),
            **self.figures._asdict(),
        }
