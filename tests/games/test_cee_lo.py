import pytest


@pytest.mark.parametrize(
    ("better", "worse"),
    [("456", "666"), ("222", "111"), ("111", "556"), ("112", "661"), ("221", "123")],
)
def test_the_order_of_hands(table, better, worse):
    assert table("cee-lo", "A", "B", rounds=1).play(worse, better).scores == [4, 6]


def test_one_throws_until_there_is_a_hand(table):
    assert table("cee-lo", "A", "B").play("135", "234", "345").turn == "A"


def test_only_those_who_tie_for_best_throw_again(table):
    game = table("cee-lo", "A", "B", "C", rounds=1).play("445 221 335")
    assert (game.turn, game.pot) == ("A", 3)
    assert game.play("123 661").scores == [4, 4, 7]


def test_whoever_has_no_token_is_out_and_the_lead_passes_them(table):
    game = table("cee-lo", "A", "B", "C", tokens=2).play("456 123 123", "123 123 456")
    assert (game.over, game.ranks) == (True, [1, 2, 2])


def test_the_odds_against_a_point_of_4(table):
    """Of the 108 throws that are hands, 6 are 456, 6 are triples, and each point has 15."""
    odds = table("cee-lo", "A", "B").play("114").session.odds()["odds"]
    assert [line["fraction"] for line in odds[:3]] == ["1/2", "7/18", "5/36"]
