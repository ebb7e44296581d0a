from scorekeeper.games.pig.rules import Pig
from scorekeeper.plugin import Document, Hand, View, _


class PigView(View[Pig]):
    def progress(self) -> str:
        return _("last round") if self.game.last_turns else self.first_to(self.game.target)

    def scene(self) -> Document:
        if not self.turn or not self.game.at_risk:
            return []
        at_risk = self.game.at_risk
        total = self.table.leader.points + at_risk
        return [
            _("At risk: {points:points}, which would make {total}", points=at_risk, total=total)
        ]

    def worth(self, hand: Hand) -> int:
        return 0 if 1 in hand else sum(hand)

    def sample(self, count: int) -> Hand:
        return (5, 3)[:count]
