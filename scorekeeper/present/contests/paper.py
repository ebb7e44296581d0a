"""A contest on paper: the draw to pin up, a card for each table, and the standings."""

from collections.abc import Iterator
from datetime import datetime

import htpy as h
import segno

from scorekeeper.base.language import N_, _
from scorekeeper.contest.contest import Contest
from scorekeeper.contest.data import ContestData
from scorekeeper.contest.shape import most_tables
from scorekeeper.disk.contest_links import ROOM, ContestLinks
from scorekeeper.present import document as doc
from scorekeeper.present.contests import words
from scorekeeper.present.paper import Paper, Part
from scorekeeper.present.sessions import day
from scorekeeper.present.shapes import svg

TO_WRITE = {"scores": N_("Score"), "winner": N_("Who won?"), "loser": N_("Who lost?")}
QUIET_ZONE = 4
"""The blank border that a QR code needs, in its own squares."""


def paper_of(contest: Contest, links: ContestLinks | None) -> Paper:
    """It has QR codes if there are `links`."""
    data, parts = contest.data, []
    if not contest.is_over:
        if data.rounds:
            parts.append(_draw(data, links.link(ROOM) if links else ""))
        count = len(data.rounds[-1].tables) if data.rounds else 0
        for number in range(1, (most_tables(data) if links or not count else count) + 1):
            if number <= count or not data.knockout:
                parts.append(_card(data, number, links.link(number) if links else ""))
    if words.has_totals(contest) or data.rounds[1:] or contest.is_over:
        parts.append(_standings(contest))
    message: doc.Document = [
        block
        for part in parts
        for block in ("", part.heading, *part.document)
        if not isinstance(block, doc.Picture)
    ]
    title = f"{data.name} · {data.rules().spoken_title()}"
    return Paper(title, day(datetime.now().astimezone()), parts, message)


def _draw(data: ContestData, link: str) -> Part:
    heading = f"{words.stage_of(data, len(data.rounds))}{_(': ')}{_('find your table')}"
    seats = doc.Grid(
        [(name, doc.strong(table)) for name, table in words.where_everyone_sits(data)], "<>"
    )
    page: doc.Document = [seats, *map(doc.Paragraph, words.what_is_at_stake(data))]
    if link:
        page += [doc.Paragraph(_("Scan this for the draw and the live standings.")), _qr_code(link)]
    return Part("draw", heading, page)


def _card(data: ContestData, number: int, link: str) -> Part:
    """Before its table is drawn, a card has blank lines for the names."""
    tables = data.rounds[-1].tables if data.rounds else ()
    names, stage = [""] * data.format.table, data.name
    if number <= len(tables):
        names, stage = tables[number - 1].seated, words.title(data)
    blanks = [""] * data.format.games
    needed = words.what_to_hand_in(data, len(data.rounds))
    headings = (
        [_("Game {n}", n=n) for n in range(1, len(blanks) + 1)]
        if blanks[1:]
        else [_(TO_WRITE[needed])]
    )
    card: doc.Document = [_qr_code(link)] if link else []
    card += [
        doc.Paragraph(stage),
        doc.Grid([(name, *blanks) for name in names], "<", ["", *headings]),
    ]
    card += [doc.Paragraph(doc.muted(said)) for said in _advice(needed, link)]
    return Part("card", words.table_name(number), card)


def _advice(needed: str, link: str) -> Iterator[str]:
    if needed != "scores":
        yield _("Mark who lost.") if needed == "loser" else _("Mark who won.")
    yield _("The first name starts.")
    if link:
        yield _("Scan the code to keep score or to hand in the result, in any round.")
        yield link


def _standings(contest: Contest) -> Part:
    page: doc.Document = [words.standings_grid(contest, contest.standings)]
    page.append(doc.Paragraph(doc.muted(words.how_the_standings_work(contest))))
    if contest.is_over and contest.data.stage(len(contest.data.rounds)) == "final":
        for session in reversed(contest.data.rounds[-1].tables[0].sessions):
            scores = words.scores_on_a_line(contest.played[session])
            page.insert(0, doc.Paragraph(f"{_('Final')}{_(': ')}{scores}"))
    if contest.is_over:
        return Part("standings", words.who_wins(contest), page)
    return Part("standings", _("The standings so far"), page)


def _qr_code(link: str) -> doc.Picture:
    matrix = segno.make_qr(link, error="m").matrix
    squares = "".join(
        f"M{x + QUIET_ZONE} {y + QUIET_ZONE}h1v1h-1z"
        for y, row in enumerate(matrix)
        for x, is_dark in enumerate(row)
        if is_dark
    )
    side = len(matrix) + 2 * QUIET_ZONE
    return doc.Picture(svg(side, side, link, h.path(d=squares, shape_rendering="crispEdges")))
