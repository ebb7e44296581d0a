"""What a viewer can do now without a keyboard: the live table's buttons and the phone's keys."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from scorekeeper.base.language import _
from scorekeeper.base.text import capitalised, fold
from scorekeeper.engine import Amount, Barred, Choice, Hand, Move, Player, Roll, Total
from scorekeeper.engine.dice import contains
from scorekeeper.engine.match import Match
from scorekeeper.engine.spelling import local, spoken
from scorekeeper.engine.verbs import CALL, KEEP, REBET, ROLL, SCORE, SCRATCH, STOP, TOTAL, VERBS
from scorekeeper.notation.command_names import spoken_command
from scorekeeper.notation.lines import ROLL_ALL, throws_together
from scorekeeper.present.document import Document, Sheets
from scorekeeper.present.phones import closed_to, own_hand
from scorekeeper.present.view import view_of
from scorekeeper.present.viewer import Access, Viewer
from scorekeeper.session.session import Session

MOST_THROWS_LISTED = 5


class Needs(Enum):
    """What must be tapped before an action is a whole line."""

    NOTHING = auto()
    FACES = auto()
    """The faces that fell."""
    PICKS = auto()
    """Some of the dice in play."""
    AMOUNT = auto()


class Action(NamedTuple):
    label: str
    line: str
    """In English. `{}` stands for what it needs."""
    typed: str
    """The same line in the viewer's language."""
    needs: Needs = Needs.NOTHING
    confirm: str = ""
    """The question to ask first, where a stray tap would cost too much."""
    with_picks: str = ""
    """The line to play instead if some dice are picked."""
    is_virtual: bool = False
    """True if the computer would throw the dice."""
    aside: Player | None = None
    """Who makes the move, if it is made out of turn."""
    dice: Hand = ()
    """To draw after the label."""


def actions(session: Session, board: Document, viewer: Viewer) -> list[Action]:
    """The boxes of a sheet are left out: they are tapped on the `board` itself."""
    match = session.match
    if viewer.access < Access.TABLE:
        return []
    if match.over:
        return [] if session.data.contest else list(_after_the_game(viewer))
    closed = closed_to(viewer, match)
    if match.pending().player.name in closed:
        in_turn = []
    elif match.pending().player.name in session.data.bots:
        in_turn = [Action(_("let the computer play").capitalize(), ROLL.name, ROLL.spoken)]
    else:
        in_turn = [*_throws(match), *_keeps(session, viewer), *_whole_moves(session, board, viewer)]
        in_turn += _amounts(match)
    if throws_together(match) and not session.data.real:
        in_turn = [action for action in in_turn if not action.is_virtual]
        label = _("Virtual dice for all")
        in_turn.append(Action(label, str(ROLL_ALL), spoken(ROLL_ALL), is_virtual=True))
    return [*in_turn, *_out_of_turn(session, viewer)]


def _after_the_game(viewer: Viewer) -> Iterator[Action]:
    yield Action(_("Rematch"), "again", spoken_command("again"), confirm=_("Start a rematch?"))
    if viewer.is_at_the_computer:
        for command in ("start", "chart"):
            yield Action(spoken_command(command).capitalize(), command, spoken_command(command))


def _throws(match: Match) -> Iterator[Action]:
    """The ways to enter real dice: as a final hand after so many throws, or as one throw."""
    roll = match.pending().roll
    if not roll:
        return
    for label, count in _final_hands(match, roll):
        typed = f"{ROLL.spoken} {{}} {local('in')} {count}"
        yield Action(label, f"roll {{}} in {count}", typed, Needs.FACES)
    label = _("More to throw") if roll.final > 1 else _("Enter")
    yield Action(label, "roll {}", f"{ROLL.spoken} {{}}", Needs.FACES)


def _final_hands(match: Match, roll: Roll) -> list[tuple[str, int]]:
    if roll.final < 2:
        return []
    if match.game.bare_hand == "with a box" and not match.game.options.get("save_throws"):
        return []  # the box that follows the faces says that they are final
    counts = range(roll.final, 0, -1)[:MOST_THROWS_LISTED]
    return [(_("In {n:throws}", n=count), count) for count in counts]


