"""The docs' examples run as they are written, and the generated files are current.

A page's examples are run in order, in one empty folder whose `home/` is `DICE_HOME`.

- In a `console` block, `$ dice …` is a command in the shell, and `> …` is a line at the table,
  whose answer is the plain prompt's. After `$ dice play …` comes the live table's screen.
- A line that holds only `…` stands for lines that are left out.
- Today's date is written as `DAY_OF_THE_EXAMPLES`.
- A block that opens with `file=PATH` after its language is saved there.
"""

import asyncio
import io
import os
import re
import shlex
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from scorekeeper.app import commands
from scorekeeper.base.language import speaking
from tests.live import piloting
from tests.support import PATH, ROOT, run_command
from tools import regenerate

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
DAY_OF_THE_EXAMPLES = date(2026, 12, 25)
LEFT_OUT = "…"
BLOCK = re.compile(r"^```(\w*)(?: file=(\S+))?\n(.*?)^```", re.MULTILINE | re.DOTALL)


def blocks(page):
    """Each block's language, the file that it stands for if any, and its text."""
    return BLOCK.findall(page.read_text(encoding="utf-8"))


def examples(page, wanted):
    return [text for language, _file, text in blocks(page) if language == wanted]


def steps(transcript):
    """Each line that is typed, with its prompt, and the text that is shown under it."""
    before, *parts = re.split(r"^([$>] .*)\n", transcript, flags=re.MULTILINE)
    assert before == "", "a transcript starts with a command"
    return zip(parts[::2], parts[1::2], strict=True)


def printed(words, stdin=""):
    """Both streams, in the order in which a terminal shows them."""
    terminal = io.BytesIO()
    run_command(words, io.BytesIO(stdin.encode()), terminal, terminal)
    return terminal.getvalue().decode()


async def live_screen():
    async with piloting.opened() as pilot:
        await pilot.pause()
        return piloting.screen(pilot)


def answer_to(typed):
    prompt, _space, line = typed.partition(" ")
    if prompt == ">":
        greeting = printed(["play"])
        return printed(["play"], stdin=line).removeprefix(greeting)
    program, *words = shlex.split(line)
    assert program == "dice"
    answer = printed(words)
    if words[:1] in (["play"], ["joue"]):
        with speaking(os.environ["DICE_LANG"]):
            return asyncio.run(live_screen())
    return answer


def as_in_the_docs(answer):
    for form in ("%Y-%m-%d", "%d/%m/%Y"):
        answer = answer.replace(date.today().strftime(form), DAY_OF_THE_EXAMPLES.strftime(form))
    return "".join(line.rstrip() + "\n" for line in answer.strip("\n").split("\n"))


def is_an_excerpt(shown, answer):
    lines = shown.strip("\n").split("\n")
    assert set(lines) - {LEFT_OUT, ""}, "an example shows at least one line of its answer"
    pattern = "".join(
        r"(?:.*\n)+" if line == LEFT_OUT else re.escape(line + "\n") for line in lines
    )
    return re.fullmatch(pattern, answer) is not None


@pytest.mark.parametrize(
    "page", [page for page in PAGES if examples(page, "console")], ids=lambda page: page.name
)
def test_a_pages_transcripts_are_real(page, monkeypatch, request):
    if page.name == "plugins.md":
        request.getfixturevalue("threes")
    if page.name == "guide-fr.md":
        monkeypatch.setenv("DICE_LANG", "fr")
    for language, file, text in blocks(page):
        if file:
            Path(file).parent.mkdir(parents=True, exist_ok=True)
            Path(file).write_text(text, encoding="utf-8")
        elif language == "console":
            for typed, shown in steps(text):
                answer = as_in_the_docs(answer_to(typed))
                assert is_an_excerpt(shown, answer), f"{typed}\n{answer}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_transcript_escapes_that_test(page):
    """An indented block would, and so would one that is not marked `console`."""
    typed = re.findall(r"^ *\$ dice\b", page.read_text(encoding="utf-8"), re.MULTILINE)
    run = re.findall(r"^\$ dice\b", "".join(examples(page, "console")), re.MULTILINE)
    assert typed == run


SCRIPTING = ROOT / "docs/scripting.md"
SCRIPTS = [(["bash", "-ec"], code) for code in examples(SCRIPTING, "sh")]
SCRIPTS += [([sys.executable, "-c"], code) for code in examples(SCRIPTING, "python")]


@pytest.mark.parametrize(("runner", "code"), SCRIPTS, ids=range(len(SCRIPTS)))
def test_a_script_runs(runner, code):
    if runner[0] == "bash" and sys.platform == "win32":
        pytest.skip("Windows has no bash")
    done = subprocess.run([*runner, code], env=os.environ | {"PATH": PATH}, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


def prose(page):
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, page):
    path, _hash, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_lead_somewhere(page):
    links = re.findall(r"""(?:\]\(|src=")(?!https:)([^)"]+)""", prose(page))
    assert [link for link in links if not leads_somewhere(link, page)] == []


def test_the_generated_files_are_current():
    files = regenerate.index() | regenerate.index_of_commands() | regenerate.manuals()
    stale = [path for path, content in files.items() if path.read_bytes() != content]
    assert stale == [], "run: python -m tools.regenerate"


def test_the_man_page_has_every_command_and_option(dice):
    roff = (ROOT / "man/dice.1").read_text().replace(r"\-", "-")
    shown = dice("man").out
    for command in commands.listed():
        for word in [f"dice {command.name}", *(flag.name for flag in command.flags)]:
            assert word in roff
            assert word in shown


@pytest.mark.parametrize(
    ("page", "summary"),
    [
        ("man/dice.1", "dice - A scorekeeper and referee"),
        ("man/fr/dice.1", "vos jeux de dés, avec"),
    ],
)
def test_a_man_page_is_sound_and_whatis_reads_it(page, summary):
    if not (shutil.which("mandoc") and shutil.which("lexgrog")):
        pytest.skip("this system has no mandoc and man-db")
    lint = subprocess.run(["mandoc", "-T", "lint", ROOT / page], capture_output=True)
    assert (lint.returncode, lint.stdout) == (0, b"")
    utf_8 = os.environ | {"LC_ALL": "C.UTF-8"}
    assert summary in subprocess.check_output(["lexgrog", ROOT / page], env=utf_8).decode()
