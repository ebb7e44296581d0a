import pytest

GAME = "ship-captain-crew"


def test_each_of_the_three_needs_the_one_before(table):
    game = table(GAME, "A", "B").play("55443")
    assert game.board["aboard"] == []
    assert game.play("64421").board["aboard"] == ["6"]
    assert "no cargo" in game.refusal("stop").message
    assert game.play("5466").scores == [12, 0]


def test_the_cargo_is_thrown_again_whole(table):
    game = table(GAME, "A", "B").play("65461")
    assert game.refusal("keep 6").code == game.refusal("3").code == "illegal"
    assert game.play("32 stop").scores == [5, 0]


def test_whole_turns(table):
    game = table(GAME, "A", rounds=4).play("65433 in 2", "66521 in 3", "+12")
    assert game.refusal("+1").code == "illegal"
    assert (game.play("cargo 7").scores, game.over) == ([6 + 0 + 12 + 7], True)


@pytest.mark.parametrize(("cargo", "best"), [("52", "roll"), ("53", "stop")])
def test_with_two_throws_left_a_cargo_of_8_is_enough(table, cargo, best):
    """Throwing on gives the better of two dice and 7: (21 * 7 + 140) / 36, or 7.97."""
    hints = table(GAME, "A").play(f"654{cargo}").session.hint()["hints"]
    assert hints[0]["move"] == best
    assert {h["move"]: h["value"] for h in hints}["roll"] == pytest.approx(287 / 36)


def test_the_odds_of_a_crew_with_one_throw_left(dice):
    """1 - (5/6)**3."""
    assert dice.json(f"odds {GAME} 65321 --left 1")["odds"][0]["fraction"] == "91/216"
