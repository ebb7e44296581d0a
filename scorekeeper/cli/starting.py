"""Beginning a session, or going back to one."""

from typing import Annotated

import typer

from scorekeeper.app import starting
from scorekeeper.app.dates import read_date
from scorekeeper.app.inputs import read_event, read_options
from scorekeeper.app.seating import read_table
from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import N_, _
from scorekeeper.cli import terminal
from scorekeeper.cli.parameters import GAME_HELP, Dated, OptionPairs, PartOf, shell_of
from scorekeeper.session.session import Setup


def start(
    ctx: typer.Context,
    game: Annotated[str | None, typer.Argument(metavar="GAME", help=GAME_HELP)] = None,
    players: Annotated[
        list[str] | None, typer.Argument(metavar="[PLAYER]...", help=N_("The players, clockwise."))
    ] = None,
    options: OptionPairs = None,
    first: Annotated[
        str, typer.Option(metavar="NAME|roll", help=N_("Who starts, or roll for a roll-off."))
    ] = "",
    name: Annotated[
        str | None, typer.Option(metavar="SESSION", help=N_("A name for the session."))
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help=N_("The same seed throws the same dice."))
    ] = None,
    real: Annotated[bool, typer.Option("--real", help=N_("Refuse virtual throws."))] = False,
    date: Dated = None,
    event: PartOf = None,
    bots: Annotated[
        list[str] | None,
        typer.Option("--bot", metavar="NAME", help=N_("Hand this seat to the computer.")),
    ] = None,
    level: Annotated[
        str, typer.Option(metavar="easy|fair|best", help=N_("How well the computer plays."))
    ] = "",
) -> None:
    shell = shell_of(ctx)
    rules, players, given = read_table(
        [*([] if game is None else [game]), *(players or ())], shell.literal
    )
    given = read_options(options) | given
    path = starting.place(shell.session, name)
    started = None if date is None else read_date(date)
    event = read_event(event)
    setup = Setup(rules, players, given) if rules else None
    if terminal.is_interactive() and not shell.json and not players:
        from scorekeeper.app.setting_up import set_up
        from scorekeeper.cli.asking import ask

        setup = set_up(ask, setup and setup._replace(bots=bots or ()))
    if setup is None:
        raise UsageError(_("Name a game, as in: dice start yam Anne Bruno"))
    setup = setup._replace(options={**setup.options, **given}, bots=[*(bots or ()), *setup.bots])
    setup = setup._replace(
        first=first, seed=seed, real=real, started=started, event=event, level=level
    )
    shell.answer(starting.start(shell.caller, setup, path))


def again(ctx: typer.Context) -> None:
    shell = shell_of(ctx)
    shell.answer(starting.again(shell.file(), current=not shell.session))


def resume(
    ctx: typer.Context,
    session: Annotated[str, typer.Argument(metavar="SESSION", help=N_("Its name, or its path."))],
) -> None:
    shell_of(ctx).answer(starting.resume(session))
