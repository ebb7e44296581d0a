"""The pieces of the live table: the dice, the input line, and a page to read."""

from collections.abc import Callable, Sequence

from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.message import Message
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from scorekeeper.dice import Face
from scorekeeper.i18n import _, face_name
from scorekeeper.views.style import dim, render

PIPS = {
    1: ("     ", "  ●  ", "     "),
    2: ("    ●", "     ", "●    "),
    3: ("    ●", "  ●  ", "●    "),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}
DIE_WIDTH = 8


def styled(lines: str | Sequence[str]) -> Text:
    """Our styled lines for Textual. They are never read as markup."""
    text = lines if isinstance(lines, str) else "\n".join(lines)
    return Text.from_ansi(render(text, colour=True))


def drawing(face: int | None) -> tuple[str, ...]:
    """Three lines of seven cells. None is a die under the cup."""
    if face is not None and not isinstance(face, Face):
        return tuple(f" {row} " for row in PIPS[face])
    name = "?" if face is None else face_name(face)
    number = str(int(face or 0)) if len(name) > 2 else ""
    return tuple(
        row[:7].center(7) for row in (number, name if len(name) <= 7 else name[:4] + ".", "")
    )


class Dice(Static):
    """The hand in play, drawn large. A die is picked with a click, or the arrows and Space."""

    faces: tuple[int | None, ...] = ()
    picked: frozenset[int] = frozenset()
    pointer: int | None = None

    def show(self, size: int) -> None:
        count = len(self.faces)
        rows = -(-count // max(1, (size + 1) // DIE_WIDTH))
        across = -(-count // rows) if rows else 1
        text = Text(no_wrap=True)
        for first in range(0, count, across):
            indices = range(first, min(count, first + across))
            for line in range(3):
                for index in indices:
                    colour = "black on #e8c547" if index in self.picked else "black on #f2f2f2"
                    style = Style.parse(f"bold {colour}") + Style(meta={"die": index})
                    text.append(drawing(self.faces[index])[line], style)
                    text.append(" " * (index != indices[-1]))
                text.append("\n")
            text.append(" ".join(self._caption(index) for index in indices) + "\n")
        text.rstrip_end(0)
        self.update(text[:-1] if text.plain.endswith("\n") else text)
        self.display = bool(count)

    def _caption(self, index: int) -> str:
        word = _("kept") if index in self.picked else ""
        return (f"▲{word}" if index == self.pointer else word).center(7)

    class Clicked(Message):
        def __init__(self, index: int) -> None:
            super().__init__()
            self.index = index

    def on_click(self, event: events.Click) -> None:
        if "die" in event.style.meta:
            self.post_message(self.Clicked(event.style.meta["die"]))


class Line(Input):
    """One line, with a history and completion."""

    BINDINGS = [
        Binding("up", "recall(-1)"),
        Binding("down", "recall(1)"),
        Binding("tab", "complete"),
        Binding("escape", "wipe"),
    ]

    def __init__(self, completions: Callable[[str], list[str]]) -> None:
        super().__init__(placeholder=_("Type a move, or help"), select_on_focus=False, compact=True)
        self.completions = completions
        self.history: list[str] = []
        self.place = 0
        self.offered: list[str] = []

    def put(self, text: str) -> None:
        self.value, self.cursor_position = text, len(text)

    def remember(self, text: str) -> None:
        if text.strip() and self.history[-1:] != [text]:
            self.history.append(text)
        self.place = len(self.history)

    def action_recall(self, step: int) -> None:
        self.place = max(0, min(len(self.history), self.place + step))
        self.put([*self.history, ""][self.place])

    def action_complete(self) -> None:
        """Complete the word, or go on to the next way to complete it."""
        if self.value in self.offered:
            self.put(self.offered[(self.offered.index(self.value) + 1) % len(self.offered)])
            return
        self.offered = self.completions(self.value)
        if self.offered:
            self.put(self.offered[0] + " " * (len(self.offered) == 1))

    def action_wipe(self) -> None:
        self.put("")


class Page(ModalScreen[None]):
    """Rules, help, the log: something to read, and then close."""

    BINDINGS = [Binding("escape,enter,q,f1,f2,f3", "dismiss")]

    def __init__(self, text: str, at_end: bool = False) -> None:
        super().__init__()
        self.text, self.at_end = text, at_end

    def compose(self) -> ComposeResult:
        with VerticalScroll():
            yield Static(styled(self.text), id="page")
        yield Static(styled(dim(_("The arrows scroll, and Esc goes back to the table."))))

    def on_mount(self) -> None:
        if self.at_end:
            self.query_one(VerticalScroll).scroll_end(animate=False)
