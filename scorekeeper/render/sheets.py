"""Score sheets side by side, as many as fit, and where each of their cells lies."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorekeeper.present.document import Cell, Sheets
from scorekeeper.render.cells import label, styled
from scorekeeper.render.style import bold, clip, dim, pad, width, wrap

ROOMY = 15
"""Characters for a sheet whose name and total share a line."""
NARROWEST, BOX = 9, 5
LATEST = 12
"""Rows that a short board keeps of a sheet that grows."""


class Band(NamedTuple):
    """Some of the sheets. Its `head`, the names and totals, stays when the rest scrolls."""

    head: list[str]
    body: list[str]
    spots: list[list[tuple[range, Cell]]]
    """For each line of the body: its cells, and the characters that each covers."""


class SheetLayout:
    def __init__(self, board: Sheets, size: int) -> None:
        self.board, self.size = board, size
        self.texts = [[[styled(cell) for cell in own] for own in row.cells] for row in board.rows]
        self.margin = max((width(styled(row.label)) for row in board.rows), default=0)
        count = len(board.columns)
        full = [own for row in self.texts for own in row if len(own) == count]
        needs = [1 + max((width(own[at]) for own in full), default=0) for at in range(count)]
        self.boxes = [max(BOX, need) for need in needs]
        least, room = max(NARROWEST, sum(self.boxes)), size - self.margin - 1
        self.count = max(1, min(len(board.players), room // (least + 2)))
        """How many sheets fit side by side."""
        share = room // self.count - 2
        wide = [max(6, need, width(h) + 1) for need, h in zip(needs, board.columns, strict=True)]
        if sum(wide) <= share:
            self.boxes = wide
        self.block = max(least, sum(self.boxes), min(share, ROOMY))

    def first_of(self, seat: int) -> int:
        """The first sheet of the band that holds this one."""
        return seat - seat % self.count

    def band(self, first: int) -> Band:
        board, block = self.board, self.block
        seats = range(first, min(first + self.count, len(board.players)))
        players = [board.players[seat] for seat in seats]
        if block >= ROOMY:
            names = [label(p, block - len(f" {p.score}")) + bold(f" {p.score}") for p in players]
            head = [self._line("", [pad(name, block) for name in names])]
        else:
            head = [self._line("", [label(player, block, "").lstrip() for player in players])]
            head.append(self._line("", [bold(player.score) for player in players]))
        if any(board.columns):
            cut = [
                h if width(h) < size else h[: size - 2] + "."
                for h, size in zip(board.columns, self.boxes, strict=True)
            ]
            head.append(self._line("", [self._boxes(list(map(dim, cut)))] * len(seats)))
        body, spots = [], []
        for row, texts in zip(board.rows, self.texts, strict=True):
            body.append(self._line(styled(row.label), [self._boxes(texts[seat]) for seat in seats]))
            spots.append(
                [spot for seat in seats for spot in self._spots(seat - first, row.cells[seat])]
            )
        return Band(head, body, spots)

    def others(self, first: int) -> list[str]:
        """The totals of those whom the band leaves out."""
        players = self.board.players
        rest = [*players[:first], *players[first + self.count :]]
        return (
            wrap(", ".join(f"{clip(p.name, 20)}\xa0{p.score}" for p in rest), self.size)
            if rest
            else []
        )

    def _line(self, name: str, sheets: list[str]) -> str:
        line = pad(name, self.margin) + "".join(dim(" │") + pad(s, self.block, ">") for s in sheets)
        return line.rstrip()

    def _boxes(self, texts: list[str]) -> str:
        return "".join(pad(text, size, ">") for text, size in zip(texts, self.boxes, strict=False))

    def _spots(self, place: int, cells: Sequence[Cell]) -> Iterator[tuple[range, Cell]]:
        end = self.margin + (place + 1) * (self.block + 2)
        sizes = self.boxes if self.boxes[1:] else [self.block]
        for cell, size in reversed(list(zip(cells, sizes, strict=False))):
            yield range(end - size, end), cell
            end -= size


def sheet_lines(board: Sheets, size: int, brief: bool) -> list[str]:
    layout = SheetLayout(board, size)
    if brief:
        band = layout.band(first := layout.first_of(board.focus))
        body = [dim("…"), *band.body[-LATEST:]] if board.grows and band.body[LATEST:] else band.body
        return band.head + body + layout.others(first)
    bands = map(layout.band, range(0, len(board.players), layout.count))
    return [line for band in bands for line in ("", *band.head, *band.body)][1:]
