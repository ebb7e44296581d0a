import pytest


@pytest.mark.parametrize("boxes", ["8", "5 3", "3", "5"])
def test_five_and_three_shut_their_sum_both_or_either(table, boxes):
    game = table("neuf-cases", "Anne").play(f"53 shut {boxes}")
    assert set(range(1, 10)) - set(game.board["still_open"]) == set(map(int, boxes.split()))


def test_three_five_eight_and_nine_left_open_are_25(table):
    game = table("neuf-cases", "Michel").play("12 shut 1 2", "46 shut 4 6", "34 shut 7", "11")
    assert game.scores == [25]


def test_with_the_top_boxes_shut_two_dice_must_shut_both_faces(table):
    game = table("neuf-cases", "Sophie").play("56 shut 5 6", "34 shut 7", "45 shut 9", "53 shut 8")
    assert "roll one" in game.legal
    assert game.play("25").scores == [10]


def test_shutting_every_box_takes_43_to_minus_2(table):
    game = table("neuf-cases", "Sophie").play("+43", "54 shut 9", "53 shut 8", "52 shut 7")
    assert game.play("65 shut 5 6", "43 shut 3 4", "2 shut 2", "1 shut 1").scores == [-2]


def test_subtraction_lets_five_and_four_shut_one(table):
    assert "subtraction=false" in table("neuf-cases", "A").refusal("54 shut 1").message
    assert 1 not in table("neuf-cases", "A", subtraction=True).play("54 shut 1").board["still_open"]


def test_with_any_sum_only_boxes_that_add_up_to_the_throw_can_be_shut(table):
    game = table("shut-the-box-pub", "A", "B").play("42")
    assert game.legal == ["shut 6", "shut 1 5", "shut 2 4", "shut 1 2 3"]
    game.play("shut 6", "54 shut 9", "44 shut 8", "61 shut 7", "22 shut 1 3", "5 shut 5", "3")
    assert game.scores == [2 + 4, 0]


def test_shut_the_box_is_the_booklets_game_and_points_to_the_other(dice):
    assert "start shut-the-box-pub" in dice("start shut the box Anne").text
    assert dice.json()["game"] == "neuf-cases"
    assert "pub" not in dice("start neuf-cases Anne").text


def test_after_a_throw_bare_numbers_are_boxes(table):
    assert table("shut-the-box-pub", "A").play("53", "7 1").log[-1] == "A: shut 1 7"


@pytest.mark.parametrize("command", ["rules", "print --blank"])
def test_the_pub_game_has_its_own_rules_on_screen_and_on_paper(dice, command):
    shown = dice(f"{command} shut-the-box-pub").text
    assert "one to four open boxes" in shown and "both faces" not in shown
