"""A session's name is one that every system can store."""

import sys

import pytest


@pytest.mark.parametrize("name", ["con", "NUL", "aux.old", "Com1", "lpt9 .x"])
def test_a_new_session_takes_no_name_that_windows_reserves(dice, name):
    for words in (["start", "yams", "--name", name], ["start", "yams", "-s", name]):
        assert "Windows keeps that name" in dice(words, 2).text
    assert "Windows keeps that name" in dice(["new", name, "--like", "yams"], 2).text
    assert dice.json("sessions") == {"sessions": []}


def test_a_name_that_only_looks_like_one_is_taken(dice):
    assert dice.json("start yams --name concours")["session"] == "concours"


def test_a_game_of_such_a_name_gives_its_sessions_another(dice, tmp_path):
    (tmp_path / "old.csv").write_text("game,date,Anne,Bob\naux.2,2020-01-01,3,4\n")
    dice("import old.csv")
    assert dice.json("sessions")["sessions"][0]["session"] == "aux-2-1"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot have such a file")
def test_a_session_that_has_one_still_opens(dice, home):
    dice("start tally A")
    (home / "sessions/tally-1.toml").rename(home / "sessions/con.toml")
    assert dice.scores("-s con +5") == dice.scores("resume con") == [5]


def test_a_name_in_another_case_is_the_same_session(dice, home):
    dice.all("start tally A --name Soirée", "start tally B", "resume SOIRÉE", "-s soirée +5")
    assert dice.json()["session"] == "Soirée"
    assert sorted(path.stem for path in (home / "sessions").iterdir()) == ["Soirée", "tally-1"]
    listed = {s["session"]: s["current"] for s in dice.json("sessions")["sessions"]}
    assert listed == {"Soirée": True, "tally-1": False}
