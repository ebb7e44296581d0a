"""Every command, declared once. `docs/architecture.md` shows how to add one.

A command's module is loaded only when it is needed: `notation/command_index.py` says which it is.
"""

from importlib import import_module

from scorekeeper.app.commands.declaring import DECLARED, Command
from scorekeeper.engine.verbs import VERBS
from scorekeeper.notation.command_index import COMMANDS, SUBCOMMANDS
from scorekeeper.notation.command_names import subcommands_of
from scorekeeper.notation.command_syntax import EVENING, GROUPS, Syntax
from scorekeeper.present.result import Result

FIRST_EIGHT = ("start", "play", "roll", "status", "undo", "fix", "again", "export")
"""The order of the group with which the help opens. The others are alphabetical."""


def load(name: str) -> Command:
    """By its English name. Any name that is not in the index is that of a move."""
    parent = name.partition(" ")[0]
    module = COMMANDS[parent][0] if parent in COMMANDS else "moves"
    import_module(f"{__name__}.{module}")
    return DECLARED[name]


def listed() -> list[Syntax]:
    """The commands and the moves, as the help and the manual list them."""
    names = [*sorted(COMMANDS), *SUBCOMMANDS, *(verb.name for verb in VERBS)]
    return sorted((load(name).syntax for name in names), key=_place)


def _place(command: Syntax) -> tuple[int, int]:
    is_first = command.group == EVENING and command.name in FIRST_EIGHT
    return GROUPS.index(command.group), FIRST_EIGHT.index(command.name) if is_first else 99


def help_on(name: str | None) -> Result:
    """On one command or move, or else on all the commands."""
    from scorekeeper.present.manual import CommandHelp, PromptHelp

    if name is None:
        return PromptHelp([syntax for syntax in listed() if syntax.name in COMMANDS])
    return CommandHelp(load(name).syntax, [load(sub).syntax for sub in subcommands_of(name)])
