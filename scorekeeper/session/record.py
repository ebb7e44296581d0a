"""The session file, read and written. What its entries mean is for the replay to say."""

import os
import re
import tomllib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone
from typing import Any, NamedTuple

import tomli_w

from scorekeeper import games
from scorekeeper.base import limits
from scorekeeper.base.errors import FileError
from scorekeeper.base.language import N_, _
from scorekeeper.base.text import fold
from scorekeeper.engine import Game
from scorekeeper.engine.options import written, written_pairs
from scorekeeper.session.comments import Comment, commented, comments_in
from scorekeeper.storage.decoding import as_toml, parse_toml

FORMAT = 2
"""The latest. A session that needs nothing new is still saved as format 1."""
HEADER = "# A dice session. Its options, should this file be cut short:"
"""TOML puts `[options]` after the moves, where a truncated file loses it first."""

MINUTE = timedelta(minutes=1)
REQUIRED = ("game", "players", "moves")
_TEXTS = N_("a list of texts")
_KINDS: dict[str, tuple[type | tuple[type, ...], str]] = {
    "format": (int, N_("a whole number")),
    "game": ((str, int), N_("a text")),
    "players": (list, _TEXTS),
    "started": ((date, str), N_("a date, such as 31/12/2026")),
    "first": (str, N_("a text")),
    "seed": (int, N_("a whole number")),
    "real": (bool, N_("true or false")),
    "bots": (list, _TEXTS),
    "moves": (list, _TEXTS),
    "undone": (list, _TEXTS),
    "options": (dict, N_("a table")),
}
OWN_KEYS = (*_KINDS, "like", "game_title", "recorded", "standings")


class NewerFormat(FileError):
    """A file that only a later release can read, and that this one must not touch."""


class Record(NamedTuple):
    game: str
    players: list[str]
    started: datetime
    first: str
    seed: int
    real: bool
    bots: list[str]
    moves: list[str]
    undone: list[str]
    options: Mapping[str, object]
    extra: Mapping[str, Any] = {}
    """Keys that a person added, which every save keeps."""
    like: str = ""
    """For a game that a file defined: the game that it starts from, and its title."""
    title: str = ""
    recorded: bool = False
    """Whether its entries are only the final scores of that game."""
    saved: bool = True
    """Whether `dice` wrote it, rather than a person."""
    seeded: bool = True
    """Whether the seed is the file's own, rather than drawn as it was read."""
    comments: Sequence[Comment] = ()
    last_table: Mapping[str, Any] = {}
    """`[standings]`, where a key that is typed at the end of the file lands."""

    def rules(self) -> type[Game]:
        if self.recorded:
            return games.recorded(self.game, self.title)
        return games.stored(self.game, self.like, self.title)

    def note(self, key: str) -> str:
        """One of the `extra` keys that `dice` reads too. The first release keeps them as notes."""
        return value if isinstance(value := self.extra.get(key), str) else ""


def new_seed(size: int = 4) -> int:
    return int.from_bytes(os.urandom(size))


def moment(value: date | str) -> datetime:
    """A date or a time, in the local zone unless it names its own."""
    if isinstance(value, str):
        day = re.fullmatch(
            r"(\d\d?)/(\d\d?)/(\d{4})(?:[ ,à]+(\d\d?) ?[:h] ?(\d\d)?(?::\d\d)?)?", value.strip()
        )
        if day:
            value = datetime(
                int(day[3]), int(day[2]), int(day[1]), int(day[4] or 0), int(day[5] or 0)
            )
        else:
            value = datetime.fromisoformat(value.strip())
    if not isinstance(value, datetime):
        value = datetime.combine(value, time())
    offset = value.utcoffset() if value.tzinfo else _local_offset(value)
    # Paris was 9 minutes and 21 seconds ahead until 1911, and TOML has no seconds in an offset.
    value = value.replace(tzinfo=timezone(MINUTE * round((offset or timedelta()) / MINUTE)))
    value.astimezone(UTC)  # which proves that the moment is one that can be compared
    return value


def _local_offset(value: datetime) -> timedelta | None:
    try:
        return value.astimezone().utcoffset()
    except OSError:  # Windows knows of no zone before 1970
        return value.replace(year=2000).astimezone().utcoffset()


