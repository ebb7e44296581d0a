"""A table's own scores: patterns of dice, and what they are worth."""

from collections.abc import Iterable, Iterator
from functools import cache

from scorekeeper.base import limits
from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import _
from scorekeeper.engine import Hand
from scorekeeper.engine.dice import all_hands, parts, without
from scorekeeper.engine.hand_tables import NOTHING, case_of, read_table
from scorekeeper.engine.needs import Faces, Need, Sum, read_need
from scorekeeper.engine.options import Entries
from scorekeeper.engine.worths import Case, squeezed

EXAMPLE = '[scores]\naaa = "100*a"'
WINS = 10**9
"""Stands for the points of a hand that wins at once: more than any other can be worth."""


def _check_patterns(need: Need) -> None:
    if any(isinstance(way, Sum) for way in need.ways):
        raise UsageError(_("dice are set aside by their faces, not by their sum"))


def _instances(case: Case) -> Iterator[tuple[Hand, Faces]]:
    """Every set of dice that is exactly one of the case's patterns."""
    for way in case.need.ways:
        if not isinstance(way, Sum):
            yield from way.instances()


@cache
def check_step(key: str, worth: str, step: int) -> None:
    """Refuse a line of `[scores]` that could give anything but a multiple of the step."""
    case = case_of(key, worth)
    hands: Iterable[tuple[Hand, Faces]] = _instances(case)
    if not case.need.ways:
        hands = ((hand, {}) for hand in all_hands(6))
    for dice, faces in hands:
        points = case.points(dice, faces)
        if case.formula and (points % step or not 0 < points <= limits.AMOUNT):
            said = _("{dice} would be worth {points}", dice=dice, points=points)
            why = _("not a multiple of {step} up to {most}", step=step, most=limits.AMOUNT)
            raise UsageError(f"{said}, {why}")
        if not case.formula or not case.formula.names:
            return  # every other hand is worth the same


def read_scores(given: Entries) -> Entries:
    return read_table(given, EXAMPLE, lambda case: _check_patterns(case.need))


def read_confirm(text: str) -> str:
    """The option `confirm` as it will be stored."""
    need = read_need(squeezed(text))
    if need.throws:
        raise UsageError(_("the number of throws does not count here"))
    _check_patterns(need)
    return str(need)


class ScoreTable:
    def __init__(self, entries: tuple[tuple[str, str], ...]) -> None:
        cases = {key: case_of(key, worth) for key, worth in entries}
        self.nothing = cases.get(NOTHING)
        self.worths: dict[Hand, int] = {}
        """Each set of dice that is exactly one pattern, and the most that it is worth."""
        for case in cases.values():
            for dice, faces in _instances(case):
                points = case.points(dice, faces) if case.formula else WINS
                self.worths[dice] = max(points, self.worths.get(dice, 0))
        self.best_split = cache(self._best_split)

    def _best_split(self, kept: Hand) -> int:
        """The most that these dice are worth, split wholly into patterns; 0 if they cannot be."""
        best = self.worths.get(kept, 0)
        for part in parts(kept)[1:-1]:
            if part in self.worths and (rest := self.best_split(without(kept, part))):
                best = max(best, self.worths[part] + rest)
        return min(best, WINS)

    def for_nothing(self, hand: Hand) -> int:
        """What a throw of all the dice is worth when no pattern shows in it."""
        if not self.nothing:
            return 0
        return self.nothing.points(hand, {}) if self.nothing.formula else WINS


table_of = cache(ScoreTable)
