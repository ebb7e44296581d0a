"""The functions and the class that the package exports."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from scorekeeper import games as registry
from scorekeeper.app.inputs import read_levels
from scorekeeper.app.seating import names_in
from scorekeeper.app.starting import opened
from scorekeeper.base.errors import FileError, UsageError
from scorekeeper.base.language import _
from scorekeeper.coach.advice import advise, chances
from scorekeeper.coach.bots import Policy
from scorekeeper.disk import folder
from scorekeeper.disk.session_file import SessionFile
from scorekeeper.engine.match import Match
from scorekeeper.present.answer import Answer
from scorekeeper.present.coaching import Chances, Hints, Simulated
from scorekeeper.present.state import Sight, State, sight
from scorekeeper.present.view import view_of
from scorekeeper.render.style import render
from scorekeeper.render.terminal import Terminal
from scorekeeper.session import session as _session
from scorekeeper.session.fixing import fixed
from scorekeeper.storage import files

Bot = Callable[[Sight], str]
"""A computer player: from what one player may see, the line that they play."""


class Session:
    """A game in memory, from `start` or `load`. Only `save` writes it."""

    def __init__(self, answer: Answer, on_disk: bytes | None = None) -> None:
        self._answer, self._on_disk = answer, on_disk
        self._session = answer.session

    @property
    def state(self) -> State:
        """What `dice status --json` prints."""
        return self._answer.state()

    @property
    def log(self) -> list[str]:
        """The entries, without the dice that are still hidden."""
        return [str(entry) for entry in self._session.match.public_log()]

    @property
    def board(self) -> str:
        return render(Terminal().text(view_of(self._session.match).board()))

    def play(self, line: str) -> State:
        """Play a line of moves, all or nothing."""
        self._answer = Answer(self._session, self._session.play(line))
        return self.state

    def undo(self, count: int = 1) -> State:
        self._session.undo(count)
        self._answer = Answer(self._session)
        return self.state

    def redo(self, count: int = 1) -> State:
        self._answer = Answer(self._session, self._session.redo(count))
        return self.state

    def fix(self, entries: int | str, line: str = "", *, reseat: bool = False) -> State:
        """Replace an entry, some ("3-5") or a player's last turn, as `dice fix` does."""
        result = fixed(self._session, str(entries), line, reseat).session
        result.hand_over(self._session.policies)
        events = result.let_bots_play()
        self._session.become(result)
        self._answer = Answer(self._session, events)
        return self.state

    def copy(self, *, seed: int | None = None) -> "Session":
        """The same game, with no file. With another seed, its next virtual dice are others."""
        data = self._session.data
        copied = _session.Session(data if seed is None else data._replace(seed=seed))
        copied.hand_over(self._session.policies)
        return Session(Answer(copied))

    def hint(self, *, peek: bool = False) -> dict[str, Any]:
        """What `dice hint --json` prints. With `peek`, the coach sees the player's hidden dice."""
        return Hints(advise(self._session.match, peek)).data()

    def odds(self, *, peek: bool = False) -> dict[str, Any]:
        """What `dice odds --json` prints."""
        match = self._session.match
        return Chances(match, chances(match, own_hand=peek)).data()

    def save(self, path: str | PathLike[str] | None = None) -> None:
        """Write the session, by default where it was loaded or last saved.

        It never replaces a file that holds anything but what this session last read or wrote.
        """
        target = Path(path).absolute() if path else self._session.path
        if target is None:
            raise UsageError(_("This session has no file yet: give save a path."))
        with files.locked(target):
            if target.exists() and files.read(target) != self._on_disk:
                raise FileError(_("{path} holds other moves, which would be lost.", path=target))
            file = SessionFile(target)
            file.save(self._session)
        self._session.address, self._on_disk = folder.address_of(target), file.content


def game_ids() -> list[str]:
    return registry.all_ids()


def start(
    game: str,
    players: Sequence[str] = (),
    options: Mapping[str, int | bool | str] | None = None,
    *,
    first: str = "",
    seed: int | None = None,
    real: bool = False,
    bots: Sequence[str] | Mapping[str, Bot | None] = (),
    level: str = "",
) -> Session:
    """A new session, as `dice start` makes it, but without the house rules."""
    setup = _session.Setup(
        registry.find(game),
        _names(players),
        options or {},
        first,
        seed,
        real,
        _names(bots),
        level=level,
    )
    return Session(opened(_session.Session.start(setup, _policies(bots))))


def load(path: str | PathLike[str], *, bots: Mapping[str, Bot] | None = None) -> Session:
    """A file holds no function: `bots` gives them back to their seats."""
    file = SessionFile(Path(path).absolute())
    session = file.read()
    session.hand_over(_policies(bots or {}))
    return Session(Answer(session), file.content)


def simulate(
    game: str,
    players: Sequence[str] = (),
    options: Mapping[str, int | bool | str] | None = None,
    *,
    games: int = 1000,
    seed: int = 1,
    bots: Mapping[str, Bot | None] | None = None,
    level: str = "",
) -> dict[str, Any]:
    """What `dice simulate --json` prints, with `players`. The computer has every other seat."""
    from scorekeeper.coach import simulation

    if games < 1:
        raise UsageError(_("The number of games must be 1 or more."))
    rules = registry.find(game)
    names = _session.seats(_session.Setup(rules, _names(players), bots=_names(bots or ())))
    table = Match(rules, names, options or {})
    policies = {table.player(name).name: play for name, play in _policies(bots or {}).items()}
    levels = read_levels(level, len(names))
    # One process, since others would run the caller's script again.
    figures = simulation.simulate(table, games, seed, 1, levels, policies)
    return Simulated(table.game, figures, games, seed, levels).data() | {"players": table.names}


def _names(given: Iterable[str]) -> list[str]:
    """A text is a list with commas, and not one player for each letter."""
    if isinstance(given, str):
        return names_in([given]) if given else []
    names = list(given) if isinstance(given, Iterable) else [given]
    if not all(isinstance(name, str) for name in names):
        raise UsageError(
            _("Players are given by name, and a bot as a dict of its name and function.")
        )
    return names


def _policies(bots: Sequence[str] | Mapping[str, Bot | None]) -> dict[str, Policy]:
    def policy(bot: Bot) -> Policy:
        return lambda match, player: bot(sight(match, player))

    functions = bots if isinstance(bots, Mapping) else {}
    return {name: policy(bot) for name, bot in functions.items() if bot}
