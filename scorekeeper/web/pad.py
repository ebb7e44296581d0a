"""What a phone can tap now: the boxes, the hand, the keys, and the pads for dice and points."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

import htpy as h

from scorekeeper.base.language import _
from scorekeeper.base.text import capitalised, fold
from scorekeeper.engine import Hand, Player, Roll
from scorekeeper.engine.dice import without
from scorekeeper.engine.match import Match
from scorekeeper.engine.verbs import KEEP, REBET, SCORE, SCRATCH, TOTAL
from scorekeeper.present.actions import Action, Needs, actions
from scorekeeper.present.board import whole_board
from scorekeeper.present.card import BoxKey, BoxState, Card, CardRow
from scorekeeper.present.drawing import drawing_of
from scorekeeper.present.phones import closed_to, own_hand, own_player
from scorekeeper.present.prompt import hand_in_play
from scorekeeper.present.shapes import lone_die
from scorekeeper.present.view import view_of
from scorekeeper.present.viewer import Viewer
from scorekeeper.render.html import text
from scorekeeper.session.session import Session
from scorekeeper.web import widgets

MOST_OF_A_KIND = 4
"""More keys than this for one verb go behind a key of their own."""
DICE_ICON = h.span(".hand", aria_hidden="true")[lone_die(5)]


class Pad:
    def __init__(self, session: Session, viewer: Viewer) -> None:
        self.session, self.match, self.viewer = session, session.match, viewer
        match = self.match
        self.me = own_player(viewer, match)
        self.may_move = bool(match.turn and match.turn.name not in closed_to(viewer, match))
        self.card = None
        if match.turn and not match.roll_off and match.turn.name not in session.data.bots:
            self.card = drawing_of(match).card()
        self.actions = [
            action
            for action in actions(session, whole_board(match), viewer)
            if not (self.card and verb_of(action) in (SCORE.name, SCRATCH.name))
        ]

    @property
    def throws_virtual_dice(self) -> bool:
        """True if the player to move has so far thrown no others."""
        return self.match.with_real_dice.get(self.match.pending().player) is False

    def is_tucked_away(self, action: Action) -> bool:
        """Virtual dice are, at a table that throws real ones; and so are other people's bets."""
        if action.aside:
            return action.aside is not self.me and self._is_anothers(action.aside)
        real = self.match.with_real_dice
        return action.is_virtual and real.get(self.match.pending().player, any(real.values()))

    def _is_anothers(self, player: Player) -> bool:
        return bool(self.me) or fold(player.name) in self.viewer.taken

    def sections(self) -> h.Node:
        match, turn = self.match, self.match.turn
        shown = [action for action in self.actions if not self.is_tucked_away(action)]
        asides = [a for a in shown if a.aside or a.line.endswith(REBET.name)]
        in_turn = [action for action in shown if action not in asides]
        has_own_phone = turn and turn is not self.me and fold(turn.name) in self.viewer.taken
        unfold = None
        if has_own_phone and self.may_move:
            unfold = h.button(data_unfolds=True)[text(_("Enter for {player}", player=turn))]
        return (
            self.card and h.section("#card", data_folded=bool(unfold))[boxes(self.card, match)],
            h.section("#pad", data_folded=bool(unfold))[
                widgets.keys(*map(key, one_for_each_player(asides)), look="asides"),
                unfold,
                self._seat_key(),
                None if self.may_move else self._hand(own_hand(self.viewer, match), False),
                h.div(".in-turn")[self._in_turn(in_turn)],
            ],
        )

    def _seat_key(self) -> h.Node:
        """Only a player's own phone shows the dice that the computer threw for them."""
        cups, bots = self.match.game.cups, self.session.data.bots
        unseen = [p for p in cups if p.name not in bots and fold(p.name) not in self.viewer.taken]
        if self.viewer.seat or all(self.match.with_real_dice[player] for player in unseen):
            return None
        return widgets.keys(widgets.opens(_("To see your dice, say whose phone this is"), "seats"))

    def _in_turn(self, shown: Sequence[Action]) -> h.Node:
        match = self.match
        by_need = {need: [action for action in shown if action.needs is need] for need in Needs}
        whole = self._grouped(by_need[Needs.NOTHING])
        if match.over and self.viewer.table:
            waiting = h.p(".muted")[_("The next draw, if there is one, will show here.")]
            correct = widgets.opens(_("Correct the result"), "result")
            return waiting, widgets.keys(contest_key(), correct)
        if match.over:
            return widgets.keys(whole, widgets.opens(_("New game"), "setup"), standings_key())
        if not self.may_move:
            return widgets.keys(whole)
        if any(map(self.is_tucked_away, self.actions)):
            whole.append(widgets.opens("⋯", "more", "narrow"))
        keeps, pads = by_need[Needs.PICKS], self._pads(by_need)
        tabs = [h.button(data_tab=tab)[name] for tab, (name, _pad) in pads.items() if len(pads) > 1]
        hand = own_hand(self.viewer, match)
        if hand_in_play(view_of(match)):
            hand = match.visible_dice()
        for_real_dice = [*tabs, *(_keep_key(action) for action in keeps if not action.is_virtual)]
        whole[:0] = [_keep_key(action) for action in keeps if action.is_virtual]
        is_folded = self.throws_virtual_dice and bool(pads)
        if is_folded:
            whole.append(h.button(data_unfolds=True)[_("Real dice")])
        return (
            self._hand(hand, may_pick=bool(keeps)),
            widgets.keys(None if is_folded else for_real_dice, whole),
            h.div(".pads", data_folded=is_folded)[
                is_folded and widgets.keys(for_real_dice), [pad for _name, pad in pads.values()]
            ],
        )

    def _pads(self, by_need: Mapping[Needs, Sequence[Action]]) -> dict[str, tuple[str, h.Node]]:
        """Each with the name of its tab. The first is open, until another is chosen."""
        pads = {}
        if amounts := by_need[Needs.AMOUNT]:
            name = _("Points") if verb_of(amounts[0]) == TOTAL.name else _("Tokens")
            sends = [widgets.completes(action.label, action.line) for action in amounts]
            pads["amount"] = name, widgets.number_pad("amount", name, sends)
        if throws := by_need[Needs.FACES]:
            pads["faces"] = _("Dice"), self._dice_pad(self.match.pending().roll, throws)
        is_by_totals = self.match.game.total_step > 1
        return pads if is_by_totals else dict(reversed(pads.items()))

    def _grouped(self, whole: Sequence[Action]) -> list[h.Node]:
        found: list[h.Node] = []
        for verb, group in groupby(whole, verb_of):
            of_a_kind = list(group)
            if len(of_a_kind) <= MOST_OF_A_KIND:
                found += [key(a, a.is_virtual and self.throws_virtual_dice) for a in of_a_kind]
            elif verb != KEEP.name:  # dice to keep can be picked instead
                label = capitalised(of_a_kind[0].typed.partition(" ")[0])
                found.append(widgets.opens(f"{label}…", "more", verb=verb))
        return found

    def _dice_pad(self, roll: Roll | None, throws: Sequence[Action]) -> h.Node:
        game = self.match.game
        count, kept = (roll.count, len(roll.kept)) if roll else (game.dice, 0)
        counts = {count, count + kept, *([1] if roll and roll.or_one else [])}
        sends = [
            widgets.completes(a.label, a.line, () if verb_of(a) == KEEP.name else counts)
            for a in throws
        ]
        pad = widgets.dice_pad("faces", roll.die if roll else game.die, count, count + kept, sends)
        is_final = bool(self.card and roll and roll.final)
        return h.div(data_previews=is_final)[pad]

    def _hand(self, hand: Hand, may_pick: bool) -> h.Node:
        """The dice in play. If some may be kept, a tap picks one."""
        if not hand:
            return None
        roll = self.match.pending().roll
        kept = roll.kept if roll and may_pick else ()
        dice = [
            h.button(
                data_picks=widgets.typed_face(face, self.match.game.die),
                data_kept=index < len(kept),
                disabled=not may_pick,
            )[lone_die(face)]
            for index, face in enumerate((*kept, *without(hand, kept)))
        ]
        return h.div(".in-hand")[dice]


