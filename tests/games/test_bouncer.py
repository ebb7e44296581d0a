def test_a_five_after_a_three_earns_two_tokens(table):
    assert table("bouncer", "Anne", "Bruno", "Chloe").play("3 5").scores == [10, 14, 12]


def test_having_no_token_is_no_end_but_owing_more_is(table):
    game = table("bouncer", "Anne", "Bruno", "Chloe", tokens=2).play("1 3")
    assert (game.scores, game.over) == ([0, 4, 2], False)
    assert (game.play("3 1").scores, game.winners) == ([0, 4, 2], ["Bruno"])
