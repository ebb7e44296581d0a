"""The contest files, and reading one together with the sessions of its tables."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from scorekeeper.base import limits
from scorekeeper.base.errors import FileError, UsageError
from scorekeeper.base.language import N_, _
from scorekeeper.base.text import fold, quoted, suggestion, tidy
from scorekeeper.contest.contest import Contest
from scorekeeper.contest.data import ContestData
from scorekeeper.disk import folder, journal, trash
from scorekeeper.disk.contest_format import dump, parse
from scorekeeper.disk.journal import Change
from scorekeeper.disk.session_file import SessionFile
from scorekeeper.disk.summaries import stamp_of, summaries
from scorekeeper.notation.command_names import command
from scorekeeper.records.summary import Summary, summarise
from scorekeeper.storage import files, naming, places


def names() -> list[str]:
    journal.finish()
    with files.reporting(places.contests()):
        return sorted(path.stem for path in places.contests().glob("[!.]*.toml"))


def _path_of(name: str) -> Path:
    return places.contests() / f"{name}.toml"


def _pointer() -> Path:
    return places.data() / "last-contest"


def last_made() -> str | None:
    """If that one has been deleted, the one that was last changed stands for it."""
    known = names()
    name = (journal.content_of(_pointer()) or b"").decode(errors="replace").strip()
    if name in known:
        return name
    return max(known, key=lambda other: _path_of(other).stat().st_mtime, default=None)


def find(typed: str | None) -> "ContestFile":
    """By its name, or else the one last made."""
    known = names()
    if not known:
        said = N_("There is no contest yet. To make one: {command}")
        raise UsageError(_(said, command=command("contest new")))
    wanted = last_made() if typed is None else typed
    for name in known:
        if fold(name) == fold(wanted or ""):
            return ContestFile(name)
    said = _("There is no contest {name}.", name=quoted(typed)) + suggestion(typed or "", known)
    raise UsageError(said + " " + _("See {command}.", command=command("contest list")))


def free_name(typed: str) -> str:
    """The name as it will be kept, or a UsageError. Its sessions' names will start with it."""
    name = tidy(typed)
    if not _can_name_a_contest(name):
        said = N_("{name} cannot name a contest: use 1 to {most} letters, digits and spaces.")
        raise UsageError(_(said, name=quoted(name), most=limits.NAME))
    if fold(name) in map(fold, names()):
        said = N_(
            "The contest {name} exists already. Choose another name, or first type: {command}"
        )
        raise UsageError(_(said, name=name, command=command("contest delete", name)))
    return name


def _can_name_a_contest(name: str) -> bool:
    with suppress(UsageError):
        folder.named(name)
        return len(name) <= limits.NAME and name[0] != "-" and not naming.is_reserved(name)
    return False


def create(data: ContestData) -> None:
    pointer = Change(_pointer(), journal.content_of(_pointer()), f"{data.name}\n".encode())
    journal.commit([Change(_path_of(data.name), None, dump(data)), pointer])


class ContestFile:
    """It remembers what it has read, so that a server can ask often. One thread may use it."""

    def __init__(self, name: str) -> None:
        self.name, self.path = name, _path_of(name)
        self._content = b""
        self._data: ContestData | None = None
        self._sessions: dict[str, tuple[list[int], Summary | FileError]] = {}
        self._contest: Contest | None = None

    def data(self) -> ContestData:
        journal.finish()
        content = files.read(self.path)
        if self._data is None or content != self._content:
            self._data, self._content = parse(content, self.path), content
        return self._data

    def read(self) -> Contest:
        """The same object for as long as no file has changed."""
        data, before = self.data(), self._sessions
        self._sessions = dict(self._read_the_sessions([name for _slot, name in data.slots()]))
        if self._contest is None or self._contest.data is not data or self._sessions != before:
            found = {name: session for name, (_stamp, session) in self._sessions.items()}
            played = {name: one for name, one in found.items() if isinstance(one, Summary)}
            damaged = {name: one for name, one in found.items() if isinstance(one, FileError)}
            self._contest = Contest(data, played, damaged)
        return self._contest

    def _read_the_sessions(
        self, sessions: Sequence[str]
    ) -> Iterator[tuple[str, tuple[list[int], Summary | FileError]]]:
        """Those that exist, each with the stamp of its file. The first reading uses the cache."""
        folder_of_sessions = places.sessions()
        paths = {name: f"{folder_of_sessions}{os.sep}{name}.toml" for name in sessions}
        stamps = {name: stamp for name, path in paths.items() if (stamp := stamp_of(path))}
        cached = [] if self._contest else summaries([paths[name] for name in stamps])[0]
        by_name = {summary.session: summary for summary in cached}
        for name, stamp in stamps.items():
            if name in self._sessions and self._sessions[name][0] == stamp:
                yield name, self._sessions[name]
            else:
                yield name, (stamp, by_name.get(name) or _summary_or_fault(Path(paths[name])))

    @contextmanager
    def changing(self) -> Iterator[Contest]:
        """Keep the contest's other commands waiting. A move at a table waits for none of them."""
        with files.locked(self.path.with_suffix(".busy")):
            yield self.read()

    def save(self, data: ContestData, sessions: Sequence[Change] = ()) -> None:
        """Together with these changes to its sessions. Call it within `changing`."""
        journal.commit([*sessions, Change(self.path, self._content, dump(data))])

    def delete(self, sessions: Sequence[Change]) -> Path:
        """Like `save`. Its kept links end with it, and its file goes to the trash folder."""
        copy = trash.put(self.path, self._content, ".contest")  # .toml would pass for a session
        links = self.path.with_suffix(".links")
        gone = [
            Change(self.path, self._content, None),
            Change(links, journal.content_of(links), None),
        ]
        journal.commit([*sessions, *gone])
        return copy


def _summary_or_fault(path: Path) -> Summary | FileError:
    try:
        return summarise(SessionFile(path).read())
    except FileError as fault:
        return fault
