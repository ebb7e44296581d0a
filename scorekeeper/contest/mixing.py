"""Seating players so that they meet new people.

A tabu search swaps players between tables. It counts its steps, not seconds, so that a draw is
the same on any computer.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations, permutations

from scorekeeper.base import progress
from scorekeeper.base.language import _
from scorekeeper.contest.data import Round
from scorekeeper.contest.lattice import lattice_round

MET_BEFORE, SMALL_TABLE, FIRST_SEAT = 1_000_000, 1_000, 1
"""What each flaw of a draw costs. Any number of lesser ones is better than a greater one."""
SWAPS_WEIGHED = 1_600_000
"""The most that a search looks at, which takes about a second."""
STAGES = 50
MANY_PLAYERS = 100
"""From so many on, the search shows its progress."""


def mixed(
    players: Sequence[str], sizes: Sequence[int], past: Sequence[Round], lot: Callable[[], float]
) -> list[list[str]]:
    """Each table's players, in seat order. `players` come in the same order at every round."""
    starts = Counter(
        table.starter(index)
        for drawn in past
        for table in drawn.tables
        for index, game in enumerate(table.games)
        if game.session
    )
    due_to_start = sorted(players, key=starts.__getitem__)
    pair_costs = _pair_costs(players, past, due_to_start[: len(sizes)])
    suits_a_lattice = sizes[0] == sizes[-1] > 2  # for pairs, the search finds more rounds
    tables = lattice_round(len(sizes), sizes[0], len(past)) if suits_a_lattice else None
    if not tables or _cost_of_pairs(tables, pair_costs) >= MET_BEFORE:
        search = _Search(sizes, pair_costs, _size_costs(players, sizes, past), lot)
        tables = search.best_tables()
    return [sorted((players[n] for n in table), key=due_to_start.index) for table in tables]


def _pair_costs(
    players: Sequence[str], past: Sequence[Round], starters: Sequence[str]
) -> list[list[int]]:
    """What it costs to seat two players together. Two who are due to start cannot both do so."""
    number = {name: index for index, name in enumerate(players)}
    costs = [[0] * len(players) for _name in players]
    groups = [(table.seated, MET_BEFORE) for drawn in past for table in drawn.tables]
    for names, cost in [*groups, (starters, FIRST_SEAT)]:
        for one, other in permutations([number[name] for name in names if name in number], 2):
            costs[one][other] += cost
    return costs


def _cost_of_pairs(tables: Sequence[Sequence[int]], costs: list[list[int]]) -> int:
    return sum(costs[one][other] for table in tables for one, other in combinations(table, 2))


def _size_costs(
    players: Sequence[str], sizes: Sequence[int], past: Sequence[Round]
) -> list[list[int]]:
    """What it costs to seat each player at each table, so that the small ones go round."""
    times = Counter(
        name
        for drawn in past
        for table in drawn.tables
        if len(table.players) < len(drawn.tables[0].players)
        for name in table.players
    )
    small_seats = sum(size for size in sizes if size < sizes[0])
    fair = sorted(times[name] for name in players)[max(0, small_seats - 1)]

    def cost(name: str, size: int) -> int:
        too_many = times[name] - fair
        return SMALL_TABLE * max(0, too_many if size < sizes[0] else -too_many)

    return [[cost(name, size) for size in sizes] for name in players]


class _Search:
    def __init__(
        self,
        sizes: Sequence[int],
        pair_costs: list[list[int]],
        size_costs: list[list[int]],
        lot: Callable[[], float],
    ) -> None:
        self.pair_costs, self.lot, self.tables = pair_costs, lot, len(sizes)
        self.players = range(len(pair_costs))
        seats = [table for table, size in enumerate(sizes) for _seat in range(size)]
        self.table_of = sorted(seats, key=lambda _seat: lot())
        self.costs = [list(row) for row in size_costs]
        """For each player and table: the cost of sitting there, with those who are there now."""
        for one, other in permutations(self.players, 2):
            self.costs[one][self.table_of[other]] += pair_costs[one][other]
        self.cost = _cost_of_pairs(self._seated(self.table_of), pair_costs)
        self.cost += sum(size_costs[player][self.table_of[player]] for player in self.players)
        self.best, self.best_cost = list(self.table_of), self.cost
        self.step = 0
        self.rests_until = [0] * len(self.players)
        """A player who has just moved stays for a few steps, or the search would go in circles."""

    def _seated(self, table_of: Sequence[int]) -> list[list[int]]:
        return [[p for p in self.players if table_of[p] == table] for table in range(self.tables)]

    def best_tables(self) -> list[list[int]]:
        count = len(self.players)
        steps = min(SWAPS_WEIGHED // count, 20 * count**2) // STAGES
        stages = range(STAGES if self.tables > 1 else 0)
        is_long = count >= MANY_PLAYERS
        for _stage in progress.track(stages, STAGES, _("Drawing")) if is_long else stages:
            for _step in range(steps):
                if self.best_cost:
                    self._take_a_step()
        return self._seated(self.best)

    def _take_a_step(self) -> None:
        """Give one badly seated player the best swap that there is, even a bad one."""
        self.step += 1
        costs, table_of = self.costs, self.table_of
        now = [row[table] for row, table in zip(costs, table_of, strict=True)]
        flaw = MET_BEFORE if self.cost >= MET_BEFORE else FIRST_SEAT
        badly_seated = [player for player, cost in enumerate(now) if cost >= flaw]
        one = badly_seated[int(self.lot() * len(badly_seated))]
        here, own, with_one = table_of[one], costs[one], self.pair_costs[one]
        changes = {
            other: own[there] + costs[other][here] - now[other] - 2 * with_one[other]
            for other, there in enumerate(table_of)
            if there != here and self.rests_until[other] < self.step
        }
        if changes:
            least = min(changes.values())
            equals = [other for other, change in changes.items() if change == least]
            self._swap(one, equals[int(self.lot() * len(equals))], least - now[one])

    def _swap(self, one: int, other: int, change: int) -> None:
        here, there = self.table_of[one], self.table_of[other]
        rows = zip(self.costs, self.pair_costs[one], self.pair_costs[other], strict=True)
        for row, with_one, with_other in rows:
            if with_one != with_other:
                row[here] += with_other - with_one
                row[there] += with_one - with_other
        self.table_of[one], self.table_of[other] = there, here
        for player in (one, other):
            self.rests_until[player] = self.step + 1 + int(self.lot() * 4)
        self.cost += change
        if self.cost < self.best_cost:
            self.best, self.best_cost = list(self.table_of), self.cost
