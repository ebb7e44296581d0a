from scorekeeper.games.liars_dice.rules import ACE, BID, LiarsDice
from scorekeeper.plugin import (
    N_,
    TOTAL,
    Details,
    Document,
    Hand,
    Move,
    Player,
    View,
    _,
    as_dice,
    strong,
)


class LiarsDiceView(View[LiarsDice]):
    heading = N_("Dice")

    def progress(self) -> str:
        return self.round_of(0)

    def scene(self) -> Document:
        game = self.game
        if not self.turn:
            return []
        if game.is_palifico:
            said = N_("{n:dice} in play. Palifico: aces are not wild, and the face cannot change.")
        else:
            said = (
                N_("{n:dice} in play, and aces are wild.") if game.wild else N_("{n:dice} in play.")
            )
        return [_(said, n=game.in_play)]

    def headline(self) -> str:
        game = self.game
        if game.is_counting:
            face = game.so_far[-1].face
            if game.aces_are_wild and face != ACE:
                return _("Lift the cups. How many dice show {face} or 1?", face=face)
            return _("Lift the cups. How many dice show {face}?", face=face)
        if game.so_far:
            _bidder, count, face = game.so_far[-1]
            said = N_("{player} to bid more than {count} × {face}, or to doubt it.")
            return _(said, player=self.turn, count=count, face=face)
        if game.is_throwing:
            return _("{player} to throw.", player=self.turn)
        return _("{player} to open the bidding.", player=self.turn)

    def details(self, player: Player) -> Details:
        own = [bid for bid in self.game.so_far if bid.player is player]
        if self.game.so_far:
            bid = f"{own[-1].dice} × {own[-1].face}" if own else ""
            return {_("Bid"): strong(bid) if self.game.so_far[-1].player is player else bid}
        return {_("Last shown"): as_dice(self.game.last_round.get(player, ()))}

    def key(self, move: Move) -> tuple[str, Hand]:
        if move.verb is BID:
            count, face = move.numbers
            return f"{count} ×", (face,)
        return (str(move.amount), ()) if move.verb is TOTAL else super().key(move)

    def example(self, legal: list[Move]) -> Move:
        """An opening bid, or a count, that is about what the dice give."""
        if self.game.so_far and not self.game.is_counting:
            return legal[0]
        return legal[len(legal) // 5]

    def check(self, hand: Hand) -> Document:
        counts = [f"{self.game.counts_for(face, hand)} × {face}" for face in range(6, 0, -1)]
        return [_("It counts as {counts:or}.", counts=[c for c in counts if c[0] != "0"])]
