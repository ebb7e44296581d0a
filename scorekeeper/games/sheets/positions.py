"""How a sheet's positions are numbered in its solved table."""

from collections.abc import Mapping
from functools import cached_property
from itertools import accumulate
from operator import mul

from scorekeeper.coach.throws import places
from scorekeeper.games.sheets.sheet import Sheet

FIVE_ALIKE = [(face,) * 5 for face in range(1, 7)]


class Layout:
    def __init__(self, game: Sheet) -> None:
        self.game, self.rows = game, list(game.rows)
        self.signs = game.counted(dict.fromkeys(self.rows, 1))
        """By row: 1, or -1 where the points count against the player."""
        self.prize = 0
        """What a further five alike earns, once the prize box has scored."""
        if row := game.prize_row:
            self.prize = game.extra(FIVE_ALIKE[0], {row: game.rows[row](FIVE_ALIKE[0]) or 0})
        self.flags = 2 if self.prize else 1
        count = len(self.rows)
        self.sizes = [1 << count if name == "free" else count + 1 for name in game.column_names]
        self.strides = list(accumulate(self.sizes[:-1], mul, initial=1))

    @cached_property
    def points(self) -> list[list[int]]:
        """By row and hand: what it adds to the final score."""
        rows = self.game.rows.items()
        return [[self.signs[row] * (worth(hand) or 0) for hand in places(5)] for row, worth in rows]

    def mask(self, column: Mapping[str, int]) -> int:
        return sum(1 << index for index, row in enumerate(self.rows) if row in column)

    def place(self, sheet: Mapping[str, Mapping[str, int]]) -> int:
        game = self.game
        if len(sheet) > 1:
            digits = (self.mask(c) if name == "free" else len(c) for name, c in sheet.items())
            return sum(map(mul, digits, self.strides))
        [column] = sheet.values()
        won = game.extra(FIVE_ALIKE[0], column) > 0
        total = min(game.upper_sum(column), game.bonus_at)
        return (self.mask(column) * self.flags + won) * (game.bonus_at + 1) + total
