from collections.abc import Collection
from functools import cache
from itertools import combinations

from scorekeeper.base.language import N_
from scorekeeper.engine import Choice, Game, Offer, Player, Roll, Total, at_least, number, switch
from scorekeeper.engine.dice import Hand
from scorekeeper.engine.events import Event, PlayerEvent
from scorekeeper.engine.verbs import ROLL, SHUT, TOTAL

BOXES = tuple(range(1, 10))
ALL_SHUT = -45
WHOLE_TURN = Total(
    lambda n: n == ALL_SHUT or 0 < n < sum(BOXES),
    12,
    N_("A turn leaves 1 to 44 points open, or is worth -45 with every box shut."),
)


def one_die_allowed(still_open: Collection[int]) -> bool:
    return max(still_open) < 7


def can_shut(boxes: tuple[int, ...], still_open: Collection[int]) -> bool:
    """True if the boxes are all open, and none is named twice."""
    return len(set(boxes).intersection(still_open)) == len(boxes)


@cache
def ways_to_make(total: int) -> list[tuple[int, ...]]:
    """One to four boxes that add up to it."""
    return [way for size in (1, 2, 3, 4) for way in combinations(BOXES, size) if sum(way) == total]


def worth(still_open: Collection[int]) -> int:
    return sum(still_open) or ALL_SHUT


class NeufCases(Game):
    """Shut boxes 1 to 9 with your throws; those left open count against you."""

    id = "neuf-cases"
    titles = ("Les Neuf Cases", "Fermer la boîte", "Shut the box")
    dice = 2
    playable = at_least(1)
    verbs = (ROLL, SHUT, TOTAL)
    low = True
    sayings = {"coche": "shut", "cocher": "shut"}
    namesakes = {"Shut the box": "shut-the-box-pub"}

    rounds: int = number(3, french="tours manches")
    subtraction: bool = switch(french="soustraction")
    any_sum: bool = switch(french="toute_somme")

    def setup(self) -> None:
        self.still_open = list(BOXES)
        self.is_shutting = False

    def ways_to_shut(self, hand: Hand, still_open: Collection[int]) -> list[tuple[int, ...]]:
        """Each set of open boxes that a throw can shut.

        It may always shut all its faces. While 7, 8 or 9 is open, it may instead shut their sum
        or either face, and with `subtraction` their difference. `any_sum` replaces all that.
        """
        if self.any_sum:
            return [way for way in ways_to_make(sum(hand)) if can_shut(way, still_open)]
        ways = [tuple(sorted(hand))]
        if not one_die_allowed(still_open):
            high, low = hand
            ways += [(high + low,), (low,), (high,)]
            if self.subtraction:
                ways.append((high - low,))
        return [way for way in dict.fromkeys(ways) if can_shut(way, still_open)]

    async def play(self, player: Player) -> None:
        whole_turn: list[Offer] = [WHOLE_TURN]
        while self.still_open:
            roll = Roll(self.dice, or_one=one_die_allowed(self.still_open))
            move = await self.ask(player, roll, *whole_turn)
            if move.verb is TOTAL:
                self.table.score(player, move.amount)
                return
            whole_turn = []  # a total can only be the turn's first move
            ways = self.ways_to_shut(move.dice, self.still_open)
            if not ways:
                if len(move.dice) == 2 and not self.any_sum and one_die_allowed(self.still_open):
                    self.table.tell(BothFaces())
                break
            self.is_shutting = True
            shut = await self.ask(player, self.shutting(ways))
            self.is_shutting = False
            self.still_open = [box for box in self.still_open if box not in shut.args]
            self.table.tell(Shut(player, boxes=[int(box) for box in shut.args]))
        event = Stuck if self.still_open else AllShut
        self.table.tell(event(boxes=self.still_open))
        self.table.score(player, worth(self.still_open))
        self.still_open = list(BOXES)

    def shutting(self, ways: list[tuple[int, ...]]) -> Choice:
        rule = N_("This throw can only shut {ways:or} {option}.")
        option = self.cite("any_sum" if self.any_sum else "subtraction")
        return Choice(SHUT, ways, rule, ways=ways, option=option)

    def hears(self, words: list[int | str]) -> str:
        """After a throw, bare numbers are the boxes to shut."""
        are_boxes = self.is_shutting and words and all(word in BOXES for word in words)
        return " ".join(map(str, ["shut", *words])) if are_boxes else ""

    def over(self) -> bool:
        return self.all_have_played(self.rounds)


class Shut(PlayerEvent):
    says = N_("{player} shuts {boxes}.")
    boxes: list[int]


class Stuck(Event):
    says = N_("Nothing can be shut. Left open: {boxes}.")
    boxes: list[int]


class AllShut(Event):
    says = N_("Every box is shut.")
    boxes: list[int]


class BothFaces(Event):
    says = N_("Once 7, 8 and 9 are shut, two dice must shut both their faces.")
