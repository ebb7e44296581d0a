from array import array
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, partial
from itertools import combinations
from math import comb

from scorekeeper.base.language import N_, Phrase
from scorekeeper.coach import tables
from scorekeeper.coach.coach import STAND, Coach, Odds
from scorekeeper.coach.throws import chance, mean
from scorekeeper.engine import Hand, Move
from scorekeeper.engine.match import Match
from scorekeeper.engine.verbs import CALL, SCRATCH, TOTAL
from scorekeeper.games.golf.rules import HOLES, THROWS, Golf

Holes = tuple[str, ...]


def place(holes: Holes) -> int:
    return sum(1 << (HOLES[hole] - 1) for hole in holes)


@cache
def matches(dice: int, each: Fraction) -> list[Fraction]:
    """The chance that 0, 1, 2… of so many dice match."""
    return [comb(dice, n) * each**n * (1 - each) ** (dice - n) for n in range(dice + 1)]


@cache
def throws_needed(dice: int, each: Fraction) -> float:
    if not dice:
        return 0.0
    none, *some = matches(dice, each)
    later = sum(float(p) * throws_needed(dice - n, each) for n, p in enumerate(some, 1))
    return (1 + later) / float(1 - none)


class GolfCoach(Coach[Golf]):
    """The table holds what each set of open holes is worth before a turn."""

    meaning, heading = N_("your expected final score"), N_("Final score")
    exact = can_review = True

    def __init__(self, match: Match, own_hand: bool = False) -> None:
        super().__init__(match, own_hand)
        self.low, self.best = self.game.low, min if self.game.low else max
        self.holes = tuple(self.game.open_holes(self.player))
        self.playing = cache(self._playing)

    def prepare(self) -> None:
        self.card: Sequence[float] = tables.table_for(self.game, self.solve).values

    def solve(self) -> tables.Solved:
        self.card = card = [0.0] * 2 ** len(HOLES)
        for size in range(1, len(HOLES) + 1):
            for holes in combinations(HOLES, size):
                card[place(holes)] = mean(5, partial(self.calling, holes))
        return array("f", card).tobytes(), None

    def each(self, hole: str) -> Fraction:
        return chance(1, lambda hand: self.game.matching(hand, hole))

    def calling(self, holes: Holes, hand: Hand, throws: int = 1, final: bool = False) -> float:
        return self.best(self.called(holes, hole, hand, throws, final) for hole in holes)

    def called(self, holes: Holes, hole: str, hand: Hand, throws: int, final: bool) -> float:
        count = len(self.game.matching(hand, hole))
        return (self.standing if final else self.playing)(holes, hole, count, throws)

    def standing(self, holes: Holes, hole: str, count: int, throws: int) -> float:
        if not count:
            return self.best(self.card[place(holes) - place((other,))] for other in holes)
        return self.game.worth(hole, count, throws) + self.card[place(holes) - place((hole,))]

    def throwing(self, holes: Holes, hole: str, count: int, throws: int) -> float:
        if self.game.strokes:
            return throws_needed(5 - count, self.each(hole)) + self.standing(holes, hole, 5, throws)
        more = enumerate(matches(5 - count, self.each(hole)))
        return sum(float(p) * self.playing(holes, hole, count + n, throws + 1) for n, p in more)

    def _playing(self, holes: Holes, hole: str, count: int, throws: int) -> float:
        if count == 5 or (throws == THROWS and not self.game.strokes):
            return self.standing(holes, hole, count, throws)
        again = self.throwing(holes, hole, count, throws)
        return again if self.game.strokes else max(again, self.standing(holes, hole, count, throws))

    def values(self) -> dict[Move, float]:
        self.prepare()
        return {move: self.player.points + self.to_come(move) for move in self.request.legal()}

    def to_come(self, move: Move) -> float:
        game, holes = self.game, self.holes
        if move.verb is CALL:
            return self.called(holes, move.words[0], self.table.dice, game.throws, game.final)
        if move.verb is SCRATCH:
            return self.card[place(holes) - place(move.words)]
        if not game.called:
            return self.card[place(holes)]
        way = self.standing if move == STAND else self.throwing
        return way(holes, game.called, len(game.matched), game.throws)

    def outcome(self, move: Move) -> float:
        self.prepare()
        game, holes = self.game, self.holes
        if move.verb is TOTAL:
            to_come = move.amount + self.card[place(holes) - place(move.words)]
        elif game.called:
            to_come = self.called(holes, game.called, move.dice, game.throws + 1, False)
        else:
            to_come = self.calling(holes, move.dice, move.amount or 1, bool(move.amount))
        return self.player.points + to_come

    def odds(self) -> Odds:
        game = self.game
        odds: Odds = {}
        left = (
            0 if game.final else THROWS - min(game.throws, THROWS - 1 if game.strokes else THROWS)
        )
        for hole in [game.called] if game.called else self.holes:
            held = len(game.matched if game.called else game.matching(self.table.dice, hole))
            spread = matches(5 - held, 1 - (1 - self.each(hole)) ** left)
            for count in (
                range(held + 1, 6) if game.called else sorted({max(3, min(5, held + 1)), 5})
            ):
                what = Phrase(
                    N_("hole {hole}: {count} or more, within {n:throws}"),
                    hole=(HOLES[hole],),
                    count=count,
                    n=left,
                )
                odds[what] = sum(spread[max(0, count - held) :], Fraction())
        return odds
