"""Results that are files: one that was written, one for standard output, where they all live."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from scorekeeper.base.language import N_, Phrase, _
from scorekeeper.present.document import Document, Grid, Text, muted, strong
from scorekeeper.present.result import Json, Result
from scorekeeper.present.viewer import Viewer

_PLACES = {
    "sessions": N_("Sessions"),
    "contests": N_("Contests"),
    "trash": N_("Trash"),
    "config": N_("House rules"),
    "games": N_("Your own games"),
    "cache": N_("Cache"),
}


class Written(Result):
    """A file that `export` or `print` has written."""

    file: str
    """As it was typed."""
    facts: Json = {}
    """What its JSON holds besides the path."""
    sessions: int | None = None
    """How many it holds, for an export."""
    tips: Sequence[Phrase] = ()

    def document(self, viewer: Viewer) -> Document:
        if self.sessions is None:
            return [_("{path} is ready.", path=self.file)]
        return [_("{path} now holds {n:sessions}.", path=self.file, n=self.sessions)]

    def data(self) -> Json:
        return {"path": str(Path(self.file).absolute()), **self.facts}

    def footnotes(self) -> list[str]:
        return [str(tip) for tip in self.tips]


class Output(Result):
    """The content of a file, for standard output. A shell prints it byte for byte."""

    content: bytes
    facts: Json
    tips: Sequence[Phrase] = ()

    def document(self, viewer: Viewer) -> Document:
        return [*self.content.decode("utf-8-sig").splitlines()]

    def data(self) -> Json:
        return self.facts

    def footnotes(self) -> list[str]:
        return [str(tip) for tip in self.tips]


class Places(Result):
    paths: Mapping[str, Path]
    missing: Sequence[Path]

    def document(self, viewer: Viewer) -> Document:
        rows: list[Sequence[Text]] = []
        for key, path in self.paths.items():
            remark = muted(" " + _("(not made yet)")) if path in self.missing else ""
            rows.append((strong(_(_PLACES[key])), [str(path), remark]))
        return [Grid(rows)]

    def data(self) -> Json:
        return {key: str(path) for key, path in self.paths.items()}
