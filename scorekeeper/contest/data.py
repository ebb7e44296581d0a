"""All that is kept of a contest. Its results are in the sessions of its tables."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from scorekeeper import games
from scorekeeper.engine import Game

MOST_ENTRANTS = 500
MOST_ROUNDS = 100
MOST_GAMES = 20
DRAWS = {"mix": "mélange", "swiss": "suisse"}
"""The ways to draw a round, in English and in French."""


class Format(NamedTuple):
    """Each field is the flag of `contest new` that has its name."""

    table: int = 4
    rounds: int = 3
    games: int = 1
    rank: str = "points"
    places: Sequence[int] = ()
    draw: str = "mix"
    qualify: int = 0
    advance: int = 1

    @property
    def has_knockout(self) -> bool:
        return self.qualify > 0 or self.rounds == 0


class DrawnGame(NamedTuple):
    session: str
    """Its name; or nothing if too few players were left, which makes it a bye for them."""
    without: Sequence[str] = ()
    """The players of its table who went home before it began."""


class DrawnTable(NamedTuple):
    players: Sequence[str]
    """In seat order, with any who have since gone home."""
    games: Sequence[DrawnGame]

    def players_of(self, game: DrawnGame) -> list[str]:
        return [name for name in self.players if name not in game.without]

    @property
    def seated(self) -> list[str]:
        """Those who have a game to play here, or have played one."""
        played = [game for game in self.games if game.session]
        return [name for name in self.players if any(name not in g.without for g in played)]

    @property
    def sessions(self) -> list[str]:
        return [game.session for game in self.games if game.session]

    def starter(self, index: int) -> str:
        """The first seat starts the first game, the second seat the second, and so on."""
        seated = self.seated
        seat = index % len(seated)
        in_turn = seated[seat:] + seated[:seat]
        return next(name for name in in_turn if name not in self.games[index].without)


class Round(NamedTuple):
    tables: Sequence[DrawnTable]
    byes: Sequence[str] = ()
    seeds: Sequence[str] = ()
    """In the knockout: everyone who was drawn, the best seed first."""

    @property
    def drawn(self) -> list[str]:
        return [*(name for table in self.tables for name in table.players), *self.byes]

    @property
    def all_byes(self) -> list[str]:
        """Those that were drawn, and those of a table that too few were left to play at."""
        unplayed = [table for table in self.tables if not table.sessions]
        return [*self.byes, *(name for t in unplayed for name in t.players_of(t.games[0]))]

    def table_of(self, name: str) -> int | None:
        """The number of the table at which someone sits."""
        return next((n for n, table in enumerate(self.tables, 1) if name in table.seated), None)


class Slot(NamedTuple):
    """Where a game stands in a contest. Each number counts from 1."""

    round: int
    table: int
    game: int


class ContestData(NamedTuple):
    name: str
    game: str
    like: str
    """With `title`, for a game that a file defined. As in a session, that file is not needed."""
    title: str
    options: Mapping[str, object]
    seed: int
    format: Format
    entrants: Sequence[str]
    left: Sequence[str] = ()
    rounds: Sequence[Round] = ()
    """Those that have been drawn, the knockout's included."""

    def rules(self) -> type[Game]:
        return games.stored(self.game, self.like, self.title)

    @property
    def fewest_at_a_table(self) -> int:
        return max(2, self.rules().playable[0])

    @property
    def present(self) -> list[str]:
        return [name for name in self.entrants if name not in self.left]

    @property
    def first_rounds(self) -> Sequence[Round]:
        """Those that everyone plays, as far as they are drawn."""
        return self.rounds[: self.format.rounds]

    @property
    def knockout(self) -> Sequence[Round]:
        return self.rounds[self.format.rounds :]

    def stage(self, number: int) -> str:
        """That of a round that is drawn: "rounds", "knockout" or "final"."""
        if number <= self.format.rounds:
            return "rounds"
        drawn = self.rounds[number - 1]
        return "final" if len(drawn.tables) == 1 and not drawn.byes else "knockout"

    def table_at(self, slot: Slot) -> DrawnTable:
        return self.rounds[slot.round - 1].tables[slot.table - 1]

    def game_at(self, slot: Slot) -> DrawnGame:
        return self.table_at(slot).games[slot.game - 1]

    def players_at(self, slot: Slot) -> list[str]:
        return self.table_at(slot).players_of(self.game_at(slot))

    def slots(self) -> Iterator[tuple[Slot, str]]:
        """Every game that has a session, with that session's name."""
        for round_number, drawn in enumerate(self.rounds, 1):
            for table_number, table in enumerate(drawn.tables, 1):
                for game_number, game in enumerate(table.games, 1):
                    if game.session:
                        yield Slot(round_number, table_number, game_number), game.session

    def with_game(self, slot: Slot, game: DrawnGame) -> "ContestData":
        rounds = list(self.rounds)
        tables = list(rounds[slot.round - 1].tables)
        table_games = list(tables[slot.table - 1].games)
        table_games[slot.game - 1] = game
        tables[slot.table - 1] = tables[slot.table - 1]._replace(games=table_games)
        rounds[slot.round - 1] = rounds[slot.round - 1]._replace(tables=tables)
        return self._replace(rounds=rounds)


def with_names(drawn: Round, changes: Mapping[str, str]) -> Round:
    """The round with some names put in place of others."""

    def changed(names: Sequence[str]) -> list[str]:
        return [changes.get(name, name) for name in names]

    tables = [
        DrawnTable(
            changed(table.players),
            [DrawnGame(game.session, changed(game.without)) for game in table.games],
        )
        for table in drawn.tables
    ]
    return Round(tables, changed(drawn.byes), changed(drawn.seeds))


def with_entrant_renamed(data: ContestData, old: str, new: str) -> ContestData:
    return data._replace(
        entrants=[new if name == old else name for name in data.entrants],
        left=[new if name == old else name for name in data.left],
        rounds=[with_names(drawn, {old: new}) for drawn in data.rounds],
    )
