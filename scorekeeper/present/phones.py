"""Whose phone a viewer holds, and what follows from that."""

from scorekeeper.base.text import fold
from scorekeeper.engine import Hand, Player
from scorekeeper.engine.match import Match
from scorekeeper.present.viewer import Viewer


def own_player(viewer: Viewer, match: Match) -> Player | None:
    """None if the phone has no seat, or if its player is not in this game."""
    return match.table.by_name.get(viewer.seat)


def own_hand(viewer: Viewer, match: Match) -> Hand:
    """The hidden dice of the viewer's own player."""
    player = own_player(viewer, match)
    return match.game.cups.get(player, ()) if player else ()


def closed_to(viewer: Viewer, match: Match) -> frozenset[str]:
    """The players for whom the viewer may not move. Only hidden dice close a seat."""
    if not match.game.hidden:
        return frozenset()
    names = [player.name for player in match.table.players]
    if viewer.seat:
        return frozenset(name for name in names if fold(name) != viewer.seat)
    return frozenset(name for name in names if fold(name) in viewer.taken)
