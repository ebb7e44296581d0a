"""Computer players from Python, and the rest of what a program may ask."""

import json

import pytest

import scorekeeper


def twice(sight):
    return "stop" if sight["log"][-2:] and sight["board"]["at_risk"] > 6 else "roll"


def test_a_bot_plays_its_seat_until_its_turn_is_over():
    game = scorekeeper.start("pig", ["Anne"], bots={"Hal": twice}, seed=1)
    state = game.play("+10")
    faces = [int(entry.split()[2]) for entry in game.log[1:] if "roll" in entry]
    assert state["turn"] == "Anne"
    assert state["players"][1]["score"] == (0 if 1 in faces else sum(faces))
    assert game.undo()["moves"] == 0


def test_a_bot_sees_its_own_dice_and_no_others():
    seen = []

    def doubter(sight):
        seen.append(sight)
        return "doubt" if "doubt" in sight["legal"] else sight["legal"][0]

    game = scorekeeper.start("liars-dice", ["Anne"], bots={"Hal": doubter}, seed=123456)
    game.play("roll 66666")
    game.play("bid 1 2")
    sight = seen[1]
    assert (sight["me"], sight["log"]) == (
        "Hal",
        ["Anne: roll", "Hal: roll virtual", "Anne: bid 1 2"],
    )
    assert game.log[1] == f"Hal: roll {' '.join(sight['hand'])} virtual"
    assert "6 6 6" not in json.dumps(sight).replace('", "', " ") and "123456" not in json.dumps(
        sight
    )


@pytest.mark.parametrize(
    "line", ["6 stop", "+100", "Hal: adjust 100", "end", "stop", "hello", "", None]
)
def test_a_bot_that_cheats_or_errs_changes_nothing(line):
    game = scorekeeper.start("pig", ["Anne"], bots={"Hal": lambda sight: line})
    with pytest.raises(scorekeeper.Refused, match="The bot Hal played"):
        game.play("+10")
    assert game.log == []


def test_a_bot_may_bet_out_of_turn():
    def better(sight):
        has_bet = sight["log"][-1:] == ["Hal: bet passe 1"]
        return "roll" if sight["turn"] == "Hal" else "" if has_bet else "Hal: bet passe 1"

    assert scorekeeper.start("jeu-du-sept", ["Anne"], bots={"Hal": better}).log == [
        "Hal: bet passe 1"
    ]


def test_a_function_is_given_again_to_a_saved_game(tmp_path):
    scorekeeper.start("pig", ["Anne"], bots={"Hal": twice}).save(tmp_path / "a.toml")
    with pytest.raises(scorekeeper.Refused, match="Hal played"):
        scorekeeper.load(tmp_path / "a.toml", bots={"Hal": lambda sight: "no"}).play("+2")
    with pytest.raises(scorekeeper.UsageError, match="not played by the computer"):
        scorekeeper.load(tmp_path / "a.toml", bots={"Anne": twice})


def test_a_bot_that_stops_at_once_scores_4_a_turn_five_times_in_six():
    def timid(sight):
        return "stop" if "stop" in sight["legal"] else "roll"

    result = scorekeeper.simulate("pig", ["Hal"], games=200, bots={"Hal": timid})
    assert result["mean"][0] / result["length"] == pytest.approx(4 * 5 / 6, abs=0.1)


def test_simulate_takes_a_level_for_each_seat(dice):
    result = dice.json("simulate pig --games 10 -o target=50 --level best,easy")
    assert result["levels"] == ["best", "easy"]
    assert (
        "2 (facile)"
        in dice("simule pig --parties 10 -o target=50 --niveau fort,facile --langue fr").text
    )
    assert "each of the 3 players" in dice("simulate pig --players 3 --level best,easy", 2).text
    wins = scorekeeper.simulate("pig", (), {"target": 50}, games=100, level="easy,best")["wins"]
    assert wins[1] > 0.6


def test_fix_replays_the_rest_or_changes_nothing():
    game = scorekeeper.start("pig", ["Anne", "Bruno"])
    game.play("+10 +20 +5")
    assert [p["score"] for p in game.fix(1, "+12")["players"]] == [17, 20]
    with pytest.raises(scorekeeper.Refused):
        game.fix("1-2", "+3")
    assert [p["score"] for p in game.fix("Bruno", "+2")["players"]] == [17, 2]


def test_a_copy_is_played_apart_and_has_no_file(tmp_path):
    game = scorekeeper.start("yams", ["Anne"], seed=1)
    game.save(tmp_path / "a.toml")
    copy = game.copy()
    thrown = copy.play("roll")["dice"]
    assert (game.log, copy.state["path"]) == ([], None)
    assert game.copy(seed=2).play("roll")["dice"] != thrown == game.play("roll")["dice"]


def test_hint_and_odds_are_what_the_commands_print(dice):
    game = scorekeeper.start("ship-captain-crew", ["Anne"])
    game.play("65421")
    dice.all("start ship-captain-crew Anne", "65421")
    assert (game.hint(), game.odds()) == (dice.json("hint"), dice.json("odds"))


@pytest.mark.parametrize("bots", [twice, [twice]])
def test_a_bot_needs_a_name(bots):
    with pytest.raises(scorekeeper.UsageError, match="dict of its name and function"):
        scorekeeper.start("pig", ["Anne"], bots=bots)
