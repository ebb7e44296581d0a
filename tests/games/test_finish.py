def test_the_booklets_round(table):
    game = table("finish", "A", "B", "C", "D").play("112366 413 62")
    assert (game.scores, game.pot) == ([10, 10, 8, 10], 2)
    assert (game.play("55", "6").scores, game.turn) == ([13, 9, 7, 9], "B")


def test_only_the_very_first_throw_wins_outright(table):
    assert table("finish", "Anne", "Bruno").play("123456").scores == [20, 0]
    assert table("finish", "Anne", "Bruno").play("222222 123456").scores == [3, 11]
