"""Pig for two, solved by value iteration. Its table is `wins[own score, rival's score]`: the
chance of winning, before the first throw of one's turn.

One sweep plays every turn at its best against the table so far, from the highest risk down. The
sweeps go on until the table no longer changes.
"""

from collections.abc import Iterable, Mapping

import numpy as np

SETTLED = 1e-9


def solve(target: int, gains: Mapping[int, float], wiped_out: float) -> Iterable[float]:
    """`gains` has the chance of each sum that a throw may add. `wiped_out` is that of two 1s."""
    turn_lost = 1 - wiped_out - sum(gains.values())
    wins = np.full((target, target), 0.5)
    # best[own score + risk, own score, rival's score], where the player may stop.
    best = np.ones((target + max(gains), target, target))
    while True:
        after_a_turn = 1 - wins.T  # [own score, rival's score], with the rival to play
        by_ones = turn_lost * after_a_turn + wiped_out * after_a_turn[0]
        new_wins = np.empty_like(wins)
        for reached in reversed(range(target)):
            own = slice(reached + 1)
            throwing = by_ones[own] + sum(
                p * best[reached + gain, own] for gain, p in gains.items()
            )
            new_wins[reached] = throwing[reached]
            best[reached, own] = np.maximum(throwing, after_a_turn[reached])
        change, wins = np.abs(new_wins - wins).max(), new_wins
        if change < SETTLED:
            return [float(chance) for chance in wins.ravel()]
