"""Hints for Pig: by the chance of beating the best-placed rival or, alone, by points."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from scorekeeper.games.pig.rules import Pig
from scorekeeper.plugin import N_, ROLL, STOP, TOTAL, Move
from scorekeeper.plugin.coach import Coach, Odds, Phrase, throws

LONGEST = {1: 200, 2: 100}
"""By number of dice: the highest target that is solved. A longer game is taken to end so soon."""


class PigCoach(Coach[Pig]):
    can_review = True

    def setup(self) -> None:
        game, ways = self.game, throws(self.game.dice)
        self.gains: dict[int, float] = defaultdict(float)
        """The chance of each sum that a throw may add."""
        for hand in ways:
            if 1 not in hand:
                self.gains[sum(hand)] += ways[hand] / 6**game.dice
        self.wiped_out = 1 / 36 if game.dice == 2 else 0
        self.turn_lost = 1 - self.wiped_out - sum(self.gains.values())
        self.size = min(game.target, LONGEST[game.dice])
        self.rivals = [rival.points for rival in self.table.others(self.player)]
        if self.rivals:
            self.heading, self.meaning = N_("Wins"), N_("your chance of winning")
            self.is_chance = self.is_win = True
        else:
            self.heading = N_("This turn")
            self.meaning = N_(
                "the points that you can expect to bank in this turn, up to the target"
            )
        scores = [self.player.points, *self.rivals]
        is_in_the_table = game.target == self.size and all(0 <= n < game.target for n in scores)
        self.exact = is_in_the_table and len(self.rivals) <= 1 and not game.finish_round

    @cached_property
    def wins_table(self) -> Sequence[float]:
        def solve() -> list[float]:
            from scorekeeper.games.pig import solver  # numpy is slow to import

            return list(solver.solve(self.size, self.gains, self.wiped_out))

        return self.solved_once(solve)

    def banking(self, score: int) -> float:
        """What it is worth to end the turn on this score."""
        game = self.game
        if not self.rivals:
            return min(score, max(game.target, self.player.points + 1)) - self.player.points
        rival = max(self.rivals)
        if game.last_turns is not None:  # only taking the lead counts
            return 1 if score > rival else 0.5 if score == rival else 0
        if score >= game.target and score > self.player.points:
            return 1
        size = self.size
        shift = min(game.target - size, max(0, max(rival, self.player.points) - size // 2))
        own, rival = (min(max(points - shift, 0), size - 1) for points in (score, rival))
        return 1 - self.wins_table[rival * size + own]

    @cached_property
    def throwing(self) -> dict[int, float]:
        """What it is worth to throw, for each risk from the present one up."""
        score, risk = self.player.points, self.game.at_risk
        goal = max(self.game.target, *(rival + 1 for rival in self.rivals), 0)
        highest = risk + min(2 * self.size, max(0, goal - score)) + 2 * max(self.gains)
        by_ones = self.turn_lost * self.banking(score) + self.wiped_out * self.banking(0)
        found, best = {}, {}
        for points in reversed(range(risk, highest + max(self.gains))):
            best[points] = self.banking(score + points)
            if points < highest:
                found[points] = by_ones + sum([p * best[points + n] for n, p in self.gains.items()])
                best[points] = max(best[points], found[points])
        return found

    def values(self) -> dict[Move, float]:
        risk = self.game.at_risk
        stopping = {Move(STOP): self.banking(self.player.points + risk)} if risk else {}
        return stopping | {Move(ROLL): self.throwing[risk]}

    def outcome(self, move: Move) -> float:
        score = self.player.points
        if move.verb is TOTAL:
            return self.banking(score + move.amount)
        if 1 in move.dice:
            return self.banking(0 if move.dice == (1, 1) else score)
        risk = self.game.at_risk + sum(move.dice)
        return max(self.banking(score + risk), self.throwing[risk])

    def reason(self, move: Move) -> Phrase:
        risk, losing = self.game.at_risk, self.turn_lost + self.wiped_out
        if move.verb is ROLL:
            said = N_("{points:points} are too few to stop on, and a 1 comes only {risk:often}")
        elif self.rivals and self.banking(self.player.points + risk) == 1:
            said = N_("that takes you to the target")
        else:
            said = N_("bank your {points:points}: a 1 would take them {risk:often}")
        return Phrase(said, points=risk, risk=losing)

    def odds(self) -> Odds:
        safe = Fraction(5, 6) ** self.game.dice
        odds: Odds = {Phrase(N_("lose the turn on the next throw")): 1 - safe}
        if self.game.dice == 2:
            odds[Phrase(N_("go back to 0 on the next throw"))] = Fraction(1, 36)
        for count in (2, 3, 5):
            odds[Phrase(N_("make {n:throws} in a row with no 1"), n=count)] = safe**count
        return odds
