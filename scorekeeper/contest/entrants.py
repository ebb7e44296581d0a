"""The entrants' names: which are allowed, and whom some typed words mean."""

from collections.abc import Iterable, Sequence

from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import _
from scorekeeper.base.text import fold, quoted, starting_with, suggestion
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


def find_entrant(typed: str, entrants: Sequence[str], first_among: Sequence[str] = ()) -> str:
    """By a whole name, or else by the start of a name or of a surname."""
    key = fold(typed)
    found = [name for name in entrants if fold(name) == key]
    for names in (first_among, entrants):
        found = found or starting_with(key, {fold(name): name for name in names})
        found = found or [name for name in names if key and f" {key}" in fold(name)]
    if len(found) == 1:
        return found[0]
    if found:
        some = found if len(found) <= MOST_NAMED else [*found[:MOST_NAMED], "…"]
        raise UsageError(_("{word} could be {names:or}.", word=quoted(typed), names=some))
    said = _("No entrant is called {name}.", name=quoted(typed))
    raise UsageError(said + (suggestion(typed, first_among) or suggestion(typed, entrants)))
