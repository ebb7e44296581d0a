"""Arguments in, an exit status out, and never a traceback."""

import os
from collections.abc import Sequence

from scorekeeper import games
from scorekeeper.app.call import Call, Finished
from scorekeeper.app.disk_workspace import DiskWorkspace
from scorekeeper.app.execute import execute, with_common_flags
from scorekeeper.app.invocation import MOVE, Invocation
from scorekeeper.base.errors import INTERRUPTED, DiceError, FileError
from scorekeeper.base.language import LANGUAGES, _, preferred_language, speaking
from scorekeeper.cli import terminal
from scorekeeper.cli.first_word import explaining_the_first_word
from scorekeeper.cli.shell import Shell
from scorekeeper.present.answer import Answer
from scorekeeper.present.viewer import Typing, Viewer


def run(words: Sequence[str]) -> int:
    invocation = Invocation(words)
    viewer = _viewer(invocation)
    shell = Shell(invocation.json)
    with speaking(viewer.language):
        try:
            with games.blaming_plugins():
                _answer(invocation, viewer, shell)
        except DiceError as error:
            terminal.report(error, viewer, invocation.json)
            return error.exit_status
        except KeyboardInterrupt:
            said = _("Interrupted. Every file is whole: dice status shows where the game is.")
            done = shell.what_was_done() if shell.what_was_done else None
            terminal.note(str(done or said))
            return INTERRUPTED
        except (Finished, terminal.Closed):
            pass
    return 0


def _viewer(invocation: Invocation) -> Viewer:
    wanted = invocation.common.get("--lang", "").lower()
    language = wanted if wanted in LANGUAGES else preferred_language()
    is_named = invocation.common.get("--session") or os.environ.get("DICE_SESSION")
    typing = Typing.SHELL_WITH_SESSION if is_named else Typing.SHELL
    return Viewer("en" if invocation.json else language, typing=typing)


def _answer(invocation: Invocation, viewer: Viewer, shell: Shell) -> None:
    call = Call(DiskWorkspace(os.environ.get("DICE_SESSION")), viewer, shell)
    call = with_common_flags(call, invocation)
    try:
        if invocation.command == MOVE and invocation.after_dashes[:1] == ["_complete"]:
            from scorekeeper.cli.completion import complete

            complete(call.workspace, *invocation.after_dashes[1:3])
        elif not invocation.command:
            from scorekeeper.cli.welcome import without_a_command

            shell.show(without_a_command(invocation, call), viewer)
        else:
            with explaining_the_first_word(invocation, call):
                result = execute(invocation, call)
            if isinstance(result, Answer) and not call.workspace.is_current(result.session):
                viewer = viewer._replace(typing=Typing.SHELL_WITH_SESSION)
            shell.show(result, viewer)
    except OSError as error:  # on writing the answer
        raise FileError(_("{path}: {fault}", path="dice", fault=error.strerror or error)) from None
