"""Writing a file that a person has named."""

import os
from pathlib import Path

from scorekeeper.app.call import Call
from scorekeeper.base.errors import FileError
from scorekeeper.base.language import N_, Phrase
from scorekeeper.disk import trash
from scorekeeper.storage import files


def file_to_write(call: Call, typed: str | None, suffix: str, stem: str = "") -> str:
    """`-` for standard output. Where there is none, the default is `stem` or the session's name."""
    front_end = call.front_end
    if typed is None:
        if front_end.takes_output:
            return "-"
        typed = (stem or call.session().name) + suffix
    if front_end.is_at_a_table and typed != "-":  # no shell expands ~, or shows the folder
        return os.path.abspath(os.path.expanduser(typed))  # noqa: PTH100, PTH111 (never fails)
    return typed


def write_file(call: Call, path: Path, content: bytes) -> Path | None:
    """Write where a person asked. Return where the file that was there is now kept, if any."""
    kept = trash.keep_before_replacing(path)
    try:
        files.write_named(path, content)
    except FileError:
        if kept:
            files.remove(kept)
        raise
    if kept:
        said = N_("There was a file {name} already. It is kept as {kept}")
        call.front_end.remark(Phrase(said, name=path.name, kept=kept))
    return kept


def kept_as(kept: Path | None) -> dict[str, str]:
    """For the JSON of a command that may have replaced a file."""
    return {"trash": str(kept)} if kept else {}
