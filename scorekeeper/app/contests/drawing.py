"""`contest draw` and `contest undraw`."""

from collections.abc import Iterable, Sequence

from scorekeeper.app.contests.sessions import change_to, laid_afresh
from scorekeeper.base.errors import Illegal
from scorekeeper.base.language import _, ngettext
from scorekeeper.contest.contest import Contest
from scorekeeper.contest.data import Slot
from scorekeeper.contest.draw import next_round
from scorekeeper.contest.entrants import find_entrant, without_their_surnames
from scorekeeper.disk import folder
from scorekeeper.disk.contests import ContestFile
from scorekeeper.present.contests.words import still_to_finish


def draw(file: ContestFile, through: Sequence[str], more: Sequence[str], by_lot: bool) -> None:
    with file.changing() as contest:
        data = contest.data
        chosen = _going_through(contest, through, more, by_lot)
        if contest.unfinished:
            raise Illegal(_("The next round cannot be drawn yet.") + " " + still_to_finish(contest))
        check_not_over(contest)
        data = data._replace(rounds=[*data.rounds, next_round(contest, chosen, folder.names())])
        new = [slot for slot, _session in data.slots() if slot.round == len(data.rounds)]
        file.save(data, laid_afresh(data, new))


def _going_through(
    contest: Contest, through: Sequence[str], more: Sequence[str], by_lot: bool
) -> list[str]:
    """`more` are the words after those of `--through`: more names, or the rest of one."""
    tied = [name for cut in contest.next_cuts for name in cut.tied]
    typed = [part for name in through for part in ([name] if name in tied else name.split(","))]
    chosen = [find_entrant(name, contest.data.entrants, tied) for name in typed if name.strip()]
    for word in more:
        if without_their_surnames([word.strip(",")], chosen):
            chosen.append(find_entrant(word.strip(","), contest.data.entrants, tied))
    for cut in contest.next_cuts if by_lot else ():
        others = [name for name in cut.tied if name not in chosen]
        chosen += others[: max(0, cut.places_left - (len(cut.tied) - len(others)))]
    return chosen


def undraw(file: ContestFile) -> None:
    with file.changing() as contest:
        data = contest.data
        check_drawn(contest)
        last = {slot: name for slot, name in data.slots() if slot.round == len(data.rounds)}
        check_not_begun(contest, last)
        removals = [change_to(session, None)[0] for session in last.values()]
        file.save(data._replace(rounds=data.rounds[:-1]), removals)


def check_not_over(contest: Contest) -> None:
    if contest.is_over:
        raise Illegal(_("The contest is over."))


def check_drawn(contest: Contest) -> None:
    if not contest.data.rounds:
        raise Illegal(_("No round has been drawn yet."))


def check_not_begun(contest: Contest, slots: Iterable[Slot]) -> None:
    begun = {slot.table for slot in slots if contest.has_begun(contest.data.game_at(slot).session)}
    if begun:
        said = ngettext(
            "Table {tables} has begun.",
            "Tables {tables} have begun.",
            len(begun),
            tables=sorted(begun),
        )
        raise Illegal(_("It is too late for that.") + " " + said)
