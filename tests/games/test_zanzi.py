def test_any_zanzi_beats_260_and_aces_are_the_best_zanzi(table):
    game = table("zanzi", "Anne", "Bruno").play("116 222")
    assert game.scores == [0, 250]
    assert game.play("666 111").scores == [250, 250]


def test_a_rampo_decides_who_scores_but_not_how_much(table):
    assert table("zanzi", "Anne", "Bruno").play("642 543", "222 111").scores == [0, 120]


def test_the_call_binds_everyone(table):
    game = table("zanzi", "Anne", "Bruno").play("call 2 all", "642")
    assert "2 throws" in game.refusal("654 in 3").message
    assert game.play("roll 654").refusal("keep 6").code == "illegal"


def test_petits_reverses_the_order_but_for_three_aces(table):
    game = table("zanzi", "Anne", "Bruno", petits=True).play("322 call petits", "654")
    assert game.scores == [70, 0]
    assert game.play("322 call petits", "111").scores == [320, 0]
