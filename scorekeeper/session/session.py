"""A session in memory: its data, and the match that replaying it gives."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from scorekeeper.base import limits
from scorekeeper.base.errors import DiceError, FileError, Illegal, UsageError
from scorekeeper.base.language import _
from scorekeeper.base.text import fold
from scorekeeper.engine import Event, Game, Hand, Roll
from scorekeeper.engine.dice import virtual_throw
from scorekeeper.engine.match import Match
from scorekeeper.engine.moves import Entry
from scorekeeper.engine.options import resolve_options
from scorekeeper.engine.spelling import both_ways
from scorekeeper.engine.verbs import Kind
from scorekeeper.notation.command_names import spoken_flag
from scorekeeper.notation.lines import is_blank
from scorekeeper.notation.speech import play_said
from scorekeeper.session.data import ENTRY, Comment, SessionData, events_key, new_seed

if TYPE_CHECKING:
    from scorekeeper.coach.bots import Policy

LEVELS = {"easy": "facile", "fair": "moyen", "best": "fort"}
"""How well the computer may play, in English and in French."""


class Setup(NamedTuple):
    """All that is chosen before a game."""

    rules: type[Game]
    players: Sequence[str] = ()
    options: Mapping[str, object] = {}
    first: str = ""
    seed: int | None = None
    real: bool = False
    bots: Sequence[str] = ()
    started: datetime | None = None
    events: Sequence[str] = ()
    level: str = ""
    shuffle: bool = False
    """True to draw the seats, from the seed."""


class Address(NamedTuple):
    """Where a session is kept."""

    name: str
    reference: str
    """What follows `-s` in a command about it: its name, or else its path."""
    path: Path | None = None


NOWHERE = Address("", "")


class Fault(NamedTuple):
    """The first stored entry that no longer holds."""

    number: int
    error: DiceError


class Session:
    def __init__(self, data: SessionData, address: Address = NOWHERE) -> None:
        """Replay the moves, as far as they hold: see `fault`."""
        self.address = address
        self.policies: Mapping[str, Policy] = {}
        """For the bots that a program plays itself. They are never saved."""
        rules = data.rules()
        self.match = Match(rules, data.players, data.options, data.first, data.bots)
        self.fault: Fault | None = None
        comments, unplayed = self._replay(data.moves)
        match = self.match
        self.data = data._replace(
            game=rules.id,
            like=rules.like,
            title=rules.titles[0],
            players=match.names,
            first=match.first,
            bots=match.bots,
            options=match.game.options,
            moves=[*map(str, match.log), *unplayed],
            comments=[*data.comments, *comments],
        )
        """As it will be saved: in the one spelling that `dice` writes."""

    def _replay(self, lines: list[str]) -> tuple[list[Comment], list[str]]:
        """Return the lines that are comments, and those that were left unplayed by a fault."""
        comments = []
        for index, line in enumerate(lines):
            try:
                if not is_blank(line):
                    play_said(self.match, line, stored=True)
                elif "#" in line:
                    comments.append(Comment((ENTRY, len(self.match.log)), line[line.index("#") :]))
            except DiceError as error:
                self.fault = Fault(len(self.match.log) + 1, error)
                return comments, lines[index:]
        return comments, []

    @classmethod
    def start(cls, setup: Setup, policies: Mapping[str, "Policy"] = {}) -> "Session":
        rules = setup.rules
        bots = list({fold(bot): bot for bot in setup.bots}.values())
        if bots and not rules.dice:
            raise UsageError(_("The scorepad has no game for a computer to play."))
        level = checked_level(setup.level)
        if setup.seed is not None and not -(2**63) <= setup.seed < 2**63:
            raise UsageError(_("A seed has 18 digits at most."))
        names = seats(setup._replace(bots=bots))
        seed = new_seed() if setup.seed is None else setup.seed
        data = SessionData(
            game=rules.id,
            players=_drawn(names, seed) if setup.shuffle else names,
            started=setup.started or datetime.now().astimezone(),
            seed=seed,
            options=resolve_options(rules, setup.options),
            first=setup.first,
            real=setup.real,
            bots=bots,
            extra=events_key(setup.events) | ({"level": level} if level else {}),
            like=rules.like,
            title=rules.titles[0],
        )
        session = cls(data)
        session.match.game.check_can_end()
        session.hand_over(policies)
        session.let_bots_play()
        return session

    def hand_over(self, policies: Mapping[str, "Policy"]) -> None:
        """Let a program play some of the computer's seats."""
        self.policies = {self.match.player(name).name: policies[name] for name in policies}
        for name in self.policies.keys() - set(self.data.bots):
            raise UsageError(_("{player} is not played by the computer.", player=name))

    def rematch(self, shuffle: bool = False) -> "Session":
        """A new game for those now at the table, or for the first table if too few are left."""
        data, game = self.data, self.match.game
        names = self.match.table.seated_names
        if len(names) < game.playable[0]:
            names = data.players
        first = data.first if data.first in (*names, "roll") else ""
        return Session.start(
            self.carried_over(Setup(type(game), names, game.options, first, shuffle=shuffle))
        )

    def carried_over(self, setup: Setup) -> Setup:
        """What the next game at this table keeps of this one, whatever is played."""
        names = [fold(name) for name in setup.players]
        return setup._replace(
            bots=[*setup.bots, *(bot for bot in self.data.bots if fold(bot) in names)],
            real=setup.real or self.data.real,
            events=setup.events or self.data.events,
            level=setup.level or self.level,
        )

    @property
    def level(self) -> str:
        """How well the computer plays, if that was chosen."""
        level = self.data.extra_text("level")
        return level if level in LEVELS else ""

    @property
    def name(self) -> str:
        return self.address.name

    @property
    def path(self) -> Path | None:
        return self.address.path

    # Playing

    @contextmanager
    def _changing(self) -> Iterator[list[Event]]:
        """All or nothing: what is played inside is recorded, or else taken back.

        By the end, the list that it gives holds the events that were caused.
        """
        events: list[Event] = []
        before = len(self.match.log)
        with self.match.all_or_nothing():
            yield events
            self._play_bots()
            entries = [str(entry) for entry in self.match.log[before:]]
            for entry in entries:
                limits.check_line(entry)
        events += self.match.events_after(before)
        if entries:
            self.data = self.data._replace(moves=self.data.moves + entries, undone=[])

    def play(self, line: str, closed: frozenset[str] = frozenset()) -> list[Event]:
        """`closed` has the players for whom the line may not move."""
        with self._changing() as events, self.match.closed_to(closed):
            self._play(line)
        return events

    def let_bots_play(self) -> list[Event]:
        with self._changing() as events:
            pass
        return events

    def run(self, lines: Sequence[str], source: object) -> list[Event]:
        """Play a script. A refusal names its line."""
        limits.check_entries(len(self.match.log) + sum(not is_blank(line) for line in lines))
        with self._changing() as events:
            for number, line in enumerate(lines, 1):
                try:
                    if not is_blank(line):
                        self._play(line)
                        self._play_bots()
                except DiceError as error:
                    where = _("{path}, line {line}:", path=source, line=number)
                    error.message = f"{where} {error} " + _("None of the script was played.")
                    raise
        return events

    def _play(self, line: str) -> None:
        match, before = self.match, len(self.match.log)
        play_said(match, line, self._throw)
        if self.data.real and any(
            entry.virtual and entry.player not in self.data.bots for entry in match.log[before:]
        ):
            raise Illegal(_("This table plays with real dice (--real): give the faces that fell."))

    def _throw(self, match: Match, roll: Roll, count: int) -> Hand:
        return virtual_throw(self.data.seed, match.virtual_throws, roll.die, count)

    def _play_bots(self) -> None:
        if self.data.bots:
            from scorekeeper.coach.bots import play_bots

            levels = dict.fromkeys(self.data.bots, self.level)
            play_bots(self.match, levels, self._throw, self.policies)

    # Taking back

    def undo(self, count: int = 1) -> list[Entry]:
        """Take back entries, not counting the computer's. Return them as the table may see them."""
        log, data = self.match.public_log(), self.data
        people = self._by_people(data.moves)
        _check_count(count, len(people), _("There is nothing to undo."))
        kept = people[-count]
        self.match.rewind(kept)
        undone = data.moves[kept:] + data.undone
        self.data = data._replace(moves=data.moves[:kept], undone=undone)
        return log[kept:]

    def redo(self, count: int = 1) -> list[Event]:
        data, before = self.data, len(self.match.log)
        people = self._by_people(data.undone)
        _check_count(count, len(people), _("There is nothing to redo."))
        cut = people[count] if count < len(people) else len(data.undone)
        moves, undone = data.moves + data.undone[:cut], data.undone[cut:]
        redone = Session(data._replace(moves=moves, undone=undone))
        if redone.fault:
            said = _("An undone entry in {path} no longer holds.", path=self.path or self.name)
            raise FileError(f"{said} {redone.fault.error}")
        self.become(redone)
        return self.match.events_after(before)

    def steps_back_to(self, entries: int) -> int:
        """The count that `undo` needs in order to leave no more than so many entries, or 0."""
        people = self._by_people(self.data.moves)
        early_enough = [index for index in people if index <= entries]
        return len(people) - len(early_enough) + 1 if early_enough else 0

    def _by_people(self, entries: Sequence[str]) -> list[int]:
        """The indices of those that a person made, as any decision about the computer is."""
        found = []
        for index, entry in enumerate(entries):
            name, _colon, played = entry.partition(": ")
            verb = self.match.game.vocabulary.spellings.get(played.partition(" ")[0])
            if name not in self.data.bots or (verb and verb.kind is Kind.DECISION):
                found.append(index)
        return found

    def become(self, other: "Session") -> None:
        """Take another's game in place of this one's, as a correction does."""
        self.match, self.data, self.fault = other.match, other.data, other.fault


def seats(setup: Setup) -> list[str]:
    """The players, or else as many nameless ones as are needed; and then any other bot."""
    count = setup.rules.booklet_players[0] - len(setup.bots)
    players = setup.players or [f"P{seat + 1}" for seat in range(count)]
    return [*players, *(bot for bot in setup.bots if fold(bot) not in map(fold, players))]


def _drawn(names: list[str], seed: int) -> list[str]:
    from random import Random

    draw = Random(f"{seed}:seats").random  # the one method that Python keeps stable
    return sorted(names, key=lambda _name: draw())


def checked_level(typed: str) -> str:
    level = both_ways(LEVELS).get(fold(typed), "")
    if typed and not level:
        words = _("easy|fair|best").split("|")
        raise UsageError(_("{flag} takes {words:or}.", flag=spoken_flag("--level"), words=words))
    return level


def _check_count(count: int, available: int, none: str) -> None:
    if count < 1:
        raise UsageError(_("The number of entries must be 1 or more."))
    if count > available:
        raise Illegal(
            _("That is too many: {n:entries} at most.", n=available) if available else none
        )
