"""A game or a verb that came after a release takes no name from what that release stored."""

import pytest

OUR_PIG = """format = 2
game = "pig"
like = "tally"
game_title = "Our Pig"
players = ["Anne"]
started = 2026-01-05T20:00:00+00:00
seed = 1
moves = ["Anne: total 1"]
[options]
"""


@pytest.fixture
def own(home):
    def write(name, text):
        (home / "games").mkdir(parents=True, exist_ok=True)
        (home / "games" / f"{name}.toml").write_text(text, encoding="utf-8")

    return write


def test_a_session_of_a_tables_own_pig_is_still_theirs(dice, tmp_path):
    (tmp_path / "old.toml").write_text(OUR_PIG)
    state = dice.json("-s old.toml +1")
    assert (state["like"], state["players"][0]["score"]) == ("tally", 2)
    assert "format = 2" in (tmp_path / "old.toml").read_text()


@pytest.mark.parametrize("name", ["pig", "mia", "perudo"])
def test_a_tables_own_game_wins_over_a_later_one(dice, own, tmp_path, name):
    own(name, 'like = "tally"')
    assert dice.json(f"start {name} Anne Bruno")["like"] == "tally"
    (tmp_path / "a.toml").write_text(f'game = "{name}"\nplayers = ["A"]\nmoves = ["+1"]')
    assert dice.scores("-s a.toml status") == [1]
    assert dice("games").err == ""


def test_a_new_game_file_does_not_change_a_saved_game_of_pig(dice, own):
    dice.all("start pig Anne", "6 5")
    own("pig", 'like = "tally"')
    assert dice.scores("stop") == [11]


def test_the_new_verbs_stay_free_in_other_games(dice, own):
    own("ours", 'like = "yams"\n[rows]\nbid = "sum"\nexact = "sum"\nlose = "sum"\npile = "sum"')
    dice.all("start ours Doubt Mia", "Doubt 66655 bid", "Mia 11112 exact")
    assert dice.scores("12345 lose") == [28 + 15, 6]
    assert "start that game" not in dice("Mia grande suite", 1).text
