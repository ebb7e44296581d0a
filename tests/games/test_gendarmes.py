import pytest


@pytest.fixture
def game(table):
    """After a first turn each: 74, 62, 74, 64."""
    return table("gendarmes", "Anne", "Bruno", "Chloe", "David").play("1 2 1 2")


def test_the_last_turns_face_does_nothing(game):
    assert (game.play("2").scores, game.turn) == ([74, 62, 74, 64], "Bruno")


def test_a_four_skips_two_players_and_a_five_one(game):
    assert (game.play("4").turn, game.play("5").turn) == ("David", "Bruno")
    assert game.scores == [70, 62, 74, 59]


def test_a_six_is_thrown_again_and_skips_nobody(game):
    assert (game.play("6 5").scores[0], game.turn) == (71, "Bruno")


def test_the_whole_team_wins_once_every_thief_is_caught(game):
    game.play("5", "5", "5", "3", "3", "3", "3", "5")  # Anne: 69, 66, 61
    assert (game.ranks, game.winners) == ([1, 3, 1, 3], ["Anne", "Chloe"])
