"""Solving a sheet by backward induction: positions with as many boxes filled make one batch."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from scorekeeper import progress
from scorekeeper.coach.throws import places
from scorekeeper.games.sheets.positions import FIVE_ALIKE, Layout
from scorekeeper.games.sheets.turn_solver import Floats, TurnSolver
from scorekeeper.i18n import _

Ints = NDArray[np.intp]
WIDTH = 2048
NEVER = np.float32(-1e6)


def _induct(
    layout: Layout,
    levels: list[Ints],
    load: Callable[[TurnSolver, Ints], None],
    store: Callable[[Ints, Floats], None],
) -> None:
    solver = TurnSolver(layout.points, WIDTH)
    batches = [(level, at) for level in levels for at in range(0, len(level), WIDTH)]
    for level, at in progress.track(batches, len(batches), _("Solving the game, once")):
        batch = np.resize(level[at : at + WIDTH], WIDTH)
        load(solver, batch)
        store(batch, solver.value())


def _bits(masks: Ints, count: int) -> NDArray[np.bool_]:
    return (masks >> np.arange(count)[:, None] & 1).astype(bool)


def _open(layout: Layout, name: str) -> NDArray[np.bool_]:
    """By row and set of filled boxes: whether the column can take that row now."""
    empty = ~_bits(np.arange(1 << len(layout.rows)), len(layout.rows))
    if name == "free":
        return empty
    order = slice(None) if name == "down" else slice(None, None, -1)
    empty &= np.cumsum(empty[order], axis=0)[order] == 1
    return empty


def _stand_ins(layout: Layout) -> Ints:
    """By upper boxes filled and their sum: the sum that is solved in its place.

    A bonus that is won and one that is out of reach leave the same game to play. A sum that no
    hands give (only `strict=false` writes one) goes with the next one below.
    """
    goal = layout.game.bonus_at
    table = np.full((64, goal + 1), goal)
    for upper in range(64):
        sums, reach = {0}, 0
        for row, scores in enumerate(map(set, layout.points[:6])):
            if upper >> row & 1:
                sums = {total + score for total in sums for score in scores}
            else:
                reach += max(scores)
        for total in sorted(sums):
            table[upper, total:goal] = total if total + reach >= goal else goal
    return table


def one_column(layout: Layout) -> bytes:
    """Exact. A position is (filled boxes, whether the prize box is won, sum of rows 1 to 6)."""
    game, count, goal = layout.game, len(layout.rows), layout.game.bonus_at
    masks, can_take = np.arange(1 << count), _open(layout, game.column_names[0])
    table = np.zeros(len(masks) * layout.flags * (goal + 1), np.float32)
    stand_in = _stand_ins(layout)
    prize = layout.rows.index(game.prize_row) if layout.flags > 1 else -1
    per_mask = layout.flags * (goal + 1)
    jokers = _jokers(layout) if layout.flags > 1 else None

    def positions(filled: int) -> Ints:
        level = masks[_bits(masks, count).sum(axis=0) == filled]
        solved = (stand_in == np.arange(goal + 1))[level & 63]
        mask, total = np.nonzero(solved)
        found = level[mask] * per_mask + total
        won = found[level[mask] >> prize & 1 == 1] + goal + 1 if prize >= 0 else found[:0]
        return np.concatenate([found, won])

    def load(solver: TurnSolver, batch: Ints) -> None:
        mask, total = batch // per_mask, batch % (goal + 1)
        for row, (scores, box) in enumerate(zip(solver.scores, solver.boxes, strict=True)):
            after = batch + ((mask | 1 << row) - mask) * per_mask
            barred = np.where(can_take[row, mask], np.float32(0), NEVER)
            gain = np.array(scores, np.float32)[:, None]
            if row < 6:
                reached = np.minimum(total + np.array(scores)[:, None], goal)
                later = stand_in[(mask | 1 << row) & 63, reached]
                bonus = (reached == goal) & (total < goal)
                box[:] = (
                    table[after - total + later] + gain + bonus * np.float32(game.bonus) + barred
                )
            elif row == prize:
                box[:] = (
                    table[after + (gain > 0) * (goal + 1) * can_take[row, mask]] + gain + barred
                )
            else:
                np.add(table[after] + barred, gain, box)
        solver.choose_boxes()
        if jokers is not None:
            _play_jokers(layout, solver, jokers[:, :, mask], batch % per_mask > goal)

    _induct(
        layout, [positions(filled) for filled in reversed(range(count))], load, table.__setitem__
    )
    grid = table.reshape(len(masks), layout.flags, goal + 1)
    return np.take_along_axis(grid, stand_in[masks & 63][:, None, :], axis=2).tobytes()


def _jokers(layout: Layout) -> Floats:
    """By five-alike hand, row and filled boxes: the points more than usual, or NEVER if barred."""
    game, rows = layout.game, layout.rows
    found = np.zeros((1 << len(rows), 6, len(rows)), np.float32)
    usual = [[points[places(5)[hand]] for points in layout.points] for hand in FIVE_ALIKE]
    for mask in range(len(found)):
        if mask >> rows.index(game.prize_row) & 1:
            filled = {row for index, row in enumerate(rows) if mask >> index & 1}
            found[mask] = [
                [
                    (game.worth(row, hand, filled) or 0) - points if row in allowed else NEVER
                    for row, points in zip(rows, usual[face], strict=True)
                ]
                for face, hand in enumerate(FIVE_ALIKE)
                for allowed in [game.forced_rows(hand, filled) or set(rows) - filled]
            ]
    return np.ascontiguousarray(found.transpose(1, 2, 0))


def _play_jokers(layout: Layout, solver: TurnSolver, more: Floats, won: NDArray[np.bool_]) -> None:
    for face, hand in enumerate(FIVE_ALIKE):
        place = places(5)[hand]
        rows = zip(solver.boxes, solver.scores, layout.points, strict=True)
        usual = np.array([box[scores.index(points[place])] for box, scores, points in rows])
        solver.hands[place] = (usual + more[face]).max(axis=0) + won * np.float32(layout.prize)


def several_columns(layout: Layout) -> bytes:
    """Without the bonuses. A position is the free column's boxes and how far the others are."""
    count, names = len(layout.rows), layout.game.column_names
    table = np.zeros(int(np.prod(layout.sizes)), np.float32)
    every = np.arange(len(table))
    filled = np.zeros(len(table), np.int8)
    for name, stride, size in zip(names, layout.strides, layout.sizes, strict=True):
        digits = np.arange(size)
        filled += (_bits(digits, count).sum(axis=0) if name == "free" else digits)[
            every // stride % size
        ]

    def load(solver: TurnSolver, batch: Ints) -> None:
        after = np.full((count + 1, len(batch)), NEVER)  # the last row is for a full column
        for name, stride, size in zip(names, layout.strides, layout.sizes, strict=True):
            digit = batch // stride % size
            if name == "free":
                empty = ~_bits(digit, count)
                later = table[batch + empty * (stride << np.arange(count)[:, None])]
                np.fmax(after[:count], np.where(empty, later, NEVER), out=after[:count])
            else:
                box = (digit if name == "down" else count - 1 - digit), np.arange(len(batch))
                after[box] = np.fmax(after[box], table[batch + stride * (digit < count)])
        for scores, block, later in zip(solver.scores, solver.boxes, after, strict=False):
            np.add(later, np.array(scores, np.float32)[:, None], block)
        solver.choose_boxes()

    levels = [np.flatnonzero(filled == boxes) for boxes in reversed(range(count * len(names)))]
    _induct(layout, levels, load, table.__setitem__)
    return table.tobytes()
