"""The chance of winning a sheet: exact in the last turn, and from a forecast before that."""

from functools import cache, cached_property

from scorekeeper.base.language import N_
from scorekeeper.coach.coach import against_all
from scorekeeper.coach.throws import Plan
from scorekeeper.engine import Move, Player
from scorekeeper.engine.match import Match
from scorekeeper.engine.verbs import SCORE
from scorekeeper.games.sheets.card import Thrown
from scorekeeper.games.sheets.expecting import FURTHEST, Expecting
from scorekeeper.games.sheets.filling import Fill
from scorekeeper.games.sheets.forecast import Part, chance_ahead, forecast


class ToWin(Expecting):
    meaning, heading = N_("your chance of winning"), N_("Wins")
    is_chance = True

    def chance(self, score: float, row: str, name: str, points: int) -> float:
        """With that score to expect, once these points are written."""
        raise NotImplementedError

    def worth(self, row: str, name: str, points: int, more: float = 0) -> float:
        return self.chance(super().worth(row, name, points, more), row, name, points)

    def filling(self, thrown: Thrown) -> dict[Move, float]:
        fill = Fill(SCORE, self.game.whole_turn(self.player), thrown)
        return super().filling(thrown) | {fill.move(*b): 1.0 for b in fill.boxes() if fill.wins(*b)}


class LastTurn(ToWin):
    """The player has one box left, and so has one rival at most. A shared win is split."""

    def __init__(
        self, match: Match, player: Player, scores: list[int], rival: Player | None
    ) -> None:
        """`scores` are those that are final, and `rival` is still to play."""
        super().__init__(match, player=player)
        self.scores, self.rival = scores, rival
        self.passing = cache(self._passing)

    def prepare(self) -> None:
        players = [self.player, *filter(None, [self.rival])]
        columns = [
            self.card.columns[n]
            for p in players
            for n, filled in self.game.sheets[p].items()
            if len(filled) < len(self.card.rows)
        ]
        self.exact = not any(column.fresh or column.called or column.blind for column in columns)
        self.exact &= all(self.game.throws + self.game.saved[p] <= FURTHEST for p in players)
        self.exact &= not (self.rival and self.scores)

    def chance(self, score: float, row: str, name: str, points: int) -> float:
        if any(other > score for other in self.scores):
            return 0
        share = 1 / (1 + self.scores.count(int(score)))
        return share * (1 - self.passing(int(score))) if self.rival else share

    def _passing(self, score: int) -> float:
        """The rival's chance against that score."""
        assert self.rival
        coach = LastTurn(self.match, self.rival, [score], None)
        throws = min(FURTHEST, self.game.throws + self.game.saved[self.rival])
        return float(
            Plan(self.card.dice, throws, lambda used: coach.finals(used, None)).holding((), 0)
        )


class Earlier(ToWin):
    places = 4

    def prepare(self) -> None:
        super().prepare()
        self.exact = False
        self.forecasts: dict[object, list[Part]] = {}

    @cached_property
    def rivals(self) -> list[tuple[float, list[Part]]]:
        """Each one's expected final score, and how it may vary."""
        found = []
        for player in self.table.others(self.player):
            rival = Expecting(self.match, player=player)
            rival.prepare()
            expected = rival.earned + self.outlook.to_come(rival.sheet)
            found.append((expected, forecast(self.outlook, rival.sheet)))
        return found

    def chance(self, score: float, row: str, name: str, points: int) -> float:
        key = (row, name, points if row in self.has_memory else 0)
        if key not in self.forecasts:
            sheet = self.sheet | {name: self.sheet[name] | {row: points}}
            self.forecasts[key] = forecast(self.outlook, sheet)
        own = self.forecasts[key]
        return against_all(chance_ahead(score - other, own, parts) for other, parts in self.rivals)


def contest_for(coach: Expecting) -> ToWin | None:
    game, player = coach.game, coach.player
    if not (rivals := coach.table.others(player)):
        return None
    playing = [rival for rival in rivals if game.plays(rival)]
    boxes = [coach.card.boxes_left(game.sheets[rival]) for rival in playing]
    if coach.turns_left > 1 or sum(boxes) > 1:
        return Earlier(coach.match)
    scores = [rival.points for rival in rivals if rival not in playing]
    return LastTurn(coach.match, player, scores, next(iter(playing), None))
