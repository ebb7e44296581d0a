"""Help: the commands, the moves, the manual page, completion, and where the files are."""

from collections.abc import Iterable
from typing import Annotated

from scorekeeper.app import commands
from scorekeeper.app.call import Call
from scorekeeper.app.commands.declaring import command
from scorekeeper.app.lines import match_in_hand
from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import N_, _
from scorekeeper.base.text import fold
from scorekeeper.engine.verbs import SAID, SPELLINGS, VERBS, Verb
from scorekeeper.notation.command_index import COMMANDS
from scorekeeper.notation.command_names import (
    COMMAND_WORDS,
    spoken_command,
    subcommand,
    unknown_command,
)
from scorekeeper.notation.command_syntax import GAMES, Argument, Flag
from scorekeeper.present.completion import SCRIPTS, CompletionScript
from scorekeeper.present.files import Output, Places
from scorekeeper.present.manual import Manual
from scorekeeper.present.moves import Moves, OwnMoves
from scorekeeper.present.result import Result
from scorekeeper.present.viewer import Access
from scorekeeper.render.roff import roff
from scorekeeper.render.style import render
from scorekeeper.render.terminal import Terminal
from scorekeeper.storage import places


def command_names(workspace: object, words: list[str]) -> Iterable[str]:
    return map(spoken_command, COMMANDS)


@command(
    GAMES,
    N_("List the commands, or explain one."),
    name="help",
    french="aide ?",
    example=N_("fix"),
    tip=N_("this list"),
)
def explain(
    call: Call,
    topic: Annotated[
        str | None, Argument("[COMMAND]", N_("A command, or a move."), command_names)
    ] = None,
    below: Annotated[
        str | None, Argument("[WORD]", N_("Its second word, as in contest draw."))
    ] = None,
) -> Result:
    if topic is None:
        return commands.help_on(None)
    word = fold(topic)
    if verb := SPELLINGS.get(word) or SAID.get(word):
        return commands.help_on(verb.name)
    if word not in COMMAND_WORDS:
        if own := [verb for verb in _own_verbs(call) if word in (*verb.spellings, *verb.also)]:
            return OwnMoves(own)
        raise unknown_command(topic)
    name = COMMAND_WORDS[word] if below is None else subcommand(COMMAND_WORDS[word], below)
    if name is None:
        raise unknown_command(f"{topic} {below}", suggests=False)
    return moves(call) if name == "moves" else commands.help_on(name)


@command(
    GAMES, N_("List the moves, and the ways to type them."), french="coups", access=Access.TABLE
)
def moves(call: Call) -> Moves:
    return Moves(_own_verbs(call))


def _own_verbs(call: Call) -> list[Verb]:
    match = match_in_hand(call.workspace)
    return [verb for verb in match.game.verbs if verb not in VERBS] if match else []


@command(GAMES, N_("Show the manual page."), french="manuel")
def man(
    call: Call, source: Annotated[bool, Flag("--roff", N_("Print its source instead."))] = False
) -> Result:
    manual = Manual(commands.listed())
    if source:
        text = roff(manual)
        return Output(text.encode(), {"text": text})
    return Manual(manual.commands, render(Terminal().text(manual.document(call.viewer))))


@command(GAMES, N_("Print the completion script for a shell."), example="bash")
def completion(
    call: Call, shell: Annotated[str, Argument("bash|zsh|fish", N_("The shell that will load it."))]
) -> CompletionScript:
    if shell not in SCRIPTS:
        raise UsageError(_("Completion exists for {shells}.", shells=list(SCRIPTS)))
    return CompletionScript(shell)


@command(GAMES, N_("Say where the sessions and the settings live."), french="fichiers")
def files(call: Call) -> Places:
    call.disk()
    paths = {
        "sessions": places.sessions(),
        "contests": places.contests(),
        "trash": places.trash(),
        "config": places.config(),
        "games": places.games(),
        "cache": places.cache(),
    }
    return Places(paths, [path for path in paths.values() if not path.exists()])
