"""Running a game's rules: the coroutine that waits for each move, turn after turn."""

from collections.abc import Coroutine
from typing import Any

from scorekeeper.base.errors import Illegal
from scorekeeper.base.language import _
from scorekeeper.base.text import fold
from scorekeeper.engine.game import Game
from scorekeeper.engine.ledger import Ledger
from scorekeeper.engine.moves import Move
from scorekeeper.engine.names import find_player
from scorekeeper.engine.players import Player
from scorekeeper.engine.requests import Request
from scorekeeper.engine.roll_off import RollOff
from scorekeeper.engine.turns import HandTurn
from scorekeeper.engine.verbs import TOTAL, By, Verb


class Script:
    """Steps a game's `play` one move at a time, and starts it again for each turn or round."""

    def __init__(self, game: Game, first: str) -> None:
        """`first` is a player's name, "roll" for a roll-off, or nothing for the game's choice."""
        self.game = game
        self.table = game.table
        self.ledger = Ledger(game)
        self.request: Request | None = None
        """What the rules are waiting for, or None once the game is over."""
        self.ended_early = False
        self.begun = False
        """Whether the turn or round under way has had its first move."""
        self.last_turns: dict[Player, HandTurn] = {}
        """The hand turns of the round before."""
        self.waiting: Player | None = None
        """While a latecomer catches up: the player whose turn it really is."""
        for player in self.table.players:
            game.seat(player)
        self.ledger.book("start")
        self.roll_off = None
        if first == "roll" and len(self.table.players) > 1:
            self.roll_off = RollOff(self.table, game.who_starts == "full roll-off")
        else:
            self._open(self.table.by_name.get(fold(first)) or game.starter())
        self.restart()

    @property
    def over(self) -> bool:
        return self.request is None

    @property
    def turn(self) -> Player | None:
        return self.request.player if self.request else None

    def player(self, typed: str) -> Player:
        return find_player(typed, self.table.by_name)

    def not_now(self, verb: Verb, player: Player | None = None) -> Illegal:
        """The refusal for a verb that is not on offer, with the likeliest reason."""
        word = verb.spoken
        if verb not in self.game.verbs:
            return Illegal(
                _('{game} has no move "{verb}".', game=self.game.spoken_title(), verb=word)
            )
        if player and player is not self.turn and verb.by is not By.ANYONE:
            return Illegal(_("It is {turn}'s turn, not {player}'s.", turn=self.turn, player=player))
        if self.roll_off:
            return Illegal(_("The roll-off comes first."))
        if verb is TOTAL and self.begun:
            return Illegal(_("A total stands for a whole turn, and this one has begun."))
        if verb.after_a_throw and not self.table.dice:
            return Illegal(_('The dice must be thrown before "{verb}".', verb=word))
        return Illegal(_('"{verb}" cannot be played at this point of the turn.', verb=word))

    async def _play(self) -> None:
        table, game = self.table, self.game
        if self.roll_off:
            starter = await self.roll_off.play()
            self.roll_off = None
            self._open(starter)
        while True:
            following = await game.play(table.leader) or table.left_of(table.leader)
            if not self._go_on_to(following):
                return

    def _go_on_to(self, following: Player) -> bool:
        """Close a turn or round, and open the next. Return False if the game is over instead."""
        self.ledger.book()
        self.table.played += 1
        self.table.antes = {}
        if self.game.over():
            return False
        if self.waiting:  # that turn was a latecomer's
            following = self.waiting
            self.waiting = None
        self._open(following)
        return True

    def close_the_round(self, following: Player) -> None:
        """For a round that the table has settled without playing it."""
        if self._go_on_to(following):
            self.restart()
        else:
            self.stop()

    def _open(self, leader: Player) -> None:
        self._hand_to(leader)
        self.table.starter = self.table.starter or self.table.leader
        self.game.open()

    def _hand_to(self, leader: Player) -> None:
        """Clear the table for this leader, or for the next player along who still gets turns."""
        table = self.table
        if not self.game.plays(leader):
            leader = next(filter(self.game.plays, table.others(leader)))
        table.leader = leader
        table.thrown = False
        table.dice = ()
        self.begun = False
        self.last_turns = self.game.turns or self.last_turns
        self.game.turns = {}
        self.game.cups = {}

    def _step(self, move: Move | None) -> None:
        """Give the rules a move, and run them until they wait for the next."""
        try:
            self.request = self._script.send(move)
        except StopIteration:
            self.stop()

    def restart(self, leader: Player | None = None) -> None:
        """Drop the turn or round under way, and open it afresh, with another leader if given."""
        if leader:
            self._hand_to(leader)
        self._script: Coroutine[Any, Any, None] = self._play()
        self._step(None)

    def stop(self) -> None:
        """End the game."""
        self.ledger.book()
        self.request = self.roll_off = self.waiting = None
        self.last_turns = self.game.turns
        self.table.dice = ()
        self.game.turns = {}
        self.game.cups = {}
        self.game.tie = {}

    def stop_if_over(self) -> None:
        too_few_players = len(self.table.seated_names) < self.game.playable[0]
        if too_few_players or self.game.over():
            self.stop()
