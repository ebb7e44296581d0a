"""The entrants' names: which are allowed, and whom some typed words mean."""

import re
from collections.abc import Iterable, Sequence

from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import _
from scorekeeper.base.text import fold, quoted, suggestion
from scorekeeper.contest.data import MOST_ENTRANTS
from scorekeeper.engine.names import checked_name

MOST_NAMED = 8
"""In a refusal."""


def checked_entrants(typed: Iterable[str]) -> list[str]:
    names: dict[str, str] = {}
    for name in map(checked_name, typed):
        if fold(name) in names:
            said = _(
                "{name} is entered twice. If they are two people, add an initial to one name.",
                name=quoted(name),
            )
            raise UsageError(said)
        if len(names) == MOST_ENTRANTS:
            raise UsageError(_("A contest takes {most:players} at most.", most=MOST_ENTRANTS))
        names[fold(name)] = name
    return list(names.values())


def _words(name: str) -> str:
    """With a space at each end, and hyphens and apostrophes as spaces."""
    return " " + fold(re.sub("[-'’]", " ", name)) + " "


def entrants_meant(
    typed: str, entrants: Sequence[str], first_among: Sequence[str] = ()
) -> list[str]:
    """By a whole name; or else by whole words of one; or else by the start of a word."""
    words = _words(typed)
    found = [name for name in entrants if fold(name) == fold(typed)]
    found = found or [name for name in entrants if _words(name) == words]
    for names in (first_among, entrants):
        for part in (words, words.rstrip()):
            found = found or [name for name in names if part.strip() and part in _words(name)]
    return found


def find_entrant(typed: str, entrants: Sequence[str], first_among: Sequence[str] = ()) -> str:
    found = entrants_meant(typed, entrants, first_among)
    if len(found) == 1:
        return found[0]
    if found:
        some = found if len(found) <= MOST_NAMED else [*found[:MOST_NAMED], "…"]
        said = _("{word} could be {names:or}.", word=quoted(typed), names=some)
        raise UsageError(f"{said} {_('A name of several words goes in quotes.')}")
    said = _("No entrant is called {name}.", name=quoted(typed))
    raise UsageError(said + (suggestion(typed, first_among) or suggestion(typed, entrants)))


def without_their_surnames(words: Sequence[str], named: Sequence[str]) -> list[str]:
    """The loose words of a command, less those that `--loser Anne Petit` leaves behind."""
    return [word for word in words if not any(_words(word) in _words(name) for name in named)]
