def test_the_booklets_round(table):
    game = table("orage", "A", "B", "C", "D").play("115365 1264 334 115", "2", "1")
    assert (game.scores, game.turn, game.board["in_play"]) == ([1, 0, 1, 0], "C", 6)


def test_the_seventh_line_is_the_lightning(table):
    game = table("orage", "Anne", "Bruno").play(*["222222"] * 12)
    assert not game.over
    assert game.play("222222").winners == ["Bruno"]
