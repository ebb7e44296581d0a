from itertools import takewhile

from scorekeeper.plugin import (
    MAY_STOP,
    N_,
    ROLL,
    STOP,
    TOTAL,
    Barred,
    Event,
    Game,
    Hand,
    Player,
    Total,
    number,
)

SHIP_CAPTAIN_CREW = (6, 5, 4)
THROWS = 3
WHOLE_TURN = Total(lambda n: n == 0 or 2 <= n <= 12, 9, N_("A cargo is worth 2 to 12, or else 0."))
NO_CARGO_YET = Barred(STOP, N_("There is no cargo to stop on without a 6, a 5 and a 4."))


def aboard(hand: Hand) -> Hand:
    """The dice that are set aside: each needs the one before."""
    return tuple(takewhile(lambda face: face in hand, SHIP_CAPTAIN_CREW))


def cargo(hand: Hand) -> int:
    return sum(hand) - sum(SHIP_CAPTAIN_CREW) if aboard(hand) == SHIP_CAPTAIN_CREW else 0


class Ship(Game):
    """Throw a 6, a 5 and a 4, in that order; the other two dice are your points."""

    id = "ship-captain-crew"
    titles = ("Ship, Captain and Crew",)
    dice = 5
    playable = (1, 20)
    verbs = (ROLL, STOP, TOTAL)
    bare_hand = "first throw"

    rounds: int = number(5, french="tours manches")

    def setup(self) -> None:
        self.aboard: Hand = ()

    async def play(self, player: Player) -> None:
        turn = self.hand_turn(player, THROWS, whole=True)
        move = await turn.step(WHOLE_TURN)
        while turn.throws_left and move.verb is ROLL:
            turn.kept = self.aboard = aboard(turn.hand)
            move = await turn.step(MAY_STOP if cargo(turn.hand) else NO_CARGO_YET)
        self.aboard = ()
        if move.verb is not TOTAL and not cargo(turn.hand):
            self.table.tell(NoCargo())
        self.table.score(player, move.amount if move.verb is TOTAL else cargo(turn.hand))

    def over(self) -> bool:
        return self.all_have_played(self.rounds)

    def hears(self, words: list[int | str]) -> str:
        match words:
            case [int(points)] | [int(points), "points"] | ["cargo" | "cargaison", int(points)]:
                return f"total {points}" if points <= 12 and not self.table.thrown else ""
            case ["nothing" | "rien"] | ["no", "ship" | "cargo"]:
                return "total 0"
        return ""


class NoCargo(Event):
    says = N_("Without ship, captain and crew there is no cargo.")
