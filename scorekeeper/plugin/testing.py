"""The tests that every game should pass. Subclass `GameTests` in a file that pytest collects."""

import json
import re
import shlex
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import ClassVar

from scorekeeper import games
from scorekeeper.app import api
from scorekeeper.base.errors import Refused
from scorekeeper.base.language import LANGUAGES, speaking
from scorekeeper.engine.match import Match
from scorekeeper.engine.options import declared_options
from scorekeeper.notation.speech import play_said
from scorekeeper.present import example, pages
from scorekeeper.present.guide import OPTION_LINE
from scorekeeper.present.kit import kit_of
from scorekeeper.present.state import State
from scorekeeper.present.view import view_of

MOST_ENTRIES = 5000
STRAY = ("roll", "roll 1", "roll 1 1 1 1 1 1 1", "keep 1", "keep none", "stop", "total 1", "1 2")


class GameTests:
    game: ClassVar[str]
    """The id of a game that is installed."""
    options: ClassVar[Sequence[Mapping[str, int | bool | str]]] = ({},)
    """Each of these is tried."""
    seeds: ClassVar[int] = 3

    def test_random_games_end(self) -> None:
        for session, rng in self._new_games():
            *_earlier, last = _played_at_random(session, rng)
            assert last["turn"] is None and min(p["rank"] for p in last["players"]) == 1

    def test_a_saved_game_replays_alike(self) -> None:
        for session, rng in self._new_games():
            for state in _played_at_random(session, rng):
                json.dumps(state)
                if state["over"] or state["moves"] == 5:
                    with TemporaryDirectory() as folder:
                        session.copy().save(Path(folder) / "game.toml")
                        _check_alike(api.load(Path(folder) / "game.toml").state, state)

    def test_every_legal_move_is_accepted_and_can_be_undone(self) -> None:
        for session, rng in self._new_games():
            for state in _played_at_random(session, rng, until=15):
                for line in state["legal"][:20]:
                    session.play(line)
                    _check_alike(session.undo(), state)

    def test_a_refused_move_changes_nothing(self) -> None:
        for session, rng in self._new_games():
            for state in _played_at_random(session, rng, until=15):
                trial = session.copy()
                try:
                    trial.play(rng.choice(STRAY))
                except Refused as refusal:
                    assert refusal.message.strip(), "a refusal must say why: give its offer a rule"
                    _check_alike(trial.state, state)

    def test_the_board_and_the_events_can_be_told_in_each_language(self) -> None:
        for session, rng in self._new_games():
            match = session._session.match
            for _state in _played_at_random(session, rng, until=60):
                for language in LANGUAGES:
                    with speaking(language):
                        view = view_of(match)
                        said = [session.board, view.progress(), *map(view.says, view.latest())]
                        said += [view.headline()] if match.turn and not match.roll_off else []
                    assert "{" not in "".join(said), said
                    assert max(map(len, said[0].split("\n"))) <= 80, "a board must fit 80 columns"

    def test_the_computer_plays_to_the_end(self) -> None:
        for options in self.options:
            for level in ("easy", "best"):
                wins = api.simulate(self.game, (), options, games=self.seeds, level=level)["wins"]
                assert sum(wins) > 0, "nobody ever won"

    def test_the_page_explains_every_option_and_its_lines_can_be_played(self) -> None:
        rules = games.shipped(self.game)
        for language in LANGUAGES:
            page = games.entry(self.game).page(language)
            explained = dict(OPTION_LINE.findall(page))
            assert [name for name in declared_options(rules) if name not in explained] == []
            with speaking(language):
                assert pages.page(rules) and kit_of(Match(rules, self._names(0))).sheet()
            if lines := re.findall("^    dice (.*)", page, re.MULTILINE):
                _start, game, *players = shlex.split(lines[0])
                match = Match(games.shipped(game), players)
                for line in lines[1:]:
                    play_said(match, line, lambda _match, roll, count: roll.die.faces[:1] * count)

    def test_the_example_gives_the_scores_that_it_says(self) -> None:
        rules = games.shipped(self.game)
        if not games.example_path(rules).exists():
            return
        written = [step for scene in example.written_scenes(rules) for step in scene["step"]]
        played = [step for scene in example.scenes(rules) for step in scene.steps]
        for step, result in zip(written, played, strict=True):
            assert result.is_refused == step.get("refused", False), result.said
            assert list(result.scores.values()) == step["scores"], result.line

    def _names(self, more: int) -> list[str]:
        least, most = games.shipped(self.game).playable
        return [f"Player {seat + 1}" for seat in range(min(least + more, most))]

    def _new_games(self) -> Iterator[tuple[api.Session, Random]]:
        for options in self.options:
            for seed in range(self.seeds):
                first = "roll" if seed % 3 == 2 else ""
                session = api.start(self.game, self._names(seed), options, first=first, seed=seed)
                yield session, Random(seed)


def _played_at_random(session: api.Session, rng: Random, until: int = 0) -> Iterator[State]:
    """Each state of a game of random legal moves: to its end, or `until` so many entries."""
    state = session.state
    yield state
    while not state["over"] and not 0 < until <= state["moves"]:
        assert state["legal"], f"no move is listed after {session.log[-3:]}"
        assert state["moves"] < MOST_ENTRIES, f"the game is not over after {MOST_ENTRIES} entries"
        match = session._session.match
        for verb in {move.verb for move in match.pending().legal()}:
            assert verb in match.game.verbs, f"{verb} is offered, but is not in the game's verbs"
        state = session.play(rng.choice(state["legal"]))
        yield state


def _check_alike(found: State, expected: State) -> None:
    passing = ("events", "session", "path")
    differing = [
        key for key in expected if key not in passing and found.get(key) != expected.get(key)
    ]
    assert not differing, f"{differing} differ: a game must depend on its moves alone"
