"""Rewrites for lines that the plain language would read as something that was not meant.

They apply to what a person types. A stored entry is never rewritten: it must always replay as
it did when it was saved.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import pairwise

from scorekeeper.base.errors import Illegal, Malformed
from scorekeeper.base.language import N_, _
from scorekeeper.base.text import fold, in_quotes, quoted, starting_with
from scorekeeper.engine import Player
from scorekeeper.engine.match import Match
from scorekeeper.engine.verbs import GIVE, JOIN, ROLL, SAID, SPELLINGS, Verb
from scorekeeper.notation.words import is_number

_AZERTY = str.maketrans("&é\"'(-", "123456")
_TOP_ROW = r"""[&é"'(-]"""
_ONE_TOTAL_OR_TWO = r"(?<![^\s:,])\+\s*([0-9]{2,3})\s+([1-9][0-9]{2})(?![0-9])"
_ZERO_THOUSANDS = r"(?i)(?:\+|\b(?:total|adjust|ajuste)\s)\s*(-?0+\s+[0-9]{3})(?![0-9])"
"""`+0 350`, which the plain language reads as 0350."""
_BETWEEN_TWO_NUMBERS = r"[0-9] (aux?|a|en|dans|sur|in|on|for|pour|de|of) [+-]?[0-9]"
"""`1250 en 1350` is no list of two turns."""
_THROW_AGAIN = r"\b(relancer?|reroll|(roll|throw) again)\b(?! *[0-9])"


def corrected(line: str, match: Match) -> str:
    """Make `give 2 pot` a gift to the pot, and `join Dan after Anne` seat a player called Dan."""
    head, verb, words = _split_before_a_name(line, match)
    seated = match.table.by_name
    if verb is GIVE and _is_for_the_pot(words, seated):
        return " ".join([head, *words[:-1]]).strip()
    if verb is JOIN and (index := _index_of_after(words, seated)):
        return " ".join([head, *words[:index], "--after", *words[index + 1 :]]).strip()
    return line


def _split_before_a_name(line: str, match: Match) -> tuple[str, Verb | None, list[str]]:
    """Find the first verb that takes a name. Return the line through it, the verb, and the rest."""
    name, colon, rest = line.partition(":")
    speaker = name + colon if colon else ""
    words = (rest if colon else line).split()
    verbs = match.game.vocabulary.spellings
    for index, word in enumerate(words):
        verb = verbs.get(fold(word))
        if verb and verb.names_players:
            return " ".join([speaker, *words[: index + 1]]), verb, words[index + 1 :]
    return line, None, []


def _is_for_the_pot(words: list[str], seated: Mapping[str, Player]) -> bool:
    """True for an amount and then `pot`, unless a player has that name."""
    if not words or "pot" in seated:
        return False
    *amount, last = map(fold, words)
    return last == "pot" and all(map(is_number, amount))


def _index_of_after(words: list[str], seated: Mapping[str, Player]) -> int | None:
    """Where a plain `after` stands between a newcomer's name and a player's, if it does."""
    folded = [fold(word) for word in words]
    if "--after" in folded or " ".join(folded) in seated:
        return None
    for index in range(1, len(folded)):
        following = " ".join(folded[index + 1 :])
        if folded[index] in ("after", "apres") and starting_with(following, seated):
            return index
    return None


def two_readings_of_total(line: str) -> tuple[str, str] | None:
    """The two readings of a line with `+350 200` in it: as `+350200`, and as `+350 +200`."""
    pattern = re.compile(_ONE_TOTAL_OR_TWO)
    if not pattern.search(line):
        return None
    return pattern.sub(r"+\1\2", line), pattern.sub(r"+\1 +\2", line)


def check_typed(line: str, match: Match) -> None:
    """Refuse a line in which the plain language would pass over a word."""
    _head, verb, words = _split_before_a_name(line, match)
    if verb is JOIN:
        _check_the_seat(words, match)
    moves = line.partition(" #")[0]
    if verb is None and (found := re.search(_ZERO_THOUSANDS, moves)):
        said = _("{word} is no number. For two turns, put a ; between them.", word=quoted(found[1]))
        raise Malformed(said)


def _check_the_seat(words: list[str], match: Match) -> None:
    """Someone who comes back gets their old seat, so `--after` must not ask for another."""
    folded = [fold(word) for word in words]
    if "--after" not in folded:
        return
    index = folded.index("--after")
    leaver = match.table.by_name.get(" ".join(folded[:index]))
    if not leaver or not leaver.has_left or not words[index + 1 :]:
        return
    wanted, seats = match.player(" ".join(words[index + 1 :])), match.table.seats
    around = [seat for seat in seats if seat in (leaver, wanted) or not seat.has_left]
    if around[around.index(leaver) - 1] is not wanted:
        said = N_("{player} gets their old seat back, after {neighbour}: type {line}.")
        neighbour = around[around.index(leaver) - 1]
        raise Illegal(
            _(said, player=leaver, neighbour=neighbour, line=in_quotes(f"{JOIN.spoken} {leaver}"))
        )


def without_loose_words(plain: str, match: Match) -> str:
    """Drop `de` before a number, where it is no column; refuse `un` where it is no article."""
    words = plain.split()
    if not (match.game.total_step or match.game.boxes) or _split_before_a_name(plain, match)[1]:
        return plain
    if match.game.total_step and (link := re.search(_BETWEEN_TWO_NUMBERS, plain)):
        raise Malformed(_("The word {word} is one too many.", word=quoted(link[1])))
    kept: list[str] = []
    for word, following in pairwise([*words, ""]):
        if word.strip(",") in ("un", "une") and not _is_an_article(kept, following, match):
            raise Malformed(_("The word {word} is one too many.", word=quoted(word)))
        if word != "de" or not is_number(following) or _is_in_a_box(kept, following, match):
            kept.append(word)
    return " ".join(kept)


def _is_an_article(before: list[str], following: str, match: Match) -> bool:
    """It is one before the name of a combination, as in `un full`; and after `roll` it counts."""
    if before and match.game.vocabulary.spellings.get(before[-1]) is ROLL:
        return True
    boxes = {name: box for box, names in match.game.boxes.items() for name in names.split()}
    return any(not box.isdigit() for box in starting_with(following, boxes))


def _is_in_a_box(before: list[str], following: str, match: Match) -> bool:
    """As in the row `moins-de-11`."""
    return bool(before) and any(f"{before[-1]}-de-{following}" in box for box in match.game.boxes)


def asks_to_throw_again(line: str) -> bool:
    """True if it says `relance` or the like, with no faces after it."""
    return re.search(_THROW_AGAIN, fold(line.partition(" #")[0])) is not None


def last_throw_was_real(match: Match) -> bool:
    """Whether the player to move has thrown in this turn or round, and last with real dice."""
    for entry, turn in zip(reversed(match.log), reversed(match.turn_numbers), strict=True):
        throws = [move for move in entry.moves if move.verb is ROLL]
        if turn != match.table.played:
            break
        if throws and match.turn and entry.player == match.turn.name:
            return "virtual" not in throws[-1].args
    return False


def with_digits(line: str, names: Iterable[str]) -> str:
    """Turn words typed on an AZERTY keyboard's top row without Shift into the faces meant.

    The players' `names` are left alone.
    """
    start = line.find(":") + 1
    for name in names:
        if fold(line).startswith(f"{fold(name)} "):
            start = max(start, len(name))
    speaker, rest = line[:start], line[start:]
    # Among other words, a lone - or & is more likely itself than a face.
    shortest = 1 if len(rest.split()) == 1 else 2
    pieces = re.split(r"(\s+)", rest)
    for index, word in enumerate(pieces):
        verb = SPELLINGS.get(fold(word)) or SAID.get(fold(word))
        if verb and verb.names_players:
            break
        if len(word) >= shortest and re.fullmatch(f"{_TOP_ROW}+", word):
            pieces[index] = word.translate(_AZERTY)
    return speaker + "".join(pieces)


def with_amounts_in_digits(line: str, match: Match) -> str:
    """The line with its numbers in digits. A speaker's name and a newcomer's are left alone."""
    if _split_before_a_name(line, match)[1] is JOIN:
        return line
    speaker, colon, moves = line.rpartition(":")
    if match.game.total_step > 1:  # where `1.500` has no decimals, and `2 cents` is one number
        moves = re.sub(r"(?<![0-9.,])([1-9][0-9]?)[.,]([0-9][05]0)(?![0-9.,])", r"\1\2", moves)
        moves = re.sub(r"(?<![0-9] )\b([2-9]) (cents?|hundred)$", r"\g<1>00", moves)
    return speaker + colon + with_numbers_in_digits(moves)


def with_numbers_in_digits(text: str) -> str:
    """`vingt-cinq` as 25, in either language; or the text as it is, if that could misread it.

    A word for 6 or less may be a count. A number beside another may be part of it, as in
    `3 cents` or `mille 200`.
    """
    from text_to_num import alpha2digit

    converted = alpha2digit(alpha2digit(text, "fr", 7), "en", 7)
    new = Counter(re.findall("[0-9]+", converted)) - Counter(re.findall("[0-9]+", text))
    side_by_side = re.findall("(?=\\b([0-9]+)(?: et| and)? +([0-9]+))", converted)
    is_doubtful = any(len(number) == 1 and number <= "6" for number in new) or any(
        first in new or second in new for first, second in side_by_side
    )
    return text if is_doubtful else converted
