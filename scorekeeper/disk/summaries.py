"""The summaries of the session files, and a cache of them.

A summary always comes from a replay. The cache only spares the replay of a file that has not
changed since this release last read it, so it can be deleted at any time. It leaves out the
games of other packages, which may change or go while this release stays.
"""

import os
from collections.abc import Iterable, Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

from scorekeeper.base import progress
from scorekeeper.base.errors import FileError
from scorekeeper.base.language import _
from scorekeeper.disk.session_file import SessionFile
from scorekeeper.records.summary import PlayerResult, Summary, oldest_first, summarise
from scorekeeper.storage import cache, files


def replaying(paths: list[str]) -> Iterable[str]:
    """The sessions to replay, behind a progress bar if they are many."""
    return progress.if_many(paths, _("Reading the sessions"))


def summaries(
    paths: list[str], ready: Mapping[bytes, Summary] = {}
) -> tuple[list[Summary], list[FileError]]:
    """Those of the sessions that can be read, oldest first, and the faults of the others.

    `ready` has, by their content, the sessions that were just replayed in order to be written.
    """
    known, faults = cache.read("summaries"), []
    stamps = {path: stamp_of(path) for path in paths}
    fresh = {path: row for path in paths if (row := known.get(path)) and row[0] == stamps[path]}
    stale = [path for path in paths if path not in fresh]
    for path in replaying(stale):
        try:
            file = SessionFile(Path(path))
            summary = (ready.get(files.read(file.path)) if ready else None) or summarise(
                file.read()
            )
            summary = summary._replace(session=file.path.stem, path=path)
            fresh[path] = (stamps[path], _stored(summary))
        except FileError as fault:
            faults.append(fault)
    if len(stale) > len(faults):
        others = {p: row for p, row in known.items() if p not in stamps and Path(p).exists()}
        lasting = {path: row for path, row in fresh.items() if not _restored(row[1]).package}
        cache.write("summaries", others | lasting)
    return sorted((_restored(row) for _stamp, row in fresh.values()), key=oldest_first), faults


def _stored(summary: Summary) -> tuple[object, ...]:
    plain = {"started": summary.started.isoformat(), "players": list(map(tuple, summary.players))}
    return tuple((summary._asdict() | plain).values())


def _restored(row: Any) -> Summary:
    session, path, game, options, started, status, low, players, *rest = row
    when, results = datetime.fromisoformat(started), list(map(PlayerResult._make, players))
    return Summary(session, path, game, options, when, status, low, results, *rest)


def stamp_of(path: str) -> list[int]:
    """It changes whenever the file does, and is empty if there is none."""
    try:
        status = os.stat(path)  # noqa: PTH116 (a Path for each file is slow)
    except OSError:
        return []
    return [status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns]
