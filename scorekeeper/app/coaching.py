"""Asking the coach."""

from collections.abc import Mapping, Sequence

from scorekeeper import games
from scorekeeper.app.inputs import read_hand, table_for
from scorekeeper.app.playing import Store
from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import _
from scorekeeper.coach.advice import advise, chances
from scorekeeper.present import coaching as shown
from scorekeeper.present.document import Report


def hint(store: Store, own_hand: bool = False, precise: bool = False) -> Report:
    return shown.hints(advise(store.read().match, own_hand), precise)


def odds(store: Store, precise: bool = False) -> Report:
    match = store.read().match
    return shown.odds(match, chances(match), precise)


def odds_in(
    game: str, options: Mapping[str, str], faces: Sequence[str], left: int | None, precise: bool
) -> Report:
    """With no session: before any throw, or after a first one with `left` more to come."""
    match = table_for(game, options)
    hand = read_hand(faces, match.game) if faces else ()
    return shown.odds(match, chances(match, (hand, left or (2 if hand else 3))), precise)


def review(store: Store) -> Report:
    from scorekeeper.coach.review import Review
    from scorekeeper.present.review import review as told

    return told(Review(store.read().match))


def simulate(
    game: str, options: Mapping[str, str], players: int | None, count: int, seed: int
) -> Report:
    from scorekeeper.coach.simulation import simulate as play_games

    table = table_for(game, options, players or games.find(game).booklet_players[0])
    if not table.game.dice:
        raise UsageError(_("The scorepad has no game for a computer to play."))
    return shown.simulation(table, play_games(table, count, seed), count, seed)
