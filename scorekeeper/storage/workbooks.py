"""Measuring a workbook before it is loaded.

A few kilobytes can stand for billions of cells, and the reader would make room for them all.
"""

import io
import re
import zipfile
import zlib
from collections import Counter
from xml.parsers import expat

from scorekeeper.base import limits
from scorekeeper.base.errors import FileError
from scorekeeper.base.language import N_, _

MOST_CLAIMED = 1_000_000_000
"""Cells that a sheet may say it has. One whose empty columns are formatted says millions."""
_DAMAGE = (
    zipfile.BadZipFile, zlib.error, expat.ExpatError,
    EOFError, LookupError, OSError, RuntimeError, ValueError,
)  # fmt: skip


def damaged(path: object) -> FileError:
    return FileError(_("{path} is damaged, or is no XLSX or ODS workbook.", path=path))


def _past(path: object, most: int, unit: str) -> FileError:
    return FileError(
        _(
            "{path} is past the limit of {most} {unit}.",
            path=path,
            most=f"{most:,}".replace(",", "\xa0"),
            unit=_(unit),
        )
    )


def check_size(rows: int, columns: int, path: object) -> None:
    if rows > limits.IMPORT_ROWS:
        raise _past(path, limits.IMPORT_ROWS, N_("rows"))
    if columns > limits.IMPORT_COLUMNS:
        raise _past(path, limits.IMPORT_COLUMNS, N_("columns"))
    if rows * columns > limits.IMPORT_CELLS:
        raise _past(path, limits.IMPORT_CELLS, N_("cells, rows times columns"))


def checked(content: bytes, path: object) -> io.BytesIO:
    """The workbook packed afresh from the parts that were measured, so it holds nothing else."""
    packed, gauge = io.BytesIO(), _Gauge(path)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as given, zipfile.ZipFile(packed, "w") as copy:
            gauge.check_text(sum(part.file_size for part in given.infolist()))
            for name in set(given.namelist()):
                if name == "mimetype" or name.lower().endswith((".xml", ".rels")):
                    with given.open(name) as part:
                        text = part.read(given.getinfo(name).file_size)
                    if name != "mimetype" and text:
                        gauge.measure(text)
                    copy.writestr(name, text, zipfile.ZIP_DEFLATED, compresslevel=1)
    except _DAMAGE:
        raise damaged(path) from None
    gauge.check_text(gauge.text + sum(n * gauge.uses[at] for at, n in enumerate(gauge.shared)))
    packed.seek(0)
    return packed


def _place(reference: str) -> tuple[int, int]:
    """The row and the column of `B7`, from 1."""
    found = re.fullmatch(r"\$?([A-Za-z]{0,7})\$?([0-9]{0,12})", reference)
    if not found:
        raise ValueError(reference)
    letters = enumerate(reversed(found[1].upper()))
    return int(found[2] or 0), sum((ord(letter) - 64) * 26**power for power, letter in letters)


class _Gauge:
    """Follows the cells that hold something, in either format, and the text that they unpack to."""

    def __init__(self, path: object) -> None:
        self.path = path
        self.cells = self.text = 0
        """In the sheets so far."""
        self.shared: list[int] = []
        """The length of each text that an XLSX workbook stores once."""
        self.uses: Counter[int] = Counter()
        self.open_sheet()

    def open_sheet(self) -> None:
        self.row = self.column = self.rows = self.columns = 0
        self.down = self.across = 1
        """How many times an ODS sheet repeats this row, and this cell."""
        self.inside = self.digits = ""
        self.is_shared = False

    def measure(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self.start, self.end
        parser.CharacterDataHandler, parser.EntityDeclHandler = self.characters, self.refuse
        parser.Parse(xml, True)

    def refuse(self, *declaration: object) -> None:
        raise damaged(self.path)

    def start(self, tag: str, given: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "c":
                self.column += 1
                if "r" in given:
                    self.row, self.column = _place(given["r"])
                self.is_shared = given.get("t") == "s"
            case "v" | "is":
                self.inside, self.digits = "v" if self.is_shared else "", ""
                self.hold()
            case "row":
                self.row, self.column = int(given.get("r", self.row + 1)), 0
            case "si":
                self.inside = "si"
                self.shared.append(0)
            case "sst":
                self.check_text(32 * abs(int(given.get("uniqueCount", 0))))
            case "dimension":
                rows, columns = _place(given.get("ref", "").rpartition(":")[2])
                if rows * columns > MOST_CLAIMED:
                    check_size(rows, columns, self.path)
            case "table-row":
                self.down = abs(int(given.get("table:number-rows-repeated", 1)))
                self.row, self.column = self.row + self.down, 0
            case "table-cell" | "covered-table-cell":
                self.across = abs(int(given.get("table:number-columns-repeated", 1)))
                self.column += self.across
                if any(name.startswith(("office:", "table:formula")) for name in given):
                    self.inside = "cell"
                    self.hold()
                    self.characters("".join(given.values()))
            case "s" if self.inside == "cell":
                self.add_text(abs(int(given.get("text:c", 1))))

    def end(self, tag: str) -> None:
        match tag.rpartition(":")[2]:
            case "v" if self.inside == "v" and self.digits.strip():
                self.uses[int(self.digits)] += 1
                self.inside = ""
            case "si" | "table-cell" | "covered-table-cell":
                self.inside = ""
            case "worksheet" | "table":
                self.cells += self.rows * self.columns
                self.open_sheet()

    def characters(self, text: str) -> None:
        if self.inside == "v":
            self.digits += text
        elif self.inside == "si":
            self.shared[-1] += len(text)
        elif self.inside == "cell":
            self.add_text(len(text))

    def add_text(self, length: int) -> None:
        self.text += length * self.down * self.across
        self.check_text(self.text)

    def hold(self) -> None:
        """The cell at hand is not empty."""
        if self.row > self.rows or self.column > self.columns:
            self.rows, self.columns = max(self.rows, self.row), max(self.columns, self.column)
            if self.cells + self.rows * self.columns > limits.IMPORT_CELLS:
                check_size(self.rows, self.columns, self.path)
                raise _past(self.path, limits.IMPORT_CELLS, N_("cells, rows times columns"))

    def check_text(self, size: int) -> None:
        if size > limits.UNPACKED_BYTES:
            raise _past(self.path, limits.UNPACKED_BYTES // 1_000_000, N_("MB unpacked"))
