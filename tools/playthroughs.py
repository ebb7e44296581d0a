"""Recorded games, so that any change of what `dice` prints shows in a diff.

A recording holds its own input: `$ dice …` is a command, and `> …` a line at the plain prompt.
Under each come its answers in English, in French and in JSON. A line that shows nothing new is
recorded by a checksum of the three. A recording proves no rule: it only shows what has changed.
"""

import io
import json
import os
import re
import tempfile
import zlib
from contextlib import chdir, suppress
from itertools import groupby
from random import Random
from unittest import mock

from scorekeeper import DiceError, games
from tests.support import ROOT, STRAY, Table, random_line, random_table, run_command

FOLDER = ROOT / "tests/playthroughs"
READERS = {"en": "--lang en", "fr": "--lang fr", "js": "--json"}
LONGEST = 150
"""A drawn game is ended after this many lines."""
CHECKSUM = "  ≡ "


def steps_of(recording):
    return [line.split(CHECKSUM)[0] for line in recording.split("\n") if line[:2] in ("$ ", "> ")]


class Typist(io.BytesIO):
    """Standard input that leaves a mark in the output before each line is read."""

    def __init__(self, lines, output):
        super().__init__("".join(f"{line}\n" for line in lines).encode())
        self.output = output

    def readline(self, size=-1):
        self.output.write(b"\0")
        return super().readline(size)


def answers(steps, reader):
    """What each step prints, in a new home."""
    found = []
    with (
        tempfile.TemporaryDirectory() as home,
        chdir(home),
        mock.patch.dict(os.environ, DICE_HOME=home),
        mock.patch("os.fsync", lambda _descriptor: None),  # which would double the time
    ):
        for is_command, group in groupby(steps, lambda step: step[0] == "$"):
            if is_command:
                found += [_command(f"{reader} {step.removeprefix('$ dice')}") for step in group]
            else:
                output = io.BytesIO()
                typist = Typist([step[2:] for step in group], output)
                run_command(f"{reader} play --plain", typist, output, output)
                found += output.getvalue().decode().split("\0")[1:-1]
    return [_steady(_anywhere(answer, home)) for answer in found]


def _command(words):
    output = io.BytesIO()
    status = run_command(words, io.BytesIO(), output, output)
    return output.getvalue().decode() + (f"(exit {status})" if status else "")


def _anywhere(answer, home):
    """With paths as they are on any computer."""
    answer = answer.replace(json.dumps(home)[1:-1], "HOME").replace(home, "HOME")
    return re.sub(r'HOME[^\s"]*', lambda path: re.sub(r"\\+", "/", path[0]), answer)


def _steady(answer):
    """Without what depends on the clock, the time zone or the last bits of a float."""
    answer = re.sub(r"-\d{8}-\d{6}-\d+", "-TIME", answer)
    answer = re.sub(r"(T\d\d:\d\d:\d\d)[+-]\d\d:\d\d", r"\1", answer)
    answer = re.sub(r"\d+\.\d{7,}(e-\d+)?", lambda found: f"{float(found[0]):.4f}", answer)
    return answer.replace("\r", "").rstrip("\n")


def _novelties(in_json):
    """The kinds of events, of legal moves and of errors in an answer."""
    state = json.loads(in_json)
    if "error" in state:
        return {re.sub(r'[A-Z]\w+|\d+|".*?"', "", state["error"]["message"].split("\n")[0])}
    verbs = frozenset(move.split(": ")[-1].split()[0] for move in state["legal"])
    return {verbs, *(event["kind"] for event in state["events"])}


def record(steps):
    lines, seen = [], set()
    for step, *said in zip(steps, *(answers(steps, r) for r in READERS.values()), strict=True):
        novelties = {step} if step[0] == "$" else _novelties(said[-1])
        if step[0] == ">" and novelties <= seen:
            lines.append(f"{step}{CHECKSUM}{zlib.crc32(''.join(said).encode()):08x}")
            continue
        seen |= novelties
        lines += ["", step]
        for tag, answer in zip(READERS, said, strict=True):
            lines += [f"{tag}| {line}".rstrip() for line in answer.split("\n")]
    return "\n".join(lines).lstrip() + "\n"


def _random_game(game, seed):
    """The steps of a game, and the kinds of events in it. The first has the default options."""
    rng = Random(f"{game} playthrough {seed}")
    drawn = random_table(game, rng, size=rng.choice([2, 3]))
    names, first, options = drawn.match.names, drawn.match.first, drawn.options if seed else {}
    table = Table(game, *names, first=first, seed=seed, **options)
    flags = [
        f"-o {key}={str(value).lower()}" for key, value in options.items() if " " not in str(value)
    ]
    flags += [f"--first {first}"] if first else []
    steps = [" ".join(["$ dice start", game, *names, *flags, f"--seed {seed} --date 2020-01-02"])]
    kinds = set()
    while not table.over:
        strays = seed and rng.random() < 0.1
        line = rng.choice(STRAY) if strays else random_line(table.session.state, rng)
        line = line if len(steps) < LONGEST else "end"
        steps.append(f"> {line}")
        with suppress(DiceError):
            kinds |= {event["kind"] for event in table.session.play(line)["events"]}
        if len(steps) == 20:
            steps.append("$ dice status --chart")
    return [*steps, "$ dice export --sheet"], kinds


def drawn_steps(game):
    """For a game with no recording yet: a few random games that show most of its sentences."""
    tried = [_random_game(game, seed) for seed in range(30)]
    steps, shown = tried[0]
    for _more in range(3):
        more, kinds = max(tried, key=lambda one: (len(one[1] - shown), -len(one[0])))
        if kinds - shown:
            steps, shown = steps + more, shown | kinds
    return [f"$ dice rules {game}", *steps]


def recordings():
    """Every recording, made again from its own input; a new game gets its first."""
    steps = {path: steps_of(path.read_text(encoding="utf-8")) for path in FOLDER.glob("*.txt")}
    for game in games.ids():
        if (path := FOLDER / f"{game}.txt") not in steps:
            steps[path] = drawn_steps(game)
    return {path: record(own).encode() for path, own in steps.items()}
