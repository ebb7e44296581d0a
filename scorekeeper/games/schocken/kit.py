from scorekeeper.games.schocken.hands import PLAIN, kind, strength
from scorekeeper.games.schocken.rules import Schocken
from scorekeeper.plugin import Document, Hand, _
from scorekeeper.plugin.coach import throws
from scorekeeper.plugin.paper import Kit


class SchockenKit(Kit[Schocken]):
    def equipment(self) -> list[str]:
        return [_("{n:mats}", n=self.game.mats), *super().equipment()]

    def sheet(self) -> Document:
        return self.sheet_of_games(note=_("Put a cross for whoever loses a half."))

    def hands(self) -> Document:
        return self.table_of(sorted(throws(3), key=strength, reverse=True))

    def name_and_worth(self, hand: Hand) -> tuple[str, int | None]:
        name, worth = super().name_and_worth(hand)
        return _("the rest, high die first") if kind(hand) == PLAIN else name, worth
