"""Text and TOML as people's editors save them."""

import codecs
import re
import tomllib
from typing import Any

from scorekeeper.base.errors import FileError
from scorekeeper.base.language import _
from scorekeeper.base.text import INVISIBLE, fold

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
DEEPEST = 20


def decode(content: bytes, name: object) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ends."""
    try:
        text = content.decode(_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        said = _(
            "{path}, line {line}: the text is cut short, or mixes encodings.", path=name, line=line
        )
        raise FileError(said + " " + _("Save it as UTF-8.")) from None
    return text.replace("\r\n", "\n").replace("\r", "\n").translate(INVISIBLE)


def decode_line(line: bytes) -> str:
    """One line from a pipe. It never fails: words that are garbled get refused as words."""
    encoding = _encoding(line)
    text = line.decode(encoding if encoding == "cp1252" else "utf-8", errors="replace")
    return text.translate(INVISIBLE).rstrip("\r\n")


def _encoding(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    head = content[:64]
    if len(head) > 1 and head.count(0) > len(head) // 4 and any(head[:2]):
        return "utf-16-be" if head[0] == 0 else "utf-16-le"
    # One well-formed accent tells UTF-8, since Windows-1252 text all but never makes one.
    return (
        "utf-8" if content.isascii() or not content.decode(errors="ignore").isascii() else "cp1252"
    )


def parse_toml(text: str, name: object) -> dict[str, Any]:
    return as_toml(text, name)[0]


def as_toml(text: str, name: object) -> tuple[dict[str, Any], str]:
    """The table, and the text that gave it: this one, or else what it was meant to be."""
    _refuse_deep_keys(text, name)
    try:
        try:
            table = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            from scorekeeper.storage.lenient import mended

            table = tomllib.loads(text := mended(text, name))
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"at line (\d+)", str(error))
        line = found[1] if found else text.rstrip().count("\n") + 1
        detail = str(error).partition(" (at ")[0][:80]
        said = _("{path}, line {line}: this is not TOML ({why}).", path=name, line=line, why=detail)
        raise FileError(said) from None
    except RecursionError:
        raise _too_deep(name) from None
    except ValueError:
        raise _too_long(name) from None
    _check_values(table, name, DEEPEST)
    return table, text


def _refuse_deep_keys(text: str, name: object) -> None:
    """tomllib takes quadratic time and memory on `a.a.a…`, so that is refused unread."""
    key = r"""(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+"""
    if text.count(".") > DEEPEST and re.search(rf"(?m)(?:^|[{{,])[ \t\[]*+(?:{key}){{100}}", text):
        raise _too_deep(name)


def _check_values(value: object, name: object, room: int) -> None:
    if isinstance(value, int) and value.bit_length() > 64:
        raise _too_long(name)
    if isinstance(value, dict | list):
        if not room:
            raise _too_deep(name)
        for item in value.values() if isinstance(value, dict) else value:
            if not isinstance(item, str):
                _check_values(item, name, room - 1)


def _too_deep(name: object) -> FileError:
    return FileError(_("{path} is nested more than {most} deep.", path=name, most=DEEPEST))


def _too_long(name: object) -> FileError:
    return FileError(_("{path} has a number with too many digits.", path=name))


def place_of(key: str, text: str, name: object) -> str:
    """The file and, if it is plain to see, the line that sets a key."""
    keys = (
        fold(line.partition("=")[0]).strip("\"' ").replace("-", "_") for line in text.split("\n")
    )
    lines = [
        number
        for number, found in enumerate(keys, 1)
        if key and found == fold(key).replace("-", "_")
    ]
    return _("{path}, line {line}", path=name, line=lines[0]) if len(lines) == 1 else str(name)
