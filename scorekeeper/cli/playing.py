"""Moves, and the commands that look at a game or step through its log."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from scorekeeper.app import playing
from scorekeeper.base.language import N_, _
from scorekeeper.cli.parameters import Speaker, shell_of
from scorekeeper.present.document import Report
from scorekeeper.storage import files

Count = Annotated[int, typer.Argument(metavar="[N]", help=N_("How many entries."))]


def move(
    ctx: typer.Context,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[WORD]...", help=N_("The move's words, and any moves after it.")),
    ] = None,
    player: Speaker = None,
) -> None:
    shell_of(ctx).move(ctx.info_name or "", words or (), player)


def status(
    ctx: typer.Context,
    chart: Annotated[
        bool, typer.Option("--chart", help=N_("Draw the race of the scores."))
    ] = False,
) -> None:
    shell = shell_of(ctx)
    shell.answer(playing.status(shell.file()), whole=True, chart=chart)


def undo(ctx: typer.Context, count: Count = 1) -> None:
    shell = shell_of(ctx)
    shell.answer(playing.undo(shell.file(), count))


def redo(ctx: typer.Context, count: Count = 1) -> None:
    shell = shell_of(ctx)
    shell.answer(playing.redo(shell.file(), count))


def run(
    ctx: typer.Context,
    script: Annotated[
        str, typer.Argument(metavar="FILE|-", help=N_("One line a move; - is standard input."))
    ],
) -> None:
    shell = shell_of(ctx)
    file, name = shell.file(), _("standard input") if script == "-" else script
    content = (
        files.read_stream(sys.stdin.buffer, name) if script == "-" else files.receive(Path(name))
    )
    shell.answer(playing.run(file, content, name))


def log(
    ctx: typer.Context,
    name: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME]", help=N_("Only this player's entries."))
    ] = None,
) -> None:
    shell = shell_of(ctx)
    shell.show(playing.log(shell.file(), " ".join(name or ())))


def peek(
    ctx: typer.Context,
    name: Annotated[
        str, typer.Argument(metavar="[NAME]", help=N_("Whose; by default, whoever is to play."))
    ] = "",
) -> None:
    shell = shell_of(ctx)
    answer = playing.peek(shell.file(), name)
    shell.show(Report(answer.data(), list(answer.notes)))
