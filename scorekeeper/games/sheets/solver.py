"""Solving a sheet by backward induction, from the full sheet to the empty one.

Positions with as many boxes filled do not depend on each other, so each such level is cut into
batches, with a thread for each core.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, reduce
from itertools import accumulate, pairwise
from math import ceil, prod
from operator import mul

import numpy as np
from numpy.typing import NDArray

from scorekeeper.base import progress
from scorekeeper.base.language import _
from scorekeeper.coach.cores import cores
from scorekeeper.coach.tables import Solved
from scorekeeper.coach.throws import places
from scorekeeper.engine import Hand
from scorekeeper.engine.options import NONE
from scorekeeper.games.sheets.columns import Column
from scorekeeper.games.sheets.memory import AlikeBoxes, Merged, TooLarge, memories
from scorekeeper.games.sheets.positions import Layout
from scorekeeper.games.sheets.turn_solver import LINE, WIDEST, Floats, Turns, TurnSolver

Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]
NARROWEST = 4096
"""A level is not cut finer than this to give each thread a share."""
NEVER = np.float32("-inf")


def _turn_solver(layout: Layout, limit: int = 0) -> TurnSolver:
    throws = range(1, layout.card.throws + 1)
    points = [[layout.points(row, used, limit) for row in layout.rows] for used in throws]
    return TurnSolver(layout.card.dice, list(layout.scores.values()), points)


def _induct(table: Floats, levels: Sequence[Ints], value: Callable[[Ints], Floats]) -> None:
    def solve(batch: Ints) -> None:
        table[batch] = value(np.resize(batch, len(batch) + -len(batch) % LINE))[: len(batch)]

    # Once it has freed a block this large, glibc stops handing each batch's arrays back to the
    # system, which took a fifth of the time.
    np.empty(30_000_000, np.byte)
    threads = cores()
    pool = ThreadPoolExecutor(threads)
    try:
        for level in progress.track(levels, len(levels), _("Solving the game, once")):
            each = ceil(len(level) / (threads * WIDEST))
            count = min(threads * each, ceil(len(level) / NARROWEST))
            list(pool.map(solve, np.array_split(level, count)))
    finally:
        pool.shutdown(cancel_futures=True)


def _masks(layout: Layout, column: Column) -> Ints:
    """By stage of the column: its filled rows, as bits."""
    count, stages = len(layout.rows), np.arange(layout.stages(column))
    if column.order == "free":
        return stages
    return ((1 << stages) - 1) << (count - stages if column.order == "up" else 0)


def _filled(masks: Ints, count: int) -> Ints:
    return sum((masks >> row & 1 for row in range(count)), np.zeros_like(masks))


def _step(column: Column, count: int, row: int, stage: Ints) -> tuple[Flags, Ints]:
    """Whether the column can take a row, and the stage that it would then be at."""
    if column.order == "free":
        return stage >> row & 1 == 0, stage | 1 << row
    return stage == (row if column.order == "down" else count - 1 - row), np.minimum(
        stage + 1, count
    )


class _Memory:
    """A merged memory, as arrays. A state is numbered among all of the memory's."""

    def __init__(self, merged: Merged, layout: Layout, masks: Ints) -> None:
        self.merged, rows = merged, merged.memory.rows
        own = [layout.rows.index(row) for row in rows]
        bits = sum(((masks >> row & 1) << index for index, row in enumerate(own)), 0 * masks)
        sizes = np.array([len(slots) for slots in merged.slots])
        self.size, self.first = sizes[bits], (np.cumsum(sizes) - sizes)[bits]
        """By stage: how many slots it has, and the number of the first."""
        self.states = [state for slots in merged.slots for state in slots]
        self.moves = {}
        """By row: for each score and state, the next slot and the points gained."""
        for index, (row, name) in enumerate(zip(own, rows, strict=True)):
            stay = ((0, 0),) * len(layout.scores[name])
            slot, gain = np.array([moves.get(index, stay) for _state, moves in self.states]).T
            gain = gain * merged.memory.column.times
            self.moves[row] = slot.copy(), gain.astype(np.float32, order="C")


