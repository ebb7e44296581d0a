"""A table's house rules, in `config.toml`."""

import os

from scorekeeper import games
from scorekeeper.base.errors import FileError, UsageError
from scorekeeper.base.language import _
from scorekeeper.base.text import tidy
from scorekeeper.engine import Game
from scorekeeper.engine.options import BadOption, in_english, resolve_options
from scorekeeper.storage import files, places
from scorekeeper.storage.decoding import decode, parse_toml, place_of


def house_rules(game: type[Game]) -> dict[str, object]:
    """The options that the file sets for a game. A fault anywhere in it is an error."""
    path = places.config()
    if not os.path.lexists(path):
        return {}
    found: dict[str, object] = {}
    text = decode(files.read(path), path)
    for title, options in parse_toml(text, path).items():
        try:
            if not isinstance(options, dict):
                said = _("{key} must stand under a game's heading, such as [yam].", key=title)
                raise UsageError(said)
            if tidy(title) in games.own_paths() and title not in games.FIRST_RELEASE:
                continue  # an own game's rules are all in its file
            if not games.known(title) and games.plugins().faults(title):
                continue  # a package that fails to load stops no other game
            rules = games.shipped(title)
            values = resolve_options(rules, options)
        except UsageError as error:
            where = place_of(error.key, text, path) if isinstance(error, BadOption) else path
            raise FileError(_("{path}: {fault}", path=where, fault=error)) from None
        if rules is game:
            for key, given in in_english(rules, options).items():
                value = values.get(key, given)
                if found.setdefault(key, value) != value:
                    said = _("{key} is given twice, with two values.", key=key)
                    raise FileError(_("{path}: {fault}", path=path, fault=said))
    return found
