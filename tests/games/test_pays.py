def test_two_musique_are_kept_and_the_three_others_thrown(table):
    game = table("pays", "Anne").play("roll sport sport musique musique alimentation")
    assert game.play("keep musique musique roll 5 6 1 score musique").scores == [4]


def test_four_musique_on_a_taken_box_slide_to_column_three(table):
    assert table("pays", "Anne", "Bruno").play("55554 musique", "55664 musique").scores == [4, 3]


def test_five_clovers_go_in_any_row_and_no_die_is_a_scratch(table):
    game = table("pays", "Anne").play("66666 sport")
    assert game.refusal("11223 musique").code == "illegal"
    assert game.play("11223 x musique").board["tiles"] == {"Anne": {"sport": 5, "musique": 0}}


def test_18_beats_15(table):
    game = table("pays", "Belgique", "USA", countries="belgique,etats-unis")
    for face, counts in zip("12345", ["53", "42", "45", "34", "21"], strict=True):
        for count in map(int, counts):
            game.play(f"{face * count}{str(int(face) % 5 + 1) * (5 - count)} {face}")
    assert (game.scores, game.winners) == ([18, 15], ["Belgique"])


def test_france_starts_and_a_tie_goes_to_the_most_clovers(table):
    game = table("pays", "A", "B", "C", "D", countries="belgique,france,usa,england")
    assert game.turn == "B"
    game.play(*[f"55555 x {face}" for face in "123" for _ in range(4)])
    assert game.play("11111 66111 61111 11111").ranks == [2, 2, 1, 2]


def test_a_wrong_answer_loses_the_turn(table):
    game = table("pays", "Anne", "Bruno", quiz=True).play("55555 mus", "answer wrong")
    assert game.play("55555 mus", "réponse juste").scores == [0, 5]
