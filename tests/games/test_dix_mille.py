import pytest


@pytest.fixture
def game(table):
    return table("dix-mille", "Anne", "Bruno", opening=300)


def test_example_a_an_unfinished_triple_loses_the_turn(game):
    game.play("111364 keep 111 roll 445 keep 44 roll 2")
    assert (game.scores, game.turn) == ([0, 0], "Bruno")


def test_example_b_a_finished_triple_gives_900_and_six_dice(game):
    game.play("555364 keep 555 roll 442 keep 44 roll 4 keep 4")
    assert game.board["at_risk"] == 900
    assert game.play("roll 122346 stop").scores == [1000, 0]


def test_example_c_a_pair_left_over_ends_the_turn_on_350(game, table):
    line = "661152 keep 66115 roll 1 keep 1"
    assert (game.play(line).scores, game.turn) == ([350, 0], "Bruno")
    assert table("dix-mille", "Anne").play(line).scores == [0]


@pytest.mark.parametrize(
    ("line", "options", "points"),
    [
        ("333346", {}, 400),
        ("123456", {}, 1000),
        ("111123", {}, 800),
        ("122346 keep 1 roll 12346 keep 1 roll 1234", {}, 300),
        ("522346 keep 5 roll 52346 keep 5 roll 5234", {}, 150),
        ("555234 keep 555 roll 523", {}, 600),
        ("234566", {"petite_suite": True}, 500),
        ("123455", {"petite_suite": True}, 550),
        ("111113", {"aces": 1000, "doubling": True}, 4000),
        ("223344", {"three_pairs": 750}, 750),
        ("555234 keep 555 roll 523", {"build": False}, 550),
        ("66623", {"dice": 5}, 600),
    ],
)
def test_what_a_stop_banks(table, line, options, points):
    assert table("dix-mille", "Anne", opening=0, **options).play(line + " stop").scores == [points]


def test_a_refusal_names_the_opening(game):
    assert "opening=300" in game.refusal("122346 stop").message
    assert "opening=300" in game.refusal("+250").message


def test_a_pair_must_leave_a_die_to_throw(game):
    assert game.play("111523 keep 1115 roll 44").turn == "Bruno"


def test_with_exact_a_turn_may_not_pass_the_target(table):
    game = table("dix-mille", "Anne", target=2000, exact=True)
    assert game.play("+2050").scores == [0]
    assert "exact=true" in game.refusal("Anne: adjust 2000").message
    assert game.play("+2000").over


def test_in_a_last_round_everyone_else_plays_once_more(table):
    game = table("dix-mille", "Anne", "Bruno", "Chloe", target=2000, last_round=True)
    assert game.play("+0", "+2000").refusal("join David").code == "illegal"
    assert game.play("skip", "+2050").ranks == [1, 2, 3]
