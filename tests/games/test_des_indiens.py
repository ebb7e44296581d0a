from itertools import pairwise

import pytest

ORDER = "66611 55555 66612 22223 66155 66654 66554 66553 13456 55643".split()


@pytest.mark.parametrize("hands", list(pairwise(ORDER)))
def test_the_better_hand_takes_the_point(table, hands):
    assert table("des-indiens", "Anne", "Bruno").play(*hands).tokens == [1, 0]


def test_without_even_a_pair_nobody_scores(table):
    game = table("des-indiens", "Anne", "Bruno").play("23456 23456")
    assert (game.tokens, game.turn) == ([0, 0], "Bruno")


def test_a_manche_goes_on_until_one_is_ahead(table):
    game = table("des-indiens", "Anne", "Bruno", manches=1).play(*["66666 22345"] * 2)
    assert (game.tokens, game.over) == ([1, 1], False)
    assert (game.play("66666 22345").scores, game.tokens, game.over) == ([1, 0], [0, 0], True)
