"""The questions by which a table describes its own sheet."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import _
from scorekeeper.base.text import fold, in_quotes, quoted
from scorekeeper.engine.dice import all_hands, hand_of
from scorekeeper.engine.needs import Need, Pattern, Run, read_need
from scorekeeper.engine.options import NONE
from scorekeeper.engine.spelling import local
from scorekeeper.engine.worths import squeezed
from scorekeeper.games.sheets.card import Card
from scorekeeper.games.sheets.names import UPPER, checked, in_full, row_named, spelt, with_french
from scorekeeper.games.sheets.sheet import Sheet
from scorekeeper.notation import answers
from scorekeeper.present.guide import Guide, RuleQuestion, is_worth, yes_or_no
from scorekeeper.present.worths import in_words, need_in_words, own_dice, worth_in_words

OFTEN_ADDED = {
    "pair": "aa: 2*a",
    "two-pairs": "aabb: 2*a + 2*b",
    "suite": "run 5: 40",
    "small": "run 4: 30",
    "large": "run 5: 40",
    "chance": "sum",
    "moins-de-11": "sum <= 11: 20",
    "rigole": f"{answers.FOUR_AND_THE_OPPOSITE}: 50",
}
"""The rows that are offered, with the worths that their questions start from."""
OTHER_COLUMN_NAMES = {"descente": "down", "montee": "up", "desordre": "free", "annonce": "called"}
PLUS, MINUS = "plus", "moins"
MOST_IN_THE_UPPER_ROWS = 6 * 21


class Bonus(NamedTuple):
    goal: int
    points: int
    growth: int = 0
    """What each point above the goal adds."""

    def __str__(self) -> str:
        above = f" + {self.growth}*(sum - {self.goal})" if self.growth else ""
        return f"sum >= {self.goal}: {self.points}{above}"


def plain_bonus(card: Card) -> Bonus | None:
    """The sheet's bonus, if it is of the kind that the questions can describe."""
    if not card.goal:
        return None
    points = card.bonus_at(card.goal)
    bonus = Bonus(card.goal, points, card.bonus_at(card.goal + 1) - points)
    for total in range(MOST_IN_THE_UPPER_ROWS):
        expected = points + bonus.growth * (total - bonus.goal) if total >= bonus.goal else 0
        if card.bonus_at(total) != expected:
            return None
    return bonus


