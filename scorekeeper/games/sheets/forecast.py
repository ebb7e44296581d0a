"""How far a sheet's final score may fall from what is expected of it."""

from collections.abc import Mapping
from functools import cache
from math import erf, sqrt
from statistics import fmean
from typing import NamedTuple

from scorekeeper.coach.throws import Plan, throws
from scorekeeper.games.sheets.card import Filled
from scorekeeper.games.sheets.columns import Column
from scorekeeper.games.sheets.outlook import Outlook
from scorekeeper.games.sheets.positions import Layout

LOOKS = 0.5
"""What each further turn adds to a box's chances, as a share of a turn played for it."""
FEW = 5
"""From so many turns left, the largest boxes are each counted as made or missed."""


class Part(NamedTuple):
    """One of the bell curves that a forecast is made of."""

    weight: float
    offset: float
    variance: float


@cache
def _box(layout: Layout, row: str) -> tuple[float, float, float]:
    """The chance that a turn played for it scores, and then the mean and the variance."""
    card = layout.card
    points = layout.points(row, card.throws)
    if row in card.upper:
        return 1, 0, (0.18 * (max(points) - min(points))) ** 2
    ways = [(n, p) for n, p in zip(throws(card.dice).values(), points, strict=True) if p]
    if not ways:
        return 0, 0, 0
    chance = Plan(card.dice, card.throws, lambda _used: [float(p != 0) for p in points]).holding(
        (), 0
    )
    mean = fmean([p for _n, p in ways], [n for n, _p in ways])
    return chance, mean, fmean([(p - mean) ** 2 for _n, p in ways], [n for n, _p in ways]) * 0.7


def forecast(outlook: Outlook, sheet: Mapping[str, Filled]) -> list[Part]:
    card, layout = outlook.card, outlook.layout
    turns = card.boxes_left(sheet)
    variance, lumps = 0.0, []
    for name, filled in sheet.items():
        column = card.columns[name]
        tries = 1 + LOOKS * (turns - 1) / len(sheet) if column.order == "free" else 1
        variance += column.times**2 * _bonus_variance(outlook, column, filled)
        variance += 0.035 * turns * card.extra(card.all_alike[-1], filled) ** 2 / len(sheet)
        for row in (row for row in card.rows if row not in filled):
            chance, mean, spread = _box(layout, row)
            chance = 1 - (1 - chance) ** tries
            variance += chance * spread * column.times**2
            lumps.append(
                (chance * (1 - chance) * (mean * column.times) ** 2, chance, mean * column.times)
            )
    lumps.sort(reverse=True)
    counted = [lump for lump in lumps[: 2 if turns <= FEW else 0] if lump[0] > 1]
    parts = [Part(1, 0, variance + sum(lump[0] for lump in lumps[len(counted) :]))]
    for _variance, chance, points in counted:
        ends = ((chance, (1 - chance) * points), (1 - chance, -chance * points))
        parts = [Part(p.weight * w, p.offset + d, p.variance) for p in parts for w, d in ends]
    return parts


def _bonus_variance(outlook: Outlook, column: Column, filled: Filled) -> float:
    """As if it were all or nothing."""
    card = outlook.card
    rows = tuple(row for row in card.upper if row not in filled)
    total = card.upper_sum(filled)
    if not rows or card.goal is None or total >= card.goal:
        return 0
    expected = outlook.bonus(column, rows, total) - card.bonus_at(total)
    return max(0, expected * (card.bonus_at(card.goal) - card.bonus_at(total) - expected))


def chance_ahead(lead: float, own: list[Part], rival: list[Part]) -> float:
    """For someone who is expected to end `lead` points ahead."""
    return sum(
        a.weight
        * b.weight
        * (1 + erf((lead + a.offset - b.offset) / sqrt(2 * (a.variance + b.variance) + 0.2)))
        / 2
        for a in own
        for b in rival
    )
