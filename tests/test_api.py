import doctest

import pytest

import scorekeeper


def test_the_modules_example():
    assert doctest.testmod(scorekeeper)[:2] == (0, 3)


def test_a_saved_session_is_one_that_the_command_plays(dice):
    game = scorekeeper.start("421", ["Anne", "Bruno"], {"pot": 21})
    game.play("555 511")
    game.save("bar.toml")
    dice("-s bar.toml 652 421")
    loaded = scorekeeper.load("bar.toml")
    assert [player["score"] for player in loaded.state["players"]] == [0, 13]
    assert (loaded.undo(2)["pot"], loaded.redo()["moves"]) == (16, 3)


def test_a_save_never_loses_what_someone_else_has_played(dice):
    game = scorekeeper.start("tally", ["Anne"])
    game.save("pad.toml")
    dice("-s pad.toml +5")
    for session in (game, scorekeeper.start("yam")):
        with pytest.raises(scorekeeper.FileError):
            session.save("pad.toml")
    assert dice.scores("-s pad.toml status") == [5]
