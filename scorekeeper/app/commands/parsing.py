"""From a command's words to its function's arguments, through Typer."""

import inspect
import re
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any

import typer

from scorekeeper.app import commands
from scorekeeper.app.commands.declaring import Command
from scorekeeper.app.invocation import MOVE, Invocation
from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import N_, _, language
from scorekeeper.notation import command_names
from scorekeeper.notation.command_syntax import Argument, Parameter, Syntax, placeholder

_TYPERS_ERRORS = {
    r"No such option:? '?([^\s']+)": N_("There is no option {word}."),
    r"Missing \w+ '(.*?)'": N_("This command needs {word}."),
    r"Option '(.*?)' requires": N_("This command needs a value after {word}."),
    r"Invalid value for '(.*?)'": N_("That is no value for {word}."),
    r"Got unexpected extra argument.*? \((.*)\)$": N_("The word {word} is one too many."),
}
"""Typer's own errors are in English. These stand for them in another language."""


def parse(command: Command, invocation: Invocation) -> dict[str, Any]:
    syntax = command.syntax
    if command.takes_a_line:
        invocation.set_the_line_apart()
    words = [_in_english(word, syntax) for word in invocation.words]
    if "--as" in invocation.common:
        words.insert(0, f"--as={invocation.common['--as']}")
    _refuse_two_values(words, syntax)
    if invocation.after_dashes:
        words += ["--", *invocation.after_dashes]
    try:
        values: dict[str, Any] = _parser(syntax.name, language()).main(
            words, "dice", standalone_mode=False, windows_expand_args=False
        )
    except typer.TyperException as error:
        raise usage_error(error, "" if syntax.name == MOVE else syntax.name) from None
    for name, group in command.groups.items():
        values[name] = group(*(values.pop(field) for field in group._fields))
    return values


def _refuse_two_values(words: list[str], syntax: Syntax) -> None:
    """Typer would keep the last value of a flag that is given twice, and drop the first."""
    may_be_repeated = {p.written for p in syntax.parameters if "list[" in str(p.kind)}
    values: dict[str, str] = {}
    left = iter(words)
    for word in left:
        name, equals, value = word.partition("=")
        flag = syntax.flag_named(name)
        if flag and flag.placeholder:
            value = value if equals else next(left, "")
            if values.setdefault(flag.name, value) != value and flag not in may_be_repeated:
                raise UsageError(_("{key} is given twice, with two values.", key=flag.names[0]))


def _in_english(word: str, syntax: Syntax) -> str:
    name, equals, value = word.partition("=")
    flag = syntax.flag_named(name) if name.startswith("--") else None
    return flag.name + equals + value if flag else word


@cache
def _parser(name: str, _language: str) -> Any:
    app = typer.Typer(add_completion=False, context_settings={"help_option_names": []})
    app.command(name)(typer_function(commands.load(name).syntax.parameters))
    return typer.main.get_command(app)


def typer_function(parameters: tuple[Parameter, ...]) -> Callable[..., dict[str, Any]]:
    """A function whose signature Typer can read. It returns the arguments that it is given."""

    def function(**values: Any) -> dict[str, Any]:
        return values

    function.__annotations__ = {p.name: Annotated[p.kind, _for_typer(p)] for p in parameters}
    signature = [
        inspect.Parameter(
            p.name,
            inspect.Parameter.KEYWORD_ONLY,
            default=p.default,
            annotation=function.__annotations__[p.name],
        )
        for p in parameters
    ]
    function.__signature__ = inspect.Signature(signature)  # type: ignore[attr-defined]
    return function


def _for_typer(parameter: Parameter) -> Any:
    written = parameter.written
    shown = placeholder(written.placeholder) or None
    if isinstance(written, Argument):
        return typer.Argument(metavar=shown, help=_(written.help))
    return typer.Option(
        *written.names, metavar=shown, help=_(written.help), min=written.least, max=written.most
    )


def usage_error(error: typer.TyperException, command: str) -> UsageError:
    message = error.format_message()
    for pattern, said in _TYPERS_ERRORS.items():
        if language() != "en" and (found := re.match(pattern, message)):
            message = _(said, word=found[1])
            break
    if "extra argument" in error.format_message() and command.startswith(("contest ", "rename")):
        message = f"{message.rstrip('.')}. {_('A name of several words goes in quotes.')}"
    page = command_names.command(command, "--help") if command else command_names.command("--help")
    return UsageError(f"{message.rstrip('.')}. " + _("See {command}.", command=page))
