"""The shell's help, which Typer lays out from the commands' declarations."""

from collections.abc import Mapping, Sequence
from typing import Any

import typer

from scorekeeper.app import commands
from scorekeeper.app.commands.parsing import typer_function
from scorekeeper.base.language import N_, _
from scorekeeper.notation.command_syntax import (
    COMMON_FLAGS,
    CONTESTS,
    HELP,
    MOVES,
    TABLE,
    WAGERS,
    Flag,
    Parameter,
    Syntax,
)
from scorekeeper.present.manual import ABOUT, example_of, tour

LISTED_BY_MOVES = (MOVES, WAGERS, TABLE)
"""The groups that `dice moves` lists. The help leaves them out."""
ALSO = N_("Every command also takes --session, --json and --lang.")
ALSO_IN_A_CONTEST = N_("Every command also takes --json and --lang.")


def show_help(command: Syntax | None, subcommands: Sequence[Syntax] = ()) -> None:
    """Of one command, or of them all."""
    program, words = "dice", ["--help"]
    if command is None:
        first_steps = "\n".join(f"  {typed:<32}{does}" for typed, does in tour())
        listed = {one.spoken_name: one for one in commands.listed() if " " not in one.name}
        application = _application(listed, f"{_(ABOUT)}\n\n\b\n{first_steps}")
    elif subcommands:
        program = f"dice {command.spoken_name}"
        listed = {one.spoken_name.split()[1]: one for one in subcommands}
        flags = [flag for flag in (*command.flags, *COMMON_FLAGS) if flag.name != "--session"]
        application = _application(listed, _about(command), flags)
    else:
        words.insert(0, command.spoken_name)
        application = _application({command.spoken_name: command}, "")
    application.main(words, program, standalone_mode=False)


def _about(command: Syntax) -> str:
    return f"{_(command.summary)}\n\n{example_of(command)}"


def _application(
    listed: Mapping[str, Syntax], about: str, flags: Sequence[Flag] = COMMON_FLAGS
) -> Any:
    from typer import rich_utils  # which loads Rich, as only help needs to

    settings: dict[str, Any] = {"help_option_names": HELP.names}
    rich_utils.REQUIRED_LONG_STRING = _("[required]")
    rich_utils.DEFAULT_STRING = _("[default: {}]")
    common = [
        Parameter(flag.name[2:], str | None if flag.placeholder else bool, None, flag)
        for flag in flags
    ]
    app = typer.Typer(
        add_completion=False,
        invoke_without_command=True,
        subcommand_metavar=_("COMMAND [ARGS]..."),
        callback=typer_function(tuple(common)),
        help=about,
        context_settings=settings,
    )
    for name, command in listed.items():
        app.command(
            name,
            help=_about(command),
            epilog=_(ALSO_IN_A_CONTEST if command.group == CONTESTS else ALSO),
            rich_help_panel=_(command.group),
            hidden=command.group in LISTED_BY_MOVES,
        )(typer_function(command.parameters))
    group: Any = typer.main.get_command(app)
    for built in (group, *group.commands.values()):
        built.get_help_option(typer.Context(built, **settings)).help = _(HELP.help)
    return group
