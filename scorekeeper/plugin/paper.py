"""What a game's kit to print is written with."""

from scorekeeper.present.kit import Kit

__all__ = ["Kit"]
