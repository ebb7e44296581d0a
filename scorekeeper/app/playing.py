"""Playing a line of moves. It is apart from the commands, so that a move loads none of them."""

import re
from collections.abc import Sequence

from scorekeeper.app.call import Call
from scorekeeper.base.errors import Ambiguous, Refused, UsageError
from scorekeeper.base.language import N_, Phrase
from scorekeeper.base.text import in_quotes
from scorekeeper.engine.events import Event, Joined, ThrewHidden
from scorekeeper.engine.match import Match
from scorekeeper.notation.command_names import spoken_command
from scorekeeper.notation.lines import ROLL_ALL
from scorekeeper.present.answer import Answer
from scorekeeper.present.prompt import instead_of
from scorekeeper.session.session import Session


def play(call: Call, line: str) -> Answer:
    with call.changing() as session:
        as_a_claim = _faces_as_a_claim(line, session.match)
        try:
            events = (
                session.play(line) if call.viewer.is_at_the_computer else _sent(call, session, line)
            )
        except (Refused, UsageError) as refusal:
            # What to type instead may draw on a hidden hand, of which a browser is not told.
            may_advise = call.viewer.is_at_the_computer or not session.match.game.hidden
            if may_advise and not session.match.over:
                refusal.message += "\n" + instead_of(line, session, isinstance(refusal, Ambiguous))
            elif session.match.over:
                from scorekeeper.notation.intents import advice_on

                refusal.message += f"\n{advice_on(line, is_over=True)}".rstrip()
            raise
    if as_a_claim and events and isinstance(events[0], ThrewHidden):
        said = N_("Those faces were taken as a throw. If they were a bid: {undo}, then {line}.")
        undo = in_quotes(spoken_command("undo"))
        call.front_end.remark(Phrase(said, undo=undo, line=in_quotes(as_a_claim)))
    if newcomers := [event.player.name for event in events if isinstance(event, Joined)]:
        from scorekeeper.app.slips import remark_on_near_names

        remark_on_near_names(call, session, newcomers)
    return Answer(session, events)


def _faces_as_a_claim(line: str, match: Match) -> str:
    """Where dice are hidden, bare faces are a throw. This is what else they could have meant."""
    if not match.hiding or not re.fullmatch("[1-6 -]+", line):
        return ""
    from scorekeeper.notation.hearing import heard

    name, _space, words = heard(line, match.game).partition(" ")
    verb = match.game.vocabulary.verb_for(name)
    return f"{verb.spoken} {words}" if verb else ""


def _sent(call: Call, session: Session, line: str) -> list[Event]:
    """Play a line that comes from a browser."""
    from scorekeeper.app import phones
    from scorekeeper.present.phones import closed_to

    viewer, match, before = call.viewer, session.match, len(session.match.log)
    if phones.throws_for_everyone(line, viewer, match):
        return session.play(str(ROLL_ALL))
    events = session.play(phones.with_its_speaker(line, viewer, match), closed_to(viewer, match))
    phones.check_own(match.log[before:], viewer, session)
    return events


def line_of(player: str | None, words: Sequence[str]) -> str:
    """`player` is the value of `--as`."""
    return " ".join(words if player is None else [f"{player}:", *words])
