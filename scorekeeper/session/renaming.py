"""`rename`: change a player's name throughout a session."""

from pathlib import Path

from scorekeeper.base.errors import FileError, UsageError
from scorekeeper.base.language import _
from scorekeeper.base.text import fold, quoted
from scorekeeper.engine.moves import Entry, Move
from scorekeeper.engine.names import checked_name
from scorekeeper.session.file import SessionFile
from scorekeeper.session.session import Session


def renamed(session: Session, typed: str, new: str) -> Session:
    record = session.record
    old = session.match.player(typed).name
    whole = Session(record._replace(moves=record.moves + record.undone)).match
    new = checked_name(new, (p.name for p in whole.table.players if p.name != old))

    def name(word: str) -> str:
        return new if word == old else word

    def in_move(move: Move) -> Move:
        if not move.verb.names_players:
            return move
        return move._replace(args=tuple(name(a) if isinstance(a, str) else a for a in move.args))

    entries = [str(Entry(name(e.player), tuple(map(in_move, e.moves)))) for e in whole.log]
    result = Session(
        record._replace(
            players=list(map(name, record.players)),
            bots=list(map(name, record.bots)),
            first=name(record.first),
            moves=entries[: len(record.moves)],
            undone=entries[len(record.moves) :],
        ),
        session.path,
    )
    if result.fault:
        raise result.fault.error
    return result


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
    if not concerned:
        raise UsageError(_("No session has a player named {name}.", name=quoted(old)))
    for done, path in enumerate(concerned):
        try:
            with SessionFile(path).changing() as session:
                session.become(renamed(session, old, new))
        except FileError as error:
            said = _("Renamed in {n:sessions} so far: the same command does the rest.", n=done)
            raise FileError(f"{error} {said}") from None
    return concerned, faults
