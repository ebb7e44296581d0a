"""The page to watch and the page to play on. Their `main` is sent again at every change."""

from collections.abc import Sequence

import htpy as h
from markupsafe import Markup

from scorekeeper.base.language import _
from scorekeeper.engine import Hand, Player
from scorekeeper.engine.events import RolledOff, Threw
from scorekeeper.engine.match import Match
from scorekeeper.present import document as doc
from scorekeeper.present.board import stage
from scorekeeper.present.drawing import drawing_of, drawn_board
from scorekeeper.present.news import Revision, recent_events, start_of_the_news
from scorekeeper.present.phones import own_player
from scorekeeper.present.prompt import headline
from scorekeeper.present.shapes import GOLD, INK, lone_die, svg
from scorekeeper.present.standings import outcome
from scorekeeper.present.statistics import evening_so_far
from scorekeeper.present.view import view_of
from scorekeeper.present.viewer import Access, Viewer
from scorekeeper.records.summary import Summary
from scorekeeper.render.html import Html, page, text
from scorekeeper.session.session import Session
from scorekeeper.web import pad, widgets
from scorekeeper.web.position import position, position_of_the_turn

ROWS_SHOWN = 8
"""Of a sheet that grows. The earlier ones fold away."""
CROWN = h.path(d="M2 17L1 4L7 9L12 1L17 9L23 4L22 17Z", fill=GOLD, stroke=INK, stroke_width=1)


def _plays(viewer: Viewer) -> bool:
    return viewer.access >= Access.TABLE


# Around the game


def whole(main: str, digest: str, viewer: Viewer, folder: str) -> str:
    """`folder` leads from the page's address to its link, if that lacks its last slash."""
    scripts = ["page.js", "play.js"] if _plays(viewer) else ["page.js"]
    head = (
        h.meta(name="color-scheme", content="light dark"),
        h.link(rel="icon", href="data:,"),
        h.link(rel="stylesheet", href=f"{folder}page.css"),
        [h.script(src=folder + script, defer=True) for script in scripts],
    )
    link = h.p(
        "#link",
        role="alert",
        data_late=_("Out of date: looking for the computer…"),
        data_gone=_("This link has ended. Ask for the new one."),
    )
    look = "play" if _plays(viewer) else "watch"
    body = h.body(class_=look, data_seated=bool(viewer.seat), data_contest=bool(viewer.table))[
        link, h.main(data_digest=digest)[Markup(main)], _plays(viewer) and _for_taps()
    ]
    return page(viewer.language, "dice", head, body)


def _for_taps() -> h.Node:
    """What `play.js` shows by itself."""
    cancel = h.button(data_closes=True)[_("Cancel")]
    confirm = widgets.panel(
        _("Are you sure?"), h.p, widgets.keys(cancel, h.button(".main")[_("Yes")])
    )
    said = _("That happened while you were tapping, so nothing of yours was entered.")
    overtaken = widgets.panel(
        _("The game has moved on"),
        h.p[said],
        h.p(".news"),
        widgets.keys(h.button(".main", data_closes=True)[_("OK")]),
        is_bound=False,
    )
    return (
        h.div(
            "#panel", role="dialog", aria_modal="true", aria_labelledby="panel-title", hidden=True
        ),
        h.p(
            "#notice",
            role="alert",
            data_waiting=_("Waiting for the computer…"),
            data_unfinished=_("Tap all the dice first, or erase them."),
            data_zero=_("Write 0?"),
        ),
        h.template("#confirm")[Markup(confirm)],
        h.template("#overtaken")[Markup(overtaken)],
    )


def door(viewer: Viewer, refusal: str = "") -> str:
    """For a stranger, so it has no style sheet: that is under a secret."""
    field = h.input(name="code", inputmode="numeric", autocomplete="off", autofocus=True)
    asked = h.label[_("Type the code that the computer shows."), " ", field]
    form = h.form(method="post", action="/")[h.h2[asked, " ", h.button[_("OK")]]]
    body = h.body[h.main[h.h1["dice"], form, refusal and h.h2(role="alert")[refusal]]]
    return page(viewer.language, "dice", None, body)


def no_game(viewer: Viewer) -> str:
    said = _("No game is under way. This page will show the next.")
    return _without_a_game(said, viewer, opens=widgets.address("setup"))


def trouble(message: str, viewer: Viewer) -> str:
    return _without_a_game(message, viewer, opens=None)


def _without_a_game(message: str, viewer: Viewer, opens: str | None) -> str:
    start = viewer.access >= Access.PLAYER and widgets.keys(
        widgets.opens(_("New game"), "setup", "main")
    )
    canvas = h.div(".canvas")[h.h1[text(message)], start]
    return str(h.section("#board", data_first_panel=opens)[canvas])


# The game


