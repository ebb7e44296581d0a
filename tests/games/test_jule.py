def test_steps_that_were_not_secured_are_lost(table):
    game = table("jule", "Michel", "Bruno").play("1 2 stop", "6", "3 5")
    assert (game.scores, game.turn) == ([2, 0], "Bruno")
    assert game.play("6", "3 stop").scores == [3, 0]


def test_the_last_step_secures_itself_and_the_last_one_in_loses(table):
    game = table("jule", "Anne", "Bruno", "Chloe").play("2", *["1 2 3 4 5 6 5 4 3 2 1"] * 2)
    assert (game.scores, game.ranks, game.over) == ([0, 11, 11], [3, 1, 2], True)


def test_the_top_floor_can_count_twice(table):
    assert table("jule", "A", "B", top_twice=True).play("1 2 3 4 5 6 6 stop").scores == [7, 0]
