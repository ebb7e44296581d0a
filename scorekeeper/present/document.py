"""What there is to show, as data. Each renderer picks the look.

A document is a list of blocks. Bare text is a line that is never broken, and "" is a gap.
"""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from scorekeeper.base.language import faces

if TYPE_CHECKING:  # a move need not load it
    from htpy import Element

TOKEN = "●"
WIDTH = 80
"""The narrowest screen that a document must fit."""


class Role(Enum):
    PLAIN = auto()
    STRONG = auto()
    MUTED = auto()
    GOOD = auto()
    BAD = auto()
    EMPTY = auto()
    """A box with nothing in it."""
    OFFER = auto()
    """What the dice in play would score in an open box."""
    TOTAL = auto()
    STRUCK = auto()
    LATEST = auto()
    """What the last move wrote."""


class FilledBox(NamedTuple):
    """What it takes to mend a box of a sheet."""

    player: str
    points: int
    place: str
    """Its row, and its column if there are several, as the reader would type them."""
    words: tuple[str, ...]
    """The same as the log holds them."""


class Cell(NamedTuple):
    text: str
    role: Role = Role.PLAIN
    move: str = ""
    """What a click or a tap on it plays."""
    least: int = 0
    """In a terminal, it is padded on its left to at least so many characters."""
    most: int = 0
    """In a terminal, it is cut short past so many characters."""
    filled: FilledBox | None = None
    dice: tuple[int, ...] = ()
    """The hand that the text spells, which a browser draws instead."""


Text = str | int | Cell | list[str | Cell]
EMPTY = Cell("·", Role.EMPTY)


def strong(text: object) -> Cell:
    return Cell(str(text), Role.STRONG)


def muted(text: object) -> Cell:
    return Cell(str(text), Role.MUTED)


def good(text: object) -> Cell:
    return Cell(str(text), Role.GOOD)


def bad(text: object) -> Cell:
    return Cell(str(text), Role.BAD)


def as_dice(hand: tuple[int, ...], role: Role = Role.PLAIN) -> Text:
    """Faces in a terminal, and pictures of dice in a browser."""
    return Cell(faces(hand), role, dice=hand) if hand else ""


def spaced(cells: Sequence[str | Cell]) -> list[str | Cell]:
    return [part for cell in cells for part in (" ", cell)][1:]


class Paragraph(NamedTuple):
    """Text that wraps: all of it after `margin`, and its later lines after `hang` more."""

    text: Text
    margin: int = 0
    hang: int = 0


def sentence(text: Text) -> Paragraph:
    """One of a run of sentences, each of which starts a line."""
    return Paragraph(text, hang=2)


class Glossary(NamedTuple):
    """Short terms, each with its explanation."""

    rows: Sequence[tuple[Text, str]]


class Grid(NamedTuple):
    rows: Sequence[Sequence[Text]]
    align: str = "<"
    """`<` or `>` for each column; the last serves the rest."""
    headings: Sequence[Text] = ()


class Boxes(NamedTuple):
    """Framed boxes side by side: each row has one cell for each box."""

    rows: Sequence[Sequence[Text]]


class Nameplate(NamedTuple):
    name: str
    score: int
    to_play: bool
    out: bool


class Scores(NamedTuple):
    """A row for each player: their score, under `heading`, and then the game's own columns."""

    heading: str
    players: Sequence[Nameplate]
    columns: Mapping[str | Cell, Sequence[Text]]


class SheetRow(NamedTuple):
    label: Cell
    cells: Sequence[Sequence[Cell]]
    """By player: a cell for each column, or one for them all."""
    worth: str = ""
    """What its boxes pay, on a blank sheet."""


class Sheets(NamedTuple):
    """Score sheets side by side. Their columns are grouped by player, to be banded or scrolled."""

    players: Sequence[Nameplate]
    columns: Sequence[str]
    """The heading of each column of one sheet; a lone free column has an empty one."""
    rows: Sequence[SheetRow]
    focus: int
    """The player whom a short board must show."""
    grows: bool = False
    """Whether rows are added as the game goes, so that a short board shows only the last."""
    full_columns: Sequence[str] = ()
    """The headings where there is room, if any of `columns` is shortened."""


class Picture(NamedTuple):
    """Only a board that is meant for a browser has any: see `present.drawing`."""

    svg: "Element"
    is_small: bool = False
    """True if it keeps its size, instead of filling the room that there is."""


class Gallery(NamedTuple):
    """For each player, a drawing in characters that is whole at a score of `goal`."""

    players: Sequence[Nameplate]
    drawings: Sequence[Sequence[Text]]
    goal: int
    width: int
    pictures: Sequence[Picture] = ()
    """The same drawings, for a browser."""


class Race(NamedTuple):
    names: Sequence[str]
    scores: Sequence[Sequence[int]]
    """Everyone's, at the start and then after each turn or round, the one under way included."""


Block = Text | Paragraph | Glossary | Grid | Boxes | Scores | Sheets | Gallery | Race | Picture
Document = list[Block]
