"""What a person gave a session is still there after a save."""

import subprocess
import sys
import tomllib
from datetime import date, datetime, timedelta, timezone

import pytest

import scorekeeper


@pytest.fixture
def path(dice, home):
    dice.all("start tally Anne Bruno", "+1", "+2", "+3")
    return home / "sessions/tally-1.toml"


def text_of(path):
    return path.read_text(encoding="utf-8")


def rewrite(path, old, new):
    assert old in text_of(path)
    path.write_text(text_of(path).replace(old, new, 1), encoding="utf-8")


@pytest.mark.parametrize("command", ["start yams A", "record yams A=200 B=100"])
def test_a_date_of_1910_in_paris(dice, home, monkeypatch, command):
    monkeypatch.setenv("TZ", "Europe/Paris")
    words = [sys.executable, "-m", "scorekeeper", *command.split(), "--date", "14/07/1910"]
    subprocess.run(words, check=True, capture_output=True)
    [path] = (home / "sessions").iterdir()
    started = tomllib.loads(text_of(path))["started"]
    assert started.replace(tzinfo=None) == datetime(1910, 7, 14)
    assert len(dice.json("sessions --until 1910")["sessions"]) == 1
    dice("export --all old.xlsx")


def test_such_a_date_as_the_first_release_wrote_it(dice, path):
    rewrite(path, "started = ", "started = 1910-07-14 00:00:00+00:09:21\nold = ")
    assert dice.scores("+4") == [4, 6]
    assert tomllib.loads(text_of(path))["started"].date() == date(1910, 7, 14)


def test_what_could_not_be_read_back_is_not_saved(path):
    before, session = path.read_bytes(), scorekeeper.load(path)
    record = session._session.record
    odd = record.started.replace(tzinfo=timezone(timedelta(seconds=1)))
    session._session.record = record._replace(started=odd)
    with pytest.raises(scorekeeper.FileError, match="could not be read back"):
        session.save()
    assert path.read_bytes() == before
