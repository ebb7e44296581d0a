from itertools import pairwise

import pytest

ORDER = "421 111 666 611 555 511 444 411 333 311 222 211 654 543 432 321 665 664 322 221".split()
TOKENS = [8, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 2, 2, 2, 2, 1, 1, 1]


@pytest.mark.parametrize(("hands", "tokens"), list(zip(pairwise(ORDER), TOKENS, strict=True)))
def test_the_worse_hand_takes_what_the_better_is_worth(table, hands, tokens):
    assert table("421", "Anne", "Bruno").play(*hands).scores == [0, tokens]


def test_aces_first_lets_511_beat_555(table):
    assert table("421", "Anne", "Bruno", aces_first=True).play("511 555").scores == [0, 5]


def test_a_421_takes_what_is_left_of_the_pot(table):
    game = table("421", "Anne", "Bruno").play("511 555", "421 665")
    assert (game.scores, game.pot, game.turn) == ([5, 6], 0, "Bruno")


def test_the_same_hand_in_fewer_throws_gives(table):
    game = table("421", "A", "B", pot=0, deal=5).play("114 in 3", "114 in 2")
    assert game.scores == [9, 1]


def test_in_the_decharge_a_421_gives_everything(table):
    game = table("421", "Anne", "Bruno", pot=0, deal=9).play("421 in 1")
    assert "1 throw" in game.refusal("666 in 2").message
    assert (game.play("666").scores, game.winners) == ([0, 18], ["Anne"])


def test_the_giver_is_found_before_the_taker(table):
    game = table("421", "Anne", "Bruno", "Chloe", pot=0, deal=5).play("654 654 654")
    assert game.play("221 421 652").scores == [5, 5, 5]
    assert (game.play("666 322").scores, game.turn) == ([5, 3, 7], "Chloe")


def test_bar_rules(table):
    game = table("421", "Anne", "Bruno", pot=21, top=10, top_gives_all=False, nenette=2)
    assert game.play("421 221").scores == [0, 12]
    assert game.play("421 653", "652 421").scores == [9 + 10, 12 - 10]
