"""Who is to do what, and the shortest way to type it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from scorekeeper.base.language import _, face_name
from scorekeeper.base.text import fold, in_quotes
from scorekeeper.engine import Amount, Hand, Move, Offer, Roll, Total
from scorekeeper.engine.combinations import groups
from scorekeeper.engine.dice import ORDINARY, PICTURE
from scorekeeper.engine.requests import Keep
from scorekeeper.engine.spelling import local, spoken
from scorekeeper.engine.verbs import KEEP, REBET, ROLL, TICK, Verb
from scorekeeper.notation.command_names import spoken_command
from scorekeeper.notation.lines import ROLL_ALL
from scorekeeper.present.view import View, view_of
from scorekeeper.session.session import Session

ROOM_FOR_OTHERS = 28
"""Characters for listing a verb's other moves beside its example."""


class Example(NamedTuple):
    """Something that could be typed now."""

    words: str
    does: str
    verb: Verb = ROLL
    player: str = ""
    """Who makes the move, if the line must say so."""

    @property
    def line(self) -> str:
        return f"{self.player}: {self.words}" if self.player else self.words


def headline(view: View[Any]) -> str:
    match, player = view.match, view.match.turn
    turn = match.hand_turn
    if own := view.headline():
        return own
    if match.roll_off:
        return _("{player} to throw one die: the highest starts.", player=player)
    if view.game.tie:
        return _("{player} to throw in the rampo.", player=player)
    if turn and turn.used and turn.throws_left:
        return _("{player} to play, with {n:throws} left.", player=player, n=turn.throws_left)
    if turn and not turn.used and turn.throws > 1:
        return _("{player} to play, in {n:throws} at most.", player=player, n=turn.throws)
    return _("{player} to play.", player=player)


def hand_in_play(view: View[Any]) -> list[str]:
    """The dice that the next move is about, if any."""
    request, dice = view.match.request, view.table.dice
    turn = view.match.hand_turn
    if not request or not dice or (request.roll and not turn):
        return []
    if turn and turn.kept and turn.throws_left:
        return [_("Dice: {dice}, keeping {kept}", dice=dice, kept=turn.kept)]
    return [_("Dice: {dice}", dice=dice)]


def examples(session: Session) -> list[Example]:
    """One for each kind of move that is open now. The game is not over."""
    match, bots = session.match, session.data.bots
    view, request = view_of(match), match.pending()
    found: list[Example] = []
    if request.player.name in bots:
        found.append(Example(ROLL.spoken, _("let the computer play")))
    else:
        for offer in request.offers.values():
            if isinstance(offer, Roll):
                found += _throws(view, offer, session.data.real)
            else:
                found += _other_move(view, offer)
    is_secret = match.hiding and not (request.roll and request.roll.in_the_open)
    if is_secret and not (match.hand_turn and match.hand_turn.used):
        # Typing faces would show them to the table, so that is offered only if nothing else is.
        virtual = ROLL.spoken, spoken(ROLL_ALL)
        found = [e for e in found if e.verb is not ROLL or e.words in virtual] or found
        found.sort(key=lambda example: example.verb is ROLL)
    if request.player in match.game.cups:
        found.append(Example(spoken_command("peek"), _("look under the cup")))
    asides = [(player, move) for player, move in match.asides() if player.name not in bots]
    if asides:
        player, move = asides[0]
        found.append(Example(spoken(move), _(move.verb.prompt), move.verb, player.name))
        if match.last_bets():
            found.append(Example(REBET.spoken, _(REBET.prompt), REBET))
    return found


