"""The folder of sessions: their names, the current one, and the trash."""

import itertools
import os
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from scorekeeper.base import limits
from scorekeeper.base.errors import FileError, UsageError
from scorekeeper.base.language import _
from scorekeeper.base.quoting import command
from scorekeeper.base.text import fold, quoted, suggestion, tidy
from scorekeeper.engine.names import is_control
from scorekeeper.session import batch
from scorekeeper.session.session import Session
from scorekeeper.storage import files, places

LONGEST_NAME = 60


def names() -> list[str]:
    folder = places.sessions()
    with files.reporting(folder):
        found = os.listdir(folder) if folder.exists() else []  # noqa: PTH208 (no Path per file)
    if batch.LANDING in found:
        batch.land()
        return names()
    return sorted(n.removesuffix(".toml") for n in found if n.endswith(".toml") and n[0] != ".")


def paths(also: Path | None = None) -> list[str]:
    """Every session in the folder, and `also` one that may be elsewhere. Paths are slow to make."""
    folder = places.sessions()
    elsewhere = [str(also)] if also and also.parent != folder else []
    return [f"{folder}{os.sep}{name}.toml" for name in names()] + elsewhere


def is_path(reference: str) -> bool:
    return reference.lower().endswith(".toml")


def named(name: str) -> Path:
    """Where the session of this name lives. No name leads out of the folder."""
    name = tidy(name)
    forbidden = re.search(r'[/\\:*?"<>|]|^\.|\.toml$', name, re.I) or any(map(is_control, name))
    if forbidden or not 0 < len(name) <= LONGEST_NAME or len(name.encode()) > 200:
        rule = _(
            "It has 1 to {most} characters, no leading dot, no .toml, and none of {signs}",
            most=LONGEST_NAME,
            signs=r'/ \ : * ? " < > |',
        )
        raise UsageError(_("{name} cannot name a session.", name=quoted(name)) + " " + rule)
    return places.sessions() / f"{name}.toml"


def place_for(reference: str) -> Path:
    return Path(reference).absolute() if is_path(reference) else named(reference)


def reference_to(path: Path) -> str:
    """What follows `-s` for this session."""
    with suppress(UsageError):
        if named(path.stem) == path:
            return path.stem
    return str(path)


def command_on(path: Path | None, *words: str) -> str:
    """A command to print. It names its session, since another may be current when it is typed."""
    return command(*(["-s", reference_to(path)] if path else []), *words)


def find(reference: str | None) -> Path:
    """The session that a name or a path stands for, or else the current one."""
    if not reference:
        if path := current():
            return path
        raise UsageError(_("No game is under way. Start one, as in: dice start yam Anne Bruno"))
    if os.path.lexists(path := place_for(reference)):
        return path
    known = [] if is_path(reference) else names()
    if alike := [name for name in known if fold(name) == fold(reference)]:
        return places.sessions() / f"{alike[0]}.toml"
    if is_path(reference):
        files.read(path)  # raises the error that names the cause
    said = _("There is no session {name}.", name=quoted(reference)) + suggestion(reference, known)
    raise UsageError(said + " " + _("dice sessions lists them."))


def _pointer() -> Path:
    return places.data() / "current"


def current() -> Path | None:
    pointer = _pointer()
    if not os.path.lexists(pointer):
        return None
    reference = files.read(pointer).decode(errors="surrogateescape").strip("\ufeff\r\n")
    path = places.sessions() / reference  # a path outside that folder is kept absolute
    return path if is_path(reference) and os.path.lexists(path) else None


def make_current(path: Path) -> None:
    files.make_folder(places.data())
    reference = path.name if path.parent == places.sessions() else str(path)
    files.write(_pointer(), reference.encode(errors="surrogateescape") + b"\n")


def add(session: Session, path: Path | None, current: bool) -> None:
    """Store a new session at `path`, or under its game's next number. Nothing is overwritten."""
    session.path = _create(session.content(), session.record.game, path)
    if current:
        try:
            make_current(session.path)
        except FileError:
            files.remove(session.path)
            raise


def stem_for(game: str) -> str:
    """What the names of a game's sessions start with. An imported game's may be any text."""
    return re.sub(r"[^\w '’.+&-]+", "-", game)[: limits.NAME].strip(" .-") or "game"


def _create(content: bytes, game: str, path: Path | None) -> Path:
    if path:
        if not files.create(path, content):
            said = _("The session {name} exists already: choose another name.", name=path.stem)
            raise UsageError(said)
        return path
    stem = stem_for(game)
    first = batch.last_numbers(names())[stem.lower()] + 1
    candidates = (named(f"{stem}-{number}") for number in itertools.count(first))
    return next(path for path in candidates if files.create(path, content))


def put_in_trash(path: Path, content: bytes) -> Path:
    stem = f"{path.stem[:LONGEST_NAME]}-{datetime.now():%Y%m%d-%H%M%S}"
    candidates = (places.trash() / f"{stem}-{number}.toml" for number in itertools.count(1))
    return next(copy for copy in candidates if files.create(copy, content))


def delete(path: Path) -> Path:
    """Move a session to the trash, whatever state it is in."""
    with files.locked(path):
        with files.opened(path) as file:
            content = file.read()
        copy = put_in_trash(path, content)
        try:
            with files.reporting(path, writing=True):
                files.remove(path)
        except FileError:
            files.remove(copy)
            raise
    return copy
