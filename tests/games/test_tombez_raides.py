from fractions import Fraction

from tests.support import weighted_throws


def test_the_booklets_turn_of_17(table):
    game = table("tombez-raides", "Anne", "Bruno").play("26643 3146")
    assert game.scores == [14, 0]
    assert (game.play("5563 24", "3", "2").scores, game.turn) == ([17, 0], "Bruno")


def test_a_turn_is_worth_16_06466_on_average(table):
    worth = {0: Fraction(0)}
    for alive in range(1, 6):
        before = ["2" * (5 - alive) + "1" * alive] * (alive < 5)
        total = same = Fraction(0)
        for faces, chance in weighted_throws("123456", alive):
            game = table("tombez-raides", "Anne", "Bruno").play(*before, f"roll {faces}")
            left = game.board["alive"] if game.turn == "Anne" else 0
            total += chance * (game.scores[0] + (worth[left] if left < alive else 0))
            same += chance * (left == alive)
        worth[alive] = total / (1 - same)
    assert round(float(worth[5]), 5) == 16.06466
