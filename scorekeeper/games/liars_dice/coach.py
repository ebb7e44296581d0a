"""Hints and odds for Liar's Dice. The coach sees one cup at most: that of the player to move.

The odds are exact, and take no bid as a clue. The hints do: someone who has bid on a face is
likelier to hold it. A bid is valued by what the next player may do with it, and one that they are
unlikely to doubt is worth making even without the dice.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from math import comb, exp
from random import Random

from scorekeeper.games.liars_dice.rules import ACE, BID, EXACT, LiarsDice
from scorekeeper.plugin import DOUBT, N_, ROLL, Move, Player
from scorekeeper.plugin.coach import Coach, Odds, Phrase

DOUBTS_BELOW, SUDDENNESS = 0.42, 12
"""A rival is taken to doubt a bid that seems less likely than this, and this sharply so."""
WHIMS = 0.12
"""How often a rival doubts whatever they hold."""
RIVAL_BLUFFS = 0.08
"""How likely a bid is to come from a hand that makes it hopeless, beside one that makes it sure."""
NEARLY_AS_GOOD = 0.02
"""The computer picks at random among the moves that are within this of the best."""
BLUFF_RATE, BLUFF_COST = 0.2, 0.15
"""How often it bids on a face that it lacks instead, and the most that this may cost it."""


@cache
def exactly(count: int, dice: int, one_die: Fraction) -> Fraction:
    """The chance that just so many of some unseen dice count."""
    if not 0 <= count <= dice:
        return Fraction(0)
    return comb(dice, count) * one_die**count * (1 - one_die) ** (dice - count)


@cache
def at_least(count: int, dice: int, one_die: Fraction) -> Fraction:
    return Fraction(sum(exactly(n, dice, one_die) for n in range(max(0, count), dice + 1)))


def added(first: Sequence[float], second: Sequence[float]) -> list[float]:
    """The chance of each sum of two counts, from the chance of each count."""
    sums = [0.0] * (len(first) + len(second) - 1)
    for one, p in enumerate(first):
        for other, q in enumerate(second):
            sums[one + other] += p * q
    return sums


class LiarsDiceCoach(Coach[LiarsDice]):
    meaning = N_("your chance of keeping your dice in this round")
    heading = N_("Safe")
    is_chance = True

    def one_die(self, face: int) -> Fraction:
        """The chance that a die counts for this face."""
        return Fraction(2 if self.game.aces_are_wild and face != ACE else 1, 6)

    # Exact odds

    def odds(self) -> Odds:
        game = self.game
        unseen = game.in_play - len(self.hand)

        def holds(count: int, face: int) -> Fraction:
            return at_least(count - game.counts_for(face, self.hand), unseen, self.one_die(face))

        if not game.so_far:
            face = max(range(2, 7), key=lambda face: (game.counts_for(face, self.hand), face))
            bids = [(n, face) for n in range(1, game.in_play + 1) if 0.02 < holds(n, face) < 1]
            said = N_("{count} × {face} holds")
            return {Phrase(said, count=n, face=face): holds(n, face) for n, face in bids[-9:]}
        _bidder, count, face = game.so_far[-1]
        odds: Odds = {
            Phrase(N_("{count} × {face} holds"), count=count, face=face): holds(count, face)
        }
        if game.calza:
            odds[Phrase(N_("it is exact"))] = holds(count, face) - holds(count + 1, face)
        if not self.hand:  # the player looks under their own cup, and reads the line for it
            others = game.in_play - self.player.points
            for own in range(min(count, self.player.points) + 1):
                what = Phrase(N_("it holds, if you have {n} of them"), n=own)
                odds[what] = at_least(count - own, others, self.one_die(face))
        return odds

    # Estimates

    def seems(self, player: Player, held: int, count: int, face: int) -> float:
        """How likely a bid seems to a player who holds so many of its face."""
        return float(at_least(count - held, self.game.in_play - player.points, self.one_die(face)))

    def belief(self, player: Player, face: int) -> list[float]:
        """The chance that a player holds none of this face, one, two, and so on."""
        counts = range(player.points + 1)
        if player is self.player and self.hand:
            return [float(held == self.game.counts_for(face, self.hand)) for held in counts]
        weights = [float(exactly(held, player.points, self.one_die(face))) for held in counts]
        own = [bid for bid in self.game.so_far if bid.player is player and bid.face == face]
        if own and player is not self.player:
            for held in counts:
                weights[held] *= RIVAL_BLUFFS + self.seems(player, held, own[-1].dice, face)
                weights[held] *= 1 + held
        return [weight / sum(weights) for weight in weights]

    def beliefs(self, players: Sequence[Player], face: int) -> list[float]:
        """The same, for some players together."""
        together = [1.0]
        for player in players:
            together = added(together, self.belief(player, face))
        return together

    def values(self) -> dict[Move, float]:
        game = self.game
        if game.is_counting or self.legal == [Move(ROLL)]:
            return {}
        values = self.values_of_bids()
        for _bidder, count, face in game.so_far[-1:]:
            on_the_table = self.beliefs(self.table.still_in, face)
            values[Move(DOUBT)] = sum(on_the_table[:count])
            if Move(EXACT) in self.legal:
                values[Move(EXACT)] = on_the_table[count]
        return values

    def values_of_bids(self) -> dict[Move, float]:
        following = self.table.left_of(self.player)
        others = self.table.others(following)
        if_believed = 1 - 1 / len(self.table.still_in)
        values = {}
        for face in range(1, 7):
            theirs, rest = self.belief(following, face), self.beliefs(others, face)
            for move in self.legal:
                if move.args[1:] == (face,):
                    values[move] = 0.0
                    for held, chance in enumerate(theirs):
                        doubted = self.doubts(self.seems(following, held, move.amount, face))
                        holds = sum(rest[max(0, move.amount - held) :])
                        values[move] += chance * (doubted * holds + (1 - doubted) * if_believed)
        return values

    def doubts(self, seems: float) -> float:
        by_reason = 1 / (1 + exp(SUDDENNESS * (seems - DOUBTS_BELOW)))
        return WHIMS + (1 - WHIMS) * by_reason if seems < 1 else 0

    def reason(self, move: Move) -> Phrase:
        last = self.game.so_far[-1:]
        count, face = move.numbers if move.verb is BID else last[0][1:]
        holds = sum(self.beliefs(self.table.still_in, face)[count:])
        if move.verb is BID:
            return Phrase(N_("it seems to hold {chance:often}"), chance=holds)
        return Phrase(N_("the last bid seems to be false {chance:often}"), chance=1 - holds)

    def choice(self) -> Move:
        """Someone who always made the best move would give their dice away."""
        if Move(ROLL) in self.legal:
            return Move(ROLL)
        values = self.values()
        best = max(values.values())
        luck = Random(f"{self.hand} {self.table.played} {len(self.game.so_far)}")
        bluffs = [
            move
            for move in values
            if move.verb is BID
            and move.args[1] not in self.hand
            and values[move] >= best - BLUFF_COST
        ]
        if bluffs and luck.random() < BLUFF_RATE:
            return luck.choice(bluffs)
        return luck.choice([move for move in values if values[move] >= best - NEARLY_AS_GOOD])
