"""The page of a contest's table: its game, and between two games, who sits where."""

from collections.abc import Iterator
from contextlib import suppress

import htpy as h

from scorekeeper.app.contests.table_workspace import TableWorkspace
from scorekeeper.base.errors import FileError
from scorekeeper.base.language import _
from scorekeeper.contest.data import ContestData, Slot
from scorekeeper.disk import folder
from scorekeeper.disk.session_file import SessionFile
from scorekeeper.present import document as doc
from scorekeeper.present.contests import words
from scorekeeper.present.news import Revision
from scorekeeper.present.viewer import Viewer
from scorekeeper.records.summary import summarise
from scorekeeper.render.html import Html, text
from scorekeeper.web import pad, pages, widgets


def main(workspace: TableWorkspace, viewer: Viewer, revision: Revision | None) -> str:
    data, number = workspace.contest.data(), workspace.table
    slot = workspace.game_in_hand(data)
    if slot is None:
        said = _("This table has no game just now. This page will show the next.")
        return _without_a_game(data, number, [said, *_where_they_go(data, number)], None)
    hand_in = widgets.opens(_("Hand in the result"), "result")
    try:
        session = workspace.store().read()
    except FileError:
        said = _("This table's game cannot be read. Tell the organiser, or hand in its result.")
        return _without_a_game(data, number, [said], hand_in)
    has_been_played = bool(session.match.log or session.data.undone)
    if session.data.recorded or not has_been_played:
        revision = None  # the session was replaced, not mended
    game = pages.main(session, viewer, revision, title=words.game_name(data, slot))
    if has_been_played:
        return game
    keys = widgets.keys(
        h.button(".main", data_sits_down=True)[_("Keep score here")], hand_in, pad.contest_key()
    )
    before_the_game = [*_who_plays(data, slot), *_what_came_before(data, slot)]
    return game + str(
        h.section("#seating")[
            _title(data, slot), h.div(".rest")[Html().document(before_the_game)], keys
        ]
    )


def _title(data: ContestData, slot: Slot) -> h.Node:
    return h.h1[words.game_name(data, slot), " ", h.small[words.stage_of(data, slot.round)]]


def _without_a_game(data: ContestData, number: int, said: doc.Document, key: h.Node) -> str:
    title = h.h1[words.table_name(number), " ", h.small[text(words.title(data))]]
    page = title, h.div(".rest")[Html().document(said)], widgets.keys(key, pad.contest_key())
    return str(h.section("#board.idle")[h.div(".canvas")[page]])


def _who_plays(data: ContestData, slot: Slot) -> doc.Document:
    starter = data.table_at(slot).starter(slot.game - 1)
    rows = [
        (doc.strong(name), doc.muted(_("starts") if name == starter else ""))
        for name in data.players_at(slot)
    ]
    return [doc.Grid(rows), *map(doc.Paragraph, words.what_is_at_stake(data))]


def _what_came_before(data: ContestData, slot: Slot) -> Iterator[doc.Block]:
    if slot.game == 1:
        yield from _where_they_go(data, slot.table)
    elif session := data.game_at(slot._replace(game=slot.game - 1)).session:
        with suppress(FileError):
            scores = words.scores_on_a_line(summarise(SessionFile(folder.named(session)).read()))
            yield doc.Paragraph(f"{_('Game {n}', n=slot.game - 1)}{_(': ')}{scores}")


def _where_they_go(data: ContestData, number: int) -> doc.Document:
    """For those who sat at this table in the round before."""
    if len(data.rounds) < 2 or number > len(data.rounds[-2].tables):
        return []
    present = data.rounds[-1]

    def place_of(name: str) -> doc.Cell:
        if (table := present.table_of(name)) == number:
            return doc.good(_("stays here"))
        if table:
            return doc.good(f"→ {words.table_name(table)}")
        return doc.muted(_("bye") if name in present.all_byes else _("does not go on"))

    names = [name for name in data.rounds[-2].tables[number - 1].seated if name not in data.left]
    rows = [(name, place_of(name)) for name in names]
    return [doc.Paragraph(doc.muted(_("Those who were here:"))), doc.Grid(rows)]
