from scorekeeper.games.cee_lo.rules import HANDS, CeeLo
from scorekeeper.plugin import Document
from scorekeeper.plugin.paper import Kit


class CeeLoKit(Kit[CeeLo]):
    def hands(self) -> Document:
        return self.table_of(HANDS)
