"""Who sits where."""

from collections import Counter
from itertools import combinations

import pytest

from scorekeeper.base import progress
from scorekeeper.contest.lattice import lattice_round
from tools.benchmarks.draws import mixed_rounds


@pytest.mark.parametrize(
    ("game", "count", "size", "sizes", "byes"),
    [
        ("yams", 17, 4, [4, 4, 3, 3, 3], 0),
        ("yams", 5, 4, [3, 2], 0),
        ("yams", 7, 2, [2, 2, 2], 1),
        ("gendarmes", 11, 4, [4, 4], 3),
        ("gendarmes", 11, 5, [5, 5], 1),
    ],
)
def test_tables_are_few_and_even(cup, game, count, size, sizes, byes):
    cup.new(game, count, f"--table {size}")
    assert (list(map(len, cup.draw())), len(cup.state["byes"])) == (sizes, byes)


@pytest.mark.parametrize(
    ("count", "size", "rounds"),
    [(9, 3, 4), (16, 4, 5), (23, 4, 4), (24, 4, 4), (32, 4, 6), (48, 6, 4), (80, 4, 18)],
)
def test_nobody_meets_anyone_twice(count, size, rounds):
    drawn = mixed_rounds(count, size, seed=1)
    tables = [table for _round in range(rounds) for table in next(drawn)]
    pairs = [pair for table in tables for pair in combinations(sorted(table), 2)]
    assert len(pairs) == len(set(pairs))


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_every_lattice_seats_everyone_and_repeats_no_pair(seats):
    for tables in range(1, 65):
        rounds = [found for n in range(tables) if (found := lattice_round(tables, seats, n))]
        for drawn in rounds:
            assert sorted(n for table in drawn for n in table) == list(range(tables * seats))
        pairs = [pair for drawn in rounds for table in drawn for pair in combinations(table, 2)]
        assert len(pairs) == len(set(pairs))


def test_the_small_tables_and_the_first_seat_go_round():
    drawn = mixed_rounds(23, 4, seed=1)
    tables = [table for _round in range(3) for table in next(drawn)]
    assert Counter(Counter(table[0] for table in tables).values()) == {1: 18}
    assert len({name for table in tables if len(table) == 3 for name in table}) == 9


def test_everyone_has_a_bye_before_anyone_has_two(cup, by_name):
    cup.new(count=5, flags="--table 2 --rounds 5")
    byes = []
    for _round in range(5):
        cup.draw()
        byes += cup.state["byes"]
        cup.play(by_name)
    assert sorted(byes) == sorted(cup.column("rank"))


def test_a_swiss_draw_fills_the_tables_from_the_top(cup, by_name):
    cup.new(count=7, flags="--table 2 --draw swiss")
    cup.draw()
    [first_bye] = cup.state["byes"]
    cup.play(by_name)
    order = list(cup.column("rank"))
    bye = [name for name in order if name != first_bye][-1]
    seated = [name for table in cup.draw() for name in table]
    assert (seated, cup.state["byes"]) == ([name for name in order if name != bye], [bye])


def test_the_same_draw_comes_again_and_leaves_no_session_behind(cup, dice, by_name):
    cup.new(count=14)
    cup.draw()
    cup.play(by_name)
    second = cup.draw()
    assert "The draw of round 2 is taken back." in dice("contest undraw").text
    assert len(dice.json("sessions")["sessions"]) == 4
    assert cup.draw() == second


def test_a_session_takes_another_name_and_the_current_one_stays(cup, dice):
    dice("start 421 Zoe Yves --name CUP-1-2")
    cup.new()
    cup.draw()
    assert [table["sessions"] for table in cup.state["tables"]] == [["cup-1-1"], ["cup-1-2_2"]]
    assert dice.json()["session"] == "CUP-1-2"


def test_the_starter_moves_one_seat_each_game(cup, dice):
    cup.new(count=2, flags="--games 3")
    [[first, second]] = cup.draw()
    turns = [dice.json(f"-s cup-1-1-{game} status")["turn"] for game in (1, 2, 3)]
    assert turns == [first, second, first]


def test_the_tables_keep_the_rules_that_the_contest_began_with(cup, dice, home):
    dice("new ours --like 421 -o pot=21")
    cup.new("ours", 4, "-o nenette=2")
    (home / "games/ours.toml").unlink()
    cup.draw()
    options = dice.json("-s cup-1-1 status")["options"]
    assert (options["pot"], options["nenette"]) == (21, 2)
    assert "--loser NAME" in dice("contest").text


def test_a_large_draw_shows_its_progress(cup, monkeypatch):
    labels = []
    monkeypatch.setattr(progress, "display", lambda steps, _n, label: labels.append(label) or steps)
    cup.new("tally", 103)
    cup.draw()
    assert "Drawing" in labels


def test_the_knockout_deals_the_seeds_in_a_snake(cup, by_name):
    cup.new(count=12, flags="--rounds 1 --qualify 10 --advance 2")
    cup.draw()
    cup.play(by_name)
    assert cup.draw() == [
        ["Anne", "Farid", "Gaëlle", "Jules"],
        ["Bruno", "Éva", "Hugo"],
        ["Chloé", "Dan", "Inès"],
    ]
    assert (
        "Going on: Inès and Dan." in cup.play({name: 400 - n for name, n in by_name.items()}).text
    )
    assert cup.draw() == [["Dan", "Hugo", "Inès"], ["Éva", "Gaëlle", "Jules"]]


def test_a_knockout_bye_goes_to_the_best_seed_who_has_had_fewest(cup, by_name):
    cup.new(count=6, flags="--table 2 --rounds 1 --qualify 5")
    cup.draw()
    cup.play(by_name)
    assert (cup.draw(), cup.state["byes"]) == ([["Bruno", "Éva"], ["Chloé", "Dan"]], ["Anne"])
    cup.play(by_name)
    assert (cup.draw(), cup.state["byes"]) == ([["Anne", "Chloé"]], ["Bruno"])
    assert cup.state["stage"] == "knockout"


def test_a_tie_across_the_cut_waits_for_the_organiser(cup, dice, by_name):
    cup.new(flags="--rounds 1 --qualify 7")
    cup.draw()
    answer = cup.play(by_name | {"Gaëlle": 100, "Hugo": 100}).text
    assert "tied for 1 place." in answer
    assert "dice contest draw --through NAME" in answer
    refusal = dice("contest draw", 1).text
    assert "Gaëlle" in refusal
    assert "Hugo" in refusal
    assert "Anne is in no tie" in dice("contest draw --through Anne", 2).text
    assert "Only 1 of" in dice("contest draw --through Hugo --through Gaëlle", 2).text
    cup.draw("hu")
    assert [name for name, is_out in cup.column("out").items() if is_out] == ["Gaëlle"]


@pytest.mark.parametrize(
    "flags", ["--through Dan Hugo", "--through Dan,Hugo", "--through Hugo --by-lot"]
)
def test_a_tie_is_settled_by_a_list_or_by_lot(cup, dice, by_name, flags):
    cup.new(flags="--rounds 1 --qualify 2")
    cup.draw()
    cup.play(dict.fromkeys(by_name, 200))
    [final] = dice.json(f"contest draw {flags}")["tables"]
    assert len(final["players"]) == 2
    assert {"Hugo", *(["Dan"] if "Dan" in flags else [])} <= set(final["players"])
