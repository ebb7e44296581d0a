"""The results that a shell does not simply print: questions, a file's bytes, help, the manual."""

import shutil
import subprocess
import sys

from scorekeeper.app.interview import Interview
from scorekeeper.cli import terminal
from scorekeeper.cli.asking import conduct
from scorekeeper.cli.help_pages import show_help
from scorekeeper.present.files import Output
from scorekeeper.present.manual import CommandHelp, Manual, PromptHelp
from scorekeeper.present.result import Result, present
from scorekeeper.present.viewer import Viewer
from scorekeeper.render.terminal import Terminal


def show_in_the_shell(result: Result, viewer: Viewer) -> None:
    if isinstance(result, Interview):
        terminal.show_result(conduct(result), viewer)
    elif isinstance(result, Output):
        terminal.show_bytes(result.content)
    elif isinstance(result, PromptHelp):
        show_help(None)
    elif isinstance(result, CommandHelp):
        show_help(result.command, result.subcommands)
    elif isinstance(result, Manual) and terminal.is_interactive() and shutil.which("less"):
        page = terminal.rendered(sys.stdout, Terminal().text(present(result, viewer)))
        subprocess.run(["less", "-R"], input=page, encoding=sys.stdout.encoding, errors="replace")
    else:
        terminal.show_result(result, viewer)
