"""A small history, worked out by hand."""

import csv
import io
import shutil

import pytest
from openskill.models import PlackettLuce

GAMES = [
    # Anne wins, Zoé loses.
    ("tally Anne Bruno Zoé --date 2026-01-01", "+30", "+20", "+10", "end"),
    # Anne and Bob tie for first, zoe loses.
    ("tally Anne Bob zoe --date 2026-01-02", "+40", "+40", "+5", "end"),
    # A low score wins: Bruno, then Anne.
    ("neuf-cases Anne Bruno -o rounds=1 --date 03/01/2026", "+12", "+3"),
    # A dead game: nobody wins, and both lose.
    ("mexico Anne Bruno -o lives=1 --date 2026-01-04", "53 53"),
    # The gendarmes, Anne and Zoé, win together.
    ("gendarmes Anne Bruno Zoé David --date 2026-01-05", "6 1 1 1 5 3 2"),
    # Cut short: Bruno wins, but sets no record.
    ("neuf-cases Anne Bruno -o rounds=1 --date 2026-01-06", "+1", "end"),
    # Solo, unfinished, and against a bot: none of these is a win.
    ("neuf-cases Anne -o rounds=1 --date 2026-01-07", "+9"),
    ("421 Anne Bruno --date 2026-01-08", "421 221"),
    ("tombez-raides Anne --bot Robot -o rounds=2 --date 2026-01-09", "+900", "+100"),
    # Other options, so another record.
    ("neuf-cases Zoé -o rounds=2 --date 2026-01-10", "+1", "+1"),
]


@pytest.fixture
def history(dice):
    for start, *lines in GAMES:
        dice.all(f"start {start}", *lines)
    dice("rename Bob Bruno --all")
    return dice


def rows(text, **dialect):
    return list(csv.reader(io.StringIO(text), **dialect))


def test_wins_losses_and_streaks(history):
    players = history.json("stats")["players"]
    keys = ("games", "wins", "losses", "streak", "best_streak")
    assert {p["name"]: tuple(p[key] for key in keys) for p in players} == {
        "Anne": (6, 3, 3, 0, 2),
        "Bruno": (6, 3, 2, 1, 2),
        "Zoé": (3, 1, 2, 1, 1),
        "David": (1, 0, 1, 0, 0),
    }


def test_a_games_own_rating_comes_from_its_ranks(history):
    model = PlackettLuce()
    anne, bruno = [model.rating()], [model.rating()]
    for _game in range(2):
        anne, bruno = model.rate([anne, bruno], ranks=[2, 1])
    ratings = {p["name"]: p["rating"] for p in history.json("stats --game neuf-cases")["players"]}
    assert ratings == {
        "Bruno": round(bruno[0].ordinal(), 3),
        "Anne": round(anne[0].ordinal(), 3),
        "Zoé": None,
    }


def test_records_compare_only_finished_games_with_the_same_options(history):
    one_round, two_rounds = history.json("stats --game neuf-cases")["records"]
    assert (one_round["best"]["player"], one_round["best"]["score"]) == ("Bruno", 3)
    assert (one_round["games"], one_round["average"]) == (2, (12 + 3 + 9) / 3)
    assert two_rounds["best"]["score"] == 2
    assert (
        "Record: 3, by Bruno on 2026-01-03. Average: 8.0" in history("stats --game neuf-cases").text
    )


def test_a_players_page(history):
    page = history.json("stats anne")
    duels = {duel.pop("opponent"): tuple(duel.values()) for duel in page["head_to_head"]}
    assert duels == {"Bruno": (2, 2, 2), "Zoé": (2, 1, 0), "David": (1, 0, 0)}
    assert (page["player"]["notable"], len(page["sessions"])) == ({"421": 1}, 9)
    assert "nénette × 1" in history("stats BRUNO").text
    history("stats Nobody", 2)


def test_a_bot_changes_nobodys_wins(dice):
    dice.all("start le-sept A B --bot R -o rounds=2 --seed 1", "+3", "+0", "+0", "+0")
    players = dice.json("stats")["players"]
    assert [(p["name"], p["wins"], p["losses"]) for p in players] == [("A", 1, 0), ("B", 0, 1)]


def test_yams_are_counted_wherever_they_went(dice):
    dice.all("start yam Anne -o columns=free", "66666 6", "+65 yam", "44442 carre")
    assert dice.json("stats Anne")["player"]["notable"] == {"yam": 2}


