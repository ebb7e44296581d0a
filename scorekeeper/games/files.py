"""Game files: TOML files that give a name to another game with some options changed."""

import re
from collections.abc import Callable
from pathlib import Path

from scorekeeper.base import limits
from scorekeeper.base.errors import FileError, UsageError
from scorekeeper.base.language import _
from scorekeeper.base.text import fold, tidy
from scorekeeper.engine import Game
from scorekeeper.engine.game import variant
from scorekeeper.engine.names import is_control
from scorekeeper.engine.options import BadOption, Options, resolve_options
from scorekeeper.engine.table import Table
from scorekeeper.games.entries import FIRST_RELEASE
from scorekeeper.storage import files
from scorekeeper.storage.decoding import decode, parse_toml, place_of

_LIKE_EXAMPLE = 'like = "yams"'
_TITLE_EXAMPLE = 'title = "Le Yam\'s de Mamie"'
_KEYS = {"like": "like", "comme": "like", "title": "title", "titre": "title"}
"""The keys of a game file that are not options, in English and in French."""


def checked_game_name(typed: str) -> str:
    """The name as it will be kept. The rules are strict because it is also used to name files."""
    name = tidy(typed)
    if fold(name) in FIRST_RELEASE:
        raise UsageError(_("{name} is one of dice's own games: choose another name.", name=name))
    if len(name) > limits.NAME or not re.fullmatch(r"\w[\w '’.+&-]*(?<![. ])", name):
        said = _(
            "A game's name has 1 to {most} letters, digits, spaces or hyphens.", most=limits.NAME
        )
        raise UsageError(said)
    if name.lower().endswith(".toml"):
        raise UsageError(_("Give the game's name without .toml."))
    return name


def checked_title(title: object) -> str:
    if not isinstance(title, str) or len(title) > limits.TITLE or any(map(is_control, title)):
        said = _("title: it is one line of {most} characters at most.", most=limits.TITLE)
        raise BadOption(said, _TITLE_EXAMPLE)
    return tidy(title)


def laid_out(rules: type[Game], options: Options) -> Game:
    """The game set up for its fewest players. Raises UsageError if its options do not agree."""
    return rules(Table(f"P{seat}" for seat in range(rules.playable[0])), options)


def read_game(path: Path, shipped: Callable[[str], type[Game]]) -> type[Game]:
    """The game that a file defines. `shipped` finds the one that it is like."""
    text = decode(files.read(path), path)
    keys = parse_toml(text, path)
    header = {_KEYS[fold(key)]: value for key, value in keys.items() if fold(key) in _KEYS}
    changes = {key: value for key, value in keys.items() if fold(key) not in _KEYS}
    try:
        name = checked_game_name(path.stem)
        title = checked_title(header.get("title", ""))
        like = _like(header.get("like"), shipped)
        options = laid_out(like, resolve_options(like, changes)).options
    except UsageError as error:
        raise _file_error(error, text, path) from None
    return variant(like, name, title, options)


def _file_error(error: UsageError, text: str, path: Path) -> FileError:
    """The error with its place in the file and, if one is known, a line that would work."""
    where = place_of(error.key, text, path) if isinstance(error, BadOption) else path
    said = _("{path}: {fault}", path=where, fault=error)
    if isinstance(error, BadOption) and error.example:
        lines = "".join(f"\n  {line}" for line in error.example.split("\n"))
        said += "\n" + _("This would work:") + lines
    return FileError(said)


def _like(typed: object, shipped: Callable[[str], type[Game]]) -> type[Game]:
    if not isinstance(typed, str | int):
        raise BadOption(_("like: the file must name the game that it starts from."), _LIKE_EXAMPLE)
    try:
        return shipped(str(typed))
    except UsageError as error:
        said = f"like: {error} " + _("It cannot be another of the table's own games.")
        raise BadOption(said, _LIKE_EXAMPLE) from None
