"""Putting the shell's words in the order that Typer wants.

The common options may stand anywhere, a line may stand in place of a command, and a move's
words may start with a dash, as `-45` does. Typer allows none of that by itself.
"""

import os
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import LANGUAGES, _, preferred_language
from scorekeeper.base.text import fold
from scorekeeper.cli.commands import COMMANDS, FRENCH, LINE
from scorekeeper.cli.shell import Shell
from scorekeeper.engine.spelling import COMMAND_WORDS, FRENCH_FLAGS
from scorekeeper.engine.verbs import SAID, SPELLINGS

_WITH_VALUE = {"-s": "--session", "--session": "--session", "--lang": "--lang", "--as": "--as"}


class Call(NamedTuple):
    command: str | None
    """None for `dice` alone, or with an option such as `--help`."""
    head: list[str]
    tail: list[str]
    """Words that are no options, whatever they look like."""


class Arguments:
    def __init__(self, words: Sequence[str]) -> None:
        self.json = False
        self.values: dict[str, str] = {}
        """The common options that take a value, and `--as`."""
        self.head: list[str] = []
        self.tail: list[str] = []
        """What follows `--`."""
        remaining = list(words)
        while remaining:
            word = remaining.pop(0)
            option, equals, value = word.partition("=")
            option = FRENCH_FLAGS.get(fold(option), option)
            word = option + equals + value
            if word == "--":
                self.tail, remaining = remaining, []
            elif word == "--json":
                self.json = True
            elif option in _WITH_VALUE and (equals or remaining):
                self.values[_WITH_VALUE[option]] = value if equals else remaining.pop(0)
            elif word.startswith("-s") and len(word) > 2:
                self.values["--session"] = word[2:]
            else:
                self.head.append(word)

    @property
    def language(self) -> str:
        """JSON is for scripts, so it is the same in every language."""
        wanted = self.values.get("--lang", "").lower()
        return "en" if self.json else wanted if wanted in LANGUAGES else preferred_language()

    @property
    def shell(self) -> Shell:
        return Shell(
            self.values.get("--session", os.environ.get("DICE_SESSION")), self.json, len(self.tail)
        )

    def call(self) -> Call:
        if self.values.get("--lang", "en").lower() not in LANGUAGES:
            raise UsageError(_("--lang takes {codes:or}.", codes=list(LANGUAGES)))
        head, tail = list(self.head), list(self.tail)
        if head[:1] in (["help"], ["aide"]):
            head = ["moves"] if head[1:] in (["moves"], ["coups"]) else [*head[1:2], "--help"]
        if not (head or tail) or (head and _is_option(head[0])):
            return Call(None, head, [])
        first = head or tail
        word = fold(first[0])
        name = COMMAND_WORDS.get(word, word)
        if not any(":" in other for other in (*head, *tail)):  # or it starts a player's name
            name = FRENCH.get(word, name)
        if name in COMMANDS and first[1:2] != [":"]:
            del first[0]
        elif (verb := SPELLINGS.get(word) or SAID.get(word)) and "--help" in head:
            name = verb.name
        else:
            name = LINE
        if COMMANDS[name].free_words:
            pairs = pairwise(["", *head])
            options = [word for before, word in pairs if _is_option(word) and before != "--after"]
            head, tail = options, [word for word in head if word not in options] + tail
        return Call(name, head, tail)

    def for_typer(self, call: Call) -> list[str]:
        if call.command is None:
            return call.head
        speaker = [f"--as={self.values['--as']}"] if "--as" in self.values else []
        return [call.command, *speaker, *call.head, *(["--", *call.tail] if call.tail else [])]


def _is_option(word: str) -> bool:
    return word != "--after" and re.match(r"--?[^\W\d]", word) is not None
