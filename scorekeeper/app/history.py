"""Looking back: the list of sessions, statistics and exports."""

import shlex
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Literal, NamedTuple

from scorekeeper import games
from scorekeeper.app.caller import Caller
from scorekeeper.app.dates import read_date, read_span
from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import N_, _, language
from scorekeeper.base.text import fold, quoted, starting_with, suggestion
from scorekeeper.present import statistics
from scorekeeper.present.document import Report
from scorekeeper.present.sessions import session_data, session_list
from scorekeeper.records import export as rows_of
from scorekeeper.records.summary import Summary, once_each, replaying, summaries, summarise
from scorekeeper.render.csv import as_csv, as_data
from scorekeeper.session import folder
from scorekeeper.session.file import SessionFile
from scorekeeper.session.session import Session
from scorekeeper.storage import files


class Filter(NamedTuple):
    """Which sessions count, as it was typed."""

    game: str | None = None
    since: str | None = None
    until: str | None = None
    event: str | None = None


def _game_meant(typed: str, found: list[Summary]) -> str:
    """A game that was played counts even if its file is gone."""
    played = {fold(summary.game): summary.game for summary in found}
    return played.get(fold(typed)) or games.find(typed).id


def every_game(caller: Caller) -> list[Summary]:
    """Oldest first, and each only once."""
    current = folder.current()
    found, faults = summaries(folder.paths(current))
    found, diverged = once_each(found, str(current))
    caller.skipped(faults)
    for counted, *others in diverged:
        said = N_("{names} are copies of one game, and have diverged: only {longest} counts.")
        names = [quoted(copy.session) for copy in (counted, *others)]
        if len(set(names)) < len(names):
            names = [copy.path for copy in (counted, *others)]
        caller.remark(_(said, names=names, longest=names[0]))
    return found


def _found(caller: Caller, only: Filter) -> list[Summary]:
    start = None if only.since is None else read_span(only.since).start
    end = None if only.until is None else read_span(only.until).end
    found = every_game(caller)
    game = None if only.game is None else fold(_game_meant(only.game, found))
    if only.event is not None:
        events = {summary.event for summary in found if summary.event}
        found = [summary for summary in found if fold(summary.event) == fold(only.event)]
        if not found:
            said = _("There is no event {name}.", name=quoted(only.event))
            caller.remark(said + suggestion(only.event, events))
    return [
        s
        for s in found
        if game in (None, fold(s.game))
        and not (start and s.started < start)
        and not (end and s.started >= end)
    ]


def sessions(caller: Caller, only: Filter, player: str | None, unfinished: bool) -> Report:
    found, current = _found(caller, only)[::-1], str(folder.current())
    if player is not None:
        names = {fold(seat.name): fold(seat.name) for summary in found for seat in summary.players}
        meant = starting_with(fold(player), names)
        found = [s for s in found if any(fold(seat.name) in meant for seat in s.players)]
    found = [summary for summary in found if not unfinished or summary.status == "playing"]
    data = {"sessions": [session_data(summary, current) for summary in found]}
    return Report(data, [session_list(found, current)])


def stats(caller: Caller, only: Filter, player: str | None) -> Report:
    found = _found(caller, only)
    if player:
        return statistics.personal(found, player)
    return statistics.overall(found, is_a_contest=only._replace(game=None) != Filter())


class Export(NamedTuple):
    header: Sequence[str]
    rows: list[rows_of.Row]
    sessions: list[Summary]
    of_one: bool


def export(
    caller: Caller, only: Filter | None, what: Literal["scores", "sheet", "moves"]
) -> Export:
    """With no filter, of the caller's session."""
    one = [caller.file().read()] if only is None else []
    found = [summarise(one[0])] if only is None else _found(caller, only)
    if what == "scores":
        rows = [row for summary in found for row in rows_of.score_rows(summary)]
        return Export(rows_of.SCORES, rows, found, bool(one))
    detail = rows_of.sheet_rows if what == "sheet" else rows_of.move_rows
    rows = [row for session in one or _reread(found) for row in detail(session)]
    return Export(rows_of.SHEET if what == "sheet" else rows_of.MOVES, rows, found, bool(one))


def check_target(file: str) -> None:
    if folder.is_path(file):
        raise UsageError(_("A .toml file is a session: export to a .csv file instead."))
    if Path(file).suffix.lower() in (".pdf", ".html"):
        command = shlex.join(["dice", "print", file])
        raise UsageError(_("For a page to print, type: {command}", command=command))


def write(export: Export, file: str, excel: bool) -> Report:
    write_file(Path(file), as_csv(export.header, export.rows, excel))
    data = {"path": str(Path(file).absolute()), "rows": as_data(export.header, export.rows)}
    return Report(data, [_("{path} now holds {n:sessions}.", path=file, n=len(export.sessions))])


def remarks_on(export: Export, excel: bool) -> Iterator[str]:
    midnight = read_date("today")
    is_todays = export.of_one and export.sessions[0].started >= midnight
    if is_todays and (count := len(recent(midnight, Path(export.sessions[0].path)))) > 1:
        yield _("This is one of today's {n:games}: --since today exports them all.", n=count)
    if language() == "fr" and not excel:
        yield _("For a French spreadsheet, add --excel.")


def _reread(found: list[Summary]) -> Iterator[Session]:
    for path in replaying([summary.path for summary in found]):
        yield SessionFile(Path(path)).read()


def write_file(path: Path, content: bytes) -> None:
    if path.exists() and not path.is_file():  # a pipe or a device cannot be replaced
        with files.reporting(path, writing=True):
            path.write_bytes(content)
    else:
        files.write(path, content)


def recent(since: datetime, also: Path) -> list[Summary]:
    """The games started since then. Older files are not read, so a long history costs nothing."""
    touched = []
    for path in folder.paths(also):
        with suppress(OSError):
            if path.stat().st_mtime >= since.timestamp():
                touched.append(path)
    return [s for s in once_each(summaries(touched)[0], str(also))[0] if s.started >= since]
