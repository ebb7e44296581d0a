"""The folders that `dice` uses. DICE_HOME replaces them all."""

import os
from pathlib import Path


def _folder(kind: str, under_home: str = "") -> Path:
    if home := os.environ.get("DICE_HOME"):
        return Path(home, under_home).absolute()
    import platformdirs

    path: Path = getattr(platformdirs, f"user_{kind}_path")("dice", appauthor=False)
    return path


def data() -> Path:
    return _folder("data")


def sessions() -> Path:
    return data() / "sessions"


def contests() -> Path:
    return data() / "contests"


def trash() -> Path:
    return data() / "trash"


def drafts() -> Path:
    return data() / "drafts"


def config() -> Path:
    return _folder("config") / "config.toml"


def games() -> Path:
    return _folder("config") / "games"


def cache() -> Path:
    return _folder("cache", "cache")
