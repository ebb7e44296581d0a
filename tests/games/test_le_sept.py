def test_throws_add_up_until_a_stop_and_a_seven_loses_them(table):
    game = table("le-sept", "Anne", "Bruno", rounds=1).play("65 42")
    assert game.scores == [0, 0]
    assert (game.play("stop", "66 43").scores, game.winners) == ([17, 0], ["Anne"])


def test_no_turn_is_worth_one(table):
    assert table("le-sept", "Anne").refusal("+1").code == "illegal"
