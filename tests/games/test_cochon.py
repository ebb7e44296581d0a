def test_two_aces_are_two_legs_and_no_tail_comes_before_the_fourth(table):
    game = table("cochon", "Anne", "Bruno").play("54 44 43 11 33")
    assert (game.scores, game.turn) == ([5, 0], "Bruno")


def test_a_throw_serves_one_kind_of_part(table):
    game = table("cochon", "Anne").play("54 44 61")  # the ear, although it shows an ace
    assert game.scores == [3]
    assert game.play("11 21 11").scores == [7]
    assert game.play("51").winners == ["Anne"]
