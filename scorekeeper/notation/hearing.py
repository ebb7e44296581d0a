"""What is said at a table, made ready for a game that has its own ways of speaking."""

import re

from scorekeeper.base.text import fold
from scorekeeper.engine import Game
from scorekeeper.engine.verbs import DOUBT, LOSE
from scorekeeper.notation.counts import COUNTS, FACES

_BEFORE_A_CLAIM = (
    r"^((je dis|j'annonce|annonce|dit|moi|je monte a|il y (en )?a|au moins"
    r"|i say|says|i call|i(?= bid\b)|there (are|is)|at least) )+"
)
_TIMES = r"(?<=\w) (x|×|fois|times|des de) (?=\w)|(?<=[0-9]) ?[x×] ?(?=[0-9])"
_WAYS_TO_SAY = {
    DOUBT: r"tu (mens|bluffes)|je (ne te|n'y|te) crois pas|bluff|you('re| are) (lying|bluffing)"
    r"|i (don't believe (you|it)|doubt (it|that))",
    LOSE: r"(perd|a perdu|loses|(has )?lost)"
    r"( (un de|une vie|le tour|la manche|a die|a life|the round|the half))?",
}
_LAST_WORDS = FACES | dict.fromkeys(("paco", "pacos", "joker", "jokers"), 1)


def heard(said: str, game: Game) -> str:
    """The plain line that the game makes of it, or nothing."""
    if type(game).hears is Game.hears and _WAYS_TO_SAY.keys().isdisjoint(game.verbs):
        return ""
    text = re.sub(_BEFORE_A_CLAIM, "", fold(said).strip("!?. "))
    for verb, ways in _WAYS_TO_SAY.items():
        is_said = re.fullmatch(ways, text) or game.vocabulary.verb_for(text) is verb
        if verb in game.verbs and is_said:
            return verb.name
    *first, last = re.sub(_TIMES, " ", text).replace(",", " ").split() or [""]
    words = [_word(word, game) for word in first]
    return game.hears([*words, _LAST_WORDS.get(last) or _word(last, game)])


def _word(word: str, game: Game) -> int | str:
    from text_to_num import alpha2digit

    if word in COUNTS:
        return COUNTS[word]
    if word in FACES:  # such as `fives`, which is never a count
        return word
    if verb := game.vocabulary.verb_for(word):
        return verb.name
    in_digits = alpha2digit(alpha2digit(word, "fr", 0), "en", 0)
    return int(in_digits) if re.fullmatch("[0-9]{1,7}", in_digits) else word
