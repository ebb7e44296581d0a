"""What can happen at any table. A game declares its own events beside its rules."""

import re
from collections.abc import Iterable
from typing import Any, ClassVar

from scorekeeper.base.language import N_
from scorekeeper.base.values import Fields
from scorekeeper.engine.dice import Hand
from scorekeeper.engine.players import Player


class Event(Fields):
    """Something that an entry caused: typed facts, and the sentence that they fill in.

    Its `kind` and the names of its facts are in the JSON state, and so cannot change.
    """

    says: ClassVar[str]
    kind: ClassVar[str]
    """By default, the name of the class: `bank-moves` for BankMoves."""
    names_the_hand: ClassVar[bool] = False
    """Whether the sentence adds to `dice` the name of their hand."""
    entry = 0
    """The number of the entry that caused it."""
    is_virtual_among_real = False
    """True for a virtual throw at a table that has been throwing real dice."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "kind" not in vars(cls):
            cls.kind = re.sub(r"\B(?=[A-Z])", "-", cls.__name__).lower()

    @property
    def facts(self) -> dict[str, Any]:
        return {field: getattr(self, field) for field in self.fields}

    @property
    def sentence(self) -> str:
        """`says`, unless these facts have a wording of their own."""
        return self.says

    def notable_hands(self) -> Iterable[tuple[Player, str]]:
        """The hands in it that the statistics count, and who threw each."""
        return ()


class PlayerEvent(Event):
    player: Player


class TokenEvent(PlayerEvent):
    amount: int


class DiceEvent(PlayerEvent):
    dice: Hand


class Threw(DiceEvent):
    says = N_("{player} throws {dice}.")
    names_the_hand = True


class ThrewHidden(DiceEvent):
    says = N_("{player} throws under the cup.")


class RolledOff(DiceEvent):
    says = N_("{player} throws {dice}.")


class Tied(Event):
    says = N_("{players} are level, and throw again.")
    players: list[Player]


class Starts(PlayerEvent):
    says = N_("{player} starts.")


class Kept(DiceEvent):
    says = N_("{player} keeps {dice}.")


class Released(DiceEvent):
    says = N_("{player} keeps no die.")


class Stood(PlayerEvent):
    says = N_("{player} stands.")


class Passed(PlayerEvent):
    says = N_("{player} passes the dice.")


class Scored(PlayerEvent):
    says = N_("{player} scores {points}, and has {score}.")
    points: int
    score: int

    @property
    def sentence(self) -> str:
        """French words a blank turn and a first score differently."""
        if self.points == self.score == 0:
            return N_("{player} scores 0, and has 0.")
        if self.points == 0:
            return N_("{player} scores 0, and has {score}.")
        if self.points == self.score:
            return N_("{player} scores {points}, and has {points}.")
        return self.says


class Best(DiceEvent):
    says = N_("{player} has the best hand: {dice}.")
    names_the_hand = True


class RampoFirst(Event):
    says = N_("Rampo: {players} tie for the best hand, and throw once each.")
    players: list[Player]


class RampoLast(Event):
    says = N_("Rampo: {players} tie for the worst hand, and throw once each.")
    players: list[Player]


class Took(TokenEvent):
    says = N_("{player} takes {amount:tokens} from the pot.")


class Put(TokenEvent):
    says = N_("{player} puts {amount:tokens} in the pot.")


class Paid(PlayerEvent):
    says = N_("{player} gives {to} {amount:tokens}.")
    to: Player
    amount: int


class Ante(Event):
    says = N_("The ante is {amount:tokens}: the pot holds {pot}.")
    amount: int
    pot: int


class Filled(PlayerEvent):
    says = N_("{player} puts {amount:tokens} on box {box}.")
    box: int
    amount: int


class Emptied(PlayerEvent):
    says = N_("{player} takes {amount:tokens} from box {box}.")
    box: int
    amount: int


class BankMoves(PlayerEvent):
    says = N_("{player} has the bank.")


class Out(PlayerEvent):
    says = N_("{player} is out.")


class Broke(PlayerEvent):
    says = N_("{player} has no token, and is out.")


class Leads(PlayerEvent):
    says = N_("{player} leads this round.")


class Decided(Event):
    says = N_("The table moves tokens:")


class Adjusted(PlayerEvent):
    says = N_("The table adjusts {player}'s score by {points:+}.")
    points: int


class Skipped(PlayerEvent):
    says = N_("The table skips {player}'s turn.")


class Joined(PlayerEvent):
    says = N_("{player} joins the table.")


class Left(PlayerEvent):
    says = N_("{player} leaves the table, and so will rank last.")


class Ended(Event):
    says = N_("The table ends the game as it stands.")


class WonOutright(DiceEvent):
    says = N_("{dice} wins the game outright for {player}.")


class FinishesTheRound(PlayerEvent):
    says = N_("{player} has reached the target. Still to play: {players}.")
    players: list[Player]
