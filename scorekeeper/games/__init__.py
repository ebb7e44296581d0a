"""The registry: the one way to find a game. Nothing of a game is loaded until it is needed."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from scorekeeper.base.errors import FileError, UsageError
from scorekeeper.base.language import _
from scorekeeper.base.text import fold, quoted, suggestion, tidy
from scorekeeper.engine import Game
from scorekeeper.engine.game import variant
from scorekeeper.games.entries import FIRST_RELEASE as FIRST_RELEASE
from scorekeeper.games.entries import GameEntry as GameEntry
from scorekeeper.games.entries import entry_in
from scorekeeper.games.index import FOLDERS
from scorekeeper.games.index import SCOREPAD as SCOREPAD
from scorekeeper.storage import places

if TYPE_CHECKING:
    from scorekeeper.games.installed import Plugins

NAMED = Path(__file__).parent / "named"
ROUNDS = {"leader": "who opened this round", "hands": "this round's final hands, by player"}
"""The board of every game in which hands are compared."""


class UnknownGame(UsageError):
    """A name that is no game's."""


class PluginFault(FileError):
    """Another package's game is missing or has failed. Its sessions are left alone."""


class PluginBug(PluginFault):
    """Its message names no file of the table's, so a browser may be told it."""


def ids() -> list[str]:
    """The games that come with `dice` and have rules of their own."""
    return sorted(FOLDERS)


@cache
def plugins() -> "Plugins":
    from scorekeeper.games.installed import Plugins

    return Plugins(is_taken=lambda name: _built_in(name) is not None)


@contextmanager
def blaming_plugins() -> Iterator[None]:
    """Turn a fault in the code of another package's game into an error that names it."""
    try:
        yield
    except Exception as error:
        is_meant = isinstance(error, OSError) or type(error).__module__.startswith("scorekeeper.")
        if not is_meant and (fault := plugins().to_blame_for(error)):
            raise PluginBug(str(fault)) from error
        raise


@cache
def entry(game: str) -> GameEntry:
    is_ours = game in FOLDERS
    found = entry_in(f"{__name__}.{FOLDERS[game]}", game) if is_ours else plugins().entry(game)
    assert found, game
    return found


def entry_of(game: Game | type[Game]) -> GameEntry:
    return entry(game.family or game.id)


def catalogue() -> list[type[Game]]:
    return [shipped(game) for game in ids()]


def named_ids() -> list[str]:
    """The games that ship as game files."""
    return sorted(path.stem for path in NAMED.glob("*.toml") if "." not in path.stem)


def own_paths() -> dict[str, Path]:
    """The table's own game files, by name."""
    with suppress(OSError):
        found = (path for path in places.games().iterdir() if path.suffix.lower() == ".toml")
        return {tidy(path.stem): path for path in sorted(found) if path.name[0] != "."}
    return {}


def page_path(game: type[Game], language: str) -> Path | None:
    """The page that tells a game's rules. A table's own game has none."""
    if not game.like:
        return entry(game.id).page_path(language)
    return None if is_own(game) else NAMED / f"{game.id}.{language}.md"


def example_path(game: type[Game]) -> Path:
    """For a game that is not the table's own."""
    folder = NAMED if game.like else entry(game.id).folder
    return folder / f"{game.id}.example.toml"


def has_example(game: type[Game]) -> bool:
    return example_path(shipped(game.like) if is_own(game) else game).exists()


def is_own(game: type[Game]) -> bool:
    """True if the game comes from a file of the table's, and not from one that ships."""
    ships_as_a_file = game.id in named_ids() and game.titles == _named(game.id).titles
    return bool(game.like) and not ships_as_a_file


def all_ids() -> list[str]:
    return sorted({*ids(), *named_ids(), *plugins().ids(), *own_paths()})


