"""A contest as it stands: its draws, with what the sessions of its tables now hold."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

from scorekeeper.base.errors import FileError
from scorekeeper.base.text import fold
from scorekeeper.contest.data import ContestData, DrawnGame, DrawnTable, Round, Slot
from scorekeeper.contest.shape import places_at
from scorekeeper.engine.options import resolve_options
from scorekeeper.games.files import laid_out
from scorekeeper.records.ranking import Finish, Ranking, Total, finish_of, shared_ranks
from scorekeeper.records.stats import among
from scorekeeper.records.summary import Summary


class Standing(NamedTuple):
    name: str
    rank: int
    total: Total
    out: bool


class Cut(NamedTuple):
    """Who goes on, from the rounds or from one table of the knockout."""

    through: Sequence[str]
    tied: Sequence[str] = ()
    """Those who are level across the cut, in the order of their lots."""
    places_left: int = 0
    table: int | None = None


def cut_at(places: int, ranks: Mapping[str, int], table: int | None = None) -> Cut:
    order = sorted(ranks, key=ranks.__getitem__)
    if len(order) <= places or ranks[order[places - 1]] != ranks[order[places]]:
        return Cut(order[:places], table=table)
    level = ranks[order[places]]
    through = [name for name in order if ranks[name] < level]
    tied = [name for name in order if ranks[name] == level]
    return Cut(through, tied, places - len(through), table)


class Contest:
    def __init__(
        self, data: ContestData, played: Mapping[str, Summary], damaged: Mapping[str, FileError]
    ) -> None:
        """Both are by the names of sessions. One that was deleted is in neither."""
        self.data, self.played, self.damaged = data, played, damaged
        rules = data.rules()
        self.game = laid_out(rules, resolve_options(rules, data.options))
        """Its game under its options, before any move."""
        self.ranking = Ranking(data.format.rank, data.format.places, self.game.low)

    # The games

    def has_begun(self, session: str) -> bool:
        """A damaged session may well have."""
        summary = self.played.get(session)
        return session in self.damaged or bool(summary and summary.entries)

    def is_finished(self, session: str) -> bool:
        return session in self.played and self.played[session].status != "playing"

    def are_finished(self, tables: Iterable[DrawnTable]) -> bool:
        return all(self.is_finished(session) for table in tables for session in table.sessions)

    @cached_property
    def unfinished(self) -> dict[Slot, str]:
        """In any round, since an `undo` can reopen an earlier one."""
        return {slot: name for slot, name in self.data.slots() if not self.is_finished(name)}

    @property
    def can_undraw(self) -> bool:
        """True if a round is drawn, and none of its games has begun."""
        last = [
            name for drawn in self.data.rounds[-1:] for t in drawn.tables for name in t.sessions
        ]
        return bool(self.data.rounds) and not any(map(self.has_begun, last))

    def finishes_in(self, table: DrawnTable, game: DrawnGame) -> dict[str, Finish]:
        """For those who were drawn for a game and played it. It is empty until that is over."""
        if not self.is_finished(game.session):
            return {}
        summary = self.played[game.session]
        drawn = {fold(name): name for name in table.players_of(game)}
        kept = [own for own in summary.players if fold(own.name) in drawn and not own.never_played]
        results = among(kept, summary)
        return {drawn[fold(own.name)]: finish_of(own, results) for own in results}

    def _played_in(self, drawn: Round) -> list[tuple[str, Finish]]:
        return [
            finish
            for table in drawn.tables
            for game in table.games
            for finish in self.finishes_in(table, game).items()
        ]

    def byes_in(self, drawn: Round) -> list[tuple[str, Finish]]:
        """Once the round is over: a game won outright, at its mean score, for each not played."""
        names = [*drawn.byes] * self.data.format.games
        for table in drawn.tables:
            names += [n for game in table.games if not game.session for n in table.players_of(game)]
        if not names or not self.are_finished(drawn.tables):
            return []
        scores = [own.score for _name, own in self._played_in(drawn) if own.score is not None]
        mean = sum(scores) // len(scores) if scores else None
        return [(name, Finish(mean, 1, True, False, self.data.format.table - 1)) for name in names]

    # Ranking

    def totals_over(self, rounds: Iterable[Round]) -> dict[str, Total]:
        finishes = defaultdict(list)
        for drawn in rounds:
            for name, finish in (*self._played_in(drawn), *self.byes_in(drawn)):
                finishes[name].append(finish)
        return {name: self.ranking.total(finishes[name]) for name in self.data.entrants}

    @cached_property
    def totals(self) -> dict[str, Total]:
        """They leave the knockout out."""
        return self.totals_over(self.data.first_rounds)

    @cached_property
    def by_lot(self) -> list[str]:
        """The entrants, in the order that parts equals. A latecomer moves nobody else."""
        draw = Random(f"{self.data.seed}:lot").random  # the one method that Python keeps stable
        return sorted(self.data.entrants, key=lambda _name: draw())

    def _ranks(self, totals: Mapping[str, Total], last: Iterable[str]) -> dict[str, int]:
        """Best first, and equals by lot."""
        behind = set(last)
        keys = {n: (n in behind, self.ranking.key(totals[n])) for n in self.by_lot if n in totals}
        return dict(sorted(shared_ranks(keys).items(), key=lambda item: item[1]))

    @cached_property
    def ranks_in_the_rounds(self) -> dict[str, int]:
        data, left_early = self.data, set(self.data.left)
        if len(data.rounds) >= data.format.rounds:
            left_early &= set(self._absent_from(data.first_rounds[-1:]))
        return self._ranks(self.totals, left_early)

    def _absent_from(self, rounds: Sequence[Round]) -> Iterable[str]:
        """Those who lack some game of these rounds."""
        for drawn in rounds:
            yield from set(self.data.entrants) - set(drawn.drawn)
            yield from (name for t in drawn.tables for game in t.games for name in game.without)

    def ranks_at_the_tables(self, drawn: Round) -> list[dict[str, int]]:
        """For each table of a knockout round, on its own games alone."""
        totals, absent = self.totals_over([drawn]), list(self._absent_from([drawn]))
        return [self._ranks({n: totals[n] for n in t.players}, absent) for t in drawn.tables]

    def cuts_after(self, rounds: int) -> list[Cut]:
        """Who would be drawn after so many rounds, by today's results."""
        data = self.data

        def still_here(ranks: Mapping[str, int]) -> dict[str, int]:
            return {name: rank for name, rank in ranks.items() if name not in data.left}

        if rounds < data.format.rounds or rounds == 0:
            return [Cut(data.present)]
        if rounds == data.format.rounds:
            return [cut_at(data.format.qualify, still_here(self.ranks_in_the_rounds))]
        drawn = data.rounds[rounds - 1]
        cuts = [
            cut_at(places_at(len(ranks), data), still_here(ranks), number)
            for number, ranks in enumerate(self.ranks_at_the_tables(drawn), 1)
        ]
        return [*cuts, Cut([name for name in drawn.byes if name not in data.left])]

    # The end

    @property
    def is_in_the_last_round(self) -> bool:
        data, count = self.data, len(self.data.rounds)
        if data.format.has_knockout:
            return data.stage(count) == "final"
        return count == data.format.rounds

    @cached_property
    def next_cuts(self) -> list[Cut]:
        """Those of the next draw. There are none until the present round is over."""
        if self.unfinished or self.is_in_the_last_round:
            return []
        return self.cuts_after(len(self.data.rounds))

    @cached_property
    def is_over(self) -> bool:
        going_on = sum(len(cut.through) + cut.places_left for cut in self.next_cuts)
        return not self.unfinished and going_on < self.data.fewest_at_a_table

    @cached_property
    def standings(self) -> list[Standing]:
        data, ranks = self.data, dict(self.ranks_in_the_rounds)
        reached = Counter(name for drawn in data.knockout for name in drawn.drawn)
        out = {name for name in ranks if name in data.left or reached[name] < len(data.knockout)}
        if data.stage(len(data.rounds)) == "final" and self.are_finished(data.rounds[-1].tables):
            ranks |= self.ranks_at_the_tables(data.rounds[-1])[0]
        elif self.is_over:  # too few are left to go on, but they have gone the furthest
            reached.update(name for cut in self.next_cuts for name in (*cut.through, *cut.tied))
        ranks = shared_ranks({name: (-reached[name], ranks[name]) for name in ranks})
        best_first = sorted(self.by_lot, key=ranks.__getitem__)
        return [Standing(name, ranks[name], self.totals[name], name in out) for name in best_first]

    @property
    def winners(self) -> list[str]:
        return [line.name for line in self.standings if line.rank == 1] if self.is_over else []
