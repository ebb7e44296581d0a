"""`contest export` and `contest print`."""

from pathlib import Path

from scorekeeper.app.call import Call
from scorekeeper.app.outputs import file_to_write, kept_as, write_file
from scorekeeper.app.printing import printed
from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import N_, Phrase, _, language
from scorekeeper.contest import export as rows_of
from scorekeeper.contest.contest import Contest
from scorekeeper.disk.contest_links import ContestLinks
from scorekeeper.notation.command_names import command
from scorekeeper.present.contests.paper import paper_of
from scorekeeper.present.files import Output, Written
from scorekeeper.present.result import Json
from scorekeeper.render.csv import as_csv, as_data
from scorekeeper.render.workbook import Tab, as_workbook


def export(call: Call, contest: Contest, typed: str | None, excel: bool) -> Output | Written:
    file = file_to_write(call, typed, ".csv", contest.data.name)
    suffix = Path(file).suffix.lower()
    if suffix not in ("", ".csv", ".txt", ".xlsx"):
        raise UsageError(_("Export to a file whose name ends in .csv or .xlsx."))
    header, rows = rows_of.STANDINGS, rows_of.standing_rows(contest)
    tips = []
    if suffix == ".xlsx":
        games = Tab(_("Games"), rows_of.GAMES, list(rows_of.game_rows(contest)))
        content = as_workbook([Tab(_("Standings"), header, rows), games])
    else:
        content = as_csv(header, rows, excel)
        if language() == "fr" and not excel:
            tips.append(Phrase(N_("For a French spreadsheet, add --excel.")))
    facts: Json = {"rows": as_data(header, rows)}
    if file == "-":
        return Output(content, {"path": None, **facts}, tips)
    return Written(file, facts | kept_as(write_file(call, Path(file), content)), tips=tips)


def print_out(
    call: Call, contest: Contest, typed: str | None, size: str | None
) -> Output | Written:
    name = contest.data.name
    links = ContestLinks.kept(name)
    paper = paper_of(contest, links if links.host else None)
    result = printed(call, paper, file_to_write(call, typed, ".html", name), size)
    serve = command("serve", "--contest", name, "--lan", "--keep-links")
    if not contest.is_over and (not links.host or links.host.startswith("127.")):
        said = N_("For QR codes that phones can open, start this, and then print again: {command}")
        result.tips = [Phrase(said, command=serve)]
    return result
