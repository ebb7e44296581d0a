"""What a phone may not do where dice are hidden. The computer itself may do anything."""

from collections.abc import Iterable, Sequence

from scorekeeper.base.errors import Illegal
from scorekeeper.base.language import _
from scorekeeper.base.text import fold
from scorekeeper.engine.match import Match, not_your_seat
from scorekeeper.engine.moves import Entry
from scorekeeper.engine.verbs import LEAVE, REBET, ROLL, By
from scorekeeper.notation.lines import throws_together
from scorekeeper.notation.phrases import plainly
from scorekeeper.notation.readings import speaker_in
from scorekeeper.present.phones import closed_to, own_player
from scorekeeper.present.viewer import Viewer
from scorekeeper.session.session import Session


def with_its_speaker(line: str, viewer: Viewer, match: Match) -> str:
    """On a player's own phone, a bet or a claim needs no name."""
    player = own_player(viewer, match)
    if not player or speaker_in(line, match)[0]:
        return line
    verb = match.game.vocabulary.verb_for(plainly(line, match.game).partition(" ")[0])
    return f"{player}: {line}" if verb and (verb.by is By.ANYONE or verb is REBET) else line


def throws_for_everyone(line: str, viewer: Viewer, match: Match) -> bool:
    """True for `roll all`, and for the `roll` of a player who would have to wait to throw."""
    words = plainly(line, match.game).split()
    if not throws_together(match) or match.game.vocabulary.verb_for("".join(words[:1])) is not ROLL:
        return False
    player = own_player(viewer, match)
    would_wait = player in match.table.still_in and player is not match.turn
    return words[1:] in (["all"], ["tous"]) or (would_wait and not words[1:])


def check_own(entries: Iterable[Entry], viewer: Viewer, session: Session) -> None:
    """Refuse to play or take back entries of a closed seat. The computer's follow any move."""
    closed = closed_to(viewer, session.match)
    for entry in entries:
        move = entry.moves[0]
        name = move.words[0] if move.verb is LEAVE else entry.player
        if name in closed and name not in session.data.bots:
            raise not_your_seat(name)


def check_undo(seen_before: Sequence[Entry], viewer: Viewer, session: Session) -> None:
    """Once the table has seen some hands, they can be neither hidden again nor thrown again."""
    seen_now = session.match.public_log()
    kept, taken_back = seen_before[: len(seen_now)], seen_before[len(seen_now) :]
    if session.match.game.hidden and viewer.taken and (kept != seen_now or _shows_dice(taken_back)):
        raise _past_a_showdown()
    check_own(taken_back, viewer, session)
    has_seen = any(entry.virtual and fold(entry.player) in viewer.taken for entry in taken_back)
    if session.match.game.hidden and has_seen:  # the same dice would go under the next cup
        raise Illegal(_("That throw has been seen, so only the computer can take it back."))


def check_rewriting(viewer: Viewer, match: Match) -> None:
    """For `fix` and `change`, whose replay could bring a hidden hand to light."""
    if viewer.is_at_the_computer or not match.game.hidden:
        return
    if match.public_log() != match.log:
        raise Illegal(_("While a hand is hidden, only the computer can mend the game."))
    if viewer.taken and _shows_dice(match.log):
        raise _past_a_showdown()


def _shows_dice(entries: Iterable[Entry]) -> bool:
    return any(move.verb is ROLL and move.dice for entry in entries for move in entry.moves)


def _past_a_showdown() -> Illegal:
    return Illegal(_("Those hands have been shown, so only the computer can go back to them."))
