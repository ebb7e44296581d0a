"""File names, as Windows and macOS understand them."""

import os
import re
from contextlib import suppress
from pathlib import Path

from scorekeeper.base.text import fold

_DEVICE = r"(?i)^(con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³])"


def is_reserved(name: str) -> bool:
    """Whether Windows takes a file of this name for a device, whatever follows a dot."""
    return re.match(_DEVICE + r" *(\.|$)", name) is not None


def portable(stem: str) -> str:
    """So that it names no device, once a number is added to it."""
    return re.sub(rf"{_DEVICE} *\.", r"\1-", stem)


def as_spelt(path: Path) -> Path:
    """As its folder lists it. Windows and macOS find a file under any case."""
    with suppress(OSError):
        if path.name not in (listed := os.listdir(path.parent)):  # noqa: PTH208 (no Path per file)
            for other in (path.with_name(n) for n in listed if fold(n) == fold(path.name)):
                if other.samefile(path):
                    return other
    return path
