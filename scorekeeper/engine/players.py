"""The players, and the pot."""


class Purse:
    """Whatever holds tokens: a player, or the pot."""

    tokens = 0


class Player(Purse):
    def __init__(self, name: str) -> None:
        self.name = name
        self.points = 0
        self.out = 0
        """The number of the move that put the player out, or 0 while they are in."""
        self.is_computer = False
        self.has_left = False
        """True if the player went out by leaving the table, rather than by the rules."""

    def __str__(self) -> str:
        return self.name
