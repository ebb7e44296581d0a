"""What the dice set aside at 10 000 are worth."""

from functools import lru_cache
from typing import NamedTuple

from scorekeeper.engine import Hand
from scorekeeper.engine.combinations import shape
from scorekeeper.engine.dice import contains, parts, without
from scorekeeper.engine.needs import Need
from scorekeeper.games.dix_mille.table import ScoreTable

SINGLES = {1: 100, 5: 50}
PETITES_SUITES = ((6, 5, 4, 3, 2), (5, 4, 3, 2, 1))


class Aside(NamedTuple):
    """The dice set aside in a turn, as far as later throws can build on them."""

    dice_left: int
    groups: tuple[int, ...] = (0,) * 7
    """Indexed by face: how many dice its three alike has grown to, or 2 for a waiting pair."""

    @property
    def unfinished(self) -> bool:
        """True if a pair is still waiting for its third die."""
        return 2 in self.groups


class Scoring(NamedTuple):
    """The options that decide what dice are worth, as a value that can key a cache."""

    dice: int
    aces: int
    suite: int
    petite_suite: bool
    three_pairs: int
    build: bool
    doubling: bool
    keep_all: bool
    table: ScoreTable | None
    """A table's own scores, which replace all of the booklet's."""
    confirm: Need | None

    def must_confirm(self, kept: Hand) -> bool:
        """True if the player must throw again, after keeping these dice, before they can stop."""
        return bool(self.confirm and self.confirm.found_in(kept))

    def group(self, face: int, size: int) -> int:
        """What `size` dice of one face are worth as three alike or more."""
        if size < 3:
            return 0
        triple = self.aces if face == 1 else 100 * face
        further_dice = size - 3
        if self.doubling:
            return triple << further_dice  # doubled once for each
        return triple + 100 * further_dice

    def keep(self, aside: Aside, kept: Hand) -> tuple[int, Aside] | None:
        """The points that these dice of one throw add, and what is then aside.

        None if they cannot be kept.
        """
        after = Aside(aside.dice_left - len(kept), aside.groups)
        points = self.table.best_split(kept) if self.table else self._as_a_whole(kept)
        if points:
            return points, after
        return None if self.table else self._face_by_face(kept, after)

    def _as_a_whole(self, kept: Hand) -> int:
        """What the dice are worth as a run or as three pairs, or 0 if they are neither."""
        if len(set(kept)) == 6:
            return self.suite
        if self.three_pairs and shape(kept) == (2, 2, 2):
            return self.three_pairs
        for run in PETITES_SUITES:
            if self.petite_suite and contains(kept, run):
                spare = without(kept, run)
                if set(spare) <= set(SINGLES):
                    return 500 + sum(SINGLES[face] for face in spare)
        return 0

    def _face_by_face(self, kept: Hand, after: Aside) -> tuple[int, Aside] | None:
        """Score each face as a group or as single dice. With `build`, the groups are remembered."""
        points = 0
        groups = list(after.groups)
        for face in set(kept):
            count = kept.count(face)
            starts_triple = (
                count == 2 and face not in SINGLES and self.build and after.dice_left > 0
            )
            if groups[face] or count >= 3 or starts_triple:
                points += self.group(face, groups[face] + count) - self.group(face, groups[face])
                groups[face] += count
            elif face in SINGLES:
                points += count * SINGLES[face]
            else:
                return None
        if self.build:
            after = Aside(after.dice_left, tuple(groups))
        return points, after


@lru_cache(maxsize=4096)
def keeps(scoring: Scoring, aside: Aside, hand: Hand) -> dict[Hand, tuple[int, Aside]]:
    """Everything that may be kept from a throw, with its points and what is then aside.

    The most points come first and, among equals, those that need not be confirmed.
    """
    found = {}
    for kept in parts(hand)[1:]:
        if result := scoring.keep(aside, kept):
            found[kept] = result
    if not found and scoring.table and len(hand) == scoring.dice:
        points = scoring.table.for_nothing(hand)
        return {hand: (points, Aside(0))} if points else {}
    if found and scoring.keep_all:
        most = max(map(len, found))
        found = {kept: result for kept, result in found.items() if len(kept) == most}
    order = sorted(found, key=lambda kept: (-found[kept][0], scoring.must_confirm(kept)))
    return {kept: found[kept] for kept in order}
