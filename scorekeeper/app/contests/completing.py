"""What Tab offers in a `contest` command. `words` are the command's own, so far."""

from collections.abc import Iterable
from itertools import pairwise

from scorekeeper.app.commands import completions
from scorekeeper.app.workspace import Workspace
from scorekeeper.contest.data import ContestData
from scorekeeper.disk import contests
from scorekeeper.notation import command_names


def _data(words: list[str]) -> ContestData:
    named = [name for flag, name in pairwise(words) if flag in ("--contest", "--concours")]
    return contests.find(named[0] if named else None).data()


def subcommands(workspace: Workspace, words: list[str]) -> Iterable[str]:
    names = command_names.subcommands_of("contest")
    return [command_names.spoken_command(name).split()[1] for name in names]


def present(workspace: Workspace, words: list[str]) -> Iterable[str]:
    return _data(words).present


def leavers(workspace: Workspace, words: list[str]) -> Iterable[str]:
    return _data(words).left


def tables(workspace: Workspace, words: list[str]) -> Iterable[str]:
    data = _data(words)
    if words[-1] and not words[-1].isdigit():
        return [session for _slot, session in data.slots()]
    return [str(slot.table) for slot, _session in data.slots() if slot.round == len(data.rounds)]


def _at_that_table(workspace: Workspace, words: list[str]) -> list[str]:
    data = _data(words)
    for slot, session in data.slots():
        if session in words or (slot.round == len(data.rounds) and str(slot.table) in words):
            return data.players_at(slot)
    return []


def without_a_score(workspace: Workspace, words: list[str]) -> Iterable[str]:
    given = [word.rpartition("=")[0] for word in words[:-1]]
    return [f"{name}=" for name in _at_that_table(workspace, words) if name not in given]


def options(workspace: Workspace, words: list[str]) -> Iterable[str]:
    return completions.options_of_the_game(workspace, words[1:])
