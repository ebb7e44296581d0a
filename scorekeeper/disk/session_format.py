"""The session file, read and written. What its entries mean is for the replay to say."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime
from typing import Any

import tomli
import tomli_w

from scorekeeper import games
from scorekeeper.base import limits
from scorekeeper.base.errors import FileError
from scorekeeper.base.language import N_, _
from scorekeeper.base.moments import moment
from scorekeeper.base.text import fold
from scorekeeper.disk.comments import commented, comments_in
from scorekeeper.disk.formats import NEWEST, oldest_format, options_in_format
from scorekeeper.engine.options import written, written_pairs
from scorekeeper.session.data import Comment, SessionData, new_seed
from scorekeeper.session.session import Session
from scorekeeper.storage.decoding import as_toml, parse_toml

HEADER = "# A dice session. Its options, should this file be cut short:"
"""The first line repeats the options, since `[options]` comes late and a cut loses it first."""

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
"""Our keys in the order that they are written, each with its type and that type in words."""
OWN_KEYS = (*_KINDS, "like", "game_title", "recorded", "standings")


class NewerFormat(FileError):
    """A file that only a later release can read, and that this one must not touch."""


NOT_DAMAGED = (NewerFormat, games.PluginFault)
"""The errors for a file that cannot be opened here, and in which there is nothing to mend."""


def split_keys(table: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Sort a file's keys into ours, whatever their case, and the others. Drop `[standings]`."""
    ours: dict[str, Any] = {}
    extra: dict[str, Any] = {}
    for key, value in table.items():
        name = fold(key)
        is_second_spelling = key != name and (name in table or name in ours)
        if name in _KINDS and not is_second_spelling:
            ours[name] = value
        elif name != "standings":
            extra[key] = value
    if "started" not in ours and (dated := [key for key in extra if fold(key) == "date"]):
        ours["started"] = extra.pop(dated[0])
    return ours, extra


def fits(key: str, value: Any) -> bool:
    """Whether a value is valid for one of our keys."""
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


def _check_keys(ours: Mapping[str, Any], name: object) -> None:
    version = ours.get("format", NEWEST)
    if fits("format", version) and version > NEWEST:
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


def _standings(table: Mapping[str, Any]) -> dict[str, Any]:
    for key, value in table.items():
        if fold(key) == "standings" and isinstance(value, dict):
            return value
    return {}


def build(table: Mapping[str, Any], name: object, modified: datetime) -> SessionData:
    """The session in a parsed file. `modified` is its start, if the file does not give one."""
    ours, extra = split_keys(table)
    _check_keys(ours, name)
    like = title = ""
    recorded = False
    if ours.get("format", 1) > 1:  # in format 1, the keys below are a person's notes
        if extra.get("recorded") is True:
            recorded = True
            del extra["recorded"]
        if recorded or str(ours["game"]) not in games.FIRST_RELEASE:
            like = str(extra.pop("like", ""))
            title = str(extra.pop("game_title", ""))
    if ours.get("format", 1) > 2 and "package" in extra:
        try:
            games.check_installed(like or str(ours["game"]), str(extra.pop("package")))
        except games.PluginFault as error:
            raise games.PluginFault(_("{path}: {fault}", path=name, fault=error)) from error
    return SessionData(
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
        written_by_dice={"format", "seed", "started", "options"} <= ours.keys(),
        has_own_seed="seed" in ours,
        after_standings=_standings(table),
    )


def header_options(text: str) -> dict[str, Any]:
    """The options that a saved file's first line repeats."""
    first_line, line_end, _rest = text.partition("\n")
    if not line_end or not first_line.startswith(HEADER):
        return {}
    options = first_line.removeprefix(HEADER).strip()
    if options.startswith("{"):  # format 2 has an inline table, and format 1 KEY=VALUE words
        with suppress(FileError):
            return dict(parse_toml(f"options = {options}", "")["options"])
        return {}
    return dict(word.split("=", 1) for word in options.split() if "=" in word)


def _line_count(options: Mapping[str, Any]) -> int:
    """How many lines these options take in a file: a table has a heading and its rows."""
    return sum(1 + len(value) if isinstance(value, dict) else 1 for value in options.values())


def is_cut_short(text: str, table: Mapping[str, Any]) -> bool:
    """Whether a file that `dice` saved has lost its end, although what is left is TOML."""
    if not text.startswith(HEADER) or "standings" in map(fold, table):
        return False
    options = split_keys(table)[0].get("options")
    if not isinstance(options, dict) or not text.endswith("\n"):
        return True
    return _line_count(options) < _line_count(header_options(text))


def parse(text: str, name: object, modified: datetime) -> SessionData:
    if not text.strip():
        raise FileError(_("{path} is empty.", path=name))
    table, toml = as_toml(text, name)
    data = build(table, name, modified)
    if is_cut_short(text, table):
        line = text.rstrip().count("\n") + 1
        raise FileError(_("{path} is cut short after line {line}.", path=name, line=line))
    return data._replace(comments=own_comments(toml))


def without_header(text: str) -> str:
    """The text with an empty line in place of the comment that `dice` itself writes."""
    return re.sub(f"(?m)^{re.escape(HEADER)}.*", "", text, count=1)


def own_comments(text: str) -> list[Comment]:
    """The comments that a person wrote, in a file that is valid TOML."""
    text = without_header(text)
    try:
        return comments_in(text)
    except ValueError:  # tomlkit refuses a few valid orders of nested [[tables]]
        from scorekeeper.disk.salvage import salvage

        return list(salvage(text).comments)


def _inline(value: object) -> str:
    """As TOML on one line."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_inline(k)} = {_inline(v)}" for k, v in value.items()) + "}"
    if isinstance(value, str):
        return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'
    return written(value)


def dump(session: Session) -> bytes:
    """The content of the session's file, in the oldest format that can hold it.

    It is refused unless it can be read back.
    """
    game = session.match.game
    version = oldest_format(session)
    data = session.data._replace(options=options_in_format(game, version))
    table: dict[str, Any] = {"format": version, "game": data.game}
    if data.like:
        table |= {"recorded": True} if data.recorded else {"like": data.like}
        table["game_title"] = data.title
    if package := games.entry_of(game).package:
        table["package"] = package
    table |= {key: getattr(data, key) for key in _KINDS if key not in table}
    table |= {key: value for key, value in data.extra.items() if key not in table}
    scores = {player.name: game.score(player) for player in game.table.players}
    table["standings"] = {**scores, **data.after_standings}
    text = tomli_w.dumps(table)
    if data.comments:
        text = commented(text, data.comments)
    options = written_pairs(data.options) if version == 1 else _inline(data.options)
    header = f"{HEADER} {options}".strip()
    with suppress(ValueError, FileError):
        content = f"{header}\n{text}".encode()
        if data.comments:
            read = _read_back(content.decode(), data)
        else:  # the moves are then a plain list of texts, and too long to read at every save
            without_moves = tomli_w.dumps(table | {"moves": []})
            read = _read_back(f"{header}\n{without_moves}", data)._replace(moves=data.moves)
        if (read.players, read.started, read.moves) == (data.players, data.started, data.moves):
            return content
    raise FileError(_("This session could not be read back, so it was not saved."))


def _read_back(text: str, data: SessionData) -> SessionData:
    return build(tomli.loads(text), "", data.started)
