"""A session on disk, which other commands may change at any time."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from scorekeeper import games
from scorekeeper.base.errors import DiceError, FileError
from scorekeeper.base.language import N_, _
from scorekeeper.disk import folder, trash
from scorekeeper.disk.by_hand import with_last_keys, with_loose_options
from scorekeeper.disk.session_format import NOT_DAMAGED, dump, parse
from scorekeeper.notation.command_names import command
from scorekeeper.session.data import SessionData
from scorekeeper.session.session import Session
from scorekeeper.storage import files
from scorekeeper.storage.decoding import decode


def modified(path: Path) -> datetime:
    with files.reporting(path):
        return datetime.fromtimestamp(int(path.stat().st_mtime))


def load(content: bytes, path: Path) -> Session:
    """The session in a file's content, replayed as far as it holds."""
    data = parse(decode(content, path), path, modified(path))
    try:
        with games.blaming_plugins():
            return replayed(data, path)
    except DiceError as error:
        kind = games.PluginFault if isinstance(error, games.PluginFault) else FileError
        raise kind(_("{path}: {fault}", path=path, fault=error)) from None


def replayed(data: SessionData, path: Path) -> Session:
    """The session, once the keys that a person put in odd places have found their own."""
    session = Session(with_loose_options(data, data.rules()), folder.address_of(path))
    session.data = with_last_keys(session.data, session.match.table.by_name)
    return session


def bad_entry(session: Session) -> str:
    """Which stored entry no longer holds, and why; or nothing."""
    if not session.fault:
        return ""
    said = N_("{path}, entry {number}: {fault}")
    return _(said, path=session.path, number=session.fault.number, fault=session.fault.error)


class SessionFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.content = b""
        self.check: Callable[[Session], None] | None = None
        """If set, it sees the session at each reading, and may refuse it."""
        self._session: Session | None = None

    def read(self, bad_entry_too: bool = False) -> Session:
        """The session as it now stands on disk. It is replayed only if the file has changed."""
        content = files.read(self.path)
        # A fault is found afresh, since it is worded in the language of whoever asks.
        if self._session is None or self._session.fault or content != self.content:
            try:
                self._session, self.content = load(content, self.path), content
            except NOT_DAMAGED:
                raise
            except FileError as error:
                said = N_("Mend it with {edit}, or recover what holds with {repair}.")
                raise FileError(f"{error} {_(said, **self._ways_out())}") from None
        session = self._session
        if session.fault and not bad_entry_too:
            said = N_("Mend it with {fix} or {edit}, or cut it there with {repair}.")
            ways = self._ways_out(session.fault.number)
            raise FileError(f"{bad_entry(session)} {_(said, **ways)}")
        if self.check:
            self.check(session)
        return session

    def _ways_out(self, entry: int = 0) -> dict[str, str]:
        """The commands that can mend this file."""
        ways = {"fix": ["fix", str(entry)], "edit": ["edit"], "repair": ["repair"]}
        there = ["-s", folder.reference_to(self.path)]
        return {name: command(*words, *there) for name, words in ways.items()}

    @contextmanager
    def changing(self, bad_entry_too: bool = False) -> Iterator[Session]:
        """Lock the file, read it, and save the session if it has changed by the end."""
        with files.locked(self.path):
            session = self.read(bad_entry_too)
            before = session.data
            try:
                yield session
                if session.data is not before:
                    self.save(session)
            except BaseException:
                if session.data is not before:
                    self._session = None
                raise

    def save(self, session: Session) -> None:
        """The caller holds the lock."""
        content = files.within_limit(dump(session), self.path)
        files.replace(self.path, content)
        self._session, self.content = session, content

    def keep_in_trash(self) -> Path:
        """Copy the file, as it was last read, to the trash folder."""
        return trash.put(self.path, self.content)
