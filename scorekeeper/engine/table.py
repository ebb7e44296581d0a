"""The players, their tokens, and what has happened to them."""

from collections.abc import Iterable, Iterator

from scorekeeper.base.text import fold
from scorekeeper.engine.dice import Hand
from scorekeeper.engine.events import Ante, Broke, Event, Out, Paid, PlayerEvent, Put, Scored, Took
from scorekeeper.engine.players import Player, Purse


class Table:
    def __init__(self, names: Iterable[str]) -> None:
        self.players = [Player(name) for name in names]
        """In the order in which they are listed on the board."""
        self.seats = list(self.players)
        """In playing order, which only a roll-off makes differ from the listed one."""
        self.by_name = {fold(player.name): player for player in self.players}
        """The players by folded name."""
        self.pot = Purse()
        self.antes: dict[Player, int] = {}
        """What each player has staked on the round under way, which `end` gives back."""
        self.winners: list[Player] = []
        """Those whom a rule has declared winners, whatever the scores."""
        self.nobody_wins = False
        self.starter: Player | None = None
        """Whoever opened the game."""
        self.leader = self.players[0]
        """Whoever opened the turn or round under way."""
        self.played = 0
        """How many turns or rounds are finished."""
        self.thrown = False
        """Whether dice have been thrown in the turn or round under way."""
        self.dice: Hand = ()
        """The dice that lie on the table, if they are not hidden."""
        self.events: list[Event] = []
        self.entry = 0
        """The number of the entry being played."""
        self.clock = 0
        """How many moves have been made."""

    def tell(self, event: Event) -> None:
        """Record something that the entry being played has caused."""
        event.entry = self.entry
        self.events.append(event)

    # Seats

    @property
    def seated_names(self) -> list[str]:
        """The names of all who have not left, whether they are in or out."""
        return [player.name for player in self.players if not player.has_left]

    @property
    def still_in(self) -> list[Player]:
        return [player for player in self.seats if not player.out]

    def others(self, player: Player) -> list[Player]:
        """Everyone else who is still in, going left."""
        seat = self.seats.index(player)
        return [p for p in self.seats[seat + 1 :] + self.seats[:seat] if not p.out]

    def left_of(self, player: Player) -> Player:
        return (self.others(player) or [player])[0]

    def right_of(self, player: Player) -> Player:
        return (self.others(player) or [player])[-1]

    def round_from(self, leader: Player) -> Iterator[Player]:
        """A round's playing order.

        The others are looked up only once the leader has played, since people may join or
        leave until the first throw.
        """
        yield leader
        yield from self.others(leader)

    def seat(self, player: Player, after: Player | None) -> None:
        """Seat a newcomer after a player, or else last."""
        for order in (self.players, self.seats):
            order.insert(order.index(after) + 1 if after else len(order), player)
        self.by_name[fold(player.name)] = player

    def put_out(self, players: Iterable[Player], why: type[PlayerEvent] = Out) -> None:
        """Take players out of the game. `why` is the event that says so."""
        for player in list(players):
            player.out = self.clock
            self.tell(why(player))

    def put_out_the_broke(self, why: type[PlayerEvent] = Broke) -> None:
        self.put_out((player for player in self.still_in if not player.tokens), why)

    # Points and tokens

    def score(self, player: Player, points: int) -> None:
        player.points += points
        self.tell(Scored(player, points=points, score=player.points))

    def hand_over(self, payer: Purse, payee: Purse, amount: int) -> int:
        """Move tokens with no event, never more than the payer holds. Return how many moved."""
        amount = min(amount, payer.tokens)
        payer.tokens -= amount
        payee.tokens += amount
        return amount

    def pay(self, payer: Purse, payee: Purse, amount: int) -> int:
        """Like `hand_over`, with an event that says so."""
        amount = self.hand_over(payer, payee, amount)
        if not amount:
            return 0
        if isinstance(payer, Player) and isinstance(payee, Player):
            self.tell(Paid(payer, payee, amount))
        elif isinstance(payer, Player):
            self.tell(Put(payer, amount))
        elif isinstance(payee, Player):
            self.tell(Took(payee, amount))
        return amount

    def ante(self, players: Iterable[Player], amount: int) -> None:
        for player in players:
            self.antes[player] = self.hand_over(player, self.pot, amount)
        self.tell(Ante(amount=amount, pot=self.pot.tokens))

    def share_pot(self, players: list[Player]) -> None:
        """Share the pot equally; what does not divide stays in it."""
        share = self.pot.tokens // len(players)
        for player in players:
            self.pay(self.pot, player, share)
