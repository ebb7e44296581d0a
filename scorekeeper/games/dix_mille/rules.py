from collections.abc import Iterable, Mapping
from math import ceil
from typing import Any

from scorekeeper.base.errors import Illegal, UsageError
from scorekeeper.base.language import N_, _
from scorekeeper.engine import (
    MAY_STOP,
    Barred,
    Choice,
    Move,
    Offer,
    Player,
    Total,
    at_least,
    one_of,
)
from scorekeeper.engine.dice import Hand, hand_of
from scorekeeper.engine.events import Kept, WonOutright
from scorekeeper.engine.needs import read_need
from scorekeeper.engine.options import (
    NONE,
    BadOption,
    Entries,
    Options,
    number,
    refuse_replaced,
    switch,
    table,
    text,
)
from scorekeeper.engine.to_target import DECISIONS
from scorekeeper.engine.verbs import INHERIT, KEEP, ROLL, STOP, TOTAL, Verb
from scorekeeper.engine.worths import squeezed
from scorekeeper.games.dix_mille import events
from scorekeeper.games.dix_mille.banking import Banking
from scorekeeper.games.dix_mille.points import a_step, check_steps, points
from scorekeeper.games.dix_mille.reach import Reach
from scorekeeper.games.dix_mille.scoring import Aside, Scoring, keeps
from scorekeeper.games.dix_mille.table import EXAMPLE, WINS, read_confirm, read_scores, table_of

GIVE_UP = Total(lambda n: n == 0, 0, N_("Once a turn has begun, only a total of 0 can end it."))
KEEP_FIRST = Barred(ROLL, N_("Some dice must be set aside before the next throw."))
MAY_INHERIT = Choice(INHERIT, [()])
NOTHING_TO_INHERIT = Barred(
    INHERIT, N_("Only a player who has opened can inherit, after a stop with dice left.")
)
BOOKLET_SCORES = ("aces", "suite", "petite_suite", "three_pairs", "build", "doubling")
"""The options that a table of `scores` replaces."""
_TOO_FEW = {
    "opening": N_("{points} is too little for a first score {option}."),
    "least": N_("{points} is too little to bank {option}."),
    "fifty": N_("{points} ends in 50, and cannot be banked {option}."),
}
_MORE_LENIENT: dict[str, Any] = {
    "build": True,
    "petite_suite": True,
    "three_pairs": 50,
    "keep_all": False,
}
"""For each option that decides what can be kept, a value that allows more."""


