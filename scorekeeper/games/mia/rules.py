from scorekeeper.plugin import (
    DOUBT,
    FOLD,
    LOSE,
    N_,
    ROLL,
    Barred,
    Choice,
    Game,
    Hand,
    Move,
    Offer,
    Pick,
    Player,
    PlayerEvent,
    Roll,
    Takes,
    Verb,
    number,
)

MIA = (2, 1)
HANDS: list[Hand] = [
    *((high, low) for high in range(3, 7) for low in range(1, high)),
    *((face, face) for face in range(1, 7)),
    MIA,
]
"""From the lowest."""
BID = Verb(
    "bid", "enchère", Takes.DICE, example="6 5", also="bids encherir encheris",
    summary=N_("Say what the cup holds, truly or not."),
    prompt=N_("say what the cup holds, truly or not"),
)  # fmt: skip
ONLY_A_MIA = Barred(FOLD, N_("One can fold only after a bid of 2 1."))
NO_BID_YET = Barred(DOUBT, N_("Nobody has bid yet."))
HAS_BELIEVED = Barred(DOUBT, N_("Whoever throws has believed the bid, and must bid higher."))
ONE_THROW = Barred(ROLL, N_("There is one throw in a turn: now bid."))
NOTHING_HIGHER = [Barred(verb, N_("Nothing beats 2 1: doubt it, or fold.")) for verb in (ROLL, BID)]


class Mia(Game):
    """Say what is under the cup, higher each time; a lie or a wrong doubt costs a life."""

    id = "mia"
    titles = ("Mia", "Mäxchen", "Meiern")
    dice = 2
    verbs = (ROLL, BID, DOUBT, FOLD, LOSE)
    unit = "round"
    ranking = "survival"
    hidden = True

    lives: int = number(6, french="vies")

    def setup(self) -> None:
        self.answers: list[tuple[Player, Hand, bool]] = []
        """For every bid of the game: who had to answer it, the bid, and whether they doubted it."""
        self.last_shown: dict[Player, Hand] = {}
        self.clear()

    def clear(self) -> None:
        self.bid: Hand = ()
        self.bidder: Player | None = None
        self.bid_before: Hand = ()
        self.is_doubted = False

    def seat(self, player: Player) -> None:
        player.points = self.lives

    async def play(self, player: Player) -> Player:
        bidder, move = player, await self.take_a_turn(player)
        while move.verb is BID:
            self.bid_before, self.bid = self.bid, move.dice
            bidder = self.bidder = player
            self.table.tell(HandBid(player, dice=self.bid))
            player = self.table.left_of(player)
            move = await self.take_a_turn(player)
            self.answers.append((player, self.bid, move.verb is DOUBT))
        if move.verb is FOLD:
            self.table.tell(GaveUp(player))
            return self.lose(player)
        self.table.tell(Doubted(player))
        dice = await self.lift_the_cup(bidder)
        self.last_shown = {bidder: dice}
        if HANDS.index(dice) < HANDS.index(self.bid):
            return self.lose(bidder)
        return self.lose(player, 2 if self.bid == MIA else 1)

    async def take_a_turn(self, player: Player) -> Move:
        """Wait for a bid, with or without a throw before it; or for a doubt or a fold."""
        doubting: Offer = Choice(DOUBT, [()]) if self.bid else NO_BID_YET
        if self.bid == MIA:
            return await self.ask(player, doubting, Choice(FOLD, [()]), *NOTHING_HIGHER)
        move = await self.ask(player, Roll(2), self.bidding(), doubting, ONLY_A_MIA)
        if move.verb is BID:
            self.cups = {}  # the throw was made under a real cup
        elif move.verb is ROLL:
            self.cups = {player: move.dice}
            move = await self.ask(player, self.bidding(), HAS_BELIEVED, ONE_THROW, ONLY_A_MIA)
        return move

    def bidding(self) -> Pick:
        higher = HANDS[HANDS.index(self.bid) + 1 :] if self.bid else HANDS
        rule = N_("A bid is two faces, and the lowest now is {hand}.")
        return Pick(BID, higher, rule, hand=higher[0])

    async def lift_the_cup(self, bidder: Player) -> Hand:
        if bidder in self.cups:
            self.table.tell(Showed(bidder, dice=self.cups[bidder]))
            return self.cups[bidder]
        self.is_doubted = True
        return (await self.ask(bidder, Roll(2, in_the_open=True))).dice

    def lose(self, player: Player, lives: int = 1) -> Player:
        lives = min(lives, player.points)
        player.points -= lives
        self.table.tell(LostLives(player, lives=lives))
        if not player.points:
            self.table.put_out([player])
        self.clear()
        return player

    def hears(self, words: list[int | str]) -> str:
        match words[1:] if words[:1] == ["bid"] else words:
            case _ if self.is_doubted:
                return ""
            case ["mia" | "maxchen" | "meier"]:
                return "bid 2 1"
            case ["double", int(face)] | ["pair" | "paire", "of" | "de", int(face)]:
                return f"bid {face} {face}"
            case [int(faces)] if faces > 10:
                return f"bid {faces}"
            case [int(high), int(low)]:
                return f"bid {high} {low}"
        return ""


class HandBid(PlayerEvent):
    says = N_("{player} bids {dice}.")
    kind = "bid"
    names_the_hand = True
    dice: Hand


class Doubted(PlayerEvent):
    says = N_("{player} doubts it.")


class GaveUp(PlayerEvent):
    says = N_("{player} gives the round up.")


class Showed(PlayerEvent):
    says = N_("{player} shows {dice}.")
    names_the_hand = True
    dice: Hand


class LostLives(PlayerEvent):
    says = N_("{player} loses {lives:lives}.")
    lives: int
