def test_an_empty_box_gets_a_token_and_a_full_one_gives_it_back(table):
    game = table("big-six", "Anne", "Bruno").play("3")
    assert (game.scores, game.pot) == ([4, 5], 1)
    assert (game.play("3").scores, game.pot) == ([4, 6], 0)


def test_box_six_keeps_its_tokens_and_the_first_with_none_wins(table):
    game = table("big-six", "Anne", "Bruno", tokens=2).play("6 6 6")
    assert (game.scores, game.pot, game.winners) == ([0, 1], 3, ["Anne"])
