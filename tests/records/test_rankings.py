"""`stats --rank`. The tests of contests hold each way to rank against a contest's."""

import pytest


def ranked(dice, flags):
    return [(p["name"], p["rank"], p["total"]) for p in dice.json(f"stats {flags}")["players"]]


def test_a_season_by_points_and_by_each_players_best_games(dice):
    for sheet in ("Anne=100 Bruno=250", "Anne=210 Bruno=200", "Anne=220 Chloé=120"):
        dice(f"record yams {sheet}")
    assert ranked(dice, "--rank points") == [("Anne", 1, 530), ("Bruno", 2, 450), ("Chloé", 3, 120)]
    assert ranked(dice, "--rank points --best 2")[:2] == [("Bruno", 1, 450), ("Anne", 2, 430)]
    shown = dice("stats --rank points --best 2").text
    assert "Bruno is first" in shown
    assert "1 Bruno 450 2 1 2 Anne 430 2 2" in shown


def test_where_low_scores_win_missing_a_game_does_not_pay(dice):
    dice.all("record neuf-cases Anne=9 Bruno=20", "record neuf-cases Anne=30 Chloé=1")
    assert ranked(dice, "--rank points") == [("Anne", 1, 39), ("Chloé", 2, 1), ("Bruno", 3, 20)]
    assert ranked(dice, "--rank points --best 1")[:2] == [("Chloé", 1, 1), ("Anne", 2, 9)]


def test_points_leave_out_solo_games_and_results_without_scores(dice):
    dice.all(
        "record yams Anne=9 Bruno=20", "record yams Anne Zoé --winner Zoé", "record yams Dan=5"
    )
    assert "for lack of scores: 1 game." in dice("stats --rank points").text
    assert sorted(ranked(dice, "--rank points")) == [
        ("Anne", 2, 9), ("Bruno", 1, 20), ("Dan", None, 0), ("Zoé", None, 0),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--rank points", "their points do not add up"),
        ("--best 2", "--best goes with --rank"),
        ("Anne --rank wins", "leave the name out"),
    ],
)
def test_a_ranking_that_makes_no_sense_is_refused(dice, flags, said):
    dice.all("record yams Anne=200 Bruno=100", "record neuf-cases Anne=9 Bruno=20")
    assert said in dice(f"stats {flags}", 2).text
