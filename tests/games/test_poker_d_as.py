from itertools import pairwise

import pytest

ORDER = (
    "AAAAA KKKAA 99999 AQQQ9 KKK99 QQQTT AKQJT KQJT9 KKKQ9 JJTTK JJTTQ AKQJ9 AJT9Q JJKQ9".split()
)


@pytest.mark.parametrize("hands", list(pairwise(ORDER)))
def test_the_better_hand_takes_the_pot(table, hands):
    game = table("poker-d-as", "Anne", "Bruno", rounds=1).play(*hands)
    assert game.scores == [4, 2]


def test_an_ace_and_a_jack_are_a_pair_of_jacks(dice):
    assert dice.json("check poker-d-as A K Q J 9")["name"] == "pair"
    assert dice.json("check poker-d-as A Q Q Q 9")["name"] == "four alike"


def test_the_worst_hand_leads_and_the_broke_are_out(table):
    game = table("poker-d-as", "Anne", "Bruno", "Chloe", tokens=2).play("KKKKK QQQQQ 99KQJ")
    assert (game.scores, game.pot, game.turn) == ([3, 0, 0], 3, "Chloe")
    assert game.play("99KQJ KKKKK QQQQQ").ranks == [1, 2, 2]
