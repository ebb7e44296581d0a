import scorekeeper
from scorekeeper.plugin.testing import GameTests


class TestThrees(GameTests):
    game = "threes"
    options = ({}, {"rounds": 1})


def test_a_three_counts_for_nothing():
    game = scorekeeper.start("threes", ["Anne"])
    state = game.play("roll 3 3 1 5 6 keep 3 3 1 5 6")
    assert state["players"][0]["score"] == 1 + 5 + 6
