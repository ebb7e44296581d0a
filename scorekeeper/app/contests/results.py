"""`contest result`: a table hands in its sheet."""

import re
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from scorekeeper.app.call import Call
from scorekeeper.app.contests.drawing import check_drawn
from scorekeeper.app.contests.sessions import change_to, keys_of, seed_at
from scorekeeper.app.recording import outcome_of, read_scores
from scorekeeper.base.errors import Illegal, UsageError
from scorekeeper.base.language import N_, _
from scorekeeper.base.text import fold, quoted, suggestion
from scorekeeper.contest.contest import Contest
from scorekeeper.contest.data import ContestData, Slot
from scorekeeper.contest.entrants import MOST_NAMED, find_entrant, without_their_surnames
from scorekeeper.disk import journal
from scorekeeper.disk.contests import ContestFile
from scorekeeper.engine.spelling import AND
from scorekeeper.engine.verbs import NOBODY
from scorekeeper.notation.command_names import spoken_flag
from scorekeeper.session.recorded import Outcome, RecordedGame, as_session


class Sheet(NamedTuple):
    """A result, as it was typed."""

    table: str
    """A number, or the name of a session."""
    game: int | None
    scores: Sequence[str]
    winners: Sequence[str]
    losers: Sequence[str]


def hand_in(call: Call, file: ContestFile, sheet: Sheet) -> tuple[Contest, Slot, Path | None]:
    """Return the contest as it was, the game, and where what that held now lies in the trash."""
    with file.changing() as contest:
        data, replaces = contest.data, sheet.game is not None or not _is_a_number(sheet.table)
        slot = _game_meant(contest, sheet)
        if call.viewer.table and slot[:2] != (len(data.rounds), call.viewer.table):
            raise UsageError(_("This link is for table {n} only.", n=call.viewer.table))
        outcome = read_outcome(contest, slot, sheet)
        name = data.game_at(slot).session
        if contest.has_begun(name) and not replaces:
            said = N_("Table {n} has begun or handed in its games. To replace a result, add {flag}")
            raise Illegal(_(said, n=slot.table, flag=f"{spoken_flag('--game')} {slot.game}"))
        kind = RecordedGame(data.game, data.rules().titles[0], contest.ranking.low_scores_win)
        before = contest.played.get(name)
        started = before.started if before else datetime.now().astimezone()
        session = as_session(kind, outcome, started, seed_at(data, slot), keys_of(data))
        change, copy = change_to(name, session, may_have_begun=replaces)
        journal.commit([change])
    return contest, slot, copy


def _is_a_number(table: str) -> bool:
    return re.fullmatch("[0-9]{1,9}", table) is not None


def _game_meant(contest: Contest, sheet: Sheet) -> Slot:
    """With no number given, the table's first game that has not begun, or else its last."""
    data = contest.data
    check_drawn(contest)
    if not _is_a_number(sheet.table):
        return _game_named(data, sheet)
    number, count = int(sheet.table), len(data.rounds[-1].tables)
    if not 1 <= number <= count:
        said = N_("There is no table {n}: this round's last is table {last}.")
        raise UsageError(_(said, n=number, last=count))
    if sheet.game is not None and not 1 <= sheet.game <= data.format.games:
        said = N_("There is no game {n}: a table plays {count:games}.")
        raise UsageError(_(said, n=sheet.game, count=data.format.games))
    at_the_table = {
        slot: session
        for slot, session in data.slots()
        if slot[:2] == (len(data.rounds), number) and sheet.game in (None, slot.game)
    }
    if not at_the_table:
        raise Illegal(_("Too few were left at table {n} to play: that is a bye.", n=number))
    not_begun = (slot for slot, session in at_the_table.items() if not contest.has_begun(session))
    return next(not_begun, max(at_the_table))


def _game_named(data: ContestData, sheet: Sheet) -> Slot:
    sessions = dict(data.slots())
    for slot, session in sessions.items():
        if fold(session) in (
            fold(sheet.table),
            fold(f"{data.name}-{sheet.table}"),
        ) and sheet.game in (None, slot.game):
            return slot
    if sheet.game is not None:
        raise UsageError(_("--game goes with a table's number."))
    said = _(
        "{word} is neither a table's number nor one of this contest's sessions.",
        word=quoted(sheet.table),
    )
    raise UsageError(said + suggestion(sheet.table, sessions.values()))


def read_outcome(contest: Contest, slot: Slot, sheet: Sheet) -> Outcome:
    """For exactly that game's players, in seat order."""
    data = contest.data
    players = data.players_at(slot)

    def at_the_table(typed: str) -> str:
        name = find_entrant(typed, data.entrants, players)
        if name not in players:
            said = N_("{player} is not in that game. At table {n}, its players are {names}.")
            refusal = _(said, player=name, n=slot.table, names=players)
            raise UsageError(refusal + _games_elsewhere(data, name))
        return name

    def named(typed: Sequence[str]) -> list[str]:
        return [name if fold(name) in NOBODY else at_the_table(name) for name in typed]

    winners, losers = named(sheet.winners), named(sheet.losers)
    given: list[tuple[str, int | None]]
    if (winners or losers) and not any("=" in word for word in sheet.scores):
        is_a_list = without_their_surnames(sheet.scores, [*winners, *losers])
        given = [(at_the_table(name), None) for name in (sheet.scores if is_a_list else players)]
    else:
        typed = read_scores(_with_whole_names(sheet.scores))
        given = [(at_the_table(name), score) for name, score in typed.items()]
    scores = dict(given)
    if len(scores) < len(given):
        raise UsageError(_("Give each player only once."))
    if missing := [name for name in players if name not in scores]:
        raise UsageError(_("The result lacks {names}.", names=missing))
    if None in scores.values() and data.format.rank == "points":
        raise UsageError(_("This contest adds up points, so give each player's: NAME=SCORE."))
    in_seat_order = {name: scores[name] for name in players}
    low = contest.ranking.low_scores_win
    return outcome_of(in_seat_order, winners, losers, low)


def _games_elsewhere(data: ContestData, name: str) -> str:
    """For a card that was handed in at the wrong table, or in the wrong round."""
    own = [session for slot, session in data.slots() if name in data.players_at(slot)]
    if not own:
        return ""
    said = N_("In place of the table's number, you can name one of their games: {sessions:or}.")
    return " " + _(said, sessions=own[-MOST_NAMED:])


def _with_whole_names(words: Sequence[str]) -> list[str]:
    """`Anne Petit=231` needs no quotes."""
    joined: list[str] = []
    is_a_name_begun = False
    for word in words:
        if is_a_name_begun:
            joined[-1] += f" {word}"
        else:
            joined.append(word)
        is_filler = fold(joined[-1]) in AND or joined[-1].rstrip(",").isdigit()
        is_a_name_begun = "=" not in joined[-1] and not is_filler
    return joined
