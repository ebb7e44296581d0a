"""Slow solvers of duels, written from the rules pages. They share no code with `dice`."""

from collections import Counter
from functools import cache
from itertools import combinations, product


@cache
def falls(count):
    """Each throw of so many dice, highest first, with its chance."""
    ways = Counter(tuple(sorted(t, reverse=True)) for t in product(range(1, 7), repeat=count))
    return [(throw, n / 6**count) for throw, n in ways.items()]


def rank_421(hand):
    """Hands sort by this. It starts with the tokens that the hand is worth."""
    a, b, c = hand
    if hand in ((4, 2, 1), (1, 1, 1)):
        return (8 if a == 4 else 7, 0, hand)
    if a == c or b == 1:
        return (a, 2 if a == c else 1, hand)
    return (2 if (a - b, b - c) == (1, 1) else 1, 0, hand)


@cache
def rethrown(kept):
    return [(tuple(sorted(kept + new, reverse=True)), p) for new, p in falls(3 - len(kept))]


def best_turn(final, most):
    """`final(hand, throws)` is what it is worth to end the turn so."""

    @cache
    def throwing(kept, used):
        return sum(p * holding(hand, used + 1) for hand, p in rethrown(kept))

    @cache
    def holding(hand, used):
        keeps = [kept for n in range(3) for kept in combinations(hand, n)] if used < most else []
        return max([final(hand, used), *(throwing(kept, used) for kept in keeps)])

    return throwing((), 0)


def duel_421(total, rounds=14):
    """By the pot and the leader's tokens: the leader's chance of not losing."""
    safe = {(0, own): 1 - own / total for own in range(total + 1)}

    def ended(pot, own, mine, used, theirs, their_throws):
        other, best = total - pot - own, max(rank_421(mine), rank_421(theirs))
        if pot:
            amount = min(pot, best[0])
            taking, giving = (
                safe[pot - amount, own + amount],
                1 - safe[pot - amount, other + amount],
            )
        else:
            amount = total if best[2] == (4, 2, 1) else best[0]
            taking = safe[0, min(total, own + amount)]
            giving = 1 - safe[0, min(total, other + amount)]
        if mine == theirs:
            return taking if their_throws < used else (taking + giving) / 2
        return giving if rank_421(mine) == best else taking

    def leading(pot, own):
        def final(mine, used):
            return 1 - best_turn(lambda *theirs: 1 - ended(pot, own, mine, used, *theirs), used)

        return best_turn(final, 1 if pot else 3)

    for _round, own in product(range(rounds), range(1, total)):
        safe[0, own] = leading(0, own)
    for pot in range(1, total + 1):
        safe |= {(pot, own): leading(pot, own) for own in range(total - pot + 1)}
    return safe


@cache
def farkle_choices(count):
    """The chance of each set of (points, dice left), when only 1, 5 and three alike score."""
    found = Counter()
    for throw, chance in falls(count):
        choices = set()
        for kept in {kept for n in range(count) for kept in combinations(throw, n + 1)}:
            counts = Counter(kept)
            if all(face in (1, 5) or n % 3 == 0 for face, n in counts.items()):
                points = sum(
                    n // 3 * (1000 if face == 1 else 100 * face)
                    + n % 3 * (100 if face == 1 else 50)
                    for face, n in counts.items()
                )
                choices.add((points, count - len(kept) or 6))
        found[frozenset(choices)] += chance
    return found


def farkle_duel(target, opening):
    """A function of both scores, the points at risk and the dice: the chance if one throws."""
    starting = {}

    @cache
    def throwing(own, other, risk, dice):
        lost = 1 - starting.get((other, own), 0.5)
        return sum(
            chance * max([best(own, other, risk + points, n) for points, n in choices] or [lost])
            for choices, chance in farkle_choices(dice).items()
        )

    def best(own, other, risk, dice):
        if not own and risk < opening:
            return throwing(own, other, risk, dice)
        if own + risk >= target:
            return 1
        return max(1 - starting[other, own + risk], throwing(own, other, risk, dice))

    for scores in sorted(product(range(0, target, 50), repeat=2), key=sum, reverse=True):
        before = -1
        while abs(before - (before := starting.get(scores, 0.5))) > 1e-5:
            for pair in (scores, scores[::-1]):
                throwing.cache_clear()
                starting[pair] = throwing(*pair, 0, 6)
    throwing.cache_clear()
    return throwing
