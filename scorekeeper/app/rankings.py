"""The flags that say how to rank, which `stats` and `contest new` share."""

import re
from typing import Annotated

from scorekeeper.base import limits
from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import N_, _, language
from scorekeeper.base.text import fold
from scorekeeper.engine.spelling import both_ways
from scorekeeper.notation.command_names import spoken_flag
from scorekeeper.notation.command_syntax import Flag
from scorekeeper.records.ranking import WAYS, Ranking

RankBy = Annotated[
    str | None,
    Flag(
        "--rank",
        N_("What to add up for the standings."),
        N_("points|wins|losses|places"),
        french="--classement",
    ),
]
PlacePoints = Annotated[
    str | None, Flag("--places", N_("The points for each rank in a game, as in 5,3,1."), "A,B,…")
]


def read_ranking(rank: str | None, places: str | None) -> Ranking | None:
    by = None if rank is None else one_of(WAYS, rank, "--rank")
    if places is None:
        return Ranking(by) if by else None
    if by not in (None, "places"):
        raise UsageError(_("--places goes only with --rank places."))
    points = re.split(r" *[,;] *| +", places.strip())
    if len(points) > limits.PLAYERS or not all(re.fullmatch("-?[0-9]{1,6}", n) for n in points):
        raise UsageError(_("--places takes a whole number for each rank, as in 5,3,1."))
    return Ranking("places", [int(number) for number in points])


def one_of(words: dict[str, str], typed: str, flag: str) -> str:
    """The English of a flag's value. `words` gives each one's French."""
    if meant := both_ways(words).get(fold(typed)):
        return meant
    known = list(words.values() if language() == "fr" else words)
    raise UsageError(_("{flag} takes {words:or}.", flag=spoken_flag(flag), words=known))
