def test_five_five_three_passes_and_two_two_five_does_not(table):
    game = table("passe-monegasque", "Anne", "Bruno", "Chloe")
    assert game.play("653").scores == [20, 20, 20]
    assert (game.play("553").scores, game.turn) == ([22, 19, 19], "Anne")
    assert (game.play("225").scores, game.turn) == ([20, 20, 20], "Bruno")


def test_a_short_banker_pays_going_left(table):
    game = table("passe-monegasque", "Anne", "Bruno", "Chloe", tokens=1)
    assert game.play("225").scores == [0, 2, 1]
