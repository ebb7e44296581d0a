"""Ranking players over several games. A contest and `stats --rank` both do it this way."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from scorekeeper.base.text import fold
from scorekeeper.records.stats import is_contested, people
from scorekeeper.records.summary import PlayerResult, Summary

WAYS = {"points": "points", "wins": "victoires", "losses": "défaites", "places": "places"}
"""What can be added up, in English and in French."""


class Finish(NamedTuple):
    """How one player ended one game."""

    score: int | None
    rank: int
    winner: bool
    loser: bool
    rivals_behind: int


def finish_of(own: PlayerResult, results: Sequence[PlayerResult]) -> Finish:
    behind = sum(other.rank > own.rank for other in results)
    return Finish(own.score, own.rank, own.winner, own.loser, behind)


class Total(NamedTuple):
    total: int
    games: int
    wins: int


class Ranking(NamedTuple):
    by: str
    """One of the `WAYS`."""
    places: Sequence[int] = ()
    """The points for each rank. With none, a game is worth a point for each rival behind."""
    low_scores_win: bool = False
    best: int | None = None
    """If set, only so many of each player's games count."""

    @property
    def lowest_is_best(self) -> bool:
        return self.by == "losses" or (self.by == "points" and self.low_scores_win)

    def worth(self, finish: Finish) -> int:
        if self.by == "points":
            return finish.score or 0
        if self.by == "wins":
            return int(finish.winner)
        if self.by == "losses":
            return int(finish.loser)
        if not self.places:
            return finish.rivals_behind
        return self.places[finish.rank - 1] if finish.rank <= len(self.places) else 0

    def total(self, finishes: Sequence[Finish]) -> Total:
        if self.best is not None:
            finishes = sorted(finishes, key=lambda one: self.key(self._sum([one])))[: self.best]
        return self._sum(finishes)

    def _sum(self, finishes: Sequence[Finish]) -> Total:
        wins = sum(finish.winner for finish in finishes)
        return Total(sum(map(self.worth, finishes)), len(finishes), wins)

    def key(self, total: Total) -> tuple[int, ...]:
        """The best sorts first. Where a low total is good, missing a game must not pay."""
        if self.lowest_is_best:
            return -total.games, total.total, -total.wins
        return -total.total, -total.wins


def shared_ranks(keys: Mapping[str, Any]) -> dict[str, int]:
    """The lowest key comes first, and equal keys share a rank: 1, 1, 3."""
    ordered = sorted(keys.values())
    return {name: bisect_left(ordered, key) + 1 for name, key in keys.items()}


def totals(summaries: Iterable[Summary], ranking: Ranking) -> dict[str, Total]:
    """By folded name, over the finished games between two people or more."""
    finishes = defaultdict(list)
    for summary in filter(is_contested, summaries):
        results = people(summary)
        for own in results:
            if own.score is not None or ranking.by != "points":
                finishes[fold(own.name)].append(finish_of(own, results))
    return {key: ranking.total(played) for key, played in finishes.items()}
