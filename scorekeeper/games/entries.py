"""What a game provides, whether it comes with `dice` or from another package."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

FIRST_RELEASE = frozenset(
    """
    421 belote bezette bidou big-six bouncer busted cinq-as cochon des-indiens dix-mille easy-money
    finish french-bank gendarmes golf jeu-du-sept jule le-sept les-as maison mexico neuf-cases orage
    passe-monegasque pays poker-d-as sequences tally tombez-raides yahtzee yam yams yatzy zanzi
    """.split()
)
"""The only names that a table's own game cannot take: one that came later must not displace it."""


class GameEntry(NamedTuple):
    """Its folder's `__init__.py` lists one for each game, as `GAMES`.

    The parts are given by name, so that each is loaded only when it is needed. The folder also
    holds the game's pages, `ID.en.md` and `ID.fr.md`; its `ID.example.toml`; and its French.
    """

    id: str
    rules: str
    """A `Game`, in `rules.py`."""
    view: str = ""
    """A `View`, in `view.py`, if there is more to show than the scores."""
    coach: str = ""
    """A `Coach`, in `coach.py`, if there is anything to choose."""
    board: Mapping[str, str] = {}
    """The game's fields that the JSON state shows as `board`, each with its line for the docs."""
    guide: str = ""
    """A `Guide`, in `guide.py`, if a table can write rules that the page does not tell."""
    drawing: str = ""
    """A `Drawing`, in `drawing.py`, if a browser can show more than a terminal."""
    kit: str = ""
    """A `Kit`, in `kit.py`, if paper needs more than that board and a plain score sheet."""
    results: str = ""
    """For the scorepad alone: a `Game`, in `results.py`, that holds any game's final scores."""
    module: str = ""
    """The folder, as it is imported. The registry fills in this and what follows."""
    package: str = ""
    """For a game from another package: its name, as it is installed."""
    version: str = ""

    def load(self, part: str, default: type | None = None) -> Any:
        """The class that is named as `rules`, `view`, `coach`, and so on; or else the default."""
        name = getattr(self, part)
        return getattr(import_module(f"{self.module}.{part}"), name) if name else default

    @property
    def folder(self) -> Path:
        return Path(import_module(self.module).__path__[0])

    def page_path(self, language: str) -> Path:
        """The English page serves where there is no other."""
        own = self.folder / f"{self.id}.{language}.md"
        return own if own.exists() else self.folder / f"{self.id}.en.md"

    def page(self, language: str) -> str:
        return self.page_path(language).read_text(encoding="utf-8-sig")


def entry_in(module: str, game: str) -> GameEntry | None:
    listed: list[GameEntry] = import_module(module).GAMES
    return next((entry._replace(module=module) for entry in listed if entry.id == game), None)
