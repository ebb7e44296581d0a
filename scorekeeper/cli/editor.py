"""The person's own editor."""

import os
import shlex
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from scorekeeper.base.errors import FileError, UsageError
from scorekeeper.base.language import _
from scorekeeper.cli import terminal

AT_ONCE = 3.0
"""In seconds. An editor that is back sooner may only have handed the file to its window."""


def open_editor(draft: Path) -> bool:
    """Return whether the person has finished."""
    settings = (os.environ.get(name, "").strip() for name in ("VISUAL", "EDITOR"))
    editor = next(filter(None, settings), "notepad" if sys.platform == "win32" else "vi")
    before, start = draft.read_bytes(), time.monotonic()
    try:
        status = subprocess.call([*_words(editor), str(draft)])
    except (OSError, ValueError):
        raise UsageError(_("Cannot run the editor {name}: set VISUAL.", name=editor)) from None
    if status:
        raise FileError(_("The editor ended with an error."))
    if time.monotonic() - start > AT_ONCE or draft.read_bytes() != before:
        return True
    if terminal.is_interactive():
        terminal.note(_("If the editor is still open, save there. Then press Enter here."))
        with suppress(EOFError):
            input()
            return True
    return False


def _words(editor: str) -> list[str]:
    """The program and its options. A path with spaces needs no quotes."""
    words = editor.split(" ")
    for count in range(len(words), 0, -1):
        if program := shutil.which(" ".join(words[:count])):
            return [program, *_split(" ".join(words[count:]))]
    program, *options = _split(editor)
    return [shutil.which(program) or program, *options]


def _split(line: str) -> list[str]:
    return shlex.split(line.replace("\\", "\\\\") if sys.platform == "win32" else line)
