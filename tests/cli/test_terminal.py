import os
import subprocess
import sys

import pytest

from scorekeeper.render.style import width

DICE = [sys.executable, "-m", "scorekeeper"]


def test_wide_emoji_and_right_to_left_names_keep_the_board_aligned(dice):
    names = ["李小龍", "👩‍👩‍👧", "שרה", "[red]Zoé", 'Bo "B" \\']
    dice(["start", "yams", *names])
    rows = [line for line in dice("status").out.splitlines() if "│" in line]
    edges = {width(row[: row.rindex("│")]) for row in rows[:16]}
    assert len(edges) == 1
    assert [player["name"] for player in dice.json()["players"]] == names


@pytest.mark.parametrize("text", ['game = "\\u001b[2J"', 'game = "yam"\nfirst = "\\u009b2J"'])
def test_nothing_from_a_file_commands_the_terminal(dice, tmp_path, text):
    (tmp_path / "a.toml").write_text(f'{text}\nplayers = ["A"]\nmoves = []\n')
    said = dice("status -s a.toml", 3).err
    assert "2J" in said
    assert not set(said) & {"\x1b", "\x9b"}


@pytest.mark.parametrize("encoding", ["ascii", "latin-1"])
def test_a_terminal_that_is_not_utf_8_still_gets_a_board(dice, encoding):
    dice("start finish 李 Zoé")
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    done = subprocess.run([*DICE, "status"], env=environment, capture_output=True, check=True)
    assert b"| F | I | N |" in done.stdout


@pytest.mark.parametrize("command", ["+5", "man", "export"])
def test_a_pipe_that_closes_early_is_no_error(dice, command):
    dice("start tally Anne")
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*DICE, command], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")
    assert dice.scores() == [5 if command == "+5" else 0]


def test_play_answers_a_line_before_it_gets_the_next(dice):
    dice("start tally Anne")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*DICE, "play", "--json"], **pipes) as process:
        for expected in ('"score": 5', '"score": 11'):
            process.stdin.write("+5\n")
            process.stdin.flush()
            assert expected in process.stdout.readline()
            dice("+1")  # another shell
    assert process.returncode == 0


def test_a_newcomer_is_led_through_game_players_and_options(dice, monkeypatch):
    answers = iter(["fourtwentyone", "421", "Anne", "Anne, Jean Marc", "pot=0", "pot=21", ""])
    monkeypatch.setattr("builtins.input", lambda prompt: next(answers))
    monkeypatch.setattr("scorekeeper.cli.terminal.is_interactive", lambda: True)
    assert len(dice("start").err.splitlines()) == 3 + 1  # three slips, and the note on bar rules
    state = dice.json()
    assert (state["pot"], state["players"][1]["name"]) == (21, "Jean Marc")


@pytest.mark.parametrize(
    ("settings", "is_coloured"),
    [
        ({}, False),
        ({"FORCE_COLOR": "1"}, True),
        ({"FORCE_COLOR": "0"}, False),
        ({"FORCE_COLOR": "1", "NO_COLOR": "1"}, False),
    ],
)
def test_a_pipe_gets_colours_only_if_they_are_forced(dice, monkeypatch, settings, is_coloured):
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    assert ("\x1b[1m" in dice("start tally Anne").out) == is_coloured
    assert "\x1b" not in "".join(dice(c).out for c in ("--json +1", "export", "completion bash"))