def _keeps(session: Session, viewer: Viewer) -> Iterator[Action]:
    """Dice that the viewer can see are picked. Those under a cup are named by their faces."""
    match = session.match
    offer = match.pending().offers.get(KEEP)
    if not offer or isinstance(offer, Barred):
        return
    needs = Needs.PICKS if match.table.dice or own_hand(viewer, match) else Needs.FACES
    yield Action(_("Keep"), "keep {}", f"{KEEP.spoken} {{}}", needs)
    if not session.data.real:
        typed = f"{KEEP.spoken} {{}} {ROLL.spoken}"
        yield Action(_("Keep and throw"), "keep {} roll", typed, needs, is_virtual=True)


def _whole_moves(session: Session, board: Document, viewer: Viewer) -> Iterator[Action]:
    match = session.match
    view = view_of(match)
    left_out = [] if isinstance(match.pending().offers.get(TOTAL), Choice) else [TOTAL]
    if session.data.real:
        left_out.append(ROLL)
    if any(isinstance(block, Sheets) for block in board):
        left_out += [SCORE, SCRATCH]
        if viewer.is_at_the_computer:  # where a box is called by a click on it
            left_out.append(CALL)
    for move in view.moves_in_turn():
        is_picked = move.verb is KEEP and match.hand_turn and contains(match.table.dice, move.dice)
        if move.verb in left_out or is_picked:
            continue
        label, dice = view.key(move)
        action = Action(label, str(move), spoken(move), dice=dice)
        if _needs_a_real_cup(match, move):
            action = action._replace(confirm=_("Nothing is thrown yet. Do you have a real cup?"))
        elif move.verb is ROLL:
            label = _("One virtual die") if move.args else _("Virtual dice")
            action = action._replace(label=label, is_virtual=True)
        elif move.verb is STOP and not match.hand_turn and KEEP in match.pending().offers:
            action = action._replace(with_picks="keep {} stop")
        yield action


def _needs_a_real_cup(match: Match, move: Move) -> bool:
    """True for a bid made in place of a hidden throw, at a table that has shown no real dice."""
    request = match.pending()
    is_a_bid = move.verb not in VERBS and bool(move.args or move.dice)
    has_no_dice = bool(request.roll) and request.player not in match.game.cups
    return match.hiding and is_a_bid and has_no_dice and not any(match.with_real_dice.values())


def _amounts(match: Match) -> Iterator[Action]:
    request = match.pending()
    for verb, offer in request.offers.items():
        if isinstance(offer, Total) and "bust" in match.game.sayings:
            question = _("Does {player} score nothing this turn?", player=request.player)
            yield Action(_("Bust"), "total 0", "total 0", confirm=question)
            if not offer.example:  # the turn has begun, and can only be given up
                continue
        if isinstance(offer, Total | Amount):
            label = _("Write") if verb is TOTAL else capitalised(verb.spoken)
            yield Action(label, f"{verb.name} {{}}", f"{verb.spoken} {{}}", Needs.AMOUNT)


def _out_of_turn(session: Session, viewer: Viewer) -> list[Action]:
    """Bets and claims. A move with an amount is one action, whatever the amount."""
    match = session.match
    found = [
        _by_player(player, move)
        for player, move in view_of(match).moves_aside()
        if player.name not in session.data.bots
    ]
    if found and (line := _rebet(match, viewer)):
        found.insert(0, Action(capitalised(REBET.spoken), line, REBET.spoken))
    return list(dict.fromkeys(found))


def _rebet(match: Match, viewer: Viewer) -> str:
    """A phone that is shared repeats no bet of someone who has their own."""
    names = list(dict.fromkeys(player.name for player, _bet in match.last_bets()))
    if viewer.seat:
        return REBET.name if viewer.seat in map(fold, names) else ""
    own = [name for name in names if fold(name) not in viewer.taken]
    return REBET.name if own and own == names else "; ".join(f"{name}: {REBET}" for name in own)


def _by_player(player: Player, move: Move) -> Action:
    without_amount = move._replace(args=move.words)
    label = f"{player}{_(': ')}{spoken(without_amount)}"
    if move == without_amount:
        return Action(label, f"{player}: {move}", f"{player}: {spoken(move)}", aside=player)
    line, typed = f"{player}: {without_amount} {{}}", f"{player}: {spoken(without_amount)} {{}}"
    return Action(label, line, typed, Needs.AMOUNT, aside=player)
