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
from scorekeeper.engine import Game, LastWord
from scorekeeper.engine.match import Match
from scorekeeper.engine.verbs import JOIN, LEAVE, SKIP, VERBS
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
            fault = Phrase(
                said, game=point.name, package=_package_of(point), fault=_told(error, point.module)
            )
            self._faults[point.name].append(fault)
            return None

    def to_blame_for(self, error: Exception) -> Phrase | None:
        """If the error arose in the code of one of these games, or over one: which, and what."""
        frames = [frame for frame, _line in traceback.walk_tb(error.__traceback__)]
        held = [getattr(value, "game", value) for f in frames for value in f.f_locals.values()]
        in_play = {game.family or game.id for game in held if isinstance(game, Game)}
        for entry in filter(None, self._entries.values()):
            if _place_of(error, entry.module) or entry.id in in_play:
                said = N_("The package {package} has a fault: {fault}")
                return Phrase(said, package=entry.package, fault=_told(error, entry.module))
        return None


def _package_of(point: metadata.EntryPoint) -> str:
    return point.dist.name if point.dist else point.module


def _place_of(error: BaseException, module: str) -> str:
    """The last line of this package through which the error came, if it came through any."""
    places = [
        f"{Path(frame.f_code.co_filename).name}:{line}"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if f"{frame.f_globals.get('__name__')}.".startswith(f"{module}.")
    ]
    return places[-1] if places else ""


def _told(error: BaseException, module: str) -> str:
    parts = _place_of(error, module), type(error).__name__, " ".join(str(error).split())
    return ": ".join(filter(None, parts))


def _loaded(point: metadata.EntryPoint) -> GameEntry:
    """The errors from here on are for the game's author, so they are not translated."""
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
    first_game = Match(rules, [f"P{seat}" for seat in range(rules.playable[0])]).game
    _check_the_verbs(first_game)
    for field in entry.board:
        if callable(getattr(first_game, field)):
            raise ValueError(f"board names {field}, which is a method and not a field")
    entry.load("view")
    language.learn("fr", french_of(entry))
    version = point.dist.version if point.dist else ""
    return entry._replace(package=_package_of(point), version=version)


def _check_the_verbs(game: Game) -> None:
    vocabulary_of(game.verbs)  # which refuses the name of a common verb
    for verb in game.verbs:
        if verb not in VERBS and (words := COMMAND_WORDS.keys() & {*verb.spellings, *verb.also}):
            raise ValueError(f"the verb {verb} cannot use {words.pop()!r}, which is a command")
        if verb in (SKIP, JOIN, LEAVE) and not isinstance(game, LastWord):
            raise ValueError("only a ToTarget can take DECISIONS; any game can take ADJUST")


def french_of(entry: GameEntry) -> dict[str, str]:
    path = entry.folder / "fr.toml"
    try:
        french = tomli.loads(path.read_text(encoding="utf-8-sig")) if path.exists() else {}
    except ValueError as error:
        raise ValueError(f"fr.toml: {error}") from None
    for english, said in french.items():
        if extra := _blanks_in(str(said)) - _blanks_in(english):
            raise ValueError(f"fr.toml: {english!r} has no blank {extra.pop()!r}")
    return french


def _blanks_in(sentence: str) -> set[str]:
    return set(re.findall(r"\{(\w+)", sentence))
