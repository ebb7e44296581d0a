"""The parameters that several commands take."""

from typing import Annotated

import typer

from scorekeeper.base.language import N_
from scorekeeper.cli.shell import Shell

OptionPairs = Annotated[
    list[str] | None,
    typer.Option(
        "--option", "-o", metavar="KEY=VALUE", help=N_("Set an option; dice rules GAME lists them.")
    ),
]
Dated = Annotated[
    str | None, typer.Option("--date", metavar="DATE", help=N_("The day of an earlier game."))
]
PartOf = Annotated[
    str | None,
    typer.Option(
        "--event", metavar="NAME", help=N_("The evening or the season that it is part of.")
    ),
]
Speaker = Annotated[
    str | None, typer.Option("--as", metavar="NAME", help=N_("Who makes the move."))
]
GAME_HELP = N_("A game's name; dice games lists them.")


def shell_of(ctx: typer.Context) -> Shell:
    shell: Shell = ctx.obj
    return shell
