"""What a line may mean, if the plain language has no meaning for it."""

import re
from collections.abc import Sequence

from scorekeeper.base import limits
from scorekeeper.base.errors import Malformed
from scorekeeper.base.language import N_, _
from scorekeeper.base.text import fold, in_quotes
from scorekeeper.engine import Player
from scorekeeper.engine.match import Match
from scorekeeper.notation import corrections, counts, figures, hearing, phrases, pointing

_WHAT_WAS_LOST = r"(?i)\b(perdu|lost) [0-9]"
"""`perdu 400` is one turn, unlike `raté 400`."""


def speaker_in(line: str, match: Match) -> tuple[str, str]:
    """Split a line into its `NAME: `, which may be empty, and the rest.

    The colon may be left out after a name that means nothing else in this game, and the name may
    come last: `450 for Anne`.
    """
    name, colon, rest = line.partition(":")
    if colon:
        return f"{name}: ", rest
    words = line.split()
    for length in reversed(range(1, min(len(words), limits.NAME))):
        name = fold(" ".join(words[:length])).rstrip(",")
        if player := _player_called(name, match):
            return f"{player}: ", " ".join(words[length:])
    rest, *name_last = re.split(" (?:pour|for) ", line, maxsplit=1)
    if name_last and (player := _player_called(fold(name_last[0]), match)):
        return f"{player}: ", rest
    return "", line


def _player_called(name: str, match: Match) -> Player | None:
    """By their whole name, or by a word of it that is in no other: Mamie, for Mamie Odette."""
    if phrases.has_a_meaning(name, match.game):
        return None
    players = match.table.by_name
    having_it = [players[whole] for whole in players if name in whole.split() and name.isalpha()]
    return players.get(name) or (having_it[0] if len(having_it) == 1 and name[2:] else None)


def readings_of(line: str, match: Match, stored: bool) -> list[list[str]]:
    """What the line may mean in the plain language, other than what it says already."""
    if comes_or_goes := phrases.name_before_its_verb(line, match.game):
        return [[comes_or_goes]]
    speaker, rest = speaker_in(line, match)
    if not stored and (meant := hearing.heard(rest, match.game)):
        return [[speaker + meant]]
    plain = corrections.corrected(phrases.plainly(rest, match.game), match)
    if stored:
        found = figures.readings(plain, match) or [[plain]]
    else:
        found = _readings_of_typed(rest, plain, match)
        if len(found[0]) > 1 and (lost := re.search(_WHAT_WAS_LOST, rest)):
            said = N_("After {word}, a number would be the next player's. Type {word} alone.")
            raise Malformed(_(said, word=in_quotes(lost[1])))
        if speaker and ":" not in line and len(found) == 1 and len(found[0]) > 1:
            said = N_("{line} names one player, but holds several turns. Put a ; between turns.")
            raise Malformed(_(said, line=in_quotes(line)))
    readings = [[speaker + first, *others] for first, *others in found]
    return [reading for reading in readings if fold(" ".join(reading)) != fold(line)]


def _readings_of_typed(said: str, plain: str, match: Match) -> list[list[str]]:
    if told := pointing.readings(said, match) or counts.readings(plain, match):
        return [[reading] for reading in told]
    if faces := phrases.plainly(counts.as_faces(said, match), match.game):
        # Off a sheet, each word may be a face too: `deux six` is 6 6, or 2 6.
        return [[faces]] if match.game.boxes or faces == plain else [[faces], [plain]]
    plain = corrections.without_loose_words(plain, match)
    return figures.addition(plain, match.game) or figures.readings(plain, match) or [[plain]]


def could_begin(words: Sequence[str], match: Match) -> bool:
    """True if some line of this game starts as these words do."""
    line = " ".join(words)
    speaker, _rest = speaker_in(line, match)
    in_digits = corrections.with_numbers_in_digits(line)
    first_word = phrases.plainly(in_digits, match.game).partition(" ")[0]
    if speaker or phrases.name_before_its_verb(line, match.game) or hearing.heard(line, match.game):
        return True
    if match.game.boxes and first_word in (*counts.COUNTS, "a", "le", "la", "the"):
        return True
    return phrases.could_start_a_move(first_word, match.game)
