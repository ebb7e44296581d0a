def test_an_empty_six_costs_six_tokens_and_the_next_six_takes_them(table):
    game = table("busted", "Anne", "Bruno").play("42")
    assert (game.scores, game.turn) == ([44, 50], "Bruno")
    assert (game.play("51").scores, game.turn) == ([44, 56], "Bruno")


def test_a_seven_is_paid_even_when_its_box_is_full(table):
    assert table("busted", "Anne", "Bruno").play("43 43").pot == 14


def test_two_jackpots_in_a_row_pay_every_box_from_three(table):
    game = table("busted", "Anne", "Bruno", "Chloe", tokens=7).play("43", "11 66")
    assert [game.board["squares"][box] for box in "3456"] == [3, 4, 5, 2]
    assert [player["out"] for player in game.players] == [False, True, False]
