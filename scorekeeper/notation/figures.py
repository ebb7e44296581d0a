"""Points as people call them out: `650 0 1200`, or on a sheet `full 25` and `12 aux quatre`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import cast

from scorekeeper.base.errors import Ambiguous, Illegal, Malformed, Refused
from scorekeeper.base.language import _
from scorekeeper.base.text import quoted
from scorekeeper.engine import Game, WithBoxes
from scorekeeper.engine.match import Match
from scorekeeper.engine.spelling import local
from scorekeeper.engine.verbs import SCORE, SCRATCH, TOTAL
from scorekeeper.notation import words as read
from scorekeeper.notation.lines import would_play

_LEADS_TO_A_BOX = {"aux", "au", "a", "en", "dans", "sur", "in", "on", "for", "pour"}
_AN_ADDITION = r"[0-9 ]*[0-9](( \+ |\+)[0-9 ]*[0-9])+"
_WITH_A_PLUS = r"[0-9 ]*[0-9]( \+[0-9 ]*[0-9])+"
_SMALL = _LEADS_TO_A_BOX | set(
    "le la les the un une son sa mon ma his her my de of colonne column point points pt pts".split()
)


def readings(plain: str, match: Match) -> list[list[str]]:
    """Each way to read a line as totals, or as points in a box. A reading is a list of lines."""
    game = match.game
    if game.total_step and (totals := _totals(plain, game.total_step)):
        return [[f"total {total}" for total in totals]]
    if isinstance(game, WithBoxes) and game.bare_hand == "with a box" and not match.roll_off:
        lines = _on_a_sheet(plain, game, match)
        return [[line] for line in dict.fromkeys(lines)]
    return []


def addition(plain: str, game: Game) -> list[list[str]]:
    """The two readings of `1000 + 50`: one turn, or one for each of two players.

    On a scorepad, where scores often have signs, `10 +5` is only a list.
    """
    is_one = re.fullmatch(_AN_ADDITION, plain) or (game.dice and re.fullmatch(_WITH_A_PLUS, plain))
    if not (is_one and game.total_step):
        return []
    totals = [int(total) for total in _totals(plain, game.total_step)]
    return [[f"total {sum(totals)}"], [f"total {total}" for total in totals]] if totals else []


def _totals(plain: str, step: int) -> list[str]:
    """The totals in a line that holds only numbers. `1 050` is one total, and `650 100` two."""
    words = re.sub(r" ?\+ ?", " +", plain).replace(", ", " ").split()
    words = [word for word in words if word not in _SMALL]
    if not all(map(read.is_number, words)):
        return []
    if step > 1 and any(_is_a_hand(word, step) for word in words):
        return []
    if step > 1 and len(words) > 1 and all(re.fullmatch("[1-6]", word) for word in words):
        return []  # faces
    totals: list[str] = []
    for word in words:
        if totals and _continues(totals[-1], word, step):
            totals[-1] += word
        else:
            totals.append(word)
    return totals


def _is_a_hand(word: str, step: int) -> bool:
    """Perhaps with a die too many, or a wrong one. But in steps of 25, 1125 is a total."""
    is_a_total = len(word) == 4 and int(word) % step == 0
    return re.fullmatch("[1-9]{4,}", word) is not None and not is_a_total


def _continues(thousands: str, word: str, step: int) -> bool:
    """True if two numbers are the halves of one. Raises Ambiguous if they could be either."""
    if not re.fullmatch("[0-9]{3}", word):
        return False
    is_no_total_alone = word[0] == "0" or int(thousands) % step != 0
    if is_no_total_alone or re.fullmatch(r"\+[1-9]", thousands):
        return True
    if re.fullmatch("-?[1-9]", thousands):
        raise read.two_readings(f"{thousands} {word}", (thousands + word, f"{thousands}; {word}"))
    return False


def _on_a_sheet(plain: str, game: WithBoxes, match: Match) -> Iterator[str]:
    """The plain lines that words about a box may stand for."""
    plain_times = re.sub(r"^([1-6]) ?[x×] ?([1-6])\b", r"\1x\2", plain)  # `3 × 6` becomes `3x6`
    words = plain_times.replace(",", " ").split()
    verb = game.vocabulary.spellings.get(words[0]) if words else None
    if verb not in (None, SCORE, SCRATCH, TOTAL):
        return
    if verb:
        words = words[1:]
    if place := place_in(words, game):  # the words are a box, with no points
        if match.table.dice or TOTAL not in game.verbs:
            yield f"{SCRATCH if verb is SCRATCH else SCORE} {' '.join(place)}"
            return
        points = 0 if verb is SCRATCH else game.only_worth(place[0])
        if points is not None:
            yield _total_line(points, place)
            return
        if not read.is_number(words[0]):
            said = _("Say what {box} is worth, or give the dice first.", box=local(place[0]))
            raise Illegal(said)
    if verb is TOTAL and words and read.is_number(words[0]):  # which can only be the points
        if place := place_in(words[1:], game):
            yield _total_line(words[0], place)
    elif TOTAL in game.verbs and verb is not SCRATCH:
        yield from _with_points(words, game, plain, match)


def _total_line(points: int | str, place: tuple[str, ...]) -> str:
    return f"total {points} {' '.join(place)}"


def _with_points(words: list[str], game: WithBoxes, line: str, match: Match) -> Iterator[str]:
    """The totals that a box and its points may stand for, in either order; `3x6` is three 6s."""
    if words and (times := re.fullmatch("([1-6])x([1-6])", words[0])):
        count, face = times.groups()
        if place := place_in([face, *words[1:]], game):
            yield _total_line(game.worth_of(int(count), place[0]), place)
        return
    numbers = [word for word in words if read.is_number(word)]
    if len(numbers) == 2 and set(numbers) <= set("123456") and _LEADS_TO_A_BOX.isdisjoint(words):
        raise _two_digits(numbers, [word for word in words if word not in numbers], line, match)
    for index, word in enumerate(words):
        is_the_box = index > 0 and words[index - 1] in _LEADS_TO_A_BOX
        is_a_hand = re.fullmatch("[1-6]{3,}|[1-9]{4,}", word)  # even one that was mistyped
        if not read.is_number(word) or is_the_box or is_a_hand:
            continue
        if place := place_in(words[:index] + words[index + 1 :], game):
            yield _total_line(word, place)


def _two_digits(digits: list[str], others: list[str], line: str, match: Match) -> Refused:
    """The refusal for `3 6`. It lists the readings that would be played."""
    game, (first, second) = cast(WithBoxes, match.game), digits
    totals = [(first, second), (second, first)]
    if int(first) <= game.dice:
        totals.append((str(game.worth_of(int(first), second)), second))
    lines = dict.fromkeys(" ".join(["total", *total, *others]) for total in totals)
    if legal := [way for way in lines if would_play(match, [way])]:
        return read.two_readings(line, legal)
    return Ambiguous(
        _("{line} could mean several things, and none can be played now.", line=quoted(line))
    )


def place_in(words: list[str], game: Game) -> tuple[str, ...]:
    """The box that the words name, with or without their small words; or nothing."""
    for tried in (words, [word for word in words if word not in _SMALL]):
        if tried and tried[0] not in _SMALL:
            with suppress(Malformed):
                return read.place(tried, game)
    return ()