def one_for_each_player(offered: Iterable[Action]) -> list[Action]:
    """A player's bets are one key, whose panel asks for the amount and the side."""
    kept = {a.aside if a.aside and a.needs is Needs.AMOUNT else a: a for a in offered}
    return list(kept.values())


def _keep_key(action: Action) -> h.Node:
    return h.button(".main", data_with_picks=action.line, disabled=True)[action.label]


def verb_of(action: Action) -> str:
    return action.line.partition(" ")[0]


def standings_key() -> h.Node:
    return widgets.plays(_("Tonight"), "stats --since tonight")


def contest_key() -> h.Node:
    return widgets.plays(_("Standings"), "contest")


def key(action: Action, is_the_usual: bool = False) -> h.Node:
    """For an action that needs no dice to be tapped."""
    if action.aside and action.needs is Needs.AMOUNT:
        label = _("{player} bets", player=action.aside)
        return widgets.opens(text(label), "bet", player=action.aside.name)
    return h.button(
        data_line=action.line,
        data_confirm=text(action.confirm) or None,
        data_with_picks=action.with_picks or None,
        class_={"main": is_the_usual},
        aria_label=action.typed if action.dice else None,
    )[
        action.is_virtual and DICE_ICON,
        text(action.label),
        bool(action.dice) and (" ", h.span(".hand")[[lone_die(face) for face in action.dice]]),
    ]


