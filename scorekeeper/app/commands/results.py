"""Results from elsewhere: one that is typed, or a file of them."""

from pathlib import Path
from typing import Annotated

from scorekeeper.app import recording
from scorekeeper.app.call import Call
from scorekeeper.app.commands import completions
from scorekeeper.app.commands.declaring import command
from scorekeeper.app.commands.parameters import GAME, Losers, PartOfEvent, PlayedOn, Winners
from scorekeeper.app.dates import read_date
from scorekeeper.app.inputs import read_events
from scorekeeper.base.language import N_
from scorekeeper.notation.command_syntax import SESSIONS, Argument, Flag
from scorekeeper.present.recorded import Recorded
from scorekeeper.present.result import Result

Low = Annotated[bool, Flag("--low", N_("The lowest score wins."), french="--bas")]


@command(
    SESSIONS,
    N_("Add a game of which only the final scores are known."),
    french="enregistre enregistrer",
    example="yams Anne=231 Bob=198",
)
def record(
    call: Call,
    game: Annotated[str, GAME],
    scores: Annotated[
        list[str], Argument("NAME=SCORE...", N_("Each player's final score, or only their name."))
    ],
    date: PlayedOn = None,
    winners: Winners = None,
    losers: Losers = None,
    event: PartOfEvent = None,
    low: Low = False,
) -> Recorded:
    started = None if date is None else read_date(date)
    return recording.record(
        call, [game, *scores], winners or (), losers or (), started, read_events(event), low
    )


@command(
    SESSIONS,
    N_("Add the results that a spreadsheet holds."),
    name="import",
    french="importe importer",
    example=N_("scores.xlsx --game yams"),
)
def import_file(
    call: Call,
    file: Annotated[str, Argument("FILE", N_("CSV, TSV, XLSX, ODS, or an export of BG Stats."))],
    game: Annotated[
        str | None,
        Flag(
            "--game",
            N_("The game, if no column names it."),
            "GAME",
            french="--jeu",
            completions=completions.game_names,
        ),
    ] = None,
    date: Annotated[
        str | None, Flag("--date", N_("The date, if no column gives it."), "DATE")
    ] = None,
    event: PartOfEvent = None,
    dry_run: Annotated[
        bool,
        Flag("--dry-run", N_("Show what would be recorded, and save nothing."), french="--essai"),
    ] = False,
    low: Low = False,
    layout: Annotated[
        str | None,
        Flag(
            "--layout",
            N_("How it is laid out."),
            "long|wide|pairs|sheet|placings",
            french="--disposition",
        ),
    ] = None,
    columns: Annotated[
        list[str] | None,
        Flag(
            "--column",
            N_("The column for player, score, date, game, number, winner, rank or status."),
            "ROLE=HEADER",
            french="--colonne",
        ),
    ] = None,
    players: Annotated[
        str | None,
        Flag("--players", N_("The columns that are players."), "A,B", french="--joueurs"),
    ] = None,
    sheets: Annotated[
        list[str] | None,
        Flag("--sheet", N_("Only this sheet of a workbook."), "NAME", french="--feuille"),
    ] = None,
    rounds: Annotated[
        str | None,
        Flag(
            "--rounds",
            N_("The rows are rounds to add up, or running totals."),
            N_("add|running"),
            french="--manches",
        ),
    ] = None,
    dates: Annotated[
        str | None, Flag("--dates", N_("Day first, or month first."), "dmy|mdy")
    ] = None,
) -> Result:
    from scorekeeper.app import import_request, importing

    call.disk()
    flags = import_request.read_flags(layout, columns or (), players, dates, rounds)
    started = None if date is None else read_date(date)
    flags = flags._replace(sheets=sheets or (), started=started, low=low)
    request = import_request.Import(Path(file), flags, game, read_events(event), dry_run)
    return importing.import_file(call, request)
