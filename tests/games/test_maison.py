def test_one_four_six_makes_five_and_then_six(table):
    assert table("maison", "Anne").play("123 422 146").scores == [6]


def test_each_die_serves_once(table):
    assert table("maison", "Anne").play("126").scores == [2]  # 3 would need the 1 and the 2 again


def test_a_missed_number_can_be_claimed_once_by_whoever_needs_it(table):
    game = table("maison", "Anne", "Bruno", claims=True).play("166 stop", "Bruno: claim")
    assert game.scores == [0, 1]
    assert game.refusal("Bruno: claim").code == "illegal"


def test_a_tick_needs_the_claims_option(table):
    assert "claims=false" in table("maison", "Anne").refusal("tick 1").message
