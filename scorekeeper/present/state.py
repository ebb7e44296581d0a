"""The state as JSON: the contract with scripts. Nothing in it changes with the language."""

from collections.abc import Sequence
from typing import Any, NotRequired, TypedDict

from scorekeeper import games
from scorekeeper.engine import Event, Player, Word
from scorekeeper.engine.match import Match
from scorekeeper.engine.options import shown_options
from scorekeeper.present.view import view_of


class PlayerState(TypedDict):
    name: str
    score: int | None
    rank: int
    out: bool
    tokens: NotRequired[int]


class State(TypedDict):
    session: str
    path: str | None
    game: str
    like: NotRequired[str]
    recorded: NotRequired[bool]
    level: NotRequired[str]
    options: dict[str, int | bool | str | dict[str, str]]
    moves: int
    over: bool
    turn: str | None
    dice: list[str]
    pot: int
    winners: list[str]
    players: list[PlayerState]
    legal: list[str]
    events: list[dict[str, Any]]
    board: dict[str, Any]


class Sight(State):
    """All that one player may see. `legal` has only their own moves."""

    me: str
    hand: list[str]
    """Their hidden dice, if they have any."""
    log: list[str]


def plain(value: Any) -> Any:
    """Players as their names, and hands as lists of faces."""
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return [str(face) for face in value]
    if isinstance(value, list):
        return [plain(item) for item in value]
    if isinstance(value, Word):
        return str(value)
    return value.name if isinstance(value, Player) else value


def legal(match: Match) -> list[str]:
    in_turn = [str(move) for move in match.request.legal()] if match.request else []
    return in_turn + [f"{player}: {move}" for player, move in match.asides()]


def state(match: Match, events: Sequence[Event], name: str, path: str | None) -> State:
    game, table = match.game, match.table
    players = [
        PlayerState(
            name=player.name, score=game.written_score(player), rank=rank, out=bool(player.out)
        )
        for player, rank in match.ranks().items()
    ]
    if game.counts == "both":
        for shown, player in zip(players, table.players, strict=True):
            shown["tokens"] = player.tokens
    fields = {key: "final_hands" if key == "hands" else key for key in games.entry_of(game).board}
    board = {key: plain(getattr(game, field)) for key, field in fields.items()}
    found = State(
        session=name,
        path=path,
        game=game.id,
        options=shown_options(type(game), game.options),
        moves=len(match.log),
        over=match.over,
        turn=plain(match.turn),
        dice=plain(match.visible_dice()),
        pot=table.pot.tokens,
        winners=plain(match.winners()),
        players=players,
        legal=legal(match),
        events=[
            {"kind": event.kind, "entry": event.entry, **plain(event.facts)} for event in events
        ],
        board=board | view_of(match).more_of_the_board(),
    )
    if game.recorded:
        found["recorded"] = True
    elif game.like:
        found["like"] = game.like
    return found


def sight(match: Match, player: Player) -> Sight:
    """Its events are those since the player's last entry, that one's included."""
    log = match.public_log()
    own = (n for n in reversed(range(len(log))) if log[n].player == player.name)
    seen = state(match, match.events_after(next(own, -1)), "", None)
    in_turn = match.pending().legal() if player is match.turn else []
    asides = [f"{player}: {move}" for who, move in match.asides() if who is player]
    seen["legal"] = [*map(str, in_turn), *asides]
    hand = plain(match.game.cups.get(player, ()))
    return Sight(**seen, me=player.name, hand=hand, log=list(map(str, log)))
