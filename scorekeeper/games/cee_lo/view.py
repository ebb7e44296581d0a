from scorekeeper.games.cee_lo.rules import (
    HIGH_RUN,
    LOW_RUN,
    NO_HAND,
    POINT,
    TRIPLE,
    CeeLo,
    strength,
)
from scorekeeper.plugin import N_, Details, Document, Hand, Player, View, _, as_dice

NAMES = {
    HIGH_RUN: N_("the high run"),
    TRIPLE: N_("three alike"),
    POINT: N_("a point of {face}"),
    LOW_RUN: N_("the low run"),
    NO_HAND: "",
}


class CeeLoView(View[CeeLo]):
    shows_pot = True

    def progress(self) -> str:
        return self.round_of(self.game.rounds)

    def scene(self) -> Document:
        hands = self.game.shown.values()
        return [_("To beat: {hand}", hand=self.named(max(hands, key=strength)))] if hands else []

    def details(self, player: Player) -> Details:
        if self.game.shown:
            return {_("Hand"): as_dice(self.game.shown.get(player, ()))}
        return {_("Last round"): as_dice(self.game.last_round.get(player, ()))}

    def hand_name(self, hand: Hand) -> str:
        kind, face = strength(hand)
        return _(NAMES[kind], face=face)

    def check(self, hand: Hand) -> Document:
        return [] if self.hand_name(hand) else [_("That is no hand, and is thrown again.")]
