"""A scorekeeper and referee for dice games.

What this module exports is the whole public API, `plugin` included; any other module may change.

>>> import scorekeeper
>>> game = scorekeeper.start("yam", ["Anne", "Bruno"])
>>> game.play("44423 brelan")["players"][0]["score"]
37
"""

from scorekeeper.base.errors import (
    Ambiguous,
    DiceError,
    FileError,
    Illegal,
    Malformed,
    Refused,
    UsageError,
)
from scorekeeper.base.version import __version__

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scorekeeper import plugin
    from scorekeeper.app.api import Bot, Session, game_ids, load, simulate, start
    from scorekeeper.present.state import PlayerState, Sight, State

__all__ = [
    "Ambiguous",
    "Bot",
    "DiceError",
    "FileError",
    "Illegal",
    "Malformed",
    "PlayerState",
    "Refused",
    "Session",
    "Sight",
    "State",
    "UsageError",
    "__version__",
    "game_ids",
    "load",
    "plugin",
    "simulate",
    "start",
]


def __getattr__(name: str) -> object:
    """The rest is imported on first use, so that the command can answer Ctrl-C from the start."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from importlib import import_module

    if name == "plugin":
        return import_module("scorekeeper.plugin")
    is_of_the_state = name in ("PlayerState", "Sight", "State")
    return getattr(
        import_module(f"scorekeeper.{'present.state' if is_of_the_state else 'app.api'}"), name
    )
