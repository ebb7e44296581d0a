from scorekeeper.games.mexico.rules import Mexico
from scorekeeper.present.document import Document
from scorekeeper.present.kit import Kit


class MexicoKit(Kit[Mexico]):
    def sheet(self) -> Document:
        return self.sheet_of_lives(self.game.lives)
