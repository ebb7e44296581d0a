"""In a shell, a first word that is no command may be a move, a slip, or the name of a game."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from scorekeeper.app.call import Call
from scorekeeper.app.invocation import MOVE, Invocation
from scorekeeper.base.errors import DiceError, Malformed, UsageError
from scorekeeper.base.language import _
from scorekeeper.base.text import fold
from scorekeeper.engine.verbs import SAID, SPELLINGS
from scorekeeper.notation import command_names
from scorekeeper.notation.command_names import unknown_command
from scorekeeper.notation.words import looks_like_faces
from scorekeeper.present.prompt import instead_of


@contextmanager
def explaining_the_first_word(invocation: Invocation, call: Call) -> Iterator[None]:
    """Refuse an unknown command, and answer `dice yams Anne Bruno` with the one that was meant."""
    words = invocation.after_dashes
    if invocation.command != MOVE or invocation.words or fold(words[0]) in SPELLINGS:
        yield
        return
    try:
        if "--as" not in invocation.common and not _may_begin_a_line(words, call):
            raise _neither_command_nor_move(words, call)
        yield
    except (Malformed, UsageError) as error:
        if not _is_a_player(words[0], call) and (meant := _start_command(words)):
            error.message = _("To start that game, type: {command}", command=meant)
        raise


def _may_begin_a_line(words: Sequence[str], call: Call) -> bool:
    if any(":" in word for word in words):
        return True
    words = " ".join(words).partition(";")[0].split() or words
    first = fold(words[0]).partition(" ")[0]
    if first in SPELLINGS or first in SAID or first.startswith("+") or looks_like_faces(first):
        return True
    from scorekeeper.notation.readings import could_begin

    return call.workspace.has_session() and could_begin(words, call.session().match)


def _neither_command_nor_move(words: Sequence[str], call: Call) -> UsageError:
    from scorekeeper.notation.intents import advice_on

    line = " ".join(words)
    error = unknown_command(words[0], suggests=not advice_on(line))
    if call.workspace.has_session() and not call.session().match.over:
        error.message += "\n" + instead_of(line, call.session())
    elif advice := advice_on(line, is_over=True):
        error.message += "\n" + advice
    return error


def _is_a_player(word: str, call: Call) -> bool:
    """Mia may be at the table, whatever game is played there."""
    with suppress(DiceError):
        return fold(word) in call.session().match.table.by_name
    return False


def _start_command(words: Sequence[str]) -> str:
    from scorekeeper.app.seating import game_and_rest

    with suppress(DiceError):
        rules, rest = game_and_rest(words)
        if not any(looks_like_faces(fold(word)) or fold(word) in SPELLINGS for word in rest):
            return command_names.command("start", rules.id, *rest)
    return ""
