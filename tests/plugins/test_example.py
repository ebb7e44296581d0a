"""The package of the guide, installed by pip and played."""

import os
import subprocess
import sys

import pytest

from scorekeeper.plugin import __all__ as public
from scorekeeper.plugin import coach, paper
from tests.plugins.installing import EXAMPLE, installed
from tests.support import ROOT
from tests.test_docs import blocks


def test_the_guide_shows_the_package_as_it_is():
    shown = {file: text for _language, file, text in blocks(ROOT / "docs/plugins.md") if file}
    files = [path for path in EXAMPLE.rglob("*.*") if "cache" not in str(path.relative_to(EXAMPLE))]
    assert shown == {
        path.relative_to(EXAMPLE.parent).as_posix(): path.read_text("utf-8") for path in files
    }


def test_the_reference_has_every_public_name():
    reference = (ROOT / "docs/plugin-api.md").read_text(encoding="utf-8")
    names = [*public, *coach.__all__, *paper.__all__]
    assert [name for name in names if f"`{name}" not in reference.replace("`*", "`")] == []


def test_its_own_tests_pass(site_with_threes, tmp_path):
    (tmp_path / "test_threes.py").write_bytes((EXAMPLE / "test_threes.py").read_bytes())
    path = os.environ | {"PYTHONPATH": str(site_with_threes)}
    done = subprocess.run([sys.executable, "-m", "pytest", "-q"], env=path, capture_output=True)
    assert done.returncode == 0, done.stdout.decode()


def test_it_is_played_like_any_game(dice, threes):
    assert "From other packages threes Threes" in dice("games").text
    dice.all("start tripps Anne Bruno -o tours=1", "33156 keep 331", "42 keep 2")
    assert "Anne finit sur 3 3 1 2 6." in dice("6 --lang fr").text
    dice.all("fix 3 3", "66654 keep 66654")
    assert (dice.scores(), dice.json()["winners"]) == ([3, 27], ["Anne"])
    assert "Record: 3, by Anne" in dice("stats").text
    assert ",threes," in dice("export").out
    assert "Each 3 counts 0" in dice("règles --langue fr").text
    assert "Each 3 counts 0" in dice("print --blank threes").text
    assert "Anne has 1 + 4 + 2" in dice("rules --example --lang fr").text


def test_its_coach_keeps_a_3_and_a_1_of_the_last_two_dice(dice, threes):
    """One die thrown alone is worth (1 + 2 + 0 + 4 + 5 + 6) / 6 on average."""
    dice.all("start threes Anne", "33366 keep 333", "43")
    assert {h["move"]: h["value"] for h in dice.json("hint")["hints"]} == {
        "keep 3": 3, "keep 4 3": 4, "keep 4": 7,
    }  # fmt: skip


def test_a_game_file_and_a_contest_can_use_it(dice, threes):
    dice.all("new quick --like threes -o rounds=1", "start quick Anne")
    assert dice.json("33333 keep 33333")["over"]
    dice.all("contest new cup threes A B C D --table 2", "contest draw")
    assert "A" in dice("contest").text


@pytest.mark.parametrize("game", ["threes", "quick"])
def test_without_its_package_a_session_says_so_and_is_never_changed(
    dice, site_with_threes, home, game
):
    with installed(site_with_threes):
        dice.all("new quick --like threes", f"start {game} Anne --name ours", "33156", "sessions")
        dice.all("again", "again", "resume ours")
    before = (home / "sessions/ours.toml").read_bytes()
    for command in ("status", "keep 3", "undo", "repair", "fix 1", "rename Anne Zoe", "note hello"):
        said = dice(command, 3).text
        assert 'needs the package "dice-threes"' in said and "repair" not in said
    listed = dice("sessions").text
    assert listed.count("dice-threes") == 1 and "So were 2 sessions like it" in listed
    dice.all("start pig Anne", "rename Anne Zoe --all", "stats")
    assert (home / "sessions/ours.toml").read_bytes() == before
