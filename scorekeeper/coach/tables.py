"""Solved tables, kept in the cache folder. A hint maps one into memory, and needs no numpy.

A file is a checksum, a line of JSON (the key, and whatever the solver needs to find its way)
and then flat 32-bit floats.
"""

import json
import mmap
import sys
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any, NamedTuple

from scorekeeper import games
from scorekeeper.base.errors import FileError
from scorekeeper.base.version import __version__
from scorekeeper.engine import Game
from scorekeeper.engine.options import written_pairs
from scorekeeper.storage import files, places

Solved = tuple[bytes, Any]
"""The floats, and an index that JSON can hold."""


class SolvedTable(NamedTuple):
    values: Sequence[float]
    index: Any


class NotSolved(Exception):
    """A table is missing, and may not be solved in this request."""

    game: Game


_loaded: dict[str, SolvedTable] = {}
_may_solve = ContextVar("may_solve", default=True)


@contextmanager
def solving(allowed: bool) -> Iterator[None]:
    """While solving is not `allowed`, a missing table raises `NotSolved` instead."""
    token = _may_solve.set(allowed)
    try:
        yield
    finally:
        _may_solve.reset(token)


def table_for(
    game: Game, solve: Callable[[], Solved], ignoring: Sequence[str] = (), kind: str = ""
) -> SolvedTable:
    """The table for a game's options, `ignoring` those that it does not depend on."""
    options = written_pairs({k: v for k, v in game.options.items() if k not in ignoring})
    if version := games.entry_of(game).version:
        options += f" {version}"
    return table(kind or game.family or game.id, options, solve)


def table(kind: str, rules: str, solve: Callable[[], Solved]) -> SolvedTable:
    """Load a table, or solve and store it. Games with the same `rules` share one."""
    key = f"{kind} {rules} {__version__} {sys.byteorder}"
    if key not in _loaded:
        path = places.cache() / f"{kind}-{zlib.crc32(key.encode()):08x}.table"
        found = _read(path, key)
        if not found and not _may_solve.get():
            raise NotSolved
        _loaded[key] = found or _store(path, key, *solve())
    return _loaded[key]


def _read(path: Path, key: str) -> SolvedTable | None:
    try:
        with files.opened(path) as file:
            content = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except (FileError, ValueError):
        return None
    if content[:4] != zlib.crc32(memoryview(content)[4:]).to_bytes(4):
        return None
    start = content.find(b"\n", 4) + 1
    with suppress(ValueError, TypeError):
        stored_key, index = json.loads(content[4:start])
        if stored_key == key:
            return SolvedTable(memoryview(content)[start:].cast("f"), index)
    return None


def _store(path: Path, key: str, values: bytes, index: Any) -> SolvedTable:
    header = json.dumps([key, index]).encode()
    padding = b" " * (-(len(header) + 1) % 4)  # so that the floats start on a multiple of 4
    body = header + padding + b"\n" + values
    with suppress(FileError):  # with no cache, it is solved again next time
        files.make_folder(path.parent)
        files.write(path, zlib.crc32(body).to_bytes(4) + body)
    return SolvedTable(memoryview(values).cast("f"), json.loads(header)[1])
