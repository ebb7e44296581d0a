"""Results from elsewhere: one that is typed, or a file of them."""

from pathlib import Path
from typing import Annotated

import typer

from scorekeeper.app import recording
from scorekeeper.app.dates import read_date
from scorekeeper.app.inputs import read_event
from scorekeeper.base.language import N_
from scorekeeper.cli.parameters import GAME_HELP, Dated, PartOf, shell_of

Low = Annotated[bool, typer.Option("--low", help=N_("The lowest score wins."))]


def record(
    ctx: typer.Context,
    game: Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)],
    scores: Annotated[
        list[str], typer.Argument(metavar="NAME=SCORE...", help=N_("Each player's final score."))
    ],
    date: Dated = None,
    winners: Annotated[
        list[str] | None,
        typer.Option("--winner", metavar="NAME", help=N_("Who won, if not the best score.")),
    ] = None,
    event: PartOf = None,
    low: Low = False,
) -> None:
    shell, started = shell_of(ctx), None if date is None else read_date(date)
    words = [game, *scores]
    shell.show(
        recording.record(shell.caller, words, winners or (), started, read_event(event), low)
    )


def import_file(
    ctx: typer.Context,
    file: Annotated[str, typer.Argument(metavar="FILE", help=N_("CSV, TSV, XLSX or ODS."))],
    game: Annotated[
        str | None,
        typer.Option("--game", metavar="GAME", help=N_("The game, if no column names it.")),
    ] = None,
    date: Annotated[
        str | None,
        typer.Option("--date", metavar="DATE", help=N_("The date, if no column gives it.")),
    ] = None,
    event: PartOf = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help=N_("Show what would be recorded, and save nothing."))
    ] = False,
    low: Low = False,
    layout: Annotated[
        str | None, typer.Option(metavar="long|wide|pairs|sheet", help=N_("How it is laid out."))
    ] = None,
    columns: Annotated[
        list[str] | None,
        typer.Option(
            "--column",
            metavar="ROLE=HEADER",
            help=N_("The column for player, score, date, game, number, winner, rank or status."),
        ),
    ] = None,
    players: Annotated[
        str | None, typer.Option(metavar="A,B", help=N_("The columns that are players."))
    ] = None,
    sheet: Annotated[
        str | None, typer.Option(metavar="NAME", help=N_("Only this sheet of a workbook."))
    ] = None,
    dates: Annotated[
        str | None, typer.Option(metavar="dmy|mdy", help=N_("Day first, or month first."))
    ] = None,
) -> None:
    from scorekeeper.app import importing

    shell = shell_of(ctx)
    choices = importing.read_choices(layout, columns or (), players, dates)
    choices = choices._replace(started=None if date is None else read_date(date))
    request = importing.Request(Path(file), choices, sheet, game, read_event(event), low, dry_run)
    shell.show(importing.import_file(shell.caller, request))
