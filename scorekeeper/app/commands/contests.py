"""`contest` and its subcommands. What they do is in `app/contests/`."""

from typing import Annotated, NamedTuple

from scorekeeper.app.call import Call
from scorekeeper.app.commands import completions
from scorekeeper.app.commands.declaring import command
from scorekeeper.app.commands.parameters import (
    GAME,
    FileToExport,
    FileToPrint,
    ForExcel,
    Losers,
    PaperSize,
    Winners,
    as_one_argument,
)
from scorekeeper.app.contests import completing, drawing, making, people, results
from scorekeeper.app.history import report_skipped
from scorekeeper.app.inputs import read_options
from scorekeeper.app.interview import Interview
from scorekeeper.app.rankings import PlacePoints, RankBy, one_of, read_ranking
from scorekeeper.app.seating import offering_the_scorepad, read_table
from scorekeeper.app.slips import near_name
from scorekeeper.base.errors import FileError, UsageError
from scorekeeper.base.language import N_, Phrase, _
from scorekeeper.base.text import fold, quoted, suggestion
from scorekeeper.contest.contest import Contest
from scorekeeper.contest.data import DRAWS, MOST_ENTRANTS, MOST_GAMES, MOST_ROUNDS, ContestData
from scorekeeper.disk import contests
from scorekeeper.disk.contests import ContestFile
from scorekeeper.notation import command_names
from scorekeeper.notation.command_syntax import CONTESTS, Argument, Flag
from scorekeeper.present.contests.answers import (
    ContestDeleted,
    ContestList,
    ContestStatus,
    Drawn,
    FormatChanged,
    Undrawn,
)
from scorekeeper.present.contests.handed_in import HandedIn
from scorekeeper.present.contests.people import Joined, Left, Swapped
from scorekeeper.present.result import Result
from scorekeeper.present.viewer import Access

Which = Annotated[
    str | None,
    Flag(
        "--contest",
        N_("Use this contest instead of the one last made."),
        "NAME",
        french="--concours",
        completions=completions.contest_names,
    ),
]


def _find(call: Call, name: str | None) -> ContestFile:
    """The link of a table knows only its own."""
    call.disk()
    if call.viewer.contest and fold(name or call.viewer.contest) != fold(call.viewer.contest):
        call.only_at_the_computer()
    return contests.find(call.viewer.contest or name)


def _now(call: Call, file: ContestFile) -> tuple[Contest, bool]:
    """The first two fields of any answer."""
    contest = file.read()
    for fault in contest.damaged.values():
        call.front_end.remark(Phrase(N_("Skipped: {fault}"), fault=fault))
    return contest, file.name == contests.last_made()


@command(
    CONTESTS,
    N_("Run a contest: the draw, many tables, the standings and a knockout."),
    french="concours tournoi tournament",
    example=N_("new cup 421 --from entrants.txt"),
    access=Access.TABLE,
)
def contest(
    call: Call,
    words: Annotated[
        list[str] | None,
        Argument(
            "[COMMAND]", N_("With none, it shows where the contest stands."), completing.subcommands
        ),
    ] = None,
    which: Which = None,
) -> ContestStatus:
    if words:
        known = list(completing.subcommands(call.workspace, words))
        said = _("After contest comes {words:or}, not {word}.", words=known, word=quoted(words[0]))
        raise UsageError(said + suggestion(words[0], known))
    return ContestStatus(*_now(call, _find(call, which)))


class FormatFlags(NamedTuple):
    table: Annotated[
        int | None, Flag("--table", N_("The most players at a table; by default 4."), "N")
    ] = None
    rounds: Annotated[
        int | None,
        Flag(
            "--rounds",
            N_("The rounds that everyone plays; by default 3. 0 for a knockout alone."),
            "N",
            french="--manches",
            least=0,
            most=MOST_ROUNDS,
        ),
    ] = None
    games: Annotated[
        int | None,
        Flag(
            "--games",
            N_("The games that a table plays in a round; by default 1."),
            "N",
            french="--parties",
            least=1,
            most=MOST_GAMES,
        ),
    ] = None
    rank: RankBy = None
    places: PlacePoints = None
    draw: Annotated[
        str | None,
        Flag(
            "--draw",
            N_("Meet new people each round, or those next to you in the standings."),
            N_("mix|swiss"),
            french="--tirage",
        ),
    ] = None
    qualify: Annotated[
        int | None,
        Flag(
            "--qualify",
            N_("How many go on to a knockout; by default there is none."),
            "N",
            french="--qualifiés",
            least=0,
            most=MOST_ENTRANTS,
        ),
    ] = None
    advance: Annotated[
        int | None,
        Flag(
            "--advance",
            N_("How many of each knockout table go on: 1, or all but one if losses count."),
            "N",
            french="--passent",
            least=1,
            most=MOST_ENTRANTS,
        ),
    ] = None

    def settings(self) -> dict[str, object]:
        given = {key: value for key, value in self._asdict().items() if value is not None}
        if ranking := read_ranking(self.rank, self.places):
            given |= {"rank": ranking.by, "places": ranking.places}
        if self.draw is not None:
            given["draw"] = one_of(DRAWS, self.draw, "--draw")
        return given


