"""What a French table is told to type is French, and is accepted."""

import re
import shlex

import pytest

from scorekeeper import games
from scorekeeper.app import commands
from scorekeeper.engine.options import declared_options, resolve_options, spoken_options
from scorekeeper.engine.verbs import VERBS
from scorekeeper.notation.command_index import COMMANDS, FRENCH_FLAGS
from scorekeeper.notation.command_names import french_name
from tests.support import ROOT
from tools import french

GAMES = (*games.ids(), *games.named_ids())
ENGLISH_COMMANDS = [name for name in COMMANDS if french_name(name) != name]
ENGLISH_VERBS = [verb.name for verb in VERBS if verb.french != verb.name]
ENGLISH_OPTIONS = {
    name
    for game in games.catalogue()
    for name, option in declared_options(game).items()
    if option.french and name != "pot"
}
ENGLISH = re.compile(
    rf"\bdice ({'|'.join(ENGLISH_COMMANDS)})\b(?![-'])"
    rf"|(\bdice|\w:) ({'|'.join(ENGLISH_VERBS)})\b"
    rf"|(?<!, )({'|'.join(FRENCH_FLAGS)})(?![\w-])"  # after a comma, it is a flag's other name
    rf"|\b({'|'.join(ENGLISH_OPTIONS)})="
    r"|=(true|false|none)\b"
)


def english_in(text):
    return [found[0] for found in ENGLISH.finditer(text)]


@pytest.fixture(autouse=True)
def at_a_french_table(home, monkeypatch):
    monkeypatch.setenv("DICE_LANG", "fr")


def test_no_sentence_names_an_english_command_flag_or_option():
    assert english_in("\n".join(map(str, french.translations().values()))) == []


def test_no_sentence_would_need_an_elision_before_a_name():
    before_a_name = re.compile(r"\b(?:de|que) \{(?:player|name|near|game|to|turn|giver|taker)s?\}")
    assert before_a_name.findall("\n".join(map(str, french.translations().values()))) == []


def test_the_manual_and_the_guide_name_none_either(dice):
    assert english_in(dice.json("man --lang fr")["text"]) != [], "JSON stays in English"
    assert english_in(dice("manuel").text) == []
    assert english_in((ROOT / "docs/guide-fr.md").read_text(encoding="utf-8")) == []


@pytest.mark.parametrize("game", GAMES)
def test_a_rules_page_is_french_and_its_lines_can_be_typed(dice, game):
    page = dice(f"règles {game}").out
    assert english_in(page) == []
    lines = re.findall("^    dice (.*)", page, re.MULTILINE)
    assert lines[0].startswith(f"commence {game} ")
    dice.all(*lines)


@pytest.mark.parametrize("game", GAMES)
def test_an_option_can_be_typed_as_it_is_shown(french, game):
    rules = games.shipped(game)
    values = resolve_options(rules)
    for name, option in declared_options(rules).items():
        for value in (values[name], *option.samples):
            if not isinstance(value, dict):
                [(key, typed)] = spoken_options(rules, {name: value}).items()
                assert option.read(typed) == value
                if value == values[name]:
                    assert resolve_options(rules, {key: typed}) == values


def test_the_help_is_french_and_so_are_the_values_of_flags(dice):
    for command in commands.listed():
        page = dice([*command.french_name.split(), "--aide"]).text
        assert f"Usage: dice {command.french_name} " in page
        assert "required" not in page
        assert "default" not in page
    assert "corrige Corriger un tour" in dice("--aide").text
    dice("jeux --dés 3 --joueurs 5 --sorte ordinaires")
    dice("commence yam Anne Bruno --premier Anne --robot Zoé --niveau facile")
    dice.all("arrive Chloé après Anne", "44423 x yam m", "statistiques --depuis ce-soir")


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("croix=12", "L'option croix ne peut pas valoir « 12 ». Valeurs possibles : de 0 à 9."),
        ("hot_dice=x", "L'option main_pleine ne peut pas valoir « x »"),
        ("exact=2", "oui ou non"),
        ("objectif=non", "L'option objectif ne peut pas valoir « non »"),
        ("bof=1", "Ses options : objectif, ouverture,"),
    ],
)
def test_a_refused_option_is_named_in_french(dice, typed, said):
    assert said in dice(f"commence 10000 Anne -o {typed}", 2).text


def test_a_refusal_cites_the_option_in_french(dice):
    dice("commence 421 Anne Bruno")
    assert "(lancers_charge=1)" in dice("652 en 2", 1).text


def test_a_french_value_is_taken_for_the_brelan_of_yam(dice):
    dice.all("commence yam Anne -o brelan=trois", "44423 brelan libre")
    assert dice.scores() == [12 + 20]


def test_a_colon_in_an_options_value_does_not_make_a_command_a_name(dice):
    dice.all("nouveau mamie --comme yams -o 'full=aaabb: somme'", "commence mamie Anne")
    assert dice.scores("44422 full") == [16]


def test_non_sets_a_number_to_zero(dice):
    dice("commence 10000 Anne -o ouverture=non")
    assert dice.json()["options"]["opening"] == 0


@pytest.mark.parametrize(
    ("start", "played", "mended", "way_back"),
    [
        ("yam", "44423 br l", "corrige 1 44422 full l", "lance 4 4 4 2 3 en 3 marque brelan libre"),
        ("poker-d-as", "RRDV9 en 1", "corrige 1 AAAV9 en 1", "lance R R D V 9 en 1"),
        ("421 --graine 1", "lance", "corrige 1 421", "virtuel"),
        ("yahtzee", "44423 brelan", "change brelan=30", "brelan=somme"),
        ("10000", "+1000", "change exact=oui as=1000", "as=700 exact=non"),
    ],
)
def test_the_way_back_is_french_and_leads_back(dice, start, played, mended, way_back):
    dice.all(f"commence {start} Anne Bruno", played)
    before = dice.json("log"), dice.json()["options"], dice.scores()
    [line] = re.findall("^  dice (-s .*)", dice(mended).out, re.MULTILINE)
    assert way_back in line
    dice(shlex.split(line))
    assert (dice.json("log"), dice.json()["options"], dice.scores()) == before


def test_a_blank_turn_a_first_score_and_a_later_one_each_have_their_words(dice):
    dice("commence 10000 Anne")
    assert "Anne ne marque rien." in dice("+0").text
    assert "Anne marque 1000." in dice("+1000").text
    assert "Anne ne marque rien et reste à 1000." in dice("+0").text
    assert "Anne marque 350 et passe à 1350." in dice("+350").text


def test_the_boards_have_french_names(dice):
    assert "Feuille de marque" in dice("commence tally Anne").text
    assert "simple double triple" in dice("commence triple-yahtzee Anne").text
    dice("12346 petite simple")
    assert "La case petite suite est déjà remplie." in dice("12346 petite simple", 1).text
    assert "Anne: roll 1 2 3 4 6 in 3 score small single" in dice("log --lang en").text
