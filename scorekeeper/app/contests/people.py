"""Those who come, go, change seats or change names during a contest."""

import re
from contextlib import suppress

from scorekeeper.app.contests.drawing import check_drawn, check_not_begun, check_not_over
from scorekeeper.app.contests.sessions import change_to, laid_afresh
from scorekeeper.base.errors import DiceError, FileError, Illegal, UsageError
from scorekeeper.base.language import _
from scorekeeper.base.text import fold
from scorekeeper.contest.data import ContestData, DrawnGame, with_entrant_renamed, with_names
from scorekeeper.contest.entrants import checked_entrants, find_entrant
from scorekeeper.disk import contests
from scorekeeper.disk.contests import ContestFile
from scorekeeper.engine.names import checked_name
from scorekeeper.notation.command_names import command


def join(file: ContestFile, typed: str) -> tuple[str, bool]:
    """Return their name, and whether they are coming back."""
    with file.changing() as contest:
        data = contest.data
        returning = next((name for name in data.left if fold(name) == fold(typed)), None)
        entrants = data.entrants if returning else checked_entrants([*data.entrants, typed])
        if data.knockout:
            raise Illegal(_("Nobody can join once the knockout is drawn."))
        if data.rounds and len(data.rounds) == data.format.rounds:
            raise Illegal(_("Nobody can join once the last of the rounds is drawn."))
        file.save(data._replace(entrants=entrants, left=[n for n in data.left if n != returning]))
    return returning or entrants[-1], bool(returning)


def leave(file: ContestFile, typed: str) -> str:
    with file.changing() as contest:
        data = contest.data
        name = find_entrant(typed, data.entrants)
        if name in data.left:
            raise Illegal(_("{player} has left already.", player=name))
        check_not_over(contest)
        not_begun = {
            slot: session
            for slot, session in data.slots()
            if name in data.players_at(slot) and not contest.has_begun(session)
        }
        removals = []
        for slot, session in not_begun.items():
            can_be_played = len(data.players_at(slot)) > data.fewest_at_a_table
            without = [*data.game_at(slot).without, name]
            data = data.with_game(slot, DrawnGame(session if can_be_played else "", without))
            if not can_be_played:
                removals.append(change_to(session, None)[0])
        data = data._replace(left=[*data.left, name])
        playable = [slot for slot in not_begun if data.game_at(slot).session]
        file.save(data, [*removals, *laid_afresh(data, playable)])
    return name


def swap(file: ContestFile, typed: tuple[str, str]) -> tuple[str, str]:
    """One of them may have a bye, which the other then takes."""
    with file.changing() as contest:
        data = contest.data
        one, other = (find_entrant(name, data.entrants) for name in typed)
        if one == other:
            raise UsageError(_("Name two different players."))
        check_drawn(contest)
        drawn = data.rounds[-1]
        for name in (one, other):
            if name in data.left or name not in drawn.drawn:
                raise Illegal(_("{player} is not in this round.", player=name))
        slots = [
            slot
            for slot, _session in data.slots()
            if slot.round == len(data.rounds) and {one, other} & {*data.table_at(slot).players}
        ]
        check_not_begun(contest, slots)
        swapped = with_names(drawn, {one: other, other: one})._replace(seeds=drawn.seeds)
        data = data._replace(rounds=[*data.rounds[:-1], swapped])
        file.save(data, laid_afresh(data, slots))
    return one, other


def contests_to_rename_in(old: str, new: str) -> tuple[list[ContestFile], list[FileError]]:
    """Those with such an entrant, and the faults of any unread. A clash of names is refused."""
    found, faults = [], []
    for file in map(ContestFile, contests.names()):
        try:
            if _renamed(file.data(), old, new) is not file.data():
                found.append(file)
        except FileError as fault:
            faults.append(fault)
        except UsageError as error:
            raise UsageError(_("{path}: {fault}", path=file.name, fault=error)) from None
    return found, faults


def how_to_rename(old: str, new: str) -> str:
    """If `old` may be an entrant of the last contest: a space, and the command for them."""
    with suppress(DiceError):
        name = find_entrant(old, contests.find(None).data().entrants)
        whole = re.sub(f"(?i){re.escape(old)}", lambda _found: new, name, count=1)
        typed = command("rename", name, new if whole == name else whole, "--all")
        return " " + _("To rename that entrant, type: {command}", command=typed)
    return ""


def rename(file: ContestFile, old: str, new: str) -> None:
    with file.changing() as contest:
        file.save(_renamed(contest.data, old, new))


def _renamed(data: ContestData, old: str, new: str) -> ContestData:
    for name in data.entrants:
        if fold(name) == fold(old):
            others = [other for other in data.entrants if other != name]
            return with_entrant_renamed(data, name, checked_name(new, others))
    return data
