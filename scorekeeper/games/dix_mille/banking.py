"""What becomes of a turn once it has ended: gains, crosses, and being knocked back."""

from scorekeeper.base.errors import Illegal
from scorekeeper.base.language import N_, _
from scorekeeper.engine import Move, Player, number, one_of, switch
from scorekeeper.engine.to_target import ToTarget
from scorekeeper.engine.verbs import ADJUST
from scorekeeper.games.dix_mille import events
from scorekeeper.games.dix_mille.paper import Paper
from scorekeeper.games.dix_mille.points import last_or_points, points


class Banking(ToTarget):
    opening: int
    last_round: bool
    exact: bool
    least: int = points(
        0, may_be_0=True, french="minimum", about=N_("the smallest turn that can be banked")
    )
    fifty: bool = switch(True, french="cinquante", about=N_("a turn that ends in 50 can be banked"))
    blanks: int = number(
        0,
        least=0,
        most=9,
        french="croix",
        about=N_("a turn that scores nothing earns a cross, and so many crosses have a cost; or 0"),
    )
    blanks_cost: int | str = last_or_points(
        french="coût_croix", about=N_("what those crosses cost: the last gain, or so many points")
    )
    overshoot: str = one_of(
        {"void": "nul", "blank": "croix"},
        french="dépassement",
        about=N_("with blank, passing an exact target earns a cross"),
    )
    same_score: bool = switch(
        french="même_score", about=N_("reaching another player's score strikes out their last gain")
    )
    finish_round: bool = switch(
        french="finir_tour", about=N_("once the target is reached, the round is played to its end")
    )

    def setup(self) -> None:
        self.papers: dict[Player, Paper] = {}
        self.opened: list[Player] = []
        """The players who have a gain that is not struck out."""

    def seat(self, player: Player) -> None:
        self.papers[player] = Paper()

    @property
    def gains(self) -> dict[Player, list[dict[str, int]]]:
        """Each player's banked turns, for the JSON state."""
        return {
            player: [
                {"points": line.points, "crosses": line.crosses, "struck": line.struck}
                for line in paper.lines
                if line.is_gain
            ]
            for player, paper in self.papers.items()
        }

    def needs(self, player: Player) -> int:
        """The points that a player's turn must reach to open, or 0 once they have opened."""
        return 0 if player in self.opened else self.opening

    def barred_by(self, player: Player, points: int) -> str:
        """The name of the option that keeps these points from being banked, or an empty string."""
        if points < self.needs(player):
            return "opening"
        if points < self.least:
            return "least"
        if points % 100 == 50 and not self.fifty:
            return "fifty"
        return ""

    def overshoots(self, player: Player, points: int) -> bool:
        return self.exact and player.points + points > self.target

    def bank(self, player: Player, points: int) -> bool:
        """End a turn that is worth these points. Return True if they were added to the score."""
        table = self.table
        self.spend_the_turn(player)
        barred_by = self.barred_by(player, points)
        if not points:
            table.score(player, 0)
        elif barred_by == "opening":
            table.tell(events.Short(points, self.opening))
        elif barred_by:
            table.tell(events.Unbanked(points, barred_by))
        elif self.overshoots(player, points):
            table.tell(events.Overshot(points, self.target))
            if self.overshoot == "void":
                return False
        else:
            table.score(player, points)
            self.gain(player, points)
            return True
        self.cross(player)
        return False

    def gain(self, player: Player, points: int) -> None:
        self.papers[player].write(points, is_gain=True)
        if player not in self.opened:
            self.opened.append(player)
        if self.same_score:
            self.knock_back_from(player)
        self.look_at_the_target(player)

    def knock_back_from(self, player: Player) -> None:
        """Anyone on the player's score loses their last gain, and may land on another's in turn."""
        level = [other for other in self.table.others(player) if other.points == player.points]
        struck = [other for other in level if self.papers[other].gains]
        for other in struck:
            self.table.tell(events.Caught(player, other))
            self.strike(other)
        for other in struck:
            self.knock_back_from(other)

    def cross(self, player: Player) -> None:
        """Mark a turn that scored nothing, and make the player pay for enough such crosses."""
        paper = self.papers[player]
        nothing_to_lose = self.blanks_cost == "last" and not paper.gains
        if not self.blanks or self.needs(player) or nothing_to_lose:
            return
        paper.last.crosses += 1
        self.table.tell(events.Crossed(player, paper.last.crosses, self.blanks))
        if paper.last.crosses < self.blanks:
            return
        if isinstance(self.blanks_cost, str):
            self.strike(player)
        else:
            paper.last.crosses = 0
            self.adjust(player, -self.blanks_cost)
            self.table.tell(events.Fined(player, self.blanks_cost, player.points))

    def strike(self, player: Player) -> None:
        points = self.papers[player].strike()
        player.points -= points
        self.table.tell(events.Struck(player, points, player.points))
        if not self.papers[player].gains:
            self.opened.remove(player)

    def reach_the_target(self, player: Player) -> None:
        if self.last_round:
            self.last_turns = self.table.others(player)
            self.table.tell(events.LastRound(player))
        else:
            super().reach_the_target(player)

    # The table's last word

    def permit(self, player: Player, move: Move) -> None:
        super().permit(player, move)
        if move.verb is ADJUST and self.overshoots(player, move.amount + 1):
            raise Illegal(_("Only a turn can reach {target} (exact=true).", target=self.target))

    def adjust(self, player: Player, amount: int) -> None:
        player.points += amount
        self.papers[player].write(amount)