class DixMille(Banking):
    """Set scoring dice aside and throw the rest, then bank before a throw gives nothing."""

    id = "dix-mille"
    titles = ("Le 10 000",)
    playable = at_least(1)
    verbs: tuple[Verb, ...] = (ROLL, KEEP, STOP, TOTAL, *DECISIONS)
    sayings = dict.fromkeys("bust farkle zilch rate rien perdu bredouille".split(), "0")

    target: int = points(10_000, french="objectif but cible")
    opening: int = points(1000, may_be_0=True, french="ouverture")
    petite_suite: bool = switch()
    last_round: bool = switch(french="dernier_tour")
    aces: int = points(700, french="as trois_as")
    suite: int = points(1000)
    three_pairs: int = points(0, may_be_0=True, french="trois_paires")
    build: bool = switch(True, french="construire")
    doubling: bool = switch(french="doubler")
    exact: bool = switch()
    dice: int = number(6, least=5, most=6, french="dés")
    scores: Entries = table(
        {},
        read_scores,
        EXAMPLE,
        about=N_("patterns of dice and their worths, in place of the booklet's"),
    )
    hot_dice: str = one_of(
        {"may": "peut facultative", "must": "doit obligatoire"},
        french="main_pleine",
        about=N_("with must, nobody can stop while every die is aside"),
    )
    keep_all: bool = switch(french="tout_garder", about=N_("every die that can be kept must be"))
    take_over: bool = switch(
        french="reprise",
        about=N_("after a stop, the next player may inherit the dice left and the points"),
    )
    step: int = a_step(french="pas", about=N_("every worth and total is a multiple of this"))
    confirm: str = text(
        NONE,
        read_confirm,
        'confirm = "aaa or 123456"',
        french="confirmer",
        about=N_("patterns after which one must throw again before stopping"),
    )

    @classmethod
    def amended(cls, options: Options, changes: Mapping[str, object]) -> Options:
        after = super().amended(options, changes)
        refuse_replaced(cls, options, after, "scores", *BOOKLET_SCORES)
        check_steps(cls, after)
        if after["last_round"] and after["finish_round"]:
            said = _("Choose last_round or finish_round: they cannot both be true.")
            raise BadOption(said, "last_round = false", "finish_round")
        return after

    def setup(self) -> None:
        super().setup()
        if self.exact and self.opening > self.target:
            raise UsageError(_("With exact=true, opening must be 0 to {most}.", most=self.target))
        self.scoring = Scoring(
            dice=self.dice,
            aces=self.aces,
            suite=self.suite,
            petite_suite=self.petite_suite,
            three_pairs=self.three_pairs,
            build=self.build,
            doubling=self.doubling,
            keep_all=self.keep_all,
            table=table_of(tuple(self.scores.items())) if self.scores else None,
            confirm=None if self.confirm == NONE else read_need(squeezed(self.confirm)),
        )
        self.total_step = self.step
        self.reach = Reach(self.scoring, self.step)
        if self.take_over:
            self.verbs += (INHERIT,)
        self.inheritance: tuple[Aside, Hand, int] | None = None
        """What the last turn left to inherit: the dice aside, their faces, and its points."""
        self.clear()

    def bankable(self, most: int) -> int:
        """The turns of up to `most` points that can be banked once opened: see `reach`."""
        reach = self.reach
        turns = reach.turns(self.hot_dice == "must", most)
        turns &= reach.between(max(self.step, self.least), most)
        return turns if self.fifty else turns & ~reach.ending_in_fifty(most)

    def check_can_end(self) -> None:
        if self.hot_dice == "must" and not self.reach.can_lose_a_turn():
            raise UsageError(
                _(
                    "Every throw would score, and all the dice must then be thrown again"
                    " (hot_dice=must): a turn would never end."
                )
            )
        if self.reach.can_win_at_once():
            return
        # If any turn is large enough, there is one within two whole sets of dice of the least.
        margin = 2 * self.dice * self.reach.best_keep()
        most = self.target if self.exact else max(self.opening, self.least) + margin
        bankable = self.bankable(most)
        openings = bankable & self.reach.between(self.opening, most)
        if not bankable:
            raise UsageError(
                _(
                    "Under these rules no turn can be banked, so nobody could reach {target}.",
                    target=self.target,
                )
            )
        if not openings:
            raise UsageError(
                _(
                    "Under these rules no turn can reach the opening of {opening}.",
                    opening=self.opening,
                )
            )
        if self.exact and not self.can_make(self.target, self.opening):
            raise UsageError(
                _(
                    "Under these rules no turns add up to exactly {target} (exact=true).",
                    target=self.target,
                )
            )

    def can_make(self, points: int, first: int) -> bool:
        """True if some turns add up to exactly these points, the first being `first` or more."""
        reach, bankable = self.reach, self.bankable(points)
        rest = reach.sums_of(bankable, points)
        firsts = range(first, points + 1, self.step)
        return any(reach.has(bankable, n) and reach.has(rest, points - n) for n in firsts)

    def is_stuck(self) -> bool:
        if not self.exact or self.last_turns or self.reach.can_win_at_once():
            return False
        for player in self.table.still_in:
            room = self.target - player.points
            if self.bankable(self.target) & self.reach.between(self.needs(player), room):
                return False
            if self.blanks and not self.needs(player):  # crosses can still take points away
                return False
        return True

    def could_score(self, points: int) -> bool:
        return points % self.step == 0 and not (self.exact and points > self.target)

    def clear(self) -> None:
        self.aside = Aside(self.dice)
        self.set_aside: Hand = ()
        """The faces of the dice aside, in the order in which they were kept."""
        self.at_risk = 0

    async def play(self, player: Player) -> None:
        self.clear()
        points, stopped = await self.turn(player)
        if not self.table.winners:
            banked = self.bank(player, points)
            if banked and stopped and self.set_aside and self.aside.dice_left:
                self.inheritance = (self.aside, self.set_aside, points)
        self.clear()

    async def turn(self, player: Player) -> tuple[int, bool]:
        """Play until the turn ends. Return what it is worth, and whether the player stopped."""
        table = self.table
        move = await self.first_move(player)
        while move.verb is ROLL:
            choices = keeps(self.scoring, self.aside, move.dice)
            if not choices:
                lost = events.Nothing if self.at_risk else events.Blank
                table.tell(lost(player, self.at_risk))
                return 0, False

            # The player keeps some dice, or stops, which keeps the best.
            best = next(iter(choices))
            stop = self.stopping(player, best, *choices[best])
            move = await self.ask(player, SetAside(self, choices), stop, KEEP_FIRST, GIVE_UP)
            if move.verb is TOTAL:
                break
            kept = hand_of(move.dice) or best
            added, aside = choices[kept]
            if added == WINS:
                table.tell(WonOutright(player, kept))
                table.winners = [player]
                return 0, False
            if move.verb is STOP:
                table.tell(Kept(player, kept))
                self.put_aside(kept, added, aside)
                break
            stop = self.stopping(player, kept, added, aside)
            self.put_aside(kept, added, aside)

            # With no die left, a waiting pair ends the turn. Otherwise all the dice come back.
            if not aside.dice_left:
                if aside.unfinished:
                    return self.at_risk, False
                table.tell(events.Fresh(self.dice))
                self.aside = Aside(self.dice)
                self.set_aside = ()
            table.dice = ()
            move = await self.ask(player, self.roll(self.aside.dice_left), stop, GIVE_UP)
        if move.verb is TOTAL:
            return move.amount, False
        return self.at_risk, True

    def put_aside(self, kept: Hand, added: int, aside: Aside) -> None:
        self.aside = aside
        self.set_aside += kept
        self.at_risk += added
        event = events.Added if added else events.Waiting
        self.table.tell(event(added, self.at_risk))

    async def first_move(self, player: Player) -> Move:
        """Wait for a turn's first throw or its total. The player may inherit dice first."""
        inheritance = self.inheritance
        offers = [self.roll(), self.whole_turn(player)]
        if self.take_over and inheritance and not self.needs(player):
            offers.append(MAY_INHERIT)
        elif self.take_over:
            offers.append(NOTHING_TO_INHERIT)
        move = await self.ask(player, *offers)
        self.inheritance = None
        if inheritance and move.verb is INHERIT:
            self.aside, self.set_aside, self.at_risk = inheritance
            self.table.tell(events.Inherited(player, self.aside.dice_left, self.at_risk))
            move = await self.ask(player, self.roll(self.aside.dice_left), GIVE_UP)
        return move

    def whole_turn(self, player: Player) -> Total:
        """The offer to enter the turn as a total: 0, or any points that could be banked."""
        step = 100 if self.step == 50 and not self.fifty else self.step
        least = step * ceil(max(step, self.needs(player), self.least) / step)
        if self.needs(player) > max(step, self.least):
            rule = N_("A first score is 0, or a multiple of {step} from {least} (opening={least}).")
        elif self.least > step:
            rule = N_("A turn is worth 0, or a multiple of {step} from {least} (least={least}).")
        else:
            rule = N_("A turn is worth 0, or a multiple of {step}.")
        if step < 50 and not self.fifty:
            rule = N_("A turn is 0, or a multiple of {step} from {least} that does not end in 50.")
        example = max(350, least) if self.fifty else 100 * ceil(max(300, least) / 100)
        return Total(
            lambda n: n == 0 or (n % step == 0 and n > 0 and not self.barred_by(player, n)),
            example,
            rule,
            step=step,
            least=least,
        )

    def stopping(self, player: Player, kept: Hand, added: int, aside: Aside) -> Offer:
        """The offer to stop after this keep, or the rule that bars it."""
        points = self.at_risk + added
        if added == WINS:
            return MAY_STOP
        if not added:
            return Barred(STOP, N_("To stop, the last dice set aside must add points."))
        if self.hot_dice == "must" and not aside.dice_left and not aside.unfinished:
            return Barred(STOP, N_("With every die aside, they must be thrown (hot_dice=must)."))
        if self.scoring.must_confirm(kept):
            rule = N_("{dice} must be confirmed by another throw {option}.")
            return Barred(STOP, rule, dice=kept, option=self.cite("confirm"))
        if option := self.barred_by(player, points):
            return Barred(STOP, _TOO_FEW[option], points=points, option=self.cite(option))
        return MAY_STOP

    def after_skip(self, player: Player) -> None:
        super().after_skip(player)
        self.inheritance = None


class SetAside(Offer):
    """`keep` one of the sets of dice that the throw allows."""

    verb = KEEP

    def __init__(self, game: DixMille, choices: Iterable[Hand]) -> None:
        self.game = game
        self.choices = list(choices)

    def legal(self) -> Iterable[Move]:
        return [Move(KEEP, dice=kept) for kept in self.choices]

    def judge(self, move: Move) -> Move:
        kept = hand_of(move.dice)
        if kept in self.choices:
            return move
        game = self.game
        said = _("From this throw you can keep {choices:or}.", choices=self.choices[:8])
        for option, value in _MORE_LENIENT.items():
            lenient = game.scoring._replace(**{option: value})
            if kept in keeps(lenient, game.aside, game.table.dice):
                said += f" {game.cite(option)}"
        raise Illegal(_("Those dice cannot be set aside.") + " " + said)
