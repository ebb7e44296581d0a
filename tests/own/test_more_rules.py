"""The house rules step, finish_round, confirm and difference_floor."""

import tomllib

import pytest

import scorekeeper

FIVES_OF_25 = {"1": 100, "5": 25, "aaa": "100*a"}


@pytest.fixture
def race(table):
    return lambda *names, **options: table("dix-mille", *names, **{"opening": 0} | options)


def test_points_go_in_the_tables_step(race):
    game = race("A", "B", step=25, scores=FIVES_OF_25).play("152346 stop", "1125", "75")
    assert game.scores == [125 + 75, 1125]
    assert "multiple of 25" in game.refusal("+110").message


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"step": 20}, "5, 10, 25 or 50"),
        ({"scores": FIVES_OF_25}, "not a multiple of 50"),
        ({"step": 25, "target": 1010}, r"steps of 25 \(step=25\)"),
        ({"last_round": True, "finish_round": True}, "cannot both be true"),
        ({"confirm": "sum > 9"}, "not by their sum"),
        ({"confirm": "1 or 5 or aaa", "scores": {"1": 100, "5": 50}}, "no turn can be banked"),
    ],
)
def test_rules_that_make_no_game_are_refused(race, options, said):
    with pytest.raises(scorekeeper.UsageError, match=said):
        race("A", **options)


def test_fifty_bars_only_a_turn_that_ends_in_50(race):
    game = race("A", step=25, fifty=False).play("+125", "+175")
    assert (game.refusal("+150").code, game.scores) == ("illegal", [300])


def test_a_pattern_must_be_confirmed_by_another_throw(race):
    game = race("A", "B", confirm="aaa").play("roll 555234")
    assert "5 5 5 must be confirmed by another throw (confirm=aaa)" in game.refusal("stop").message
    assert game.play("keep 555").legal == ["roll"]
    assert game.play("123 stop").scores == [500 + 100, 0]


def test_a_stop_takes_an_equal_keep_that_need_not_be_confirmed(race):
    game = race("A", confirm="222", scores={"222": 200, "11": 200, "22211": 50})
    assert game.refusal("roll 222113 stop").code == "illegal"  # 200 + 200 is the most
    game = race("A", confirm="1234", scores={"1234": 500, "2345": 500})
    assert game.play("roll 123456 stop").scores == [500]


def test_the_round_is_finished_whatever_the_scores_have_become(race):
    game = race("A", "B", "C", target=1000, finish_round=True, same_score=True)
    assert game.play("+500", "+1000").turn == "C"
    assert (game.play("+1000").scores, game.winners) == ([500, 0, 1000], ["C"])


def test_a_difference_below_0_counts_as_0(table):
    game = table("yam", "A", columns="free", difference_floor=True)
    assert game.play("total 9 maxi", "total 22 mini", "total 12 4").scores == [12]


def test_the_coach_knows_of_the_floor(table):
    """With 30 as the low sum, no high sum can gain, and under a floor none can lose."""
    rules = {"rows": {"1": "none", "p": "sum", "m": "sum"}, "difference": "p, m", "bonus": "none"}
    for floor, value in ((True, 0), (False, 35 / 2 - 30)):
        game = table("yams", "A", throws=1, difference_floor=floor, **rules).play("total 30 m")
        [hint] = game.session.hint()["hints"]
        assert (hint["value"], hint["exact"]) == (pytest.approx(value, abs=1e-4), True)


def test_the_coach_knows_of_steps_and_confirmations(race):
    """Only three alike score, and 1 throw in 36 of the last three dice confirms them."""
    rules = {"scores": {"aaa": 25}, "step": 25, "target": 50, "confirm": "666"}
    game = race("A", **rules).play("roll 666123")
    [hint] = game.session.hint()["hints"]
    assert hint["exact"]
    fresh = race("A", **rules).play("roll 666123 keep 666 roll 666 keep 666").session.hint()
    confirmed_again = fresh["hints"][0]["value"]
    assert hint["value"] == pytest.approx(5 / 216 * 50 + 1 / 216 * confirmed_again, abs=1e-4)


@pytest.mark.parametrize("rule", ["finish_round=true", "step=5"])
def test_a_hint_that_leaves_a_rule_out_says_so(dice, rule):
    dice.all(f"start dix-mille Anne Bruno -o target=2000 -o {rule}", "roll 115234")
    assert "estimates" in dice("hint").text


@pytest.mark.parametrize(
    ("game", "options", "version"),
    [
        ("dix-mille", {"least": 100}, 2),
        ("tally", {"target": 5, "finish_round": True}, 2),
        ("dix-mille", {"step": 25}, 3),
        ("farkle", {"confirm": "aaa"}, 3),
        ("dix-mille", {"finish_round": True}, 3),
        ("yam", {"difference_floor": True}, 3),
        ("neuf-cases", {"any_sum": True}, 3),
        ("neuf-cases", {}, 1),
        ("pig", {}, 3),
    ],
)
def test_only_what_release_1_1_lacks_needs_format_3(tmp_path, game, options, version):
    scorekeeper.start(game, ["A"], options).save(tmp_path / "a.toml")
    saved = tomllib.loads((tmp_path / "a.toml").read_text(encoding="utf-8"))
    assert saved["format"] == version
    assert version == 3 or not {"step", "confirm", "any_sum"} & saved["options"].keys()
