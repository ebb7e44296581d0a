"""Correcting, renaming, repairing and deleting sessions."""

from typing import Annotated

import typer

from scorekeeper.app import mending
from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import N_, _
from scorekeeper.cli.parameters import Speaker, shell_of


def fix(
    ctx: typer.Context,
    span: Annotated[
        str,
        typer.Argument(
            metavar="N[-M]|NAME", help=N_("The entries, as dice log numbers them; or a player.")
        ),
    ],
    line: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[LINE]", help=N_("What was really played: nothing, or lines parted by ;")
        ),
    ] = None,
    reseat: Annotated[
        bool,
        typer.Option("--reseat", help=N_("Hand the later entries to whoever then has the turn.")),
    ] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help=N_("Show the result, and save nothing."))
    ] = False,
    player: Speaker = None,
) -> None:
    shell = shell_of(ctx)
    text = " ".join([*([f"{player}:"] if player else []), *(line or ())])
    shell.answer(mending.fix(shell.file(), span, text, reseat, dry_run))


def edit(ctx: typer.Context) -> None:
    from scorekeeper.app import editing
    from scorekeeper.cli.editor import open_editor

    shell = shell_of(ctx)
    shell.answer(editing.edit(shell.file().path, open_editor))


def repair(ctx: typer.Context) -> None:
    shell = shell_of(ctx)
    shell.answer(mending.repair(shell.file().path))


def rename(
    ctx: typer.Context,
    old: Annotated[str, typer.Argument(metavar="OLD", help=N_("The name as it is."))],
    new: Annotated[str, typer.Argument(metavar="NEW", help=N_("The name as it should be."))],
    everywhere: Annotated[bool, typer.Option("--all", help=N_("In every session."))] = False,
) -> None:
    shell = shell_of(ctx)
    if everywhere:
        shell.answer(mending.rename_in_all(shell.caller, old, new))
    else:
        shell.answer(mending.rename(shell.file(), old, new))


def delete(
    ctx: typer.Context,
    session: Annotated[
        str | None, typer.Argument(metavar="SESSION", help=N_("Its name, or its path."))
    ] = None,
    tag: Annotated[
        str | None,
        typer.Option("--import", metavar="TAG", help=N_("Every session that one import brought.")),
    ] = None,
) -> None:
    if tag is not None and session is None:
        from scorekeeper.app.importing import take_back

        shell_of(ctx).show(take_back(tag))
    elif tag is None and session is not None:
        shell_of(ctx).show(mending.delete(session))
    else:
        raise UsageError(_("Name one session, as in: dice delete yam-1"))
