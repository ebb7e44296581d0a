"""421 between two players, solved exactly.

A position is the pot and the leader's tokens, as a round opens. A round leads to a smaller pot or
to the same, so each pot is solved in turn from the décharge up, by playing rounds until the values
no longer move.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from scorekeeper.coach.tables import Solved
from scorekeeper.coach.throws import places, throws
from scorekeeper.engine import Hand
from scorekeeper.engine.dice import hand_of, parts
from scorekeeper.engine.table import Table
from scorekeeper.games.quatre_vingt_et_un.rules import QuatreVingtEtUn

Floats = NDArray[np.float64]
HANDS = list(places(3))
MOST_ROUNDS = 300


class Turn:
    """`coach.throws.Plan`, for many worths of the hands at once. The last axis is the hand."""

    def __init__(self) -> None:
        keeps = [kept for count in range(3) for kept in places(count)]
        self.falls = np.zeros((len(HANDS), len(keeps)))
        for column, kept in enumerate(keeps):
            for thrown, ways in throws(3 - len(kept)).items():
                self.falls[places(3)[hand_of(kept + thrown)], column] += ways / 6 ** len(thrown)
        self.keeps = np.array([[keeps.index(k) for k in (parts(h)[:-1] * 7)[:7]] for h in HANDS]).T

    def value(self, final: Callable[[int], Floats], most: int) -> Floats:
        hands = final(most)
        for used in reversed(range(1, most)):
            kept, hands = hands @ self.falls, final(used)
            for choice in self.keeps:
                hands = np.maximum(hands, kept[..., choice])
        return hands @ self.falls[:, 0]


class Rounds:
    """How a round of one phase ends, by the leader's hand and then the follower's."""

    def __init__(self, rules: QuatreVingtEtUn, charging: bool, total: int) -> None:
        self.game = game = type(rules)(Table("AB"), rules.options)
        game.table.pot.tokens = int(charging)
        self.most = game.charge_throws if charging else 3
        strength = {hand: game.strength(hand) for hand in HANDS}
        ordered = [[sorted((a, b), key=strength.__getitem__) for b in HANDS] for a in HANDS]
        self.price = np.array(
            [[min(total, game.price(best, worst, charging)) for worst, best in r] for r in ordered]
        )
        is_worse = np.array([[strength[a] < strength[b] for b in HANDS] for a in HANDS], float)
        self.shares = {}
        """By whether the follower took fewer throws: the chances that each player takes."""
        for fewer in (False, True):
            leader, follower = self._level(HANDS[0], fewer)
            level = np.eye(len(HANDS))
            self.shares[fewer] = is_worse + leader * level, is_worse.T + follower * level

    def _level(self, hand: Hand, fewer: bool) -> list[float]:
        game = self.game
        hands = dict.fromkeys(game.table.players, hand)
        givers = game.givers(hands, dict(zip(hands, (2, 2 - fewer), strict=True)))
        if game.is_void(hands, givers):
            return [0, 0]
        takers = (
            game.takers(hands, None) if game.charging else [game.table.left_of(g) for g in givers]
        )
        return [takers.count(player) / len(takers) for player in hands]


def solve(game: QuatreVingtEtUn, total: int) -> Solved:
    """By pot, leader's tokens, throws used and final hand: the leader's chance of not losing.

    Then that chance by pot and leader's tokens alone.
    """
    turn, size = Turn(), total + 1
    safe = np.full((size, size), 0.5)
    safe[0, 0], safe[0, total] = 1, 0
    finals = np.zeros((size, size, 3, len(HANDS)))
    decharge, charge = Rounds(game, False, total), Rounds(game, True, total)
    for pot in range(size):
        held = np.arange(total - pot + 1) if pot else np.arange(1, total)
        for _round in range(MOST_ROUNDS):
            before = safe[pot].copy()
            ends = _finals(charge if pot else decharge, turn, safe, pot, held)
            finals[pot, held, : len(ends)] = np.stack(ends, axis=1)
            safe[pot, held] = turn.value(lambda used, ends=ends: ends[used - 1], len(ends))  # type: ignore[misc]
            if np.abs(safe[pot] - before).max() < 1e-9:
                break
    return np.concatenate([finals.ravel(), safe.ravel()]).astype(np.float32).tobytes(), None


def _finals(
    rounds: Rounds, turn: Turn, safe: Floats, pot: int, held: NDArray[np.intp]
) -> list[Floats]:
    """By throws used, leader's tokens and hand: what is left once the follower has played best."""
    mine = held[:, None, None]
    theirs = len(safe) - 1 - pot - mine
    taken, given = (np.minimum(rounds.price, pot if pot else giver) for giver in (theirs, mine))
    if pot:
        taking = (pot - taken, mine + taken, theirs)
        giving = (pot - given, mine, theirs + given)
    else:
        taking, giving = (0, mine + taken, theirs - taken), (0, mine - given, theirs + given)
    loser_leads = rounds.game.leads == "loser"
    took, gave = (
        safe[left, own] if leads else 1 - safe[left, other]
        for (left, own, other), leads in ((taking, loser_leads), (giving, not loser_leads))
    )
    follower = {
        fewer: 1 - (takes * took + gives * gave + (1 - takes - gives) * safe[pot, mine])
        for fewer, (takes, gives) in rounds.shares.items()
    }
    return [
        1 - turn.value(lambda own, used=used: follower[own < used], used)  # type: ignore[misc]
        for used in range(1, rounds.most + 1)
    ]
