"""Kills, races and damaged files."""

import os
import shutil
from itertools import count
from pathlib import Path

import pytest

from scorekeeper.disk import journal


class Killed(BaseException):
    pass


def kill_at(step, monkeypatch):
    """From that rename or removal on, nothing more reaches the disk. A dead process unlocks."""
    steps = count()

    def doomed(real):
        def act(path, *more, **named):
            if not str(path).endswith(".lock") and next(steps) >= step:
                raise Killed
            return real(path, *more, **named)

        return act

    for name in ("replace", "unlink", "rmdir"):
        monkeypatch.setattr(os, name, doomed(getattr(os, name)))


def everything(dice):
    listed = dice.json("sessions")["sessions"]
    return sorted((s["session"], str(s["players"])) for s in listed), dice.json("contest")


@pytest.mark.parametrize(
    "words", ["draw", "undraw", "swap {a} {c}", "leave {a}", "result 1 {a}=1 {b}=2"]
)
def test_a_command_killed_at_any_step_does_all_or_nothing(cup, dice, home, monkeypatch, words):
    cup.new(count=4, flags="--table 2")
    [(a, b), (c, _d)] = cup.draw()
    if words == "draw":
        dice("contest undraw")
    typed, before = f"contest {words.format(a=a, b=b, c=c)}", everything(dice)
    shutil.copytree(home, "saved")
    dice(typed)
    after, found = everything(dice), []
    for step in count():
        shutil.rmtree(home)
        shutil.copytree("saved", home)
        try:
            with monkeypatch.context() as patch:
                kill_at(step, patch)
                dice(typed)
            break
        except Killed:
            found.append([before, after].index(everything(dice)))
    assert set(found) == {0, 1}
    assert found == sorted(found)


@pytest.mark.parametrize("words", ["undraw", "swap {a} {c}", "result 1 {a}=1 {b}=2"])
def test_a_move_that_comes_just_before_a_change_is_kept(cup, dice, monkeypatch, words):
    cup.new("tally", 4, "--table 2")
    [(a, b), (c, _d)] = cup.draw()
    commit = journal.commit
    monkeypatch.setattr(
        journal, "commit", lambda changes: dice("-s cup-1-1 +7") and commit(changes)
    )
    assert "cup-1-1 has just changed" in dice(f"contest {words.format(a=a, b=b, c=c)}", 1).text
    assert (dice.scores("-s cup-1-1 status"), cup.tables[0]) == ([7, 0], [a, b])


def test_a_damaged_session_is_named_and_stops_no_other_table(cup, dice, home):
    cup.new(count=4, flags="--table 2")
    cup.draw()
    (home / "sessions/cup-1-1.toml").write_text("moves = [")
    answer = cup.result(2, [200, 100]).text
    assert "Table 1 (cup-1-1): its session is damaged" in answer
    assert "dice -s cup-1-1 repair" in answer
    assert cup.state["damaged"] == ["cup-1-1"]
    dice("contest undraw", 1)
    assert "Round 1 is over." in cup.result(1, [1, 2], "--game", "1").text
    assert [copy.read_text() for copy in (home / "trash").glob("*.toml")] == ["moves = ["]


def test_a_deleted_session_has_not_begun(cup, dice):
    cup.new(count=2)
    cup.draw()
    cup.result(1, [200, 100])
    dice("delete cup-1-1")
    assert "deleted" in dice("contest").text
    assert "Round 1 is over." in cup.result(1, [1, 2]).text


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("format = 1", "format = 2", "a newer release"),
        ("table = 4", 'table = "four"', "table is missing"),
        ("left = []", 'left = ["Nemo"]', "left is missing"),
        ('"cup-1-1"', '"../cup-1-1"', "cannot name a session"),
        ('game = "yams"', 'game = "chess"', "There is no game"),
    ],
)
def test_a_damaged_contest_file_is_named_with_its_fault(cup, dice, home, old, new, said):
    cup.new()
    cup.draw()
    path = home / "contests/cup.toml"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert said in dice("contest", 3).text
    assert "cup.toml" in dice("contest list").text


def test_a_contest_of_format_1_opens(dice, home):
    shutil.copytree(Path(__file__).with_name("format-1"), home)
    state = dice.json("contest")
    lines = [(line["name"], line["total"], line["out"]) for line in state["standings"]]
    assert lines == [
        ("Anne", 200, False),
        ("Chloé", 175, False),
        ("Bruno", 150, True),
        ("Dan", 0, True),
    ]
    assert state["tables"][0]["players"] == ["Anne", "Chloé"]
