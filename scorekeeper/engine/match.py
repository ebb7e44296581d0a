"""A game being played: it judges each move, plays it, and keeps the log."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from scorekeeper.base import limits
from scorekeeper.base.errors import Ambiguous, Illegal, Malformed, UsageError
from scorekeeper.base.language import _
from scorekeeper.base.text import fold, starting_with
from scorekeeper.engine.dice import Hand
from scorekeeper.engine.events import Event, Kept, Released, RolledOff, Stood, Threw, ThrewHidden
from scorekeeper.engine.game import Game, LastWord, OutOfTurn
from scorekeeper.engine.last_word import decide
from scorekeeper.engine.moves import Entry, Move
from scorekeeper.engine.names import checked_names, find_player
from scorekeeper.engine.options import Options, resolve_options
from scorekeeper.engine.players import Player
from scorekeeper.engine.ranking import ranks
from scorekeeper.engine.requests import Request, Roll
from scorekeeper.engine.script import Script
from scorekeeper.engine.spelling import spoken
from scorekeeper.engine.table import Table
from scorekeeper.engine.turns import HandTurn
from scorekeeper.engine.verbs import END, KEEP, SKIP, STOP, TOTAL, By, Kind, Verb


class Match(Script):
    closed: frozenset[str] = frozenset()
    """The players for whom no new move is taken just now: the line is from someone else's phone."""

    def __init__(
        self,
        rules: type[Game],
        names: Iterable[str],
        options: Mapping[str, object] = {},
        first: str = "",
        bots: Iterable[str] = (),
    ) -> None:
        """`options` are changes to the game's defaults, unless they are a whole `Options`.

        `first` is a player's name, "roll" for a roll-off, or nothing for the game's choice.
        """
        self.names = checked_names(names)
        check_size(rules, len(self.names))
        table = Table(self.names)
        self.first = _who_starts(first, table)
        self.bots = [find_player(bot, table.by_name).name for bot in bots]
        for player in table.players:
            player.is_computer = player.name in self.bots
        if not isinstance(options, Options):
            options = resolve_options(rules, options)
        super().__init__(rules(table, options), self.first)
        self.log: list[Entry] = []
        self.turn_numbers: list[int] = []
        """For each entry: how many turns or rounds were finished before it."""
        self.caught_up = False
        """True once a latecomer has played a turn out of order to catch up."""
        self.virtual_throws = 0
        self.with_real_dice: dict[Player, bool] = {}
        """For each player who has played: True if they have ever entered real dice or a total."""
        self.opened_at = 0
        """The index in the log of the entry that may hold the first move of this turn or round."""

    def replayed(self, entries: Iterable[Entry]) -> "Match":
        """A new match on the same table, after these entries."""
        match = Match(type(self.game), self.names, self.game.options, self.first, self.bots)
        match.replay(entries)
        match.closed = self.closed
        return match

    def replay(self, entries: Iterable[Entry]) -> None:
        with self.closed_to(frozenset()):
            for entry in entries:
                player = self.player(entry.player) if entry.player else None
                for index, move in enumerate(entry.moves):
                    self.apply(move, player, continues=index > 0)

    @contextmanager
    def closed_to(self, names: frozenset[str]) -> Iterator[None]:
        before, self.closed = self.closed, names
        try:
            yield
        finally:
            self.closed = before

    def rewind(self, entries: int) -> None:
        """Go back to where the match stood after its first `entries` entries."""
        log = self.log[:entries]
        Match.__init__(self, type(self.game), self.names, self.game.options, self.first, self.bots)
        self.replay(log)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """If the block raises, take back every move that it has played."""
        entries = len(self.log)
        clock = self.table.clock
        try:
            yield
        except BaseException:
            if self.table.clock != clock:
                self.rewind(entries)
            raise

    # What can be seen

    @property
    def hand_turn(self) -> HandTurn | None:
        """The hand turn of the player who has the turn, if they have begun one in this round."""
        return self.game.turns.get(self.request.player) if self.request else None

    @property
    def hiding(self) -> bool:
        """Whether the dice thrown since `opened_at` are secret."""
        return self.game.hidden and not self.over and not self.roll_off

    def visible_dice(self) -> Hand:
        """The hand in play or, where it is secret, the dice kept from it."""
        turn = self.hand_turn
        return turn.kept if turn and self.hiding else self.table.dice

    def public_log(self) -> list[Entry]:
        """The log, without the dice that are still secret."""
        shown = self.opened_at if self.hiding and self.begun else len(self.log)
        return self.log[:shown] + [entry.masked() for entry in self.log[shown:]]

    def events_after(self, entries: int) -> list[Event]:
        """The events caused by the entries that follow the first `entries`."""
        events = self.table.events
        start = len(events)
        while start and events[start - 1].entry > entries:
            start -= 1
        return events[start:]

    def asides(self) -> list[tuple[Player, Move]]:
        """The moves that players may make without having the turn."""
        if self.over or self.roll_off or not isinstance(self.game, OutOfTurn):
            return []
        return [
            (player, move)
            for player in self.table.still_in
            for offer in self.game.offers_aside(player)
            for move in offer.legal()
        ]

    def last_bets(self) -> list[tuple[Player, Move]]:
        return self.game.last_bets() if isinstance(self.game, OutOfTurn) else []

    def never_played(self) -> list[Player]:
        """Those who left before their first move, as someone who was added by mistake does."""
        leavers = [player for player in self.table.players if player.has_left]
        if not leavers or len(leavers) == len(self.table.players):
            return []
        moved = {entry.player for entry in self.log if entry.moves[0].verb is not SKIP}
        return [player for player in leavers if player.name not in moved]

    def ranks(self) -> dict[Player, int]:
        return ranks(self.game)

    def winners(self) -> list[Player]:
        nobody_survived = self.game.ranking == "survival" and not self.table.still_in
        if not self.over or nobody_survived or self.table.nobody_wins:
            return []
        ranks = self.ranks()
        return [player for player in ranks if ranks[player] == 1 and not player.has_left]

    def losers(self) -> list[Player]:
        """The players who ended last, unless they have also won."""
        if not self.over:
            return []
        ranks = self.ranks()
        winners = self.winners()
        last = max(ranks.values())
        return [player for player in ranks if ranks[player] == last and player not in winners]

    # Playing

    def pending(self) -> Request:
        """What the game is waiting for. Raises Illegal if it is over."""
        if self.request is None:
            raise Illegal(_("The game is over: undo takes an entry back, again starts a rematch."))
        return self.request

    def apply(self, move: Move, player: Player | None = None, continues: bool = False) -> None:
        """Play a move, by whoever has the turn unless `player` is given, or refuse it whole.

        With `continues`, it joins the last entry if that is the same player's.
        """
        verb = move.verb
        if player and player is not self.turn:
            self.let_catch_up(player, verb)
        request = self.pending()
        if player is None and verb.by is By.ANYONE and verb in self.game.verbs:
            example = f"{request.player}: {spoken(move)}"
            raise Malformed(_("Say who makes this move, as in {example}", example=example))
        player = player or request.player
        name = "" if verb.by is By.TABLE else player.name
        if name in self.closed:  # before any rule, whose refusal could tell of a hidden hand
            raise not_your_seat(name)
        joins_last_entry = continues and name != "" and self.log[-1].player == name
        number = len(self.log) if joins_last_entry else len(self.log) + 1
        limits.check_entries(number)
        self.table.entry = number

        # Playing the move may end the turn, so these are noted first.
        turns_played = self.table.played
        catching_up = self.waiting is not None
        in_turn = player is request.player and verb.by is not By.ANYONE
        if in_turn and verb in request.offers:
            move = request.offers[verb].judge(move)
            self._play_in_turn(request, move)
        elif verb is not END and verb not in self.game.verbs:
            raise self.not_now(verb)
        elif verb.kind is Kind.DECISION:
            move = decide(self, player, move)
        else:
            move = self._play_aside(player, move)

        if joins_last_entry:
            last = self.log[-1]
            self.log[-1] = Entry(name, (*last.moves, move), last.in_turn)
        else:
            self.log.append(Entry(name, (move,), in_turn and not catching_up))
            self.turn_numbers.append(turns_played)

    def may_catch_up(self, player: Player, verb: Verb) -> bool:
        """Whether a latecomer may play now, between two turns, with a move of this verb."""
        if self.over or self.begun or self.roll_off or self.waiting:
            return False
        return isinstance(self.game, LastWord) and self.game.may_catch_up(player, verb)

    def let_catch_up(self, player: Player, verb: Verb) -> None:
        """Lend the turn to a latecomer, if they may catch up."""
        if self.may_catch_up(player, verb):
            self.waiting = self.turn
            self.caught_up = True
            self.table.clock += 1
            self.restart(player)

    def _play_in_turn(self, request: Request, move: Move) -> None:
        """Hand an accepted move to the rules, after the events that it has in every game."""
        table = self.table
        player = request.player
        offer = request.offers[move.verb]
        table.clock += 1
        if not self.begun:
            self.begun = True
            self.opened_at = table.entry - 1
        if isinstance(offer, Roll):
            move = Move(move.verb, move.args, offer.hand(move.dice))
            self._lay_dice(player, move.dice, offer.in_the_open)
            if "virtual" in move.args:
                self._count_a_virtual_throw(player)
            else:
                self.with_real_dice[player] = True
        elif move.verb is TOTAL:
            self.with_real_dice[player] = True
        elif move.verb is KEEP:
            event = Kept if move.dice else Released
            table.tell(event(player, move.dice))
        elif move.verb is STOP and self.game.turns:
            table.tell(Stood(player))
        self._step(move)
        if self.turn is not player:
            table.dice = ()

    def _count_a_virtual_throw(self, player: Player) -> None:
        """It may be a slip, if this player has thrown real dice, or is new to a table that does."""
        self.virtual_throws += 1
        is_unexpected = self.with_real_dice.get(player, any(self.with_real_dice.values()))
        self.table.events[-1].is_virtual_among_real = is_unexpected
        self.with_real_dice.setdefault(player, False)

    def _lay_dice(self, player: Player, hand: Hand, in_the_open: bool) -> None:
        table = self.table
        table.thrown = True
        table.dice = () if self.hiding and not in_the_open else hand
        if self.roll_off:
            table.tell(RolledOff(player, hand))
        elif table.dice:
            table.tell(Threw(player, hand))
        else:
            self.game.cups[player] = hand
            table.tell(ThrewHidden(player, ()))

    def _play_aside(self, player: Player, move: Move) -> Move:
        """Judge and play a move that does not wait for the turn. Return it as the log holds it."""
        if self.roll_off or player.out or not isinstance(self.game, OutOfTurn):
            raise self.not_now(move.verb, player)
        offer = next((o for o in self.game.offers_aside(player) if o.verb is move.verb), None)
        if offer is None:
            raise self.not_now(move.verb, player)
        move = offer.judge(move)
        self.table.clock += 1
        self.game.play_aside(player, move)
        self.stop_if_over()
        return move


def _who_starts(typed: str, table: Table) -> str:
    """A player's whole name, "roll" for a roll-off, or nothing if none was typed."""
    word = fold(typed)
    if word in ("", "roll"):
        return word
    if word in ("lance", "lancer") and not starting_with(word, table.by_name):
        return "roll"
    try:
        return find_player(typed, table.by_name).name
    except Ambiguous as error:
        raise UsageError(error.message) from None


def not_your_seat(name: str) -> Illegal:
    return Illegal(
        _("The dice are hidden here, so this phone cannot play for {player}.", player=name)
    )


def check_size(rules: type[Game], size: int) -> None:
    """Raise a UsageError unless so many players can play the game."""
    least, most = rules.playable
    if not least <= size <= most:
        raise UsageError(
            _(
                "{game} takes {least} to {most:players}, not {size}.",
                game=rules.spoken_title(),
                least=least,
                most=most,
                size=size,
            )
        )
