from collections.abc import Iterator

from scorekeeper.base.language import N_, _
from scorekeeper.base.text import capitalised
from scorekeeper.engine.options import NONE, declared_options
from scorekeeper.engine.spelling import local
from scorekeeper.games.sheets.columns import Column, are_the_booklets
from scorekeeper.games.sheets.names import in_full
from scorekeeper.games.sheets.questions import SheetQuestions, plain_bonus
from scorekeeper.games.sheets.sheet import Sheet
from scorekeeper.present.document import Document, Glossary, Paragraph, strong
from scorekeeper.present.guide import Guide, RuleQuestion
from scorekeeper.present.worths import in_words

_ORDERS = {
    "down": N_("filled from the top"),
    "up": N_("filled from the bottom"),
    "free": N_("filled in any order"),
}
_LIMITS = {
    "throws": N_("scores only within {throws:throws}"),
    "fresh": N_("scores only if the last throw was of all the dice"),
    "called": N_("scores only on the first throw, or in the box that you call then"),
    "blind": N_("scores only in the box that you call before the first throw"),
}


class SheetGuide(Guide[Sheet]):
    samples = (
        (4, 4, 4, 2, 3, 1),
        (5, 5, 5, 2, 2, 2),
        (2, 3, 4, 5, 6, 1),
        (6, 6, 6, 6, 1, 1),
        (3,) * 6,
    )
    shorthands = ("brelan", "yam_is_full")

    def entry(self, table: str, key: str, value: str) -> str:
        if table == "columns":
            return self.column(self.game.card.columns[key])
        if value == NONE:
            return ""
        if value == f"{key}*n":
            return _("the sum of the {face}s", face=key)
        return in_words(self.game.card.rows[key], {"n": _("the number of {face}s", face=key)})

    def column(self, column: Column) -> str:
        """A column's rules in words."""
        rules = [_(_ORDERS[column.order])]
        for limit, text in _LIMITS.items():
            if getattr(column, limit):
                rules.append(_(text, throws=column.throws))
        if column.times > 1:
            rules.append(_("counts {n} times", n=column.times))
        return _("; ").join(rules)

    def page_tells_the_rules(self) -> bool:
        return are_the_booklets(self.game.options["columns"]) and super().page_tells_the_rules()

    def sections(self) -> dict[str, Document]:
        game, card = self.game, self.game.card
        said = N_(
            "You throw {dice:dice}, with {throws:throws} at most, and keep any dice between "
            "throws. Then you fill one box, or scratch one that your hand does not score in. The "
            "highest total wins, once every box is filled."
        )
        play = [_(said, dice=card.dice, throws=card.throws)]
        if card.scratch_any:
            play.append(_("You may also scratch a box that your hand would score in."))
        if game.save_throws:
            play.append(_("The throws that you do not use are added to your later turns."))
        if card.joker != NONE:
            said = N_("Five alike are a joker once their box is filled (joker={joker}).")
            play.append(_(said, joker=declared_options(self.rules)["joker"].spoken(card.joker)))
        rows = [(strong(name), worth) for name, worth in self.worths().items()]
        columns = [(strong(local(name)), self.column(c)) for name, c in card.columns.items()]
        return {
            _("Play"): [Paragraph(" ".join(play), 2)],
            _("Boxes"): [
                Glossary(rows),
                *(Paragraph(rule, 2) for rule in self.counting().values()),
            ],
            _("Columns"): [Glossary(columns)],
        }

    def worths(self) -> dict[str, str]:
        """What each box pays."""
        rows = self.game.card.rows
        return {local(row): self.entry("rows", row, str(worth)) for row, worth in rows.items()}

    def reminders(self) -> Document:
        """For the foot of a blank sheet."""
        columns = self.game.card.columns
        counting = " ".join(self.counting().values())
        reminders: Document = [Paragraph(counting)] if counting else []
        if len(columns) > 1:
            rules = [f"{local(name)}{_(': ')}{self.column(columns[name])}." for name in columns]
            reminders.append(Paragraph(" ".join(rules)))
        return reminders

    def counting(self) -> dict[str, str]:
        """A sentence for each rule by which a column is added up."""
        card, said = self.game.card, {}
        if card.bonus:
            worth = in_words(card.bonus, {"sum": _("that sum")})
            said["bonus"] = _("Each column has a bonus, by its rows 1 to 6 ({worth}).", worth=worth)
        if card.difference:
            first, second = map(local, card.difference)
            said["difference"] = _(
                "A column counts {first} less {second}, once both are filled.",
                first=first,
                second=second,
            )
        if card.has_floor:
            said["floor"] = _("A difference below 0 counts as 0.")
        if card.difference and card.difference_times:
            row = local(card.difference_times)
            said["times"] = _("That is multiplied by the points in row {row}.", row=row)
        if card.rising:
            said["rising"] = _(
                "A hand that would break the order {order} is worth 0.", order=self.game.rising
            )
        if card.extra_points:
            said["extra"] = _(
                "All the dice alike earn {n} more, once their box holds points.",
                n=card.extra_points,
            )
        return said

    def statements(self) -> dict[str, str]:
        card = self.game.card
        told_below = (
            "rows",
            "columns",
            "bonus",
            "difference",
            "difference_times",
            "difference_floor",
            "rising",
            "extra",
        )
        left_out = (*told_below, *self.shorthands)
        said = {key: text for key, text in super().statements().items() if key not in left_out}
        for name, column in card.columns.items():
            said[f"column {name}"] = _(
                "The {column} column is {rules}.", column=local(name), rules=self.column(column)
            )
        for row, worth in card.rows.items():
            words = self.entry("rows", row, str(worth))
            said[f"row {row}"] = f"{capitalised(in_full(row))} ({words})."
        said |= self.counting()
        if (bonus := plain_bonus(card)) and bonus.growth:
            said["bonus"] = _(
                "From {goal} in rows 1 to 6 the bonus is {points}, and {growth} more for each"
                " point above.",
                **bonus._asdict(),
            )
        elif bonus:
            said["bonus"] = _(
                "From {goal} in rows 1 to 6 the bonus is {points}.",
                goal=bonus.goal,
                points=bonus.points,
            )
        return said

    def questions(self) -> Iterator[RuleQuestion]:
        return SheetQuestions(self).all()
