"""Where a cut file ends, what the trash keeps, and commands that fail halfway."""

import errno
import json
from pathlib import Path

import pytest


@pytest.fixture
def saved(dice, home):
    dice.all("start tally Anne", "+7")
    return home / "sessions/tally-1.toml"


@pytest.mark.parametrize("last", ["moves", "undone", "[options]", "start ="])
def test_a_file_cut_short_is_named_with_its_last_line(dice, home, last):
    dice("start tally Anne")
    path = home / "sessions/tally-1.toml"
    lines = path.read_text(encoding="utf-8").splitlines()
    number = next(n for n, line in enumerate(lines, 1) if line.startswith(last))
    path.write_text("\n".join(lines[:number]) + "\n", encoding="utf-8")
    assert f"cut short after line {number}." in dice("status", 3).text


def test_a_delete_that_fails_says_so_and_leaves_nothing_in_the_trash(
    dice, home, saved, monkeypatch
):
    before, unlink = saved.read_bytes(), Path.unlink

    def refusing(path, *args, **kwargs):
        if path == saved:
            raise OSError(errno.EROFS, "")
        unlink(path, *args, **kwargs)

    monkeypatch.setattr(Path, "unlink", refusing)
    assert "read-only" in dice("delete tally-1", 3).text
    assert saved.read_bytes() == before
    assert not list((home / "trash").iterdir())


def test_a_start_that_cannot_become_current_says_so_and_leaves_no_session(dice, home):
    (home / "current").mkdir(parents=True)
    assert "Cannot write" in dice("start tally Anne", 3).text
    assert not list((home / "sessions").iterdir())


def test_the_trash_numbers_its_copies_from_1_and_overwrites_none(dice):
    copies = []
    for points in (3, 5, 8):
        dice.all("start tally Anne --name evening", f"+{points}")
        copies.append(dice.json("delete evening")["trash"])
    assert copies[0].endswith("-1.toml")
    kept = [dice(["--json", "status", "--session", copy]).out for copy in copies]
    assert [json.loads(state)["players"][0]["score"] for state in kept] == [3, 5, 8]
