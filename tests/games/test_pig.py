from functools import cache

import pytest


def test_a_turn_is_at_risk_until_it_is_banked(table):
    game = table("pig", "A", "B", target=20).play("6 4 3")
    assert (game.scores, game.board["at_risk"]) == ([0, 0], 13)
    assert "At risk: 13 points" in game.session.board
    assert game.play("stop", "6 6 6 6 1").scores == [13, 0]
    assert not game.play("5 5").over
    assert (game.play("stop").scores, game.winners) == ([23, 0], ["A"])


def test_with_two_dice_one_1_loses_the_turn_and_two_the_score(table):
    game = table("pig", "A", dice=2).play("54 stop", "66 21")
    assert game.scores == [9]
    assert "at least 4" in game.refusal("+3").message
    assert game.play("33 11").scores == [0]


def test_the_round_is_finished_up_to_the_starters_seat_even_if_they_have_left(table):
    game = table("pig", "A", "B", "C", "D", first="C", target=10, finish_round=True)
    game.play("+2", "leave C", "+10")
    assert game.board["last_turns"] == ["A", "B"]
    assert "last round" in game.refusal("join E").message
    assert game.play("skip", "+11").winners == ["B"]


def test_those_who_have_played_in_the_round_get_no_more_turns(table):
    game = table("pig", "A", "B", "C", target=10, finish_round=True).play("+2", "+10")
    assert game.board["last_turns"] == ["C"]
    assert game.play("+3").winners == ["B"]


def test_the_first_of_two_players_wins_as_neller_and_presser_found(table):
    [hint] = table("pig", "A", "B").session.hint()["hints"]
    assert (round(hint["win"], 6), hint["exact"]) == (0.530593, True)


@pytest.mark.parametrize(("dice", "throws"), [(1, "3"), (2, "32")])
def test_a_short_game_agrees_with_a_plain_recursion(table, dice, throws):
    faces = range(1, 7)
    hands = [(a,) for a in faces] if dice == 1 else [(a, b) for a in faces for b in faces]

    @cache
    def throwing(own, rival, risk, turns):
        def after(hand):
            if 1 in hand:
                return passing(0 if hand == (1, 1) else own, rival, turns)
            more = risk + sum(hand)
            if own + more >= 12:
                return 1
            return max(passing(own + more, rival, turns), throwing(own, rival, more, turns))

        return sum(map(after, hands)) / len(hands)

    def passing(own, rival, turns):
        return 1 - throwing(rival, own, 0, turns - 1) if turns else 0.5

    game = table("pig", "A", "B", target=12, dice=dice).play("+4", "+6", throws)
    risk = sum(map(int, throws))
    wins = {hint["move"]: hint["win"] for hint in game.session.hint()["hints"]}
    expected = {"roll": throwing(4, 6, risk, 24), "stop": passing(4 + risk, 6, 24)}
    assert wins == pytest.approx(expected, abs=1e-6)


def test_alone_it_is_right_to_stop_from_20(table):
    def best(*throws):
        return table("pig", "A").play(*throws).session.hint()["hints"][0]["move"]

    assert (best("6 6 5 2"), best("6 6 6 3")) == ("roll", "stop")


@pytest.mark.parametrize("more", [{"finish_round": True}, {"target": 1000}])
def test_a_hint_that_leaves_something_out_is_an_estimate(table, more):
    game = table("pig", "A", "B", **{"target": 30} | more)
    assert not game.session.hint()["hints"][0]["exact"]


def test_what_a_table_says(table):
    game = table("pig", "Al", "Bo").play("6 5 hold", "18", "6", "bust", "Bo scores 16")
    assert game.scores == [11, 18 + 16]
    assert game.refusal("65").exit_status == game.refusal("7").exit_status == 1
