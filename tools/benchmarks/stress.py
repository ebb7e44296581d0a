"""Kills at random instants, and writers that race: no acknowledged move may be lost.

    python -m tools.benchmarks.stress [KILLS]

Each move adds a number of its own to a scorepad, so the log shows which ones were kept.
`fix`, `repair` and `import` are killed too: each must be done whole or not at all.
"""

import json
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import scorekeeper
from scorekeeper.storage import places
from tools.benchmarks.timing import DICE, once, scratch

PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}


def totals(path):
    return [int(entry.split()[-1]) for entry in scorekeeper.load(path).log]


def kills(folder, count):
    """The victim is busy saving one line after another, so that most kills land in a save."""
    rng, path, acknowledged, mid_save = Random(1), folder / "pad.toml", 0, 0
    once([*DICE, "start", "tally", "Anne", "--name", "pad"])
    empty = path.read_bytes()
    for number in range(count):
        if number % 10 == 0:
            path.write_bytes(empty)
        before = totals(path)
        with subprocess.Popen([*DICE, "play", "--json"], **PIPES) as victim:
            victim.stdin.write("".join(f"+{n}\n" for n in range(1, 100)))
            victim.stdin.flush()
            answers = victim.stdout.readline()
            time.sleep(rng.uniform(0, 0.01))
            victim.kill()
            answered = (answers + victim.stdout.read()).count("\n")
        mid_save += (folder / ".pad.toml.tmp").exists()
        allowed = [before + list(range(1, answered + extra)) for extra in (1, 2)]
        assert answered, "something was in the way of the next command"
        assert totals(path) in allowed
        acknowledged += answered
    print(f"{count} kills, {mid_save} in mid-write: all {acknowledged} acknowledged moves kept")


def killed(command, seconds, rng):
    """Kill it at a random instant of its work, which comes after its start-up."""
    with subprocess.Popen([*DICE, *command], stdout=subprocess.DEVNULL) as victim:
        time.sleep(rng.uniform(0.6, 1.1) * seconds)
        victim.kill()


def mends(folder, count):
    """The session is as it was, or else mended with the old one in the trash."""
    rng, path = Random(2), folder / "mend.toml"
    pad = scorekeeper.start("tally", ["Anne"])
    for number in range(300):
        pad.play(f"+{number}")
    pad.save(path)
    sound = path.read_bytes()
    for command, before, after in (
        (["fix", "1", "+7"], sound, [7, *range(1, 300)]),
        (["repair"], sound.replace(b"total 200", b"total x"), list(range(200))),
    ):
        path.write_bytes(before)
        command, done = [*command, "-s", "mend"], 0
        seconds = once([*DICE, *command])[0]
        for _kill in range(count):
            path.write_bytes(before)
            shutil.rmtree(places.trash(), ignore_errors=True)
            killed(command, seconds, rng)
            if path.read_bytes() != before:
                assert totals(path) == after
                assert [copy.read_bytes() for copy in places.trash().glob("*.toml")] == [before]
                done += 1
        print(f"{count} kills of {command[0]}: {done} done whole, and the others not at all")
    path.unlink()


def imports(folder, count, games=300):
    """Afterwards every game is there, or none; and the same command then adds what is missing."""
    rng, sheet, done, midway = Random(3), folder.parent / "old.csv", 0, 0
    rows = "".join(f"{n},{rng.randrange(300)},{rng.randrange(300)}\n" for n in range(1, games + 1))
    sheet.write_text("no,Anne,Bruno\n" + rows)
    command = ["import", str(sheet), "--game", "yams"]

    def listed():
        return len(json.loads(subprocess.check_output([*DICE, "--json", "sessions"]))["sessions"])

    shutil.rmtree(folder)
    seconds = once([*DICE, *command])[0]
    for _kill in range(count):
        shutil.rmtree(folder)
        killed(command, seconds, rng)
        midway += any(folder.glob(".import[ie]*/"))
        found = listed()
        assert found in (0, games)
        done += found == games
        once([*DICE, *command])
        assert listed() == games
    print(
        f"{count} kills of import, {midway} in mid-write: {done} done whole, the others not at all"
    )


def race(folder, writers=8, moves=400):
    once([*DICE, "start", "tally", "Anne", "--name", "race"])
    with ThreadPoolExecutor(writers) as pool:
        list(pool.map(lambda n: once([*DICE, f"+{n}"]), range(moves)))
    assert sorted(totals(folder / "race.toml")) == list(range(moves))
    print(f"{writers} writers racing: all {moves} moves kept")


if __name__ == "__main__":
    with scratch() as sessions:
        count = int(sys.argv[1]) if sys.argv[1:] else 1000
        kills(sessions, count)
        race(sessions)
        mends(sessions, count // 5)
        imports(sessions, count // 20)
