"""A contest as rows."""

from collections.abc import Iterator

from scorekeeper.contest.contest import Contest
from scorekeeper.records.export import Row

STANDINGS = ("contest", "rank", "player", "total", "games", "wins")
GAMES = ("round", "stage", "table", "game", "session", "player", "score", "rank", "winner", "loser")


def standing_rows(contest: Contest) -> list[Row]:
    return [(contest.data.name, line.rank, line.name, *line.total) for line in contest.standings]


def game_rows(contest: Contest) -> Iterator[Row]:
    """A row for each player of each game that counts. A bye has no table and no session."""
    data = contest.data
    for number, drawn in enumerate(data.rounds, 1):
        stage = number, data.stage(number)
        for table_number, table in enumerate(drawn.tables, 1):
            for game_number, game in enumerate(table.games, 1):
                for name, finish in contest.finishes_in(table, game).items():
                    yield (*stage, table_number, game_number, game.session, name, *finish[:4])
        for name, finish in contest.byes_in(drawn):
            yield (*stage, None, None, None, name, *finish[:4])
