"""Computer players. Their moves go through the referee and into the log, like anyone's."""

from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple

from scorekeeper.base.errors import DiceError, Illegal, Malformed
from scorekeeper.base.language import _
from scorekeeper.base.text import quoted
from scorekeeper.coach.coach import Coach, coach_of
from scorekeeper.engine import Move, Player
from scorekeeper.engine.match import Match
from scorekeeper.engine.verbs import END, KEEP, ROLL, TOTAL, Kind
from scorekeeper.notation.lines import Thrower, with_faces
from scorekeeper.notation.speech import play_said


class Level(NamedTuple):
    """How the computer plays below its best: for points alone, and with some slips."""

    slip_chance: float
    """How often it passes over the best move."""
    moves_considered: int
    """How many of the next best moves it then picks from."""


WEAKER_LEVELS = {
    "easy": Level(slip_chance=0.45, moves_considered=3),
    "fair": Level(slip_chance=0.12, moves_considered=1),
}


Policy = Callable[[Match, Player], str]
"""A program's own player: the line that it plays, or nothing to let a bet or a claim pass."""


def choice(match: Match, level: str) -> Move:
    """The computer's move. The same position always gives the same one."""
    coach, legal = coach_of(match, own_hand=True), match.pending().legal()
    if len(legal) == 1 or (level not in WEAKER_LEVELS and type(coach) is not Coach):
        return coach.choice()
    last_seen = [entry.masked() if match.hiding else entry for entry in match.log[-1:]]
    luck = Random(f"{match.table.clock} {''.join(map(str, last_seen))}")
    if type(coach) is Coach:  # the game has none of its own
        return luck.choice(legal)
    moves = [hint.move for hint in coach.hints(to_win=False)]
    best, *others = [move for move in moves if not coach.is_senseless(move)]
    weaker = WEAKER_LEVELS[level]
    if others and luck.random() < weaker.slip_chance:
        return luck.choice(others[: weaker.moves_considered])
    return best


def play_bots(
    match: Match, levels: Mapping[str, str], throw: Thrower, policies: Mapping[str, Policy] = {}
) -> None:
    """Play until it is up to a person. A bot's throw waits while people may bet or claim.

    `levels` has every bot. Those that have one of the `policies` play by that instead.
    """
    kept = False  # a keep and the move after it make one entry
    while match.turn:
        waiting = dict.fromkeys(player for player, _move in match.asides())
        for player in waiting:
            if player.name in policies and match.turn and player is not match.turn:
                _follow(policies[player.name], match, player, throw)
            elif player.name in levels and match.turn and (hint := coach_of(match).aside(player)):
                match.apply(hint.move, player)
        a_person_may_speak = any(player.name not in levels for player in waiting)
        if match.over or match.turn.name not in levels or a_person_may_speak:
            return
        only_bots_are_left = all(player.name in levels for player in match.table.still_in)
        if only_bots_are_left and not match.begun and match.game.is_stuck():
            match.apply(Move(END))
            return
        if match.turn.name in policies:
            _follow(policies[match.turn.name], match, match.turn, throw)
            kept = False
            continue
        move = choice(match, levels[match.turn.name])
        match.apply(with_faces(match, move, None, throw), continues=kept)
        kept = move.verb is KEEP
        if kept and match.game.turns:  # in a hand turn, a keep is always followed by its throw
            match.apply(with_faces(match, Move(ROLL), None, throw), continues=True)
            kept = False


def _follow(policy: Policy, match: Match, player: Player, throw: Thrower) -> None:
    """Play a policy's line. It may not say what fell, overrule the game or move for another."""
    line, before = policy(match, player), len(match.log)
    if not line and player is not match.turn:
        return
    try:
        if not isinstance(line, str):
            raise Malformed(_("This line has no move."))
        play_said(match, line, throw)
        for entry in match.log[before:]:
            if entry.player != player.name or not all(map(_is_fair, entry.moves)):
                raise Illegal(_("A bot plays only its own moves, and throws with a plain roll."))
    except DiceError as error:
        said = _("The bot {player} played {line}:", player=player, line=quoted(str(line)))
        error.message = f"{said} {error}"
        raise


def _is_fair(move: Move) -> bool:
    if move.verb is ROLL:
        return "virtual" in move.args
    return move.verb is not TOTAL and move.verb.kind is not Kind.DECISION
