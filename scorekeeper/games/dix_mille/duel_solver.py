"""10 000 between two players: the chance of winning from each pair of scores.

Solving each turn of each pair would take minutes. So a sample of turns is solved, each for its
best chance by the table so far; that gives some hundred ways to play a turn, and what each banks.
The table is then worked out again, from the end of the game back, with the best of those ways in
each position.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scorekeeper.base import progress
from scorekeeper.base.language import _
from scorekeeper.coach.tables import Solved
from scorekeeper.games.dix_mille.positions import GAINS, HORIZON, Positions, Step, Throw
from scorekeeper.games.dix_mille.solver import Level

Floats = NDArray[np.float32]
Chosen = tuple[NDArray[np.int16], NDArray[np.bool_]]
"""The best move of each row, and whether one stops after each move."""
DEEPEST = 130
RARE = 0.003
DISTANCES = [*range(1, 61), *range(62, 81, 2), *range(84, 101, 4), *range(110, 200, 10)]
CHANCES = (0.04, 0.1, 0.2, 0.35, 0.55, 0.8)
"""The turns that are sampled: so many steps from the target, and with about these chances."""


class Race(NamedTuple):
    """The rules beside the turn, in steps."""

    target: int
    opening: int
    least: int
    fifty: bool
    exact: bool
    last_round: bool

    def banks(self, score: int) -> NDArray[np.bool_]:
        """By gain: whether it can be banked. Only a score of 0 is taken not to have opened."""
        gains = np.arange(GAINS)
        allowed: NDArray[np.bool_] = (gains >= max(1, self.least, 0 if score else self.opening)) & (
            self.fifty | (gains % 2 == 0)
        )
        allowed &= ~(self.exact & (score + gains > self.target))
        allowed[-1] = True
        return allowed


class Turns:
    """Best play for many worths of the gains at once. The last axis is the worth."""

    def __init__(self, positions: Positions) -> None:
        self.positions = positions
        self.levels = [Level(positions, asides) for asides in positions.levels]
        self.chosen = [np.zeros((len(lv.rows), len(lv.moves))) for lv in self.levels]
        """By row and move: how often the turns so far have made it."""
        self.bits = max(len(level.moves) for level in self.levels).bit_length()

    def solve(self, worths: Floats, depth: int) -> tuple[Floats, list[list[Chosen]]]:
        """`worths` are by gain, from 0 to 1. From `depth` steps at risk on, the player stops.

        Return the value by position and risk, and by risk and level what was chosen.
        """
        bank = worths[np.minimum(np.arange(depth + GAINS), HORIZON)]
        table = np.zeros((self.positions.won + 1, depth + 1, worths.shape[1]), np.float32)
        table[self.positions.won] = worths[-1]
        scale, choices = np.float32(2 ** (30 - self.bits)), []
        for risk in reversed(range(depth)):
            chosen = []
            for level in self.levels:
                reached = risk + level.added
                throwing = table[level.to, np.minimum(reached, depth)]
                stopping = level.may_stop * bank[reached]
                # A value carries its move's number in its last bits, so one maximum finds both.
                values = (np.maximum(throwing, stopping) * scale).astype(np.int32) << self.bits
                best = level.best(values | np.arange(len(values), dtype=np.int32)[:, None])
                table[level.asides, risk] = level.weights @ best.astype(np.float32) / 2**30
                moves = (best & (2**self.bits - 1)).astype(np.int16)
                chosen.append((moves, (stopping >= throwing) & (stopping > 0)))
            choices.append(chosen)
        return table, choices[::-1]

    def gains(self, worths: Floats, depth: int) -> Floats:
        """By gain: the chance that the best turn for each of these worths banks it."""
        positions, count = self.positions, worths.shape[1]
        flow = np.zeros((positions.won + 1, depth + GAINS, count), np.float32)
        banked = np.zeros((depth + GAINS, count), np.float32)
        flow[positions.fresh, 0] = 1
        for risk, chosen in enumerate(self.solve(worths, depth)[1]):
            for level, used, (moves, stops) in zip(
                self.levels[::-1], self.chosen[::-1], chosen[::-1], strict=True
            ):
                shares = level.weights.T @ flow[level.asides, risk]
                rows, turns = np.nonzero(shares > 1e-9)
                taken = moves[rows, turns].astype(np.intp)
                shares = shares[rows, turns]
                np.add.at(used.ravel(), rows * used.shape[1] + taken, shares.astype(float))
                made = np.bincount(taken * count + turns, shares, stops.size)
                made = made.reshape(stops.shape)
                sums, starts = np.unique(level.added, return_index=True)
                banked[risk + sums] += np.add.reduceat(made * stops, starts)
                flow[level.to, risk + level.added] += made * ~stops
        banked[HORIZON] = banked[HORIZON:].sum(axis=0)
        banked[HORIZON + 1] = flow[positions.won].sum(axis=0)
        return banked[:GAINS]

    def useful(self) -> list[list[Throw]]:
        """Each position's throws, without the keeps that the sampled turns all but never made."""
        found: list[Counter[tuple[Step, ...]]] = [Counter() for _name in self.positions.names]
        for level, used in zip(self.levels, self.chosen, strict=True):
            for (at, chance, moves), wanted in zip(level.rows, used, strict=True):
                kept = tuple(level.moves[index] for index in np.flatnonzero(wanted > RARE))
                found[level.asides[at]][
                    kept or (level.moves[wanted.argmax()] if wanted.any() else moves[-1],)
                ] += chance
        return [[(chance, moves) for moves, chance in own.items()] for own in found]


