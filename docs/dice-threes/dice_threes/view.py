from dice_threes.rules import Threes, points
from scorekeeper.plugin import Boxes, Document, View, _, as_dice, muted


class ThreesView(View[Threes]):
    def progress(self) -> str:
        return self.round_of(self.game.rounds)

    def scene(self) -> Document:
        aside = self.game.aside
        if not aside:
            return []
        empty = [muted("·")] * (self.game.dice - len(aside))
        boxes = Boxes([[*(as_dice((face,)) for face in aside), *empty]])
        return [boxes, _("So far: {points:points}", points=points(aside))]
