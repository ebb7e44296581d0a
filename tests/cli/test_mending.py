import os
import shlex
import sys
import tomllib

import pytest


def moves(home, name):
    return tomllib.loads((home / f"sessions/{name}.toml").read_text())["moves"]


@pytest.fixture
def yams(dice):
    dice.all("start yams Anne", "66666 6", "55555 5", "44123 4")
    return dice


def test_a_fix_replays_the_rest_and_says_how_the_standings_changed(yams, home):
    before = (home / "sessions/yams-1.toml").read_bytes()
    assert "Anne 98 → 57" in yams("fix 1 66661 6 --dry-run").text
    assert yams.scores() == [98]
    assert yams.scores("fix 1 66661 6") == [57]
    assert [path.read_bytes() for path in (home / "trash").iterdir()] == [before]


@pytest.mark.parametrize(
    "fix", ["2 +7", "2", "3", "1-3", "1-2 '+1; +2; +3; +4'", "2 --reseat", "1 '+0; +5' --reseat"]
)
def test_a_fix_prints_the_command_that_reverses_it(dice, home, fix):
    dice.all("start tally Anne 'B; b' --name pad", "+1", "+2", "+3")
    before = moves(home, "pad")
    answer = dice.json(f"fix {fix}", status=None)
    if "error" in answer:  # without a second entry, the third is out of turn
        assert (fix, moves(home, "pad")) == ("2", before)
        return
    assert moves(home, "pad") != before
    for command in answer["reverse"].split(" && "):
        dice(shlex.split(command)[1:])
    assert moves(home, "pad") == before


def test_a_fix_that_breaks_a_later_entry_is_refused_with_the_ways_out(yams):
    said = yams("fix 1 55551 5", 1).text
    assert all(part in said for part in ("Entry 2", "--reseat", "adjust"))
    assert "faces" in yams("fix 1 roll", 1).text
    assert "3 entries" in yams("fix 4 +0 1", 2).text


def test_reseat_mends_a_forgotten_turn_and_leaves_decisions_alone(dice):
    dice.all("start dix-mille Anne Bruno Chloe -o opening=50", "+1000", "+1200", "+300")
    dice("Chloe: adjust 5")
    dice("fix 2 '+0; +1200'", 1)
    assert dice.scores("fix 2 '+0; +1200' --reseat") == [1300, 0, 1205]


def test_at_421_a_refused_fix_says_how_to_settle_the_round(dice):
    dice.all("start 421 Anne Bruno Chloe -o pot=21", "555 652 431", "654 432 221")
    assert dice.scores() == [0, 2, 5]
    said = dice("fix 2 221", 1).err
    assert "should have cost: Bruno +5. It was counted as: Chloe +5" in said
    assert dice.scores(said.splitlines()[-1].split("dice ", 1)[1]) == [0, 7, 0]


@pytest.fixture
def editor(monkeypatch, tmp_path):
    monkeypatch.setattr("scorekeeper.cli.editor.AT_ONCE", 1000)

    def replacing(old, new):
        script = tmp_path / "editor.py"
        script.write_text(
            "import pathlib, sys\n"
            "path = pathlib.Path(sys.argv[1])\n"
            f"path.write_bytes(path.read_bytes().replace(b{old!r}, b{new!r}))\n"
        )
        monkeypatch.setenv("EDITOR", f'"{sys.executable}" "{script}"')

    return replacing


def test_an_edit_is_kept_if_it_replays(yams, editor, home):
    editor("6 6 6 6 6", "6 6 6 6 1")
    assert "Anne 98 → 57" in yams("edit").text
    [kept] = (home / "trash").iterdir()
    assert "6 6 6 6 6" in kept.read_text()
    assert "Nothing was changed" in yams("edit").text


def test_visual_comes_first_and_its_path_may_have_spaces(yams, editor, monkeypatch, tmp_path):
    editor("6 6 6 6 6", "6 6 6 6 1")
    is_windows = sys.platform == "win32"
    program = tmp_path / "My Editor" / ("an editor.cmd" if is_windows else "an editor")
    program.parent.mkdir()
    script = "@{} %2" if is_windows else '#!/bin/sh\n{} "$2"'
    program.write_text(script.format(os.environ["EDITOR"]))
    program.chmod(0o755)
    monkeypatch.setenv("VISUAL", f"{program} --wait")
    monkeypatch.setenv("EDITOR", "no-such-editor")
    assert yams.scores("edit") == [57]


def save_late(home):
    [draft] = (home / "drafts").iterdir()
    draft.write_text(draft.read_text().replace("6 6 6 6 6", "6 6 6 6 1"))


def test_an_editor_that_returns_at_once_loses_no_edit(yams, editor, home):
    editor("", "")
    assert "came back at once. If it is still open, save there" in yams("edit").text
    save_late(home)
    assert yams.scores("edit") == [57]
    assert list((home / "drafts").iterdir()) == []


def test_a_late_edit_does_not_undo_a_later_move(yams, editor, home):
    editor("", "")
    yams("edit")
    save_late(home)
    assert yams.scores("11123 1") == yams.scores("edit") == [101]


