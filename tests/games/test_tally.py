def test_the_game_ends_on_any_move_that_reaches_the_target(table):
    game = table("tally", "Anne", "Bruno", low=True, target=100).play("total -5", "+30")
    assert (game.play("Anne: adjust 105").over, game.winners) == (True, ["Bruno"])


def test_points_serve_as_tokens(table):
    game = table("tally", "Anne", "Bruno", start=10, pot=3).play("Anne: give 4 Bruno", "B: take 3")
    assert (game.scores, game.pot) == ([6, 17], 0)
    assert game.refusal("Anne: give 7").code == "illegal"
