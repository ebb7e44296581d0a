"""`contest new`: from flags, or from questions about what they leave out."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from scorekeeper import games
from scorekeeper.app.call import Call
from scorekeeper.app.contests.sessions import change_to
from scorekeeper.app.interview import Answers
from scorekeeper.app.seating import names_in
from scorekeeper.base.errors import FileError, Illegal, UsageError
from scorekeeper.base.language import N_, Phrase, _
from scorekeeper.base.text import quoted
from scorekeeper.contest.data import MOST_ENTRANTS, MOST_ROUNDS, ContestData, Format
from scorekeeper.contest.entrant_list import entrants_in
from scorekeeper.contest.entrants import MOST_NAMED, checked_entrants
from scorekeeper.contest.shape import check_can_end, check_format
from scorekeeper.disk import contests
from scorekeeper.disk.contests import ContestFile
from scorekeeper.engine import Game
from scorekeeper.engine.options import resolve_options
from scorekeeper.games.files import laid_out
from scorekeeper.notation.command_names import command, spoken_flag
from scorekeeper.present.questions import Question
from scorekeeper.session.data import new_seed
from scorekeeper.storage import files
from scorekeeper.storage.spreadsheets import sheets

LISTS = (".txt", ".csv", ".tsv", ".xlsx", ".ods")
FIXED_BY_A_DRAW = ("table", "games", "rank", "places")
NUMBERS_TO_ASK = {
    "table": N_("How many at most at a table?"),
    "rounds": N_("How many rounds does everyone play?"),
    "qualify": N_("How many then go on to a knockout? 0 for none."),
}


class Request(NamedTuple):
    """What has been said of a new contest so far."""

    name: str | None
    rules: type[Game] | None
    entrants: Sequence[str]
    options: Mapping[str, str]
    seed: int | None
    settings: Mapping[str, object]
    """The fields of its `Format` that are not left to their defaults."""


def entrants_from(call: Call, typed: str) -> list[str]:
    path = Path(typed).expanduser()
    content = call.front_end.standard_input() if typed == "-" else files.read_named(path)
    tabs = [tab for tab in sheets(content, typed) if tab.rows and not tab.is_hidden]
    names = entrants_in(tabs[0], typed) if tabs else []
    if not names:
        raise FileError(_("{path} holds no name.", path=typed))
    if tabs[1:]:
        said = N_("Only the first sheet of {path} was read: {name}.")
        call.front_end.remark(Phrase(said, path=typed, name=tabs[0].name))
    return names


def planned(call: Call, request: Request) -> ContestData:
    """The contest, under the house rules; or a UsageError if it could not be played to its end."""
    rules = request.rules
    assert request.name is not None
    assert rules is not None
    options = resolve_options(rules, call.workspace.house_rules(rules), request.options)
    laid_out(rules, options).check_can_end()
    if request.seed is not None and not -(2**63) <= request.seed < 2**63:
        raise UsageError(_("A seed has 18 digits at most."))
    data = ContestData(
        name=contests.free_name(request.name),
        game=rules.id,
        like=rules.like,
        title=rules.titles[0],
        options=options,
        seed=new_seed() if request.seed is None else request.seed,
        format=_format(rules, request.settings),
        entrants=checked_entrants(request.entrants),
    )
    check_format(data)
    check_can_end(data)
    return data


def _format(rules: type[Game], settings: Mapping[str, object]) -> Format:
    leaves_one_loser = rules.ranking == "exit"
    form = Format(rank="losses" if leaves_one_loser else "points")
    form = form._replace(**settings)  # type: ignore[arg-type]
    if "advance" not in settings and form.rank == "losses":
        form = form._replace(advance=form.table - 1)
    return form if form.rounds else form._replace(qualify=0)


def remark_on_odd_names(call: Call, data: ContestData) -> None:
    """A list's title, or a remark such as (paid), would be seated like anyone else."""
    odd = [name for name in data.entrants if re.search(r"[(\[?!=]| - | [0-9]{3}\b", name)]
    if odd:
        said = N_(
            "Are these names? {names}. If not, mend the list, and start again after: {command}"
        )
        shown = [quoted(name) for name in odd[:MOST_NAMED]]
        call.front_end.remark(
            Phrase(said, names=shown, command=command("contest delete", data.name))
        )


def change(file: ContestFile, settings: Mapping[str, object]) -> None:
    """Whatever the draws so far do not depend on."""
    with file.changing() as contest:
        data, form = contest.data, contest.data.format
        if not settings:
            raise UsageError(_("Say what to change, as in: --qualify 8"))
        if data.knockout:
            raise Illegal(_("The format cannot change once the knockout is drawn."))
        if data.rounds and (fixed := [key for key in settings if key in FIXED_BY_A_DRAW]):
            flag = spoken_flag(f"--{fixed[0]}")
            raise Illegal(_("{flag} cannot change once a round is drawn.", flag=flag))
        kept = {key: value for key, value in form._asdict().items() if key != "advance"}
        if form.advance != _format(data.rules(), kept).advance:  # it was chosen
            kept["advance"] = form.advance
        data = data._replace(format=_format(data.rules(), {**kept, **settings}))
        if data.format.rounds < len(data.rounds):
            raise Illegal(_("Round {n} is drawn already.", n=len(data.rounds)))
        check_format(data)
        check_can_end(data)
        file.save(data)


def delete(file: ContestFile) -> Path:
    """Return where its file is kept. The games that have begun stay, as ordinary sessions."""
    with file.changing() as contest:
        unplayed = [name for _slot, name in contest.data.slots() if not contest.has_begun(name)]
        return file.delete([change_to(name, None)[0] for name in unplayed])


def ask_for_the_rest(call: Call, request: Request, answers: Answers) -> ContestData:
    def entrants(typed: str) -> list[str]:
        if typed.strip("\"'").lower().endswith(LISTS):
            return checked_entrants(entrants_from(call, typed.strip("\"'")))
        names = checked_entrants(names_in([typed] if "," in typed else typed.split()))
        if len(names) < 2:
            raise UsageError(_("A contest needs two players or more."))
        return names

    if request.name is None:
        question = Question(_("What is the contest called?"))
        request = request._replace(name=answers.to(question, contests.free_name))
    if request.rules is None:
        question = Question(_("Which game? For example: 421, yams, 10000."))
        request = request._replace(rules=answers.to(question, games.find))
    if not request.entrants:
        question = Question(_("Who plays? Give their names with commas, or the name of a file."))
        request = request._replace(entrants=answers.to(question, entrants))
    for key, text in NUMBERS_TO_ASK.items():
        is_moot = key == "qualify" and request.settings["rounds"] == 0
        if key not in request.settings and not is_moot:
            request = _ask_a_number(call, answers, request, key, _(text))
    return planned(call, request)


def _ask_a_number(call: Call, answers: Answers, request: Request, key: str, text: str) -> Request:
    default, most = Format._field_defaults[key], MOST_ROUNDS if key == "rounds" else MOST_ENTRANTS

    def understand(typed: str) -> Request:
        if typed and not (re.fullmatch("[0-9]{1,3}", typed) and int(typed) <= most):
            raise UsageError(_("Give a whole number, {most} at most.", most=most))
        answered = request._replace(settings={**request.settings, key: int(typed or default)})
        planned(call, answered)  # so that it is this question that is asked again
        return answered

    return answers.to(Question(text, str(default)), understand)
