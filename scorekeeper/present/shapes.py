"""The pieces of a drawing, as SVG: dice, tokens and boxes.

They carry their own colours, so they look the same on a screen and on paper.
"""

from collections.abc import Mapping, Sequence
from functools import cache

import htpy as h
from markupsafe import Markup

from scorekeeper.base.language import _, face_name
from scorekeeper.engine.dice import PICTURE, Face

INK, FAINT, WHITE = "#26211c", "#8d8677", "#ffffff"
WOOD, DARK_WOOD, FELT, PALE_FELT = "#f4e4c1", "#8a5a2b", "#17694a", "#dcefe2"
RED, GOLD, GREEN, BLUE = "#c8322b", "#f2b632", "#2e8b3d", "#2458b3"
MOST_COINS = 10

_PIPS = {
    1: [(50, 50)],
    2: [(72, 28), (28, 72)],
    3: [(72, 28), (50, 50), (28, 72)],
    4: [(28, 28), (72, 28), (28, 72), (72, 72)],
    5: [(28, 28), (72, 28), (50, 50), (28, 72), (72, 72)],
    6: [(28, 25), (72, 25), (28, 50), (72, 50), (28, 75), (72, 75)],
}


def svg(width: float, height: float, says: str, *parts: h.Node, look: str = "drawing") -> h.Element:
    """`says` is the drawing in words, for someone who cannot see it."""
    return h.svg(
        class_=look,
        role="img",
        aria_label=says,
        viewBox=f"0 0 {width:g} {height:g}",
        width=f"{width:g}",
        height=f"{height:g}",
    )[parts]


def placed(x: float, y: float, *parts: h.Node, scale: float = 1) -> h.Node:
    return h.g(transform=f"translate({x:g} {y:g}) scale({scale:g})")[parts]


def panel(x: float, y: float, width: float, height: float, fill: str, edge: str = "none") -> h.Node:
    size = {"x": f"{x:g}", "y": f"{y:g}", "width": f"{width:g}", "height": f"{height:g}"}
    return h.rect(size, rx=6, fill=fill, stroke=edge, stroke_width=2)


def label(x: float, y: float, words: object, size: int, fill: str = INK) -> h.Node:
    """Centred on that point."""
    place = {"x": f"{x:g}", "y": f"{y + size * 0.35:g}"}
    return h.text(place, font_size=size, font_weight=700, text_anchor="middle", fill=fill)[
        str(words)
    ]


# Dice


def die(face: int, x: float = 0, y: float = 0, size: float = 100) -> h.Node:
    """Its top left corner is at that point."""
    body = h.rect(x=3, y=3, width=94, height=94, rx=16, fill=WHITE, stroke=INK, stroke_width=4)
    return placed(x, y, body, _marks(face), scale=size / 100)


def lone_die(face: int) -> Markup:
    return _drawn_once(face, face_name(face))


@cache
def _drawn_once(face: int, name: str) -> Markup:
    """The name tells a pip from a picture of the same rank, and one language from the other."""
    return Markup(svg(100, 100, name, die(face), look="die"))


def _marks(face: int) -> h.Node:
    if not isinstance(face, Face):
        return [h.circle(cx=x, cy=y, r=10, fill=INK) for x, y in _PIPS[face]]
    if any(face is picture for picture in PICTURE.faces):
        return _PICTURES[face - 1]
    return label(50, 50, face_name(face), 58, RED if face % 2 == 0 else INK)


_APPLE = [
    h.path(d="M50 36C30 22 14 40 21 62S42 86 50 80C58 86 72 84 79 62S70 22 50 36Z", fill=RED),
    h.path(d="M50 36Q49 24 44 17", fill="none", stroke=DARK_WOOD, stroke_width=5),
    h.path(d="M52 28Q56 12 72 14Q68 30 52 28Z", fill=GREEN),
]
_TOWER = [
    h.path(d="M50 10Q54 56 78 87H63Q50 62 37 87H22Q46 56 50 10Z", fill=DARK_WOOD),
    h.path(d="M40 44H60M30 65H70", stroke=INK, stroke_width=5),
]
_CLAPPERBOARD = [
    h.rect(x=19, y=44, width=62, height=38, rx=4, fill=INK),
    h.path(d="M18 37L79 22", stroke=INK, stroke_width=13),
    h.path(d="M26 35L77 22.5", stroke=WHITE, stroke_width=8, stroke_dasharray="8 10"),
    h.path(d="M44 53L61 63L44 73Z", fill=WHITE),
]
_BALL = [
    h.circle(cx=50, cy=50, r=33, fill="#ee8326", stroke=INK, stroke_width=3),
    h.path(
        d="M17 50H83M50 17V83M27 26Q46 50 27 74M73 26Q54 50 73 74",
        fill="none",
        stroke=INK,
        stroke_width=3,
    ),
]
_NOTES = [
    h.path(d="M38 72V26L78 17V64H73V31L43 38V72Z", fill=BLUE),
    h.ellipse(cx=31, cy=73, rx=12, ry=10, fill=BLUE),
    h.ellipse(cx=66, cy=65, rx=12, ry=10, fill=BLUE),
]
_CLOVER: h.Node = [
    h.path(d="M50 50Q52 74 62 88", fill="none", stroke=GREEN, stroke_width=5),
    [h.circle(cx=x, cy=y, r=15, fill=GREEN) for x in (35, 65) for y in (31, 61)],
    h.circle(cx=50, cy=46, r=9, fill=GREEN),
]
_PICTURES: Sequence[h.Node] = (_APPLE, _TOWER, _CLAPPERBOARD, _BALL, _NOTES, _CLOVER)


# Tokens


def token(x: float, y: float, radius: float) -> h.Node:
    centre = {"cx": f"{x:g}", "cy": f"{y:g}"}
    return [
        h.circle(centre, r=f"{radius:g}", fill=GOLD, stroke=DARK_WOOD, stroke_width="1.5"),
        h.circle(centre, r=f"{radius * 0.68:g}", fill="none", stroke=DARK_WOOD, stroke_width=1),
    ]


def pile(count: int, x: float, y: float, radius: float) -> h.Node:
    """A stack whose top token bears their number. Its foot is centred on that point."""
    if count < 1:
        return None
    heights = [y - radius * 0.12 * level for level in range(min(count, MOST_COINS))]
    size = round(radius * (1.05 if count < 100 else 0.7))
    number = label(x, heights[-1], count, size) if count > 1 else None
    return [token(x, height, radius) for height in heights], number


# Boards


def boxes(cells: Sequence[h.Node], across: int, width: int, height: int, says: str) -> h.Element:
    """A wooden board. Each cell is drawn from its box's top left corner."""
    gap, down = 6, -(-len(cells) // across)
    size = across * (width + gap) + gap, down * (height + gap) + gap
    parts = [
        placed(
            gap + index % across * (width + gap),
            gap + index // across * (height + gap),
            panel(0, 0, width, height, WOOD),
            cell,
        )
        for index, cell in enumerate(cells)
    ]
    return svg(*size, says, panel(0, 0, *size, DARK_WOOD), parts)


def tokens_by_box(squares: Mapping[int, int]) -> str:
    """Such a board in words."""
    return " ".join(_("Box {box}: {n:tokens}.", box=box, n=held) for box, held in squares.items())
