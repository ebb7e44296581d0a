"""Who is ahead of whom."""

from scorekeeper.engine.game import Game
from scorekeeper.engine.players import Player


def ranks(game: Game) -> dict[Player, int]:
    """In listed order. A tie shares its rank: 1, 1, 3."""
    keys = {player: _standing(game, player) for player in game.table.players}
    return {p: 1 + sum(other < key for other in keys.values()) for p, key in keys.items()}


def _standing(game: Game, player: Player) -> tuple[int, ...]:
    """A key by which the best player sorts first."""
    score = game.standing(player)
    if player.has_left:
        return (3, score)
    if player in game.table.winners:
        return (-1,)
    if game.table.winners and game.losers_tie:
        return (0,)
    if player.out and game.ranking == "survival":
        return (2, -player.out)
    if player.out and game.ranking == "exit":
        return (0, player.out)
    return (1, score)