def main(
    session: Session,
    viewer: Viewer,
    revision: Revision | None = None,
    tonight: Sequence[Summary] = (),
    title: str = "",
) -> str:
    """`tonight` has the evening's games, once this one is over. `title` replaces the game's."""
    match, plays = session.match, _plays(viewer)
    heading = h.h1[text(title or match.game.spoken_title()), " ", h.small[text(stage(match))]]
    players = [player for player in match.table.players if player not in match.never_played()]
    html = Html(mend=(lambda box: pad.mend(box.player, box.words)) if plays else None)
    board = h.section(
        "#board",
        tabindex=0,
        aria_label=_("Board"),
        data_position=position(session),
        data_turn=position_of_the_turn(session),
        data_moves=len(match.log),
        data_session=session.name,
        data_follows=not match.game.boxes and bool(match.game.total_step),
    )[h.div(".canvas")[_board(match, html, evening_so_far(tonight))]]
    parts = h.fragment[
        h.header[heading, plays and _tools(session, revision)],
        h.nav(aria_label=_("Players"))[[_chip(match, player, viewer) for player in players]],
        board,
        _news(match, viewer, revision),
        plays and pad.Pad(session, viewer).sections(),
    ]
    return str(parts)


def _tools(session: Session, revision: Revision | None) -> h.Node:
    """Each keeps its place, whether or not it can be used."""
    question = None
    if revision and not revision.taken_back:
        question = _("Undo takes back the last turn, and leaves this change as it is. Go on?")
    is_handed_in = session.data.recorded and session.data.contest
    may_undo = session.match.log and not is_handed_in
    return (
        h.button(data_line="undo", data_confirm=question, disabled=not may_undo)[_("Undo")],
        h.button(data_shows_board=True, aria_pressed="false")[_("Board")],
        h.button(".narrow", data_opens=widgets.address("menu"), aria_label=_("Menu"))["☰"],
    )


def _chip(match: Match, player: Player, viewer: Viewer) -> h.Node:
    view, ranks = view_of(match), match.ranks()
    are_few_ahead = 2 * sum(rank == 1 for rank in ranks.values()) <= len(ranks)
    leads = ranks[player] == 1 and are_few_ahead and not player.has_left
    looks = {"turn": player is match.turn, "out": bool(player.out), "leads": leads}
    opens = widgets.address("player", player=player.name) if _plays(viewer) else None
    return h.button(
        class_=[looks, {"me": player is own_player(viewer, match)}],
        data_player=player.name,
        data_opens=opens,
    )[
        h.span(".name")[
            leads and svg(24, 18, _("in the lead"), CROWN, look="badge"),
            drawing_of(match).badge(player),
            text(player.name),
        ],
        h.span(".score")[
            h.b[match.game.written_score(player)],
            [
                h.small[Html().cell(note)]
                for note in (view.change(player), view.standing(player))
                if note
            ],
        ],
    ]


def _board(match: Match, html: Html, footnotes: doc.Document) -> h.Node:
    """The pictures, and beside or under them the rest."""
    pictures: doc.Document = []
    rest: doc.Document = []
    announced = view_of(match).announcement()  # which stands with the news
    for block in [*drawn_board(match), *footnotes]:
        if block in announced:
            continue
        if isinstance(block, doc.Scores) and not any(str(name).strip() for name in block.columns):
            continue  # the players' chips say it all
        if isinstance(block, doc.Sheets) and block.grows and len(block.rows) > ROWS_SHOWN:
            dots = doc.SheetRow(doc.muted("…"), [[doc.Cell("")] for _player in block.players])
            block = block._replace(rows=[dots, *block.rows[1 - ROWS_SHOWN :]])
        (pictures if isinstance(block, doc.Picture | doc.Gallery) else rest).append(block)
    is_large = any(isinstance(block, doc.Picture) and not block.is_small for block in pictures)
    return (
        bool(pictures) and h.div(class_=["pictures", {"large": is_large}])[html.document(pictures)],
        any(block != "" for block in rest) and h.div(".rest")[html.document(rest)],
    )


def _news(match: Match, viewer: Viewer, revision: Revision | None) -> h.Node:
    """All the recent events. The page shows those that have come since it last acted."""
    view, me = view_of(match), own_player(viewer, match)
    is_mine = me is not None and me is match.turn
    status = outcome(view) if match.over else headline(view)
    since = start_of_the_news(match, me)
    events = [
        h.span(data_entry_number=event.entry, hidden=0 < since >= event.entry)[
            text(view.says(event)), " "
        ]
        for event in (() if match.game.recorded else recent_events(match))
    ]
    revised = revision and h.span(".revision")[text(" ".join(revision.sentences())), " "]
    redo = revision and revision.taken_back and _plays(viewer) and widgets.plays(_("Redo"), "redo")
    if is_mine:
        is_all = status == _("{player} to play.", player=me)
        status = _("Your turn, {player}!", player=me) if is_all else f"{_('Your turn!')} {status}"
    looks = {"mine": is_mine, "over": match.over}
    return h.section("#news", class_=looks, aria_live="polite", data_since=since)[
        h.div(".words")[
            h.h2[text(status)],
            h.div(".announced")[Html().document(view.announcement())],
            h.p(".said", tabindex=0)[revised or events],
        ],
        h.div(".thrown")[[lone_die(face) for face in _last_throw(match)]],
        redo or None,
    ]


def _last_throw(match: Match) -> Hand:
    """The dice as they lie on the table, if they are in play or the last entry threw them."""
    events = reversed(match.events_after(max(0, len(match.log) - 1)))
    thrown = next((event.dice for event in events if isinstance(event, Threw | RolledOff)), ())
    return () if match.game.hidden else match.visible_dice() or thrown
