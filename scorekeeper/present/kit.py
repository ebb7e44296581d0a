"""All that a game needs on paper. A game's `kit.py` fills in what is its own."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any, Generic, TypeVar, cast

import htpy as h

from scorekeeper import games
from scorekeeper.base.language import N_, _, face_name
from scorekeeper.base.text import capitalised
from scorekeeper.engine import Game, Hand, Showdown
from scorekeeper.engine.dice import ORDINARY, PICTURE, all_hands
from scorekeeper.engine.match import Match
from scorekeeper.present import document as doc
from scorekeeper.present import shapes
from scorekeeper.present.drawing import drawing_of
from scorekeeper.present.view import view_of

G = TypeVar("G", bound=Game)

PLAYERS = 6
"""How many a sheet has room for, unless the game needs fewer or more."""
MOST_HEARTS = 12
LINES, GAMES = 24, 6
"""The most lines on a sheet of turns, and those on a sheet of whole games."""


class Kit(Generic[G]):
    players = PLAYERS

    def __init__(self, match: Match) -> None:
        """`match` has not begun."""
        self.match, self.game = match, cast(G, match.game)
        self.view = view_of(match)
        self.players = min(self.players, match.game.playable[1])

    # What a game may say for itself

    def board(self) -> doc.Document:
        """What lies in the middle of the table. A picture is printed as wide as the page."""
        board = drawing_of(self.match, is_on_paper=True).board()
        pictures: doc.Document = [] if board is None else [doc.Picture(board)]
        return [*pictures, doc.Picture(self.pot())] if self.view.shows_pot else pictures

    def sheet(self) -> doc.Document:
        """Where the scores go: a line for each round or turn, or else one for each game."""
        if self.game.counts != "points" or self.game.ranking != "score":
            return self.sheet_of_games()
        if self.game.options.get("rounds"):
            return self.sheet_of_rounds(int(str(self.game.options["rounds"])))
        return self.sheet_of_totals()

    def hands(self) -> doc.Document:
        """The table of hands, if there is one. In a showdown it runs from the best."""
        game = self.game
        if not isinstance(game, Showdown):
            return []
        return self.table_of(
            sorted(all_hands(game.dice, game.die), key=game.strength, reverse=True)
        )

    def name_and_worth(self, hand: Hand) -> tuple[str, int | None]:
        """Hands that follow each other and agree in both share a line of that table."""
        return self.view.name_and_worth(hand)

    def more(self) -> Mapping[str, doc.Document]:
        """Further pages, by heading."""
        return {}

    def equipment(self) -> list[str]:
        """What the table needs besides these pages and a pencil."""
        game = self.game
        dice = _("{n:dice}", n=game.dice)
        if game.die is not ORDINARY and game.die is not PICTURE:
            dice = _("{n} poker dice (or ordinary ones: 1 to 6 for 9, 10, J, Q, K, A)", n=game.dice)
        things = []
        if each := game.tokens or int(str(game.options.get("deal", 0))):
            things.append(_("{n:tokens} each", n=each))
        if pot := game.options.get("pot"):
            things.append(_("{n:tokens} in the pot", n=pot))
        return [*things, dice] if game.dice else things

    # What they share

    def pot(self) -> h.Element:
        rim = h.ellipse(cx=200, cy=42, rx=120, ry=40, fill=shapes.WOOD, stroke=shapes.DARK_WOOD)
        return shapes.svg(400, 84, _("Pot"), rim, shapes.label(200, 42, _("Pot"), 20))

    def lines(self, rows: Iterable[doc.SheetRow], note: str = "") -> doc.Document:
        """A sheet with these rows, under room for the players' names."""
        nameless = [doc.Nameplate("", 0, False, False)] * self.players
        sheet = doc.Sheets(nameless, [""], list(rows), 0)
        return [doc.Paragraph(note), sheet] if note else [sheet]

    def row(self, label: object, holds: object = "", worth: str = "") -> doc.SheetRow:
        """`holds` is printed in every player's box."""
        cell = label if isinstance(label, doc.Cell) else doc.Cell(str(label))
        return doc.SheetRow(cell, [[doc.Cell(str(holds))]] * self.players, worth)

    def total_row(self) -> doc.SheetRow:
        return self.row(doc.muted(_("total")))

    def numbered(self, label: str, count: int, holds: object = "") -> list[doc.SheetRow]:
        """`label` has a blank for the number, and is not yet translated."""
        return [self.row(_(label, number=n), holds) for n in range(1, min(count, LINES) + 1)]

    def sheet_of_rounds(self, rounds: int, note: str = "") -> doc.Document:
        note = note or _("Write what each player scores in each round, and add up at the end.")
        if rounds > LINES:
            note += " " + _("There are {n} rounds: go on with a second sheet.", n=rounds)
        return self.lines([*self.numbered(N_("round {number}"), rounds), self.total_row()], note)

    def sheet_of_totals(self) -> doc.Document:
        note = _("After each turn, write the player's new total under their last one.")
        if target := self.game.options.get("target"):
            note += " " + _("The target is {target}.", target=target)
        return self.lines([self.row("")] * LINES, note)

    def sheet_of_games(self, holds: object = "", note: str = "") -> doc.Document:
        if self.game.counts == "tokens" and self.game.ranking == "score":
            note = note or _("After each game, write how many tokens each player holds.")
        note = note or _("After each game, write each player's place.")
        rows = self.numbered(N_("game {number}"), GAMES, holds)
        return self.lines([*rows, self.row(doc.muted(_("games won")))], note)

    def sheet_of_lives(self, lives: int) -> doc.Document:
        hearts = " ".join("♡" * lives) if lives <= MOST_HEARTS else lives
        return self.sheet_of_games(hearts, _("Cross out a life each time that you lose one."))

    def table_of(self, hands: Iterable[Hand]) -> doc.Document:
        """These hands in their order, with what each is called and worth."""
        rows: list[list[doc.Text]] = []
        for (name, worth), alike in groupby(hands, self.name_and_worth):
            rows.append(
                [capitalised(name), self.listed(list(alike)), "" if worth is None else worth]
            )
        has_worths = any(row[2] != "" for row in rows)
        dice = _("Dice") if self.game.dice <= 3 else _("For example")
        headings = [_("Hand, from the best"), dice, self.view.score_heading() if has_worths else ""]
        return [doc.Grid(rows, "<<>", headings)]

    def table_by_worth(self) -> doc.Document:
        """Every hand that has a name or a worth, the dearest first."""

        def dearest_first(hand: Hand) -> tuple[int, str]:
            name, worth = self.name_and_worth(hand)
            return -(worth or 0), name

        hands = [h for h in all_hands(self.game.dice, self.game.die) if any(self.name_and_worth(h))]
        return self.table_of(sorted(hands, key=dearest_first))

    def listed(self, hands: Sequence[Hand]) -> str:
        """Hands of a few dice are all listed. For more dice, a plain one stands for the rest."""
        if self.game.dice > 3:
            ace = 1 if self.game.die is ORDINARY else self.game.die.faces[-1]
            without_aces = [hand for hand in hands if ace not in hand] or hands
            plainest = max(reversed(without_aces), key=lambda hand: len(set(hand)))
            return " ".join(map(face_name, plainest))
        return "  ".join("".join(map(face_name, hand)) for hand in hands)

    def for_each_player(self, drawing: h.Element) -> doc.Document:
        """The same drawing for everyone to draw on, each under a line for a name."""
        nameless = [doc.Nameplate("", 0, False, False)] * self.players
        pictures = [doc.Picture(drawing)] * self.players
        return [doc.Gallery(nameless, [[]] * self.players, 0, 0, pictures=pictures)]


def kit_of(match: Match) -> Kit[Any]:
    kit: Kit[Any] = games.entry_of(match.game).load("kit", Kit)(match)
    return kit
