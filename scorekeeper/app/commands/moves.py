"""Each verb as a command, so that it has a page of help and a place in the manual."""

from typing import Annotated

from scorekeeper.app import playing
from scorekeeper.app.call import Call
from scorekeeper.app.commands.declaring import command
from scorekeeper.app.commands.parameters import Speaker
from scorekeeper.app.invocation import MOVE
from scorekeeper.base.language import N_
from scorekeeper.engine.verbs import ROLL, VERBS, Kind
from scorekeeper.notation.command_syntax import EVENING, MOVES, TABLE, WAGERS, Argument
from scorekeeper.present.answer import Answer
from scorekeeper.present.viewer import Access

GROUPS = {Kind.MOVE: MOVES, Kind.WAGER: WAGERS, Kind.DECISION: TABLE}


@command(MOVES, "", name=MOVE, access=Access.TABLE, takes_a_line=True)
def move(
    call: Call,
    words: Annotated[
        list[str] | None, Argument("[WORD]...", N_("The move's words, and any moves after it."))
    ] = None,
    player: Speaker = None,
) -> Answer:
    return playing.play(call, playing.line_of(player, words or ()))


for verb in VERBS:
    declare = command(
        EVENING if verb is ROLL else GROUPS[verb.kind],
        verb.summary,
        name=verb.name,
        french=verb.french,
        example=verb.example.removeprefix(verb.name).strip(),
    )
    declare(move)
