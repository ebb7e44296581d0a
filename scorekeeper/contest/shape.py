"""How many tables a round has, and how many rounds a format leads to."""

from collections.abc import Iterator
from math import ceil

from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import N_, _
from scorekeeper.contest.data import MOST_ENTRANTS, ContestData


def table_sizes(players: int, data: ContestData) -> list[int]:
    """As few tables as can be, the larger first. Any players that they leave over have a bye."""
    fewest = data.fewest_at_a_table
    for seated in range(players, fewest - 1, -1):
        tables = ceil(seated / data.format.table)
        size, larger = divmod(seated, tables)
        if size >= fewest:
            return [size + 1] * larger + [size] * (tables - larger)
    return []


def most_tables(data: ContestData) -> int:
    """The most that any round has had, or that the present entrants need."""
    needed = len(table_sizes(len(data.present), data))
    return max([needed, *(len(drawn.tables) for drawn in data.rounds)])


def places_at(size: int, data: ContestData) -> int:
    """How many go on from a knockout table at which so many were drawn."""
    return min(data.format.advance, size - 1)


def knockout_fields(data: ContestData) -> Iterator[int]:
    """How many play in each round of the knockout, if nobody else comes or goes."""
    players = len(data.present)
    if data.format.rounds:
        players = min(players, data.format.qualify)
    while players:
        yield players
        sizes = table_sizes(players, data)
        if not sizes or sizes == [players]:
            return
        players += sum(places_at(size, data) - size for size in sizes)


def check_format(data: ContestData) -> None:
    """Raise a UsageError unless the game can be played at tables of this size."""
    rules, size = data.rules(), data.format.table
    if not data.fewest_at_a_table <= size <= rules.playable[1]:
        said = N_("In a contest of {game}, a table seats {least} to {most:players}, not {size}.")
        least, most = data.fewest_at_a_table, rules.playable[1]
        raise UsageError(_(said, game=rules.spoken_title(), least=least, most=most, size=size))
    if data.format.qualify == 1:
        raise UsageError(_("--qualify takes 0 for no knockout, or else 2 or more."))


def check_can_end(data: ContestData) -> None:
    """Raise a UsageError unless a new contest has enough players for each of its rounds."""
    fewest, count = data.fewest_at_a_table, len(data.entrants)
    if not fewest <= count <= MOST_ENTRANTS:
        said = N_("This contest takes {least} to {most:players}, not {size}.")
        raise UsageError(_(said, least=fewest, most=MOST_ENTRANTS, size=count))
    if too_few := [players for players in knockout_fields(data) if players < fewest]:
        said = N_(
            "The knockout would come down to {n:players}, and a table needs {least}."
            " Change --qualify or --advance."
        )
        raise UsageError(_(said, n=too_few[0], least=fewest))
