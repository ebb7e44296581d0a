"""`export`: scores, sheets or moves, as CSV or as a workbook."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Annotated

from scorekeeper.app.call import Call
from scorekeeper.app.commands.declaring import command
from scorekeeper.app.commands.parameters import FileToExport, ForExcel, as_one_argument
from scorekeeper.app.dates import read_date
from scorekeeper.app.history import Filter, chosen
from scorekeeper.app.outputs import file_to_write, kept_as, write_file
from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import N_, Phrase, _, language
from scorekeeper.base.text import fold, quoted
from scorekeeper.disk import folder
from scorekeeper.notation import command_names
from scorekeeper.notation.command_syntax import EVENING, Flag
from scorekeeper.present.files import Output, Written
from scorekeeper.present.result import Json, Result
from scorekeeper.records import export as rows_of
from scorekeeper.records.summary import summarise
from scorekeeper.render.csv import as_csv, as_data
from scorekeeper.session.session import Session

WHICH_GAMES = {
    **dict.fromkeys(("all", "everything", "tout", "toutes"), ("--all",)),
    **dict.fromkeys(("tonight", "the evening"), ("--since", "tonight")),
    **dict.fromkeys(("ce soir", "ce-soir", "la soiree"), ("--since", "ce-soir")),
}
"""Words that people put in place of a file's name, and the flags that they mean."""
SPREADSHEETS = ("excel", "xlsx", "spreadsheet", "workbook", "tableur", "classeur", "libreoffice")
OTHER_WORKBOOKS = (".xls", ".xlsm", ".xlsb", ".ods", ".numbers")


class Selection:
    """The sessions to export: those that the filter chooses, or else the one in hand."""

    def __init__(self, call: Call, only: Filter | None) -> None:
        self.workspace = call.workspace
        self.in_hand = call.session() if only is None else None
        self.summaries = (
            [summarise(self.in_hand)] if self.in_hand else chosen(call, only or Filter())
        )

    def sessions(self) -> Iterable[Session]:
        return [self.in_hand] if self.in_hand else self.workspace.sessions_of(self.summaries)

    def scores(self) -> list[rows_of.Row]:
        return [row for summary in self.summaries for row in rows_of.score_rows(summary)]

    def sheets(self) -> list[rows_of.Row]:
        return [row for session in self.sessions() for row in rows_of.sheet_rows(session)]

    def moves(self) -> list[rows_of.Row]:
        return [row for session in self.sessions() for row in rows_of.move_rows(session)]


@command(
    EVENING,
    N_("Write the scores as CSV, or as a workbook."),
    french="exporte exporter",
    example="scores.csv",
    tip=N_("write the scores in a .csv or .xlsx file"),
    short_form=as_one_argument,
)
def export(
    call: Call,
    only: Filter,
    file: FileToExport = None,
    everything: Annotated[bool, Flag("--all", N_("Every session."), french="--tout")] = False,
    excel: ForExcel = False,
    sheet: Annotated[
        bool, Flag("--sheet", N_("A row for each box, turn or round."), french="--feuille")
    ] = False,
    moves: Annotated[bool, Flag("--moves", N_("A row for each entry."), french="--coups")] = False,
) -> Result:
    if sheet and moves:
        raise UsageError(_("--sheet and --moves make two different files: choose one."))
    if file is not None:
        _check_the_name(call, file)
    file = file_to_write(call, file, ".csv")
    selection = Selection(call, only if everything or only != Filter() else None)
    header: Sequence[str]
    if sheet:
        header, rows = rows_of.SHEET, selection.sheets()
    elif moves:
        header, rows = rows_of.MOVES, selection.moves()
    else:
        header, rows = rows_of.SCORES, selection.scores()

    is_a_workbook = file.lower().endswith(".xlsx")
    content = _workbook(selection, moves) if is_a_workbook else as_csv(header, rows, excel)
    facts: Json = {"rows": as_data(header, rows)}
    if file != "-":
        facts |= kept_as(write_file(call, Path(file), content))
    tips = list(_tips(call, selection, suits_excel=excel or is_a_workbook))
    if Path(file).suffix.lower() in OTHER_WORKBOOKS:
        said = N_("Despite its name, this file is CSV text. For a workbook, end the name in .xlsx.")
        tips.append(Phrase(said))
    if file == "-":
        return Output(content, {"path": None, **facts}, tips)
    return Written(file, facts, len(selection.summaries), tips)


def _check_the_name(call: Call, file: str) -> None:
    if folder.is_path(file):
        raise UsageError(_("A .toml file is a session: export to a .csv file instead."))
    if Path(file).suffix.lower() in (".pdf", ".html"):
        meant = command_names.command("print", file)
        raise UsageError(_("For a page to print, type: {command}", command=meant))
    if flags := WHICH_GAMES.get(fold(file)):
        meant = command_names.command("export", "scores.xlsx", *flags)
        said = N_("{word} would be the name of the file. For those games, type: {command}")
        raise UsageError(_(said, word=quoted(file), command=meant))
    if not Path(file).suffix and fold(file).rpartition(" ")[2] in SPREADSHEETS:
        meant = command_names.command("export", "scores.xlsx")
        said = N_("{word} would be the name of the file. For a workbook, type: {command}")
        raise UsageError(_(said, word=quoted(file), command=meant))
    for name in call.workspace.names():
        if file != "-" and fold(name) == fold(file):
            meant = command_names.command("export", f"{name}.csv", "-s", name)
            said = N_("{name} is a session, not a file. To export it, type: {command}")
            raise UsageError(_(said, name=name, command=meant))


def _workbook(selection: Selection, with_moves: bool) -> bytes:
    from scorekeeper.render.workbook import Tab, as_workbook

    tabs = [
        Tab(_("Results"), rows_of.SCORES, selection.scores()),
        Tab(_("Sheets"), rows_of.SHEET, selection.sheets()),
        Tab(_("Standings"), rows_of.STANDINGS, list(rows_of.standing_rows(selection.summaries))),
    ]
    if with_moves:
        tabs.append(Tab(_("Moves"), rows_of.MOVES, selection.moves()))
    return as_workbook(tabs)


def _tips(call: Call, selection: Selection, suits_excel: bool) -> Iterator[Phrase]:
    midnight = read_date("today")
    if selection.in_hand and selection.in_hand.data.started >= midnight:
        count = len(call.workspace.started_since(midnight))
        if count > 1:
            said = N_("This is one of today's {n:games}: --since today exports them all.")
            yield Phrase(said, n=count)
    if language() == "fr" and not suits_excel:
        yield Phrase(N_("For a French spreadsheet, add --excel."))
