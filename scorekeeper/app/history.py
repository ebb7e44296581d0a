"""Choosing among the sessions that have been played."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from scorekeeper import games
from scorekeeper.app.call import Call
from scorekeeper.app.commands import completions
from scorekeeper.app.dates import read_span
from scorekeeper.base.errors import FileError
from scorekeeper.base.language import N_, Phrase
from scorekeeper.base.text import closest, fold, quoted
from scorekeeper.notation.command_syntax import Flag
from scorekeeper.records.summary import Summary


class Filter(NamedTuple):
    """The flags that say which sessions count."""

    game: Annotated[
        str | None,
        Flag(
            "--game",
            N_("Only this game's sessions."),
            "GAME",
            french="--jeu",
            completions=completions.game_names,
        ),
    ] = None
    since: Annotated[
        str | None,
        Flag(
            "--since",
            N_("Only from then on: a day, a month, a year or tonight."),
            "DATE",
            french="--depuis",
        ),
    ] = None
    until: Annotated[
        str | None,
        Flag("--until", N_("Only until then, that date included."), "DATE", french="--jusqua"),
    ] = None
    event: Annotated[
        list[str] | None,
        Flag("--event", N_("Only this event's sessions."), "NAME", french="--soirée --événement"),
    ] = None


def every_game(call: Call) -> list[Summary]:
    """Oldest first, and each only once. What is left out gets a remark."""
    history = call.workspace.history()
    report_skipped(call, history.faults)
    for copies in history.diverged:
        names = [quoted(copy.session) for copy in copies]
        if len(set(names)) < len(names):
            names = [copy.path for copy in copies]
        said = N_("{names} are copies of one game, and have diverged: only {longest} counts.")
        call.front_end.remark(Phrase(said, names=names, longest=names[0]))
    return history.summaries


def report_skipped(call: Call, faults: Iterable[FileError]) -> None:
    """Of the sessions that need one package, only the first is named."""
    alike: dict[str, list[FileError]] = {}
    for fault in faults:
        cause = fault.__cause__ if isinstance(fault, games.PluginFault) else None
        alike.setdefault(str(cause or fault), []).append(fault)
    for first, *others in alike.values():
        said = (
            N_("Skipped: {fault} So were {n:sessions} like it.")
            if others
            else N_("Skipped: {fault}")
        )
        call.front_end.remark(Phrase(said, fault=first, n=len(others)))


def chosen(call: Call, only: Filter) -> list[Summary]:
    since = None if only.since is None else read_span(only.since)
    until = None if only.until is None else read_span(only.until)
    found = every_game(call)
    game = None if only.game is None else _game_meant(only.game, found)
    if only.event:
        found = _of_the_events(call, only.event, found)
    if game is not None:
        found = [summary for summary in found if fold(summary.game) == fold(game)]
    if since:
        found = [summary for summary in found if not since.starts_after(summary.started)]
    if until:
        found = [summary for summary in found if until.ends_after(summary.started)]
    return found


def _game_meant(typed: str, found: list[Summary]) -> str:
    """A game that was played counts even if its file is gone."""
    played = {fold(summary.game): summary.game for summary in found}
    return played.get(fold(typed)) or games.find(typed).id


def _of_the_events(call: Call, wanted: list[str], summaries: list[Summary]) -> list[Summary]:
    """The games that are part of any of them."""
    known = {fold(event): event for summary in summaries for event in summary.events}
    for event in wanted:
        if fold(event) not in known:
            call.front_end.remark(Phrase(N_("There is no event {name}."), name=quoted(event)))
            if near := closest(event, known.values()):
                call.front_end.remark(Phrase(N_("Did you mean {word}?"), word=near))
    keys = {fold(event) for event in wanted}
    return [summary for summary in summaries if keys & set(map(fold, summary.events))]
