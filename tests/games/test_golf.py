def test_three_jacks_are_21(table):
    assert table("golf", "Anne").play("JJ9KA call J", "J99 stop").scores == [21]


def test_with_no_matching_die_any_open_hole_is_scratched(table):
    game = table("golf", "Anne").play("JJ9KA in 3 call Q", "scratch 9")
    assert game.board["cards"] == {"Anne": {"9": 0}}
    assert game.refusal("99999 call 9").code == "illegal"


def test_five_in_one_throw_may_count_twice(table):
    assert table("golf", "A", double=True).play("AAAAA call A", "KKKKK in 2 call K").scores == [145]


def test_with_strokes_aces_match_and_the_throws_are_counted(table):
    game = table("golf", "Anne", "Bruno", strokes=True).play("JJJK9 call J", "KQ", "A9", "9", "J")
    assert (game.play("total 4 K").scores, game.ranks) == ([5, 4], [2, 1])
