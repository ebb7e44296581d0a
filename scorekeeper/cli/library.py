"""The catalogue: games, their rules, and what a hand is worth."""

import shutil
import subprocess
import sys
from typing import Annotated

import typer

from scorekeeper.app import library
from scorekeeper.app.inputs import read_options
from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import N_, _
from scorekeeper.cli import terminal
from scorekeeper.cli.parameters import GAME_HELP, OptionPairs, shell_of
from scorekeeper.present import moves as pages
from scorekeeper.present.document import Paragraph, Report
from scorekeeper.render.style import render
from scorekeeper.render.terminal import Terminal


def list_games(
    ctx: typer.Context,
    dice: Annotated[
        int | None, typer.Option(metavar="N", help=N_("Games that need N dice at most."))
    ] = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help=N_("Games that N people can play."))
    ] = None,
    kind: Annotated[
        str | None,
        typer.Option(metavar="ordinary|poker|picture", help=N_("Games for this kind of dice.")),
    ] = None,
) -> None:
    shell = shell_of(ctx)
    shell.show(library.catalogue(shell.caller, dice, players, kind))


def rules(
    ctx: typer.Context,
    game: Annotated[
        list[str] | None,
        typer.Argument(metavar="[GAME]", help=N_("By default, the game under way.")),
    ] = None,
) -> None:
    shell = shell_of(ctx)
    shell.show(library.rules(" ".join(game)) if game else library.rules_in_force(shell.caller))


def check(
    ctx: typer.Context,
    game: Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)],
    faces: Annotated[list[str], typer.Argument(metavar="FACES...", help=N_("The hand."))],
    options: OptionPairs = None,
) -> None:
    shell_of(ctx).show(library.check(game, read_options(options), faces))


def new(
    ctx: typer.Context,
    name: Annotated[
        str | None, typer.Argument(metavar="NAME", help=N_("What your game is called."))
    ] = None,
    like: Annotated[
        str | None, typer.Option(metavar="GAME", help=N_("The game that it starts from."))
    ] = None,
    options: OptionPairs = None,
) -> None:
    from scorekeeper.app import making
    from scorekeeper.cli.asking import ask

    shell, given = shell_of(ctx), read_options(options)
    if name is not None and like is not None:
        shell.show(making.new(name, like, given))
    elif like is None and terminal.is_interactive() and not shell.json:
        terminal.show([Paragraph(_("Enter alone keeps the answer in brackets.")), ""])
        shell.show(making.by_questions(name, given, ask))
    else:
        raise UsageError(_("Give a name and a game, as in: dice new mamie --like yams"))


def moves(ctx: typer.Context) -> None:
    shell_of(ctx).show(pages.moves())


def files(ctx: typer.Context) -> None:
    shell_of(ctx).show(library.where_things_live())


def man(
    ctx: typer.Context,
    roff: Annotated[bool, typer.Option("--roff", help=N_("Print its source instead."))] = False,
) -> None:
    from scorekeeper.cli import manual

    shell = shell_of(ctx)
    if roff:
        return terminal.show_bytes(manual.roff().encode())
    text = Terminal().text(manual.document())
    if terminal.is_interactive() and not shell.json and (pager := shutil.which("less")):
        page = terminal.rendered(sys.stdout, text)
        subprocess.run([pager, "-R"], input=page, encoding=sys.stdout.encoding, errors="replace")
        return None
    return shell.show(Report({"text": render(text)}, [text]))
