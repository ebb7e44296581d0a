"""`record`: games of which only the final scores are known."""

import pytest

from tests.boards.reading import Page


def test_the_best_score_in_that_game_wins_and_the_current_game_stays(dice):
    dice("start yam Zoe")
    page = Page(dice("record 10 000 Anne=10 050 Bruno=-50 --date 14/07/2019").out)
    assert page.lines[0] == "Recorded as dix-mille-1: Le 10 000, 2019-07-14."
    assert page.rows("Anne", "Bruno") == ["10050 1", "-50 2"]
    assert page.lacks("Anne wins.", "dice delete dix-mille-1") == []
    assert dice.json("record 421 Anne=11 Bruno=0")["winners"] == ["Bruno"]
    assert dice.json()["session"] == "yam-1"


def test_an_own_scorepad_has_its_own_rules_and_statistics(dice):
    dice.all("new skyjo --like tally -o low=true", "record tally Anne=1 Bruno=2")
    assert dice.json("record skyjo Anne=40 Bruno=101")["winners"] == ["Anne"]
    assert "Record: 40, by Anne" in dice("stats --game skyjo").text


def test_named_winners_come_first(dice):
    state = dice.json("record yams A=1 B=3 C=2 --winner a --winner C")
    assert [player["rank"] for player in state["players"]] == [1, 3, 1]
    assert dice.json("record yams A=1 --winner nobody")["winners"] == []


def test_the_same_result_twice_is_two_games(dice):
    dice.all(*["record yams Anne=2 Bruno=1 --date 2020-01-01"] * 2)
    assert dice.json("stats")["players"][0]["wins"] == 2


def test_a_result_shares_the_records_of_the_games_played(dice):
    dice.all("start neuf-cases Anne -o rounds=1", "+12", "record neuf-cases Bruno=4")
    [group] = dice.json("stats")["records"]
    assert (group["games"], group["best"]["player"], group["average"]) == (2, "Bruno", 8)


def test_a_result_can_be_mended_and_played_again(dice):
    dice.all("record yams Anne=231 Bruno=198 --event Noel", "resume yams-1", "rename Bruno Bob")
    assert dice.json("fix Bob +298")["winners"] == ["Bob"]
    assert dice.json("rules")["dice"] == 5
    assert dice.json("again")["legal"] == ["roll"]
    assert len(dice.json("sessions --event noel")["sessions"]) == 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("yasm A=1", "Did you mean"), ("yams Anne", "NAME=SCORE"), ("yams A=1.5", "whole number"),
        ("yams A=1 a=2", "it is taken"), ("yams A=1000001", "1000000 at most"),
        ("yams A=1 --winner Z", "no player"), ("yams A=1 --date soon", "not a date"),
    ],
)  # fmt: skip
def test_a_refusal_names_its_cause_and_records_nothing(dice, words, cause):
    assert cause in dice(f"record {words}", 2).text
    assert dice.json("sessions")["sessions"] == []
