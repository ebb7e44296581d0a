"""Reading a line that was typed at a table: at a prompt, by a program, or in a browser.

It holds what a shell's command line would, and a few shorter forms besides.
"""

import re
from contextlib import suppress

from scorekeeper.app import commands
from scorekeeper.app.call import Call
from scorekeeper.app.invocation import MOVE, Invocation
from scorekeeper.app.workspace import Workspace
from scorekeeper.base import limits
from scorekeeper.base.errors import FileError, UsageError
from scorekeeper.base.text import fold, starting_with
from scorekeeper.engine.match import Match
from scorekeeper.notation.command_names import COMMAND_WORDS, EVERYDAY_WORDS
from scorekeeper.notation.readings import could_begin

_IN_QUOTES = r"""(?:"[^"]*"|'[^']*')(?!\S)"""
_FLAGS_OF_A_MOVE = r"(?:^|\s)(?:-s|--(?:as|session|partie|lang|langue|json|help|aide))(?:\s|=|$)"


def read_line(line: str, call: Call) -> Invocation:
    limits.check_line(line)
    match = match_in_hand(call.workspace)
    line = without_the_program(line, match)
    name = command_in(line, match)
    if name == MOVE:
        return (
            Invocation(words_in_moves(line))
            if _has_flags(line, match)
            else Invocation.to_play(line)
        )
    command = commands.load(name)
    words = words_in_moves(line) if command.takes_a_line else words_in(line)
    invocation = Invocation([name, *words[1:]])
    command = commands.load(invocation.command) if " " in invocation.command else command
    if command.short_form and call.viewer.access >= command.access and not invocation.after_dashes:
        invocation.words = command.short_form(call, invocation.words)
    return invocation


def match_in_hand(workspace: Workspace) -> Match | None:
    """None if the session is gone or damaged: a command such as `resume` must still work."""
    with suppress(FileError, UsageError):
        return workspace.store().read(bad_entry_too=True).match
    return None


def without_the_program(line: str, match: Match | None) -> str:
    """Messages and the manual write `dice undo`, so that works at a table too."""
    first, _space, rest = line.strip().partition(" ")
    is_of_the_game = match and (_starts_with_a_speaker(line, match) or could_begin([first], match))
    is_a_name = match and any(name.partition(" ")[0] == first for name in match.table.by_name)
    return rest if first == "dice" and rest and not (is_of_the_game or is_a_name) else line


def command_in(line: str, match: Match | None) -> str:
    """The English name of the command that a line starts with, or else `MOVE`."""
    first = fold(line).partition(" ")[0]
    if first not in COMMAND_WORDS:
        return MOVE
    if match and _starts_with_a_speaker(line, match):
        return MOVE
    if match and first not in EVERYDAY_WORDS and _belongs_to_the_game(line, match):
        return MOVE
    return COMMAND_WORDS[first]


def _starts_with_a_speaker(line: str, match: Match) -> bool:
    name, colon, _rest = line.partition(":")
    return bool(colon and starting_with(fold(name), match.table.by_name))


def _belongs_to_the_game(line: str, match: Match) -> bool:
    """True if it starts with a player or a box, as `run 30` does on a sheet with that row."""
    before_a_colon = line.partition(":")[0].split()
    return _starts_with_a_speaker(line, match) or could_begin(before_a_colon, match)


def _has_flags(line: str, match: Match | None) -> bool:
    """A flag in a comment, or in a player's name, is none."""
    moves = line.partition(" #")[0]
    for player in match.table.players if match else ():
        if "-" in player.name:
            moves = moves.replace(player.name, "")
    return re.search(_FLAGS_OF_A_MOVE, moves) is not None


def words_in(line: str) -> list[str]:
    """Quotes hold words together, but an apostrophe inside a word is a letter."""
    words = []
    for word in re.findall(rf"""{_IN_QUOTES}|(?:"[^"]*"|\S)+""", line):
        if word == "#":  # a comment
            break
        words.append(word[1:-1] if re.fullmatch(_IN_QUOTES, word) else word.replace('"', ""))
    return words


def words_in_moves(line: str) -> list[str]:
    """The same where moves follow. A quote is then a letter, unless it encloses whole words."""
    words = re.findall(rf"{_IN_QUOTES}|\S+", line)
    return [word[1:-1] if re.fullmatch(_IN_QUOTES, word) else word for word in words]