def test_a_terminal_waits_for_such_an_editor(yams, editor, home, monkeypatch):
    editor("", "")
    monkeypatch.setattr("scorekeeper.cli.terminal.is_interactive", lambda: True)
    monkeypatch.setattr("builtins.input", lambda: save_late(home))
    assert "Then press Enter here." in yams("edit").err
    assert yams.scores() == [57]


def test_an_edit_that_does_not_replay_is_set_aside(yams, editor, home):
    editor("6 6 6 6 6", "6 6 6 6 7")
    assert "entry 1" in yams("edit", 3).text
    [draft] = (home / "trash").iterdir()
    assert ("6 6 6 6 7" in draft.read_text(), yams.scores()) == (True, [98])


def test_fix_and_edit_work_on_a_session_with_a_bad_entry(yams, editor, home):
    path = home / "sessions/yams-1.toml"
    damaged = path.read_text().replace("5 5 5 5 5", "5 5 5 5 9")
    editor("5 5 5 5 9", "5 5 5 5 5")
    for command in ("fix 2 55555 5", "edit"):
        path.write_text(damaged)
        assert "entry 2" in yams("status", 3).text
        assert yams.scores(command) == [98]


def test_a_rename_reaches_every_entry_undone_ones_too(dice, home):
    dice.all("start tally P1 P2 -o start=5 --first P2", "P1: give 2 P2", "join X --after P2", "+1")
    dice.all("leave P2", "undo", "rename p2 'Jean Marc'", "redo")
    assert moves(home, "tally-1") == [
        "P1: give 2 Jean Marc",
        "join X --after Jean Marc",
        "Jean Marc: total 1",
        "leave Jean Marc",
    ]
    assert "taken" in dice("rename P1 x", 2).text


def test_a_rename_everywhere_changes_nothing_if_a_name_clashes(dice, home):
    dice.all("start yam Zoé Bruno", "start 421 zoe Anne", "start tally Zoel")
    assert "yam-1" in dice("rename Zoe Bruno --all", 2).text
    assert dice.json("status -s 421-1")["turn"] == "zoe"
    dice("rename Zoe Zia --all")
    turns = [dice.json(f"status -s {name}-1")["turn"] for name in ("yam", "421", "tally")]
    assert turns == ["Zia", "Zia", "Zoel"]


@pytest.mark.parametrize("by", ["path", "name", "its name in the trash"])
def test_resume_brings_a_session_back_from_the_trash(yams, home, by):
    back = yams("delete yams-1").out.split()[-1]
    assert yams.json("sessions") == {"sessions": []}
    yams("status", 2)
    reference = {"path": str(home / f"trash/{back}.toml"), "name": "yams-1"}.get(by, back)
    assert "It is back from the trash, as yams-1." in yams(["resume", reference]).text
    state = yams.json("11123 1")
    assert (state["path"], state["players"][0]["score"]) == (
        str(home / "sessions/yams-1.toml"),
        101,
    )
    assert list((home / "trash").iterdir()) == []


def test_a_current_session_that_lies_in_the_trash_comes_back(yams, home):
    (home / "current").write_text(yams.json("delete yams-1")["trash"], encoding="utf-8")
    assert yams.json("11123 1")["path"] == str(home / "sessions/yams-1.toml")
    assert list((home / "trash").iterdir()) == []


def test_a_session_that_comes_back_replaces_none_and_counts_once(yams):
    trash = yams.json("delete yams-1")["trash"]
    yams("start yams Bruno")
    assert yams.json(["resume", trash])["session"] == "yams-2"
    before_the_fix = yams.json("fix 1 66661 6")["trash"]
    assert yams.scores(["resume", before_the_fix]) == [98]
    assert yams.scores("status -s yams-2") == [57]
    assert len(yams.json("sessions")["sessions"]) == 2


@pytest.mark.parametrize("where", ["old", "'a game.toml'"])
@pytest.mark.parametrize("fix", ["2 +7", "1-2"])
def test_the_way_back_leads_to_the_session_that_was_fixed(dice, where, fix):
    dice.all(*(f"-s {where} {line}" for line in ("start tally Anne", "+1", "+2")))
    dice.all("start tally Anne", "+10", "+20")
    for command in dice.json(f"-s {where} fix {fix}")["reverse"].split(" && "):
        dice(shlex.split(command)[1:])
    assert (dice.scores(f"-s {where} status"), dice.scores()) == ([3], [30])


def test_every_printed_command_names_a_session_that_is_not_the_current_one(dice, home):
    dice.all("start 421 A B C -o pot=21 --name old", "555 652 431", "654 432 221", "start yams A")
    assert "dice -s old 'C: give 5 B'" in dice("-s old fix 2 221", 1).text
    assert "dice -s old undo take the last entry back" in dice("-s old end").text
    path = home / "sessions/old.toml"
    path.write_text(path.read_text().replace("5 5 5", "5 5 9"))
    said = "dice fix 1 -s old or dice edit -s old, or cut it there with dice repair -s old."
    assert said in dice("sessions").text
