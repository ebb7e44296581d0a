from typing import NamedTuple

from scorekeeper.games.schocken.hands import SCHOCK_OUT, keeps, kind, strength, turned, worth
from scorekeeper.plugin import (
    KEEP,
    LOSE,
    MAY_STOP,
    N_,
    ROLL,
    STOP,
    Barred,
    Event,
    Game,
    Hand,
    HandTurn,
    Pick,
    Player,
    PlayerEvent,
    number,
    switch,
    without,
)

MUST_THROW = [
    Barred(verb, N_("Once a 6 is turned, the next move is a throw.")) for verb in (KEEP, STOP)
]


class Final(NamedTuple):
    """How a player ended their turn. The greater is the better."""

    strength: tuple[int, ...]
    fewer_throws: int
    earlier: int


class Schocken(Game):
    """The worst hand of each round takes beer mats; whoever holds them all loses the half."""

    id = "schocken"
    titles = ("Schocken",)
    dice = 3
    verbs = (ROLL, KEEP, STOP, LOSE)
    unit = "round"
    counts = "tokens"
    low = True
    keeps_records = False

    mats: int = number(13, french="sous_bocks jetons")
    halves: int = number(2, most=2, french="manches")
    turn_sixes: bool = switch(True, french="retourner_six")

    def setup(self) -> None:
        self.table.pot.tokens = self.mats
        self.losers: list[Player] = []
        self.finals: dict[Player, Final] = {}
        self.last_round: dict[Player, Hand] = {}
        self.sixes_to_turn = 0
        """The 6s of the throw that was just made, if any may be turned."""

    def plays(self, player: Player) -> bool:
        """With the stock empty, whoever has no mat sits out. Only the losers play a third half."""
        is_in_the_half = len(self.losers) < 2 or player in self.losers
        return is_in_the_half and (self.table.pot.tokens > 0 or player.tokens > 0)

    async def play(self, leader: Player) -> Player:
        throws = 3
        for player in filter(self.plays, self.table.round_from(leader)):
            turn = self.hand_turn(player, throws)
            if throws < 3:
                turn.why = N_("Nobody gets more throws than the leader used.")
            await self.play_turn(turn)
            self.finals[player] = Final(strength(turn.hand), -turn.used, -len(self.finals))
            if player is leader:
                throws = turn.used
        worst, *_others, best = sorted(self.finals, key=lambda player: self.finals[player])
        self.finals = {}
        self.last_round = {player: turn.hand for player, turn in self.turns.items()}
        self.take_mats(worst, best)
        return self.lose(worst) if worst.tokens == self.mats else worst

    async def play_turn(self, turn: HandTurn) -> None:
        move = await turn.step()
        while turn.throws_left:
            if move.verb is ROLL and self.turn_sixes:
                self.sixes_to_turn = without(turn.hand, turn.kept).count(6)
            move = await turn.step(self.keeping(turn.hand), MAY_STOP)
            count = move.dice.count(1) - turn.hand.count(1) if move.verb is KEEP else 0
            if count > 0:
                turn.hand = self.table.dice = turned(turn.hand, count)
                self.table.tell(TurnedSixes(count=count))
                move = await turn.step(*MUST_THROW)
        self.sixes_to_turn = 0

    def keeping(self, hand: Hand) -> Pick:
        choices = keeps(hand, self.sixes_to_turn)
        rule = N_("From {hand} you can keep {choices:or}.")
        return Pick(KEEP, choices, rule, hand=hand, choices=choices[1:])

    def take_mats(self, worst: Player, best: Player) -> None:
        table, hand = self.table, self.turns[best].hand
        before = worst.tokens
        if kind(hand) == SCHOCK_OUT:
            self.take_every_mat(worst)
        else:
            table.hand_over(table.pot if table.pot.tokens else best, worst, worth(hand, self.mats))
        table.tell(TookMats(worst, best=best, dice=hand, mats=worst.tokens - before))

    def take_every_mat(self, player: Player) -> None:
        for holder in (self.table.pot, *self.table.others(player)):
            self.table.hand_over(holder, player, self.mats)

    def lose(self, player: Player) -> Player:
        """The player loses the half."""
        self.take_every_mat(player)
        self.losers.append(player)
        self.table.tell(LostTheHalf(player))
        if self.over():
            return player
        self.table.hand_over(player, self.table.pot, self.mats)
        if len(self.losers) == 2:
            self.table.tell(DecidingHalf(players=list(self.losers)))
        return self.losers[0]

    def hears(self, words: list[int | str]) -> str:
        match words:
            case ["schock", "out" | "aus"]:
                return "111"
            case ["schock", int(face)] if 2 <= face <= 6:
                return f"{face}11"
        return ""

    def over(self) -> bool:
        has_lost_twice = len(set(self.losers)) < len(self.losers)
        return has_lost_twice or (self.halves == 1 and bool(self.losers))


class TurnedSixes(Event):
    says = N_("That turns {count:dice} from 6 to 1.")
    count: int


class TookMats(PlayerEvent):
    says = N_("{best} has the best hand, {dice}: {player} takes {mats:mats}.")
    names_the_hand = True
    best: Player
    dice: Hand
    mats: int


class LostTheHalf(PlayerEvent):
    says = N_("{player} has every mat, and loses the half.")


class DecidingHalf(Event):
    says = N_("{players} have lost a half each, and play the deciding one alone.")
    players: list[Player]
