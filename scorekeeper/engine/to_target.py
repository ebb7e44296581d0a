"""The base of the games that are played to a target, which may start a last round."""

from itertools import takewhile

from scorekeeper.base.errors import Illegal
from scorekeeper.base.language import _
from scorekeeper.engine.events import FinishesTheRound
from scorekeeper.engine.game import LastWord
from scorekeeper.engine.moves import Move
from scorekeeper.engine.players import Player
from scorekeeper.engine.verbs import ADJUST, JOIN, LEAVE, SKIP

DECISIONS = (ADJUST, SKIP, JOIN, LEAVE)
"""The verbs by which the table has the last word in such a game."""


class ToTarget(LastWord):
    """Each turn must end with `bank_turn`, even if it scored nothing."""

    target: int
    finish_round: bool
    last_turns: list[Player] | None = None
    """In a last round, the players who have yet to play. Before it, None."""

    def bank_turn(self, player: Player, points: int) -> None:
        """Score a turn, and see whether it reaches the target."""
        self.spend_the_turn(player)
        self.table.score(player, points)
        if points:
            self.look_at_the_target(player)

    def spend_the_turn(self, player: Player) -> None:
        """In a last round, note that the player has had their turn."""
        if self.last_turns and player in self.last_turns:
            self.last_turns.remove(player)

    def look_at_the_target(self, player: Player) -> None:
        if player.points >= self.target and self.last_turns is None:
            self.reach_the_target(player)

    def reach_the_target(self, player: Player) -> None:
        if self.finish_round:
            self.last_turns = self.rest_of_the_round(player)
            if self.last_turns:
                self.table.tell(FinishesTheRound(player, list(self.last_turns)))
        else:
            self.table.winners = [player]

    def rest_of_the_round(self, player: Player) -> list[Player]:
        """Those who play after this player, until the turn would reach the starter's seat."""
        seats = self.table.seats
        place = seats.index(player) + 1
        going_left = seats[place:] + seats[:place]
        before_it = takewhile(lambda seat: seat is not self.table.starter, going_left)
        return [other for other in before_it if not other.out]

    def over(self) -> bool:
        return super().over() or self.last_turns == []

    # The table's last word

    def permit(self, player: Player, move: Move) -> None:
        if move.verb is JOIN and self.last_turns is not None:
            option = self.cite("finish_round" if self.finish_round else "last_round")
            raise Illegal(_("Nobody can join in the last round {option}.", option=option))

    def after_skip(self, player: Player) -> None:
        self.spend_the_turn(player)

    def after_leave(self, player: Player) -> None:
        self.spend_the_turn(player)
