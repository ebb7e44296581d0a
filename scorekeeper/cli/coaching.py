"""The coach's commands."""

from typing import Annotated

import typer

from scorekeeper.app import coaching
from scorekeeper.app.inputs import read_options
from scorekeeper.base import limits
from scorekeeper.base.language import N_
from scorekeeper.cli.parameters import GAME_HELP, OptionPairs, shell_of

Precise = Annotated[
    bool, typer.Option("--precise", help=N_("Show decimals, and fractions however long."))
]


def hint(
    ctx: typer.Context,
    peek: Annotated[
        bool, typer.Option("--peek", help=N_("Show the coach your own hidden hand."))
    ] = False,
    precise: Precise = False,
) -> None:
    shell = shell_of(ctx)
    shell.show(coaching.hint(shell.file(), peek, precise))


def odds(
    ctx: typer.Context,
    game: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help=N_("By default, the game under way."))
    ] = None,
    faces: Annotated[
        list[str] | None, typer.Argument(metavar="[FACES]...", help=N_("A first throw."))
    ] = None,
    left: Annotated[
        int | None,
        typer.Option(min=1, max=3, metavar="N", help=N_("The throws left, in a turn of three.")),
    ] = None,
    options: OptionPairs = None,
    precise: Precise = False,
) -> None:
    shell = shell_of(ctx)
    if game is None:
        shell.show(coaching.odds(shell.file(), precise))
    else:
        shell.show(coaching.odds_in(game, read_options(options), faces or (), left, precise))


def review(ctx: typer.Context) -> None:
    shell = shell_of(ctx)
    shell.show(coaching.review(shell.file()))


def simulate(
    ctx: typer.Context,
    game: Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)],
    count: Annotated[
        int,
        typer.Option("--games", min=1, max=limits.AMOUNT, metavar="N", help=N_("How many games.")),
    ] = 1000,
    players: Annotated[
        int | None, typer.Option(min=1, metavar="K", help=N_("How many seats."))
    ] = None,
    options: OptionPairs = None,
    seed: Annotated[
        int, typer.Option(metavar="N", help=N_("The same seed throws the same dice."))
    ] = 1,
) -> None:
    shell_of(ctx).show(coaching.simulate(game, read_options(options), players, count, seed))
