"""Twenty tables playing at once through one server; and kills of `draw` and `result`.

python -m tools.benchmarks.room
"""

import json
import re
import shutil
import statistics
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

import scorekeeper
from tools.benchmarks.stress import killed
from tools.benchmarks.timing import DICE, once, scratch
from tools.browser import ask, request, served

NAMES = [f"P{n:02}" for n in range(80)]
BOXES = "1 2 3 4 5 6 brelan carre full petite grande yam chance".split()
KILLS = 200


def contest(*words):
    return json.loads(subprocess.check_output([*DICE, "--json", "contest", *words]))


def watch(link, pages):
    """Note each page that a stream brings, and when."""
    with suppress(OSError):
        page = b""
        for line in request(link + "events"):
            page += line
            if line.startswith(b"id: "):
                pages.append((time.perf_counter(), re.sub("<[^>]*>", " ", page.decode())))
                page = b""


def play_a_game(link, seats, pause):
    """A whole Yam's. For each move: when it was sent and reached the table, and what it left."""
    rng, moves, stream = Random(link), [], request(link + "events")
    for number, box in enumerate((box for box in BOXES for _seat in seats), 1):
        time.sleep(rng.uniform(0, 2 * pause))
        faces = (
            box * 5
            if box.isdigit()
            else {"full": "66655", "petite": "12346", "grande": "12345"}.get(box, "66666")
        )
        sent = time.perf_counter()
        status, state = ask(link + "line", {"line": f"{faces} {box}"})
        assert status == 200, state
        while f'data-moves="{number}"'.encode() not in stream.readline():
            pass
        player = state["players"][(number - 1) % len(seats)]
        moves.append((sent, time.perf_counter(), player["name"], player["score"]))
    stream.close()
    return moves


def on_the_tv(pages, sent, name, score):
    """When a table's card first showed at least this score."""
    for when, text in pages:
        tables = text.partition("The tables")[2].partition("Standings")[0]
        found = when > sent and re.search(rf"{name} +([0-9]+)", tables)
        if found and int(found[1]) >= score:
            return when
    raise AssertionError(f"{name} never had {score} on the TV")


def tables_at_once(folder, pause):
    name = f"cup{pause}"
    contest("new", name, "yams", *NAMES)
    tables, pages = contest("draw")["tables"], []
    with served("--contest", name) as links, ThreadPoolExecutor(len(tables)) as phones:
        threading.Thread(target=watch, args=(links["watch"], pages), daemon=True).start()
        games = [(links["tables"][str(t["table"])], t["players"], pause) for t in tables]
        moves = [move for game in phones.map(lambda g: play_a_game(*g), games) for move in game]
        time.sleep(2)
    kept = sum(len(scorekeeper.load(folder / f"{t['sessions'][0]}.toml").log) for t in tables)
    print(f"a move every {pause} s at each table: {kept} of {len(moves)} kept")
    for where, times in {
        "its table": [reached - sent for sent, reached, *_score in moves],
        "the TV": [on_the_tv(pages, sent, *score) - sent for sent, _reached, *score in moves],
    }.items():
        p95 = statistics.quantiles(times, n=20)[-1]
        print(f"  {where}: p95 {p95 * 1000:.0f} ms, slowest {max(times) * 1000:.0f} ms")


def kills(data, words):
    def everything():
        listed = json.loads(subprocess.check_output([*DICE, "--json", "sessions"]))["sessions"]
        return sorted((s["session"], str(s["players"])) for s in listed), contest()

    rng, saved, before = Random(1), data.with_name(words[0]), everything()
    shutil.copytree(data, saved)
    seconds = once([*DICE, "contest", *words])[0]
    after, done, midway = everything(), 0, 0
    for _kill in range(KILLS):
        shutil.rmtree(data)
        shutil.copytree(saved, data)
        killed(["contest", *words], seconds, rng)
        midway += any(data.glob(".chang*/"))
        done += [before, after].index(found := everything())
    if found == before:
        contest(*words)
    print(
        f"{KILLS} kills of {words[0]}, {midway} in mid-write: {done} whole, the others not at all"
    )


if __name__ == "__main__":
    with scratch() as sessions:
        for pause in (2, 0.5):
            tables_at_once(sessions, pause)
    with scratch() as sessions:
        contest("new", "cup", "yams", *NAMES)
        kills(sessions.parent, ["draw"])
        first_table = contest()["tables"][0]["players"]
        kills(sessions.parent, ["result", "1", *(f"{name}=200" for name in first_table)])
