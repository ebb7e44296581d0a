"""Sentences in the reader's language.

`_("{player} takes {amount:tokens}.", player=…, amount=…)` translates a sentence and fills it in.
How a blank is filled depends on its value and its format:

- a tuple is shown as dice;
- a list reads "A, B and C", or "A, B or C" with `{names:or}`;
- a number whose format is one of the `UNITS` gets that noun, singular or plural;
- `{chance:often}` reads "1 time in 3".
"""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, SupportsFloat

if TYPE_CHECKING:
    from gettext import GNUTranslations

LANGUAGES = ("en", "fr")

_language = ContextVar("language", default="en")
_learnt: dict[tuple[str, str], str] = {}


def language() -> str:
    """The code of the language in which the current request is answered."""
    return _language.get()


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Answer one request in a language. Other threads and tasks keep theirs."""
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def _catalogue(code: str) -> "GNUTranslations":
    from gettext import GNUTranslations

    with (Path(__file__).parents[1] / "locale" / f"{code}.mo").open("rb") as compiled:
        return GNUTranslations(compiled)


def learn(code: str, sentences: Mapping[str, str]) -> None:
    """Add the translations that a game from another package brings. Ours come first."""
    _learnt.update({(code, english): str(said) for english, said in sentences.items() if said})


def _translated(message: str) -> str:
    text = _catalogue(language()).gettext(message)
    return _learnt.get((language(), message), text) if text == message else text


def preferred_language() -> str:
    """The language that DICE_LANG, LANGUAGE or the locale asks for, or else English."""
    listed = [code for code in os.environ.get("LANGUAGE", "").split(":") if code[:2] in LANGUAGES]
    from_locale = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    settings = [os.environ.get("DICE_LANG"), *listed, *from_locale]
    wanted = next((setting for setting in settings if setting), "")
    if not wanted and os.name == "nt":
        import locale

        wanted = locale.getlocale()[0] or ""
    code = wanted[:2].lower()
    return code if code in LANGUAGES else "en"


def N_(message: str) -> str:
    """Mark a sentence for translation; `_` is called on it when it is shown."""
    return message


def _(message: str, /, **facts: object) -> str:
    """Translate a sentence, and fill in its blanks."""
    is_as_written = language() == "en" or not message
    text = message if is_as_written else _translated(message)
    return _filled(text, facts) if facts else text


class Phrase:
    """A sentence and its facts as a value. It is put in words only when it is shown."""

    def __init__(self, message: str, /, **facts: object) -> None:
        self.message = message
        self.facts = facts

    def __str__(self) -> str:
        return _(self.message, **self.facts)


def ngettext(one: str, many: str, n: int, /, **facts: object) -> str:
    """Like `_`, for a sentence that is singular or plural according to `n`."""
    if language() == "en":
        text = one if abs(n) == 1 else many
    else:
        text = _catalogue(language()).ngettext(one, many, abs(n))
    return _filled(text, {"n": n, **facts})


UNITS: dict[str, Callable[[int], str]] = {
    "dice": lambda n: ngettext("{n} die", "{n} dice", n),
    "entries": lambda n: ngettext("{n} entry", "{n} entries", n),
    "games": lambda n: ngettext("{n} game", "{n} games", n),
    "lives": lambda n: ngettext("{n} life", "{n} lives", n),
    "mats": lambda n: ngettext("{n} mat", "{n} mats", n),
    "players": lambda n: ngettext("{n} player", "{n} players", n),
    "points": lambda n: ngettext("{n} point", "{n} points", n),
    "sessions": lambda n: ngettext("{n} session", "{n} sessions", n),
    "throws": lambda n: ngettext("{n} throw", "{n} throws", n),
    "tokens": lambda n: ngettext("{n} token", "{n} tokens", n),
}


def face_name(face: object) -> str:
    """A face as the reader's dice show it: a French king is an R."""
    return str(getattr(face, "french", face) if language() == "fr" else face)


def faces(hand: Iterable[object]) -> str:
    return " ".join(map(face_name, hand))


def listing(items: Iterable[object], *, either: bool = False) -> str:
    """`A, B and C`, or with `either`, `A, B or C`."""
    *first, last = [str(item) for item in items] or [""]
    if not first:
        return last
    pattern = N_("{first} or {last}") if either else N_("{first} and {last}")
    return _(pattern, first=", ".join(first), last=last)


def decimal(value: float, places: int = 1) -> str:
    text = f"{value:z.{places}f}"
    return text.replace(".", ",") if language() == "fr" else text


def grouped(number: int) -> str:
    """A long number as the reader writes it: 10 000 in French."""
    if language() == "fr" and number > 9999:
        return f"{number:,}".replace(",", "\xa0")
    return str(number)


def percent(share: float, places: int = 1) -> str:
    """A share as a percentage. It gets one more decimal where it could read as 0% or 100%."""
    nearly_never = 0 < share < 0.01
    nearly_always = places == 0 and 0.99 < share < 1
    if nearly_never or nearly_always:
        places += 1
    return _("{number}%", number=decimal(100 * share, places))


def often(chance: float) -> str:
    """A chance as a child would be told it: 1 time in 3."""
    if chance >= 0.955:
        return _("every time") if chance > 1 - 1e-9 else _("almost always")
    if chance < 0.005:
        return _("almost never")
    if chance < 0.1:
        times, out_of = 1, round(1 / chance)
    else:
        out_of = min((2, 3, 4, 5, 6, 10), key=lambda n: _awkwardness(chance, n))
        times = min(out_of - 1, round(chance * out_of))
    return ngettext("{n} time in {of}", "{n} times in {of}", times, of=out_of)


def _awkwardness(chance: float, out_of: int) -> float:
    """How badly "so many times in `out_of`" tells a chance. Small numbers are preferred."""
    times = round(chance * out_of)
    cost = abs(times / out_of - chance) + out_of / 150
    reads_as_certain = times in (0, out_of)
    return cost + 1 if reads_as_certain else cost


class _Fact:
    """What fills a blank of a sentence, in the reader's language."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __format__(self, manner: str) -> str:
        value = self.value
        if isinstance(value, tuple):
            return faces(value)
        if isinstance(value, list):
            return listing([format(_Fact(item)) for item in value], either=manner == "or")
        if isinstance(value, bool):
            return str(value).lower()
        if manner == "often" and isinstance(value, SupportsFloat):
            return often(float(value))
        if manner in UNITS and isinstance(value, int):
            return UNITS[manner](value)
        return format(value, manner)


def _filled(text: str, facts: dict[str, object]) -> str:
    try:
        return text.format_map({blank: _Fact(value) for blank, value in facts.items()})
    except KeyError as blank:
        raise ValueError(f"nothing fills {blank} in {text!r}: it is given {list(facts)}") from None
