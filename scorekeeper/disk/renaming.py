"""Changing a player's name in every session file."""

from pathlib import Path

from scorekeeper.base.errors import FileError, UsageError
from scorekeeper.base.language import _
from scorekeeper.base.text import fold
from scorekeeper.disk.session_file import SessionFile
from scorekeeper.session.renaming import renamed


def rename_everywhere(paths: list[Path], old: str, new: str) -> tuple[list[Path], list[FileError]]:
    """Return the sessions changed, and the faults of those that could not be read.

    Every session is tried before any is written, so a clash of names changes nothing.
    """
    concerned, faults = [], []
    for path in {path.resolve(): path for path in paths}.values():  # a link is no second session
        try:
            session = SessionFile(path).read()
            if fold(old) in session.match.table.by_name:
                renamed(session, old, new)
                concerned.append(path)
        except FileError as fault:
            faults.append(fault)
        except UsageError as error:
            raise UsageError(_("{path}: {fault}", path=path.stem, fault=error)) from None
    for done, path in enumerate(concerned):
        try:
            with SessionFile(path).changing() as session:
                session.become(renamed(session, old, new))
        except FileError as error:
            said = _("Renamed in {n:sessions} so far: the same command does the rest.", n=done)
            raise FileError(f"{error} {said}") from None
    return concerned, faults
