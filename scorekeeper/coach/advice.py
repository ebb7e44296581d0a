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
    """The best first, including moves that other players could make out of turn."""
    coach: Coach[Any]
    """The coach that gave each hint its `value`."""
    judge: Coach[Any]
    """The coach that ranked them. It is another one if they are ranked by the chance of winning."""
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
    if type(coach) is Coach and len(match.pending().legal()) > 1:
        raise UsageError(_("{game} comes with no coach.", game=match.game.spoken_title()))
    may_play_aside = dict.fromkeys(player for player, _move in match.asides())
    hints = coach.hints()
    out_of_turn = [hint for player in may_play_aside if (hint := coach.aside(player))]
    reason = None
    if out_of_turn:
        hints = sorted(out_of_turn + hints, key=lambda hint: -(hint.value or 0))
    elif len(hints) > 1 and coach.rounded():
        reason = coach.reason(hints[0].move)
    is_blind = coach.player in match.game.cups and not own_hand
    return Advice(coach.player, hints, coach, coach.judge(), reason, is_blind)


def chances(
    match: Match, supposing: tuple[Hand, int] | None = None, own_hand: bool = False
) -> Odds:
    """The odds now; or on a new table, `supposing` a first throw and a number of throws left."""
    coach = coach_of(match, own_hand)
    found: Odds = {}
    if not match.roll_off:
        found = coach.odds_after(*supposing) if supposing else coach.odds()
    if not found:
        raise UsageError(_("The coach has no odds for this game, or at this point of it."))
    return found
