"""Which of a file's games the history does not have yet."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date

from scorekeeper.base.text import fold
from scorekeeper.records.imports.reading import Played
from scorekeeper.records.summary import Summary

Key = tuple[str, frozenset[tuple[str, int]]]


def _key(game: str, scores: Iterable[tuple[str, int]]) -> Key:
    return fold(game), frozenset((fold(name), score) for name, score in scores)


def new_among(games: Sequence[Played], history: Iterable[Summary]) -> list[Played]:
    """One for one: two rows alike are two games, and one session stands for one of them."""
    on_a_day: Counter[tuple[Key, date]] = Counter()
    any_day: Counter[Key] = Counter()
    for summary in history:
        if summary.status != "playing":
            key = _key(summary.game, ((player.name, player.score) for player in summary.players))
            on_a_day[key, summary.started.date()] += 1
            any_day[key] += 1
    known = set()
    for index, game in sorted(enumerate(games), key=lambda both: both[1].started is None):
        key = _key(game.game, game.outcome.scores.items())
        if on_a_day[key, game.started.date()] if game.started else any_day[key]:
            known.add(index)
            any_day[key] -= 1
            if game.started:
                on_a_day[key, game.started.date()] -= 1
    return [game for index, game in enumerate(games) if index not in known]
