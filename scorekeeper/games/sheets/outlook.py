"""What a sheet will be worth in the end: exactly where that can be solved, or as an estimate."""

from array import array
from collections.abc import Mapping, Sequence
from functools import cache
from math import comb, prod

from scorekeeper.base import progress
from scorekeeper.base.language import _
from scorekeeper.coach import tables
from scorekeeper.coach.throws import Plan
from scorekeeper.engine.dice import hand_of
from scorekeeper.engine.options import NONE
from scorekeeper.games.sheets.card import Card, Filled
from scorekeeper.games.sheets.columns import Column
from scorekeeper.games.sheets.memory import TooLarge, memories
from scorekeeper.games.sheets.positions import Layout, layout_of

Columns = Mapping[str, Filled]

# The chances that a box of rows 1 to 6 gets 0 to 5 dice, as counted in the coach's own solo games
# of three-column Yam.
DICE_IN_A_BOX = {
    "free": (0.04, 0.10, 0.20, 0.40, 0.24, 0.02),
    "down": (0.08, 0.27, 0.34, 0.23, 0.07, 0.01),
    "up": (0.12, 0.23, 0.32, 0.24, 0.08, 0.01),
}
# For the pars: what one more turn adds to a box, for a box that gets whole turns and for one that
# gets first throws only, and how fast that fades. Tuned on the computer's mean score at two sheets.
WHOLE_TURNS = 1.0
FIRST_THROWS = 1.5
FADING = 0.8
ABOVE_PAR = 0.15
"""A box is chosen when it beats its par, so on average it gets this share more."""


