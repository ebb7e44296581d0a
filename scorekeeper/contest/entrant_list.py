"""A list of entrants as people keep one: a name on each line, or a column of a spreadsheet."""

import re
from collections.abc import Sequence

from scorekeeper.base.errors import FileError
from scorekeeper.base.language import N_, _
from scorekeeper.base.text import fold, quoted, tidy
from scorekeeper.records.imports.words import words_of
from scorekeeper.storage.tabs import UNCALCULATED, Sheet

Row = Sequence[str]

_OF_A_WHOLE_NAME = set(
    "player players entrant entrants participants participante inscrit inscrits inscrite full"
    " complet joueuses members membres concurrent concurrents competitor competitors".split()
)
_OF_A_FIRST_NAME = {"firstname", "prenoms", "given", "forename", "first"}
_OF_A_SURNAME = {"name", "names", "noms", "surname", "lastname", "last", "family", "famille"}
_OF_A_HEADING = _OF_A_WHOLE_NAME | _OF_A_FIRST_NAME | _OF_A_SURNAME | {"and", "et", "your", "votre"}
_BULLET = re.compile(r"^(?:[-–•*·]|[0-9]{1,3} ?[.)/–-])\s+|^[0-9]{1,3}[.)](?=[^\W\d])")
TITLE_ROWS = 5
"""The most that may stand above a heading."""


def entrants_in(sheet: Sheet, path: object) -> list[str]:
    rows = {number: [tidy(cell) for cell in row] for number, row in sheet.rows.items()}
    rows = {n: row for n, row in rows.items() if any(row) and not re.match("#( |$)", row[0])}
    heading = next((n for n in list(rows)[:TITLE_ROWS] if _name_columns(rows[n])), None)
    if heading is not None:
        columns = _name_columns(rows[heading])
        rows = {number: row for number, row in rows.items() if number > heading}
    elif len(rows) == 1:
        return [cell for row in rows.values() for cell in row if cell]
    else:
        columns = [_only_column_of_text(list(rows.values()), path)]
    names: list[str] = []
    for number, row in rows.items():
        cells = [row[column] for column in columns if column < len(row) and row[column]]
        if any(cell == UNCALCULATED or cell.startswith("#") for cell in cells):
            said = N_("{path}, row {row}: {word} is no name.")
            raise FileError(_(said, path=path, row=number, word=quoted(" ".join(cells))))
        name = _BULLET.sub("", " ".join(cells))
        is_a_rule = not name.strip("-=_*~` ")  # a line drawn across the list
        if not is_a_rule and not _is_a_title(name, names) and fold(name) not in ("total", "totaux"):
            names.append(name)
    return names


def _is_a_title(line: str, names_so_far: Sequence[str]) -> bool:
    return line.endswith(":") and not names_so_far


def _name_columns(row: Row) -> list[int]:
    """If this is a row of headings: the column of names, or those of first names and surnames."""
    headings = [set(words_of(cell)) - {"list", "liste"} for cell in row]

    def columns(kind: set[str]) -> list[int]:
        return [n for n, words in enumerate(headings) if words & kind and words <= _OF_A_HEADING]

    first = columns(_OF_A_FIRST_NAME)[:1]
    last = [column for column in columns(_OF_A_SURNAME) if column not in first][:1]
    teams = [n for n, words in enumerate(headings) if words in ({"team"}, {"team", "name"})]
    return first + last if first else columns(_OF_A_WHOLE_NAME)[:1] or last or teams[:1]


def _only_column_of_text(rows: Sequence[Row], path: object) -> int:
    """Numbers, ticks, telephones and e-mail addresses may stand beside the names."""
    with_words = {
        index
        for row in rows
        for index, cell in enumerate(row)
        if re.search(r"[^\W\d_]", cell) and "@" not in cell and fold(cell) != "x"
    }
    if len(with_words) > 1:
        said = N_(
            "{path} has text in several columns, or commas in its lines. Put one name on each line,"
            " or head the column with Name (and First name, if there are two)."
        )
        raise FileError(_(said, path=path))
    return min(with_words, default=0)
