"""The turn under way, solved for any worth of its gains, without numpy, which is slow to load."""

from collections.abc import Callable, Sequence
from operator import itemgetter, mul
from typing import Any

from scorekeeper.games.dix_mille.positions import Throw

FRESH_DICE = 7
"""About the steps that fresh dice add, for those that come past the last risk solved."""

Getter = Callable[[list[float]], Any]


class TurnSolver:
    """Values are kept in one list that grows as the risk falls, a row for each risk.

    A row holds the value of throwing from each position, and then the same where one may stop
    instead. So a keep is a fixed distance from the list's end, whatever the risk.
    """

    def __init__(self, throws: Sequence[Sequence[Throw]]) -> None:
        self.size = size = len(throws) + 2
        self.deepest = max(added for own in throws for _p, moves in own for added, *_ in moves)
        self.sums: list[list[tuple[list[float], list[Getter]]]] = []
        """By position and number of choices: the chances, and a getter for each choice."""
        for own in throws:
            by_width: dict[int, list[tuple[float, list[int]]]] = {}
            for chance, moves in own:
                places = [to + size * stop - 2 * size * (added + 1) for added, to, stop in moves]
                width = len(places) if len(places) < 4 else max(len(m) for _p, m in own)
                by_width.setdefault(width, []).append((chance, (places * width)[:width]))
            self.sums.append([_columns(rows) for rows in by_width.values()])

    def solve(
        self, worth: Callable[[int], float], won: float, risks: range
    ) -> dict[int, list[float]]:
        """By risk and position: the value of throwing. A lost turn is worth 0."""
        size, values, found = self.size, [], {}
        for risk in reversed(range(risks.stop, risks.stop + self.deepest)):
            stop = worth(risk)
            fresh = max(stop, worth(risk + FRESH_DICE))
            values += ([0.0] * (size - 3) + [fresh, 0.0, won]) + (
                [stop] * (size - 3) + [fresh, stop, won]
            )
        for risk in reversed(risks):
            stop = worth(risk)
            values += [0.0] * (size - 1) + [won] + [stop] * size
            for position, sums in enumerate(self.sums, -2 * size):
                value = 0.0
                for chances, (first, *others) in sums:
                    best = (
                        map(max, first(values), *[g(values) for g in others])
                        if others
                        else first(values)
                    )
                    value += sum(map(mul, chances, best))
                values[position] = value
                if value > stop:
                    values[position + size] = value
            found[risk] = values[-2 * size : -size]
        return found


def _columns(rows: list[tuple[float, list[int]]]) -> tuple[list[float], list[Getter]]:
    rows = rows if rows[1:] else [*rows, (0.0, rows[0][1])]  # a getter of one gives no tuple
    chances, places = zip(*rows, strict=True)
    return list(chances), [itemgetter(*column) for column in zip(*places, strict=True)]
