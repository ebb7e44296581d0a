"""The folder of sessions: their names, and the current one."""

import itertools
import os
import re
from contextlib import suppress
from pathlib import Path

from scorekeeper.base import limits
from scorekeeper.base.errors import FileError, UsageError
from scorekeeper.base.language import N_, _
from scorekeeper.base.text import fold, quoted, suggestion, tidy
from scorekeeper.disk import batch, journal
from scorekeeper.disk.session_format import dump
from scorekeeper.engine.names import is_control
from scorekeeper.session.session import Address, Session
from scorekeeper.storage import files, naming, places

LONGEST_NAME = 60


def names() -> list[str]:
    journal.finish()
    folder = places.sessions()
    with files.reporting(folder):
        found = os.listdir(folder) if folder.exists() else []  # noqa: PTH208 (no Path per file)
    if batch.LANDING in found:
        batch.land()
        return names()
    return sorted(n.removesuffix(".toml") for n in found if n.endswith(".toml") and n[0] != ".")


def paths(also: Path | None = None) -> list[str]:
    """Every session in the folder, and `also` one that may be elsewhere.

    They are texts, since making thousands of `Path`s is slow.
    """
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


def address_of(path: Path) -> Address:
    return Address(path.stem, reference_to(path), path)


def find(reference: str | None) -> Path:
    """The session that a name or a path stands for, or else the current one."""
    journal.finish()
    if not reference:
        if path := current():
            return path
        raise UsageError(_("No game is under way. Start one, as in: dice start yam Anne Bruno"))
    if os.path.lexists(path := place_for(reference)):
        return naming.as_spelt(path)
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
    journal.finish()
    if path is None:
        path = create(dump(session), session.data.game)
    elif naming.is_reserved(path.name):
        said = N_("{name} cannot name a session: Windows keeps that name for a device.")
        raise UsageError(_(said, name=quoted(path.stem)))
    elif not files.create(path, dump(session)):
        said = N_("The session {name} exists already: choose another name.")
        raise UsageError(_(said, name=path.stem))
    session.address = address_of(path)
    if current:
        try:
            make_current(path)
        except FileError:
            files.remove(path)
            raise


def stem_for(game: str) -> str:
    """What the names of a game's sessions start with. An imported game's may be any text."""
    return naming.portable(
        re.sub(r"[^\w '’.+&-]+", "-", game)[: limits.NAME].strip(" .-") or "game"
    )


def create(content: bytes, series: str, name: str = "") -> Path:
    """Under that name if it can be had, or else the next number of a series."""
    known, stem = names(), stem_for(series)
    if name and not naming.is_reserved(name) and fold(name) not in map(fold, known):
        with suppress(UsageError):  # it cannot name a session
            if files.create(path := named(name), content):
                return path
    first = batch.last_numbers(known)[stem.lower()] + 1
    candidates = (named(f"{stem}-{number}") for number in itertools.count(first))
    return next(path for path in candidates if files.create(path, content))
