"""The verbs that one game reads: the common ones, and any of its own.

A game's own verb is a word in that game alone. So adding a game never changes how a line of
another game is read, or which names its players and boxes may have.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from scorekeeper.engine.verbs import LOSE, SAID, SPELLINGS, VERBS, Kind, Takes, Verb


class Vocabulary(NamedTuple):
    spellings: Mapping[str, Verb]
    """The verbs by their folded names, in English and in French."""
    said: Mapping[str, Verb]
    """The verbs by the other forms that people say."""

    def verb_for(self, word: str) -> Verb | None:
        """The verb that a folded word stands for, in any of its forms."""
        return self.spellings.get(word) or self.said.get(word)


@cache
def vocabulary_of(game_verbs: tuple[Verb, ...]) -> Vocabulary:
    """The vocabulary of a game that has these `verbs`. Raises ValueError if one cannot be read."""
    spellings = dict(SPELLINGS)
    said = dict(SAID)
    for verb in game_verbs:
        if verb not in VERBS:
            _check_own_verb(verb, spellings)
            spellings |= dict.fromkeys(verb.spellings, verb)
            said |= dict.fromkeys(verb.also, verb)
    return Vocabulary(spellings, said)


def _check_own_verb(verb: Verb, taken: Mapping[str, Verb]) -> None:
    """These errors are for the author of a game, so they are not translated."""
    for word in (*verb.spellings, *verb.also):
        if word in taken:
            raise ValueError(f"The verb {verb} cannot use {word!r}, which means {taken[word]}.")
    if (verb.kind is Kind.DECISION and verb is not LOSE) or verb.takes is Takes.THROW:
        raise ValueError(f"The verb {verb} cannot be a throw or a decision: use the common ones.")
