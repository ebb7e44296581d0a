"""The board of the games in which each player's hand is set against the others'."""

from typing import TypeVar

from scorekeeper.base.language import _
from scorekeeper.engine import Hand, Player, Showdown
from scorekeeper.engine.dice import all_hands
from scorekeeper.present.document import Document, Role, as_dice
from scorekeeper.present.view import Details, View

S = TypeVar("S", bound=Showdown)


class RoundView(View[S]):
    def scene(self) -> Document:
        hands, strength = self.game.final_hands, self.game.strength
        if not hands or self.game.tie:
            return []
        lines: Document = [_("To beat: {hand}", hand=self.named(max(hands.values(), key=strength)))]
        if self.game.worst_pays and len(hands) > 1:
            lines.append(_("Lowest: {hand}", hand=self.named(min(hands.values(), key=strength))))
        return lines

    def details(self, player: Player) -> Details:
        if not self.match.begun or self.match.over:  # the last round stays in sight until the next
            last = self.match.last_turns.get(player)
            return {_("Last round"): as_dice(last.hand if last else (), Role.MUTED)}
        turn = self.game.turns.get(player)
        return {
            _("Hand"): as_dice(turn.hand if turn else ()),
            _("Throws"): str(turn.used) if turn and turn.used and turn.throws > 1 else "",
            _("Rampo"): as_dice(self.game.tie.get(player, ())),
        }

    def hand_name(self, hand: Hand) -> str:
        return _(self.game.combination(hand))

    def check(self, hand: Hand) -> Document:
        return [place_among(hand, self.game)]


def place_among(hand: Hand, game: Showdown) -> str:
    levels = sorted({game.strength(h) for h in all_hands(game.dice, game.die)}, reverse=True)
    place = levels.index(game.strength(hand)) + 1
    return _("It ranks {place} of {count}, from the best.", place=place, count=len(levels))
