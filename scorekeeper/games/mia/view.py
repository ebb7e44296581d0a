from scorekeeper.games.mia.rules import BID, HANDS, MIA, Mia
from scorekeeper.plugin import N_, Details, Document, Hand, Move, Player, View, _, as_dice


class MiaView(View[Mia]):
    heading = N_("Lives")

    def progress(self) -> str:
        return self.round_of(0)

    def headline(self) -> str:
        game = self.game
        if game.is_doubted:
            said = N_("{player} to lift the cup, and say what is under it.")
        elif game.bid == MIA:
            said = N_("{player} to doubt the Mia, or to fold.")
        elif game.bid and self.turn in game.cups:
            said = N_("{player} to bid more than {bid}.")
        elif game.bid:
            said = N_("{player} to bid more than {bid}, or to doubt it.")
        else:
            said = N_("{player} to open the bidding.")
        return _(said, player=self.turn, bid=game.bid)

    def details(self, player: Player) -> Details:
        if not self.game.bid:
            return {_("Last shown"): as_dice(self.game.last_shown.get(player, ()))}
        return {_("Bid"): as_dice(self.game.bid) if player is self.game.bidder else ""}

    def key(self, move: Move) -> tuple[str, Hand]:
        return ("", move.dice) if move.verb is BID else super().key(move)

    def hand_name(self, hand: Hand) -> str:
        if hand == MIA:
            return "Mia"
        return _("pair") if hand[0] == hand[1] else ""

    def check(self, hand: Hand) -> Document:
        place = len(HANDS) - HANDS.index(hand)
        return [_("It ranks {place} of {count}, from the best.", place=place, count=len(HANDS))]
