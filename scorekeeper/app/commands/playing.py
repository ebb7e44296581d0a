"""Looking at a game, stepping through its log, and playing a script."""

from pathlib import Path
from typing import Annotated

from scorekeeper.app import phones
from scorekeeper.app.call import Call
from scorekeeper.app.commands import completions
from scorekeeper.app.commands.declaring import command
from scorekeeper.app.commands.parameters import as_one_argument
from scorekeeper.base.errors import Illegal
from scorekeeper.base.language import N_, _
from scorekeeper.notation.command_syntax import EVENING, LOOKING, MENDING, SESSIONS, Argument, Flag
from scorekeeper.present.answer import Answer, Status
from scorekeeper.present.playing import Chart, Log, Peeked, Undone
from scorekeeper.present.viewer import Access
from scorekeeper.storage import files
from scorekeeper.storage.decoding import decode

Count = Annotated[int, Argument("[N]", N_("How many entries."))]


@command(
    EVENING,
    N_("Show the board, and who is to play."),
    french="état",
    tip=N_("the whole board"),
    access=Access.TABLE,
)
def status(
    call: Call,
    chart: Annotated[
        bool, Flag("--chart", N_("Draw the race of the scores."), french="--courbe")
    ] = False,
) -> Status:
    return Status(call.session(), with_chart=chart)


@command(
    LOOKING,
    N_("Draw the race of the scores."),
    french="courbe",
    tip=N_("the race of the scores"),
    access=Access.TABLE,
)
def chart(call: Call) -> Chart:
    return Chart(call.session())


@command(
    EVENING,
    N_("Take the last entries back."),
    french="annule annuler",
    example="2",
    tip=N_("take the last entry back"),
    access=Access.TABLE,
)
def undo(call: Call, count: Count = 1) -> Undone:
    with call.changing() as session:
        seen_before = session.match.public_log()
        entries = session.undo(count)
        phones.check_undo(seen_before, call.viewer, session)
        return Undone(session, entries=entries)


@command(
    MENDING,
    N_("Restore what undo took back."),
    french="rétablis rétablir",
    tip=N_("restore what was taken back"),
    access=Access.TABLE,
)
def redo(call: Call, count: Count = 1) -> Answer:
    with call.changing() as session:
        before = len(session.match.log)
        events = session.redo(count)
        phones.check_own(session.match.log[before:], call.viewer, session)
        return Answer(session, events)


@command(
    LOOKING,
    N_("List the entries, with their numbers."),
    french="journal",
    tip=N_("the entries, with their numbers"),
    access=Access.TABLE,
)
def log(
    call: Call,
    name: Annotated[
        list[str] | None,
        Argument("[NAME]", N_("Only this player's entries."), completions.seated_players),
    ] = None,
) -> Log:
    session = call.session()
    return Log(session, session.match.player(" ".join(name)) if name else None)


@command(
    LOOKING,
    N_("Show a hidden hand."),
    french="regarde regarder",
    example="Anne",
    tip=N_("look under the cup"),
    short_form=as_one_argument,
)
def peek(
    call: Call,
    name: Annotated[
        str,
        Argument(
            "[NAME]", N_("Whose; by default, whoever is to play."), completions.seated_players
        ),
    ] = "",
) -> Peeked:
    session = call.session()
    match = session.match
    if not match.game.hidden:
        raise Illegal(_("This game has no hidden dice: status shows everything."))
    player = match.player(name) if name else match.pending().player
    if player not in match.game.cups:
        raise Illegal(_("{player} has no hidden hand now.", player=player))
    return Peeked(session, player, match.game.cups[player])


@command(
    SESSIONS,
    N_("Play a script of moves, all or nothing."),
    french="exécute exécuter",
    example=N_("evening.txt"),
)
def run(
    call: Call,
    script: Annotated[str, Argument("FILE|-", N_("One line a move; - is standard input."))],
) -> Answer:
    store = call.workspace.store()
    if script == "-":
        script, content = _("standard input"), call.front_end.standard_input()
    else:
        content = files.read_named(Path(script))
    lines = decode(content, script).split("\n")
    with store.changing() as session:
        return Answer(session, session.run(lines, script))