def find(typed: str) -> type[Game]:
    """The rules of the game with this id, name or title, or in the file at this path."""
    if typed.lower().endswith(".toml"):
        return from_file(Path(typed))
    own = {} if fold(typed) in FIRST_RELEASE else own_paths()
    if typed in own:
        return from_file(own[typed])
    for name, path in own.items():
        if same_name(name, typed):
            return from_file(path)
    return shipped(typed, *own)


def shipped(typed: str, *others: str) -> type[Game]:
    """Like `find`, without the table's own games. An error may suggest the `others`."""
    if typed in FOLDERS:
        return _rules_of(typed)
    if typed in named_ids():
        return _named(typed)
    if game := _built_in(typed):
        return game
    if plugins().entry(typed):
        return _rules_of(typed)
    installed = _by_name(map(_rules_of, plugins().ids()))
    if game := _meant(typed, installed):
        return game
    if faults := plugins().faults(fold(typed) or "?"):
        raise UsageError(str(faults[0]))
    known_names = [*_by_name([*catalogue(), *map(_named, named_ids())]), *installed, *others]
    said = _("There is no game {name}.", name=quoted(typed)) + suggestion(typed, known_names)
    raise UnknownGame(said + " " + _("dice games lists them."))


def _rules_of(game: str) -> type[Game]:
    rules: type[Game] = entry(game).load("rules")
    return rules


def _built_in(typed: str) -> type[Game] | None:
    """The named games come last, since each is a file to read."""
    found = _meant(typed, _by_name(catalogue()))
    return found or _meant(typed, _by_name(map(_named, named_ids())))


def check_installed(game: str, package: str) -> None:
    """Refuse to open a session whose game came from a package that no longer gives it."""
    found = plugins().entry(game)
    if not found or not same_name(found.package.replace(".", "-"), package.replace(".", "-")):
        said = _(
            "It is a game of {game}, which needs the package {package}: install that beside dice.",
            game=quoted(game),
            package=quoted(package),
        )
        raise PluginFault(" ".join([said, *map(str, plugins().faults(game)[:1])]))


def _by_name(games: Iterable[type[Game]]) -> dict[str, type[Game]]:
    return {name: game for game in games for name in (game.id, *game.titles)}


def _meant(typed: str, by_name: Mapping[str, type[Game]]) -> type[Game] | None:
    """The game with this name, whatever its spacing; or else with it but for an article."""
    for simplify in (_squeezed, _without_article):
        for name, game in by_name.items():
            if simplify(name) == simplify(typed):
                return game
    return None


@cache
def _named(name: str) -> type[Game]:
    return from_file(NAMED / f"{name}.toml")


def from_file(path: Path) -> type[Game]:
    from scorekeeper.games.files import read_game

    return read_game(path, shipped)


def stored(name: str, like: str = "", title: str = "", by_hand: bool = False) -> type[Game]:
    """The game that a saved session names.

    With `like`, the session holds all the rules itself, so its game file is not needed.
    """
    if like:
        return variant(shipped(like), name, title)
    try:
        game = shipped(name)  # first, so that no new file changes what a session means
    except UsageError:
        return find(name)
    came_later = (game.family or game.id) not in FIRST_RELEASE
    return find(name) if by_hand and came_later else game  # nor may a new game change it


@cache
def recorded(name: str, title: str) -> type[Game]:
    """The rules that hold a final result of the game of this name, even one unknown to `dice`."""
    return variant(entry(SCOREPAD).load("results"), name, title)


def known(name: str) -> type[Game] | None:
    """The game that some text names, if any. It is never taken for a path."""
    with suppress(UsageError):
        return None if name.lower().endswith(".toml") else find(name)
    return None


def same_name(one: str, other: str) -> bool:
    """True if two names of games differ only in case, accents, spaces or punctuation."""
    return _squeezed(one) == _squeezed(other)


def _squeezed(name: str) -> str:
    return re.sub("[-_', ]", "", fold(name))


def _without_article(name: str) -> str:
    return _squeezed(re.sub("^(les?|la|aux?|the)[- ]|^l'", "", fold(name)))
