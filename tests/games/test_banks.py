from collections import Counter
from itertools import product


def test_winning_bets_are_paid_evens_and_a_seven_takes_all(table):
    game = table("jeu-du-sept", "Anne", "Bruno", "Chloe")
    assert game.play("Bruno: bet passe 3", "Chloe: bet manque 2", "64").scores == [19, 23, 18]
    assert game.play("rebet", "61").scores == [24, 20, 16]


def test_at_jeu_du_sept_a_new_bet_replaces_the_old_on_either_side(table):
    game = table("jeu-du-sept", "Anne", "Bruno").play("B: bet passe 3", "B: bet manque 2", "11")
    assert game.scores == [18, 22]


def test_a_side_carries_no_more_than_the_banker_holds(table):
    game = table("french-bank", "Anne", "Bruno", "Chloe").play("Bruno: bet passe 15")
    assert "only 5 tokens" in game.refusal("Chloe: bet passe 6").message
    assert "5 tokens to bet" in game.refusal("Bruno: bet manque 6").message
    assert "banker" in game.refusal("Anne: bet manque 1").message


def test_a_throw_that_decides_nothing_keeps_the_betting_closed(table):
    game = table("french-bank", "Anne", "Bruno", coups=1).play("Bruno: bet passe 2", "641")
    assert "closed" in game.refusal("Bruno: bet passe 3").message
    assert (game.play("654").scores, game.turn) == ([18, 22], "Bruno")


def test_rebet_is_one_entry_for_each_player(table):
    game = table("french-bank", "Anne", "Bruno", "Chloe")
    game.play("Bruno: bet passe 2 bet manque 1", "Chloe: bet passe 1", "111", "rebet")
    assert game.log[3:] == ["Bruno: bet passe 2 bet manque 1", "Chloe: bet passe 1"]
    assert game.scores == [24, 17, 19]


def test_french_bank_has_31_manques_31_passes_and_1_bank_in_216(table):
    gains = Counter()
    for faces in product("123456", repeat=3):
        game = table("french-bank", "Anne", "Bruno").play("Bruno: bet manque 1 bet passe 3")
        gains[game.play("".join(faces)).scores[1] - 20] += 1
    assert gains == {1 - 3: 31, 3 - 1: 31, -4: 1, 0: 216 - 63}
