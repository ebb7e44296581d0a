"""The title line of every game, and the mark of whose turn it is."""

import pytest

from tests.boards.reading import Page, played

LOW, NO_TOKEN = "the lowest score wins", "the first with no token wins"
FEWEST = "the fewest throws take the pot"
# The lines to play, who then has the turn, and the title before and after them.
TITLES = {
    "421": ("421 221;421 665", "Anne", "charge", "décharge"),
    "belote": ("+0", "Bruno", "first to 1000", None),
    "bezette": ("222", "Bruno", f"play goes right, {NO_TOKEN}", None),
    "bidou -o pot=1": (
        "stake 1 fold",
        "Bruno",
        "manche 1, whole throws",
        "manche 2, dice may be kept",
    ),
    "big-six": ("3", "Bruno", NO_TOKEN, None),
    "bouncer": ("3", "Bruno", "", None),
    "busted": ("43", "Bruno", "", None),
    "cinq-as": ("+3;+4", "Bruno", f"round 1, {FEWEST}", f"round 2, {FEWEST}"),
    "cochon": ("11", "Bruno", "the first whole pig wins", None),
    "des-indiens": ("66666 22345", "Bruno", "round 1 of 2, first to 2", "round 2 of 2, first to 2"),
    "des-indiens -o manches=3": (
        "66666 22345;66666 22345",
        "Anne",
        "round 1 of 2, first to 3",
        "round 3, first to 3",
    ),
    "dix-mille": ("+0", "Bruno", "first to 10000", None),
    "dix-mille -o last_round=true -o target=5000": (
        "+5000",
        "Bruno",
        "first to 5000",
        "last round",
    ),
    "easy-money": ("AAQT9 AAQT9", "Bruno", "round 1 of 5", "round 2 of 5"),
    "finish": ("122222", "Bruno", "", None),
    "french-bank": ("111;641", "Anne", "round 1 of 1, coup 1 of 5", "round 1 of 1, coup 2 of 5"),
    "gendarmes": ("1 2", "Chloe", "a thief who reaches 0 wins", None),
    "golf": ("AAAAA call A;AAAAA call A", "Anne", "round 1 of 6", "round 2 of 6"),
    "golf -o strokes=true": ("total 4 K", "Bruno", f"round 1 of 6, {LOW}", None),
    "jeu-du-sept": ("61 61", "Anne", "round 1 of 1, coup 1 of 10", "round 1 of 1, coup 3 of 10"),
    "jeu-du-sept -o coups=1 -o rounds=3": (
        "61 61 61",
        "Bruno",
        "round 1 of 3, coup 1 of 1",
        "round 2 of 3, coup 1 of 1",
    ),
    "jule": ("2", "Bruno", "", None),
    "le-sept": ("61 61 61", "Bruno", "round 1 of 10", "round 2 of 10"),
    "les-as": ("23333;3333", "Bruno", "the last die in the centre wins", None),
    "maison": ("666", "Bruno", "up to 12 and back to 1", None),
    "mexico": ("65 31", "Bruno", "round 1", "round 2"),
    "neuf-cases": ("+5;+6", "Anne", f"round 1 of 3, {LOW}", f"round 2 of 3, {LOW}"),
    "orage": ("222222", "Bruno", "the last house standing wins", None),
    "passe-monegasque": ("221 221", "Anne", "round 1 of 3", "round 2 of 3"),
    "pays": ("55555 musique;44444 sport", "Anne", "round 1 of 5", "round 2 of 5"),
    "pays -o quiz=true": ("55555 musique;answer right", "Bruno", "round 1", None),
    "poker-d-as": ("KKKKK 99KQJ", "Bruno", "round 1", "round 2"),
    "poker-d-as -o rounds=4": ("KKKKK", "Bruno", "round 1 of 4", None),
    "sequences": ("124466", "Bruno", "first to 200", None),
    "sequences -o rounds=4": ("124466 124466", "Anne", "round 1 of 4", "round 2 of 4"),
    "tally": ("+3", "Bruno", "round 1, the highest score wins", None),
    "tally -o low=true -o target=66": ("+3", "Bruno", f"round 1, {LOW}, it ends at 66", None),
    "tombez-raides": ("+3;+4", "Anne", "round 1 of 5", "round 2 of 5"),
    "yahtzee": ("+0 full;+0 full", "Anne", "round 1 of 13", "round 2 of 13"),
    "yam": ("+0 full;+0 full", "Anne", f"round 1 of {3 * 13}", f"round 2 of {3 * 13}"),
    "yams": ("+0 full", "Bruno", "round 1 of 13", None),
    "yatzy": ("+0 full;+0 full", "Anne", "round 1 of 15", "round 2 of 15"),
    "zanzi": ("666 322", "Bruno", "round 1 of 10", "round 2 of 10"),
    "zanzi -o target=900 -o petits=true": (
        "322 call petits",
        "Bruno",
        "first to 900",
        "first to 900, petits",
    ),
}


@pytest.mark.parametrize("start", TITLES)
def test_the_title_and_the_mark_follow_the_game(dice, start):
    lines, turn, before, after = TITLES[start]
    players = "Anne Bruno Chloe David" if start == "gendarmes" else "Anne Bruno"
    page = played(dice, start, players=players)
    assert (page.stage, page.marked) == (before, ["Anne"])
    page = Page(dice.all(*lines.split(";")).out)
    assert (page.stage, page.marked) == (after or before, [turn])
    assert f"{turn} to play" in page
    page = Page(dice("end").out)
    assert (page.stage, page.marked) == ("", [])


@pytest.mark.parametrize(("players", "rounds"), [("A B C", 4), ("A B C D", 3)])
def test_a_larger_table_has_fewer_turns_at_pays(dice, players, rounds):
    assert played(dice, "pays", players=players).stage == f"round 1 of {rounds}"


def test_a_roll_off_has_its_own_title_and_marks_each_thrower(dice):
    page = played(dice, "zanzi --first roll", "4")
    assert (page.stage, page.marked) == ("roll-off", ["Bruno"])
    assert "Anne and Bruno are level" in Page(dice("4").out)
    page = Page(dice("2 5").out)
    assert (page.stage, page.marked) == ("round 1 of 10", ["Bruno"])
    assert not page.lacks("Anne throws 2.", "Bruno throws 5.", "Bruno starts.")
