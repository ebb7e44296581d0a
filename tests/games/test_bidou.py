import json
from itertools import pairwise

import pytest

ORDER = "111 211 221 421 666 222 633 331 611 311 654 321 665 322".split()


@pytest.mark.parametrize("hands", list(pairwise(ORDER)))
def test_the_worse_hand_takes_the_whole_stake(table, hands):
    assert table("bidou", "Anne", "Bruno").play("stake 2 see", *hands).tokens == [0, 2]


def test_a_defender_who_folds_takes_half_the_stake(table):
    assert table("bidou", "Anne", "Bruno").play("stake 2", "passe").tokens == [0, 1]


def test_a_challenger_who_folds_takes_their_own_bid(table):
    assert table("bidou", "Anne", "Bruno").play("stake 2", "tapis 3", "fold").tokens == [2, 0]


def test_equal_sums_cost_nothing(table):
    assert table("bidou", "Anne", "Bruno").play("stake 2 see", "641 542").pot == 9


def test_the_game_goes_on_while_two_are_level(table):
    game = table("bidou", "Anne", "Bruno", "Chloe", pot=1).play("stake 1 fold", "stake 1 fold")
    assert (game.scores, game.over) == ([0, 1, 1], False)
    assert game.play("stake 1 fold", "stake 1 see", "111 322").scores == [0, 2, 2]
    assert game.play("stake 1 see", "322 111", "stake 1 see", "322 111").ranks == [1, 3, 2]


def test_only_kept_dice_show_until_the_duel_ends(table):
    game = table("bidou", "Anne", "Bruno", pot=1).play("stake 1 fold", "roll 654 keep 4")
    shown = json.dumps([game.session.state, game.log, game.session.board], ensure_ascii=False)
    assert (game.dice, "6" in shown, "5" in shown) == (["4"], False, False)
    assert not any(move.startswith("keep") for move in game.legal)
    assert "6" not in game.refusal("keep 1").message
    assert game.play("stop", "322", "stake 1 fold").log[2] == "Bruno: roll 6 5 4 keep 4"
