import pytest


@pytest.mark.parametrize(
    ("best", "worst", "mats"),
    [("611", "511", 6), ("211", "666", 2), ("222", "654", 3), ("321", "665", 2), ("322", "221", 1)],
)
def test_the_worst_hand_takes_what_the_best_is_worth(table, best, worst, mats):
    game = table("schocken", "A", "B").play(worst, best)
    assert (game.scores, game.pot, game.turn) == ([mats, 0], 13 - mats, "A")


def test_of_equal_hands_the_one_in_more_throws_is_worse_and_then_the_later(table):
    assert table("schocken", "A", "B").play("542 in 2", "542 in 1").scores == [1, 0]
    assert table("schocken", "A", "B").play("542 in 2", "542 in 2").scores == [0, 1]


def test_nobody_gets_more_throws_than_the_leader(table):
    game = table("schocken", "A", "B").play("542 in 1")
    assert "the leader used" in game.refusal("666 in 2").message


def test_once_the_stock_is_empty_mats_pass_between_those_who_have_some(table):
    game = table("schocken", "A", "B", "C", mats=5).play("333 221 654", "411 654 421")
    assert (game.scores, game.pot, game.turn) == ([2, 3, 0], 0, "A")
    assert "sits out" in game.session.board
    assert "does not play" in game.refusal("C: lose").message
    assert game.play("421 653").scores == [3, 2, 0]


def test_two_losers_play_a_deciding_half(table):
    game = table("schocken", "A", "B", "C").play("111 542 653", "C: lose")
    assert (game.board["losers"], game.turn, game.pot) == (["B", "C"], "B", 13)
    assert (game.play("221 111").scores, game.ranks) == ([0, 13, 0], [1, 3, 1])


@pytest.mark.parametrize(
    ("throws", "turning"),
    [
        (["roll 664"], {"keep 1", "keep 4 1"}),
        (["roll 661"], {"keep 1 1"}),
        (["roll 666"], {"keep 1", "keep 6 1", "keep 1 1"}),
        (["roll 632 keep 6 roll 62"], set()),
        (["roll 632 keep 6 roll 66"], {"keep 1", "keep 6 1"}),
    ],
)
def test_which_sixes_can_be_turned(table, throws, turning):
    game = table("schocken", "A", "B").play(*throws)
    assert {line for line in game.legal if line.count("1") > game.dice.count("1")} == turning


def test_a_turned_six_must_be_followed_by_a_throw(table):
    game = table("schocken", "A", "B").play("roll 666 keep 11")
    assert (game.legal, game.dice) == (["roll"], ["6", "1", "1"])
    assert game.play("5 stop", "654").scores == [0, 5]
    assert "keep 1" not in table("schocken", "A", "B", turn_sixes=False).play("roll 666").legal


def test_the_odds_of_schock_out_with_two_1s_and_two_throws(table):
    odds = table("schocken", "A", "B").play("roll 411").session.odds()["odds"]
    assert (odds[0]["what"], odds[0]["fraction"]) == ("Schock out", "11/36")


def test_the_odds_with_one_throw_left(dice):
    assert dice.json("odds schocken 411 --left 1")["odds"][0]["fraction"] == "1/6"


def test_a_hand_may_be_said_by_its_name(table):
    game = table("schocken", "A", "B").play("schock 4", "schock out", "B lost the half")
    assert game.board["losers"] == ["A", "B"]
