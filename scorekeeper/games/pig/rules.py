from scorekeeper.plugin import (
    DECISIONS,
    MAY_STOP,
    N_,
    ROLL,
    STOP,
    TOTAL,
    Player,
    PlayerEvent,
    Roll,
    Total,
    ToTarget,
    number,
    switch,
)


class Pig(ToTarget):
    """Throw for as long as you dare: a 1 takes the turn's points away."""

    id = "pig"
    titles = ("Pig",)
    playable = (1, 20)
    verbs = (ROLL, STOP, TOTAL, *DECISIONS)
    sayings = {"hold": "stop"}

    target: int = number(100, french="objectif but")
    dice: int = number(1, most=2, french="dés")
    finish_round: bool = switch(french="finir_tour")

    def setup(self) -> None:
        self.at_risk = 0

    async def play(self, player: Player) -> None:
        self.at_risk = 0
        points = await self.turn(player)
        self.at_risk = 0
        self.bank_turn(player, points)

    async def turn(self, player: Player) -> int:
        move = await self.ask(player, Roll(self.dice), self.whole_turn())
        while move.verb is ROLL:
            if move.dice == (1, 1):
                self.table.tell(TwoOnes(player, points=player.points))
                player.points = 0
                return 0
            if 1 in move.dice:
                self.table.tell(ThrewOne(player, points=self.at_risk))
                return 0
            self.at_risk += sum(move.dice)
            move = await self.ask(player, Roll(self.dice), MAY_STOP)
        return move.amount if move.verb is TOTAL else self.at_risk

    def whole_turn(self) -> Total:
        least = 2 * self.dice
        rule = N_("A turn is worth 0, or at least {least}.")
        return Total(lambda points: points == 0 or points >= least, 20, rule, least=least)

    def hears(self, words: list[int | str]) -> str:
        match words:
            case [0 | "bust" | "rate" | "perdu"]:
                return "roll 1" if self.at_risk and self.dice == 1 else "total 0"
            case [int(points), "points"] | ["scores" | "score", int(points)]:
                return f"total {points}"
            case [int(points)] if points > 12 and set(str(points)) - set("123456"):
                return f"total {points}"  # it is neither faces nor their sum
        return ""


class ThrewOne(PlayerEvent):
    says = N_("A 1 ends the turn.")
    points: int


class TwoOnes(PlayerEvent):
    says = N_("Two 1s: {player} goes back to 0.")
    points: int
