from scorekeeper.games.ship_captain_crew.rules import SHIP_CAPTAIN_CREW, Ship, aboard, cargo
from scorekeeper.plugin import N_, Boxes, Document, Hand, View, _, muted, strong

ROLES = (N_("ship"), N_("captain"), N_("crew"))
HAND_NAMES = ("", N_("a ship"), N_("ship and captain"), N_("a cargo of {points}"))


class ShipView(View[Ship]):
    def progress(self) -> str:
        return self.round_of(self.game.rounds)

    def scene(self) -> Document:
        if not self.turn:
            return []
        have = self.game.aboard
        faces = [strong(face) if face in have else muted("·") for face in SHIP_CAPTAIN_CREW]
        points = cargo(self.table.dice)
        labels = [muted(_(role)) for role in (*ROLES, N_("cargo"))]
        return [Boxes([labels, [*faces, strong(points) if points else muted("·")]])]

    def hand_name(self, hand: Hand) -> str:
        return _(HAND_NAMES[len(aboard(hand))], points=cargo(hand))

    def worth(self, hand: Hand) -> int:
        return cargo(hand)