@command(
    CONTESTS,
    N_("Make a contest."),
    name="contest new",
    french="nouveau crée créer",
    example=N_("cup 421 --from entrants.txt --rounds 3 --qualify 8"),
)
def new(
    call: Call,
    name: Annotated[str | None, Argument("NAME", N_("What the contest is called."))] = None,
    game: Annotated[str | None, GAME] = None,
    players: Annotated[list[str] | None, Argument("[PLAYER]...", N_("The entrants."))] = None,
    source: Annotated[
        str | None,
        Flag("--from", N_("A list of entrants: text, or a spreadsheet."), "FILE", french="--liste"),
    ] = None,
    flags: FormatFlags = FormatFlags(),  # noqa: B008 (a tuple)
    options: Annotated[
        list[str] | None,
        Flag(
            "--option",
            N_("Set an option; dice rules GAME lists them."),
            "KEY=VALUE",
            short="-o",
            completions=completing.options,
        ),
    ] = None,
    seed: Annotated[
        int | None,
        Flag("--seed", N_("The same seed makes the same draws."), "N", french="--graine"),
    ] = None,
) -> Result:
    call.disk()
    with offering_the_scorepad():
        words = [] if game is None else [game, *(players or ())]
        rules, names, loose_options = read_table(words, call.words_after_dashes)
    if lists := [word for word in names if word.lower().endswith(making.LISTS)]:
        raise UsageError(_("For a list of entrants, put --from before {path}.", path=lists[0]))
    if source is not None:
        names += making.entrants_from(call, source)
    if flags.rounds == 0 and flags.qualify:
        call.front_end.remark(Phrase(N_("With --rounds 0, everyone is in the knockout.")))
    name = None if name is None else contests.free_name(name)
    request = making.Request(
        name, rules, names, read_options(options) | loose_options, seed, flags.settings()
    )

    def create(data: ContestData) -> ContestStatus:
        contests.create(data)
        making.remark_on_odd_names(call, data)
        return ContestStatus(*_now(call, ContestFile(data.name)))

    if name and rules and names:
        return create(making.planned(call, request))
    if call.front_end.can_ask:
        return Interview(lambda answers: making.ask_for_the_rest(call, request, answers), create)
    example = command_names.command("contest new", *_("cup 421 --from entrants.txt").split())
    raise UsageError(_("Give a name, a game and the players, as in: {command}", command=example))


@command(
    CONTESTS,
    N_("Show the tables and the standings."),
    name="contest status",
    french="état classement standings",
    access=Access.TABLE,
)
def status(call: Call, which: Which = None) -> ContestStatus:
    return ContestStatus(*_now(call, _find(call, which)))


@command(CONTESTS, N_("Draw the next round."), name="contest draw", french="tirage tire tirer")
def draw(
    call: Call,
    through: Annotated[
        list[str] | None,
        Flag(
            "--through",
            N_("One of those tied for a place, who goes on."),
            "NAME",
            french="--passe",
            completions=completing.present,
        ),
    ] = None,
    more: Annotated[
        list[str] | None,
        Argument("[NAME]...", N_("After --through, the others who go on."), completing.present),
    ] = None,
    by_lot: Annotated[
        bool, Flag("--by-lot", N_("Settle any other tie for a place by lot."), french="--au-sort")
    ] = False,
    which: Which = None,
) -> Drawn:
    if more and not through:
        raise UsageError(_("The word {word} is one too many.", word=quoted(more[0])))
    file = _find(call, which)
    drawing.draw(file, through or (), more or (), by_lot)
    return Drawn(*_now(call, file))


@command(
    CONTESTS,
    N_("Take the last draw back, if none of its games has begun."),
    name="contest undraw",
    french="annule-tirage",
)
def undraw(call: Call, which: Which = None) -> Undrawn:
    file = _find(call, which)
    drawing.undraw(file)
    return Undrawn(*_now(call, file))


