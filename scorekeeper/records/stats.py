"""Wins, streaks and ratings, from summaries that come oldest first."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from scorekeeper.base.text import fold
from scorekeeper.records.ratings import ratings
from scorekeeper.records.summary import PlayerResult, Summary


@dataclass
class Career:
    name: str
    """The latest spelling."""
    games: int = 0
    """Games played to an end against other people."""
    solo: int = 0
    wins: int = 0
    losses: int = 0
    streak: int = 0
    best_streak: int = 0
    rating: float = 0.0
    notable: Counter[str] = field(default_factory=Counter)
    ahead: float = 0.0
    """How many rivals they finished ahead of, over those games. A tie counts a half."""
    rank: int | None = None
    """By wins, then by `ahead`."""

    @property
    def share(self) -> float | None:
        return self.wins / self.games if self.games else None

    def add(self, result: PlayerResult, ranks: list[int]) -> None:
        """Count a game against others. `ranks` are everyone's, the best first."""
        self.games += 1
        if result.winner:
            self.wins += 1
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
        else:
            self.streak = 0
        if result.loser:
            self.losses += 1
        better = ranks.index(result.rank)
        tied = ranks.count(result.rank) - 1
        worse = len(ranks) - 1 - better - tied
        self.ahead += worse + tied / 2


def people(summary: Summary) -> list[PlayerResult]:
    """The results as they would stand without the computer, and those who never played."""
    return among([player for player in summary.players if player.counts], summary)


def among(kept: list[PlayerResult], summary: Summary) -> list[PlayerResult]:
    """Some of a game's results, as they would stand without the other players."""
    if len(kept) == len(summary.players):
        return kept
    ranks = [1 + sum(other.rank < player.rank for other in kept) for player in kept]
    all_tied = len(set(ranks)) <= 1
    return [
        player._replace(
            rank=rank,
            winner=player.winner or (not all_tied and rank == 1),
            loser=not all_tied and rank == max(ranks),
        )
        for player, rank in zip(kept, ranks, strict=True)
    ]


def is_contested(summary: Summary) -> bool:
    """Whether it was played to an end by two people or more."""
    return summary.status != "playing" and sum(player.counts for player in summary.players) > 1


def careers(summaries: Iterable[Summary]) -> dict[str, Career]:
    """Everyone's career by folded name, the best rated first."""
    found: dict[str, Career] = {}
    contests = []
    for summary in summaries:
        results = people(summary)
        ranks = {fold(result.name): result.rank for result in results}
        sorted_ranks = sorted(ranks.values())
        is_over = summary.status != "playing"
        is_contest = is_over and len(results) > 1
        for key, result in zip(ranks, results, strict=True):
            if key not in found:
                found[key] = Career(result.name)
            career = found[key]
            if not result.name.isascii() or career.name.isascii():  # accents are often left off
                career.name = result.name
            if result.notable:
                career.notable.update(result.notable)
            if is_contest:
                career.add(result, sorted_ranks)
            elif is_over:
                career.solo += 1
        if is_contest:
            contests.append(ranks)
    for key, rating in ratings(contests).items():
        found[key].rating = rating
    _rank([career for career in found.values() if career.games])
    return dict(sorted(found.items(), key=lambda item: (not item[1].games, -item[1].rating)))


def _rank(careers: list[Career]) -> None:
    merits = [(career.wins, career.ahead) for career in careers]
    for career, own in zip(careers, merits, strict=True):
        career.rank = 1 + sum(other > own for other in merits)


def standings(careers: Iterable[Career]) -> list[Career]:
    """The careers by rank, with the unranked last."""
    return sorted(careers, key=lambda career: (career.rank is None, career.rank or 0))


class Duel(NamedTuple):
    """In how many games a player finished ahead of an opponent, level, and behind."""

    opponent: str
    ahead: int
    level: int
    behind: int


def head_to_head(summaries: Iterable[Summary], key: str) -> list[Duel]:
    """How the player with this folded name has done against each opponent."""
    names: dict[str, str] = {}
    ahead: Counter[str] = Counter()
    level: Counter[str] = Counter()
    behind: Counter[str] = Counter()
    for summary in summaries:
        results = {fold(player.name): player for player in people(summary)}
        own = results.pop(key, None)
        if own is None or summary.status == "playing":
            continue
        for other, result in results.items():
            names[other] = result.name
            if own.rank < result.rank:
                ahead[other] += 1
            elif own.rank == result.rank:
                level[other] += 1
            else:
                behind[other] += 1
    return [Duel(name, ahead[other], level[other], behind[other]) for other, name in names.items()]
