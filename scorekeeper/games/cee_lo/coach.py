from collections.abc import Callable
from fractions import Fraction

from scorekeeper.games.cee_lo.rules import HIGH_RUN, LOW_RUN, NO_HAND, TRIPLE, CeeLo, strength
from scorekeeper.plugin import N_
from scorekeeper.plugin.coach import Coach, Odds, Phrase, throws

WAYS = [(strength(dice), ways) for dice, ways in throws(3).items() if strength(dice)[0] != NO_HAND]
HANDS_IN_216 = sum(ways for _strength, ways in WAYS)


def chance(is_wanted: Callable[[tuple[int, int]], bool]) -> Fraction:
    """For someone who throws until they have a hand."""
    return Fraction(sum(ways for hand, ways in WAYS if is_wanted(hand)), HANDS_IN_216)


class CeeLoCoach(Coach[CeeLo]):
    """There is nothing to choose, so it only gives odds."""

    def odds(self) -> Odds:
        odds: Odds = {Phrase(N_("make a hand on the next throw")): Fraction(HANDS_IN_216, 216)}
        if self.game.shown:
            best = max(self.game.shown.values(), key=strength)
            odds[Phrase(N_("beat {hand}"), hand=best)] = chance(lambda h: h > strength(best))
            odds[Phrase(N_("tie with {hand}"), hand=best)] = chance(lambda h: h == strength(best))
        odds[Phrase(N_("end on 4 5 6"))] = chance(lambda hand: hand[0] == HIGH_RUN)
        odds[Phrase(N_("end on three alike"))] = chance(lambda hand: hand[0] == TRIPLE)
        odds[Phrase(N_("end on 1 2 3"))] = chance(lambda hand: hand[0] == LOW_RUN)
        return odds
