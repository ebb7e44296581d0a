"""Results, corrections, and those who come and go."""

import pytest


@pytest.mark.parametrize(
    ("flags", "totals", "ranks"),
    [
        ("--rank points", [350, 390, 400, 300], [3, 2, 1, 4]),
        ("--rank wins", [1, 0, 1, 0], [1, 3, 1, 3]),
        ("--rank losses", [1, 0, 0, 1], [3, 2, 1, 4]),
        ("--rank places", [3, 3, 4, 1], [2, 3, 1, 4]),
        ("--places 10,4", [10, 8, 14, 0], [2, 3, 1, 4]),
    ],
)
def test_each_way_to_rank_is_the_same_in_stats(cup, dice, flags, totals, ranks):
    cup.new(count=4, flags=f"--rounds 1 --games 2 {flags}")
    [seats] = cup.draw()
    cup.result(1, [250, 200, 200, 150])
    cup.result(1, [100, 190, 200, 150])
    players = {player["name"]: player for player in dice.json(f"stats {flags}")["players"]}
    for key, expected in (("total", totals), ("rank", ranks)):
        assert [cup.column(key)[name] for name in seats] == expected
        assert [players[name][key] for name in seats] == expected


def test_at_421_the_most_tokens_lose_and_a_latecomer_ranks_after_the_others(cup, dice):
    cup.new("421", 3, "--rounds 2")
    [seats] = cup.draw()
    assert f"A loss for {seats[1]}." in cup.result(1, [0, 11, 0]).text
    dice("contest join Zoé")
    cup.draw()
    answer = dice(["contest", "result", "1", "--loser", seats[1]]).text
    assert f"{seats[1]} (lost)" in answer
    assert [cup.column("rank")[name] for name in (*seats, "Zoé")] == [1, 3, 1, 4]
    assert "share first place in the contest" in answer


def test_a_bye_is_a_win_at_the_mean_score_once_its_round_is_over(cup):
    cup.new(count=5, flags="--table 2")
    cup.draw()
    [bye] = cup.state["byes"]
    cup.result(1, [200, 101])
    assert cup.column("games")[bye] == 0
    cup.result(2, [300, 102])
    assert [cup.column(key)[bye] for key in ("total", "games", "wins")] == [175, 1, 1]


def test_a_game_that_is_played_counts_until_it_is_undone(cup, dice):
    cup.new("tally", 2, "--rounds 2")
    [[first, second]] = cup.draw()
    answer = dice.all("-s cup-1-1 +30", "-s cup-1-1 +20", "-s cup-1-1 end").text
    assert "dice contest --contest cup" in answer
    assert "again" not in answer
    assert cup.column("total") == {first: 30, second: 20}
    cup.draw()
    cup.play({first: 1, second: 2})
    dice("-s cup-1-1 undo")
    assert (cup.column("total"), cup.state["over"]) == ({first: 1, second: 2}, False)
    assert "Table 1 of round 1 is open again (cup-1-1)." in dice("contest").text


def test_only_those_who_were_drawn_count(cup, dice):
    cup.new("tally", 2, "--rank wins")
    [[first, second]] = cup.draw()
    for line in ("join Zoe", "+30", "+20", "Zoe: adjust 99", "end"):
        dice(f"-s cup-1-1 {line}")
    assert cup.column("wins") == {first: 1, second: 0}
    assert "not drawn, so not counted: Zoe." in dice("contest").text


def test_a_late_correction_says_who_would_have_gone_on_and_the_draw_stands(cup, dice, by_name):
    cup.new(count=4, flags="--rounds 1 --qualify 2")
    cup.draw()
    cup.play(by_name)
    cup.draw()
    answer = dice("contest result cup-1-1 Anne=300 Bruno=190 Chloé=280 Dan=270").text
    assert "It replaces: Anne 300, Bruno 290, Chloé 280, Dan 270." in answer
    assert "Bruno 290 → 190" in answer
    assert "Chloé would go on. By these results, Bruno would not go on." in answer
    assert "dice contest undraw" in answer
    assert "Bruno wins the contest." in cup.result(1, [200, 201]).text
    assert cup.column("rank") == {"Bruno": 1, "Anne": 2, "Chloé": 3, "Dan": 4}


def test_a_result_replaces_a_game_only_if_asked_and_keeps_it_in_the_trash(cup, dice, home):
    cup.new(count=2)
    cup.draw()
    dice("-s cup-1-1 44423 brelan")
    played = (home / "sessions/cup-1-1.toml").read_bytes()
    assert "add --game 1" in cup.result(1, [200, 100], status=1).text
    assert "in the trash" in cup.result(1, [200, 100], "--game", "1").text
    assert [copy.read_bytes() for copy in (home / "trash").glob("*.toml")] == [played]


def test_names_need_no_quotes_and_may_be_cut_short(dice):
    dice(["contest", "new", "cup", "yams", "Anne Petit", "Anne Roux", "Léo Weiß"])
    dice("contest draw")
    assert "could be" in dice("contest result 1 Anne=1 Roux=2 Leo=3", 2).text
    answer = dice("contest result 1 anne petit=231 et Roux=1 050, leo=9").text
    assert "Anne Roux 1050, Anne Petit 231, Léo Weiß 9." in answer


