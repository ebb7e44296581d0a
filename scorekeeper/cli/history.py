"""Looking back: the list of sessions, exports and statistics."""

from typing import Annotated

import typer

from scorekeeper.app import exporting, history
from scorekeeper.app.history import Filter
from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import N_, _
from scorekeeper.cli import terminal
from scorekeeper.cli.parameters import shell_of
from scorekeeper.render.csv import as_csv, as_data

OfGame = Annotated[
    str | None, typer.Option("--game", metavar="GAME", help=N_("Only this game's sessions."))
]
Since = Annotated[
    str | None,
    typer.Option(metavar="DATE", help=N_("Only from then on: a day, a month, a year or tonight.")),
]
Until = Annotated[
    str | None, typer.Option(metavar="DATE", help=N_("Only until then, that date included."))
]
OfEvent = Annotated[
    str | None, typer.Option("--event", metavar="NAME", help=N_("Only this event's sessions."))
]


def sessions(
    ctx: typer.Context,
    game: OfGame = None,
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help=N_("Only this player's sessions."))
    ] = None,
    unfinished: Annotated[
        bool, typer.Option("--unfinished", help=N_("Only the games under way."))
    ] = False,
    since: Since = None,
    until: Until = None,
    event: OfEvent = None,
) -> None:
    shell = shell_of(ctx)
    shell.show(
        history.sessions(shell.caller, Filter(game, since, until, event), player, unfinished)
    )


def stats(
    ctx: typer.Context,
    player: Annotated[
        str | None, typer.Argument(metavar="[PLAYER]", help=N_("One player's history."))
    ] = None,
    game: OfGame = None,
    since: Since = None,
    until: Until = None,
    event: OfEvent = None,
) -> None:
    shell = shell_of(ctx)
    shell.show(history.stats(shell.caller, Filter(game, since, until, event), player))


def export(
    ctx: typer.Context,
    file: Annotated[
        str,
        typer.Argument(
            metavar="[FILE]", help=N_(".csv or .xlsx; by default, CSV on standard output.")
        ),
    ] = "-",
    everything: Annotated[bool, typer.Option("--all", help=N_("Every session."))] = False,
    game: OfGame = None,
    since: Since = None,
    until: Until = None,
    event: OfEvent = None,
    excel: Annotated[
        bool, typer.Option("--excel", help=N_("Semicolons and a BOM, for French spreadsheets."))
    ] = False,
    sheet: Annotated[
        bool, typer.Option("--sheet", help=N_("A row for each box, turn or round."))
    ] = False,
    moves: Annotated[bool, typer.Option("--moves", help=N_("A row for each entry."))] = False,
) -> None:
    shell = shell_of(ctx)
    if sheet and moves:
        raise UsageError(_("--sheet and --moves make two different files: choose one."))
    exporting.check_target(file)
    only = Filter(game, since, until, event)
    chosen = only if everything or only != Filter() else None
    rows = exporting.export(
        shell.caller, chosen, "sheet" if sheet else "moves" if moves else "scores"
    )
    if file != "-":
        shell.show(exporting.write(rows, file, excel))
    elif shell.json:
        terminal.show_json({"path": None, "rows": as_data(rows.header, rows.rows)})
    else:
        terminal.show_bytes(as_csv(rows.header, rows.rows, excel))
    for remark in exporting.remarks_on(rows, excel or exporting.is_workbook(file)):
        terminal.note(remark)
