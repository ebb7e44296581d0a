import pytest


@pytest.fixture
def config(home):
    home.mkdir()
    return home / "config.toml"


def test_start_says_which_house_rules_it_applied_and_an_option_wins(dice, config):
    config.write_text("[dix-mille]\nopening = 500\naces = 1000\n")
    assert "opening=500" in dice("start 10000 Anne Bruno -o aces=800").err
    config.write_text("[dix-mille]\nopening = 50\n")
    options = dice.json()["options"]
    assert (options["opening"], options["aces"]) == (500, 800)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("[dix-mile]\n", "dix-mile"),
        ("[421]\npots = 3\n", "pots"),
        ("pot = 3\n", "pot"),
        ("[421", "line 1"),
    ],
)
def test_a_fault_is_named_with_the_file(dice, config, text, named):
    config.write_text(text)
    said = dice("start 421", 3).text
    assert named in said
    assert str(config) in said


@pytest.mark.parametrize("game", ["421", "dix-mille"])
def test_only_the_first_start_says_that_most_tables_differ(dice, game):
    assert "other values than the booklet's" in dice(f"start {game} A B").err
    assert dice(f"start {game} A B").err == ""


def test_a_file_without_options_has_the_defaults_not_the_house_rules(dice, config, tmp_path):
    config.write_text("[421]\npot = 21\n")
    (tmp_path / "a.toml").write_text('game = "421"\nplayers = ["A", "B"]\nmoves = ["555 511"]\n')
    state = dice.json("status -s a.toml")
    assert (state["pot"], state["moves"]) == (6, 2)
