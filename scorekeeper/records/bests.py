"""Best and mean scores, from the games played to their own end by the people who stayed to it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from scorekeeper.base.text import fold
from scorekeeper.engine.options import Value
from scorekeeper.records.summary import Summary


class Score(NamedTuple):
    score: int
    player: str
    session: str
    started: datetime


@dataclass
class Scores:
    """One player's. Of two best, the older stands."""

    best: Score
    games: int = 0
    total: int = 0

    @property
    def average(self) -> float:
        return self.total / self.games


class Records(NamedTuple):
    """The scores made at one game under one set of options."""

    game: str
    options: dict[str, Value]
    low: bool
    like: str | None
    """None if they are all recorded results."""
    games: int
    players: dict[str, Scores]
    """By folded name, the holder of the record first."""

    @property
    def best(self) -> Score:
        return next(iter(self.players.values())).best

    @property
    def size(self) -> int:
        return sum(own.games for own in self.players.values())

    @property
    def average(self) -> float:
        return sum(own.total for own in self.players.values()) / self.size

    def of(self, key: str) -> "Records":
        return self._replace(games=self.players[key].games, players={key: self.players[key]})


def records(summaries: Iterable[Summary]) -> list[Records]:
    """A recorded result does not tell its options: it joins the most played of its game."""
    kinds: dict[tuple[str, bool], dict[str, list[Summary]]] = {}
    for s in summaries:
        if s.status == "finished":
            groups = kinds.setdefault((fold(s.game), s.low), {})
            groups.setdefault("" if s.recorded else str(s.options), []).append(s)
    found = []
    for groups in kinds.values():
        recorded = groups.pop("", [])
        most, *others = sorted(groups.values(), key=len, reverse=True) or [[]]
        found += [_records(group) for group in (most + recorded, *others)]
    found = [group for group in found if group.players]
    return sorted(found, key=lambda group: (fold(group.game), -group.size))


def _records(group: list[Summary]) -> Records:
    first, games = group[0], 0
    sign = 1 if first.low else -1
    players: dict[str, Scores] = {}
    for summary in sorted(group, key=lambda summary: summary.started):
        stayed = [player for player in summary.players if not player.bot and not player.has_left]
        games += bool(stayed)
        for player in stayed:
            own = players.get(key := fold(player.name))
            if not own or sign * player.score < sign * own.best.score:
                best = Score(player.score, player.name, summary.session, summary.started)
                own = players.setdefault(key, Scores(best))
                own.best = best
            own.games += 1
            own.total += player.score
    ranked = sorted(
        players.items(), key=lambda item: (sign * item[1].best.score, item[1].best.started)
    )
    options, like = ({}, None) if first.recorded else (first.options, first.like)
    return Records(first.game, options, first.low, like, games, dict(ranked))
