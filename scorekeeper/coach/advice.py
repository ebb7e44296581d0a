"""The coach's answers about a position."""

from typing import Any, NamedTuple

from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import Phrase, _
from scorekeeper.coach.coach import Coach, Hint, Odds, coach_of
from scorekeeper.engine import Hand, Player
from scorekeeper.engine.match import Match


class Advice(NamedTuple):
    player: Player
    hints: list[Hint]
    """Best first; those of players out of turn are among them."""
    coach: Coach[Any]
    """Whose values they hold."""
    judge: Coach[Any]
    """Who ranked them: another, if they have chances of winning."""
    reason: Phrase | None
    blind: bool
    """Whether the player holds a hand that the coach has not seen."""

    @property
    def is_valued(self) -> bool:
        return any(hint.value is not None for hint in self.hints)

    @property
    def exact(self) -> bool:
        return self.is_valued and self.judge.exact


def advise(match: Match, own_hand: bool = False) -> Advice:
    if not match.game.dice:
        raise UsageError(_("The scorepad has no dice."))
    coach = coach_of(match, own_hand)
    asides = (coach.aside(player) for player in dict.fromkeys(p for p, _move in match.asides()))
    hints = coach.hints()
    if others := [hint for hint in asides if hint]:
        hints = sorted(others + hints, key=lambda hint: -(hint.value or 0))
    reason = coach.reason(hints[0].move) if coach.valued() and hints[1:] and not others else None
    return Advice(coach.player, hints, coach, coach.judge(), reason, match.hiding and not own_hand)


def chances(match: Match, supposing: tuple[Hand, int] | None = None) -> Odds:
    """`supposing` is a first throw and the throws left, for a match that has not begun."""
    coach = coach_of(match)
    if not (found := coach.odds_after(*supposing) if supposing else coach.odds()):
        raise UsageError(_("The coach has no odds for this game, or at this point of it."))
    return found
