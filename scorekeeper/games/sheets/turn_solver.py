"""The value of a three-throw turn, for thousands of positions at once.

It is `coach.throws.Plan` with a vector in place of each number. The work is a fixed list of
numpy calls on slices of one block of memory, so a batch costs no indexing and no allocation.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scorekeeper.coach.throws import one_more, places, throws

Floats = NDArray[np.float32]
DICE = 5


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
    def __init__(self, points: Sequence[Sequence[int]], width: int) -> None:
        """`points[row][hand]` is what a hand scores in a row; `width` is the size of a batch."""
        self.width = width
        self.scores = [sorted(set(row)) for row in points]
        self.boxes = [self._block(len(scores)) for scores in self.scores]
        """By row and score: what the position is worth after writing that, the score included."""
        self._choosing: list[tuple[Callable[..., Any], Floats, Any, Floats]] = []
        ranks = [
            [scores.index(p) for p in row] for scores, row in zip(self.scores, points, strict=True)
        ]
        self.hands = self._best_box(list(zip(self.boxes, ranks, strict=True)))
        self._throwing = list(self._one_more_throw())
        self._weights = np.array(list(throws(DICE).values()), np.float32)

    def _block(self, rows: int) -> Floats:
        return np.zeros((rows, self.width), np.float32)

    def _best_box(self, blocks: list[tuple[Floats, list[int]]]) -> Floats:
        """Merge the rows two by two, always those that tell the fewest hands apart."""
        while len(blocks) > 1:
            sizes = {
                (a, b): len(set(zip(blocks[a][1], blocks[b][1], strict=True)))
                for b in range(len(blocks))
                for a in range(b)
            }
            a, b = min(sizes, key=sizes.__getitem__)
            (second, in_second), (first, in_first) = blocks.pop(b), blocks.pop(a)
            by_hand = list(zip(in_first, in_second, strict=True))
            pairs = sorted(set(by_hand)) if blocks else by_hand
            merged = self._block(len(pairs))
            for out, left, right in _runs(range(len(pairs)), *zip(*pairs, strict=True)):
                self._choosing.append((np.fmax, first[left], second[right], merged[out]))
            place = {pair: index for index, pair in enumerate(pairs)}
            blocks.append((merged, [place[pair] for pair in by_hand]))
        return blocks[0][0]

    def _one_more_throw(self) -> Iterator[tuple[Callable[..., Any], Floats, Any, Floats]]:
        """The calls that raise each hand to the best of its keeps, in place."""
        levels = [*(self._block(len(places(count))) for count in range(DICE)), self.hands]
        longer = [list(zip(*one_more(count), strict=True)) for count in range(DICE)]
        for count in reversed(range(DICE)):
            keeps, above, every = levels[count], levels[count + 1], range(len(levels[count]))
            for out, a, b in _runs(every, *longer[count][-2:]):
                yield np.add, above[a], above[b], keeps[out]
            for face in longer[count][:-2]:
                for out, source in _runs(every, face):
                    yield np.add, keeps[out], above[source], keeps[out]
            yield np.divide, keeps, np.float32(6), keeps
        for count in range(DICE):
            keeps, above = levels[count], levels[count + 1]
            for face in longer[count]:
                for source, out in _runs(range(len(keeps)), face):
                    yield np.fmax, above[out], keeps[source], above[out]

    def choose_boxes(self) -> None:
        """From `boxes`, fill `hands` with what each final hand is worth."""
        for function, left, right, out in self._choosing:
            function(left, right, out=out)

    def value(self) -> Floats:
        """From `hands`, what the turn is worth before its first throw."""
        for function, left, right, out in self._throwing * 2:
            function(left, right, out=out)
        base = self.hands[0].copy()  # summing small differences keeps float32 from drifting
        self.hands -= base
        result: Floats = base + np.einsum("h,hs->s", self._weights, self.hands) / 6**DICE
        return result
