"""`repair`: recover what can be recovered of a damaged session file."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from scorekeeper.base import limits
from scorekeeper.base.errors import DiceError, FileError
from scorekeeper.base.language import N_, _
from scorekeeper.base.text import fold
from scorekeeper.disk import folder, session_format, trash
from scorekeeper.disk.by_hand import with_loose_options
from scorekeeper.disk.salvage import Salvaged, salvage
from scorekeeper.disk.session_file import SessionFile, load, modified, replayed
from scorekeeper.engine import Game
from scorekeeper.engine.options import resolve_options
from scorekeeper.notation.command_names import command_on
from scorekeeper.session.data import SessionData
from scorekeeper.session.session import Session
from scorekeeper.storage import files
from scorekeeper.storage.decoding import as_toml, decode

SETTINGS = ("started", "first", "seed", "real", "bots")
"""The keys that have a default to go back to."""


class Repaired(NamedTuple):
    session: Session
    original: Path | None = None
    """Where the damaged file now is; None if it was sound."""
    lost: int = 0
    """Entries that could not be kept."""
    reset: Mapping[str, object] = {}
    """The new value of each key or option that could not be read; None if it was dropped."""
    left_out: Mapping[int, str] = {}
    """The lines that made no sense, by their number."""
    is_cut: bool = False
    """Whether the file had lost its end."""


def repair(path: Path) -> Repaired:
    """Replace a damaged file with what can be recovered, and keep the original in the trash."""
    with files.locked(path):
        content = files.read(path)
        try:
            if not (session := load(content, path)).fault:
                return Repaired(session)
        except session_format.NOT_DAMAGED:
            raise
        except FileError:
            pass
        try:
            repaired = _recover(_text(content, path), path)
        except session_format.NOT_DAMAGED:
            raise
        except DiceError as error:
            said = N_("Nothing can be recovered, so the file is left as it is: try {edit}.")
            raise FileError(
                f"{error} {_(said, edit=command_on(folder.reference_to(path), 'edit'))}"
            ) from None
        original = trash.put(path, content)
        SessionFile(path).save(repaired.session)
    return repaired._replace(original=original)


def _text(content: bytes, path: Path) -> str:
    for bytes_dropped in (0, 1):  # a cut may fall inside a character
        with suppress(FileError):
            return decode(content[: len(content) - bytes_dropped], path)
    return content.decode(errors="replace")


def _recover(text: str, path: Path) -> Repaired:
    table, left_out, comments = _read(text, path)
    is_cut = text.startswith(session_format.HEADER) and "[standings]" not in text
    ours, _notes = session_format.split_keys(table)
    moves = _texts(ours.get("moves"))
    undone = _texts(ours.get("undone"))

    data, reset_keys = _sound_settings(table, moves[: limits.ENTRIES], text, path)
    rules = data.rules()
    data = with_loose_options(data, rules)._replace(written_by_dice=True)
    header = session_format.header_options(text)
    options, reset_options = _sound_options(rules, header, data.options, bool(left_out) or is_cut)
    data, reset_seats = _without_strangers(data)
    reset_keys += reset_seats

    session = replayed(data._replace(options=options, comments=comments), path)
    playable = session.data.moves[: len(session.match.log)]
    lost = len(session.data.moves) - len(playable) + len(moves[limits.ENTRIES :])
    data = session.data._replace(moves=playable)
    if undone and (lost or not _can_redo(data, undone)):
        undone = []
        reset_keys.append("undone")
    session = Session(data._replace(undone=undone), session.address)

    reset = {key: getattr(session.data, key) for key in reset_keys}
    reset |= {name: session.match.game.options.get(name) for name in reset_options}
    return Repaired(session, None, lost, reset, left_out, is_cut)


def _read(text: str, path: Path) -> Salvaged:
    """The file as TOML if it still is that, or else line by line."""
    with suppress(FileError):
        table, toml = as_toml(text, path)
        if not session_format.is_cut_short(text, table):
            return Salvaged(table, {}, session_format.own_comments(toml))
    return salvage(session_format.without_header(text))


def _sound_settings(
    table: Mapping[str, Any], moves: list[str], text: str, path: Path
) -> tuple[SessionData, list[str]]:
    """A session of these moves and the keys that can be read; and the settings that could not."""
    ours, notes = session_format.split_keys(table)
    ours |= {"moves": moves, "undone": []}
    sound = {key: value for key, value in ours.items() if session_format.fits(key, value)}
    # dice writes every setting, whereas a person may leave any of them out.
    is_saved_by_dice = text.startswith(session_format.HEADER)
    expected = [key for key in SETTINGS if is_saved_by_dice or key in ours]
    reset = [key for key in expected if key not in sound]
    if "started" in reset and (day := _day_in(text)):
        sound["started"] = day
    mended = {**sound, **notes, "standings": table.get("standings")}
    return session_format.build(mended, path, modified(path)), reset


def _without_strangers(data: SessionData) -> tuple[SessionData, list[str]]:
    """Drop a `first` or a bot that is none of the players. Also returns the keys that changed."""
    seated = {fold(name) for name in data.players}
    reset = []
    if data.first and fold(data.first) not in seated | {"roll"}:
        data = data._replace(first="")
        reset.append("first")
    bots = [bot for bot in data.bots if fold(bot) in seated]
    if bots != data.bots:
        data = data._replace(bots=bots)
        reset.append("bots")
    return data, reset


def _can_redo(data: SessionData, undone: list[str]) -> bool:
    entries = data.moves + undone
    return len(entries) <= limits.ENTRIES and not Session(data._replace(moves=entries)).fault


def _texts(value: object) -> list[str]:
    return [str(item) for item in value] if isinstance(value, list) else []


def _day_in(text: str) -> date | None:
    """The day of a date whose time alone is damaged."""
    with suppress(ValueError):
        found = re.search(r"(?m)^started\W*([0-9]{4}-[0-9]{2}-[0-9]{2})(?![0-9])", text)
        return date.fromisoformat(found[1]) if found else None
    return None


def _sound_options(
    rules: type[Game], header: Mapping[str, object], stored: Mapping[str, object], has_gaps: bool
) -> tuple[dict[str, object], list[str]]:
    """The options that are valid, and the names of those that had to change.

    Each comes from `[options]`, or failing that from the header, which is the file's first line.
    If the file `has_gaps`, a table may have lost rows, so the header's copy of it is preferred.
    """

    def is_table(name: str) -> bool:
        return isinstance(header.get(name), dict)

    # Tables come first, since other options may name their rows.
    names = sorted({**header, **stored}, key=lambda name: not is_table(name))
    options: dict[str, object] = {}
    for name in names:
        sources = (header, stored) if has_gaps and is_table(name) else (stored, header)
        for value in (source[name] for source in sources if name in source):
            with suppress(DiceError):
                resolve_options(rules, options | {name: value})
                options[name] = value
                break
    changed = [name for name in names if options.get(name) != stored.get(name, header.get(name))]
    return options, changed
