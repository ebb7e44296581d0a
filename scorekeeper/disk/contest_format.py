"""The contest file, read and written."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import tomli_w

from scorekeeper.base import limits
from scorekeeper.base.errors import DiceError, FileError
from scorekeeper.base.language import N_, _
from scorekeeper.contest.data import (
    DRAWS,
    MOST_GAMES,
    MOST_ROUNDS,
    ContestData,
    DrawnGame,
    DrawnTable,
    Format,
    Round,
)
from scorekeeper.contest.entrants import checked_entrants
from scorekeeper.contest.shape import check_format
from scorekeeper.disk import folder
from scorekeeper.engine.options import resolve_options
from scorekeeper.records.ranking import WAYS
from scorekeeper.storage.decoding import decode, parse_toml

VERSION = 1
HEADER = "# A dice contest. Its results are in the sessions that it names.\n"
_ALLOWED: Mapping[str, Any] = {
    "table": range(2, limits.PLAYERS + 1),
    "rounds": range(MOST_ROUNDS + 1),
    "games": range(1, MOST_GAMES + 1),
    "rank": WAYS,
    "draw": DRAWS,
    "qualify": range(limits.AMOUNT),
    "advance": range(1, limits.AMOUNT),
}


def dump(data: ContestData) -> bytes:
    table: dict[str, Any] = {"format": VERSION, "game": data.game}
    if data.like:
        table |= {"like": data.like, "game_title": data.title}
    table |= {"seed": data.seed, "entrants": data.entrants, "left": data.left}
    table |= {"options": data.options, "plan": data.format._asdict()}
    table["round"] = [
        {"byes": drawn.byes, "seeds": drawn.seeds, "table": list(map(_table, drawn.tables))}
        for drawn in data.rounds
    ]
    return (HEADER + tomli_w.dumps(table)).encode()


def _table(table: DrawnTable) -> dict[str, object]:
    written: dict[str, object] = {
        "players": table.players,
        "sessions": [game.session for game in table.games],
    }
    if any(game.without for game in table.games):
        written["without"] = [game.without for game in table.games]
    return written


def parse(content: bytes, path: Path) -> ContestData:
    table = parse_toml(decode(content, path), path)
    if isinstance(version := table.get("format"), int) and version > VERSION:
        said = N_("{path} has format {n}, from a newer release: upgrade dice to open it.")
        raise FileError(_(said, path=path, n=version))
    try:
        data = _contest(table, path.stem)
        resolve_options(data.rules(), data.options)
        check_format(data)
    except DiceError as error:
        raise FileError(_("{path}: {fault}", path=path, fault=error)) from None
    return data


def _contest(table: Mapping[str, Any], name: str) -> ContestData:
    plan = _value(table, "plan", dict)
    settings = {key: _value(plan, key, type(Format._field_defaults[key])) for key in _ALLOWED}
    for key, value in settings.items():
        _require(value in _ALLOWED[key], key)
    form = Format(**settings, places=_items(plan, "places", int))
    entrants = _items(table, "entrants", str)
    _require(checked_entrants(entrants) == entrants, "entrants")
    rounds = [_round(drawn, entrants, form) for drawn in _items(table, "round", dict)]
    _require(form.has_knockout or len(rounds) <= form.rounds, "rounds")
    for drawn in rounds[form.rounds :]:
        _require(sorted(drawn.seeds) == sorted(drawn.drawn), "seeds")
    return ContestData(
        name=name,
        game=_value(table, "game", str),
        like=str(table.get("like", "")),
        title=str(table.get("game_title", "")),
        options=_value(table, "options", dict),
        seed=_value(table, "seed", int),
        format=form,
        entrants=entrants,
        left=_among(entrants, _items(table, "left", str), "left"),
        rounds=rounds,
    )


def _round(written: Mapping[str, Any], entrants: Sequence[str], form: Format) -> Round:
    tables = [_drawn_table(table, form) for table in _items(written, "table", dict)]
    drawn = Round(tables, _items(written, "byes", str), _items(written, "seeds", str))
    _require(bool(tables), "table")
    _among(entrants, drawn.drawn, "players")
    return drawn


def _drawn_table(written: Mapping[str, Any], form: Format) -> DrawnTable:
    players, sessions = _items(written, "players", str), _items(written, "sessions", str)
    without = _items(written, "without", list) if "without" in written else [[] for _n in sessions]
    _require(len(sessions) == len(without) == form.games, "sessions")
    for session, absent in zip(sessions, without, strict=True):
        _among(players, absent, "without")
        if session:
            folder.named(session)  # which refuses a name that leads elsewhere
            _require(len(players) - len(absent) > 1, "players")
    return DrawnTable(players, list(map(DrawnGame, sessions, without)))


def _value(table: Mapping[str, Any], key: str, kind: type) -> Any:
    _require(type(table.get(key)) is kind, key)
    return table[key]


def _items(table: Mapping[str, Any], key: str, kind: type) -> list[Any]:
    items: list[Any] = _value(table, key, list)
    _require(all(type(item) is kind for item in items), key)
    return items


def _among(known: Sequence[str], names: list[str], key: str) -> list[str]:
    _require(all(name in known for name in names) and len(set(names)) == len(names), key)
    return names


def _require(holds: bool, key: str) -> None:
    if not holds:
        raise FileError(_("{key} is missing, or does not fit the rest.", key=key))
