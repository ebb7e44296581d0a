"""A command as it was typed, sorted into its name, the common flags and its own words.

The common flags may stand anywhere, a line of moves may stand in place of a command, and a
move's words may start with a dash, as `-45` does. Typer allows none of that by itself.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from scorekeeper.base.text import fold
from scorekeeper.engine.verbs import SAID, SPELLINGS
from scorekeeper.notation.command_names import COMMAND_WORDS, EVERYDAY_WORDS, subcommand

MOVE = "(move)"
"""In place of a command's name, for a line of moves."""

_FRENCH = {"--aide": "--help", "--partie": "--session", "--langue": "--lang", "--apres": "--after"}
_WITH_A_VALUE = {"-s": "--session", "--session": "--session", "--lang": "--lang", "--as": "--as"}


class Invocation:
    def __init__(self, words: Sequence[str] = ()) -> None:
        self.command = ""
        """Its English name, or `MOVE`; empty if the words name nothing to do."""
        self.words: list[str] = []
        """Its own arguments and flags."""
        self.after_dashes: list[str] = []
        """What follows `--`, which holds no flag whatever it looks like."""
        self.json = False
        self.common: dict[str, str] = {}
        """The values of `--session`, `--lang` and `--as`."""
        self.given_twice = ""
        """One of those flags, if it was given two different values."""
        self._take_the_common_flags(list(words))
        self._take_the_command()

    @classmethod
    def to_play(cls, line: str) -> "Invocation":
        invocation = cls()
        invocation.command, invocation.after_dashes = MOVE, [line]
        return invocation

    @property
    def wants_help(self) -> bool:
        return "--help" in self.words or "-h" in self.words

    def _take_the_common_flags(self, left: list[str]) -> None:
        while left:
            flag, equals, value = left.pop(0).partition("=")
            flag = _FRENCH.get(fold(flag), flag)
            word = flag + equals + value
            if word == "--":
                self.after_dashes = left
                return
            if word == "--json":
                self.json = True
            elif flag in _WITH_A_VALUE and (equals or left):
                self._set(_WITH_A_VALUE[flag], value if equals else left.pop(0))
            elif word.startswith("-s") and len(word) > 2:
                self._set("--session", word[2:])
            else:
                self.words.append(word)

    def _set(self, flag: str, value: str) -> None:
        if self.common.setdefault(flag, value) != value:
            self.given_twice = flag

    def _take_the_command(self) -> None:
        words = self.words or self.after_dashes
        if not words or (self.words and is_flag(words[0])):
            return
        first = fold(words[0])
        if first in COMMAND_WORDS and not self._starts_a_name(first, words):
            self.command = COMMAND_WORDS[first]
            del words[0]
            self._take_the_subcommand()
        elif self.wants_help and (verb := SPELLINGS.get(first) or SAID.get(first)):
            self.command = verb.name
        else:
            self.command = MOVE
            self.set_the_line_apart()

    def _take_the_subcommand(self) -> None:
        """It is the first word that is neither a flag nor a flag's value."""
        for index, (before, word) in enumerate(pairwise(["", *self.words])):
            if not is_flag(word) and (not is_flag(before) or "=" in before):
                if name := subcommand(self.command, word):
                    self.command = name
                    del self.words[index]
                return

    def _starts_a_name(self, first: str, words: list[str]) -> bool:
        """As in `status : 652`, or in `Jeux Olympiques: 652` for a command's French name."""
        if words[1:2] == [":"]:
            return True
        is_french = COMMAND_WORDS[first] != first and first not in EVERYDAY_WORDS
        before_any_value = (word.partition("=")[0] for word in (*self.words, *self.after_dashes))
        return is_french and any(":" in word for word in before_any_value)

    def set_the_line_apart(self) -> None:
        """Leave only the flags in `words`, so that the words of a line may start with a dash."""
        pairs = pairwise(["", *self.words])
        flags = [word for before, word in pairs if is_flag(word) and before != "--after"]
        line = [word for word in self.words if word not in flags]
        self.words, self.after_dashes = flags, line + self.after_dashes


def is_flag(word: str) -> bool:
    """`--after` is a word of the move `join`, and `-45` is a number."""
    return word != "--after" and re.match(r"--?[^\W\d]", word) is not None
