"""A sheet's rules as data: what a hand is worth in each box, and what a column adds up to."""

from collections.abc import Collection, Mapping
from functools import cache, cached_property
from itertools import pairwise
from typing import NamedTuple

from scorekeeper.engine import Hand
from scorekeeper.engine.dice import all_hands
from scorekeeper.engine.needs import Sum
from scorekeeper.engine.options import NONE, Options
from scorekeeper.engine.worths import read_worth
from scorekeeper.games.sheets.columns import Column, columns_in
from scorekeeper.games.sheets.names import UPPER, row_named, with_french
from scorekeeper.games.sheets.writing import names_in, rows_in

Box = tuple[str, str]
"""The name of a row, and that of a column."""
Filled = Mapping[str, int]
"""The points written in each filled box of a column."""


class Thrown(NamedTuple):
    """A hand, and how it was made."""

    hand: Hand
    throws: int = 1
    fresh: bool = True
    """Whether the last throw was of all the dice."""
    call: Box | None = None
    """The box that was called in this turn, if any."""
    trusted: bool = False
    """True if only the final hand was entered. It is then trusted to be fresh, and called."""


class Card:
    """The rules of a blank sheet. It holds no score: a column's points are passed as `filled`."""

    def __init__(self, options: Options) -> None:
        self.dice = int(str(options["dice"]))
        self.throws = int(str(options["throws"]))
        self.rows = {
            with_french(row): read_worth(text, row in UPPER)
            for row, text in rows_in(options).items()
        }
        self.upper = [row for row in self.rows if row in UPPER]
        """Those of rows 1 to 6 that the sheet has."""
        self.columns = columns_in(options["columns"])
        self.bonus = None if options["bonus"] == NONE else read_worth(str(options["bonus"]))
        self.difference = names_in(options["difference"])
        """Two rows that count as the first less the second, or none."""
        self.difference_times = "".join(names_in(options["difference_times"]))
        self.has_floor = bool(self.difference and options["difference_floor"])
        self.rising = names_in(options["rising"])
        """Rows whose points must rise in this order. `rising_signs` are the signs between them."""
        self.rising_signs = str(options["rising"]).split()[1::2]
        self.extra_points = int(str(options["extra"]))
        self.scratch_any = options["scratch"] == "any"
        self.joker = str(options.get("joker", NONE))
        self.saves_throws = bool(options["save_throws"])
        self.key = rules_key(options)
        self.worths_in = cache(self._worths_in)
        self.points = cache(self._points)
        self.bonus_at = cache(self._bonus_at)

    # A box

    def _points(self, row: str, hand: Hand, throws: int = 1) -> int:
        """What a hand is worth in a row, leaving aside columns, jokers and the other boxes."""
        return self.rows[row].of(hand, throws, int(row) if row in UPPER else 0)

    def open_rows(self, column: Column, filled: Collection[str]) -> list[str]:
        """The rows that a column can take now."""
        empty = [row for row in self.rows if row not in filled]
        if column.order == "down":
            return empty[:1]
        if column.order == "up":
            return empty[-1:]
        return empty

    def limit_on(self, row: str, column: Column, thrown: Thrown) -> str:
        """The name of the column's limit that keeps this hand from scoring, or an empty string."""
        if column.throws and thrown.throws > column.throws:
            return "throws"
        if thrown.trusted:
            return ""
        if column.fresh and not thrown.fresh:
            return "fresh"
        if thrown.call == (row, column.name):
            return ""
        if column.blind:
            return "blind"
        if column.called and thrown.throws > 1:
            return "called"
        return ""

    def keeps_order(self, row: str, points: int, filled: Filled) -> bool:
        """True if these points would leave the `rising` rows in order. Zeros are passed over."""
        if row not in self.rising:
            return True
        written = {**filled, row: points}
        scored = [index for index, name in enumerate(self.rising) if written.get(name)]
        for lower, higher in pairwise(scored):
            low, high = written[self.rising[lower]], written[self.rising[higher]]
            may_be_equal = "<" not in self.rising_signs[lower:higher]
            if low > high or (low == high and not may_be_equal):
                return False
        return True

    def worth(self, row: str, column: Column, filled: Filled, thrown: Thrown) -> int:
        """The points that the hand would write in an open box."""
        if column.has_limit and self.limit_on(row, column, thrown):
            return 0
        hand = thrown.hand
        points = self.as_joker(row, hand, filled) or self.points(row, hand, thrown.throws)
        return points if self.keeps_order(row, points, filled) else 0

    def wins(self, row: str, column: Column, thrown: Thrown) -> bool:
        """True if the hand wins the game outright in this box."""
        if not self.rows[row].wins(thrown.hand, thrown.throws):
            return False
        return not self.limit_on(row, column, thrown)

    def may_always_scratch(self, row: str) -> bool:
        """True if the row may be scratched even with a hand that would score in it."""
        return self.scratch_any and row not in self.difference

    @cached_property
    def depends_on_throws(self) -> bool:
        """True if it matters how a hand was made, and not only which faces it has."""
        in_rows = any(case.need.throws for worth in self.rows.values() for case in worth.cases)
        return in_rows or self.saves_throws or any(c.has_limit for c in self.columns.values())

    # All the dice alike

    @cached_property
    def all_alike(self) -> list[Hand]:
        return [(face,) * self.dice for face in range(1, 7)]

    @cached_property
    def alike_rows(self) -> list[str]:
        """The rows, such as the yam, that score only when all the dice are alike."""
        mixed = [hand for hand in all_hands(self.dice) if hand[0] != hand[-1]]

        def scores(row: str, hands: list[Hand]) -> bool:
            return any(self.points(row, hand) for hand in hands)

        lower = [row for row in self.rows if row not in UPPER]
        return [row for row in lower if scores(row, self.all_alike) and not scores(row, mixed)]

    def boxes_for(self, hand: Hand) -> list[str]:
        """Those of the `alike_rows` in which this hand scores."""
        if hand[0] != hand[-1]:
            return []
        return [row for row in self.alike_rows if self.points(row, hand)]

    def extra(self, hand: Hand, filled: Filled) -> int:
        """The extra points for all the dice alike, when their own box already holds points."""
        if not self.extra_points:
            return 0
        # Yahtzee's own 100 needs a true yahtzee in the box, not a total that no hand gives.
        needs_true_score = self.joker != NONE and self.extra_points == 100
        for row in self.boxes_for(hand):
            if filled.get(row) and (not needs_true_score or filled[row] in self.worths_in(row)):
                return self.extra_points
        return 0

    def _worths_in(self, row: str) -> set[int]:
        """Every number of points that some hand gets in a row."""
        limited = any(case.need.throws for case in self.rows[row].cases)
        throws = range(1, self.throws + 1) if limited else [1]
        return {self.points(row, hand, count) for hand in all_hands(self.dice) for count in throws}

    def is_joker(self, hand: Hand, filled: Collection[str]) -> bool:
        """True if all the dice are alike and their own box is filled, on a sheet with jokers."""
        return self.joker != NONE and any(row in filled for row in self.boxes_for(hand))

    @cached_property
    def joker_rows(self) -> list[str]:
        return [row_named(name, self.rows) for name in ("full", "small", "large")]

    def as_joker(self, row: str, hand: Hand, filled: Collection[str]) -> int:
        """What a joker scores as a full or a straight, once the row of its face is filled; or 0."""
        if not (self.is_joker(hand, filled) and row in self.joker_rows and str(hand[0]) in filled):
            return 0
        faces = dict.fromkeys("abc", hand[0])
        return max(case.points(hand, faces) for case in self.rows[row].cases)

    def rows_for(self, hand: Hand, column: Column, filled: Collection[str]) -> list[str]:
        """The rows that may take this hand: the open ones, unless a forced joker narrows them."""
        rows = self.open_rows(column, filled)
        if self.joker != "forced" or not self.is_joker(hand, filled):
            return rows
        row_of_its_face = [row for row in rows if row == str(hand[0])]
        lower_rows = [row for row in rows if row not in UPPER]
        return row_of_its_face or lower_rows or rows

    # A column

    def upper_sum(self, filled: Filled) -> int:
        return sum(filled.get(row, 0) for row in self.upper)

    def _bonus_at(self, total: int) -> int:
        return self.bonus.of((total,)) if self.bonus else 0

    def bonus_of(self, filled: Filled) -> int:
        """A column's bonus so far. A penalty applies only once rows 1 to 6 are all filled."""
        bonus = self.bonus_at(self.upper_sum(filled))
        return bonus if bonus >= 0 or all(row in filled for row in self.upper) else 0

    @cached_property
    def goal(self) -> int | None:
        """The sum of rows 1 to 6 at which the bonus changes, if there is one."""
        for case in self.bonus.cases if self.bonus else ():
            for way in case.need.ways:
                if isinstance(way, Sum):
                    return way.bound + 1 if way.sign in (">", "<=") else way.bound
        return None

    def counted(self, column: Column, filled: Filled) -> dict[str, int]:
        """What each filled box adds to its column: its points, unless it is in the difference."""
        counted = dict(filled)
        if self.difference:
            first, second = self.difference
            times = self._difference_multiplier(column, filled)
            if first in filled:
                counted[first] *= times
            if second in filled:
                counted[second] *= -times
        return counted

    def _difference_multiplier(self, column: Column, filled: Filled) -> int:
        """It is 0 until both are filled, if a limit has scratched either, and under a floor."""
        if not all(row in filled for row in self.difference):
            return 0
        first, second = (filled[row] for row in self.difference)
        if (column.has_limit and 0 in (first, second)) or (self.has_floor and first < second):
            return 0
        return filled.get(self.difference_times, 0) if self.difference_times else 1

    def total(self, column: Column, filled: Filled) -> int:
        return (sum(self.counted(column, filled).values()) + self.bonus_of(filled)) * column.times

    def extremes(self) -> tuple[int, int]:
        """A total below which no sheet can end, and one above which none can."""
        least = most = 0
        for column in self.columns.values():
            low = {row: min(0, *self.worths_in(row)) for row in self.rows}
            high = {row: max(self.worths_in(row)) for row in self.rows}
            bonuses = [self.bonus_at(total) for total in range(self.upper_sum(high) + 1)]
            spread = 0
            if self.difference:
                times = high[self.difference_times] if self.difference_times else 1
                spread = times * max(high[row] for row in self.difference)
            plain = [row for row in self.rows if row not in self.difference]
            least += column.times * (sum(low[row] for row in plain) + min(0, *bonuses))
            least -= 0 if self.has_floor else column.times * spread
            most += column.times * (sum(high[row] for row in plain) + max(bonuses) + spread)
            most += self.extra_points * (len(self.rows) - 1)
        return least, most

    def boxes_left(self, sheet: Mapping[str, Filled]) -> int:
        return sum(len(self.rows) - len(filled) for filled in sheet.values())

    def sheet_total(self, sheet: Mapping[str, Filled]) -> int:
        return sum(self.total(self.columns[name], filled) for name, filled in sheet.items())


_cards: dict[str, Card] = {}


def card_for(options: Options) -> Card:
    """The one card for a set of rules, so that every replay shares what it has cached."""
    key = rules_key(options)
    if key not in _cards:
        _cards[key] = Card(options)
    return _cards[key]


def rules_key(options: Options) -> str:
    """A text that is equal for two sheets that score alike, whatever the games are called."""
    unscored = ("strict", "brelan", "yam_is_full")  # the last two are in the rows
    return repr(sorted((name, str(v)) for name, v in options.items() if name not in unscored))
