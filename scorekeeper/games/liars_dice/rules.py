from typing import NamedTuple

from scorekeeper.games.liars_dice import events
from scorekeeper.plugin import (
    DOUBT,
    LOSE,
    N_,
    ROLL,
    TOTAL,
    Barred,
    Choice,
    Game,
    Hand,
    Move,
    Offer,
    Player,
    Roll,
    Takes,
    Verb,
    number,
    switch,
)

ACE = 1
BID = Verb(
    "bid", "enchère", Takes.NUMBERS_IN_ORDER, example="3 4", also="bids encherir encheris",
    summary=N_("Bid that at least so many dice show a face."),
    prompt=N_("so many dice, of this face"),
)  # fmt: skip
EXACT = Verb(
    "exact", "pile", also="calza exactly",
    summary=N_("Say that the last bid is exactly right."),
    prompt=N_("say that the bid is exactly right"),
)  # fmt: skip
NO_BID_YET = Barred(DOUBT, N_("Nobody has bid yet."))
THROW_FIRST = Barred(BID, N_("Everyone throws before the first bid."))
NO_CUP = Barred(BID, N_("The computer has no cup, so everyone throws before the first bid."))


class Bid(NamedTuple):
    player: Player
    dice: int
    face: int


class LiarsDice(Game):
    """Bid on everyone's hidden dice until someone doubts; whoever was wrong loses a die."""

    id = "liars-dice"
    titles = (N_("Liar's Dice"), "Perudo", "Dudo")
    verbs = (ROLL, BID, DOUBT, EXACT, TOTAL, LOSE)
    unit = "round"
    ranking = "survival"
    hidden = True

    dice: int = number(5, most=6, french="dés", about=N_("each player's dice at the start"))
    wild: bool = switch(True, french="joker jokers")
    palifico: bool = switch(True)
    calza: bool = switch()

    def setup(self) -> None:
        self.so_far: list[Bid] = []
        """The bids of this round."""
        self.is_palifico = False
        self.is_counting = False
        """True while the table counts the dice under its cups."""
        self.have_had_one_die: set[Player] = set()
        self.last_round: dict[Player, Hand] = {}

    def seat(self, player: Player) -> None:
        player.points = self.dice

    @property
    def in_play(self) -> int:
        return sum(player.points for player in self.table.still_in)

    @property
    def aces_are_wild(self) -> bool:
        return self.wild and not self.is_palifico

    @property
    def is_throwing(self) -> bool:
        """True once some have thrown for this round, until all have."""
        return 0 < len(self.cups) < len(self.table.still_in)

    @property
    def bids(self) -> list[dict[str, object]]:
        return [{"player": b.player, "count": b.dice, "face": b.face} for b in self.so_far]

    def counts_for(self, face: int, hand: Hand) -> int:
        return sum(die == face or (die == ACE and self.aces_are_wild) for die in hand)

    def height(self, count: int, face: int) -> tuple[int, int]:
        """A bid must be higher than the last. Wild aces stand just above twice their count."""
        return (2 * count, 7) if face == ACE and self.aces_are_wild else (count, face)

    def legal_bids(self) -> list[tuple[int, int]]:
        """From the lowest."""
        bids = [(count, face) for count in range(1, self.in_play + 1) for face in range(1, 7)]
        if self.so_far:
            _bidder, count, face = self.so_far[-1]
            bids = [bid for bid in bids if self.height(*bid) > self.height(count, face)]
            bids = [bid for bid in bids if bid[1] == face or not self.is_palifico]
        elif self.aces_are_wild:
            bids = [bid for bid in bids if bid[1] != ACE]
        return sorted(bids, key=lambda bid: self.height(*bid))

    async def play(self, opener: Player) -> Player:
        player, move = opener, await self.opening_bid(opener)
        while move.verb is BID:
            count, face = move.numbers
            self.so_far.append(Bid(player, count, face))
            self.table.tell(events.DiceBid(player, count=count, face=face))
            player = self.table.left_of(player)
            move = await self.ask(player, self.bidding(), Choice(DOUBT, [()]), self.saying_exact())
        self.table.tell(events.Doubted(player) if move.verb is DOUBT else events.SaidExact(player))
        bid = self.so_far[-1]
        count = await self.count_the_dice(player, bid.face)
        self.table.tell(events.Counted(count=count, face=bid.face, bid=bid.dice))
        self.so_far = []
        if move.verb is DOUBT:
            return self.lose(player if count >= bid.dice else bid.player)
        if count != bid.dice:
            return self.lose(player)
        player.points = min(self.dice, player.points + 1)
        self.table.tell(events.WonDie(player, dice=player.points))
        return player

    async def opening_bid(self, opener: Player) -> Move:
        """With real cups a round opens with a bid. Otherwise everyone throws first."""
        has_cups = not any(player.is_computer for player in self.table.still_in)
        bidding = self.bidding() if has_cups else NO_CUP
        move = await self.ask(opener, Roll(opener.points, together=True), bidding, NO_BID_YET)
        if move.verb is BID:
            return move
        for player in self.table.others(opener):
            await self.ask(player, Roll(player.points, together=True), THROW_FIRST)
        return await self.ask(opener, self.bidding(), NO_BID_YET)

    def bidding(self) -> Choice:
        bids = self.legal_bids()
        lowest = [min(bid for bid in bids if bid[1] == face) for face in {f for _n, f in bids}]
        if not bids:
            rule = N_("No bid can be higher.")
        elif not self.so_far:
            rule = N_(
                "With {n:dice} in play, a bid is from 1 to {n} of a face: at least {bids:or}."
            )
        elif self.is_palifico:
            rule = N_(
                "In a palifico round the face stays, and the count rises: at least {bids:or}."
            )
        else:
            rule = N_("A bid must be higher than the last, up to {n:dice}: at least {bids:or}.")
        written = [f"{count} × {face}" for count, face in sorted(lowest)]
        return Choice(BID, bids, rule, n=self.in_play, bids=written)

    def saying_exact(self) -> Offer:
        if not self.calza:
            return Barred(EXACT, N_("That is a house rule. To play it: dice change calza=true"))
        if self.is_palifico:
            return Barred(EXACT, N_("That cannot be said in a palifico round."))
        return Choice(EXACT, [()])

    async def count_the_dice(self, doubter: Player, face: int) -> int:
        """Under real cups, the table counts them."""
        self.last_round = dict(self.cups)
        for player, hand in self.cups.items():
            self.table.tell(events.Showed(player, dice=hand))
        if self.cups:
            return sum(self.counts_for(face, hand) for hand in self.cups.values())
        counts = [(count,) for count in range(self.in_play + 1)]
        rule = N_("Say how many dice count, from 0 to {most}.")
        self.is_counting = True
        move = await self.ask(doubter, Choice(TOTAL, counts, rule, most=self.in_play))
        self.is_counting = False
        return move.amount

    def lose(self, player: Player) -> Player:
        table = self.table
        player.points -= 1
        table.tell(events.LostDie(player))
        if not player.points:
            table.put_out([player])
        falls_to_one = player.points == 1 and player not in self.have_had_one_die
        self.is_palifico = self.palifico and falls_to_one and len(table.still_in) >= 3
        if player.points == 1:
            self.have_had_one_die.add(player)
        if self.is_palifico:
            table.tell(events.Palifico(player))
        return player

    def hears(self, words: list[int | str]) -> str:
        if self.is_counting:
            match words:
                case [int(count)] | [int(count), "des" | "de" | "dice"] | ["total", int(count)]:
                    return f"total {count}"
                case [int(count), face] if face == self.so_far[-1].face:
                    return f"total {count}"
                case ["aucun" | "none"]:
                    return "total 0"
            return ""
        match words:
            case ["bid", int(count), int(face)]:
                return f"bid {count} {face}"
            case [int(count), int(face)] if not self.is_throwing:
                return f"bid {count} {face}"
        return ""