# The boxes


def boxes(card: Card, match: Match) -> h.Node:
    """With one column, each box is a wide key. With several, the rows are in two tables."""
    player = match.pending().player
    if len(card.columns) == 1:
        looks = {"few": len(card.rows) <= 6, "many": len(card.rows) > 15}
        return h.div(class_=["one-column", looks])[
            [_box(row.keys[0], player, row) for row in card.rows]
        ]
    half = -(-len(card.rows) // 2)
    headings = h.div(".headings")[h.span, [h.span[text(name)] for name in card.columns]]
    return [
        h.div(".half")[
            headings,
            [h.div[_row_label(row), [_box(box, player) for box in row.keys]] for row in rows],
        ]
        for rows in (card.rows[:half], card.rows[half:])
    ]


def _row_label(row: CardRow) -> h.Node:
    name = lone_die(row.face) if row.face else text(row.label)
    return h.span(".row")[name, row.worth and h.small[row.worth]]


def _box(box: BoxKey, player: Player, row: CardRow | None = None) -> h.Node:
    does: dict[str, str] = {}
    match box.state:
        case BoxState.OPEN:
            does = {"data-opens": widgets.address("box", box=box.words)}
        case BoxState.FILLED:
            does = mend(player.name, box.words)
        case BoxState.BARRED:
            does = {"data-why": text(box.why)}
        case BoxState.SCORES:
            does = {"data-line": box.line}
        case BoxState.ZERO:
            question = _("Write 0 in {box} for {player}?", box=box.name, player=player)
            does = {"data-line": box.line, "data-confirm": text(f"{box.why} {question}".strip())}
    said = text(f"{box.name} {box.text}".strip())
    return h.button(does, class_=["box", box.state.name.lower()], aria_label=said)[
        row and _row_label(row), h.b[box.text]
    ]


def mend(player: str, box: Sequence[str]) -> dict[str, str]:
    return {"data-opens": widgets.address("turn", player=player, filled=box)}
