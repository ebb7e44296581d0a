def test_a_mexico_doubles_the_loss(table):
    assert table("mexico", "Anne", "Bruno").play("21", "31").scores == [6, 4]


def test_the_lowest_pair_beats_six_five_and_all_the_lowest_lose(table):
    game = table("mexico", "Anne", "Bruno", "Chloe").play("11 65 65")
    assert (game.scores, game.turn) == ([6, 5, 5], "Bruno")


def test_no_die_can_be_kept(table):
    assert table("mexico", "Anne", "Bruno").play("roll 61").refusal("keep 1").code == "illegal"


def test_a_dead_game_has_no_winner(table):
    game = table("mexico", "Anne", "Bruno", lives=1).play("53 53")
    assert (game.over, game.winners) == (True, [])
