def test_aces_go_to_the_pot_and_sixes_to_the_right(table):
    game = table("bezette", "Anne", "Bruno", "Chloe").play("116")
    assert (game.scores, game.pot, game.turn) == ([7, 10, 11], 2, "Chloe")


def test_six_five_four_leaves_one_token(table):
    game = table("bezette", "Anne", "Bruno").play("654", "222")
    assert (game.scores, game.play("611").scores, game.winners) == ([1, 10], [0, 10], ["Anne"])
