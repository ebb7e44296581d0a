import pytest


@pytest.mark.parametrize(
    ("hand", "from_one", "anywhere"),
    [
        ("124466", 5, 5),
        ("123456", 25, 25),
        ("345533", 0, 10),
        ("234566", 0, 20),
        ("123466", 15, 15),
    ],
)
def test_what_a_run_is_worth(table, hand, from_one, anywhere):
    assert table("sequences", "Anne").play(hand).scores == [from_one]
    assert table("sequences", "Anne", any_run=True).play(hand).scores == [anywhere]


def test_three_aces_wipe_the_score(table):
    assert table("sequences", "Anne").play("123456 111234").scores == [0]


def test_with_rounds_the_target_ends_nothing(table):
    assert not table("sequences", "Anne", target=10, rounds=2).play("123456").over
