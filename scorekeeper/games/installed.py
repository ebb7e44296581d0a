"""Games from other packages, by the entry point group `scorekeeper.games`.

Only what is installed is ever loaded: a name from a file or a browser is looked up here, and is
never imported. Reading the entry points is slow, so a built-in game never does it.
"""

import re
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from importlib import metadata
from pathlib import Path

import tomli

from scorekeeper.base import language, limits
from scorekeeper.base.language import N_, Phrase
from scorekeeper.engine import Game
from scorekeeper.engine.match import Match
from scorekeeper.engine.verbs import VERBS
from scorekeeper.engine.vocabulary import vocabulary_of
from scorekeeper.games.entries import GameEntry, entry_in
from scorekeeper.notation.command_names import COMMAND_WORDS

GROUP = "scorekeeper.games"


class Plugins:
    def __init__(self, is_taken: Callable[[str], bool]) -> None:
        """`is_taken` says whether a name is that of a game which comes with `dice`."""
        self._is_taken = is_taken
        self._points: dict[str, list[metadata.EntryPoint]] = {}
        for point in sorted(metadata.entry_points(group=GROUP), key=_package_of):
            self._points.setdefault(point.name, []).append(point)
        self._entries: dict[str, GameEntry | None] = {}
        self._faults: dict[str, list[Phrase]] = {}

    def entry(self, game: str) -> GameEntry | None:
        """Of several packages that offer one name, the first by the alphabet that loads has it."""
        if game in self._points and game not in self._entries:
            self._faults[game], found = [], None
            for point in self._points[game]:
                if found or self._is_taken(game):
                    said = N_(
                        "The package {package} offers the game {game}, a name that is in use."
                    )
                    self._faults[game].append(Phrase(said, package=_package_of(point), game=game))
                else:
                    found = self._tried(point)
            self._entries[game] = found
        return self._entries.get(game)

    def ids(self) -> list[str]:
        return [game for game in sorted(self._points) if self.entry(game)]

    def faults(self, game: str = "") -> list[Phrase]:
        """Why this game, or any, was left out."""
        names = [game] if game else sorted(self._points)
        for name in names:
            self.entry(name)
        return [fault for name in names for fault in self._faults.get(name, ())]

    def _tried(self, point: metadata.EntryPoint) -> GameEntry | None:
        try:
            with redirect_stdout(sys.stderr):  # what it prints must not spoil any JSON
                return _loaded(point)
        except (Exception, SystemExit) as error:
            said = N_("The game {game}, of the package {package}, cannot be loaded: {fault}")
            fault = Phrase(said, game=point.name, package=_package_of(point), fault=_told(error))
            self._faults[point.name].append(fault)
            return None

    def to_blame_for(self, error: Exception) -> Phrase | None:
        """If the error arose in the code of one of these games: which, where and what."""
        for entry in filter(None, self._entries.values()):
            folder = entry.folder
            frames = traceback.extract_tb(error.__traceback__)
            if own := [frame for frame in frames if Path(frame.filename).is_relative_to(folder)]:
                where = f"{Path(own[-1].filename).name}:{own[-1].lineno}"
                said = N_("The package {package} has a fault, at {where}: {fault}")
                return Phrase(said, package=entry.package, where=where, fault=_told(error))
        return None


def _package_of(point: metadata.EntryPoint) -> str:
    return point.dist.name if point.dist else point.module


def _told(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())


def _loaded(point: metadata.EntryPoint) -> GameEntry:
    """These errors are for the game's author, so they are not translated."""
    game = point.name
    if not re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", game) or len(game) > limits.NAME:
        raise ValueError("a game's id has lower-case letters, digits and hyphens")
    entry = entry_in(point.module, game)
    if not entry:
        raise ValueError(f"{point.module}.GAMES has no GameEntry whose id is {game}")
    rules = entry.load("rules")
    if not issubclass(rules, Game) or rules.id != game:
        raise ValueError(f"{entry.rules} must be a Game whose id is {game}")
    if isinstance(rules.titles, str) or not rules.titles:
        raise ValueError('titles must be a tuple, as in ("My Game",)')
    if not entry.page_path("en").exists():
        raise ValueError(f"its page of rules, {game}.en.md, is missing")
    first_table = Match(rules, [f"P{seat}" for seat in range(rules.playable[0])])
    vocabulary_of(first_table.game.verbs)  # which refuses the name of a common verb
    for verb in first_table.game.verbs:
        if verb not in VERBS and (words := COMMAND_WORDS.keys() & {*verb.spellings, *verb.also}):
            raise ValueError(f"the verb {verb} cannot use {words.pop()!r}, which is a command")
    entry.load("view")
    if (french := entry.folder / "fr.toml").exists():
        language.learn("fr", tomli.loads(french.read_text(encoding="utf-8-sig")))
    return entry._replace(
        package=_package_of(point), version=point.dist.version if point.dist else ""
    )
