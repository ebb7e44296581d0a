"""The base of every game's coach."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, cast

from scorekeeper import games
from scorekeeper.base.language import N_, Phrase
from scorekeeper.coach.tables import NotSolved, table_for
from scorekeeper.engine import Game, Hand, Move, Player
from scorekeeper.engine.match import Match
from scorekeeper.engine.verbs import KEEP, ROLL, STOP
from scorekeeper.notation.lines import any_dice, throws_together, with_faces

G = TypeVar("G", bound=Game)

THROW, STAND = Move(ROLL), Move(STOP)
Odds = dict[Phrase | str, Fraction]
"""The chance of each outcome, which is a phrase, or the name of a box or of a side to bet on."""


class Hint(NamedTuple):
    move: Move
    value: float | None
    player: Player | None = None
    """Who should play it, if that is not the player whose turn it is."""
    win: float | None = None
    """The chance of winning after it, if that can be worked out."""


class Coach(Generic[G]):
    """Values the position of whoever has the turn. It sees what the table sees, and no seed."""

    meaning = ""
    """What a value is, in words."""
    heading = N_("Value")
    """The same as the heading of a column."""
    exact = False
    """False if the values are estimates."""
    low = False
    """Whether a low value is a good one."""
    is_chance = False
    """Whether a value is a probability."""
    is_win = False
    """Whether that is the chance of winning the game."""
    can_review: ClassVar[bool] = False
    """Whether `outcome` is implemented, which a review needs."""
    decimals = 9
    """Two values that agree to this many decimals count as equal."""
    caveat = N_("The figures are estimates, not exact.")
    """What to say of values that are not exact."""

    def __init__(self, match: Match, own_hand: bool = False) -> None:
        """With `own_hand`, a hidden hand is seen by the coach of the player who threw it."""
        self.match = match
        self.table = match.table
        self.own_hand = own_hand
        self.game = cast(G, match.game)
        self.request = match.pending()
        self.player = self.request.player
        self._judge: Coach[G] | None = None
        self._values: dict[Move, float] | None = None
        self.setup()

    def setup(self) -> None:
        """Look at the position, and set whatever above depends on it."""

    @property
    def legal(self) -> list[Move]:
        return self.request.legal()

    @property
    def hand(self) -> Hand:
        """The player's hidden dice, if the coach may see them. It must look in no other cup."""
        return self.game.cups.get(self.player, ()) if self.own_hand else ()

    def solved_once(self, solve: Callable[[], Iterable[float]]) -> Sequence[float]:
        """What `solve` gives, as 32-bit floats. It runs once for these options, and is kept."""
        return table_for(self.game, lambda: (array("f", solve()).tobytes(), None)).values

    def prepare(self) -> None:
        """Solve or load the game's table, if it has one."""

    def values(self) -> dict[Move, float]:
        """The value of each legal move, assuming best play after it."""
        return {}

    def contest(self) -> "Coach[G] | None":
        """The coach whose values are the player's chances of winning, if the game has one."""
        return None

    def reason(self, move: Move) -> Phrase | None:
        """Why this is the move to play, in words that a child could follow."""
        return None

    def is_senseless(self, move: Move) -> bool:
        """Whether even the easiest computer would never play it."""
        return False

    def outcome(self, move: Move) -> float:
        """The value after a throw that gave the hand `move.dice`, or after a total."""
        raise NotImplementedError

    def aside(self, player: Player) -> Hint | None:
        """The move that a player should make out of turn, if any."""
        return None

    def odds(self) -> Odds:
        """The chances of the outcomes that matter now."""
        return {}

    def odds_after(self, hand: Hand, left: int) -> Odds:
        """The odds on a new table, after a first throw of `hand` with `left` more to come."""
        if hand:
            throw_first(self.match, hand)
        if turn := self.game.turns.get(self.player):
            turn.throws, turn.throws_left = turn.used + left, left
        return coach_of(self.match, own_hand=True).odds() if not self.match.over else self.odds()

    def turns_to_come(self, rounds: int) -> int:
        """How many turns the player has after this one, in a game of `rounds` turns each."""
        return rounds - 1 - self.table.played // len(self.table.players)

    def choice(self) -> Move:
        """What the computer plays at its best: the first hint."""
        legal = self.request.legal()
        if len(legal) == 1:
            return legal[0]
        wins = self.wins()
        highest = max(wins.values(), default=0)
        best = [move for move, win in wins.items() if win == highest]
        return best[0] if len(best) == 1 else self.hints()[0].move

    @property
    def has_choices(self) -> bool:
        """False during a roll-off or a tie-break, where one can only throw."""
        return not (self.match.roll_off or self.game.tie)

    def wins(self) -> dict[Move, float]:
        """Each move's chance of winning; empty if the game has no coach for that."""
        return self.judge().rounded() if self.is_win or self.judge() is not self else {}

    def judge(self) -> "Coach[G]":
        """The coach that ranks the moves: that of `contest` if there is one, or else this one."""
        if self._judge is None:
            contest = self.contest() if self.has_choices else None
            self._judge = contest or self
        return self._judge

    def unrounded(self) -> dict[Move, float]:
        """`values`, worked out only once."""
        if self._values is None:
            try:
                self._values = self.values() if self.has_choices else {}
            except NotSolved as missing:
                missing.game = self.game
                raise
        return self._values

    def rounded(self) -> dict[Move, float]:
        """The values, rounded so that moves which are equally good compare as equal."""
        return {move: round(value, self.decimals) for move, value in self.unrounded().items()}

    def hints(self, to_win: bool = True) -> list[Hint]:
        """The moves, best first: by the chance of winning if `to_win`, and then by value.

        Of two equal moves a `keep` comes last, so that following the hints moves the game on.
        """
        values = self.rounded()
        if not values:
            return [Hint(move, None) for move in self.request.legal()]
        wins = self.wins() if to_win else {}

        def rank(move: Move) -> tuple[float, float, bool]:
            value = values[move] if self.low else -values[move]
            return -wins.get(move, 0), value, move.verb is KEEP

        return [Hint(move, values[move], win=wins.get(move)) for move in sorted(values, key=rank)]


def throw_first(match: Match, hand: Hand) -> None:
    """Open a supposed game with this hand. Cups that are shaken with it get any dice, unseen."""
    match.apply(Move(ROLL, dice=hand))
    while throws_together(match):
        match.apply(with_faces(match, THROW, None, any_dice))


def against_all(duels: Iterable[float]) -> float:
    """Estimate the chance of beating every rival from that of beating each. Exact for one rival."""
    return 1 / (1 + sum((1 - chance) / max(chance, 1e-12) for chance in duels))


def coach_of(match: Match, own_hand: bool = False) -> Coach[Any]:
    coach: Coach[Any] = games.entry_of(match.game).load("coach", Coach)(match, own_hand)
    return coach
