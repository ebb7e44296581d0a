from collections.abc import Iterable, Mapping

from scorekeeper.base.language import N_, _
from scorekeeper.engine import Player
from scorekeeper.engine.events import Scored
from scorekeeper.games.tally.rules import Tally
from scorekeeper.present.document import (
    EMPTY,
    Block,
    Cell,
    Document,
    Role,
    Scores,
    SheetRow,
    Sheets,
    muted,
)
from scorekeeper.present.view import View

SHOWN = 60
"""The latest rounds that get a row each. One more row adds up those before."""


class TallyView(View[Tally]):
    heading = N_("Points")

    def progress(self) -> str:
        game = self.game
        parts = [self.round_of(game.rounds, len(game.written) + 1)]
        parts.append(_("the lowest score wins") if game.low else _("the highest score wins"))
        if game.finish_round and game.target_reached():
            parts.append(_("last round"))
        elif game.target:
            parts.append(_("it ends at {target}", target=game.target))
        return ", ".join(parts)

    def scene(self) -> Document:
        pot = self.table.pot.tokens
        return [_("Pot: {amount:tokens}", amount=pot)] if pot or self.game.pot else []

    def players(self) -> Block:
        """A row for each round, under the totals."""
        game, players = self.game, self.table.players
        if game.recorded:
            ranks = [str(rank) for rank in self.match.ranks().values()]
            return Scores(_("Score"), self.nameplates(), {_("rank").capitalize(): ranks})
        rounds = game.written + ([game.this_round] if game.this_round or self.match.turn else [])
        earlier = max(0, len(rounds) - SHOWN)
        rows = (
            [self.row(_("start"), (Cell(str(game.start)) for p in players))] if game.start else []
        )
        if earlier:
            rows.append(
                self.row(f"1-{earlier}", (Cell(str(_sum(rounds[:earlier], p))) for p in players))
            )
        last_turns = game.this_round or (game.written[-1] if game.written else {})
        for number, made in enumerate(rounds[earlier:], earlier + 1):
            rows.append(self.row(number, (self.cell(made, p, made is last_turns) for p in players)))
        decided = [player.tokens - game.start - _sum(rounds, player) for player in players]
        if any(decided):
            rows.append(self.row(_("adjusted"), (Cell(f"{n:+}" if n else "") for n in decided)))
        ranked = self.match.ranks().items()
        cells = (muted(_("left")) if p.has_left else Cell(str(n), Role.TOTAL) for p, n in ranked)
        rows.append(self.row(_("rank"), cells))
        return Sheets(self.nameplates(), [""], rows, players.index(self.table.leader), grows=True)

    def row(self, label: object, cells: Iterable[Cell]) -> SheetRow:
        return SheetRow(muted(label), [[cell] for cell in cells])

    def cell(self, made: Mapping[Player, int | None], player: Player, is_last: bool) -> Cell:
        if (points := made.get(player)) is None:
            return muted("-") if player in made else EMPTY
        is_new = is_last and any(
            isinstance(e, Scored) and e.player is player for e in self.latest()
        )
        return Cell(str(points), Role.LATEST if is_new else Role.PLAIN)


def _sum(rounds: Iterable[Mapping[Player, int | None]], player: Player) -> int:
    return sum(made.get(player) or 0 for made in rounds)