class Outlook:
    """The final score is what each column is worth by itself, and what is still `to_come`."""

    def __init__(self, layout: Layout, table: tables.SolvedTable) -> None:
        self.layout = layout
        self.card = layout.card
        self.values, self.index = table
        self.bonus = cache(self._bonus)
        self.spread = cache(self._spread)

    def is_exact(self, sheet: Columns) -> bool:
        return False

    def to_come(self, sheet: Columns) -> float:
        raise NotImplementedError

    def column(self, column: Column, filled: Filled) -> float:
        """What a column is worth by itself: its points so far, and the bonus that it can expect."""
        card = self.card
        written = sum(self.weight(row, filled) * points for row, points in filled.items())
        rows = tuple(row for row in card.upper if row not in filled)
        return column.times * (written + self.bonus(column, rows, card.upper_sum(filled)))

    def weight(self, row: str, filled: Filled) -> float:
        """What a point in this row adds to its column."""
        if self.card.has_floor and row in self.card.difference:
            first, second = (filled.get(name) for name in self.card.difference)
            if first is not None and second is not None and first < second:
                return 0
        times = self.card.difference_times
        if not times or row not in self.card.difference:
            return self.layout.signs[row]
        scores = self.layout.scores[times]
        return self.layout.signs[row] * filled.get(times, scores[len(scores) // 2])

    def _bonus(self, column: Column, rows: tuple[str, ...], total: int) -> float:
        """The bonus to expect, with this upper sum so far and these upper rows still open."""
        if not rows or not self.card.bonus:
            return self.card.bonus_at(total)
        spread = self.spread(column, rows[0])
        return sum(p * self.bonus(column, rows[1:], total + points) for points, p in spread)

    def _spread(self, column: Column, row: str) -> list[tuple[int, float]]:
        """The points that a box of rows 1 to 6 may get, with their chances."""
        card = self.card
        face = int(row)
        throws = 1 if column.fresh else column.throws or card.throws
        chances: Sequence[float] = DICE_IN_A_BOX["down" if column.blind else column.order]
        if (card.dice, throws) != (5, 3):
            p = 1 - (5 / 6) ** (throws + (1.4 if column.order == "free" else 0))
            chances = [comb(card.dice, n) * p**n * (1 - p) ** (card.dice - n) for n in range(7)]
        other_face = face % 6 + 1
        hands = ((face,) * n + (other_face,) * (card.dice - n) for n in range(card.dice + 1))
        return [(card.points(row, hand_of(h)), p) for h, p in zip(hands, chances, strict=False)]


class SolvedColumn(Outlook):
    """One column: exact, from the table of `solver.OneColumn`."""

    def __init__(self, layout: Layout, table: tables.SolvedTable) -> None:
        super().__init__(layout, table)
        self.memories = memories(self.card)
        [self.only] = self.card.columns.values()

    def is_exact(self, sheet: Columns) -> bool:
        can_win = any(worth.can_win for worth in self.card.rows.values())
        return not can_win and self._rest(sheet[self.only.name]) is not None

    def column(self, column: Column, filled: Filled) -> float:
        linked = self.card.difference + self.card.rising
        return column.times * sum(points for row, points in filled.items() if row not in linked)

    def to_come(self, sheet: Columns) -> float:
        """Points that no hand gives, as `strict=false` allows, count as the nearest that do."""
        filled = sheet[self.only.name]
        scores = self.layout.scores
        if (rest := self._rest(filled)) is not None:
            return rest
        near = {row: min(scores[row], key=lambda s: abs(s - p)) for row, p in filled.items()}
        return self._rest(near) or 0.0

    def _rest(self, filled: Filled) -> float | None:
        """The table's value for this column; None if it holds points that no hand gives."""
        within_stage = 0
        stride = 1
        offset = 0
        for memory, (slot_counts, slots) in zip(self.memories, self.index, strict=True):
            state = memory.state_of(filled)
            if str(state) not in slots:
                return None
            slot, own_offset = slots[str(state)]
            within_stage += slot * stride
            stride *= slot_counts[state[0]]
            offset += own_offset
        position = int(self.values[self.layout.stage(self.only, filled)]) + within_stage
        return self.values[self.layout.stages(self.only) + position] + offset * self.only.times


class SolvedBoxes(Outlook):
    """Several columns: the boxes are solved exactly, and each bonus is estimated apart."""

    def to_come(self, sheet: Columns) -> float:
        place = 0
        for column in reversed(self.card.columns.values()):
            stage = self.layout.stage(column, sheet[column.name])
            place = place * self.layout.stages(column) + stage
        return self.values[place]


class ParEstimate(Outlook):
    """Any sheet: each open box is worth a par, which falls as the turns run out."""

    def to_come(self, sheet: Columns) -> float:
        turns = self.card.boxes_left(sheet)
        if not turns:
            return 0.0
        boxes = [(column, row) for column in self.card.columns.values() for row in self.layout.rows]
        pars = self.values[(turns - 1) * len(boxes) : turns * len(boxes)]
        open_boxes = sum(
            par * column.times * abs(self.weight(row, sheet[column.name]))
            for (column, row), par in zip(boxes, pars, strict=True)
            if row not in sheet[column.name]
        )
        return ABOVE_PAR * (turns - 1) * sum(pars) / len(boxes) + open_boxes


def _pars(layout: Layout) -> tables.Solved:
    """The table of a `ParEstimate`: [turns left - 1, column, row].

    With one turn, a box is worth what playing for it alone gives. Each further turn is another
    look at the dice, which adds a share of what a turn could give above the par so far.
    """
    card = layout.card
    turns = len(layout.rows) * len(card.columns)

    @cache
    def above(row: str, throws: int, par: int) -> float:
        """How far a turn that is played for this row beats a par, on average."""

        def gains(used: int) -> list[int]:
            return [max(0, layout.signs[row] * p - par) for p in layout.points(row, used)]

        return float(Plan(card.dice, throws, gains).holding((), 0))

    def by_turns_left(column: Column, row: str) -> list[float]:
        throws = 1 if column.fresh else min(card.throws, column.throws or card.throws)
        look_worth = FIRST_THROWS if throws == 1 else WHOLE_TURNS
        signed = [layout.signs[row] * points for points in layout.scores[row]]
        low = min(signed)
        step = max(1, (max(signed) - low) // 6)  # `above` is slow, so it is interpolated
        pars = [low + above(row, throws, low)]
        for look in range(2, turns + 1):
            steps, part = divmod(pars[-1] - low, step)
            lower = above(row, throws, low + step * int(steps))
            upper = above(row, throws, low + step * (int(steps) + 1))
            share = look_worth if look <= _looks(card, column) else 0
            pars.append(pars[-1] + share / look**FADING * (lower + (upper - lower) * part / step))
        return pars

    columns = progress.track(card.columns.values(), len(card.columns), _("Solving the game, once"))
    by_box = [by_turns_left(column, row) for column in columns for row in layout.rows]
    by_turns = zip(*by_box, strict=True)
    return array("f", [par for pars in by_turns for par in pars]).tobytes(), None


def _looks(card: Card, column: Column) -> int:
    """In how many turns a box of this column may be considered, at most."""
    if column.blind:
        return 1
    return len(card.rows) * len(card.columns) if column.order == "free" else len(card.columns)


def _solved(layout: Layout) -> tables.Solved:
    from scorekeeper.games.sheets import solver

    if len(layout.card.columns) > 1:
        return solver.several_columns(layout), None
    try:
        return solver.OneColumn(layout).solve()
    except TooLarge:
        return b"", None


def _may_be_solved(layout: Layout) -> bool:
    """Calls, fresh throws and saved throws tie a turn to its past, which the solvers leave out."""
    card, columns = layout.card, layout.card.columns.values()
    if card.saves_throws or not layout.fits(prod(map(layout.stages, columns))):
        return False
    if len(columns) > 1:
        return not card.difference_times and not any(column.has_limit for column in columns)
    special_rows = {*card.upper, *card.alike_rows}
    if card.joker != NONE:
        special_rows.update(card.joker_rows)
    if special_rows.intersection(card.rising) or len(card.rising) > 5:
        return False
    return not any(column.fresh or column.called or column.blind for column in columns)


@cache
def outlook_of(card: Card) -> Outlook:
    layout = layout_of(card)
    if _may_be_solved(layout):
        table = tables.table("sheet", card.key, lambda: _solved(layout))
        if len(card.columns) > 1:
            return SolvedBoxes(layout, table)
        if table.values:  # it is empty if the column turned out too large
            return SolvedColumn(layout, table)
    return ParEstimate(layout, tables.table("pars", card.key, lambda: _pars(layout)))
