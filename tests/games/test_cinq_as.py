from fractions import Fraction

from tests.support import weighted_throws


def test_the_fewest_throws_take_the_pot(table):
    game = table("cinq-as", "Anne", "Bruno").play("AAKQ9 AA9", "A", "+4")
    assert (game.scores, game.pot, game.turn) == ([5, 3], 2, "Bruno")


def test_a_tie_shares_the_pot_and_leaves_the_rest(table):
    game = table("cinq-as", "Anne", "Bruno", "Chloe", tokens=1).play("+7 +7 +9")
    assert (game.scores, game.pot, game.winners) == ([1, 1, 0], 1, ["Anne", "Bruno"])


def test_five_aces_take_13_02366_throws_on_average(table):
    needed = {0: Fraction(0)}
    for missing in range(1, 6):
        before = ["A" * (5 - missing) + "9" * missing] * (missing < 5)
        total, same = Fraction(1), Fraction(0)
        for faces, chance in weighted_throws("AKQJT9", missing):
            game = table("cinq-as", "Anne", "Bruno").play(*before, f"roll {faces}")
            left = 5 - game.board["aces"] if game.turn == "Anne" else 0
            total += chance * (needed[left] if left < missing else 0)
            same += chance * (left == missing)
        needed[missing] = total / (1 - same)
    assert round(float(needed[5]), 5) == 13.02366
