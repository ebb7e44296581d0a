"""How a command is written: its names, its arguments and its flags. Its code is in `app`."""

import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from scorekeeper.base.language import N_, _, language
from scorekeeper.base.text import fold
from scorekeeper.notation.command_names import french_name

Completions = Callable[[Any, list[str]], Iterable[str]]
"""What Tab offers, given the workspace and the command's words so far. The last is unfinished."""

# The groups of the manual. The help shows them too, but for the three that `dice moves` lists.
# EVENING is full: a new command goes in one of the last six.
EVENING = N_("An evening needs these eight")
MOVES = N_("Moves")
WAGERS = N_("Bets and stakes")
TABLE = N_("The table has the last word")
LOOKING = N_("Looking")
MENDING = N_("Mending")
SESSIONS = N_("Sessions")
GAMES = N_("Games and help")
COACH = N_("The coach")
CONTESTS = N_("Contests")
GROUPS = (EVENING, MOVES, WAGERS, TABLE, LOOKING, MENDING, SESSIONS, GAMES, COACH, CONTESTS)


class Argument(NamedTuple):
    """A word that is known by its position. One whose type is a list takes all that are left."""

    placeholder: str
    """As the usage line shows it: `GAME`, `[PLAYER]...`."""
    help: str
    completions: Completions | None = None


class Flag(NamedTuple):
    """`--name`, or `--name VALUE`. One whose type is a list may be repeated."""

    name: str
    help: str
    placeholder: str = ""
    """For its value, as in `DATE`. Tab offers the words of one such as `easy|fair|best`."""
    french: str = ""
    """Its other names, with spaces between: `--tout`."""
    completions: Completions | None = None
    short: str = ""
    least: int | None = None
    most: int | None = None

    @property
    def names(self) -> list[str]:
        """Those that the reader is shown."""
        french = self.french.split()[:1] if language() == "fr" else []
        return [name for name in (*french, self.name, self.short) if name]


class Parameter(NamedTuple):
    """A parameter of a command's function."""

    name: str
    kind: Any
    """Its type: `bool`, `int | None`, `list[str] | None`…"""
    default: Any
    written: Argument | Flag


class Syntax(NamedTuple):
    name: str
    """A subcommand's is two words: `contest draw`."""
    french: str
    """Its other names, with spaces between. The first is the one that a French reader is shown."""
    summary: str
    example: str
    """The words after its name. They are marked with `N_` if they differ in French."""
    group: str
    parameters: tuple[Parameter, ...]
    tip: str = ""
    """For an everyday command: what it does, in a few words, for a prompt's help and preview."""

    @property
    def french_name(self) -> str:
        if " " in self.name:
            return french_name(self.name)
        return self.french.partition(" ")[0] or self.name

    @property
    def spoken_name(self) -> str:
        return self.french_name if language() == "fr" else self.name

    @property
    def arguments(self) -> list[Argument]:
        return [p.written for p in self.parameters if isinstance(p.written, Argument)]

    @property
    def flags(self) -> list[Flag]:
        return [p.written for p in self.parameters if isinstance(p.written, Flag)]

    def flag_named(self, word: str) -> Flag | None:
        """By any of its names."""
        for flag in self.flags:
            if word in (flag.name, flag.short) or fold(word) in fold(flag.french).split():
                return flag
        return None


COMMON_FLAGS = (
    Flag(
        "--session",
        N_("Use this session instead of the current one."),
        "NAME|PATH",
        "--partie",
        short="-s",
    ),
    Flag("--json", N_("Answer in JSON.")),
    Flag("--lang", N_("Answer in English or in French."), "en|fr", "--langue"),
    Flag("--version", N_("Show the version.")),
)
HELP = Flag("--help", N_("Show this message and exit."), french="--aide", short="-h")

PLACEHOLDERS = (
    *(N_("GAME"), N_("PLAYER"), N_("NAME"), N_("PATH"), N_("WORD"), N_("FILE"), N_("LINE")),
    *(N_("OLD"), N_("NEW"), N_("KEY"), N_("VALUE"), N_("COMMAND"), N_("TEXT"), N_("MOVE")),
    *(N_("SESSION"), N_("ROLE"), N_("HEADER"), N_("TAG"), N_("TABLE"), N_("SCORE")),
)
"""The words of the usage lines that are translated."""


def placeholder(text: str) -> str:
    """`[GAME]`, in the reader's language."""
    if "|" in text and _(text) != text:  # a list of values, marked where its flag is declared
        return _(text)
    return re.sub("[A-Z]{3,}", lambda word: _(word[0]), text)
