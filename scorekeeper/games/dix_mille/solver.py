"""Best play for one turn of 10 000, for every distance from the target at once.

Points are counted in steps of 50. The table holds, for each `Aside`, each amount at risk and
each goal, the steps that the turn banks on average when the dice are about to be thrown.
"""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from scorekeeper.base import progress
from scorekeeper.base.language import _
from scorekeeper.coach.tables import Solved
from scorekeeper.games.dix_mille.positions import Positions

T = TypeVar("T", bound=np.generic)


def solve(positions: Positions, banked: list[list[int]]) -> Solved:
    """`banked[risk][goal]` is what a stop is worth.

    Its last two rows stand for any more at risk, and for a hand that wins at once.
    """
    bank, won = np.array(banked[:-1], np.float32), np.array(banked[-1], np.float32)
    table = np.zeros((positions.won + 1, *bank.shape), np.float32)
    table[positions.won] = won
    levels = [Level(positions, rows) for rows in positions.levels]
    for risk in progress.track(range(len(bank))[::-1], len(bank), _("Solving the game, once")):
        for level in levels:
            reached = np.minimum(risk + level.added, len(bank) - 1)
            values = np.maximum(table[level.to, reached], level.may_stop * bank[reached])
            table[level.asides, risk] = level.weights @ level.best(values)
    return table[: positions.ended].tobytes(), positions.names


class Level:
    """The throws of one number of dice, as arrays. A row is a position and a set of choices."""

    def __init__(self, positions: Positions, asides: list[int]) -> None:
        rows = [
            (at, *throw) for at, aside in enumerate(asides) for throw in positions.throws[aside]
        ]
        rows.sort(key=lambda row: -len(row[2]))
        self.asides, self.rows = np.array(asides), rows
        self.moves = sorted({move for _at, _chance, moves in rows for move in moves})
        self.added, self.to, may_stop = np.array(self.moves).T
        self.may_stop = may_stop[:, None].astype(np.float32)
        self.weights = np.zeros((len(asides), len(rows)), np.float32)
        for row, (at, chance, _moves) in enumerate(rows):
            self.weights[at, row] = chance
        place = {move: index for index, move in enumerate(self.moves)}
        self.columns = [
            np.array([place[moves[nth]] for _at, _chance, moves in rows if moves[nth:]])
            for nth in range(len(rows[0][2]))
        ]

    def best(self, values: NDArray[T]) -> NDArray[T]:
        """From the value of each move, that of each row's best."""
        best = values.take(self.columns[0], axis=0)
        for column in self.columns[1:]:
            some = best[: len(column)]
            np.maximum(some, values.take(column, axis=0), out=some)
        return best
