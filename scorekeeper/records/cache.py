"""Values kept from one run to the next. Whatever is here can be lost at any time."""

import json
import zlib
from contextlib import suppress
from typing import Any

from scorekeeper.base.errors import FileError
from scorekeeper.base.version import __version__
from scorekeeper.storage import files, places

LAYOUT = 2


def _seal(body: bytes) -> bytes:
    return f"{__version__} {LAYOUT} {zlib.crc32(body)}".encode()


def read(name: str) -> dict[str, Any]:
    """Nothing, if it is missing, damaged or another release's."""
    with suppress(OSError):
        seal, _newline, body = (places.cache() / f"{name}.json").read_bytes().partition(b"\n")
        if seal == _seal(body):
            return dict(json.loads(body))
    return {}


def write(name: str, values: dict[str, Any]) -> None:
    body = json.dumps(values).encode()
    with suppress(FileError):
        files.make_folder(places.cache())
        files.write(places.cache() / f"{name}.json", _seal(body) + b"\n" + body)