def instead_of(refused: str, session: Session, has_readings: bool = False) -> str:
    """What to type in place of a line that was refused.

    If the refusal has listed the line's readings, none of them is singled out.
    """
    from scorekeeper.notation.intents import advice_on
    from scorekeeper.notation.nearest import nearest

    match = session.match
    advice = advice_on(refused)
    if not (has_readings or advice) and (near := nearest(match, refused, session.data.real)):
        return _("This line would work: {line}", line=near)
    lines = [in_quotes(example.line) for example in examples(session)]
    said = _("{player} to play, as in {ways:or}.", player=match.turn, ways=lines)
    if _keeps_after_a_final_hand(refused, session):
        advice = _(
            "Those faces were taken as a final hand. For a first throw, type {undo}, and then"
            " {roll} and the faces.",
            undo=in_quotes(spoken_command("undo")),
            roll=in_quotes(ROLL.spoken),
        )
    roll = match.pending().roll
    if roll and _is_a_sum(refused, roll) and not (match.game.boxes or match.game.total_step):
        return _("Type the face of each die, not their sum.") + " " + said
    return f"{advice} {said}".strip()


def _keeps_after_a_final_hand(line: str, session: Session) -> bool:
    match = session.match
    verb = match.game.vocabulary.verb_for(fold(line).partition(" ")[0])
    last = match.log[-1].moves[-1] if match.log else None
    return verb is KEEP and last is not None and last.verb is ROLL and last.amount > 1


def _is_a_sum(line: str, roll: Roll) -> bool:
    number = line.strip()
    is_possible = number.isdecimal() and roll.count <= int(number) <= 6 * roll.count
    return is_possible and roll.count > 1 and roll.die is ORDINARY


def _throws(view: View[Any], roll: Roll, real: bool) -> Iterator[Example]:
    game = view.game
    dice = "4" if view.match.roll_off else "".join(map(face_name, view.sample(roll.count)))
    if roll.final and game.bare_hand == "with a box":
        yield Example(f"{dice} {view.sample_box()}", _("the final hand and its box"))
        yield Example(dice, _("a first throw"))
    elif roll.final > 1 and game.bare_hand == "final":
        yield Example(dice, _("final hand, {n:throws}", n=roll.final))
        yield Example(f"{dice} {local('in')} 1", _("final hand, {n:throws}", n=1))
        yield Example(f"{ROLL.spoken} {dice}", _("a first throw"))
    else:
        yield Example(dice, _("what fell, on {n:dice}", n=roll.count))
    if roll.or_one:
        yield Example(dice[0], _("what fell, on {n:dice}", n=1))
    if roll.together and not real:
        yield Example(spoken(ROLL_ALL), _("throw virtual dice for everyone"))
    elif not real:
        yield Example(ROLL.spoken, _("throw virtual dice"))
    if roll.or_one and not real:
        yield Example(spoken(Move(ROLL, ("one",))), _("throw one virtual die"))


def _other_move(view: View[Any], offer: Offer) -> Iterator[Example]:
    legal, verb = list(offer.legal()), offer.verb
    if isinstance(offer, Total):
        does = _("a whole turn at once") if offer.example else _("give up")
        yield Example(f"+{offer.example}", does, verb)
    elif isinstance(offer, Amount) and legal:
        yield Example(spoken(legal[0]), _("any amount from 1 to {most}", most=offer.most), verb)
    elif isinstance(offer, Keep):
        yield Example(spoken(Move(verb, dice=_dice_to_keep(view, offer))), _(verb.prompt), verb)
    elif verb is TICK and legal:  # the example must not do the players' spotting for them
        yield Example(f"{verb.spoken} N…", _(verb.prompt), verb)
    elif legal:
        move = view.example(legal)
        others = ", ".join(spoken(m).partition(" ")[2] for m in legal if m != move and not m.dice)
        does = _(verb.prompt)
        if 0 < len(others) < ROOM_FOR_OTHERS and not move.dice:
            does += " " + _("(or {others})", others=others)
        yield Example(spoken(move), does, verb)


def _dice_to_keep(view: View[Any], offer: Keep) -> Hand:
    """The hand's largest group, or any two dice if the hand is hidden."""
    size, face = (2, 1) if offer.hidden else groups(offer.hand)[0]
    if view.game.die is PICTURE:
        face = int(face)  # its pips are quicker to type than its name
    return (face,) * min(size, len(offer.hand) - 1)
