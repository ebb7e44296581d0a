from scorekeeper.games.schocken import hands
from scorekeeper.games.schocken.rules import Schocken
from scorekeeper.plugin import (
    KEEP,
    N_,
    Details,
    Document,
    Hand,
    Move,
    Player,
    View,
    _,
    as_dice,
    muted,
)

NAMES = {
    hands.SCHOCK_OUT: N_("Schock out"),
    hands.SCHOCK: N_("Schock {face}"),
    hands.TRIPLE: N_("three alike"),
    hands.RUN: N_("run"),
    hands.PLAIN: "",
}
HALVES = (N_("first half"), N_("second half"), N_("deciding half"))


class SchockenView(View[Schocken]):
    heading = N_("Mats")

    def progress(self) -> str:
        return _(HALVES[len(self.game.losers)]) if self.game.halves == 2 else ""

    def scene(self) -> Document:
        game = self.game
        if not self.turn:
            return []
        lines: Document = [_("Stock: {n:mats}", n=self.table.pot.tokens)]
        if game.finals:
            worst = min(game.finals, key=lambda player: game.finals[player])
            lines.append(_("Lowest: {hand}", hand=self.named(game.turns[worst].hand)))
        return lines

    def details(self, player: Player) -> Details:
        game, turn = self.game, self.game.turns.get(player)
        details: Details = {_("Last round"): as_dice(game.last_round.get(player, ()))}
        if self.turn and any(turn.used for turn in game.turns.values()):
            details = {
                _("Hand"): as_dice(turn.hand if turn else ()),
                _("Throws"): turn.used or "" if turn else "",
            }
        details[_("Halves lost")] = game.losers.count(player) or ""
        details[" "] = muted(_("sits out")) if self.turn and not game.plays(player) else ""
        return details

    def key(self, move: Move) -> tuple[str, Hand]:
        """Only a keep that turns a 6 has a key: other dice are picked."""
        return (_("Turn"), move.dice) if move.verb is KEEP else super().key(move)

    def example(self, legal: list[Move]) -> Move:
        return max(legal, key=lambda move: (move.dice.count(1), len(move.dice) == 1))

    def hand_name(self, hand: Hand) -> str:
        return _(NAMES[hands.kind(hand)], face=hand[0])

    def worth(self, hand: Hand) -> int:
        return hands.worth(hand, self.game.mats)
