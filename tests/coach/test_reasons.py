"""What a hint and a review say."""

import re

import pytest

from scorekeeper.base.language import often


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (1 / 36, "1 time in 36"),
        (1 / 6, "1 time in 6"),
        (11 / 36, "1 time in 3"),
        (0.74, "3 times in 4"),
        (0.97, "almost always"),
        (1, "every time"),
    ],
)
def test_a_chance_as_a_child_is_told_it(chance, words):
    assert often(chance) == words


def test_a_hint_leads_with_one_sentence(dice):
    """One more 6 among two dice is 11 in 36."""
    dice.all("start yams Anne", "roll 12345", "roll 66623")
    assert dice("hint").text.startswith(
        "Keep 6 6 6: 1 time in 3 you can then score carré, and your bonus needs the 6s. Final score"
    )
    assert dice("--lang fr hint").text.startswith("Garde 6 6 6 : 1 fois sur 3, vous pourrez")


def test_a_solo_hint_shows_the_expected_score(dice):
    dice("start yahtzee Anne")
    assert dice("hint").text == "Roll: your expected final score is 255. The figures are exact."


def test_a_stop_names_its_risk(dice):
    """One die goes on with a 1 or a 5 only."""
    dice.all("start dix-mille A -o opening=0 -o build=false", "roll 111552 keep 11155")
    said = "Stop: bank your 800 points: with 1 die you would lose them 2 times in 3."
    assert dice("hint").text.startswith(said)


def test_long_fractions_need_a_flag(dice):
    assert "347897/7558272" not in dice("odds yahtzee").text
    assert "yahtzee 4.6% 347897/7558272" in dice("odds yahtzee --precise").text


def test_a_review_tells_the_story_in_chances(dice):
    """With a token each, Anne throws a 421 away, and then stops on the worst hand."""
    dice.all("start 421 Anne Bruno -o pot=0 -o deal=1", "roll 421", "roll 221", "stop", "665")
    anne, bruno = dice.json("review")["players"]
    assert [(slip["entry"], slip["better"]) for slip in anne["choices"]] == [
        (2, "stop"),
        (3, "keep 2 1"),
    ]
    assert bruno["choices"] == []
    said = dice("review").text
    assert re.match(r"The game turned at entry 3: Anne's chances went from \d+% to 0%", said)
    assert 'Costliest: "keep none" on 4 2 1 (entry 2); "stop" was' in said
    assert "Bruno · luck 0%, cost of choices 0% The figures are your chance of not losing." in said
