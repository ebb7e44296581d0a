import pytest

import scorekeeper
from tools.benchmarks import bluffs


def test_the_order_of_bids(table):
    game = table("mia", "A", "B").play("bid 64")
    bids = [line.removeprefix("bid ") for line in game.legal if line.startswith("bid")]
    assert bids == ["6 5", "1 1", "2 2", "3 3", "4 4", "5 5", "6 6", "2 1"]


@pytest.mark.parametrize(
    ("held", "bid", "lives"),
    [
        ("53", "54", [5, 6]),
        ("54", "54", [6, 5]),
        ("11", "65", [6, 5]),
        ("66", "21", [5, 6]),
        ("21", "21", [6, 4]),
    ],
)
def test_a_doubt_costs_whoever_was_wrong(table, held, bid, lives):
    assert table("mia", "A", "B").play(f"roll {held} bid {bid} doubt").scores == lives
    assert table("mia", "A", "B").play(f"bid {bid} doubt roll {held}").scores == lives


def test_only_a_mia_can_be_folded_to_and_nothing_beats_it(table):
    game = table("mia", "A", "B", "C").play("bid 66")
    assert "only after a bid of 2 1" in game.refusal("fold").message
    assert game.play("mia").legal == ["doubt", "fold"]
    assert (game.play("passe").scores, game.turn) == ([6, 6, 5], "C")


def test_whoever_throws_has_believed(table):
    game = table("mia", "A", "B").play("bid 41", "roll 31")
    assert "has believed" in game.refusal("doubt").message


def test_only_the_last_bidders_throw_is_shown(table):
    game = table("mia", "A", "B").play("roll 66 bid 31", "bid 32", "doubt")
    assert (game.turn, game.legal, game.log[0]) == ("B", ["roll"], "A: roll bid 3 1")


@pytest.mark.parametrize(
    ("said", "bid"),
    [("je dis 56", "6 5"), ("double 4", "4 4"), ("paire de six", "6 6"), ("soixante-cinq", "6 5")],
)
def test_a_bid_as_people_say_it(table, said, bid):
    assert table("mia", "A", "B").play(said).log == [f"A: bid {bid}"]


def test_bare_faces_are_a_throw_and_the_table_is_told(dice):
    dice("start mia Anne Bruno")
    assert 'If they were a bid: "undo", then "bid 65"' in dice("65").text
    assert "Anne bids 6 4" in dice("64").text


def test_the_odds_of_beating_6_5(table):
    """Six pairs, and two ways to throw the Mia."""
    odds = table("mia", "A", "B").play("bid 65").session.odds()["odds"]
    assert (odds[1]["what"], odds[1]["fraction"]) == ("a throw beats 6 5", "2/9")


def test_the_computer_plays_alike_whatever_was_under_the_cup():
    def answer(hand, seed):
        game = scorekeeper.start("mia", ["Anne"], bots=["Robot"], seed=seed)
        game.play(f"roll {hand} bid 61")
        return game.log[1:]

    assert [answer("31", seed) for seed in range(8)] == [answer("66", seed) for seed in range(8)]


@pytest.mark.parametrize("policy", bluffs.POLICIES["mia"].values(), ids=bluffs.POLICIES["mia"])
def test_the_computer_beats_a_simple_player(policy):
    bluffs.luck.seed(1)
    assert bluffs.share_won("mia", policy, 30) >= 0.6
