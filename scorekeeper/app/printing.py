"""The sheet as a file to print or to send."""

from pathlib import Path

from scorekeeper.app.inputs import table_for
from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import _
from scorekeeper.present import paper
from scorekeeper.present.document import Report
from scorekeeper.render.paper import as_html, as_pdf, as_text
from scorekeeper.storage import files

KINDS = {".html": as_html, ".htm": as_html, ".pdf": as_pdf, ".txt": as_text}


def blank(game: str) -> paper.Paper:
    """Under the house rules."""
    return paper.blank(table_for(game, {}))


def write(sheet: paper.Paper, file: str) -> Report:
    path = Path(file)
    if path.suffix.lower() not in KINDS:
        raise UsageError(_("Print to a file whose name ends in .html, .pdf or .txt."))
    files.deliver(path, KINDS[path.suffix.lower()](sheet))
    return Report({"path": str(path.absolute())}, [_("{path} is ready.", path=file)])