def solve(positions: Positions, race: Race) -> Solved:
    """By the rival's score and one's own: the chance of winning, once one has banked that.

    Each row runs past the target by a turn's gains.
    """
    turns, size = Turns(positions), race.target
    after = _first_guess(turns, race)
    distances = [distance for distance in DISTANCES if distance < size] + [size]
    fewest = min(HORIZON, max(race.opening, race.least) + 20)
    passes = [_batches(distances[::-5][::-1]), _batches(distances)]
    steps = [(batch, batch is batches[-1]) for batches in passes for batch in batches]
    ways = []
    for batch, ends_a_pass in progress.track(steps, len(steps), _("Solving the game, once")):
        depth = max(fewest, min(DEEPEST, batch[-1] + 25 * race.last_round + 8))
        ways.append(turns.gains(_worths(after, race, batch), depth))
        if ends_a_pass:
            _work_back(after, race, np.hstack(ways))
    return after.tobytes(), {"names": positions.names, "throws": turns.useful()}


def _batches(distances: list[int]) -> list[list[int]]:
    return [distances[at : at + 20] for at in range(0, len(distances), 20)]


def _first_guess(turns: Turns, race: Race) -> Floats:
    """Rough before the target, and right from there on."""
    rival, own = np.ogrid[: race.target, : race.target + GAINS]
    lead = (own - rival - 5) / np.sqrt(np.maximum(10, 2 * race.target - rival - own))
    after = np.where(own < race.target, 1 / (1 + np.exp(-0.45 * lead)), 1).astype(np.float32)
    if race.last_round:  # the rival then has one turn to pass that score, or to share the win
        worths = np.zeros((GAINS, 1), np.float32)
        worths[HORIZON - 1 :, 0] = 0.5, 0 if race.exact else 1, 1
        by_lack = turns.solve(worths, HORIZON + 1)[0][turns.positions.fresh, HORIZON - 1 :: -1, 0]
        lack = np.maximum(own - rival, np.where(rival, race.least, max(race.least, race.opening)))
        after[:, race.target :] = (
            1 - np.append(by_lack, 0)[np.minimum(lack, HORIZON)][:, race.target :]
        )
    return after


def _worths(after: Floats, race: Race, distances: Iterable[int]) -> Floats:
    """For each sampled turn: what each gain is worth above a lost turn."""
    found = []
    for score in (race.target - distance for distance in distances):
        lost = after[:, score]
        for rival in {
            race.target - 1,
            *(int(np.abs(lost - chance).argmin()) for chance in CHANCES),
        }:
            worth = np.append(after[rival, score : score + GAINS - 1], np.float32(1)) - lost[rival]
            found.append(np.maximum(worth, 0) * race.banks(score) / max(1e-6, 1 - lost[rival]))
    return np.minimum(np.array(found, np.float32).T.copy(), 1)


def _work_back(after: Floats, race: Race, ways: Floats) -> None:
    """A lost turn hands the same scores over, so a position and its mirror are solved together."""
    size = race.target
    banks = np.array([race.banks(score) for score in range(size)], np.float32)
    losing = np.minimum(1 - banks @ ways, np.float32(1 - 1e-6))
    gains = np.arange(GAINS)
    for both in reversed(range(2 * size - 1)):
        own = np.arange(max(0, both - size + 1), min(both, size - 1) + 1)
        rival, each = own[::-1], np.arange(len(own))
        worths = after[rival[:, None], own[:, None] + gains]
        worths[:, -1] = 1
        banking, lost = (worths * banks[own]) @ ways, losing[own]
        for _improvement in range(3):
            best = (banking + lost * after[rival, own][:, None]).argmax(axis=1)
            banked, risk = banking[each, best].astype(float), lost[each, best].astype(float)
            wins = (banked + risk * (1 - banked[::-1] - risk[::-1])) / (1 - risk * risk[::-1])
            after[own, rival] = np.clip(1 - wins, 0, 1)
