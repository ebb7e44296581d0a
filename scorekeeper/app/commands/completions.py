"""What Tab offers for an argument or a flag. `words` are the command's own, so far."""

from collections.abc import Iterable
from itertools import pairwise

from scorekeeper import games
from scorekeeper.app.workspace import Workspace
from scorekeeper.engine.options import declared_options, in_english, resolve_options, spoken_options
from scorekeeper.engine.verbs import ROLL


def session_names(workspace: Workspace, words: list[str]) -> Iterable[str]:
    return workspace.names()


def game_names(workspace: Workspace, words: list[str]) -> Iterable[str]:
    return games.all_ids()


def seated_players(workspace: Workspace, words: list[str]) -> Iterable[str]:
    return [player.name for player in workspace.store().read().match.table.players]


def players_not_named_yet(workspace: Workspace, words: list[str]) -> Iterable[str]:
    return [name for name in seated_players(workspace, words) if name not in words[:-1]]


def who_may_start(workspace: Workspace, words: list[str]) -> Iterable[str]:
    return [
        ROLL.spoken,
        *(word for word in words[1:-1] if not word.startswith("-") and "=" not in word),
    ]


def options_of_the_game(workspace: Workspace, words: list[str]) -> Iterable[str]:
    """Their names, each with its `=`; and after that sign, the option's values."""
    like = [game for flag, game in pairwise(words) if flag in ("--like", "--comme")]
    rules = games.find(like[0] if like else words[0])
    options = declared_options(rules)
    typed, equals, _value = words[-1].partition("=")
    [name] = in_english(rules, {typed: ""})
    if equals and name in options:
        return [f"{typed}={options[name].spoken(value)}" for value in options[name].samples]
    rows = resolve_options(rules).get("rows")
    names = dict.fromkeys((*options, *(rows if isinstance(rows, dict) else ())), "")
    return [f"{name}=" for name in spoken_options(rules, names)]


def options_in_force(workspace: Workspace, words: list[str]) -> Iterable[str]:
    game = workspace.store().read().match.game
    return options_of_the_game(workspace, [game.like or game.id, words[-1]])


def contest_names(workspace: Workspace, words: list[str]) -> Iterable[str]:
    from scorekeeper.disk import contests

    return contests.names()
