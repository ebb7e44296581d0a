"""Whoever gives a command and reads its result."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple


class Access(IntEnum):
    """How far a viewer is trusted. Each level may do all that the lower ones may."""

    WATCHER = auto()
    """A browser that only looks."""
    TABLE = auto()
    """A browser that plays at one table of a contest, and can leave it for no other game."""
    PLAYER = auto()
    """A browser that plays. No browser is told a path, or shown a hidden hand but its own."""
    COMPUTER = auto()
    """Whoever sits at the computer."""


class Typing(Enum):
    """Where a viewer types, which decides how examples are written."""

    PROMPT = auto()
    """`652`"""
    SHELL = auto()
    """`dice 652`"""
    SHELL_WITH_SESSION = auto()
    """`dice -s yam-1 652`"""


class Viewer(NamedTuple):
    language: str
    access: Access = Access.COMPUTER
    typing: Typing = Typing.PROMPT
    seat: str = ""
    """The folded name of the player whose phone this is, if it has said."""
    taken: frozenset[str] = frozenset()
    """The folded names of all the players who have a phone of their own."""
    contest: str = ""
    table: int = 0
    """For the link of a contest's table: which one it is."""

    @property
    def is_at_the_computer(self) -> bool:
        return self.access is Access.COMPUTER
