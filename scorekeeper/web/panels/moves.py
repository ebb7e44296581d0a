"""Panels for the second step of a move."""

from collections.abc import Callable, Sequence
from itertools import groupby

import htpy as h
from starlette.datastructures import QueryParams

from scorekeeper.app.call import Call
from scorekeeper.base.language import _
from scorekeeper.base.text import capitalised
from scorekeeper.engine import Move
from scorekeeper.engine.dice import hand_of
from scorekeeper.engine.verbs import ROLL
from scorekeeper.notation.words import faces
from scorekeeper.present.actions import Needs
from scorekeeper.present.card import Worth
from scorekeeper.present.drawing import drawing_of
from scorekeeper.present.phones import own_hand
from scorekeeper.present.prompt import headline
from scorekeeper.present.shapes import lone_die
from scorekeeper.present.view import view_of
from scorekeeper.render.html import text
from scorekeeper.web import pad, widgets
from scorekeeper.web.position import stale


def card(call: Call, asked: QueryParams) -> str:
    """The boxes again, with what a final hand would score in each."""
    match = call.session().match
    roll = match.pending().roll
    if not roll or not roll.final:
        raise stale()
    hand = hand_of(faces(asked.get("faces", "").split(), roll.die))
    roll.judge(Move(ROLL, (), hand))
    if not (boxes := drawing_of(match).card(hand)):
        raise stale()
    return str(h.fragment[pad.boxes(boxes, match)])


def box(call: Call, asked: QueryParams) -> str:
    """What an open box could hold. A latecomer who catches up is first asked which box."""
    match = call.session().match
    player = match.player(asked["player"]) if "player" in asked else match.pending().player
    drawing, words = drawing_of(match), tuple(asked.getlist("box"))
    empty = drawing.empty_boxes(player)
    if not words:
        boxes = [widgets.opens(text(empty[b]), "box", player=player.name, box=b) for b in empty]
        return widgets.panel(player.name, widgets.keys(*boxes))
    if not (name := empty.get(words)):
        raise stale()
    choices = worth_keys(
        drawing.worths(player, words), lambda n: f"{player}: total {n} {' '.join(words)}"
    )
    return widgets.panel(f"{player}{_(': ')}{name}", choices)


def worth_keys(worths: Sequence[Worth], line_for: Callable[[int], str]) -> h.Node:
    buttons = [
        widgets.plays(
            (h.span(".hand")[[lone_die(face) for face in dice]], h.b[points]),
            line_for(points),
            look="" if points else "zero",
        )
        for points, dice in worths
    ]
    return h.div(class_=["worths", {"with-dice": any(worth.dice for worth in worths)}])[buttons]


def bet(call: Call, asked: QueryParams) -> str:
    """The amount, and then a key for each side."""
    session = call.session()
    player = session.match.player(asked.get("player", ""))
    sends = [
        widgets.completes(action.label.removeprefix(f"{player}{_(': ')}"), action.line)
        for action in pad.Pad(session, call.viewer).actions
        if action.aside is player and action.needs is Needs.AMOUNT
    ]
    if not sends:
        raise stale()
    title = _("{player} bets", player=player)
    return widgets.panel(title, widgets.number_pad("panel", _("Tokens"), sends))


def more(call: Call, asked: QueryParams) -> str:
    """All the moves of one verb, or else those that are tucked away."""
    keys = pad.Pad(call.session(), call.viewer)
    if verb := asked.get("verb"):
        chosen = [action for action in keys.actions if pad.verb_of(action) == verb]
    else:
        chosen = [action for action in keys.actions if keys.is_tucked_away(action)]
    usable = [
        a for a in pad.one_for_each_player(chosen) if a.needs in (Needs.NOTHING, Needs.AMOUNT)
    ]
    title = capitalised(usable[0].typed.partition(" ")[0]) if verb and usable else _("More")
    # Keys that differ only in their dice share a row.
    rows = groupby(usable, lambda action: action.label if action.dice else "")
    shown = [widgets.keys(*map(pad.key, row), look="alike" if label else "") for label, row in rows]
    return widgets.panel(title, verb and _what_the_panel_hides(keys), shown)


def _what_the_panel_hides(keys: pad.Pad) -> h.Node:
    """The player's hidden dice, and what they must answer."""
    hand = own_hand(keys.viewer, keys.match)
    return (
        bool(keys.match.turn) and h.p[text(headline(view_of(keys.match)))],
        bool(hand) and h.p(".hand.own")[[lone_die(face) for face in hand]],
    )


def typing(call: Call, asked: QueryParams) -> str:
    return widgets.panel(_("Type a line"), widgets.typing(_("A move, or a command"), "{}"))
