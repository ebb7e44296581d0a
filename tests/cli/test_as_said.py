"""Commands as people type them, in either language."""

import re

import pytest


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("Anne, Bruno et Chloé", ["Anne", "Bruno", "Chloé"]),
        ("Anne ,Bruno & Chloé", ["Anne", "Bruno", "Chloé"]),
        ("Anne,Bruno", ["Anne", "Bruno"]),
        ("'Anne, Bruno and Chloé'", ["Anne", "Bruno", "Chloé"]),
        ("'Léo et Chloé' 'Smith, J'", ["Léo et Chloé", "Smith, J"]),
        ("Anne -- et a=b Zoé,", ["Anne", "et", "a=b", "Zoé,"]),
    ],
)
def test_who_is_playing(dice, words, names):
    assert [player["name"] for player in dice.json(f"start yams {words}")["players"]] == names


@pytest.mark.parametrize(
    ("words", "option", "value"),
    [
        ("start 421 Anne Bruno pot=21", "pot", 21),
        ("start 10 000 Anne ouverture=500", "opening", 500),
        ("commencer mexico Anne Bruno vies=3 --premier lance", "lives", 3),
        ("start busted Anne Bruno -o jetons=30", "tokens", 30),
        ("start yahtzee Anne joker=libre", "joker", "free"),
    ],
)
def test_an_option_among_the_names_and_in_french(dice, words, option, value):
    state = dice.json(words)
    assert state["options"][option] == value
    assert {player["name"] for player in state["players"]} <= {"Anne", "Bruno"}


@pytest.mark.parametrize("before", ["games", "start yams A B", "start 421 A B"])
@pytest.mark.parametrize("game", ["yams", "421"])
def test_a_game_in_place_of_a_command_gets_the_command_that_starts_it(dice, before, game):
    dice(before)
    answer = dice(f"{game} Anne Bruno", status=None)
    assert answer.status
    assert f"dice start {game} Anne Bruno" in answer.err


def test_a_box_or_a_name_may_begin_a_line_and_any_other_word_is_no_command(dice):
    dice.all("start yams Anne Bruno", "full", "Bruno grande suite")
    assert dice.scores() == [25, 40]
    assert "Did you mean status?" in dice("statu", 2).err
    assert "annule" in dice("undoo --lang fr", 2).err


def test_commands_answer_to_french_names(dice):
    assert dice.json("jeux --dés 1") == dice.json("games --dice 1")
    assert "pas d'option --bof" in dice("jeux --bof --lang fr", 2).text


def test_a_turn_is_mended_and_listed_by_its_players_name(dice):
    dice.all("start yams Maman Papa", "12 4", "44123", "keep 44 roll 123", "4", "full", "33345 br")
    assert dice.scores("fix Papa 4 16") == [37, 16 + 9]
    assert dice.scores("fix Maman chance 21") == [12 + 21, 25]
    assert [entry["entry"] for entry in dice.json("log Papa")["entries"]] == [2, 4]
    assert "really played" in dice("fix Papa", 2).text


def test_a_box_that_was_filled_in_two_columns_needs_its_column(dice):
    dice.all("start yam Anne", "+3 1 down", "+2 1 free")
    assert "1 free" in dice("fix Anne total 4 1", 1).text
    assert dice.scores("fix Anne total 4 1 down") == [6]


def test_the_help_leads_with_eight_commands_and_the_moves_have_their_own_page(dice):
    panel = re.split("[╰└]", dice("--help").out.partition("these eight")[2])[0]
    assert (
        re.findall(r"(?m)^│ (\w+)", panel) == "start play roll status undo fix again export".split()
    )
    assert "scratch" not in dice("--help").out
    assert "scratch" in dice("moves").out


def test_the_path_of_a_copy_in_the_trash_is_only_in_the_json(dice):
    dice.all("start tally A", "5")
    assert "trash/" not in dice("fix 1 6").text
    assert "trash" in dice.json("fix 1 7")["trash"]


@pytest.mark.parametrize(
    ("start", "line", "said"),
    [
        ("neuf-cases A", "54 shut 9; 53 shut 8; 52 shut 7; 33", "must shut both their faces"),
        (
            "les-as A B C",
            "25334",
            "2s go left: A hands 1 die to B. 5s go right: A hands 1 die to C.",
        ),
        ("dix-mille A", "115234 keep 115", "That is worth 250"),
        ("dix-mille A", "223346 keep 22", "nothing until its third"),
        ("dix-mille A -o build=no", "223346", "A's turn is over"),
        ("gendarmes A B C D --first roll", "1 5 2 3", "That 5 is also B's first throw"),
    ],
)
def test_an_outcome_is_explained(dice, start, line, said):
    dice(f"start {start}")
    assert said in dice([line]).text


def test_with_no_france_the_youngest_starts(dice):
    assert "youngest" in dice("start pays A B -o countries=belgique,angleterre").err
    assert "youngest" not in dice("start pays A B").err
