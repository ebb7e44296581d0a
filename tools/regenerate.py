"""Write again every file that is made from the code. The tests check them.

    python -m tools.regenerate [--quick]

With --quick, only the indexes, the French catalogues and the manuals are written. Without it, so
are the recorded playthroughs and the screenshots, which takes a minute or two.

A new sentence is added to its `fr.po` with no translation: write one, and run this again.
"""

import os
import pkgutil
import subprocess
import sys
import tempfile
from importlib import import_module

from scorekeeper import games
from scorekeeper.app import commands
from scorekeeper.app.commands.declaring import DECLARED
from scorekeeper.base.language import LANGUAGES, speaking
from scorekeeper.engine import Event
from scorekeeper.notation.command_syntax import COMMON_FLAGS, HELP
from scorekeeper.present import pages
from scorekeeper.present.manual import Manual
from scorekeeper.render.roff import roff
from tests.support import ROOT
from tools.french import catalogues, translations
from tools.playthroughs import recordings
from tools.screens import phone, screenshot, snapshots

COMMAND = "python -m tools.regenerate"


def index():
    """Where each game is, so that a command need not open every folder."""
    folders = sorted(path.parent.name for path in (ROOT / "scorekeeper/games").glob("*/rules.py"))
    found = {
        e.id: name for name in folders for e in import_module(f"{games.__name__}.{name}").GAMES
    }
    games.FOLDERS.update(found)
    rows = "".join(f'    "{game}": "{folder}",\n' for game, folder in found.items())
    text = f'"""The folder of each game. Made by: {COMMAND}"""\n\nFOLDERS = {{\n{rows}}}\n'
    text += "".join(f'SCOREPAD = "{game}"\n' for game in found if games.entry(game).results)
    return {ROOT / "scorekeeper/games/index.py": text.encode()}


def index_of_commands():
    """Each command's names and module, so that a run need not load every command."""
    for module in pkgutil.iter_modules(commands.__path__):
        import_module(f"{commands.__name__}.{module.name}")
    modules = {name: found.run.__module__.rpartition(".")[2] for name, found in DECLARED.items()}
    listed = [DECLARED[name].syntax for name in sorted(DECLARED) if modules[name] != "moves"]
    rows = "".join(
        f'    "{c.name}": ("{modules[c.name]}", "{c.french}"),\n'
        for c in listed
        if " " not in c.name
    )
    below = [found.syntax for name, found in DECLARED.items() if " " in name]
    subcommands = "".join(f'    "{c.name}": "{c.french}",\n' for c in below)
    everyday = "".join(f'    "{command.name}",\n' for command in listed if command.tip)
    every_flag = [*COMMON_FLAGS, HELP, *(flag for command in listed for flag in command.flags)]
    french = {flag.name: flag.french.split()[0] for flag in every_flag if flag.french}
    flags = "".join(f'    "{name}": "{french[name]}",\n' for name in sorted(french))
    text = (
        f'"""Each command\'s module and its other names. Made by: {COMMAND}"""\n\n'
        f"COMMANDS = {{\n{rows}}}\n"
        f"SUBCOMMANDS = {{\n{subcommands}}}\n"
        f"EVERYDAY = {{\n{everyday}}}  # fmt: skip\n"
        f"FRENCH_FLAGS = {{\n{flags}}}\n"
    )
    return {ROOT / "scorekeeper/notation/command_index.py": text.encode()}


def manuals():
    found = {ROOT / "docs/games.md": game_list(), ROOT / "docs/json-games.md": json_keys()}
    for language, man in (("fr", "man/fr"), ("en", "man")):
        with speaking(language):
            found[ROOT / man / "dice.1"] = roff(Manual(commands.listed()))
    return {path: text.encode() for path, text in found.items()}


def game_list():
    lines = ["# The games", "", "`dice rules GAME` shows these pages, with each option's default."]
    lines += ["", "| game | name | en français | about |", "|---|---|---|---|"]
    for game in map(games.shipped, games.ids() + games.named_ids()):
        en, fr = (games.page_path(game, code).relative_to(ROOT) for code in LANGUAGES)
        links = (
            f"[{game.titles[0]}](../{en.as_posix()}) | `{game.id}` | [règles](../{fr.as_posix()})"
        )
        lines.append(f"| {links} | {pages.summary(game)} |")
    return "\n".join(lines) + "\n"


def events_in(package, kind=Event):
    """The events that a package declares, each with its keys."""
    for event in kind.__subclasses__():
        if event.__module__.startswith(f"{package}.") and "says" in vars(event):
            keys = ", ".join(f"`{field}`" for field in event.fields)
            yield f"| `{event.kind}` | {keys} | {event.says} |"
        yield from events_in(package, event)


def json_keys():
    lines = ["# JSON: each game's board and events", "", f"Made by `{COMMAND}`."]
    lines += ["[JSON](json.md) has the rest. Every event also has `kind` and `entry`."]
    sections = {"scorekeeper.engine": []}
    for game in games.catalogue():
        sections.setdefault(game.__module__.rpartition(".")[0], []).append(games.entry(game.id))
    for package, entries in sections.items():
        board = [f"- `{key}`: {text}" for e in entries[:1] for key, text in e.board.items()]
        events = sorted(events_in(package))
        if board or events:
            lines += ["", "## " + (", ".join(f"`{entry.id}`" for entry in entries) or "Any game")]
            lines += ["", "The board:", "", *board] if board else []
            lines += ["", "| event | keys | in words |", "|---|---|---|", *events] if events else []
    return "\n".join(lines) + "\n"


def write(files):
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def write_the_recordings():
    write(recordings())
    with tempfile.TemporaryDirectory() as os.environ["DICE_HOME"]:
        write(screenshot() | phone() | snapshots())


def in_a_new_process(step):
    """So that it loads the indexes and the French that have just been written."""
    code = f"from tools.regenerate import *; {step}"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=ROOT)


if __name__ == "__main__":
    write(index() | index_of_commands() | catalogues())
    in_a_new_process("write(manuals())")
    if "--quick" not in sys.argv:
        print("Recording the playthroughs and the screens…")
        in_a_new_process("write_the_recordings()")
    for sentence, french in translations().items():
        if not any(french):
            print(f"Needs its French in an fr.po: {sentence}")
