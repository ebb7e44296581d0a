"""The panels that open over a phone's page. Each is drawn when it is asked for, from its address.

They change nothing: their keys hold lines, which are then sent like any other.
"""

from collections.abc import Callable

from starlette.datastructures import QueryParams

from scorekeeper.app.call import Call
from scorekeeper.base.language import _
from scorekeeper.web.http import HttpError
from scorekeeper.web.panels import contest, evening, mending, moves, options, setting_up

PANELS: dict[str, Callable[[Call, QueryParams], str]] = {
    "card": moves.card,
    "box": moves.box,
    "bet": moves.bet,
    "more": moves.more,
    "typing": moves.typing,
    "turns": mending.turns,
    "turn": mending.turn,
    "menu": evening.menu,
    "player": evening.player,
    "seats": evening.seats,
    "join": evening.join,
    "games": evening.earlier_games,
    "setup": setting_up.setup,
    "change": options.change,
    "result": contest.result,
}
NOT_IN_A_CONTEST = ("join", "games", "setup", "change")


def draw(name: str, call: Call, asked: QueryParams) -> str:
    if name not in PANELS or (call.viewer.table and name in NOT_IN_A_CONTEST):
        raise HttpError(404, _("There is no such page."))
    return PANELS[name](call, asked)
