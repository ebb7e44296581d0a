"""Positions and moves that are only supposed, for the coach to judge."""

from scorekeeper.base.errors import DiceError, UsageError
from scorekeeper.base.language import _
from scorekeeper.coach.coach import throw_first
from scorekeeper.engine import Hand, Move
from scorekeeper.engine.match import Match
from scorekeeper.engine.verbs import ROLL
from scorekeeper.notation.lines import any_dice
from scorekeeper.notation.speech import play_said


def after_a_throw(match: Match, hand: Hand, left: int | None) -> Match:
    """A new game in which the first player has this hand, with so many throws to come."""
    try:
        throw_first(match, hand)
    except DiceError:
        raise UsageError(
            _("This game does not begin with a throw: start it, and then ask for a hint.")
        ) from None
    turn = match.hand_turn if match.table.played == 0 and match.turn is match.table.leader else None
    if left is None:
        return match
    if not turn or left > turn.throws_left:
        most = turn.throws_left if turn else 0
        raise UsageError(_("After a first throw, this game leaves {n:throws} at most.", n=most))
    while turn.throws_left > left:
        match.apply(Move(ROLL, dice=hand))
    return match


def move_meant(match: Match, line: str) -> Move:
    """The first move of a line, as the coach lists it. The line must be legal."""
    trial = match.replayed(match.log)
    play_said(trial, line, any_dice)
    move = trial.log[len(match.log)].moves[0]
    return Move(ROLL) if move.verb is ROLL and "virtual" in move.args else move
