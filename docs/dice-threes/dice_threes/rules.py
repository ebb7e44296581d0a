from scorekeeper.plugin import KEEP, ROLL, Game, Hand, Pick, Player, PlayerEvent, number, parts


def points(dice: Hand) -> int:
    return sum(face for face in dice if face != 3)


class Threes(Game):
    id = "threes"
    titles = ("Threes", "Tripps")
    dice = 5
    playable = (1, 20)
    verbs = (ROLL, KEEP)
    low = True

    rounds: int = number(3, french="tours")

    def setup(self) -> None:
        self.aside: Hand = ()

    async def play(self, player: Player) -> None:
        while left := self.dice - len(self.aside):
            thrown = await self.throw(player, left)
            if left > 1:
                rule = "Set aside one or more of {dice}."
                move = await self.ask(player, Pick(KEEP, parts(thrown)[1:], rule, dice=thrown))
                self.aside += move.dice
            else:
                self.aside += thrown
        self.table.tell(Finished(player, dice=self.aside))
        self.table.score(player, points(self.aside))
        self.aside = ()

    def over(self) -> bool:
        return self.all_have_played(self.rounds)


class Finished(PlayerEvent):
    says = "{player} ends on {dice}."
    dice: Hand
