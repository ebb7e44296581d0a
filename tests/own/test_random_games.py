"""Seeded random game files are played to their end, by chance and by the coach."""

from random import Random

import pytest
import tomli_w

import scorekeeper
from scorekeeper.records.export import sheet_rows
from tests.support import Table, hints_of, play_out

NEEDS = ["aa", "aaa", "aabb", "a11", "run 3", "run 4 or 135", "sum <= 12", "aaa in 1", "aaaaa"]
WORTHS = ["10", "sum", "sum + 20", "2*sum - 30", "25; 666: win", "-5"]
WORDS = ["", "", " x2", " in 1", " in 2", " fresh", " called", " blind"]


def sheet(rng):
    rows = {str(face): rng.choice([f"{face}*n", "n - 2"]) for face in rng.sample(range(1, 7), 2)}
    rows |= {f"r{n}": f"{rng.choice(NEEDS)}: {rng.choice(WORTHS)}" for n in range(2)}
    rows |= {"plus": "sum", "moins": "sum"}
    orders = [rng.choice(["down", "free", "up"]) for _ in range(rng.choice([1, 1, 2]))]
    linked = [{}, {"rising": "moins < plus"}, {"difference": "plus, moins"}]
    linked.append({"difference": "plus, moins", "difference_times": next(iter(rows))})
    return rng.choice(linked) | {
        "like": rng.choice(["yam", "yams", "yahtzee", "yatzy"]),
        "dice": rng.randint(3, 5),
        "throws": rng.randint(1, 4),
        "save_throws": rng.random() < 0.2,
        "scratch": rng.choice(["unmet", "any"]),
        "extra": rng.choice([0, 40]),
        "bonus": rng.choice(["none", "sum >= 8: 20", "sum > 9: sum; sum < 3: -10"]),
        "columns": {f"c{n}": order + rng.choice(WORDS) for n, order in enumerate(orders)},
        "rows": rows,
    }


def race(rng):
    more = {"aaa": "100*a", "aabb": 250, "run 4": 400, "nothing": 500, "6666": "win", "5": 50}
    switches = ("fifty", "keep_all", "take_over", "same_score", "last_round")
    return {name: rng.random() < 0.5 for name in switches} | {
        "like": "dix-mille",
        "target": 1500,
        "dice": rng.choice([5, 6]),
        "opening": rng.choice([0, 300]),
        "least": rng.choice([0, 200]),
        "hot_dice": rng.choice(["may", "must"]),
        "blanks": rng.choice([0, 5]),
        "scores": {"1": 100} | dict(rng.sample(sorted(more.items()), 4)),
    }


def finer_race(rng):
    rules = race(rng)
    return rules | {
        "step": rng.choice([5, 25]),
        "scores": rules["scores"] | {"5": 25},
        "confirm": rng.choice(["none", "aaa", "run 4 or 11"]),
        "finish_round": not rules["last_round"],
    }


def bar(rng):
    hands = {"421": 10, "a11": "a", "aaa": "a + 1", "run 3": 2, "sum >= 15": 3}
    return {
        "like": "421",
        "order": rng.choice(["worth", "listed"]),
        "ties": rng.choice(["", "throws, "]) + rng.choice(["rampo", "earlier", "later", "replay"]),
        "nenette": 2,
        "nenette_rule": rng.choice(["more", "instead", "least"]),
        "leads": rng.choice(["loser", "winner"]),
        "hands": dict(rng.sample(sorted(hands.items()), 3)),
    }


@pytest.mark.parametrize("seed", range(25))
@pytest.mark.parametrize("family", [sheet, race, finer_race, bar])
def test_a_random_game_ends_adds_up_and_reads_back(dice, own, family, seed):
    rng = Random(f"{family.__name__} {seed}")
    name = own(tomli_w.dumps(family(rng)))
    game = play_out(Table(name, "A", "B", seed=seed), rng, 5000)
    assert game.over
    rows = list(sheet_rows(game.session._session))
    assert [sum(row[4] for row in rows if row[1] == p) for p in "AB"] == game.scores
    game.session.save("game.toml")
    assert scorekeeper.load("game.toml").state["players"] == game.players
    assert "{" not in dice("-s game.toml rules").out + dice("-s game.toml status --lang fr").out
    if seed < 12:
        assert Table(name, "A", "B", bots=["A", "B"], seed=seed).over
        begun = play_out(Table(name, "A", "B", seed=seed), rng, 7)
        assert begun.over or hints_of(begun)[0]["move"] in begun.legal
