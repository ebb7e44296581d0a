"""Many games between computers, through the real referee."""

import signal
import statistics
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import zip_longest
from math import ceil
from multiprocessing import get_context
from typing import NamedTuple

from scorekeeper import games
from scorekeeper.base import progress
from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import _
from scorekeeper.coach.bots import Policy, play_bots
from scorekeeper.coach.coach import coach_of
from scorekeeper.coach.cores import cores
from scorekeeper.engine import Hand, Roll
from scorekeeper.engine.dice import virtual_throw
from scorekeeper.engine.match import Match
from scorekeeper.engine.options import Options


class GameResult(NamedTuple):
    scores: list[int]
    wins: list[float]
    """Each seat's share of the win."""
    length: int
    """In turns or rounds."""


class Simulation(NamedTuple):
    """Each seat's mean score, standard deviation and share of the wins; and the mean length."""

    mean: list[float]
    spread: list[float]
    wins: list[float]
    length: float


def play_one(
    game: tuple[str, str],
    levels: Mapping[str, str],
    options: Options,
    policies: Mapping[str, Policy],
    seed: int,
) -> GameResult:
    """`game` is its id and the game that it is like, since a class cannot be sent to a worker."""

    def throw(match: Match, roll: Roll, count: int) -> Hand:
        return virtual_throw(seed, match.virtual_throws, roll.die, count)

    match = Match(games.stored(*game), levels, options, bots=levels)
    play_bots(match, levels, throw, policies)
    players, winners = match.table.players, match.winners()
    wins = [1 / len(winners) if player in winners else 0.0 for player in players]
    return GameResult([match.game.score(player) for player in players], wins, match.table.played)


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def simulate(
    table: Match,
    count: int,
    seed: int,
    workers: int = 0,
    levels: Sequence[str] = (),
    policies: Mapping[str, Policy] = {},
) -> Simulation:
    """Play `count` games. Each has its own seed, so the number of workers changes nothing.

    `levels` has one for each seat, or none. `policies` cannot be sent to workers.
    """
    game = table.game
    if not game.dice:
        raise UsageError(_("The scorepad has no game for a computer to play."))
    game.check_can_end()
    coach_of(table).hints()  # solve the game now, once for all the workers
    seats = dict(zip_longest(table.names, levels, fillvalue=""))
    play = partial(play_one, (game.id, game.like), seats, game.options, policies)
    seeds = range(seed << 32, (seed << 32) + count)
    workers = min(workers or cores(), ceil(count / 10))
    if workers == 1:
        return _summed(map(play, seeds), count)
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _leave_ctrl_c_to_the_parent)
    try:
        return _summed(pool.map(play, seeds, chunksize=min(20, count // 100 + 1)), count)
    finally:
        pool.shutdown(cancel_futures=True)


def _summed(results: Iterable[GameResult], count: int) -> Simulation:
    played = list(progress.track(results, count, _("Playing")))
    scores = list(zip(*(game.scores for game in played), strict=True))
    return Simulation(
        mean=[statistics.fmean(seat) for seat in scores],
        spread=[statistics.pstdev(seat) for seat in scores],
        wins=[statistics.fmean(seat) for seat in zip(*(g.wins for g in played), strict=True)],
        length=statistics.fmean(game.length for game in played),
    )
