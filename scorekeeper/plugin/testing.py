"""The tests that every game should pass. Subclass `GameTests` in a file that pytest collects."""

import ast
import json
import re
import shlex
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import ClassVar

from scorekeeper import games
from scorekeeper.app import api
from scorekeeper.base.errors import Refused, UsageError
from scorekeeper.base.language import LANGUAGES, speaking
from scorekeeper.engine.match import Match
from scorekeeper.engine.options import declared_options
from scorekeeper.games.installed import french_of
from scorekeeper.notation.lines import any_dice
from scorekeeper.notation.speech import play_said
from scorekeeper.present import example, pages
from scorekeeper.present.guide import OPTION_LINE
from scorekeeper.present.kit import kit_of
from scorekeeper.present.prompt import headline
from scorekeeper.present.state import State
from scorekeeper.present.view import view_of

Check = Callable[[api.Session, State, Random], None]
MOST_ENTRIES = 5000
STRAY = ("roll", "roll 1", "roll 1 1 1 1 1 1 1", "keep 1", "keep none", "stop", "total 1", "1 2")


class GameTests:
    game: ClassVar[str]
    """The id of a game that is installed."""
    options: ClassVar[Sequence[Mapping[str, int | bool | str]]] = ({},)
    """Each of these is tried."""
    seeds: ClassVar[int] = 3

    def test_random_games_end(self) -> None:
        def check(_session: api.Session, state: State, _rng: Random) -> None:
            assert state["legal"] or state["over"], "the game waits, and no move is listed"

        self._at_every_move(check)

    def test_a_saved_game_replays_alike(self) -> None:
        def check(session: api.Session, state: State, _rng: Random) -> None:
            json.dumps(state)
            if state["over"] or state["moves"] == 5:
                with TemporaryDirectory() as folder:
                    session.copy().save(Path(folder) / "game.toml")
                    _check_alike(api.load(Path(folder) / "game.toml").state, state)

        self._at_every_move(check)

    def test_every_legal_move_is_accepted_and_can_be_undone(self) -> None:
        def check(session: api.Session, state: State, _rng: Random) -> None:
            for line in state["legal"][:20]:
                session.play(line)
                _check_alike(session.undo(), state)

        self._at_every_move(check, until=15)

    def test_a_refused_move_changes_nothing(self) -> None:
        def check(session: api.Session, state: State, rng: Random) -> None:
            trial = session.copy()
            try:
                trial.play(rng.choice(STRAY))
            except Refused as refusal:
                assert refusal.message.strip(), "a refusal must say why: give its offer a rule"
                _check_alike(trial.state, state)

        self._at_every_move(check, until=15)

    def test_the_board_the_events_and_the_hints_can_be_told_in_each_language(self) -> None:
        def check(session: api.Session, state: State, _rng: Random) -> None:
            view = view_of(session._session.match)
            for language in LANGUAGES:
                with speaking(language):
                    said = [session.board, view.progress(), *map(view.says, view.latest())]
                    if not state["over"]:
                        said.append(headline(view))
                        for ask_the_coach in (session.hint, session.odds):
                            with suppress(UsageError):  # it may have nothing to say
                                ask_the_coach(peek=True)
                assert "{" not in "".join(said), f"a blank is not filled in: {said}"
                assert max(map(len, said[0].split("\n"))) <= 80, "a board must fit 80 columns"

        self._at_every_move(check, until=40)

    def test_the_computer_plays_to_the_end(self) -> None:
        for options in self.options:
            for level in ("easy", "best"):
                wins = api.simulate(self.game, (), options, games=self.seeds, level=level)["wins"]
                assert sum(wins) > 0, f"nobody ever won, with the options {options}"

    def test_the_page_explains_every_option_and_its_lines_can_be_played(self) -> None:
        rules = games.shipped(self.game)
        for language in LANGUAGES:
            page = games.entry(self.game).page(language)
            explained = dict(OPTION_LINE.findall(page))
            for name, option in declared_options(rules).items():
                assert name in explained or option.about, f"the page needs a line: - `{name}`: …"
            with speaking(language):
                assert pages.page(rules) and kit_of(Match(rules, self._names(0))).sheet()
            if lines := re.findall("^    dice (.*)", page, re.MULTILINE):
                _start, game, *players = shlex.split(lines[0])
                match = Match(games.shipped(game), players)
                for line in lines[1:]:
                    play_said(match, line, any_dice)

    def test_the_example_gives_the_scores_that_it_says(self) -> None:
        rules = games.shipped(self.game)
        if not games.has_example(rules):
            return
        written = [step for scene in example.written_scenes(rules) for step in scene["step"]]
        played = [step for scene in example.scenes(rules) for step in scene.steps]
        for step, result in zip(written, played, strict=True):
            assert result.is_refused == step.get("refused", False), result.said
            assert list(result.scores.values()) == step["scores"], f"{result.line}: {result.scores}"

    def test_the_french_is_that_of_sentences_in_the_code(self) -> None:
        entry = games.entry(self.game)
        trees = [ast.parse(path.read_bytes()) for path in entry.folder.rglob("*.py")]
        texts = {n.value for tree in trees for n in ast.walk(tree) if isinstance(n, ast.Constant)}
        stale = [english for english in french_of(entry) if english not in texts]
        assert not stale, f"fr.toml translates what the code never says: {stale}"

    def _names(self, more: int) -> list[str]:
        least, most = games.shipped(self.game).playable
        return [f"Player {seat + 1}" for seat in range(min(least + more, most))]

    def _at_every_move(self, check: Check, until: int = 0) -> None:
        """Play games of random legal moves: to their end, or `until` so many entries."""
        for options, seed in product(self.options, range(self.seeds)):
            names, first, rng = self._names(seed), "roll" if seed % 3 == 2 else "", Random(seed)
            session = api.start(self.game, names, options, first=first, seed=seed)
            try:
                check(session, state := session.state, rng)
                while not state["over"] and not 0 < until <= state["moves"]:
                    assert state["moves"] < MOST_ENTRIES, (
                        f"it is not over after {MOST_ENTRIES} entries"
                    )
                    check(session, state := session.play(rng.choice(state["legal"])), rng)
            except Exception as error:
                error.add_note(
                    f"With {len(names)} players, the options {options}, and seed {seed}."
                )
                error.add_note(f"The last entries: {session.log[-6:]}")
                with suppress(Exception):  # the fault may be in the board itself
                    error.add_note(session.board)
                raise


def _check_alike(found: State, expected: State) -> None:
    passing = ("events", "session", "path")
    differing = [
        key for key in expected if key not in passing and found.get(key) != expected.get(key)
    ]
    assert not differing, f"{differing} differ: a game must depend on its moves alone"
