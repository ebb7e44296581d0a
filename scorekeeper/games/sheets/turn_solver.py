"""The value of a turn, for thousands of positions at once.

It is `coach.throws.Plan` with a vector in place of each number. The work is a fixed list of
numpy calls on rows of one block of memory, so a batch costs no indexing and no allocation.
"""

import threading
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from scorekeeper.coach.throws import one_more, places, throws

Floats = NDArray[np.float32]
Call = tuple[np.ufunc, slice, slice, slice]
"""A function, and the rows of its two arguments and of its result."""
SIX = slice(0, 1)
"""A row of sixes."""
WIDEST = 16_384
"""Positions in a batch. numpy lets other threads run during a call, so calls must be long."""
LINE = 16
"""Floats in a cache line. Rows start on one."""


def _runs(*indices: Sequence[int]) -> Iterator[tuple[slice, ...]]:
    """Lists of row numbers, cut into the longest slices over which each rises by one or stays."""
    rows = list(zip(*indices, strict=True))
    start = 0
    while start < len(rows):
        end, steps = start + 1, None
        while end < len(rows):
            step = [after - before for before, after in zip(rows[end - 1], rows[end], strict=True)]
            if step[0] != 1 or not set(step) <= {0, 1} or steps not in (None, step):
                break
            end, steps = end + 1, step
        yield tuple(slice(a, b + 1) for a, b in zip(rows[start], rows[end - 1], strict=True))
        start = end


class TurnSolver:
    """The calls, which every thread shares. A block is a range of rows."""

    def __init__(self, dice: int, scores: list[list[int]], points: list[list[list[int]]]) -> None:
        """`points[throw][row][hand]` is one of `scores[row]`."""
        self.dice, self.height, self.own = dice, SIX.stop, threading.local()
        self.boxes = [self._block(len(row)) for row in scores]
        self.levels = [self._block(len(places(count))) for count in range(dice + 1)]
        self.choosing: list[list[Call]] = []
        free = tallest = self.height
        for throw, table in enumerate(points):
            if throw and table == points[throw - 1]:
                self.choosing.append(self.choosing[-1])
                continue
            blocks = zip(self.boxes, scores, table, strict=True)
            ranked = [[box[own.index(score)] for score in row] for box, own, row in blocks]
            self.height = free
            self.choosing.append(list(self._best_box(ranked)))
            self.height = tallest = max(tallest, self.height)
        self.keeping = [c for n in reversed(range(dice)) for c in self._keeps(n)]
        self.raising = [c for n in range(dice) for c in self._best_keep(n)]
        self.weights = np.array(list(throws(dice).values()), np.float32)

    def _block(self, rows: int) -> range:
        self.height += rows
        return range(self.height - rows, self.height)

    def _best_box(self, ranked: list[list[int]]) -> Iterator[Call]:
        """Merge the boxes two by two, always those that tell the fewest hands apart."""
        left = [tuple(rows) for rows in (ranked if ranked[1:] else ranked * 2)]
        told_apart = cache(lambda pair: len(set(zip(*pair, strict=True))))
        while len(left) > 1:
            first, second = min(combinations(left, 2), key=told_apart)
            left.remove(first)
            left.remove(second)
            by_hand = list(zip(first, second, strict=True))
            pairs = sorted(set(by_hand)) if left else by_hand
            merged = self._block(len(pairs)) if left else self.levels[-1]
            for out, a, b in _runs(merged, *zip(*pairs, strict=True)):
                yield np.fmax, a, b, out
            place = dict(zip(pairs, merged, strict=True))
            left.append(tuple(place[pair] for pair in by_hand))

    def _longer(self, count: int) -> list[list[int]]:
        """By face and keep: the row of that keep with one more die."""
        above = self.levels[count + 1]
        return [[above[at] for at in face] for face in zip(*one_more(count), strict=True)]

    def _keeps(self, count: int) -> Iterator[Call]:
        """The calls that value each keep of so many dice, from the six that have one more."""
        *others, five, six = self._longer(count)
        for out, a, b in _runs(self.levels[count], five, six):
            yield np.add, a, b, out
        for face in others:
            for out, source in _runs(self.levels[count], face):
                yield np.add, out, source, out
        for (out,) in _runs(self.levels[count]):
            yield np.divide, out, SIX, out

    def _best_keep(self, count: int) -> Iterator[Call]:
        """The calls that raise each keep of one more die to the best of its parts, in place."""
        for face in self._longer(count):
            for out, source in _runs(face, self.levels[count]):
                yield np.fmax, out, source, out

    def memory(self, size: int) -> Floats:
        """The calling thread's own."""
        if not hasattr(self.own, "floats"):
            self.own.floats = np.empty(self.height * WIDEST + LINE, np.float32)
        floats: Floats = self.own.floats
        return floats[-floats.ctypes.data // 4 % LINE :][:size]


class Turns:
    """A batch of positions, a column each. Its width is a multiple of `LINE`."""

    def __init__(self, solver: TurnSolver, width: int) -> None:
        self.solver = solver
        self.rows = solver.memory(solver.height * width).reshape(solver.height, width)
        self.boxes = [self.rows[box.start : box.stop] for box in solver.boxes]
        """By row and score: what the position is worth after writing that, the score included."""
        self.hands = self.rows[solver.levels[-1].start : solver.levels[-1].stop]
        self.rows[SIX] = 6

    def choose_boxes(self, used: int) -> None:
        """From `boxes`, fill `hands` with what each is worth if the turn ends on that throw."""
        self._run(self.solver.choosing[used - 1])

    def value(self, choose: Callable[[int], None]) -> Floats:
        """What the turn is worth before its first throw. `choose` does as `choose_boxes` does."""
        solver = self.solver
        choose(len(solver.choosing))
        for used in reversed(range(1, len(solver.choosing))):
            self._run(solver.keeping)
            if solver.choosing[used - 1] is not solver.choosing[used]:
                choose(used)
            self._run(solver.raising)
        base = self.hands[0].copy()  # summing small differences keeps float32 from drifting
        self.hands -= base
        result: Floats = base + solver.weights @ self.hands / 6**solver.dice
        return result

    def _run(self, calls: list[Call]) -> None:
        rows = self.rows
        for function, left, right, out in calls:
            function(rows[left], rows[right], out=rows[out])
