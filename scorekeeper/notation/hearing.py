"""What is said at a table, made ready for a game that has its own ways of speaking."""

import re

from scorekeeper.base.text import fold
from scorekeeper.engine import Game
from scorekeeper.notation.counts import COUNTS, FACES

_BEFORE_A_CLAIM = r"^(je dis|j'annonce|annonce|moi|i say|i call|i(?= bid\b)) "
_TIMES = r"(?<=[0-9a-z]) (x|×|fois|times) (?=\w)|(?<=[0-9]) ?[x×] ?(?=[0-9])"


def heard(said: str, game: Game) -> str:
    """The plain line that the game makes of it, or nothing."""
    if type(game).hears is Game.hears:
        return ""
    text = re.sub(_BEFORE_A_CLAIM, "", fold(said).strip("!?. "))
    *first, last = re.sub(_TIMES, " ", text).replace(",", " ").split() or [""]
    # `fives` and `aces` are faces, which come last: they are never a count.
    return game.hears(
        [*(_word(word, game) for word in first), FACES.get(last) or _word(last, game)]
    )


def _word(word: str, game: Game) -> int | str:
    from text_to_num import alpha2digit

    if word in COUNTS:
        return COUNTS[word]
    if word in FACES:
        return word
    if verb := game.vocabulary.verb_for(word):
        return verb.name
    in_digits = alpha2digit(alpha2digit(word, "fr", 0), "en", 0)
    return int(in_digits) if re.fullmatch("[0-9]{1,7}", in_digits) else word
