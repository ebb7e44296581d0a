import pytest

PRIZES = {
    "AAAAA": 30, "KKKKK": 20, "AAAA9": 15, "KKKK9": 12, "KKK99": 10, "AAAKQ": 8, "AAAQ9": 6,
    "KKKJ9": 4, "AAQQ9": 2, "AAQT9": 0,
}  # fmt: skip


@pytest.mark.parametrize(("hand", "prize"), PRIZES.items())
def test_the_highest_prize_is_taken(table, hand, prize):
    game = table("easy-money", "Anne", "Bruno", "Chloe").play(hand)
    assert (game.scores[0], game.turn) == (50 - 10 - 1 + prize, "Bruno")


def test_two_other_pairs_throw_again_for_free(table):
    game = table("easy-money", "Anne", "Bruno").play("KKJJ9 AAQT9")
    assert (game.scores, game.turn) == ([39, 40], "Bruno")


def test_the_rest_of_the_pot_is_shared_and_the_odd_token_stays(table):
    game = table("easy-money", "Anne", "Bruno", "Chloe", rounds=1).play("KKKJ9 AAQT9 AAQT9")
    assert (game.scores, game.pot) == ([43 + 9, 39 + 9, 39 + 9], 2)


def test_the_most_tokens_win_even_if_everyone_is_out(table):
    game = table("easy-money", "Anne", "Bruno", tokens=3).play("AAQQ9 AAQT9")
    assert (game.scores, game.winners) == ([4, 2], ["Anne"])
