"""What the coach says, as JSON and as text."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from scorekeeper.base.language import _, decimal, percent
from scorekeeper.coach.advice import Advice
from scorekeeper.coach.coach import Coach, Hint, Odds
from scorekeeper.engine.match import Match
from scorekeeper.engine.options import shown_options
from scorekeeper.engine.spelling import local, spoken
from scorekeeper.present import document as doc

if TYPE_CHECKING:  # a hint need not load these
    from scorekeeper.coach.simulation import Simulation

SHOWN = 5


def figure(coach: Coach[Any], value: float, precise: bool = False) -> str:
    """Never with three decimals, which a French reader would take for thousands."""
    if coach.is_chance:
        return percent(value, 2 if precise else 0)
    return decimal(value, 2 if precise else 0 if abs(value) >= 10 else 1)


def _typed(hint: Hint, move: str) -> str:
    return f"{hint.player}: {move}" if hint.player else move


def _hint_data(advice: Advice, hint: Hint) -> dict[str, Any]:
    data = {"move": _typed(hint, str(hint.move)), "value": hint.value, "exact": advice.exact}
    return data if hint.win is None else data | {"win": hint.win}


def hints(advice: Advice, precise: bool = False) -> doc.Report:
    coach, judge = advice.coach, advice.judge
    lead = _lead(advice) if advice.is_valued else ""
    data = {
        "player": advice.player.name,
        "meaning": coach.meaning if advice.is_valued else None,
        "reason": lead or None,
        "hints": [_hint_data(advice, hint) for hint in advice.hints],
    }
    if not advice.is_valued:
        return doc.Report(data, [_("{player} has nothing to choose now.", player=advice.player)])
    # A fraction of a token, beside a chance of winning, would only be something to decode.
    has_points = judge is coach or precise or coach.heading != Coach.heading
    coaches = list(dict.fromkeys([judge, coach] if has_points else [judge]))
    rows = [
        [
            "  " + _typed(hint, spoken(hint.move)),
            *(figure(c, (hint.value if c is coach else hint.win) or 0, precise) for c in coaches),
        ]
        for hint in advice.hints[:SHOWN]
    ]
    headings = ["", *(_(c.heading) for c in coaches)]
    table = doc.Grid([[doc.strong(text) for text in rows[0]], *rows[1:]], "<>", headings)
    shown = [table] if rows[1:] or coaches[1:] else []
    notes = [f"{_(c.heading)}{_(': ')}{_(c.meaning)}." for c in coaches if shown]
    notes.append(_("The figures are exact.") if advice.exact else _(judge.caveat))
    if advice.blind:
        notes.append(_("The coach has not seen your hand: dice hint --peek shows it yours."))
    return doc.Report(
        data, [doc.Paragraph(doc.strong(lead)), *shown, doc.Paragraph(doc.muted(" ".join(notes)))]
    )


def _lead(advice: Advice) -> str:
    """The best move, and one reason."""
    (best, *others), judge = advice.hints, advice.judge
    worth = figure(judge, (best.value if best.win is None else best.win) or 0)
    if advice.reason:
        why = str(advice.reason)
    elif others:
        why = _("it does best for {meaning}, {worth}", meaning=_(judge.meaning), worth=worth)
    else:
        why = _("{meaning} is {worth}", meaning=_(judge.meaning), worth=worth)
    move = _typed(best, spoken(best.move))
    return f"{move[:1].upper()}{move[1:]}{_(': ')}{why}."


def odds(match: Match, found: Odds, precise: bool = False) -> doc.Report:
    named = {local(what) if isinstance(what, str) else str(what): p for what, p in found.items()}
    rows = [
        {"what": what, "fraction": f"{p.numerator}/{p.denominator}", "chance": float(p)}
        for what, p in named.items()
    ]
    lines = [
        (what, percent(float(p)), doc.muted(p) if precise or p.denominator < 10_000 else "")
        for what, p in named.items()
    ]
    shown: doc.Document = [doc.Grid(lines, "<><")]
    if match.game.turns:
        shown.append(doc.muted(_("Each is for someone who plays for it with every throw left.")))
    return doc.Report({"game": match.game.id, "odds": rows}, shown)


def simulation(table: Match, result: "Simulation", count: int, seed: int) -> doc.Report:
    game = table.game
    data = {
        "game": game.id,
        "options": shown_options(type(game), game.options),
        "games": count,
        "seed": seed,
    }
    headings = (_("Seat"), _("Mean score"), _("Spread"), _("Wins"))
    rows: list[Sequence[doc.Text]] = []
    for seat, (mean, spread, wins) in enumerate(zip(*result[:3], strict=True), 1):
        error = f" ± {decimal(spread / count**0.5, 2)}"
        chance_error = f" ± {decimal(100 * (wins * (1 - wins) / count) ** 0.5)}"
        rows.append(
            (seat, decimal(mean, 2) + error, decimal(spread, 2), percent(wins) + chance_error)
        )
    if game.unit == "round":
        length = _("A game lasts {length} rounds on average.", length=decimal(result.length))
    else:
        length = _("A game lasts {length} turns on average.", length=decimal(result.length))
    heading = _("{game}: {n:games}, seed {seed}", game=game.titles[0], n=count, seed=seed)
    key = _("± is one standard error, and the spread is one game's standard deviation.")
    return doc.Report(
        data | result._asdict(),
        [doc.strong(heading), doc.Grid(rows, ">", headings), length, doc.muted(key)],
    )
