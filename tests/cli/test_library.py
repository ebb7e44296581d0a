import re
import shlex

import pytest

from scorekeeper import games
from scorekeeper.engine.options import declared_options
from scorekeeper.render.style import width

PAGES = pytest.mark.parametrize(
    ("game", "lang"), [(g, c) for g in games.ids() for c in ("en", "fr")]
)


@PAGES
def test_a_rules_page_explains_every_option_and_fits(dice, game, lang):
    shown = dice(f"rules {game} --lang {lang}").out
    for name, option in declared_options(games.find(game)).items():
        spellings = (name, *option.french.split()) if lang == "fr" else (name,)
        assert any(f"  {word}=" in shown or f"  [{word}]" in shown for word in spellings), name
    assert max(map(width, shown.splitlines())) <= 80


@PAGES
def test_a_rules_pages_lines_can_be_typed(dice, game, lang):
    lines = re.findall("^    dice (.*)", games.entry(game).page(lang), re.MULTILINE)
    for line in lines:
        dice(["--lang", lang, *shlex.split(line)])
    assert dice.json()["moves"] >= len(lines) - 1 > 0


def test_during_a_game_the_rules_show_the_options_in_force(dice):
    assert "pot=21" in dice.all("start 421 -o pot=21", "rules").out
    assert "pot=11" in dice("rules 421").out


def test_games_are_filtered_by_what_the_table_has(dice):
    def found(filters):
        return {game["id"] for game in dice.json(f"games {filters}")["games"]}

    five_with_three = found("--dice 3 --players 5")
    assert {"421", "mexico", "gendarmes"} <= five_with_three
    assert not five_with_three & {"yam", "dix-mille", "pays"}
    assert found("--kind poker") == {"poker-d-as", "golf", "cinq-as", "easy-money"}
    assert found("--kind poker --players 1") == {"golf"}


@pytest.mark.parametrize(
    ("words", "name", "worth"),
    [
        ("421 5 1 1", "two aces", 5),
        ("421 421 -o top=10", "421", 10),
        ("421 221", "nénette", 1),
        ("zanzi 222", "zanzi", 250),
        ("yam 44422", "full", 46),
        ("10000 111523", None, 750),
        ("easy-money AAAA9", "four aces", 15),
        ("bidou 211", "bidou", None),
    ],
)
def test_check_names_and_values_a_hand(dice, words, name, worth):
    answer = dice.json(f"check {words} --lang fr")
    assert (answer["name"], answer["worth"]) == (name, worth)


@pytest.mark.parametrize("game", [game for game in games.ids() if game != "tally"])
def test_check_refuses_one_die_too_many(dice, game):
    count = 1 + dice.json(f"rules {game}")["dice"]
    face = "A" if game in ("poker-d-as", "golf", "cinq-as", "easy-money") else "6"
    assert f"not {count}." in dice(["check", game, face * count], status=1).err


def test_files_says_where_things_live(dice, home):
    dice("start tally Anne")
    folders = {
        name: str(home / name) for name in ("sessions", "contests", "trash", "games", "cache")
    }
    assert dice.json("files") == folders | {"config": str(home / "config.toml")}
    lines = dice("files").out.splitlines()
    assert lines[0] == f"Sessions        {home / 'sessions'}"
    assert lines[1] == f"Contests        {home / 'contests'} (not made yet)"
    assert lines[2] == f"Trash           {home / 'trash'} (not made yet)"
