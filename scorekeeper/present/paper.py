"""What goes on paper: a game as it stands, or the kit to play one."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Literal, NamedTuple

from scorekeeper.base.language import _
from scorekeeper.engine.match import Match
from scorekeeper.present import document as doc
from scorekeeper.present import pages
from scorekeeper.present.board import race, whole_board
from scorekeeper.present.drawing import drawn_board
from scorekeeper.present.kit import kit_of
from scorekeeper.present.seats import without_those_who_never_played
from scorekeeper.present.sessions import day, name_and_score
from scorekeeper.present.standings import outcome
from scorekeeper.present.view import view_of
from scorekeeper.session.session import Session

SHORT_SHEET = 11
"""So many lines leave room on their page for the table of hands."""


class Part(NamedTuple):
    kind: Literal["game", "board", "sheet", "rules", "more", "draw", "card", "standings"]
    heading: str
    document: doc.Document


class Paper(NamedTuple):
    title: str
    date: str
    parts: Sequence[Part]
    message: doc.Document
    """The same for plain text."""


def filled(session: Session) -> Paper:
    match, view = session.match, view_of(session.match)
    under_way = " · ".join(filter(None, [_("under way").capitalize(), view.progress()]))
    verdict = outcome(view) if match.over else under_way
    ranking = [
        f"{rank}. {name_and_score(player.name, match.game.written_score(player))}"
        for player, rank in sorted(match.ranks().items(), key=lambda item: item[1])
        if player not in match.never_played()
    ]
    note = [doc.Paragraph(text) for text in [session.data.extra_text("note")] if text]

    page = [_turn_by_turn(block, match) for block in drawn_board(match, is_on_paper=True)]
    page += [*note, race(match)] if match.log else note
    message = [verdict, *ranking, "", *whole_board(match, is_on_paper=True), *note]
    date = day(session.data.started)
    return Paper(match.game.spoken_title(), date, [Part("game", verdict, page)], message)


def _turn_by_turn(block: doc.Block, match: Match) -> doc.Block:
    """A board of bare scores becomes the running totals that a pencil would have kept."""
    game = match.game
    adds_up_points = game.counts == "points" and not view_of(match).heading
    if not (adds_up_points and isinstance(block, doc.Scores)) or game.boxes:
        return block
    totals: dict[object, list[int]] = {player: [0] for player in match.table.players}
    for change in match.ledger.changes:
        totals[change.player].append(totals[change.player][-1] + change.points)
    lines = zip_longest(*(column[1:] for column in totals.values()), fillvalue="")
    rows = [doc.SheetRow(doc.Cell(""), [[doc.Cell(str(n))] for n in line]) for line in lines]
    sheet = doc.Sheets(view_of(match).nameplates(), [""], rows, 0)
    return without_those_who_never_played(sheet, match) if len(rows) > 1 else block


def blank(match: Match) -> Paper:
    """`match` has not begun, and has the table's house rules."""
    kit, game = kit_of(match), match.game
    hands = kit.hands()
    rules = pages.without_a_keyboard(type(game), game.options, has_table_of_hands=bool(hands))
    if things := kit.equipment():
        rules.insert(0, doc.Paragraph(doc.strong(_("You need {things}.", things=things))))
    sheet = kit.sheet()
    has_room = sum(len(b.rows) for b in sheet if isinstance(b, doc.Sheets)) <= SHORT_SHEET
    (sheet if has_room else rules).extend(hands)
    parts = [
        Part("board", "", kit.board()),
        Part("sheet", "", sheet),
        Part("rules", _("Rules"), rules),
        *(Part("more", heading, document) for heading, document in kit.more().items()),
    ]
    parts = [part for part in parts if part.document]
    message: doc.Document = [
        block
        for part in parts
        for block in ("", part.heading, *part.document)
        if not isinstance(block, doc.Picture | doc.Gallery)
    ]
    return Paper(game.spoken_title(), _("Date") + _(": ") + "_" * 16, parts, message)
