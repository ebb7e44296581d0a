"""What a position must remember of a column, besides which boxes are filled.

Most rows leave nothing behind. Those that do (rows 1 to 6 for the bonus, a difference, the box
of five alike) each feed a `Memory`, whose states are merged wherever the same future awaits them.
"""

from collections.abc import Callable, Hashable, Sequence

from scorekeeper.games.sheets.card import Card, Filled

State = tuple[int, ...]
"""The memory's own filled rows as bits, and then what it keeps of their points."""
Moves = dict[int, tuple[tuple[int, int], ...]]
"""By open row and score: the next slot, and the points gained on the way."""
MOST_STATES = 60_000


class TooLarge(Exception):
    """The sheet cannot be solved within the coach's time and memory."""


class Memory:
    rows: Sequence[str]
    empty: State

    def __init__(self, card: Card) -> None:
        self.card = card
        [self.column] = card.columns.values()

    def step(self, state: State, index: int, points: int) -> State:
        """The state after writing in its row of that index, but for the bits."""
        raise NotImplementedError

    def final(self, state: State) -> int:
        """What it adds to the column, once its rows are all filled."""
        return 0

    def tag(self, state: State) -> Hashable:
        """What else tells two states apart."""
        return None

    def state_of(self, filled: Filled) -> State:
        state = self.empty
        for index, row in enumerate(self.rows):
            if row in filled:
                state = (state[0] | 1 << index, *self.step(state, index, filled[row]))
        return state


class UpperSum(Memory):
    def __init__(self, card: Card) -> None:
        super().__init__(card)
        self.rows, self.empty = card.upper if card.bonus else (), (0, 0)

    def step(self, state: State, index: int, points: int) -> State:
        return (state[1] + points,)

    def final(self, state: State) -> int:
        return self.card.bonus_at(state[1])


class LinkedRows(Memory):
    """The points of the rows that a difference or a rising order ties together."""

    def __init__(self, card: Card) -> None:
        super().__init__(card)
        self.counted = {*card.difference, *card.rising}
        self.rows = [
            row for row in card.rows if row in self.counted or row == card.difference_times
        ]
        self.empty = (0,) * (1 + len(self.rows))

    def step(self, state: State, index: int, points: int) -> State:
        if self.card.rising:
            filled = dict(zip(self.rows, state[1:], strict=True))
            points = points if self.card.keeps_order(self.rows[index], points, filled) else 0
        return (*state[1 : index + 1], points, *state[index + 2 :])

    def final(self, state: State) -> int:
        counted = self.card.counted(self.column, dict(zip(self.rows, state[1:], strict=True)))
        return sum(counted[row] for row in self.counted)


class AlikeBoxes(LinkedRows):
    """Whether a further hand of all dice alike earns its extra points."""

    def __init__(self, card: Card) -> None:
        Memory.__init__(self, card)
        self.rows, self.counted = card.alike_rows if card.extra_points else (), set()
        self.empty = (0,) * (1 + len(self.rows))

    def tag(self, state: State) -> tuple[int, ...]:
        filled = dict(zip(self.rows, state[1:], strict=True))
        return tuple(self.card.extra(hand, filled) for hand in self.card.all_alike)


def memories(card: Card) -> list[Memory]:
    return [memory for kind in (UpperSum, LinkedRows, AlikeBoxes) if (memory := kind(card)).rows]


class Merged:
    """A memory's states, each as a slot among those with the same rows filled, and an offset.

    Two states share a slot if whatever is written next, they end a fixed number of points apart:
    a bonus that is won and one that is out of reach leave the same game to play.
    """

    def __init__(self, memory: Memory, scores: Callable[[str], Sequence[int]]) -> None:
        self.memory = memory
        self.place: dict[State, tuple[int, int]] = {}
        self.slots: list[list[tuple[State, Moves]]] = [[] for _bits in range(1 << len(memory.rows))]
        """By filled rows and slot: one of its states, and where each score then leads."""
        self._scores = [scores(row) for row in memory.rows]
        self._known: dict[Hashable, int] = {}
        self._visit(memory.empty)

    def _visit(self, state: State) -> tuple[int, int]:
        if len(self.place) > MOST_STATES:
            raise TooLarge
        memory, bits, place = self.memory, state[0], self.place
        reached = {}
        for index, scores in enumerate(self._scores):
            if not bits >> index & 1:
                filled = (bits | 1 << index,)
                later = [filled + memory.step(state, index, points) for points in scores]
                reached[index] = [place.get(other) or self._visit(other) for other in later]
        offset = next(iter(reached.values()))[0][1] if reached else memory.final(state)
        moves = {i: tuple([(slot, end - offset) for slot, end in r]) for i, r in reached.items()}
        slots = self.slots[bits]
        slot = self._known.setdefault((bits, memory.tag(state), *moves.values()), len(slots))
        if slot == len(slots):
            slots.append((state, moves))
        place[state] = slot, offset
        return slot, offset
