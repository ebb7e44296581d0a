from scorekeeper.plugin import N_, Event, Game, Hand, Player, PlayerEvent, number

HANDS = [
    (6, 5, 4),
    *((face,) * 3 for face in range(6, 0, -1)),
    *((6, 6, point) if point < 6 else (6, 5, 5) for point in range(6, 0, -1)),
    (3, 2, 1),
]
"""One hand of each rank, from the best."""
NO_HAND, LOW_RUN, POINT, TRIPLE, HIGH_RUN = range(5)
RUNS: dict[Hand, int] = {(6, 5, 4): HIGH_RUN, (3, 2, 1): LOW_RUN}


def strength(dice: Hand) -> tuple[int, int]:
    """The kind of hand, then the face of a triple or the odd die beside a pair."""
    high, middle, low = dice
    if high == low:
        return TRIPLE, high
    if middle in (high, low):
        return POINT, low if middle == high else high
    return RUNS.get(dice, NO_HAND), 0


class CeeLo(Game):
    """Everyone antes, and throws until they have a hand; the best one takes the pot."""

    id = "cee-lo"
    titles = ("Cee-lo",)
    dice = 3
    unit = "round"
    counts = "tokens"
    ranking = "survival"

    tokens: int = number(5, french="jetons")
    ante: int = number(1, french="mise")
    rounds: int = number(0, least=0, french="tours manches")

    def setup(self) -> None:
        self.shown: dict[Player, Hand] = {}
        self.last_round: dict[Player, Hand] = {}

    def open(self) -> None:
        self.table.ante(self.table.still_in, self.ante)

    async def play(self, leader: Player) -> None:
        table = self.table
        self.last_round = {}
        best = await self.best_of(list(table.round_from(leader)))
        while len(best) > 1:
            table.tell(LevelHands(players=best))
            best = await self.best_of(best)
        [winner] = best
        table.tell(BestHand(winner, dice=self.shown[winner]))
        table.pay(table.pot, winner, table.pot.tokens)
        table.put_out(player for player in table.still_in if not player.tokens)
        self.shown = {}

    async def best_of(self, players: list[Player]) -> list[Player]:
        self.shown = {}
        for player in players:
            while strength(dice := await self.throw(player))[0] == NO_HAND:
                self.table.tell(NoHand(player))
            self.shown[player] = self.last_round[player] = dice
        highest = max(map(strength, self.shown.values()))
        return [player for player in players if strength(self.shown[player]) == highest]

    def hears(self, words: list[int | str]) -> str:
        match words:
            case ["trips" | "triple", int(face)] | ["brelan", "de", int(face)]:
                return f"roll {face} {face} {face}"
        return ""

    def over(self) -> bool:
        return super().over() or 0 < self.rounds <= self.table.played


class NoHand(PlayerEvent):
    says = N_("That is no hand: {player} throws again.")


class LevelHands(Event):
    says = N_("{players} are level, and throw again.")
    players: list[Player]


class BestHand(PlayerEvent):
    says = N_("{player} has the best hand: {dice}.")
    names_the_hand = True
    dice: Hand
