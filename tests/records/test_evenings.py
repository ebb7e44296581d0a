"""Evenings, seasons, and what the statistics show of them."""

import shutil
from datetime import datetime

import pytest

from scorekeeper.app import dates
from scorekeeper.records import ratings
from tests.boards.reading import Page


def play(dice, flags, **scores):
    dice.all(
        f"start tally {' '.join(scores)} {flags}", *(f"total {n}" for n in scores.values()), "end"
    )


def days(dice, flags):
    return [s["started"][:10] for s in dice.json(f"sessions {flags}")["sessions"]][::-1]


@pytest.fixture
def evening(dice):
    play(dice, "--event Noël --date 2025-12-24", Anne=3, Bruno=2, Chloe=1)
    play(dice, "--event noel --date 2025-12-31T23:59:59", Anne=1, Bruno=3, Chloe=1)
    play(dice, "--date 2026-01-01", Anne=1, Bruno=2, Chloe=3)
    return dice


def test_an_event_is_ranked_by_wins_then_by_rivals_beaten(evening):
    page = Page(evening("stats --event NOEL").out)
    assert page.lines[0] == "Bruno is first, after 2 games."
    assert page.rows("1 Bruno", "2 Anne", "3 Chloe") == ["2 1 50% 3.0", "2 1 50% 2.5", "2 0 0% 0.5"]
    assert "ranked by their wins" in page
    players = evening.json("stats --event noel")["players"]
    assert {p["name"]: p["rank"] for p in players} == {"Bruno": 1, "Anne": 2, "Chloe": 3}


def test_a_misspelt_event_gets_a_suggestion(evening):
    assert "Did you mean" in evening("stats --event noell").err


def test_a_rematch_keeps_the_event_in_a_file_that_the_first_release_reads(dice, home):
    dice.all("start yams Anne --event 'Été 26'", "again")
    assert [s["event"] for s in dice.json("sessions")["sessions"]] == ["Été 26"] * 2
    assert "format = 1" in (home / "sessions/yams-2.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("flags", "count"),
    [
        ("--until 2025", 2), ("--until 2025-12", 2), ("--until 31/12/2025", 2),
        ("--until 2025-12-30", 1), ("--until 2025-12-31T23:59", 2), ("--since 2026", 1),
        ("--since 2025-12-25 --until 2026-01", 2), ("--since 01/2026", 1), ("--until 2024", 0),
    ],
)  # fmt: skip
def test_until_includes_all_of_its_date(evening, flags, count):
    assert len(days(evening, flags)) == count
    assert len(evening.json(f"export {flags}")["rows"]) == 3 * count


@pytest.mark.parametrize(("hour", "day"), [(1, 14), (5, 14), (6, 15), (23, 15)])
def test_tonight_runs_from_the_last_six_in_the_morning(monkeypatch, hour, day):
    class Clock(datetime):
        now = classmethod(lambda cls: datetime(2026, 7, 15, hour))

    monkeypatch.setattr(dates, "datetime", Clock)
    start, end = (moment.replace(tzinfo=None) for moment in dates.read_span("ce soir"))
    assert (start, end) == (datetime(2026, 7, day, 6), datetime(2026, 7, day + 1, 6))
    assert dates.read_span("yesterday").start.day == 14


def test_the_table_hears_how_the_evening_stands(evening):
    evening("start tally Anne Bruno --event Friday")
    lines = "+1\nend\nstart tally\n+2\nend\nstats tonight\nstats --event friday\n"
    text = evening("play --plain", stdin=lines).text
    assert text.count("Wins tonight") == 1
    assert "Wins tonight, after 2 games: Anne 2, Bruno 0." in text
    assert text.count("Anne is first, after 2 games.") == 2


def test_wins_and_scores_lead_and_the_rating_follows(evening):
    page = Page(evening("stats").out)
    assert page.lines[0].split()[:5] == ["Games", "Wins", "Share", "Best", "Average"]
    assert page.row("Bruno").startswith("3 1 33% 3 2.3 0 0")


def test_a_game_that_every_winner_ends_on_zero_shows_no_record(dice):
    dice.all("start 421 Anne Bruno -o pot=1", "421 221")
    assert "Record" not in dice("stats").out + dice("stats Anne").out
    assert dice.json("stats")["records"][0]["best"]["score"] == 0


def test_an_option_that_changes_no_score_does_not_split_the_records(dice):
    boxes = "1 2 3 4 5 6 brelan carre full small large yam chance".split()
    for strict in ("true", "false"):
        dice(f"start yams Anne -o strict={strict}")
        dice("run -", stdin="\n".join(f"total {5 * (b == 'chance')} {b}" for b in boxes))
    assert [group["games"] for group in dice.json("stats")["records"]] == [2]


def test_those_who_tie_are_rated_alike(dice):
    play(dice, "", Anne=5, Bruno=5, Chloe=1)
    anne, bruno, chloe = (player["rating"] for player in dice.json("stats")["players"])
    assert anne == bruno > 0 > chloe


def test_kept_ratings_are_those_of_a_fresh_count(monkeypatch):
    games = [{"anne": 1 + n % 2, "bruno": 1 + n % 3} for n in range(9)]
    fresh = [ratings.ratings(some) for some in (games[:5], games, games[1:], games[1:])]
    monkeypatch.setattr(ratings, "MANY", 2)
    assert [ratings.ratings(some) for some in (games[:5], games, games[1:], games[1:])] == fresh


def test_a_copy_or_another_path_counts_once(dice, home):
    play(dice, "", Anne=2, Bruno=1)
    sessions = home / "sessions"
    shutil.copy(sessions / "tally-1.toml", sessions / "tally-1 (conflicted copy).toml")
    assert [s["session"] for s in dice.json("sessions")["sessions"]] == ["tally-1"]
    dice(["resume", str(sessions / "../sessions/tally-1.toml")])
    assert (dice("stats").err, dice.json("stats")["players"][0]["games"]) == ("", 1)


def test_a_link_to_a_file_with_no_seed_counts_once_and_its_twin_apart(dice, home, symlink):
    (sessions := home / "sessions").mkdir(parents=True)
    for name in "ab":
        text = 'game = "tally"\nplayers = ["A"]\ndate = 2026-01-01\nmoves = ["+1", "end"]\n'
        (sessions / f"{name}.toml").write_text(text)
    symlink(sessions / "link.toml", sessions / "a.toml")
    assert len(dice.json("sessions")["sessions"]) == 2


def test_of_two_copies_that_diverged_the_longer_counts(dice, home):
    dice.all("start tally Anne Bruno", "+1")
    shutil.copy(home / "sessions/tally-1.toml", home / "sessions/copy.toml")
    dice.all("end", "-s copy +9", "-s copy end")
    assert 'have diverged: only "copy" counts' in dice("stats").text
    assert [row["player"] for row in dice.json("export --all")["rows"]] == ["Bruno", "Anne"]
