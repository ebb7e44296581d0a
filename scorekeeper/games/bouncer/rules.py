from scorekeeper.engine import Game, Player, number


class Bouncer(Game):
    """Each throw is set against the one before: the lower pays the difference."""

    id = "bouncer"
    titles = ("Le Bouncer",)
    dice = 1
    usual = (3, 6)
    counts = "tokens"

    tokens: int = number(12)

    def setup(self) -> None:
        self.mark = 0
        self.bankrupt = False

    async def play(self, player: Player) -> None:
        table = self.table
        [face] = await self.throw(player)
        if self.mark:
            previous, owed = table.right_of(player), abs(face - self.mark)
            lower, higher = (player, previous) if face < self.mark else (previous, player)
            table.tell("against" if owed else "level", face=face, mark=self.mark)
            if table.pay(lower, higher, owed) < owed:
                table.tell("bankrupt", player=lower, amount=owed)
                self.bankrupt = True
        self.mark = face

    def over(self) -> bool:
        return self.bankrupt
