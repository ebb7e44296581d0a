"""The table's own decisions: adjust, give, take, skip, join, leave, end, and who leads.

Each function checks everything before it changes anything.
"""

from collections.abc import Callable

from scorekeeper.base import limits
from scorekeeper.base.errors import Illegal, UsageError
from scorekeeper.base.language import _
from scorekeeper.base.text import fold
from scorekeeper.engine.events import Adjusted, Decided, Ended, Joined, Leads, Left, Skipped
from scorekeeper.engine.game import LastWord
from scorekeeper.engine.moves import Move
from scorekeeper.engine.names import checked_name
from scorekeeper.engine.players import Player, Purse
from scorekeeper.engine.script import Script
from scorekeeper.engine.verbs import ADJUST, END, GIVE, JOIN, LEAD, LEAVE, SKIP, TAKE, Verb


def decide(script: Script, player: Player, move: Move) -> Move:
    """Carry out a decision, and return it as the log will hold it."""
    verb, game = move.verb, script.game
    if script.roll_off:
        if verb in (LEAD, SKIP, GIVE, TAKE):
            raise Illegal(_("The roll-off comes first."))
    elif verb in (GIVE, TAKE, JOIN, LEAVE) and game.unit == "round" and script.table.thrown:
        raise Illegal(_("This can only be done between two rounds, before the first throw."))
    if isinstance(game, LastWord):
        game.permit(player, move)
    next_leader = _DECISIONS[verb](script, player, move)
    if verb is END:
        return move
    script.stop_if_over()
    if not script.over and script.roll_off and verb is LEAVE:
        script.restart()
    elif not script.over and next_leader:
        script.restart(next_leader)
    return move


def _rules(script: Script) -> LastWord:
    assert isinstance(script.game, LastWord)  # or it would not have declared the verb
    return script.game


def _begin(script: Script) -> None:
    """Mark the point past which a decision can no longer be refused."""
    script.table.clock += 1
    script.ledger.book()


def _still_in(player: Player) -> None:
    if player.out:
        raise Illegal(_("{player} is no longer in the game.", player=player))


def _lead(script: Script, player: Player, move: Move) -> Player:
    _still_in(player)
    if script.begun:
        raise Illegal(_("The lead can only change before a round's first move."))
    _begin(script)
    script.table.tell(Leads(player))
    return player


def _adjust(script: Script, player: Player, move: Move) -> None:
    _begin(script)
    _rules(script).adjust(player, move.amount)
    script.table.tell(Adjusted(player, points=move.amount))
    script.ledger.book(ADJUST.name)


def _transfer(script: Script, player: Player, move: Move) -> Player | None:
    table, amount = script.table, move.amount
    _still_in(player)
    to = script.player(move.words[0]) if move.words else None
    receiver = player if move.verb is TAKE else to
    payer: Purse = table.pot if move.verb is TAKE else player
    if amount < 1:
        raise Illegal(_("At least 1 token must change hands."))
    if to is player:
        raise Illegal(_("Tokens are given to another player, or to the pot."))
    if to and not _rules(script).may_receive(to):
        _still_in(to)
    if amount > payer.tokens and payer is table.pot:
        raise Illegal(_("The pot holds only {held:tokens}.", held=payer.tokens))
    if amount > payer.tokens:
        raise Illegal(_("{player} holds only {held:tokens}.", player=player, held=payer.tokens))
    _begin(script)
    table.tell(Decided())
    table.pay(payer, receiver or table.pot, amount)
    script.ledger.book(move.verb.name)
    return _rules(script).after_transfer(receiver)


def _skip(script: Script, player: Player, move: Move) -> Player:
    if player is not script.turn:
        raise script.not_now(SKIP, player)
    if script.begun:
        raise Illegal(_("Only a turn that has not begun can be skipped."))
    _begin(script)
    script.table.tell(Skipped(player))
    _rules(script).after_skip(player)
    return script.table.left_of(player)


def _join(script: Script, _player: Player, move: Move) -> None:
    table, game = script.table, _rules(script)
    name, after = move.words[0], script.player(move.words[-1]) if move.words[1:] else None
    player = table.by_name.get(fold(name))
    if player and player.has_left:
        _begin(script)
        player.out, player.has_left = 0, False
    else:
        if len(table.players) == limits.PLAYERS:
            raise Illegal(_("A table seats {most:players} at most.", most=limits.PLAYERS))
        try:
            player = Player(checked_name(name, table.by_name))
        except UsageError as error:
            raise Illegal(error.message) from None
        _begin(script)
        table.seat(player, after)
        game.seat(player)
        script.ledger.book("start")
    table.tell(Joined(player))
    if not script.roll_off:
        game.after_join(player)


def _leave(script: Script, _player: Player, move: Move) -> Player | None:
    player = script.player(move.words[0])
    _still_in(player)
    _begin(script)
    player.has_left = True
    script.table.put_out([player], Left)
    _rules(script).after_leave(player)
    script.ledger.book(LEAVE.name)
    return player if player is script.table.leader else None


def _end(script: Script, _player: Player, move: Move) -> None:
    table = script.table
    winners = [player for player in table.players if player.name in move.words]
    for player in winners:
        _still_in(player)
    _begin(script)
    table.tell(Ended())
    if move.words:
        table.winners, table.nobody_wins = winners, not winners
    for player in table.still_in:
        table.pay(table.pot, player, table.antes.get(player, 0))
    script.ledger.book(END.name)
    script.ended_early = script.game.cut_short
    script.stop()


_DECISIONS: dict[Verb, Callable[[Script, Player, Move], Player | None]] = {
    LEAD: _lead,
    ADJUST: _adjust,
    GIVE: _transfer,
    TAKE: _transfer,
    SKIP: _skip,
    JOIN: _join,
    LEAVE: _leave,
    END: _end,
}
