"""One way of playing against another, two seats, through the referee.

    python -m tools.benchmarks.duels [GAME ONE OTHER PAIRS]

Games come in pairs: the same dice fall to each seat in each turn, and the two players swap
seats. So two players who choose alike win exactly half each, and the error is that of the pairs.
"""

import statistics
import sys
from collections import Counter
from multiprocessing import Pool
from random import Random

from scorekeeper import games
from scorekeeper.coach.bots import choice
from scorekeeper.coach.coach import coach_of
from scorekeeper.engine import Move
from scorekeeper.engine.match import Match
from scorekeeper.engine.verbs import FOLD, KEEP, ROLL, SEE
from scorekeeper.notation.lines import with_faces


def first_release(match):
    """It played for points; at Bidou, it made one bid in ten as if with a strong hand."""
    coach = coach_of(match, own_hand=True)
    if match.game.hidden and Random(f"{match.table.clock} {coach.chance}").random() < 0.1:
        coach.chance = 0.9
    return coach.hints(to_win=False)[0].move


def bidder(limit_from, sees_from):
    """At Bidou: bid the limit from one strength on; see from another, or if folding would lose."""

    def play(match):
        coach = coach_of(match, own_hand=True)
        if match.request.roll:
            return coach.hints(to_win=False)[0].move
        bids = [move for move in match.request.legal() if move.amount]
        if bids and (coach.chance >= limit_from or not match.game.stake):
            return bids[-1 if coach.chance >= limit_from else 0]
        sees = coach.chance >= sees_from or coach.is_senseless(Move(FOLD))
        return Move(SEE if sees else FOLD)

    return play


PLAYERS = {
    level: lambda match, level=level: choice(match, level) for level in ("best", "fair", "easy")
}
PLAYERS |= {"first-release": first_release, "all-in": bidder(0, 0), "meek": bidder(2, 0)}
PLAYERS |= {"half": bidder(0.5, 0.3), "cautious": bidder(0.75, 0.5)}
PAIRS = {"421": 4000, "bidou": 500, "dix-mille": 400, "yams": 1500}
DUELS = [(game, "best", "first-release", pairs) for game, pairs in PAIRS.items()]
DUELS += [("bidou", "best", simple, 250) for simple in ("all-in", "meek", "half", "cautious")]
for better, worse in (("best", "fair"), ("fair", "easy")):
    DUELS += [(game, better, worse, {"421": 1500, "bidou": 500}.get(game, 150)) for game in PAIRS]


def first_seats_share(game, names, seed):
    match, thrown = Match(games.find(game), ["0", "1"]), Counter()

    def throw(match, roll, count):
        thrown[turn := (match.turn.name, match.table.played)] += 1
        rng = Random(f"{seed} {turn} {thrown[turn]}")
        return tuple(rng.choice(roll.die.faces) for _die in range(count))

    while match.turn:
        legal = match.request.legal()
        move = PLAYERS[names[int(match.turn.name)]](match) if legal[1:] else legal[0]
        match.apply(with_faces(match, move, None, throw))
        if move.verb is KEEP and match.game.turns:
            match.apply(with_faces(match, Move(ROLL), None, throw))
    winners = match.winners()
    return (match.table.players[0] in winners) / len(winners)


def pair(game, one, other, seed):
    first, second = (first_seats_share(game, names, seed) for names in ((one, other), (other, one)))
    return (first + 1 - second) / 2


if __name__ == "__main__":
    for game, one, other, pairs in [sys.argv[1:]] if sys.argv[1:] else DUELS:
        pair(game, one, other, 0)  # which solves the game
        with Pool() as pool:
            shares = pool.starmap(
                pair, [(game, one, other, seed) for seed in range(int(pairs))], 10
            )
        error = statistics.stdev(shares) / len(shares) ** 0.5
        result = f"{statistics.fmean(shares):.1%} ± {100 * error:.1f}"
        print(f"{game:10} {one} against {other}: {result} of {2 * len(shares)} games", flush=True)
