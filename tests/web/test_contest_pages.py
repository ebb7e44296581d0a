"""A contest's links: one for each table, and one for the room."""

import pytest

from scorekeeper.app.call import Serving
from scorekeeper.app.disk_workspace import DiskWorkspace
from scorekeeper.web.server import Server
from tools.browser import TV, ask


@pytest.fixture
def room(dice, servers):
    """Makes, draws and serves a contest. Gives the link to watch, the tables and their seats."""

    def start(game="tally", count=4, flags="--table 2", remark=lambda said: None, **serving):
        names = " ".join(f"P{n:02}" for n in range(count))
        dice(f"contest new cup {game} {names} --seed 1 {flags}")
        seats = [table["players"] for table in dice.json("contest draw")["tables"]]
        servers.append(Server(DiskWorkspace(), Serving(port=0, contest="cup", **serving), remark))
        links = servers[-1].invitation().data()
        return links["watch"], list(links["tables"].values()), seats

    return start


def send(link, line):
    return ask(link + "line", {"line": line})[0]


def test_a_tables_link_follows_its_games_round_after_round(dice, room):
    watch, (one, two), _seats = room(flags="--table 2 --games 2")
    seen = []
    for _game in range(2):
        seen.append(ask(one + "state")[1]["session"])
        assert [send(one, "+5"), send(one, "end"), send(two, "end")] == [200] * 3
    assert ask(watch + "state")[1]["standings"][0]["total"] == 5
    seen.append(ask(one + "state")[1]["session"])
    dice("contest draw")
    seen.append(ask(one + "state")[1]["session"])
    assert seen == ["cup-1-1-1", "cup-1-1-2", "cup-1-1-2", "cup-2-1-1"]


def test_a_tables_link_touches_nothing_else(dice, room, home):
    dice("contest new other tally A B")
    watch, (one, _two), ((a, b), (c, d)) = room()
    before = {path: path.read_bytes() for path in home.rglob("*.toml")}
    for line in (
        f"contest result 2 {c}=1 {d}=2", f"contest result cup-1-2 {c}=1 {d}=2", "contest undraw",
        f"contest leave {a}", "contest --contest other", "-s cup-1-2 +5", "resume cup-1-2", "again",
        "start 421", "change low=true", f"rename {a} Zoe", "sessions", "delete",
    ):  # fmt: skip
        assert send(one, line) == 400, line
    assert (send(watch, "+5"), ask(one + "panel/games")[0]) == (405, 404)
    assert {path: path.read_bytes() for path in home.rglob("*.toml")} == before
    status, answer = ask(one + "line", {"line": f"contest result 1 {a}=1 {b}=2"})
    assert (status, answer["tables"][0]["over"]) == (200, True)


def test_an_ordinary_link_to_play_hands_in_no_result(dice, serve):
    dice.all("contest new cup tally A B", "contest draw", "start tally A B")
    assert send(serve()[1], "contest result 1 A=1 B=2") == 400


def test_kept_links_come_back_and_are_printed_on_the_cards(dice, room, servers):
    watch, tables, _seats = room(keeps_links=True)
    page = dice("contest print").out
    assert [page.count(f'aria-label="{link}"') for link in (watch, *tables)] == [1, 1, 1]
    servers[0].stop()
    servers.append(Server(DiskWorkspace(), Serving(port=0, contest="cup", keeps_links=True), print))
    assert ask(tables[1] + "state")[1]["session"] == "cup-1-2"


def test_a_table_that_latecomers_add_gets_its_link(dice, room):
    remarks = []
    watch, _tables, _seats = room(remark=remarks.append)
    dice.all("contest undraw", "contest join Yves", "contest join Zoe", "contest draw")
    ask(watch)
    [link] = [said.split()[-1] for said in remarks]
    assert ask(link + "state")[1]["session"] == "cup-1-3"


def test_a_damaged_table_stops_no_other_and_shows_no_path(room, home):
    watch, (one, two), _seats = room()
    (home / "sessions/cup-1-1.toml").write_text("moves = [")
    assert send(two, "+5") == 200
    pages = ask(one)[1], ask(watch)[1], str(ask(two + "line", {"line": "contest", "panel": True}))
    assert ["Hand in the result" in pages[0], "damaged" in pages[1]] == [True, True]
    assert ".toml" not in "".join(pages)


def test_a_phone_hands_in_scores_and_then_says_where_to_go(dice, room, visit):
    _watch, (one, two), ((a, b), _others) = room("yams")
    phone = visit(one)
    phone.tap("Hand in the result")
    for index, score in enumerate(("231", "198")):
        phone.page.locator("#panel input").nth(index).fill(score)
    phone.tap("OK", "No", "OK")
    assert f"{a} 231 won {b} 198 lost" in " ".join(phone.key("#panel").inner_text().split())
    phone.tap("Hand in the result")
    assert phone.shows(f"Table 1: {a} 231, {b} 198.")
    send(two, "end")
    tables = dice.json("contest draw")["tables"]
    assert phone.shows("Those who were here:")
    row = phone.page.locator("#seating tr", has_text=b).last.inner_text()
    assert row.endswith("Table 2" if b in tables[1]["players"] else "stays here")


def test_a_phone_keeps_score_and_then_says_who_lost_at_421(dice, room, visit):
    _watch, (one, _two), ((_a, b), _others) = room("421")
    phone = visit(one)
    phone.tap("Keep score here")
    phone.dice("652")
    phone.tap("#pad .main")
    assert dice.json("-s cup-1-1 status")["moves"] == 1
    phone.tap("Menu", "Hand in the result")
    assert phone.shows("This replaces what the game holds.")
    phone.tap(b, "Yes")
    assert phone.shows(f"A loss for {b}.")


def test_a_tv_shows_all_80_names_large_and_pages_through_the_standings(dice, room, visit):
    watch, _tables, seats = room("yams", 80, "")
    page = visit(watch, TV).page

    def names_on_the_screen():
        boxes = page.eval_on_selector_all(
            ".shown td",
            "cells => cells.map(cell => [cell.textContent, cell.getBoundingClientRect().toJSON()])",
        )
        boxes = [(name, box) for name, box in boxes if name.startswith("P")]
        assert all(b["height"] > 35 and b["bottom"] < 1080 and b["right"] < 1920 for _n, b in boxes)
        return [name for name, _box in boxes]

    assert names_on_the_screen() == [f"P{n:02}" for n in range(80)]
    for number, names in enumerate(seats, 1):
        dice(
            ["contest", "result", str(number), *(f"{name}={300 - int(name[1:])}" for name in names)]
        )
    page.get_by_text("The next draw will show here.").wait_for()
    seen = set()
    for _slide in range(6):
        seen |= set(names_on_the_screen())
        page.keyboard.press("ArrowRight")
    assert len(seen) == 80
