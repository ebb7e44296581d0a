"""A package that is wrong stops nothing else."""

import sys

import pytest

from scorekeeper.app.call import Serving
from scorekeeper.app.disk_workspace import DiskWorkspace
from scorekeeper.plugin.testing import GameTests
from scorekeeper.web.server import Server
from tests.plugins.installing import installed, smallest_game, write_package
from tools.browser import request

GOOD = smallest_game("high")
WITH_VERBS = GOOD["rules.py"].replace("import Game", "import *") + "    verbs = (ROLL, {})\n"
WITH_A_VERB = WITH_VERBS.format('Verb("{}", "mot", summary="")')


@pytest.fixture
def site(tmp_path):
    (tmp_path / "site").mkdir()
    with installed(tmp_path / "site"):
        yield tmp_path / "site"


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"__init__.py": "import no_such_library"}, "No module named 'no_such_library'"),
        ({"__init__.py": "print('bye'); raise SystemExit(1)"}, "SystemExit"),
        ({"__init__.py": "GAMES = []"}, "no GameEntry whose id is high"),
        ({"rules.py": "def broken("}, "SyntaxError"),
        ({"fr.toml": "not toml"}, "fr.toml: Expected"),
        ({"fr.toml": '"{a} wins" = "{b} gagne"'}, "has no blank 'b'"),
        ({"rules.py": GOOD["rules.py"].replace("await ", "")}, "rules.py:7: TypeError"),
        ({"rules.py": GOOD["rules.py"] + "    verbs = ()"}, "roll is offered, but is not in"),
        ({"rules.py": WITH_VERBS.format("*DECISIONS")}, "only a ToTarget"),
        ({"rules.py": WITH_A_VERB.format("keep")}, "cannot use 'keep'"),
        ({"rules.py": WITH_A_VERB.format("undo")}, "which is a command"),
    ],
)
@pytest.mark.filterwarnings("ignore:coroutine .* was never awaited")
def test_one_that_fails_to_load_is_named_once(dice, site, home, files, said):
    write_package(site, "dice-high", "high", GOOD | files)
    write_package(site, "dice-other", "other", smallest_game("other"))
    listed = dice("games --json")
    assert listed.err.count("dice-high") == 1 and said in listed.err
    assert listed.out.startswith("{") and '"other"' in listed.out and '"high"' not in listed.out
    assert said in dice("start high A B", 2).text
    home.mkdir(exist_ok=True)
    (home / "config.toml").write_text("[high]\nrounds = 2")
    assert dice("start other A B").err == ""
    assert dice.scores("65 21") == [11, 3]


@pytest.mark.parametrize("name", ["pig", "farkle", "10000", "perudo"])
def test_one_cannot_take_a_name_of_ours(dice, site, name):
    write_package(site, "dice-greedy", name, smallest_game(name))
    assert dice("games").err.count("dice-greedy offers the game") == 1
    assert "The " + name not in dice(f"start {name} A B").text


def test_of_two_with_one_name_the_first_has_it_and_its_sessions_go_to_no_other(dice, tmp_path):
    write_package(tmp_path / "b", "dice-b", "high", GOOD)
    write_package(tmp_path / "a", "dice-a", "high", GOOD)
    with installed(tmp_path / "b"):
        dice("start high A B")
        with installed(tmp_path / "a"):
            assert "dice-b offers the game high" in dice("games").err
            assert 'needs the package "dice-b"' in dice("status", 3).text


def test_a_fault_in_its_rules_is_named_and_loses_nothing(dice, site):
    turn = "self.table.score(player, 60 // ((await self.throw(player))[0] - 1))"
    write_package(site, "dice-high", "high", smallest_game("high", turn))
    dice.all("start high A B", "65")
    assert "dice-high has a fault: rules.py:7: ZeroDivisionError" in dice("11", 3).text
    assert dice.scores() == [12, 0]


def test_a_blank_that_nothing_fills_is_named_in_the_shell_and_on_a_phone(dice, site):
    told = "await self.throw(player); self.table.tell(Fell(player))"
    event = 'class Fell(PlayerEvent):\n    says = "{player} falls off {column}."\n'
    files = smallest_game("high", told)
    rules = files["rules.py"].replace("import Game", "import *") + event
    write_package(site, "dice-high", "high", files | {"rules.py": rules})
    dice("start high A B")
    said = "dice-high has a fault: ValueError: nothing fills 'column' in"
    assert said in dice("65", 3).text
    server = Server(DiskWorkspace(), Serving(port=0), lambda remark: None)
    try:
        assert "dice-high has a fault" in request(server.links["play"]).read().decode()
    finally:
        server.stop()


def test_any_game_may_let_the_table_adjust_a_score(dice, site):
    write_package(site, "dice-high", "high", GOOD | {"rules.py": WITH_VERBS.format("ADJUST")})
    dice.all("start high A B", "65", "A: adjust -2")
    assert dice.scores() == [9, 0]
    assert "example" not in dice("rules").text
    assert "no example" in dice("rules --example", 2).text


def test_without_a_coach_the_computer_plays_any_legal_move(dice, site):
    turn = "await self.ask(player, Choice(GO, [[2, 1], [3]]))"
    go = 'GO = Verb("go", "va", Takes.NUMBERS, summary="Move on.")\n'
    files = smallest_game("high", turn)
    rules = files["rules.py"].replace("import Game\n", f"import *\n{go}") + "    verbs = (GO,)"
    write_package(site, "dice-high", "high", files | {"rules.py": rules})
    dice("start high A --bot Robot")
    assert "no coach" in dice("hint", 2).text
    assert dice("go --help").text == dice("help go").text == "Only in this game go Move on."
    assert dice.json("go 2 1")["over"]


def test_a_file_cannot_have_any_code_loaded(dice, site, tmp_path):
    (site / "trap.py").write_text("raise RuntimeError")
    session = 'format = 3\ngame = "trap"\npackage = "trap"\nplayers = ["A"]\nmoves = []'
    (tmp_path / "a.toml").write_text(session)
    (tmp_path / "own.toml").write_text('like = "trap"')
    dice("-s a.toml status", 3)
    dice("start own.toml A", 3)
    assert "There is no game" in dice("start trap A", 2).text
    assert "trap" not in sys.modules


@pytest.mark.parametrize(
    ("turn", "test", "said"),
    [
        (
            "await self.throw(player); player.points += __import__('random').getrandbits(30)",
            "test_a_saved_game_replays_alike",
            "its moves alone",
        ),
        ("while True: await self.throw(player)", "test_random_games_end", "not over after"),
    ],
)
def test_the_generic_tests_find_a_fault(site, turn, test, said):
    write_package(site, "dice-high", "high", smallest_game("high", turn))
    with pytest.raises(AssertionError, match=said):
        getattr(type("Tests", (GameTests,), {"game": "high"})(), test)()