class SheetQuestions:
    def __init__(self, guide: Guide[Sheet]) -> None:
        self.guide = guide
        self.has_explained = False
        self.new_rows: list[str] = []
        """Those that the table has just named, and has yet to describe."""

    @property
    def card(self) -> Card:
        return self.guide.game.card

    def all(self) -> Iterator[RuleQuestion]:
        yield self.columns()
        yield from self.bonus()
        for row in list(self.card.rows):
            if row not in (*UPPER, *self.card.difference, *self.plus_and_minus):
                yield from self.about_the_row(row)
        yield from self.about_plus_and_minus()
        yield self.other_rows()
        for row in self.new_rows:
            yield from self.about_the_row(row, is_new=True)
        if any(column.order != "free" for column in self.card.columns.values()):
            yield self.order()

    # Columns and bonus

    def columns(self) -> RuleQuestion:
        def changes(answer: str) -> dict[str, object]:
            if re.fullmatch("1|une?( seule)?( colonne)?|(only )?one( column)?", fold(answer)):
                return {"columns": "free"}
            words = re.split(r"[\s,;+]+", fold(answer))
            small = ("", "et", "and", "la", "le", "une", "the", "colonne", "column")
            chosen = ",".join(OTHER_COLUMN_NAMES.get(w, w) for w in words if w not in small)
            try:
                self.guide.rules.amended(self.guide.game.options, {"columns": chosen})
            except UsageError:
                said = _(
                    "{word} is not understood. Name the columns, among {names}.",
                    word=quoted(answer),
                    names=names,
                )
                raise UsageError(said) from None
            return {"columns": chosen}

        names = ", ".join(local(with_french(n)) for n in ("down", "free", "up", "sec", "called"))
        text = _("Which columns does your sheet have, among {names}?", names=names)
        return RuleQuestion(text, ", ".join(map(local, self.card.columns)), changes)

    def bonus(self) -> Iterator[RuleQuestion]:
        def changed(field: str, answer: str) -> dict[str, object]:
            value = answers.number(answer)
            if not value and field != "growth":
                return {"bonus": NONE}
            if field == "goal" and not 0 < value <= MOST_IN_THE_UPPER_ROWS:
                raise UsageError(_("Rows 1 to 6 cannot add up to {n}.", n=value))
            return {"bonus": str(now()._replace(**{field: value}))}

        def now() -> Bonus:
            goal = self.card.goal
            return plain_bonus(self.card) or Bonus(
                goal or 63, self.card.bonus_at(goal) if goal else 35
            )

        def example() -> str:
            total = now().goal + 3
            said = _(
                "For example, {total} in those rows earns {bonus}.",
                total=total,
                bonus=self.card.bonus_at(total),
            )
            return said if self.card.bonus else ""

        text = _("What must rows 1 to 6 add up to for the bonus? Say no if there is none.")
        yield RuleQuestion(text, str(self.card.goal or _("no")), partial(changed, "goal"), example)
        if self.card.bonus:
            text = _("What is the bonus worth?")
            yield RuleQuestion(text, str(now().points), partial(changed, "points"), example)
        if self.card.bonus:
            text = _(
                "Does the bonus grow? Give what each point above {goal} adds, or say no.",
                goal=now().goal,
            )
            yield RuleQuestion(
                text, str(now().growth or _("no")), partial(changed, "growth"), example
            )

    # A row

    def about_the_row(self, row: str, is_new: bool = False) -> Iterator[RuleQuestion]:
        box = in_quotes(in_full(row))
        if is_new and not row_named(row, OFTEN_ADDED):
            text = _(
                "Which dice does the box {box} take? Give faces, or words such as four alike.",
                box=box,
            )
            yield RuleQuestion(
                text, _("any dice"), partial(self.need_changed, row), partial(self.example, row)
            )
        if row in self.card.rows:
            yield self.worth_of(row, box)
        # Tables disagree on what a straight is, and a row that was offered may not be theirs.
        if row in self.card.rows and (
            self.is_a_straight(row) or (is_new and row in ("rigole", "moins-de-11"))
        ):
            text = _("Which dice does the box {box} take?", box=box)
            default = need_in_words(self.card.rows[row].cases[0].need)
            yield RuleQuestion(
                text, default, partial(self.need_changed, row), partial(self.example, row)
            )

    def is_a_straight(self, row: str) -> bool:
        is_named_so = bool(row_named(row, ("suite", "small", "large")))
        return is_named_so and len(self.card.rows[row].cases) == 1

    def worth_of(self, row: str, box: str) -> RuleQuestion:
        text = _("What is the box {box} worth?", box=box)
        if not self.has_explained:
            self.has_explained = True
            how = _(
                "For each box, answer with its points, with sum (all the dice), with dice (those "
                "that make it), with a mix such as sum + 20, or with no if you have no such box."
            )
            text = f"{how}\n{text}"
        worth = self.card.rows[row]
        default = in_words(worth) if len(worth.cases) > 1 else worth_in_words(worth.cases[0])
        return RuleQuestion(
            text, default, partial(self.worth_changed, row), partial(self.example, row)
        )

    def worth_changed(self, row: str, answer: str) -> dict[str, object]:
        absent = re.fullmatch("(?:on n'a |we have )?(?:pas de|no) (.+)", fold(answer))
        if answers.says_none(answer) or (absent and row_named(absent[1], [row])):
            return {row: NONE}
        if ":" in answer:  # as in a game file
            return {row: answer}
        need = self.card.rows[row].cases[0].need
        return {row: answers.worth(answer, self.card.dice, own_dice(need), _size_of(need))}

    def need_changed(self, row: str, answer: str) -> dict[str, object]:
        if answers.says_none(answer):
            return {row: NONE}
        need = answers.need(answer)
        if need and not any(map(read_need(squeezed(need)).found_in, all_hands(self.card.dice))):
            raise UsageError(_("No throw of {n:dice} makes that.", n=self.card.dice))
        formula = self.card.rows[row].cases[0].formula
        points = str(formula) if formula and formula.names <= {"sum"} else "sum"
        return {"rows": {**self.guide.game.rows, row: f"{need}: {points}" if need else points}}

    def example(self, row: str) -> str:
        card = self.card
        if row not in card.rows:
            return ""
        samples = [hand_of(hand[: card.dice]) for hand in self.guide.samples]
        hands = (hand for hand in (*samples, *all_hands(card.dice)) if card.points(row, hand))
        hand = next(hands, None)
        return is_worth(hand, card.points(row, hand)) if hand else _("No hand scores there.")

    # Plus and minus

    @property
    def plus_and_minus(self) -> list[str]:
        """Those two rows under the sheet's own names, if it has both."""
        rows = [row_named(name, self.card.rows) for name in (PLUS, MINUS)]
        return rows if all(rows) else []

    def about_plus_and_minus(self) -> Iterator[RuleQuestion]:
        def have_them(answer: str) -> dict[str, object]:
            if not answers.yes_or_no(answer):
                return dict.fromkeys(self.plus_and_minus, NONE)
            if self.plus_and_minus:
                return {}
            return {
                "rows": {**self.guide.game.rows, PLUS: "sum", MINUS: "sum"},
                "difference": f"{PLUS}, {MINUS}",
            }

        text = _(
            "Do you have two boxes for a high sum and a low one (plus and moins, or maxi and mini)?"
        )
        yield RuleQuestion(text, yes_or_no(self.plus_and_minus), have_them, is_plain=True)
        if not self.plus_and_minus:
            return
        plus, minus = self.plus_and_minus
        text = _("Does only their difference count? If not, each counts for its sum.")
        yield self.guide.either("difference", text, f"{plus}, {minus}", NONE)
        if self.card.difference:
            yield self.guide.ask("difference_floor", _("Does a difference below 0 count as 0?"))
        if self.card.difference and "1" in self.card.rows:
            text = _("Is that difference multiplied by the number of aces in the column?")
            yield self.guide.either("difference_times", text, "1", NONE)
        elif not self.card.difference and len(self.card.rising) in (0, 2):
            text = _(
                "Must {plus} be higher than {minus}, or else be worth 0?", plus=plus, minus=minus
            )
            yield self.guide.either("rising", text, f"{minus} < {plus}", NONE)

    # More rows

    def other_rows(self) -> RuleQuestion:
        missing = [in_full(row) for row in OFTEN_ADDED if not row_named(row, self.card.rows)]
        text = _(
            "Any other boxes? Name them, with commas between: {names}, or any of your own.",
            names=", ".join(missing),
        )
        return RuleQuestion(text, _("no"), self.rows_added, is_plain=True)

    def order(self) -> RuleQuestion:
        rows = self.guide.game.rows
        lower = [row for row in self.card.rows if row not in UPPER]

        def changes(answer: str) -> dict[str, object]:
            names = re.split(r"\s*[,;]\s*" if re.search("[,;]", answer) else r"\s+", answer)
            ordered = [row_named(name, lower) for name in names]
            if sorted(ordered) != sorted(lower):
                raise UsageError(
                    _("Name each of these once, with commas between: {names}.", names=default)
                )
            return {
                "rows": {row: rows[row] for row in rows if row not in lower}
                | {row: rows[row] for row in ordered}
            }

        default = ", ".join(map(local, lower))
        text = _("In what order do the boxes come after the 6s, from the top?")
        return RuleQuestion(text, default, changes, is_plain=True)

    def rows_added(self, answer: str) -> dict[str, object]:
        """A row that is not a known one starts as a chance, until its own questions are asked."""
        rows, self.new_rows = dict(self.guide.game.rows), []
        if answers.says_yes(answer):
            raise UsageError(_("Give their names, with commas between."))
        for name in [] if answers.says_none(answer) else _names_in(answer):
            known = row_named(name, OFTEN_ADDED)
            if row_named(name, rows) or (known and row_named(known, rows)):
                raise UsageError(_("The sheet has the box {box} already.", box=quoted(name)))
            if (
                not known
                and re.search(r"\b[0-9]+\b", name)
                and not re.search(r"\bde [0-9]+$", name)
            ):
                raise UsageError(
                    _(
                        "{word}: give only the names now. What each is worth comes next.",
                        word=quoted(name),
                    )
                )
            try:
                row = fold(local(with_french(known))) if known else checked(name, rows)
            except UsageError as error:
                raise UsageError(f"{quoted(name)}{_(': ')}{error}.") from None
            rows[row] = OFTEN_ADDED.get(known, "sum")
            self.new_rows.append(row)
        return {"rows": rows}


def _size_of(need: Need) -> int:
    """How many dice make the hand, or 0 if that varies."""
    sizes = set()
    for way in need.ways:
        if isinstance(way, Pattern):
            sizes.add(len(way.text))
        else:
            sizes.add(way.length if isinstance(way, Run) else 0)
    return sizes.pop() if len(sizes) == 1 else 0


def _names_in(answer: str) -> Iterator[str]:
    """Parted by commas or `and`. Known rows need nothing between them: `paire chance`."""
    for part in re.split(r"(?i)[,;+]| et | and ", answer):
        small_words = r"(?i)^(?:(?:oui|yes|on a|we have|aussi|also|la|le|les|une?|the|a|case) +)+"
        name = re.sub(small_words, "", part.strip(" .!"))
        words = name.split()
        if (
            len(words) > 1
            and all(row_named(word, OFTEN_ADDED) for word in words)
            and not row_named(spelt(name), OFTEN_ADDED)
        ):
            yield from words
        elif name and not answers.says_yes(name):
            yield name
