"""The table's own decisions: adjust, give, take, skip, join, leave, lose, end, and who leads.

Each has a function that checks everything before it changes anything. If that returns a player,
the turn or round starts afresh with them as its leader.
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
from scorekeeper.engine.verbs import ADJUST, END, GIVE, JOIN, LEAD, LEAVE, LOSE, SKIP, TAKE, Verb


def decide(script: Script, player: Player, move: Move) -> Move:
    """Carry out a decision, and return it as the log will hold it."""
    verb = move.verb
    game = script.game
    if script.roll_off:
        if verb in (LEAD, LOSE, SKIP, GIVE, TAKE):
            raise Illegal(_("The roll-off comes first."))
    elif verb in (GIVE, TAKE, JOIN, LEAVE) and game.unit == "round" and script.table.thrown:
        raise Illegal(_("This can only be done between two rounds, before the first throw."))
    if isinstance(game, LastWord):
        game.permit(player, move)
    next_leader = _DECISIONS[verb](script, player, move)
    if script.over:
        return move
    script.stop_if_over()
    if script.over:
        return move
    if script.roll_off and verb is LEAVE:
        script.restart()
    elif next_leader:
        script.restart(next_leader)
    return move


def _rules(script: Script) -> LastWord:
    assert isinstance(script.game, LastWord)  # or it would not have declared the verb
    return script.game


def _accept(script: Script) -> None:
    """Mark the point past which a decision can no longer be refused."""
    script.table.clock += 1
    script.ledger.book()


def _check_still_in(player: Player) -> None:
    if player.out:
        raise Illegal(_("{player} is no longer in the game.", player=player))


def _lead(script: Script, player: Player, move: Move) -> Player:
    _check_still_in(player)
    if script.begun:
        raise Illegal(_("The lead can only change before a round's first move."))
    _accept(script)
    script.table.tell(Leads(player))
    return player


def _lose(script: Script, player: Player, move: Move) -> None:
    _check_still_in(player)
    if not script.game.plays(player):
        raise Illegal(_("{player} does not play in this round.", player=player))
    if script.begun:
        raise Illegal(
            _("That stands for a whole round, and this one has begun: play it to its end.")
        )
    _accept(script)
    script.close_the_round(script.game.lose(player))


def _adjust(script: Script, player: Player, move: Move) -> None:
    _accept(script)
    script.game.adjust(player, move.amount)
    script.table.tell(Adjusted(player, points=move.amount))
    script.ledger.book(ADJUST.name)


def _transfer(script: Script, player: Player, move: Move) -> Player | None:
    """`take` from the pot, or `give` to the player named, or else to the pot."""
    table = script.table
    _check_still_in(player)
    named = script.player(move.words[0]) if move.words else None
    payer: Purse = table.pot if move.verb is TAKE else player
    receiver = player if move.verb is TAKE else named
    if move.amount < 1:
        raise Illegal(_("At least 1 token must change hands."))
    if named is player:
        raise Illegal(_("Tokens are given to another player, or to the pot."))
    if named and not _rules(script).may_receive(named):
        _check_still_in(named)
    if move.amount > payer.tokens:
        if payer is table.pot:
            raise Illegal(_("The pot holds only {held:tokens}.", held=payer.tokens))
        raise Illegal(_("{player} holds only {held:tokens}.", player=player, held=payer.tokens))
    _accept(script)
    table.tell(Decided())
    table.pay(payer, receiver or table.pot, move.amount)
    script.ledger.book(move.verb.name)
    return _rules(script).after_transfer(receiver)


def _skip(script: Script, player: Player, move: Move) -> Player:
    if player is not script.turn:
        raise script.not_now(SKIP, player)
    if script.begun:
        raise Illegal(_("Only a turn that has not begun can be skipped."))
    _accept(script)
    script.table.tell(Skipped(player))
    _rules(script).after_skip(player)
    return script.table.left_of(player)


def _join(script: Script, _player: Player, move: Move) -> None:
    """`join NAME [--after PLAYER]`. Someone who had left gets their seat and their score back."""
    name, *placing = move.words
    after = script.player(placing[-1]) if placing else None
    player = script.table.by_name.get(fold(name))
    if player and player.has_left:
        _accept(script)
        player.out = 0
        player.has_left = False
    else:
        player = _seat_newcomer(script, name, after)
    script.table.tell(Joined(player))
    if not script.roll_off:
        _rules(script).after_join(player)


def _seat_newcomer(script: Script, name: str, after: Player | None) -> Player:
    table = script.table
    if len(table.players) == limits.PLAYERS:
        raise Illegal(_("A table seats {most:players} at most.", most=limits.PLAYERS))
    try:
        player = Player(checked_name(name, table.by_name))
    except UsageError as error:
        raise Illegal(error.message) from None
    _accept(script)
    table.seat(player, after)
    script.game.seat(player)
    script.ledger.book("start")
    return player


def _leave(script: Script, _player: Player, move: Move) -> Player | None:
    player = script.player(move.words[0])
    _check_still_in(player)
    _accept(script)
    player.has_left = True
    script.table.put_out([player], Left)
    _rules(script).after_leave(player)
    script.ledger.book(LEAVE.name)
    return player if player is script.table.leader else None


def _end(script: Script, _player: Player, move: Move) -> None:
    table = script.table
    winners = [player for player in table.players if player.name in move.words]
    for player in winners:
        _check_still_in(player)
    _accept(script)
    table.tell(Ended())
    if move.words:
        table.winners = winners
        table.nobody_wins = not winners
    for player in table.still_in:
        table.pay(table.pot, player, table.antes.get(player, 0))
    script.ledger.book(END.name)
    script.ended_early = script.game.cut_short
    script.stop()


_DECISIONS: dict[Verb, Callable[[Script, Player, Move], Player | None]] = {
    LEAD: _lead,
    LOSE: _lose,
    ADJUST: _adjust,
    GIVE: _transfer,
    TAKE: _transfer,
    SKIP: _skip,
    JOIN: _join,
    LEAVE: _leave,
    END: _end,
}
