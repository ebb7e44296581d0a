"""The arguments and flags that several commands take, and their short forms at a table."""

from itertools import takewhile
from typing import Annotated

from scorekeeper.app.call import Call
from scorekeeper.app.commands import completions
from scorekeeper.app.invocation import is_flag
from scorekeeper.base.language import N_
from scorekeeper.notation.command_syntax import Argument, Flag

GAME = Argument("GAME", N_("A game's name; dice games lists them."), completions.game_names)
SESSION = Argument("SESSION", N_("Its name, or its path."), completions.session_names)

OptionPairs = Annotated[
    list[str] | None,
    Flag(
        "--option",
        N_("Set an option; dice rules GAME lists them."),
        "KEY=VALUE",
        short="-o",
        completions=completions.options_of_the_game,
    ),
]
PlayedOn = Annotated[str | None, Flag("--date", N_("The day of an earlier game."), "DATE")]
PartOfEvent = Annotated[
    list[str] | None,
    Flag(
        "--event",
        N_("The evening or the season that it is part of."),
        "NAME",
        french="--soirée --événement",
    ),
]
FileToPrint = Annotated[
    str | None, Argument("[FILE]", N_(".html, .pdf or .txt; by default, HTML on standard output."))
]
PaperSize = Annotated[
    str | None,
    Flag("--paper", N_("By default, that of your country."), "a4|letter", french="--papier"),
]
FileToExport = Annotated[
    str | None, Argument("[FILE]", N_(".csv or .xlsx; by default, CSV on standard output."))
]
ForExcel = Annotated[bool, Flag("--excel", N_("Semicolons and a BOM, for French spreadsheets."))]
Winners = Annotated[
    list[str] | None,
    Flag("--winner", N_("Who won, if not the best score."), "NAME", french="--gagnant"),
]
Losers = Annotated[
    list[str] | None,
    Flag("--loser", N_("Who lost. With no scores, the others win."), "NAME", french="--perdant"),
]
Speaker = Annotated[str | None, Flag("--as", N_("Who makes the move."), "NAME")]


def split_at_the_first_flag(words: list[str]) -> tuple[list[str], list[str]]:
    before = list(takewhile(lambda word: not is_flag(word), words))
    return before, words[len(before) :]


def as_one_argument(call: Call, words: list[str]) -> list[str]:
    """A short form: a name with spaces needs no quotes."""
    name, flags = split_at_the_first_flag(words)
    return [" ".join(name), *flags] if name else flags