@command(
    CONTESTS,
    N_("Hand in a table's result, or correct one."),
    name="contest result",
    french="résultat",
    example="3 Anne=231 Bruno=198",
    access=Access.TABLE,
)
def result(
    call: Call,
    table: Annotated[
        str,
        Argument(
            "TABLE", N_("Its number; or a session, to replace its result."), completing.tables
        ),
    ],
    scores: Annotated[
        list[str] | None,
        Argument("[NAME=SCORE]...", N_("Each player's final score."), completing.without_a_score),
    ] = None,
    winners: Winners = None,
    losers: Losers = None,
    game: Annotated[
        int | None,
        Flag("--game", N_("Replace the result of this game of the table."), "N", french="--jeu"),
    ] = None,
    which: Which = None,
) -> HandedIn:
    if not call.viewer.table:
        call.only_at_the_computer()
    file = _find(call, which)
    sheet = results.Sheet(table, game, scores or (), winners or (), losers or ())
    before, slot, copy = results.hand_in(call, file, sheet)
    return HandedIn(*_now(call, file), before, slot, copy)


@command(
    CONTESTS,
    N_("Enter a latecomer, or someone who comes back."),
    name="contest join",
    french="arrive inscris inscrire",
    example="Dan",
    short_form=as_one_argument,
)
def join(
    call: Call,
    player: Annotated[str, Argument("NAME", N_("Who it is."), completing.leavers)],
    which: Which = None,
) -> Joined:
    file = _find(call, which)
    name, is_back = people.join(file, player)
    others = [other for other in file.data().entrants if other != name]
    return Joined(*_now(call, file), name, is_back, "" if is_back else near_name(name, others))


@command(
    CONTESTS,
    N_("Take out someone who goes home."),
    name="contest leave",
    french="part abandonne",
    example="Dan",
)
def leave(
    call: Call,
    player: Annotated[list[str], Argument("NAME", N_("Who it is."), completing.present)],
    which: Which = None,
) -> Left:
    file = _find(call, which)
    name = people.leave(file, " ".join(player))
    return Left(*_now(call, file), name)


@command(
    CONTESTS,
    N_("Let two players change seats, before their tables begin."),
    name="contest swap",
    french="échange échanger",
    example="Anne Bruno",
)
def swap(
    call: Call,
    one: Annotated[str, Argument("NAME", N_("One of them."), completing.present)],
    other: Annotated[str, Argument("NAME", N_("The other."), completing.present)],
    which: Which = None,
) -> Swapped:
    file = _find(call, which)
    names = people.swap(file, (one, other))
    return Swapped(*_now(call, file), list(names))


@command(
    CONTESTS,
    N_("Write the standings as CSV, or a workbook that has every game too."),
    name="contest export",
    french="exporte exporter",
    example="scores.xlsx",
    short_form=as_one_argument,
)
def export(
    call: Call, file: FileToExport = None, excel: ForExcel = False, which: Which = None
) -> Result:
    from scorekeeper.app.contests import files  # slow to import

    return files.export(call, _now(call, _find(call, which))[0], file, excel)


@command(
    CONTESTS,
    N_("Write the draw, a card for each table, and the standings."),
    name="contest print",
    french="imprime imprimer",
    example=N_("draw.html"),
    short_form=as_one_argument,
)
def print_out(
    call: Call, file: FileToPrint = None, size: PaperSize = None, which: Which = None
) -> Result:
    from scorekeeper.app.contests import files  # slow to import

    return files.print_out(call, _now(call, _find(call, which))[0], file, size)


@command(
    CONTESTS,
    N_("Change the format: more rounds, say, or a knockout."),
    name="contest change",
    french="change changer",
    example=N_("--qualify 8"),
)
def change(call: Call, flags: FormatFlags, which: Which = None) -> FormatChanged:
    file = _find(call, which)
    making.change(file, flags.settings())
    return FormatChanged(*_now(call, file))


@command(
    CONTESTS,
    N_("Delete the contest, but not the games that were played."),
    name="contest delete",
    french="supprime supprimer",
    example=N_("cup"),
)
def delete(
    call: Call,
    name: Annotated[
        str, Argument("NAME", N_("What the contest is called."), completions.contest_names)
    ],
) -> ContestDeleted:
    file = _find(call, name)
    return ContestDeleted(file.name, making.delete(file))


@command(CONTESTS, N_("List the contests."), name="contest list", french="liste")
def list_contests(call: Call) -> ContestList:
    call.disk()
    found = []
    for name in contests.names():
        try:
            found.append(ContestFile(name).read())
        except FileError as fault:
            report_skipped(call, [fault])
    return ContestList(found, contests.last_made())
