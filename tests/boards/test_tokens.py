"""The boards of the games played for tokens: pots, boxes and bets."""

from tests.boards.reading import played

NAMES = ("Anne", "Bruno", "Chloe")
THREE = " ".join(NAMES)


def test_big_six_shows_a_token_on_each_full_box_and_counts_those_on_the_six(dice):
    page = played(dice, "big-six", "2 4 6 6 4 5")
    assert page.boxes == [list("123456"), ["·", "●", "·", "·", "●", "2●"]]
    assert page.rows("Anne", "Bruno") == [str(5 - 1 - 1 + 1), str(5 - 3)]


def test_bouncer_shows_the_last_throw_as_the_one_to_beat(dice):
    assert played(dice, "bouncer").after("To beat") is None
    page = played(dice, "bouncer", "3 5 4", players=THREE)
    assert page.after("To beat") == "4"
    assert page.rows(*NAMES) == [str(12 - 2), str(12 + 2 + 1), str(12 - 1)]


def test_busted_shows_what_lies_on_each_box(dice):
    page = played(dice, "busted", "43 43 65 21")
    assert page.boxes == [
        ["3 3●", "4 ·", "5 ·"],
        ["6 ·", "7 14●", "8 ·"],
        ["9 ·", "10 ·", "11 11●"],
    ]
    assert page.rows("Anne", "Bruno") == [str(50 - 7 - 11), str(50 - 7 - 3)]


def test_bezette_shows_the_pot_and_marks_the_right_neighbour(dice):
    page = played(dice, "bezette", "116", players=THREE)
    assert (page.after("Pot"), page.marked) == ("2 tokens", ["Chloe"])
    assert page.rows(*NAMES) == ["7", "10", "11"]
    assert "Tokens" in page


def test_finish_shows_the_dice_placed_and_the_fines_in_the_pot(dice):
    page = played(dice, "finish", "124566 5566")
    assert page.boxes == [list("FINISH"), ["1", "2", "·", "·", "·", "·"]]
    assert (page.after("Pot"), page.rows("Anne", "Bruno")) == ("4 tokens", ["10", "6"])


def test_easy_money_shows_the_pot_after_antes_throws_and_prizes(dice):
    page = played(dice, "easy-money", "KKKK9", players=THREE)
    assert page.after("Pot") == f"{3 * 10 + 1 - 12} tokens"
    assert page.rows(*NAMES) == [str(50 - 10 - 1 + 12), "40", "40"]


def test_jeu_du_sept_shows_each_sides_sums_and_stakes(dice):
    page = played(dice, "jeu-du-sept", "Bruno: bet passe 3", "Chloe: bet manque 2", players=THREE)
    assert page.boxes == [
        ["manque", "passe"],
        ["2 3 4 5 6", "8 9 10 11 12"],
        ["2 tokens", "3 tokens"],
    ]
    assert "Tokens manque passe" in page
    assert page.rows(*NAMES) == ["20 bank", "20 · 3", "20 2 ·"]


def test_french_bank_adds_up_the_stakes_and_clears_them_once_settled(dice):
    bets = ("Bruno: bet passe 3 bet manque 1", "Chloe: bet passe 4")
    page = played(dice, "french-bank", *bets, players=THREE)
    assert page.boxes == [["manque", "passe"], ["5 6 7", "14 15 16"], ["1 token", "7 tokens"]]
    assert page.rows(*NAMES) == ["20 bank", "20 1 3", "20 · 4"]
    page = played(dice, "french-bank -o coups=1", *bets, "654", players=THREE)
    assert page.boxes[-1] == ["0 tokens", "0 tokens"]
    assert page.rows(*NAMES) == [f"{20 - 7 + 1} · ·", f"{20 + 3 - 1} bank", f"{20 + 4} · ·"]


def test_the_passe_monegasque_shows_who_has_the_bank(dice):
    page = played(dice, "passe-monegasque", "221", players=THREE)
    assert page.rows(*NAMES) == ["18", "21 bank", "21"]


def test_les_as_shows_the_aces_placed_the_dice_held_and_the_stakes(dice):
    page = played(dice, "les-as -o stake=2", "11223", players=THREE)
    assert (page.after("In the centre"), page.after("Pot")) == ("2 dice", "6 tokens")
    assert page.rows(*NAMES) == ["2 ■", "0 ■ ■", "0"]
    page = played(dice, "les-as -o stake=2", "11112 1", players=THREE)
    assert (page.after("In the centre"), page.after("Pot")) == ("5 dice", None)
    assert page.rows(*NAMES) == ["4", "1 6", "0"]


def test_les_as_counts_the_dice_that_are_too_many_to_draw(dice):
    page = played(dice, "les-as -o each=true", "22223", players=THREE)
    assert page.rows(*NAMES) == ["0 ■", "0 9 ■", "0 ■ ■ ■ ■ ■"]


def test_the_scorepad_shows_a_pot_only_if_there_is_one(dice):
    assert played(dice, "tally", "+3").after("Pot") is None
    page = played(dice, "tally -o start=10", "Anne: give 4", "total -12")
    assert (page.after("Pot"), page.lacks("Anne -6", "Bruno 10")) == ("4 tokens", [])


def test_a_leaver_keeps_their_score_and_the_last_decisions_are_listed(dice):
    lines = ("Anne: adjust 1", "Chloe: adjust 7", "leave Chloe", "skip")
    page = played(dice, "tally", *lines, players=THREE)
    assert (page.lacks("Anne 1", "Bruno 0", "Chloe 7"), page.row("rank")) == ([], "1 2 left")
    assert page.after("Decided by the table") == "…; Chloe: adjust 7; leave Chloe; Anne: skip"
