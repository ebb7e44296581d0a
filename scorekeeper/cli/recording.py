"""Results from elsewhere: one that is typed, or a file of them."""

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
