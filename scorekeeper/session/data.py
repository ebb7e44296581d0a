"""Everything that is kept of a session. Replaying its moves gives the rest."""

import os
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from scorekeeper import games
from scorekeeper.engine import Game

Anchor = tuple[str | int, ...]
"""Where a comment stands: at a table and a key, or at `ENTRY` and the index of an entry.

The undone entries are numbered after the others.
"""
ENTRY = "entry"


class Comment(NamedTuple):
    """A comment that a person wrote in the session's file."""

    anchor: Anchor
    text: str
    beside: bool = False
    """True at the end of its anchor's line, False on a line above it."""


class SessionData(NamedTuple):
    game: str
    players: list[str]
    started: datetime
    seed: int
    options: Mapping[str, object]
    first: str = ""
    real: bool = False
    bots: list[str] = []
    moves: list[str] = []
    undone: list[str] = []
    extra: Mapping[str, Any] = {}
    """Any other key of the file: the event, the level, and whatever a person has added."""
    like: str = ""
    """For a game that a game file defined: the game that it starts from."""
    title: str = ""
    recorded: bool = False
    """True if the entries are only the final scores of a game played elsewhere."""
    written_by_dice: bool = True
    """False for a file that a person wrote."""
    has_own_seed: bool = True
    """False if the file had no seed, so that one was drawn as it was read."""
    comments: Sequence[Comment] = ()
    after_standings: Mapping[str, Any] = {}
    """The file's `[standings]`, where a key that is typed at the end of the file lands."""

    def rules(self) -> type[Game]:
        if self.recorded:
            return games.recorded(self.game, self.title)
        return games.stored(self.game, self.like, self.title, by_hand=not self.written_by_dice)

    @property
    def events(self) -> list[str]:
        """The evenings and seasons that the game is part of."""
        value = self.extra.get("event")
        listed = value if isinstance(value, list) else [value]
        return [event for event in listed if isinstance(event, str) and event]

    @property
    def contest(self) -> str:
        """The name of the contest that drew this game, if one did."""
        return self.extra_text("contest") if self.extra_text("contest") in self.events else ""

    def extra_text(self, key: str) -> str:
        """One of the `extra` keys, or nothing if it is missing or is no text."""
        value = self.extra.get(key)
        return value if isinstance(value, str) else ""


def events_key(events: Sequence[str]) -> dict[str, object]:
    """The `extra` key for some events. One alone is a text, which every format can hold."""
    if not events:
        return {}
    return {"event": events[0] if len(events) == 1 else list(events)}


def new_seed(size: int = 4) -> int:
    return int.from_bytes(os.urandom(size))
