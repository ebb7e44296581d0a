"""Writing a page to print, in the format that its file's name asks for."""

from pathlib import Path

from scorekeeper.app.call import Call
from scorekeeper.app.outputs import kept_as, write_file
from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import _
from scorekeeper.notation.command_names import command_on, spoken_flag
from scorekeeper.present.files import Output, Written
from scorekeeper.present.paper import Paper
from scorekeeper.render.paper import SIZES, as_html, as_pdf, as_text, usual_size

WRITERS = {".html": as_html, ".htm": as_html, ".pdf": as_pdf, ".txt": as_text}


def printed(call: Call, sheet: Paper, file: str, size: str | None) -> Output | Written:
    """`file` is `-` for standard output."""
    size = usual_size() if size is None else size.lower()
    if size not in SIZES:
        raise UsageError(_("{flag} takes {words:or}.", flag=spoken_flag("--paper"), words=[*SIZES]))
    if file == "-":
        html = as_html(sheet, size)
        return Output(html, {"path": None, "html": html.decode()})
    write = WRITERS.get(Path(file).suffix.lower())
    if not write:
        said = _("Print to a file whose name ends in .html, .pdf or .txt.")
        if file in call.workspace.names():
            meant = command_on(file, "print", f"{file}.pdf")
            said += " " + _("For that session, type: {command}", command=meant)
        raise UsageError(said)
    return Written(file, kept_as(write_file(call, Path(file), write(sheet, size))))
