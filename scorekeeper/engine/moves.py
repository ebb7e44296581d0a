"""Moves, and the entries of the log that hold them."""

from typing import NamedTuple

from scorekeeper.engine.dice import Hand
from scorekeeper.engine.verbs import KEEP, LEAD, ROLL, Kind, Verb


class Move(NamedTuple):
    """A verb, its faces and its other words: `roll 4 2 1 in 2`, `bet passe 3`."""

    verb: Verb
    args: tuple[int | str, ...] = ()
    dice: Hand = ()

    @property
    def amount(self) -> int:
        """The move's number, or 0 if it has none."""
        return next((arg for arg in self.args if isinstance(arg, int)), 0)

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(arg for arg in self.args if isinstance(arg, int))

    @property
    def words(self) -> tuple[str, ...]:
        """The move's arguments that are not numbers."""
        return tuple(arg for arg in self.args if isinstance(arg, str))

    def __str__(self) -> str:
        if self.verb is KEEP and not self.dice:
            return "keep none"
        args = self.verb.separator.join(map(str, self.args))
        return " ".join((self.verb.name, *map(str, self.dice), args)).rstrip()


class Entry(NamedTuple):
    """One player's part of a line."""

    player: str
    """Empty for the table's own entries."""
    moves: tuple[Move, ...]
    in_turn: bool = True
    """False for a bet, a claim or any other entry made without having the turn."""

    @property
    def virtual(self) -> bool:
        """True if the computer threw any of the entry's dice."""
        return any(move.verb is ROLL and "virtual" in move.args for move in self.moves)

    @property
    def is_decision(self) -> bool:
        """True if the table overruled the game. Choosing who leads does not count as that."""
        return any(m.verb.kind is Kind.DECISION and m.verb is not LEAD for m in self.moves)

    @property
    def played(self) -> str:
        """The moves as the log holds them, without the player's name."""
        return " ".join(map(str, self.moves))

    def __str__(self) -> str:
        return f"{self.player}: {self.played}" if self.player else self.played

    def masked(self) -> "Entry":
        """The entry with its thrown dice left out."""
        moves = (m._replace(dice=()) if m.verb is ROLL else m for m in self.moves)
        return self._replace(moves=tuple(moves))
