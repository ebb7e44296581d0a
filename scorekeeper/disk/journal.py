"""Changing several files of the data folder at once: all or none, even if the command is killed.

The changes are written in a hidden folder, and renaming that folder is the one step that makes
them. Whichever command then finds it carries them out.
"""

import os
from collections.abc import Collection, Sequence
from contextlib import ExitStack, nullcontext
from pathlib import Path
from typing import NamedTuple

from scorekeeper.base.errors import Illegal
from scorekeeper.base.language import _
from scorekeeper.storage import files, places

WRITING, COMPLETE = ".changing", ".changed"
"""The hidden folder's names. In it, `N.path` names a file, and `N.old` and `N.new` hold it."""


class Change(NamedTuple):
    path: Path
    old: bytes | None
    """What the file held when the change was decided, or None if there was no file."""
    new: bytes | None


def content_of(path: Path) -> bytes | None:
    return files.read(path) if os.path.lexists(path) else None


def commit(changes: Sequence[Change]) -> None:
    """Refuse them all if a file that they replace has changed in the meantime."""
    replaced = [change.path for change in changes if None not in (change.old, change.new)]
    for folder in {change.path.parent for change in changes}:
        files.make_folder(folder)
    with files.locked(places.data() / COMPLETE), ExitStack() as locks:
        _carry_out()
        for path in replaced:
            locks.enter_context(files.locked(path))
        for change in changes:
            if content_of(change.path) != change.old:
                said = _("{name} has just changed. Look, and try again.", name=change.path.stem)
                raise Illegal(said)
        _write(changes)
        _carry_out(already_locked=replaced)


def finish() -> None:
    """Carry out what a killed command has left, if anything, or wait for one that is at work."""
    if (places.data() / COMPLETE).exists():
        with files.locked(places.data() / COMPLETE):
            _carry_out()


def _write(changes: Sequence[Change]) -> None:
    from shutil import rmtree  # slow to import, and a move loads this module

    folder, parts = places.data() / WRITING, []
    for number, (path, old, new) in enumerate(changes):
        contents = {"path": os.fsencode(path.relative_to(places.data())), "old": old, "new": new}
        parts += [(f"{number:06}.{k}", value) for k, value in contents.items() if value is not None]
    rmtree(folder, ignore_errors=True)  # what a command that was killed sooner has left
    try:
        with files.reporting(places.data(), writing=True):
            folder.mkdir()
            files.fill(folder, parts)
            files.rename(folder, folder.with_name(COMPLETE))
    except BaseException:
        rmtree(folder, ignore_errors=True)
        raise
    files.sync_folder(places.data())


def _carry_out(already_locked: Collection[Path] = ()) -> None:
    """It may be killed, and begun again. A file that someone else has changed is left as it is."""
    from shutil import rmtree

    folder = places.data() / COMPLETE
    if not folder.exists():
        return
    with files.reporting(folder):
        for entry in sorted(folder.glob("*.path")):
            path, new = places.data() / os.fsdecode(files.read(entry)), entry.with_suffix(".new")
            with nullcontext() if path in already_locked else files.locked(path):
                if content_of(path) == content_of(entry.with_suffix(".old")):
                    _put_in_place(content_of(new), path)
        files.sync_folder(places.sessions())  # for those that were removed
        rmtree(folder.with_name(WRITING), ignore_errors=True)
        files.rename(folder, folder.with_name(WRITING))  # half deleted, it would mean other changes
    files.sync_folder(places.data())
    rmtree(folder.with_name(WRITING), ignore_errors=True)


def _put_in_place(content: bytes | None, path: Path) -> None:
    if content is None:
        files.remove(path)
    else:
        files.replace(path, content)