def split_keys(table: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Our keys, whatever their case, and everyone else's."""
    ours: dict[str, Any] = {}
    extra: dict[str, Any] = {}
    for key, value in table.items():
        name = fold(key)
        if name in _KINDS and (key == name or (name not in table and name not in ours)):
            ours[name] = value
        elif name != "standings":
            extra[key] = value
    if "started" not in ours and (dated := [key for key in extra if fold(key) == "date"]):
        ours["started"] = extra.pop(dated[0])
    return ours, extra


def fits(key: str, value: Any) -> bool:
    kind = _KINDS[key][0]
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        return False
    if key == "started":
        try:
            moment(value)  # type: ignore[arg-type]
        except (ValueError, OverflowError, OSError):
            return False
    if key == "format":
        return isinstance(value, int) and value >= 1
    return not isinstance(value, list) or all(isinstance(item, str) for item in value)


def build(table: Mapping[str, Any], name: object, modified: datetime) -> Record:
    """The record in a parsed file. One that does not say when it started was `modified` then."""
    ours, extra = split_keys(table)
    if fits("format", version := ours.get("format", FORMAT)) and version > FORMAT:
        said = N_("{path} has format {n}, from a newer release: upgrade dice to open it.")
        raise NewerFormat(_(said, path=name, n=version))
    for key, value in ours.items():
        if not fits(key, value):
            kind = _(_KINDS[key][1])
            raise FileError(_("{path}: {key} must be {kind}.", path=name, key=key, kind=kind))
    if missing := [key for key in REQUIRED if key not in ours]:
        raise FileError(_("{path} lacks {keys}.", path=name, keys=missing))
    if len(ours["moves"]) + len(ours.get("undone", ())) > limits.ENTRIES:
        said = _("A session holds {most:entries} at most.", most=limits.ENTRIES)
        raise FileError(_("{path}: {fault}", path=name, fault=said))
    like, title = "", ""
    is_later = ours.get("format", 1) > 1  # or these keys are notes
    if recorded := is_later and extra.get("recorded") is True:
        del extra["recorded"]
    if recorded or (is_later and str(ours["game"]) not in games.ids()):
        like, title = str(extra.pop("like", "")), str(extra.pop("game_title", ""))
    return Record(
        game=str(ours["game"]),
        players=[player.replace("\t", " ") for player in ours["players"]],
        started=moment(ours.get("started", modified)),
        first=ours.get("first", ""),
        seed=ours["seed"] if "seed" in ours else new_seed(),
        real=ours.get("real", False),
        bots=ours.get("bots", []),
        moves=ours["moves"],
        undone=ours.get("undone", []),
        options=ours.get("options", {}),
        extra=extra,
        like=like,
        title=title,
        recorded=recorded,
        saved={"format", "seed", "started", "options"} <= ours.keys(),
        seeded="seed" in ours,
        last_table=next(
            (v for k, v in table.items() if fold(k) == "standings" and isinstance(v, dict)), {}
        ),
    )


def header_options(text: str) -> dict[str, Any]:
    """The options that a saved file's first line repeats."""
    first, ended, _rest = text.partition("\n")
    pairs = first.removeprefix(HEADER).strip() if ended and first.startswith(HEADER) else ""
    if pairs.startswith("{"):
        with suppress(FileError):
            return dict(parse_toml(f"options = {pairs}", "")["options"])
        return {}
    return dict(word.split("=", 1) for word in pairs.split() if "=" in word)


def _size(options: Mapping[str, Any]) -> int:
    return sum(1 + len(value) if isinstance(value, dict) else 1 for value in options.values())


def is_cut_short(text: str, table: Mapping[str, Any]) -> bool:
    """Whether a file that `dice` saved has lost its end, although what is left is TOML."""
    if not text.startswith(HEADER) or "standings" in map(fold, table):
        return False
    options = split_keys(table)[0].get("options")
    lost = not isinstance(options, dict) or _size(options) < _size(header_options(text))
    return lost or not text.endswith("\n")


def parse(text: str, name: object, modified: datetime) -> Record:
    if not text.strip():
        raise FileError(_("{path} is empty.", path=name))
    table, as_meant = as_toml(text, name)
    record = build(table, name, modified)
    if is_cut_short(text, table):
        line = text.rstrip().count("\n") + 1
        raise FileError(_("{path} is cut short after line {line}.", path=name, line=line))
    return record._replace(comments=own_comments(as_meant))


def own_comments(text: str) -> list[Comment]:
    return comments_in(re.sub(f"(?m)^{re.escape(HEADER)}.*", "", text, count=1))


def _inline(value: object) -> str:
    """As TOML on one line."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_inline(k)} = {_inline(v)}" for k, v in value.items()) + "}"
    return f'"{value}"' if isinstance(value, str) else written(value)


def dump(record: Record, version: int, standings: Mapping[str, int]) -> bytes:
    ours = {key: getattr(record, key, version) for key in _KINDS}
    kind = {"recorded": True} if record.recorded else {"like": record.like}
    own = {**kind, "game_title": record.title} if record.like else {}
    table = {"format": version, "game": record.game, **own, **ours}
    table |= {key: value for key, value in record.extra.items() if key not in own}
    options = written_pairs(record.options) if version == 1 else _inline(record.options)
    header = f"{HEADER} {options}".strip()
    table["standings"] = {**standings, **record.last_table}
    text = tomli_w.dumps(table)
    text = commented(text, record.comments) if record.comments else text
    return _checked(f"{header}\n{text}", record)


def _checked(text: str, record: Record) -> bytes:
    """Nothing is saved that could not be opened again."""
    with suppress(ValueError, FileError):
        content = text.encode()
        read = build(tomllib.loads(content.decode()), "", record.started)
        if (read.players, read.started, read.moves) == (
            record.players,
            record.started,
            record.moves,
        ):
            return content
    raise FileError(_("This session could not be read back, so it was not saved."))
