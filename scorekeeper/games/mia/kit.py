from scorekeeper.games.mia.rules import HANDS, Mia
from scorekeeper.plugin import Document, _
from scorekeeper.plugin.paper import Kit


class MiaKit(Kit[Mia]):
    def equipment(self) -> list[str]:
        return [_("a cup"), *super().equipment()]

    def sheet(self) -> Document:
        return self.sheet_of_lives(self.game.lives)

    def hands(self) -> Document:
        return self.table_of(reversed(HANDS))
