from fractions import Fraction

from scorekeeper.games.liars_dice.coach import at_least
from scorekeeper.games.liars_dice.rules import LiarsDice
from scorekeeper.plugin import Document, Grid, _
from scorekeeper.plugin.paper import Kit


class LiarsDiceKit(Kit[LiarsDice]):
    def equipment(self) -> list[str]:
        return [_("a cup and {n:dice} each", n=self.game.dice)]

    def sheet(self) -> Document:
        return self.sheet_of_games(
            " ".join("□" * self.game.dice), _("Cross out each die that you lose.")
        )

    def hands(self) -> Document:
        """There are none, so this is a table of safe bids."""

        def likely(dice: int, one_die: Fraction) -> int:
            return max(n for n in range(dice + 1) if 2 * at_least(n, dice, one_die) >= 1)

        rows = [
            (dice, likely(dice, Fraction(1, 3)), likely(dice, Fraction(1, 6)))
            for dice in (3, 5, 10, 15, 20, 25)
        ]
        headings = _("Unseen dice"), _("With wild aces"), _("Without")
        return [
            _("At least half the time, so many of them show a given face:"),
            Grid(rows, ">", headings),
        ]
