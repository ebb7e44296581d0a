from scorekeeper.coach.coach import Coach, Hint
from scorekeeper.engine import Move, Player
from scorekeeper.games.maison.rules import Maison
from scorekeeper.i18n import N_


class MaisonCoach(Coach[Maison]):
    meaning = N_("the numbers that the move ticks")

    def values(self) -> dict[Move, float]:
        return {} if self.request.roll else {move: len(move.args) for move in self.request.legal()}

    def aside(self, player: Player) -> Hint | None:
        return Hint(Move("claim"), 1.0, player) if player in self.game.claimants else None


COACH = MaisonCoach