class OneColumn:
    """Exact. A position is a stage of the column, and a slot of each memory."""

    def __init__(self, layout: Layout) -> None:
        self.layout, self.card = layout, layout.card
        [self.column] = self.card.columns.values()
        self.masks = _masks(layout, self.column)
        merged = [Merged(memory, layout.scores.__getitem__) for memory in memories(self.card)]
        self.memories = [_Memory(memory, layout, self.masks) for memory in merged]
        sizes = prod((memory.size for memory in self.memories), start=np.ones_like(self.masks))
        if not layout.fits(count := int(sizes.sum())):
            raise TooLarge
        filled = _filled(self.masks, len(layout.rows))
        self.order = np.argsort(-filled, kind="stable")
        self.ends = np.cumsum(sizes[self.order])
        self.start = np.empty_like(self.ends)
        self.start[self.order] = self.ends - sizes[self.order]
        edges = [self.start[filled == boxes].min() for boxes in reversed(range(len(layout.rows)))]
        self.levels = [np.arange(low, high) for low, high in pairwise([*edges, count])]
        self.table = np.zeros(count + 1, np.float32)
        self.table[-1] = NEVER  # where a box that cannot be filled leads, as does any place past it
        self.steps = []
        """By row and stage: the next stage's first position, and each memory's stride there."""
        for row in range(len(layout.rows)):
            is_open, later = _step(self.column, len(layout.rows), row, np.arange(len(sizes)))
            strides = accumulate((memory.size[later] for memory in self.memories[:-1]), mul)
            moves = any(row in memory.moves for memory in self.memories)
            starts = np.where(is_open, self.start[later], count)
            self.steps.append((starts, [None, *strides] if moves else []))
        self.turn_solver = _turn_solver(layout, self.column.throws)
        self.as_joker = cache(lambda row, hand: self.card.as_joker(row, hand, layout.rows))
        self.extras = {
            index: np.array([m.merged.memory.tag(state) for state, _ in m.states], np.float32).T
            for index, m in enumerate(self.memories)
            if isinstance(m.merged.memory, AlikeBoxes)
        }

    def solve(self) -> Solved:
        """Each stage's first position, then each position's value; and each memory's slots."""
        _induct(self.table, self.levels, self._value)
        index = [
            (list(map(len, m.merged.slots)), {str(s): at for s, at in m.merged.place.items()})
            for m in self.memories
        ]
        return self.start.astype(np.float32).tobytes() + self.table[:-1].tobytes(), index

    def _value(self, batch: Ints) -> Floats:
        layout, card, turn = self.layout, self.card, Turns(self.turn_solver, len(batch))
        stage = self.order[np.searchsorted(self.ends, batch, side="right")]
        within = rest = batch - self.start[stage]
        slots, states = [], []
        for memory in self.memories:
            rest, slot = np.divmod(rest, memory.size[stage])
            slots.append(slot)
            states.append(memory.first[stage] + slot)
        for row, (name, box) in enumerate(zip(layout.rows, turn.boxes, strict=True)):
            counts = name not in card.difference + card.rising  # or a memory counts it
            gains = np.array(layout.scores[name], np.float32)[:, None] * counts * self.column.times
            starts, strides = self.steps[row]
            moved = []
            for stride, memory, slot, state in zip(
                strides, self.memories, slots, states, strict=False
            ):
                if row in memory.moves:
                    slot, gain = (table.take(state, 1, mode="clip") for table in memory.moves[row])
                    gains = gains + gain
                moved.append(slot if stride is None else slot * stride.take(stage))
            after = sum(moved or [within], starts.take(stage))
            np.add(self.table.take(after, mode="clip"), gains, box)
            if card.may_always_scratch(name):
                np.fmax(box, box[layout.scores[name].index(0)].copy(), out=box)

        masks = self.masks[stage]

        def choose(used: int) -> None:
            turn.choose_boxes(used)
            for face, hand in enumerate(card.all_alike):
                value = turn.hands[places(card.dice)[hand]]
                if card.joker != NONE:
                    value[:] = self._with_joker(turn, hand, used, masks)
                for index, extras in self.extras.items():
                    value += extras[face][states[index]]

        return turn.value(choose)

    def _with_joker(self, turn: Turns, hand: Hand, used: int, mask: Ints) -> Floats:
        """`Card.rows_for` and `Card.as_joker`, for a whole batch."""
        card, rows, own = self.card, self.layout.rows, str(hand[0])
        is_joker = mask & sum(1 << rows.index(row) for row in card.boxes_for(hand)) != 0
        own_filled = mask & (1 << rows.index(own) if own in rows else 0) != 0
        barred, values = 0 < self.column.throws < used, {}
        counts_in_full = (is_joker & own_filled).astype(np.float32)
        for row, box in zip(rows, turn.boxes, strict=True):
            usual = self.layout.points(row, used, self.column.throws)[places(card.dice)[hand]]
            values[row] = box[self.layout.scores[row].index(usual)]
            if not barred and (points := self.as_joker(row, hand)):
                values[row] = values[row] + counts_in_full * ((points - usual) * self.column.times)
        best: Floats = reduce(np.fmax, values.values())
        if card.joker == "forced":
            for narrowed in (
                [r for r in rows if r not in card.upper],
                [r for r in rows if r == own],
            ):
                value = reduce(np.fmax, [values[row] for row in narrowed], NEVER)
                best = np.where(is_joker & (value > NEVER), value, best)
        return best


def several_columns(layout: Layout) -> bytes:
    """Without the bonuses, nor any other memory. A position is the stage of each column."""
    count, columns = len(layout.rows), list(layout.card.columns.values())
    sizes = [layout.stages(column) for column in columns]
    strides = [prod(sizes[:index]) for index in range(len(sizes))]
    table, solver = np.zeros(prod(sizes), np.float32), _turn_solver(layout)
    filled = np.zeros(1, np.int16)
    for column in columns:
        filled = (
            np.add.outer(_filled(_masks(layout, column), count), filled).astype(np.int16).ravel()
        )

    def value(batch: Ints) -> Floats:
        turn = Turns(solver, len(batch))
        stages = [batch // stride % size for stride, size in zip(strides, sizes, strict=True)]
        for row, (name, box) in enumerate(zip(layout.rows, turn.boxes, strict=True)):
            best: dict[int, Floats] = {}
            for column, stride, stage in zip(columns, strides, stages, strict=True):
                is_open, later = _step(column, count, row, stage)
                after = np.where(is_open, table[batch + (later - stage) * stride], NEVER)
                best[column.times] = np.fmax(after, best.get(column.times, NEVER))
            gains = np.array(layout.scores[name], np.float32)[:, None] * layout.signs[name]
            box[:] = reduce(np.fmax, (after + gains * times for times, after in best.items()))
        return turn.value(turn.choose_boxes)

    boxes = reversed(range(count * len(columns)))
    _induct(table, [np.flatnonzero(filled == level) for level in boxes], value)
    return table.tobytes()
