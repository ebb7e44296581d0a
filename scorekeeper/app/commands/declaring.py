"""The decorator that turns a function into a command."""

import inspect
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, get_args

from scorekeeper.app.call import Call
from scorekeeper.notation.command_syntax import Parameter, Syntax
from scorekeeper.present.result import Result
from scorekeeper.present.viewer import Access

Function = Callable[..., Result]
ShortForm = Callable[[Call, list[str]], list[str]]


class Command(NamedTuple):
    syntax: Syntax
    run: Function
    """It takes the `Call`, and then its parameters by name."""
    access: Access
    takes_a_line: bool
    short_form: ShortForm | None
    groups: dict[str, Any]
    """Its parameters that stand for several flags, and the class of each."""


DECLARED: dict[str, Command] = {}


def command(
    group: str,
    summary: str,
    *,
    name: str = "",
    french: str = "",
    example: str = "",
    tip: str = "",
    access: Access = Access.COMPUTER,
    takes_a_line: bool = False,
    short_form: ShortForm | None = None,
) -> Callable[[Function], Function]:
    """Declare a command. Its function takes a `Call`, and returns a `Result`.

    Each further parameter is `Annotated` with an `Argument` or a `Flag`. Flags that several
    commands share may be the fields of a NamedTuple, which is then one parameter.

    - `name`: by default, the function's. A subcommand's is two words, such as `contest draw`, and
      it is declared in the same module as its command.
    - `french`, `example`, `tip`: see `Syntax`.
    - `access`: who may run it.
    - `takes_a_line`: its arguments are moves, whose words may start with a dash.
    - `short_form`: lets a prompt take looser words than the shell does, by rewriting them. With
      `parameters.as_one_argument`, a name that has spaces needs no quotes.
    """

    def declare(function: Function) -> Function:
        _call, *own = inspect.signature(function).parameters.values()
        groups = {p.name: p.annotation for p in own if hasattr(p.annotation, "_fields")}
        parameters = tuple(_parameters(own))
        syntax = Syntax(name or function.__name__, french, summary, example, group, parameters, tip)
        DECLARED[syntax.name] = Command(syntax, function, access, takes_a_line, short_form, groups)
        return function

    return declare


def _parameters(signature: list[inspect.Parameter]) -> Iterator[Parameter]:
    for parameter in signature:
        if hasattr(parameter.annotation, "_fields"):
            fields = inspect.signature(parameter.annotation).parameters.values()
            yield from _parameters(list(fields))
        else:
            kind, written = get_args(parameter.annotation)
            yield Parameter(parameter.name, kind, parameter.default, written)
