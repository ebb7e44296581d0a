"""What a game's coach is written with."""

from scorekeeper.base.language import Phrase
from scorekeeper.coach.coach import Coach, Odds
from scorekeeper.coach.throws import throws

__all__ = ["Coach", "Odds", "Phrase", "throws"]