def test_a_leaver_is_taken_out_of_the_games_not_begun_and_comes_last(cup, dice):
    cup.new(count=3, flags="--rounds 1 --games 2")
    [seats] = cup.draw()
    cup.result(1, [300, 100, 110])
    dice(["contest", "leave", seats[0]])
    assert [p["name"] for p in dice.json("-s cup-1-1-2 status")["players"]] == seats[1:]
    dice(["contest", "result", "1", f"{seats[1]}=100", f"{seats[2]}=110"])
    assert cup.column("total") == {seats[2]: 220, seats[1]: 200, seats[0]: 300}
    assert list(cup.column("rank").items()) == [(seats[2], 1), (seats[1], 2), (seats[0], 3)]


def test_a_game_left_with_too_few_is_a_bye(cup, dice):
    cup.new(count=4, flags="--table 2")
    [(leaver, other), _second] = cup.draw()
    assert "a bye: too few are left" in dice(["contest", "leave", leaver]).text
    cup.result(2, [100, 201])
    assert (cup.state["byes"], cup.column("total")[other]) == ([other], 150)
    assert [session["session"] for session in dice.json("sessions")["sessions"]] == ["cup-1-2"]
    assert f"{leaver} is back, from round 2." in dice(["contest", "join", leaver.lower()]).text


def test_the_next_best_goes_on_in_place_of_a_leaver(cup, dice, by_name):
    cup.new(count=4, flags="--rounds 1 --qualify 2")
    cup.draw()
    cup.play(by_name)
    dice("contest leave Anne")
    assert cup.draw() == [["Bruno", "Chloé"]]
    assert "Chloé wins the contest." in dice("contest leave Bruno").text
    assert cup.column("rank") == {"Chloé": 1, "Bruno": 2, "Anne": 3, "Dan": 4}


def test_with_too_few_left_the_last_one_in_wins(cup, dice, by_name):
    cup.new(count=4, flags="--rounds 0 --table 2")
    [first, second] = cup.draw()
    cup.result(1, [100, 200])
    dice(["contest", "leave", second[0]])
    assert "Too few are left" in dice(["contest", "leave", second[1]]).text
    assert cup.state["winners"] == [first[1]]


def test_a_swap_changes_both_sessions_or_gives_the_bye_away(cup, dice):
    cup.new(count=5, flags="--table 2")
    [(a, b), (c, d)] = cup.draw()
    [bye] = cup.state["byes"]
    dice.all(["contest", "swap", a, d], ["contest", "swap", c, bye])
    assert (cup.tables, cup.state["byes"]) == ([[d, b], [bye, a]], [c])
    assert [p["name"] for p in dice.json("-s cup-1-2 status")["players"]] == [bye, a]


def test_an_entrant_is_renamed_before_or_after_the_draw(cup, dice, by_name):
    cup.new()
    dice("rename Hugo Hugues --all")
    tables = cup.draw()
    cup.play(by_name | {"Hugues": 50})
    other = tables["Hugues" in tables[0]][0]
    assert "it is taken" in dice(["rename", "Hugues", other, "--all"], 2).text
    dice("rename hugues Ugo --all")
    assert cup.column("total")["Ugo"] == 50


def test_a_name_after_a_flag_needs_no_quotes(dice):
    dice(["contest", "new", "cup", "421", "François Le Goff", "Françoise Roux", "Marie-Claire"])
    dice("contest draw")
    for typed in ("François Le Goff", "françois", "'Marie Claire'"):
        answer = dice(f"contest result 1-1 --loser {typed}").text
        assert f"A loss for {'Marie-Claire' if 'Marie' in typed else 'François Le Goff'}." in answer


def test_a_final_at_421_asks_for_its_winner(cup, dice):
    cup.new("421", 3, "--rounds 0")
    assert "dice contest result 1 --winner NAME" in dice("contest draw").text
    shared = dice("contest result 1 --loser Anne").text
    assert "dice contest result 1 --game 1 --winner NAME" in shared
    dice("contest result 1 --game 1 --winner Chloé --loser Anne")
    assert cup.column("rank") == {"Chloé": 1, "Bruno": 2, "Anne": 3}


def test_the_organiser_is_told_when_the_wins_at_421_do_not_compare(cup, dice):
    cup.new("421", 6, "--table 3")
    [first, second] = cup.draw()
    assert "Mind the wins" not in dice(["contest", "result", "1", "--loser", first[0]]).text
    answer = cup.result(2, [0, 3, 8]).text
    assert f"A win, which counts only to break a tie, for {second[0]}." in answer
    assert "Mind the wins" in answer


def test_a_slip_is_pointed_out(cup, dice):
    cup.new(count=2, flags="--games 3")
    cup.draw()
    assert "2310, which Yam's cannot give" in cup.result(1, [2310, 100]).text
    assert "If it is the same card: dice delete cup-1-1-2" in cup.result(1, [2310, 100]).text
    dice("-s cup-1-1-3 end")
    assert "game 3 (cup-1-1-3): it was stopped early" in dice("contest").text
