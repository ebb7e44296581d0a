import pytest


@pytest.mark.parametrize(
    ("hand", "points"),
    {"621": 20, "662": 40, "666": 200, "555": 150, "111": 100, "234": 20, "456": 40}.items(),
)
def test_a_scoring_throw_counts_at_once_and_keeps_the_dice(table, hand, points):
    game = table("belote", "Anne", "Bruno").play(hand)
    assert (game.scores, game.turn) == ([points, 0], "Anne")


def test_a_total_is_a_sum_of_throws(table):
    game = table("belote", "Anne", "Bruno").play("+170")
    assert game.refusal("+130").code == "illegal"


def test_the_roll_off_orders_the_whole_table(table):
    game = table("belote", "Anne", "Bruno", "Chloe", first="roll").play("2 2 6", "1 5")
    assert [game.turn, game.play("+0").turn, game.play("+0").turn] == ["Chloe", "Bruno", "Anne"]
