"""A document as HTML. htpy escapes every text, and no element has a style of its own."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import chain, repeat
from typing import NamedTuple

import htpy as h

from scorekeeper.present import document as doc
from scorekeeper.present.shapes import lone_die
from scorekeeper.render.style import render
from scorekeeper.render.svg import chart


def text(words: object) -> str:
    """Without the control characters that a name from a file may hold."""
    return render(str(words))


def page(language: str, title: str, head: h.Node, body: h.Node) -> str:
    viewport = h.meta(name="viewport", content="width=device-width, initial-scale=1")
    whole = h.html(lang=language)[
        h.head[h.meta(charset="utf-8"), viewport, h.title[text(title)], head], body
    ]
    return f"{whole}\n"


def _standing(player: doc.Nameplate) -> str | None:
    if player.to_play:
        return "turn"
    return "out" if player.out else None


@lru_cache(maxsize=1024)
def _of_a_sheet(
    element: h.Element, span: int | None, is_first: bool, standing: str | None, player: str
) -> h.Element:
    """Cached, since writing attributes is most of the time that a sheet takes to draw."""
    return element(colspan=span, class_=[{"first": is_first}, standing], data_player=player)


class Html(NamedTuple):
    is_on_paper: bool = False
    """If so, an open box stays empty, whatever the dice in play would score there."""
    mend: Callable[[doc.FilledBox], dict[str, str]] | None = None
    """If a tap on a filled box mends it: the attributes of its key."""

    def document(self, blocks: Iterable[doc.Block]) -> h.Node:
        return [(self._block(block), "\n") for block in blocks if block != ""]

    def cell(self, cell: doc.Text) -> h.Node:
        if isinstance(cell, list):
            return [self.cell(part) for part in cell]
        if not isinstance(cell, doc.Cell):
            is_a_row_of_tokens = set(str(cell)) == {doc.TOKEN}  # a small screen has no room for it
            return h.span(".tokens")[text(cell)] if is_a_row_of_tokens else text(cell)
        look = cell.role.name.lower()
        if cell.move and self.is_on_paper:
            return None
        if cell.filled and self.mend:
            return h.button(self.mend(cell.filled), class_=look)[text(cell.text)]
        if cell.dice and not self.is_on_paper:
            return h.span(class_=[look, "hand"])[[lone_die(face) for face in cell.dice]]
        return h.span(class_=look)[text(cell.text)]

    def _block(self, block: doc.Block) -> h.Node:
        match block:
            case doc.Paragraph(words):
                return h.p[self.cell(words)]
            case doc.Glossary(rows):
                return self._table("glossary", rows)
            case doc.Grid(rows, align, headings):
                return self._table("grid", rows, align, headings)
            case doc.Boxes(rows):
                return self._table("boxes", rows)
            case doc.Scores():
                return self._scores(block)
            case doc.Sheets():
                return self._sheets(block)
            case doc.Gallery():
                return self._gallery(block)
            case doc.Race():
                return chart(block)
            case doc.Picture(svg, is_small):
                return h.div(class_=["picture", {"small": is_small}])[svg]
            case _:
                return h.p(".line")[self.cell(block)]

    def _table(
        self,
        look: str,
        rows: Iterable[Sequence[doc.Text]],
        align: str = "<",
        headings: Sequence[doc.Text] = (),
    ) -> h.Node:
        def line(element: h.Element, cells: Sequence[doc.Text]) -> h.Node:
            figure = element(".figure")
            sides = zip(cells, chain(align, repeat(align[-1])), strict=False)
            return h.tr[
                [(figure if side == ">" else element)[self.cell(cell)] for cell, side in sides]
            ]

        top = h.thead[line(h.th, headings)] if headings else None
        return h.div(".wide")[h.table(class_=look)[top, [line(h.td, row) for row in rows]]]

    def _scores(self, board: doc.Scores) -> h.Node:
        headings = [h.th[self.cell(heading)] for heading in board.columns]
        lines = [h.tr[h.th, h.th(".figure")[text(board.heading)], headings]]
        for seat, player in enumerate(board.players):
            lines.append(
                h.tr(class_=_standing(player), data_player=player.name)[
                    h.th[text(player.name)],
                    h.td(".figure.score")[text(player.score)],
                    [h.td[self.cell(column[seat])] for column in board.columns.values()],
                ]
            )
        return h.div(".wide")[h.table(".scores")[lines]]

    def _sheets(self, board: doc.Sheets) -> h.Node:
        players = board.players

        def across(element: h.Element, player: doc.Nameplate, cells: Sequence[h.Node]) -> h.Node:
            """The cells of one player's sheet on a line. A lone one spans all its columns."""
            span = len(board.columns) if len(cells) < len(board.columns) else None
            return [
                _of_a_sheet(element, span, index == 0, _standing(player), player.name)[cell]
                for index, cell in enumerate(cells)
            ]

        names = [across(h.th, player, [_name_and_total(player)]) for player in players]
        head = [h.tr(".names")[h.td, names]]
        if any(board.columns):
            columns = board.columns if self.is_on_paper else board.full_columns or board.columns
            headings = [across(h.th, player, [*map(text, columns)]) for player in players]
            head.append(h.tr(".columns")[h.td, headings])
        body = []
        for row in board.rows:
            label = h.th(scope="row")[self.cell(row.label), row.worth and h.small[text(row.worth)]]
            own = [
                across(h.td, player, [self.cell(cell) for cell in cells])
                for player, cells in zip(players, row.cells, strict=True)
            ]
            is_a_sum = row.label.role is doc.Role.MUTED and bool(row.label.text)
            body.append(h.tr(class_={"sum": is_a_sum})[label, own])
        has_labels = any(row.label.text for row in board.rows)
        table = h.table(class_=["sheets", {"bare": not has_labels}])[h.thead[head], h.tbody[body]]
        return h.div(".wide")[table]

    def _gallery(self, board: doc.Gallery) -> h.Node:
        figures = []
        for seat, player in enumerate(board.players):
            score = f"{player.name} {player.score}/{board.goal}" if player.name else ""
            caption = h.figcaption[text(score)]
            if board.pictures:
                drawn = board.pictures[seat].svg
            else:
                drawn = h.pre[[("\n", self.cell(line)) for line in board.drawings[seat]]]
            figures.append(
                h.figure(class_=_standing(player), data_player=player.name)[caption, drawn]
            )
        return h.div(".gallery")[figures]


def _name_and_total(player: doc.Nameplate) -> h.Node:
    """A blank sheet has neither."""
    return h.b[text(player.name)], h.big[text(player.score) if player.name else ""]
