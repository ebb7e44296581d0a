"""Wins, streaks, ratings and records, from summaries that come oldest first."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from scorekeeper.base.text import fold
from scorekeeper.engine.options import Value
from scorekeeper.records.ratings import ratings
from scorekeeper.records.summary import Result, Summary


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


def people(summary: Summary) -> list[Result]:
    """The results as they would stand without the computer's seats."""
    humans = [player for player in summary.players if not player.bot]
    if len(humans) == len(summary.players):
        return humans
    ranks = [1 + sum(other.rank < player.rank for other in humans) for player in humans]
    split = len(set(ranks)) > 1
    return [
        player._replace(
            rank=rank,
            winner=player.winner or (split and rank == 1),
            loser=split and rank == max(ranks),
        )
        for player, rank in zip(humans, ranks, strict=True)
    ]


def is_contested(summary: Summary) -> bool:
    """Whether it was played to an end by two people or more."""
    return summary.status != "playing" and sum(not player.bot for player in summary.players) > 1


def careers(summaries: Iterable[Summary]) -> dict[str, Career]:
    """By folded name, the best rated first."""
    found: dict[str, Career] = {}
    contests = []
    for summary in summaries:
        results = {fold(player.name): player for player in people(summary)}
        ranks = [result.rank for result in results.values()]
        contested = is_contested(summary)
        for key, result in results.items():
            career = found.get(key) or found.setdefault(key, Career(result.name))
            career.name = result.name
            if result.notable:
                career.notable.update(result.notable)
            career.solo += summary.status != "playing" and not contested
            if contested:
                career.games += 1
                career.wins += result.winner
                career.losses += result.loser
                career.streak = career.streak + 1 if result.winner else 0
                career.best_streak = max(career.best_streak, career.streak)
                behind = sum(rank > result.rank for rank in ranks)
                career.ahead += behind + (ranks.count(result.rank) - 1) / 2
        if contested:
            contests.append(dict(zip(results, ranks, strict=True)))
    rated = ratings(contests)
    marks = [(found[key].wins, found[key].ahead) for key in rated]
    for (key, rating), own in zip(rated.items(), marks, strict=True):
        found[key].rating, found[key].rank = rating, 1 + sum(other > own for other in marks)
    return dict(sorted(found.items(), key=lambda item: (not item[1].games, -item[1].rating)))


def standings(careers: Iterable[Career]) -> list[Career]:
    """By rank, and last those who have none."""
    return sorted(careers, key=lambda career: (career.rank is None, career.rank or 0))


class Duel(NamedTuple):
    opponent: str
    ahead: int
    level: int
    behind: int


def head_to_head(summaries: Iterable[Summary], key: str) -> list[Duel]:
    names: dict[str, str] = {}
    counts: dict[str, list[int]] = defaultdict(lambda: [0, 0, 0])
    for summary in summaries:
        results = {fold(player.name): player for player in people(summary)}
        if summary.status != "playing" and (own := results.pop(key, None)):
            for other, result in results.items():
                names[other] = result.name
                counts[other][(own.rank >= result.rank) + (own.rank > result.rank)] += 1
    return [Duel(names[other], *count) for other, count in counts.items()]


class Score(NamedTuple):
    score: int
    player: str
    session: str
    started: datetime


class Records(NamedTuple):
    """The scores made at one game under one set of options, best first, then oldest first."""

    game: str
    options: dict[str, Value]
    low: bool
    scores: list[Score]
    like: str | None
    """None if they are all recorded results."""

    @property
    def games(self) -> int:
        return len({score.session for score in self.scores})

    @property
    def average(self) -> float:
        return sum(score.score for score in self.scores) / len(self.scores)

    def by_player(self) -> dict[str, "Records"]:
        scores = defaultdict(list)
        for score in self.scores:
            scores[fold(score.player)].append(score)
        return {key: self._replace(scores=own) for key, own in scores.items()}


def records(summaries: Iterable[Summary]) -> list[Records]:
    """From the games played to their own end, by the people who stayed to it.

    A recorded result does not tell its options: it joins the most played of its game.
    """
    found: dict[tuple[str, bool, str], Records] = {}
    for summary in summaries:
        scores = [
            Score(player.score, player.name, summary.session, summary.started)
            for player in summary.players
            if summary.status == "finished" and not player.bot and not player.has_left
        ]
        if scores:
            options, like = ({}, None) if summary.recorded else (summary.options, summary.like)
            key = (fold(summary.game), summary.low, "" if summary.recorded else str(options))
            empty = Records(summary.game, options, summary.low, [], like)
            found.setdefault(key, empty).scores.extend(scores)
    for key in [key for key in found if not key[2]]:
        if played := [group for other, group in found.items() if other != key == (*other[:2], "")]:
            max(played, key=lambda group: group.games).scores.extend(found.pop(key).scores)
    for group in found.values():
        group.scores.sort(key=lambda s: (s.score if group.low else -s.score, s.started))
    return sorted(found.values(), key=lambda group: (fold(group.game), -len(group.scores)))
