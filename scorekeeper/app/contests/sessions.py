"""The sessions of a contest's tables: making them, and replacing or removing them."""

from collections.abc import Iterable
from pathlib import Path
from random import Random

from scorekeeper.base import progress
from scorekeeper.base.errors import FileError, Illegal
from scorekeeper.base.language import _
from scorekeeper.contest.data import ContestData, Slot
from scorekeeper.disk import folder, journal, session_file, trash
from scorekeeper.disk.journal import Change
from scorekeeper.disk.session_format import dump
from scorekeeper.session.data import events_key
from scorekeeper.session.session import Session, Setup


def seed_at(data: ContestData, slot: Slot) -> int:
    """Each game has its own, so no two tables throw the same virtual dice."""
    return int(Random(f"{data.seed}:{data.name}:{tuple(slot)}").random() * 2**48)


def keys_of(data: ContestData) -> dict[str, object]:
    """What each of its sessions says of the contest."""
    return events_key([data.name]) | {"contest": data.name}


def new_session(data: ContestData, slot: Slot) -> Session:
    first = data.table_at(slot).starter(slot.game - 1)
    setup = Setup(data.rules(), data.players_at(slot), data.options, first, seed_at(data, slot))
    session = Session.start(setup)
    session.data = session.data._replace(extra=keys_of(data))
    return session


def laid_afresh(data: ContestData, slots: Iterable[Slot]) -> list[Change]:
    """A new session for each of these games, none of which has begun."""
    return [
        change_to(data.game_at(slot).session, new_session(data, slot))[0]
        for slot in progress.if_many(list(slots), _("Laying the tables"))
    ]


def change_to(
    name: str, session: Session | None, may_have_begun: bool = False
) -> tuple[Change, Path | None]:
    """The change that puts a session, or none, under this name.

    If there was anything to lose, it is copied to the trash, and the copy's path is returned too.
    """
    path = folder.named(name)
    old = journal.content_of(path)
    copy = trash.put(path, old) if old and _is_worth_keeping(old, path, may_have_begun) else None
    return Change(path, old, dump(session) if session else None), copy


def _is_worth_keeping(content: bytes, path: Path, may_have_begun: bool) -> bool:
    try:
        data = session_file.load(content, path).data
    except FileError:
        return True
    if data.moves and not may_have_begun:
        raise Illegal(_("{name} has just changed. Look, and try again.", name=path.stem))
    return bool(data.moves or data.undone or data.comments or data.extra_text("note"))
