import pytest


@pytest.mark.parametrize(
    ("game", "line", "points"),
    [
        ("yam", "22256 2", 6),
        ("yam", "44156 4", 8),
        ("yam", "44423 brelan", 37),
        ("yam", "44422 full", 46),
        ("yam", "12345 suite", 55),
        ("yam", "44442 carre", 66),
        ("yam", "66666 yam free", 90),
        ("yahtzee", "44423 three-kind", 17),
        ("yahtzee", "44442 carré", 18),
        ("yahtzee", "12334 small", 30),
        ("yahtzee", "23456 grande suite", 40),
        ("yatzy", "66554 pair", 12),
        ("yatzy", "66555 two-pairs", 22),
        ("yatzy", "66555 full", 27),
        ("yatzy", "12345 small", 15),
        ("yams", "44423 brelan", 12),
        ("yams", "44422 full", 25),
        ("yams", "11111 yahtzee", 50),
    ],
)
def test_what_a_box_is_worth(table, game, line, points):
    assert table(game, "Anne").play(line).scores == [points]


@pytest.mark.parametrize(
    ("game", "line"),
    [("yam", "55555 full"), ("yam", "12346 suite"), ("yatzy", "44442 two"), ("yatzy", "23456 sm")],
)
def test_a_box_whose_need_is_not_met_can_only_be_scratched(table, game, line):
    assert "scratched" in table(game, "Anne").refusal(line).message
    assert table(game, "Anne").play(line.replace(" ", " x ")).moves == 1


def test_yams_house_rules(table):
    game = table("yam", "Anne", brelan="three", yam_is_full=True)
    assert game.play("44423 brelan", "55555 full").scores == [32 + 55]


def test_a_column_keeps_its_order_and_is_named_only_when_in_doubt(table):
    game = table("yam", "Anne")
    assert "next box is yam" in game.refusal("44423 brelan up").message
    assert game.refusal("11423 1").code == "ambiguous"
    assert game.play("11423 1 down", "11123 1").log[1].endswith("score 1 free")


def test_the_bonus_comes_at_60_and_maxi_minus_mini_may_be_negative(table):
    game = table("yam", "Anne", columns="free").play("+30 6", "+25 5", "+4 4")
    assert game.scores == [59]
    assert game.play("+1 1", "+10 maxi").scores == [90]
    assert game.refusal("+0 mini").code == "illegal"
    assert game.play("+12 mini").scores == [88]


def test_a_forced_joker_earns_100_and_goes_in_its_own_row_first(table):
    game = table("yahtzee", "Anne").play("44444 yahtzee")
    assert "joker=forced" in game.refusal("44444 chance").message
    assert game.play("44444 4", "44444 large").scores == [50 + 120 + 140]


def test_a_free_joker_earns_its_100_even_on_a_scratch(table):
    game = table("yahtzee", "Anne", joker="free").play("44444 yahtzee", "44444 x large")
    assert game.scores == [150]


def test_a_scratched_yahtzee_box_gives_the_joker_but_no_100(table):
    game = table("yahtzee", "Anne").play("+0 yahtzee", "+4 4", "44444 full")
    assert game.scores == [4 + 25]


def test_a_loose_sheet_takes_any_points_from_anyone(table):
    game = table("yam", "Anne", "Bruno", columns="down", strict=False).play("Bruno: total 7 yam")
    assert (game.scores, game.turn) == ([0, 7], "Anne")
    assert "strict=true" in table("yam", "Anne").refusal("+7 yam free").message
