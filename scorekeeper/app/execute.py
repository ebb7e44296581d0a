"""Carrying a command out. Every front end comes through here."""

from contextlib import suppress

from scorekeeper import games
from scorekeeper.app import playing
from scorekeeper.app.call import Call
from scorekeeper.app.invocation import MOVE, Invocation
from scorekeeper.base.errors import FileError, UsageError
from scorekeeper.base.language import LANGUAGES, _, speaking
from scorekeeper.engine.options import SPREADSHEETS
from scorekeeper.present.result import Result
from scorekeeper.present.viewer import Access


def execute(invocation: Invocation, call: Call) -> Result:
    """Or a DiceError, in the viewer's language."""
    with speaking(call.viewer.language):
        try:
            with games.blaming_plugins():
                return _execute(invocation, call)
        except OSError as error:
            path, fault = error.filename or "dice", error.strerror or error
            raise FileError(_("{path}: {fault}", path=path, fault=fault)) from None


def with_common_flags(call: Call, invocation: Invocation) -> Call:
    """The call as `--session` and `--lang` change it."""
    if invocation.given_twice:
        raise UsageError(_("{key} is given twice, with two values.", key=invocation.given_twice))
    if "--lang" in invocation.common:
        language = invocation.common["--lang"].lower()
        if language not in LANGUAGES:
            raise UsageError(_("--lang takes {codes:or}.", codes=list(LANGUAGES)))
        if not invocation.json:  # JSON is for programs, so it is the same in every language
            call = call._replace(viewer=call.viewer._replace(language=language))
    if "--session" in invocation.common:
        _check_access(call, Access.COMPUTER)
        if invocation.command.startswith("contest "):
            raise UsageError(_("A contest is named by --contest, and a table's game by --game."))
        call = call._replace(workspace=call.workspace.on(invocation.common["--session"]))
    return call


def _execute(invocation: Invocation, call: Call) -> Result:
    if invocation.command == MOVE and not invocation.words:
        # With no flag there is nothing for Typer to parse, and loading it is most of a run.
        _check_access(call, Access.TABLE)
        return playing.play(
            call, playing.line_of(invocation.common.get("--as"), invocation.after_dashes)
        )

    from scorekeeper.app import commands
    from scorekeeper.app.commands.parsing import parse

    if invocation.wants_help:
        _check_access(call, Access.COMPUTER)
        if invocation.command == MOVE and invocation.after_dashes and call.workspace.has_session():
            with suppress(UsageError):  # it may be a verb of this game's own
                return commands.load("help").run(call, topic=invocation.after_dashes[0])
        return commands.help_on(None if invocation.command == MOVE else invocation.command)
    command = commands.load(invocation.command)
    _check_access(call, command.access)
    typed = " ".join([*invocation.words, *invocation.after_dashes]).lower()
    if any(suffix in typed for suffix in (".toml", *SPREADSHEETS)):
        call.only_at_the_computer()  # a browser names no file
    call = call._replace(words_after_dashes=len(invocation.after_dashes))
    return command.run(call, **parse(command, invocation))


def _check_access(call: Call, needed: Access) -> None:
    if call.viewer.access < needed:
        raise UsageError(_("That can only be done on the computer."))
