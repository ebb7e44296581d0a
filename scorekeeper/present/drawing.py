"""A game as pictures and keys, for a browser. A game's `drawing.py` fills in what is its own."""

from typing import Any, Generic, TypeVar, cast

import htpy as h

from scorekeeper import games
from scorekeeper.base.language import _
from scorekeeper.engine import Game, Hand, Player
from scorekeeper.engine.match import Match
from scorekeeper.present import document as doc
from scorekeeper.present import shapes
from scorekeeper.present.board import whole_board
from scorekeeper.present.card import Card, Worth
from scorekeeper.present.view import view_of

G = TypeVar("G", bound=Game)

TOKENS_ACROSS, MOST_TOKENS = 11, 33


class Drawing(Generic[G]):
    def __init__(self, match: Match, is_on_paper: bool = False) -> None:
        self.match, self.table = match, match.table
        self.game = cast(G, match.game)
        self.cloth = shapes.PALE_FELT if is_on_paper else shapes.FELT
        """The colour of a mat, which on paper must not drain a printer."""
        self.chalk = shapes.INK if is_on_paper else shapes.WHITE
        """The colour of what is written on it."""

    def board(self) -> h.Element | None:
        """What lies in the middle of the table. It replaces the boxes or the grid of the scene."""
        return None

    def portrait(self, player: Player) -> h.Element | None:
        """What a player builds. It replaces their drawing in a gallery."""
        return None

    def legend(self) -> doc.Text:
        """A sentence of the scene that only the drawing in characters needs."""
        return ""

    def badge(self, player: Player) -> h.Element | None:
        """What stands for a player on the board."""
        return None

    def card(self, final_hand: Hand = ()) -> Card | None:
        """The boxes of the player to move, for this hand or else for the dice in play."""
        return None

    def empty_boxes(self, player: Player) -> dict[tuple[str, ...], str]:
        """Those in which points can be written without their dice, and the name of each."""
        return {}

    def worths(self, player: Player, box: tuple[str, ...]) -> list[Worth]:
        """The points that could be written there."""
        return []


def drawing_of(match: Match, is_on_paper: bool = False) -> Drawing[Any]:
    drawing: Drawing[Any] = games.entry_of(match.game).load("drawing", Drawing)(match, is_on_paper)
    return drawing


def drawn_board(match: Match, is_on_paper: bool = False) -> doc.Document:
    """The whole board, with pictures wherever the game has them."""
    drawing = drawing_of(match, is_on_paper)
    pot = match.table.pot.tokens if view_of(match).shows_pot and not is_on_paper else 0
    blocks: doc.Document = [doc.Picture(_pot(pot), is_small=True)] if 0 < pot <= MOST_TOKENS else []
    for block in whole_board(match, is_on_paper):
        if isinstance(block, doc.Boxes | doc.Grid) and (board := drawing.board()) is not None:
            block = doc.Picture(board)
        elif isinstance(block, doc.Gallery):
            portraits = [drawing.portrait(match.player(p.name)) for p in block.players]
            block = block._replace(pictures=[doc.Picture(p) for p in portraits if p is not None])
        elif isinstance(block, doc.Paragraph) and block.text == drawing.legend():
            continue
        blocks.append(block)
    return blocks


def _pot(count: int) -> h.Element:
    tokens = [
        shapes.token(13 + 26 * (n % TOKENS_ACROSS), 13 + 26 * (n // TOKENS_ACROSS), 11)
        for n in range(count)
    ]
    size = 26 * min(count, TOKENS_ACROSS), 26 * -(-count // TOKENS_ACROSS)
    return shapes.svg(*size, _("Pot: {amount:tokens}", amount=count), tokens, look="pot")
