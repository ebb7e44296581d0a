"""`repair`: recover what can be recovered of a damaged session file."""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from scorekeeper.base import limits
from scorekeeper.base.errors import DiceError, FileError
from scorekeeper.base.language import _
from scorekeeper.base.text import fold
from scorekeeper.engine import Game
from scorekeeper.engine.options import settle
from scorekeeper.session import folder
from scorekeeper.session import record as records
from scorekeeper.session.by_hand import with_loose_options
from scorekeeper.session.file import SessionFile, load, modified
from scorekeeper.session.session import Session
from scorekeeper.storage import files
from scorekeeper.storage.decoding import decode, parse_toml

_STRING = re.compile(r""""(?:[^"\\]|\\.)*+"|'[^']*+'""")


class Repaired(NamedTuple):
    session: Session
    original: Path | None = None
    """Where the damaged file now is; None if it was sound."""
    lost: int = 0
    """Entries that could not be kept."""
    reset: tuple[str, ...] = ()
    """Keys and options that went back to their defaults."""


def repair(path: Path) -> Repaired:
    with files.locked(path):
        content = files.read(path)
        try:
            if not (session := load(content, path)).fault:
                return Repaired(session)
        except records.NewerFormat:
            raise
        except FileError:
            pass
        try:
            repaired = _recover(_text(content, path), path)
        except records.NewerFormat:
            raise
        except DiceError as error:
            said = _("Nothing can be recovered, so the file is left as it is: try dice edit.")
            raise FileError(f"{error} {said}") from None
        original = folder.put_in_trash(path, content)
        SessionFile(path).save(repaired.session)
    return repaired._replace(original=original)


def _text(content: bytes, path: Path) -> str:
    for damaged_end in (0, 1):  # a cut may fall inside a character
        with suppress(FileError):
            return decode(content[: len(content) - damaged_end], path)
    return content.decode(errors="replace")


def _recover(text: str, path: Path) -> Repaired:
    try:
        table = parse_toml(text, path)
        if records.is_cut_short(text, table):
            table = _salvage(text)
    except FileError:
        table = _salvage(text)
    ours, extra = records.split_keys(table)
    moves = ours.get("moves")
    moves = [str(move) for move in moves] if isinstance(moves, list) else []
    ours |= {"moves": moves[: limits.ENTRIES], "undone": []}
    reset = [key for key, value in ours.items() if not records.fits(key, value)]
    ours = {key: value for key, value in ours.items() if key not in reset}
    record = records.build(ours | extra, path, modified(path))

    rules = record.rules()
    record = with_loose_options(record, rules)._replace(saved=True)
    options, faulty = _sound_options(rules, records.header_options(text), record.options)
    reset += faulty
    seats = {fold(name) for name in record.players}
    if record.first and fold(record.first) not in seats | {"roll"}:
        record, reset = record._replace(first=""), [*reset, "first"]
    bots = [bot for bot in record.bots if fold(bot) in seats]
    session = Session(record._replace(options=options, bots=bots), path)
    held = session.record.moves[: len(session.match.log)]
    lost = len(session.record.moves) - len(held) + len(moves[limits.ENTRIES :])
    return Repaired(Session(session.record._replace(moves=held), path), None, lost, tuple(reset))


def _sound_options(
    rules: type[Game], header: Mapping[str, object], stored: Mapping[str, object]
) -> tuple[dict[str, object], list[str]]:
    """The stored options that hold, or else the first line's; and those that neither gives."""
    options: dict[str, object] = {}
    tables_first = sorted({**header, **stored}, key=lambda k: not isinstance(header.get(k), dict))
    for key in tables_first:  # since other options may name a table's rows
        sources = (header, stored) if isinstance(header.get(key), dict) else (stored, header)
        for source in (source for source in sources if key in source):
            with suppress(DiceError):
                settle(rules, options | {key: source[key]})
                options[key] = source[key]
                break
    return options, [key for key in tables_first if key not in options]


def _mended(text: str) -> str:
    """Only its quotes and spaces: a damaged line must not be made to look sound."""
    return unicodedata.normalize("NFC", text).translate(str.maketrans("“”\t\xa0\u202f", '""   '))


def _salvage(text: str) -> dict[str, Any]:
    """Whatever makes sense line by line. A last line with no end may be cut, so it is dropped."""
    *lines, unfinished = _mended(text).split("\n")
    if unfinished.rstrip().endswith(('"', '",', "]")):
        lines.append(unfinished)
    table: dict[str, Any] = {}
    section, array = table, None
    for line in (line.strip() for line in lines if len(line) < 100 * limits.LINE):
        if heading := re.fullmatch(r"\[([\w .-]+)\]", line):
            section, array = {}, None
            if "." not in heading[1]:  # a table of the options is in the first line too
                table.setdefault(heading[1].strip(), section)
        elif found := re.fullmatch(r"([\w-]+)\s*=\s*(.*)", line):
            key, value, array = found[1], _value(found[2]), None
            if value is None and found[2].startswith("["):
                value = array = _strings(found[2])
            if value is not None:
                section.setdefault(key, value)
        elif line.startswith("]"):
            array = None
        elif array is not None and line and not line.startswith("#"):
            array += _strings(line) or [line.strip("\"',")]
    return table


def _value(text: str) -> Any:
    try:
        return parse_toml(f"value = {text}", "")["value"]
    except FileError:
        return None


def _strings(line: str) -> list[str]:
    return [_value(literal) or literal for literal in _STRING.findall(line)]
