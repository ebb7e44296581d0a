"""Playing a typed line on a match."""

from collections.abc import Callable, Iterable

from scorekeeper.base.errors import DiceError, Illegal, Malformed
from scorekeeper.base.language import _
from scorekeeper.engine import Hand, Move, Player, Roll
from scorekeeper.engine.match import Match
from scorekeeper.engine.verbs import REBET, ROLL, By
from scorekeeper.notation import words as read
from scorekeeper.notation.clauses import split
from scorekeeper.notation.grammar import parse
from scorekeeper.notation.short_way import bare_moves

Thrower = Callable[[Match, Roll, int], Hand]
"""Throws so many virtual dice, or refuses to."""
ROLL_ALL = Move(ROLL, ("all",))
"""A shorthand: the log holds the throws that it stands for."""


def is_blank(line: str) -> bool:
    """True for an empty line or a comment."""
    return line.strip()[:1] in ("", "#")


def faces_needed(match: Match, roll: Roll, count: int) -> Hand:
    """The `Thrower` to use where no virtual dice may be thrown."""
    raise Malformed(_("Here a roll needs its faces."))


def play_line(match: Match, line: str, throw: Thrower = faces_needed) -> None:
    """Play a line's moves in order. Those before a refusal stay played: the caller undoes them."""
    name, clauses = split(line, match.game.verbs)
    named = None if name is None else match.player(name)
    if not clauses:
        raise Malformed(_("This line has no move."))
    if named and named is not match.turn:
        match.let_catch_up(named, clauses[0].verb or ROLL)
    clock_at_start = match.table.clock

    def play(move: Move, continues: bool) -> None:
        # After its first move, a line goes on with whoever has the turn.
        is_first = match.table.clock == clock_at_start
        player = named if is_first or move.verb.by is By.ANYONE else None
        match.apply(with_faces(match, move, player, throw), player, continues and not is_first)

    for index, (verb, words) in enumerate(clauses):
        if verb is REBET:
            read.no_more(words)
            _rebet(match, named if index == 0 else None)
        elif verb and (move := parse(verb, words, match)) == ROLL_ALL:
            _throw_for_everyone(match, throw)
        elif verb:
            play(move, continues=True)
        else:
            following = clauses[1] if len(clauses) > 1 else None
            for move in bare_moves(words, following, match):
                play(move, continues=move.verb is not ROLL)
    if match.waiting:
        raise Illegal(_("A latecomer catches up with a whole turn in one line, box included."))


def with_faces(match: Match, move: Move, player: Player | None, throw: Thrower) -> Move:
    """Throw virtual dice for a `roll` that has no faces. Any other move is returned as it is.

    So is a `roll` that is not on offer to this player, for the match to refuse.
    """
    if move.verb is not ROLL or move.dice:
        return move
    roll = match.pending().roll
    if not roll or player not in (None, match.turn):
        return move
    one_die = bool(move.args)  # `roll one`
    if one_die and not roll.or_one and roll.count != 1:
        raise Illegal(_("This throw takes {count:dice}, not {n}.", count=roll.count, n=1))
    return Move(ROLL, ("virtual",), throw(match, roll, 1 if one_die else roll.count))


def throws_together(match: Match) -> bool:
    """True while the game waits for cups that are all shaken at once."""
    return bool(match.request and match.request.roll and match.request.roll.together)


def _throw_for_everyone(match: Match, throw: Thrower) -> None:
    """Such a throw is no choice and shows nothing, so it is open to any phone."""
    if not throws_together(match):
        raise Illegal(_("This is no moment at which everyone throws at once."))
    with match.closed_to(frozenset()):
        while throws_together(match):
            match.apply(with_faces(match, Move(ROLL), None, throw))


def _rebet(match: Match, only: Player | None) -> None:
    """Place the bets of the last coup again: everyone's, or `only` one player's."""
    bets = [(player, move) for player, move in match.last_bets() if only in (None, player)]
    if not bets:
        raise Illegal(_("There is no bet to repeat."))
    for index, (player, move) in enumerate(bets):
        match.apply(move, player, continues=index > 0)


def any_dice(match: Match, roll: Roll, count: int) -> Hand:
    """The `Thrower` for trying a line, where it does not matter what falls."""
    return roll.die.faces[:1] * count


def would_play(match: Match, lines: Iterable[str], throw: Thrower = any_dice) -> bool:
    """True if the match would accept these plain lines, one after the other."""
    trial = match.replayed(match.log)
    try:
        for line in lines:
            play_line(trial, line, throw)
    except DiceError:
        return False
    return True
