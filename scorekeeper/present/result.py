"""What a command gives back, and the two ways to show it: as a document, or as JSON."""

from typing import Any

from scorekeeper import games
from scorekeeper.base.errors import DiceError, FileError
from scorekeeper.base.language import _, speaking
from scorekeeper.base.values import Fields
from scorekeeper.present.document import Document
from scorekeeper.present.viewer import Viewer

Json = dict[str, Any]
PATH_KEYS = ("path", "trash", "game_file")


class Result(Fields):
    """Its fields are plain values. It has no words until a viewer asks for its document."""

    def document(self, viewer: Viewer) -> Document:
        raise NotImplementedError

    def data(self) -> Json:
        """For programs. Every key is listed in docs/json.md, and is kept for good."""
        raise NotImplementedError

    def footnotes(self) -> list[str]:
        """Tips that follow the result without being part of it, on standard error in a shell."""
        return []


def present(result: Result, viewer: Viewer) -> Document:
    with speaking(viewer.language):
        return result.document(viewer)


def as_json(result: Result, viewer: Viewer) -> Json:
    """The same in every language."""
    with speaking("en"):
        data = result.data()
    return data if viewer.is_at_the_computer else _without_paths(data)


def _without_paths(data: Json) -> Json:
    kept = {key: value for key, value in data.items() if key not in PATH_KEYS}
    for key, value in kept.items():
        if isinstance(value, list):
            kept[key] = [_without_paths(v) if isinstance(v, dict) else v for v in value]
    if ".toml" in (kept.get("reverse") or ""):  # a command that names the session by its path
        kept["reverse"] = None
    return kept


def error_message(error: DiceError, viewer: Viewer) -> str:
    """A file's fault names a path and may quote a hidden hand, so only the computer is told it."""
    is_of_a_file = isinstance(error, FileError) and not isinstance(error, games.PluginBug)
    if is_of_a_file and not viewer.is_at_the_computer:
        return _("The game cannot be read or saved just now. The computer says why.")
    return error.message


def error_as_json(error: DiceError, viewer: Viewer) -> Json:
    return {"error": {"code": error.code, "message": error_message(error, viewer)}}
