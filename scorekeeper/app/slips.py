"""Remarks on what may be a slip: a name or an event that is nearly a known one."""

import re
from collections.abc import Iterable, Sequence

from scorekeeper.app.call import Call
from scorekeeper.base.language import N_, Phrase
from scorekeeper.base.text import closest, fold, in_quotes
from scorekeeper.notation.command_names import command_on
from scorekeeper.session.session import Session

SESSIONS_LOOKED_AT = 100


def remark_on_near_names(
    call: Call, session: Session, names: Iterable[str], events: Sequence[str] = ()
) -> None:
    """`names` and `events` are those that have just been typed for this session."""
    earlier = [s for s in call.workspace.latest(SESSIONS_LOOKED_AT) if s.session != session.name]
    met = [player.name for summary in earlier for player in summary.players if player.counts]
    away = [name for name in met if fold(name) not in session.match.table.by_name]
    for name in names:
        if fold(name) not in map(fold, met) and (near := near_name(name, away)):
            said = N_(
                "{name} is a new player, though {near} has played before."
                " If they are the same: {command}"
            )
            rename = command_on(session.address.reference, "rename", name, near)
            call.front_end.remark(Phrase(said, name=name, near=near, command=rename))
    known = [event for summary in earlier for event in summary.events]
    for event in events:
        if fold(event) not in map(fold, known) and (near := near_name(event, known)):
            said = N_(
                "{event} is a new event, though there is one called {near}. To mend that: {command}"
            )
            edit = command_on(session.address.reference, "edit")
            call.front_end.remark(
                Phrase(said, event=in_quotes(event), near=in_quotes(near), command=edit)
            )


def near_name(typed: str, known: Iterable[str]) -> str:
    """One that is spelt almost alike, or that has a word more or less: Mamie, and Mamie Odette.

    Two names that differ only in a number, as two years' Christmases do, are meant to.
    """

    def letters(name: str) -> str:
        return re.sub("[0-9 ]", "", fold(name))

    def words(name: str) -> set[str]:
        return set(re.findall(r"\w+", fold(name)))

    others = [name for name in known if letters(name) != letters(typed)]
    nested = (name for name in others if words(typed) < words(name) or words(name) < words(typed))
    return closest(typed, set(others)) or next(nested, "")
