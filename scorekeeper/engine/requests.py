"""What a game waits for. An offer both lists and judges its moves, so the two agree."""

from collections.abc import Callable, Generator, Iterable
from typing import Self

from scorekeeper.base.errors import Illegal, Malformed
from scorekeeper.base.language import _
from scorekeeper.engine.dice import ORDINARY, Die, Hand, contains, hand_of, parts
from scorekeeper.engine.moves import Move
from scorekeeper.engine.options import Citation
from scorekeeper.engine.players import Player
from scorekeeper.engine.verbs import KEEP, ROLL, STOP, TOTAL, Takes, Verb


class Offer:
    """The moves of one verb that are open to a player."""

    verb: Verb

    def legal(self) -> Iterable[Move]:
        """The moves to list for a player. Where there are many, a few stand for the rest."""
        return ()

    def judge(self, move: Move) -> Move:
        """Return the move as the log will hold it, or raise a refusal. It must change nothing."""
        raise NotImplementedError


class Request:
    """A player, and the offers among which they must choose. The rules await it to get a move."""

    __slots__ = ("offers", "player")

    def __init__(self, player: Player, offers: Iterable[Offer]) -> None:
        self.player = player
        self.offers = {offer.verb: offer for offer in offers}

    @property
    def roll(self) -> "Roll | None":
        offer = self.offers.get(ROLL)
        return offer if isinstance(offer, Roll) else None

    def legal(self) -> list[Move]:
        return [move for offer in self.offers.values() for move in offer.legal()]

    def __await__(self) -> Generator[Self, Move, Move]:
        return (yield self)


class Roll(Offer):
    """Throw `count` dice.

    With dice `kept`, the whole hand may be given instead. `final` is the most throws that
    `roll FACES in N` may claim, and `or_one` lets the player throw a single die.

    Where dice are hidden, a throw is made `together` if everyone shakes their cup at once, and
    `in_the_open` if it is for all to see.
    """

    verb = ROLL

    def __init__(
        self,
        count: int,
        die: Die = ORDINARY,
        kept: Hand = (),
        final: int = 0,
        or_one: bool = False,
        *,
        together: bool = False,
        in_the_open: bool = False,
    ) -> None:
        self.count = count
        self.die = die
        self.kept = kept
        self.final = final
        self.or_one = or_one
        self.together = together
        self.in_the_open = in_the_open
        self.why_count: str | Citation = ""
        """The option that sets `count`, for a refusal to name."""
        self.why_final: str | Citation = ""
        """The option or the rule that sets `final`, for a refusal to name."""

    def legal(self) -> Iterable[Move]:
        return [Move(ROLL), Move(ROLL, ("one",))] if self.or_one else [Move(ROLL)]

    def judge(self, move: Move) -> Move:
        given = len(move.dice)
        if "in" in move.args and not 1 <= move.amount <= self.final:
            if self.final:
                said = _("This turn allows {most:throws}, not {n}.", most=self.final, n=move.amount)
            else:
                said = _('"in" gives a final hand, which cannot be done here: leave it out.')
            raise Illegal(f"{said} {_(str(self.why_final))}".strip())
        if given == self.count or (given == 1 and self.or_one):
            return move
        if given != self.count + len(self.kept):
            said = _("This throw takes {count:dice}, not {n}.", count=self.count, n=given)
            raise Illegal(f"{said} {self.why_count}".strip())
        if not contains(move.dice, self.kept):
            raise Illegal(_("The whole hand must hold the kept dice, {kept}.", kept=self.kept))
        return move

    def hand(self, given: Hand) -> Hand:
        """The hand on the table after an accepted throw."""
        return hand_of(given + self.kept if len(given) == self.count else given)


class Keep(Offer):
    """Hold back part of a hand, leaving a die to throw."""

    verb = KEEP

    def __init__(self, hand: Hand, hidden: bool = False) -> None:
        self.hand = hand
        self.hidden = hidden

    def legal(self) -> Iterable[Move]:
        if self.hidden:  # the list would give the hand away
            return ()
        return [Move(KEEP, dice=part) for part in parts(self.hand)[:-1]]

    def judge(self, move: Move) -> Move:
        if not contains(self.hand, move.dice):
            if self.hidden:
                raise Illegal(_("Only dice of the hand can be kept: peek shows it."))
            raise Illegal(_("{dice} is not in the hand {hand}.", dice=move.dice, hand=self.hand))
        if len(move.dice) == len(self.hand):
            raise Illegal(_("To keep every die leaves none to throw: end the turn instead."))
        return move


class Choice(Offer):
    """One of a few moves, each given by its arguments.

    `rule` is the sentence that refuses any other move, and `facts` fill in its blanks.
    """

    def __init__(
        self, verb: Verb, choices: Iterable[tuple[int | str, ...]], rule: str = "", **facts: object
    ) -> None:
        self.verb = verb
        is_sorted = verb.takes is Takes.NUMBERS  # as what is typed will be
        self.choices = [tuple(sorted(choice) if is_sorted else choice) for choice in choices]
        self.rule = rule
        self.facts = facts

    def legal(self) -> Iterable[Move]:
        return [Move(self.verb, choice) for choice in self.choices]

    def judge(self, move: Move) -> Move:
        if move.args not in self.choices:
            raise Illegal(_(self.rule, **self.facts))
        return move


class Pick(Offer):
    """One of a few hands, for a verb that takes dice. `rule` refuses any other."""

    def __init__(self, verb: Verb, hands: Iterable[Hand], rule: str, **facts: object) -> None:
        self.verb = verb
        self.hands = list(dict.fromkeys(map(hand_of, hands)))
        self.rule = rule
        self.facts = facts

    def legal(self) -> Iterable[Move]:
        return [Move(self.verb, dice=hand) for hand in self.hands]

    def judge(self, move: Move) -> Move:
        if hand_of(move.dice) not in self.hands:
            raise Illegal(_(self.rule, **self.facts))
        return move._replace(dice=hand_of(move.dice))


class Barred(Choice):
    """A verb that players may expect, and the rule that bars it now."""

    def __init__(self, verb: Verb, rule: str, **facts: object) -> None:
        super().__init__(verb, (), rule, **facts)


class Amount(Offer):
    """A number from 1 to `most`."""

    def __init__(self, verb: Verb, most: int, rule: str, **facts: object) -> None:
        self.verb = verb
        self.most = most
        self.rule = rule
        self.facts = facts

    def legal(self) -> Iterable[Move]:
        return [Move(self.verb, (n,)) for n in sorted({1, self.most}) if 1 <= n <= self.most]

    def judge(self, move: Move) -> Move:
        if not 1 <= move.amount <= self.most:
            raise Illegal(_(self.rule, **self.facts))
        return move


class Total(Offer):
    """The points of a whole turn, entered at once. `example` is a total that `allows` accepts."""

    verb = TOTAL

    def __init__(
        self, allows: Callable[[int], bool], example: int, rule: str = "", **facts: object
    ) -> None:
        self.allows = allows
        self.example = example
        self.rule = rule
        self.facts = facts

    @property
    def least(self) -> int:
        """The fewest points above 0 that it takes, if its rule names them."""
        return int(str(self.facts.get("least", 0)))

    def judge(self, move: Move) -> Move:
        if move.words:
            raise Malformed(_("In this game a total is a number alone."))
        if not self.allows(move.amount):
            raise Illegal(_(self.rule, **self.facts))
        return move


MAY_STOP = Choice(STOP, [()])
