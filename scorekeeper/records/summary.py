"""What the history needs to know of each session."""

import os
import zlib
from collections import Counter
from datetime import datetime
from typing import NamedTuple

from scorekeeper import games
from scorekeeper.engine.match import Match
from scorekeeper.engine.options import Value, declared_options, shown_options
from scorekeeper.session.session import Session


class PlayerResult(NamedTuple):
    name: str
    score: int | None
    """None in a result that was recorded without scores."""
    rank: int
    winner: bool
    loser: bool
    bot: bool
    has_left: bool
    notable: dict[str, int]
    """How many times the player threw each hand that is worth remembering."""
    never_played: bool
    """True if they left before their first move."""

    @property
    def counts(self) -> bool:
        """False for a seat that the statistics leave out."""
        return not self.bot and not self.never_played


class Summary(NamedTuple):
    session: str
    path: str
    game: str
    options: dict[str, Value]
    """The game's options. Those that change no score are given their defaults."""
    started: datetime
    status: str
    """One of "playing", "finished", or "ended" if the table stopped it early."""
    low: bool
    """Whether the lowest score wins."""
    players: list[PlayerResult]
    like: str
    recorded: bool
    imported: str
    """The tag of the import that brought it."""
    events: list[str]
    note: str
    title: str
    """Its title if a game file defines the game, or else its id."""
    seed: int | None
    entries: int
    checksum: int
    """The entries' checksum, which tells two copies of a session apart."""
    package: str = ""
    """The one that its game comes from, if that is not `dice`."""


def _status(match: Match) -> str:
    if not match.over:
        return "playing"
    return "ended" if match.ended_early else "finished"


def summarise(session: Session) -> Summary:
    match, data, game = session.match, session.data, session.match.game
    winners, losers = match.winners(), match.losers()
    absent = match.never_played()
    hands = [hand for event in match.table.events for hand in event.notable_hands()]
    results = [
        PlayerResult(
            player.name,
            game.written_score(player),
            rank,
            player in winners,
            player in losers,
            player.name in data.bots,
            player.has_left,
            dict(Counter(hand for thrower, hand in hands if thrower is player)),
            player in absent,
        )
        for player, rank in match.ranks().items()
    ]
    known = declared_options(type(game))
    options = game.options | {name: known[name].default for name in game.neutral_options}
    return Summary(
        session=session.name,
        path=str(session.path or session.name),
        game=game.id,
        options=shown_options(type(game), options),
        started=data.started,
        status=_status(match),
        low=game.low,
        players=results,
        like=game.like,
        recorded=game.recorded,
        imported=data.extra_text("import"),
        events=data.events,
        note=data.extra_text("note"),
        title=data.title if game.like and game.id not in games.FIRST_RELEASE else game.id,
        seed=data.seed if data.has_own_seed else None,
        entries=len(data.moves),
        checksum=zlib.crc32("\n".join(data.moves).encode(errors="replace")),
        package=games.entry_of(game).package,
    )


def without_copies(found: list[Summary], current: str) -> tuple[list[Summary], list[list[Summary]]]:
    """Count each game once, even if its file has been copied or linked to.

    Returns one summary for each game, and the sets of copies whose entries differ. The copy that
    counts, which comes first in its set, is the longest, or else the `current` session.
    """

    def preference(copy: Summary) -> tuple[int, bool, int, int]:
        return -copy.entries, copy.path != current, len(copy.session), len(copy.path)

    copies: dict[object, list[Summary]] = {}
    for summary in found:
        copies.setdefault(_identity(summary), []).append(summary)
    diverged = []
    for group in copies.values():
        if len(group) > 1:
            group.sort(key=preference)
            if others := [other for other in group if other.checksum != group[0].checksum]:
                diverged.append([group[0], *others])
    return [group[0] for group in copies.values()], diverged


def _identity(summary: Summary) -> object:
    """What the copies of one game share. Without a seed, only links can be recognised."""
    if summary.seed is None:
        return os.path.realpath(summary.path)
    return summary.game, summary.started, summary.seed


def oldest_first(summary: Summary) -> tuple[datetime, int, int, str]:
    """The key that sorts sessions oldest first.

    Of those that started together, imported ones keep the order of their rows, which their seeds
    follow, and the others go by name, with yam-9 before yam-10.
    """
    row = summary.seed if summary.imported else None
    return summary.started, row or 0, len(summary.session), summary.session
