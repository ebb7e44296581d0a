"""Computer players. Their moves go through the referee and into the log, like anyone's."""

from collections.abc import Collection
from random import Random

from scorekeeper.coach.coach import coach_of
from scorekeeper.engine import Move
from scorekeeper.engine.match import Match
from scorekeeper.engine.verbs import KEEP, ROLL
from scorekeeper.notation.lines import Thrower, with_faces

SLIPS = {"easy": (0.45, 3), "fair": (0.12, 1)}
"""Below its best, it plays for points alone; and so often, one of the next so many hints."""


def choice(match: Match, level: str) -> Move:
    coach = coach_of(match, own_hand=True)
    if level not in SLIPS or not match.pending().legal()[1:]:
        return coach.choice()
    best, *others = [h.move for h in coach.hints(to_win=False) if not coach.is_senseless(h.move)]
    often, far = SLIPS[level]
    luck = Random(f"{match.table.clock} {match.log[-1] if match.log else ''}")
    return luck.choice(others[:far]) if others and luck.random() < often else best


def play_bots(match: Match, bots: Collection[str], throw: Thrower, level: str = "") -> None:
    """Play until it is up to a person. A bot's throw waits while people may bet or claim."""
    kept = False
    while match.turn:
        waiting = dict.fromkeys(player for player, _move in match.asides())
        for player in waiting:
            if player.name in bots and match.turn and (hint := coach_of(match).aside(player)):
                match.apply(hint.move, player)
        if match.over or match.turn.name not in bots or any(p.name not in bots for p in waiting):
            return
        move = choice(match, level)
        match.apply(with_faces(match, move, None, throw), continues=kept)
        kept = move.verb is KEEP
        if kept and match.game.turns:  # in a hand turn, a keep is always followed by its throw
            match.apply(with_faces(match, Move(ROLL), None, throw), continues=True)
            kept = False
