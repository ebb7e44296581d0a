"""The board on the live table. A sheet scrolls both ways under its names, totals and labels."""

from functools import lru_cache

from rich.console import Console
from textual import events
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from scorekeeper.base.language import _
from scorekeeper.live.widgets import styled
from scorekeeper.present.document import Cell, Document, Role, Sheets
from scorekeeper.render.sheets import SheetLayout
from scorekeeper.render.style import dim, width
from scorekeeper.render.terminal import Terminal


@lru_cache(maxsize=512)
def _strip(line: str, console: Console) -> Strip:
    """A move changes few lines: the others are not styled again."""
    return Strip(styled(line).render(console))


class Board(Widget):
    class Clicked(Message):
        def __init__(self, cell: Cell) -> None:
            super().__init__()
            self.cell = cell

    def __init__(self) -> None:
        super().__init__(id="board")
        self.document: Document = []
        self.lines: list[str] = []
        self.top: int | None = None
        self.first: int | None = None
        """How far it has been scrolled down and across; until then, it follows the game."""
        self.shown_top = self.shown_first = 0
        self.room, self.spare = (80, 20), 0
        self.hidden = 0
        """Lines and sheets that do not fit."""
        self.spots: dict[int, list[tuple[range, Cell]]] = {}

    def lay(self, document: Document) -> None:
        self.document, self.top, self.first = document, None, None

    def draw(self, columns: int, rows: int) -> int:
        """Draw what fits, and return how wide that is."""
        self.room, terminal, self.spots = (columns, rows), Terminal(columns), {}
        at = next((i for i, block in enumerate(self.document) if isinstance(block, Sheets)), None)
        sheets = None if at is None else self.document[at]
        head: list[str] = []
        foot: list[str] = []
        spots: list[list[tuple[range, Cell]]] = []
        self.hidden = 0
        if at is not None and isinstance(sheets, Sheets):
            layout = SheetLayout(sheets, columns)
            self.hidden = len(sheets.players) - layout.count
            first = layout.first_of(sheets.focus) if self.first is None else self.first
            self.shown_first = first = max(0, min(first, self.hidden))
            head, body, spots = layout.band(first)
            head = terminal.lines(self.document[:at]) + head
            body, foot = body + terminal.lines(self.document[at + 1 :]), layout.others(first)[:2]
            roles = [{cell.role for _range, cell in line} for line in spots]
            wanted = [
                n
                for role in (Role.LATEST, Role.OFFER)
                for n, own in enumerate(roles)
                if role in own
            ]
            wanted = [len(spots)] if sheets.grows else wanted
        else:
            body = terminal.lines(self.document)
            wanted = [number for number, line in enumerate(body) if "►" in line]
        height = max(1, rows - len(head) - len(foot))
        if len(body) > height:
            rest = dim(_("PgUp and PgDn show the rest."))
            if foot and width(f"{foot[-1]}   {rest}") <= columns:
                foot[-1] += f"   {rest}"
            else:
                height, foot = max(1, height - 1), [*foot, rest]
        self.hidden += (below := max(0, len(body) - height))
        top = (wanted[0] - height // 2 if wanted else 0) if self.top is None else self.top
        self.shown_top = top = max(0, min(top, below))
        self.spots = dict(enumerate(spots[top : top + height], len(head)))
        self.lines = head + body[top : top + height] + foot
        self.spare = rows - len(self.lines)
        self.refresh()
        return max(map(width, self.lines), default=0)

    def render_line(self, y: int) -> Strip:
        strip = _strip(self.lines[y] if y < len(self.lines) else "", self.app.console)
        return strip.adjust_cell_length(self.size.width).apply_style(self.rich_style)

    def move(self, down: int = 0, across: int = 0) -> None:
        self.top, self.first = self.shown_top + down, self.shown_first + across
        self.draw(*self.room)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.move(*((0, 1) if event.shift else (2, 0)))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.move(*((0, -1) if event.shift else (-2, 0)))

    def on_click(self, event: events.Click) -> None:
        for covered, cell in self.spots.get(event.y, ()):
            if event.x in covered and cell.move and event.chain == 1:
                self.post_message(self.Clicked(cell))
