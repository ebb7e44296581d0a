"""The words after `start`, as people type them: `10 000 Anne, Bruno et Chloé opening=500`."""

import re
from collections.abc import Sequence
from contextlib import suppress

from scorekeeper import games
from scorekeeper.app.inputs import read_options
from scorekeeper.base.errors import UsageError
from scorekeeper.base.text import fold
from scorekeeper.engine import Game
from scorekeeper.engine.spelling import AND


def read_table(
    typed: Sequence[str], literal: int = 0
) -> tuple[type[Game] | None, list[str], dict[str, str]]:
    """The game, the players and the options. The last `literal` words are names as they stand."""
    free = max(1, len(typed) - literal)
    words = [word for word in typed[:free] if not is_option(word)]
    rules, words = game_and_rest(words) if words else (None, [])
    return rules, [*names_in(words), *typed[free:]], read_options(filter(is_option, typed[:free]))


def game_and_rest(words: Sequence[str]) -> tuple[type[Game], list[str]]:
    """A title may be several words, unless its first names a game already."""
    try:
        return games.find(words[0]), list(words[1:])
    except UsageError:
        for length in reversed(range(2, min(len(words), 5) + 1)):
            with suppress(UsageError):
                return games.find(" ".join(words[:length])), list(words[length:])
        raise


def is_option(word: str) -> bool:
    return re.match(r"[\w'-]+=", word) is not None


def names_in(words: Sequence[str]) -> list[str]:
    """Commas and `and` are punctuation, but for those inside one of several quoted names."""
    if len(words) == 1 and ", " in words[0].strip(", "):
        *names, last = re.split(", *", words[0].strip(", "))
        conjunction = r"(?i)(?:^| )(?:and|et|&) "
        teams = any(re.search(conjunction, name) for name in names)
        words = [*names, *([last] if teams else re.split(conjunction, last))]
    pieces = [piece for word in words for piece in re.split(r",(?! )|, $", word)]
    blank = any(not word.strip() for word in words)  # which is refused as a name, not dropped
    names = [name for piece in pieces if (name := piece.removeprefix(", ")).strip() or blank]
    return [n for at, n in enumerate(names) if fold(n) not in AND or at in (0, len(names) - 1)]
