def test_twos_go_left_and_fives_right(table):
    game = table("les-as", "Anne", "Bruno", "Chloe").play("12534")
    assert (game.board["held"], game.turn) == ({"Anne": 2, "Bruno": 1, "Chloe": 1}, "Anne")
    assert game.play("34").turn == "Bruno"


def test_with_miss_it_is_a_blank_that_is_thrown_again(table):
    game = table("les-as", "Anne", "Bruno", reroll="miss")
    assert (game.play("33446").turn, game.play("23446").turn) == ("Anne", "Bruno")


def test_the_last_ace_wins_the_pot_whoever_placed_more(table):
    game = table("les-as", "Anne", "Bruno", "Chloe", stake=2).play("11112", "1")
    assert (game.scores, game.ranks, game.tokens) == ([4, 1, 0], [2, 1, 2], [0, 6, 0])