def test_sessions_come_newest_first_and_can_be_filtered(history):
    def found(filters):
        return [session["session"] for session in history.json(f"sessions {filters}")["sessions"]]

    assert found("--game neuf-cases") == [f"neuf-cases-{n}" for n in (4, 3, 2, 1)]
    assert found("--player zoe --since 2026-01-02") == ["neuf-cases-4", "gendarmes-1", "tally-2"]
    assert found("--unfinished") == ["421-1"]
    lines = history("sessions").out.splitlines()
    assert (
        " ".join(lines[-3].split()) == "neuf-cases-1 neuf-cases 2026-01-03 Anne, Bruno won by Bruno"
    )
    assert max(map(len, lines)) <= 80


def test_the_scores_as_csv(history):
    text = history("export --all").out
    assert text.startswith("session,game,started,status,player,score,rank,winner,loser\r\n")
    found = {}
    for session, _game, _started, *rest in rows(text)[1:]:
        found.setdefault(session, []).append(" ".join(rest))
    assert found["tally-2"] == [
        "finished Anne 40 1 yes no",
        "finished Bruno 40 1 yes no",
        "finished zoe 5 3 no yes",
    ]
    assert found["mexico-1"] == ["finished Anne 0 1 no yes", "finished Bruno 0 1 no yes"]
    assert found["neuf-cases-2"] == ["ended Bruno 0 1 yes no", "ended Anne 1 2 no yes"]
    assert found["421-1"] == ["playing Anne 0 1 no no", "playing Bruno 8 2 no no"]


def test_excel_gets_semicolons_a_bom_and_text_that_stays_text(dice, tmp_path):
    dice(["start", "tally", "--date", "2026-03-01T20:30", "--", "=1+1", "-Bob", "＠x", 'Zoé; "Z"'])
    dice.all("total -5", "export a.csv --excel")
    content = (tmp_path / "a.csv").read_bytes()
    assert content.startswith(b"\xef\xbb\xbfsession;game;")
    table = rows(content.decode("utf-8-sig"), delimiter=";")[1:]
    assert [row[4] for row in table] == ["'-Bob", "'＠x", 'Zoé; "Z"', "'=1+1"]
    assert (table[3][2], table[3][5]) == ("2026-03-01 20:30", "-5")


def test_a_sheets_rows_add_up(dice):
    dice.all("start yam Anne", "+30 6 f", "+25 5 f", "+5 1 f", "+20 maxi", "Anne: adjust -3")
    assert rows(dice("export --sheet").out)[4][2:] == ["free", "maxi", "0"]
    assert [" ".join(row[2:]) for row in rows(dice.all("+8 mini", "export --sheet").out)[1:]] == [
        "free 1 5", "free 5 25", "free 6 30", "free maxi 20", "free mini -8", "free bonus 30",
        " adjust -3",
    ]  # fmt: skip
    dice.all("start 421 A B -o deal=2", "555 511", "B: give 3 A")
    assert [" ".join(row[1:]) for row in rows(dice("export --sheet").out)[1:]] == [
        "A  start 2", "A  give 3", "B  start 2", "B  round 1 5", "B  give -3",
    ]  # fmt: skip


def test_the_moves_as_csv(dice):
    dice.all("start yam Anne", "44423 br", "roll", "end")
    header, typed, thrown, ended = rows(dice("export --moves").out)
    assert header == ["session", "entry", "player", "move", "virtual"]
    assert typed == ["yam-1", "1", "Anne", "roll 4 4 4 2 3 in 3 score brelan free", "no"]
    assert (thrown[4], ended[2:]) == ("yes", ["", "end", "no"])
    dice("export --moves --sheet", 2)


def test_one_of_todays_games_says_how_to_get_them_all(dice):
    assert dice.all("start yam Anne", "export").err == ""
    assert "--since today" in dice.all("again", "export").err
    assert "--excel" in dice("export --lang fr").err
    assert len(rows(dice("export --since today").out)) == 3


def test_the_cache_follows_the_files_and_can_be_lost(history, home):
    first = history.json("stats")
    assert history.json("stats") == first
    cache = home / "cache/summaries"
    cache.write_bytes(cache.read_bytes().replace(b"David", b"Dovid"))
    assert history.json("stats") == first
    shutil.rmtree(home / "cache")
    assert history.json("stats") == first
    path = home / "sessions/neuf-cases-1.toml"
    path.write_text(path.read_text().replace("total 3", "total 2"))
    assert history.json("stats --game neuf-cases")["records"][0]["best"]["score"] == 2
