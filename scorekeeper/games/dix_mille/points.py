"""The options of 10 000 that are points, and the step of which they must be multiples."""

from typing import Any

from scorekeeper.base import limits
from scorekeeper.base.language import _, listing
from scorekeeper.base.text import fold, quoted
from scorekeeper.engine.options import (
    BadOption,
    Citation,
    Option,
    Options,
    Value,
    declared_options,
    number,
    reading,
)
from scorekeeper.games.dix_mille.table import EXAMPLE, check_step

STEPS = (5, 10, 25, 50)
IN_POINTS = ("target", "opening", "aces", "suite", "three_pairs", "least", "blanks_cost")


def a_step(french: str, about: str) -> Any:
    whole: Option = number(50, french=french, about=about)

    def read(given: object) -> Value | None:
        value = whole.read(given)
        return value if value in STEPS else None

    return whole._replace(read=read, span=lambda: listing(STEPS, either=True), samples=STEPS)


def points(default: int, may_be_0: bool = False, *, french: str = "", about: str = "") -> Any:
    """It is read in the smallest step, since the game's is another option: see `check_steps`."""
    usual: Option = number(default, 0 if may_be_0 else 50, step=50, french=french, about=about)
    return usual._replace(read=number(default, 0 if may_be_0 else 5, step=5).read)


def last_or_points(french: str, about: str) -> Any:
    """An option that is either the word `last` or a number of points."""
    fine: Option = points(500)

    def read(given: object) -> Value | None:
        return "last" if fold(str(given)) in ("last", "dernier") else fine.read(given)

    def span() -> str:
        return _("last, or {span}", span=fine.span())

    return Option("last", read, span, ("last", 500), about, "", french, {"last": "dernier"})


def check_steps(rules: type, options: Options) -> None:
    """Refuse any worth that is no multiple of the game's step."""
    step, scores, known = options["step"], options["scores"], declared_options(rules)
    assert isinstance(step, int) and isinstance(scores, dict)
    for name in IN_POINTS:
        value = options[name]
        if isinstance(value, int) and value % step:
            least = step if known[name].read(0) is None else 0
            said = _(
                "The option {name} cannot be {value}: it takes {span}.",
                name=known[name].spoken_name(name),
                value=quoted(str(value)),
                span=f"{number(least, least, step=step).span()} {Citation(rules, 'step', step)}",
            )
            nearest = min(limits.AMOUNT, value - value % step + step)
            raise BadOption(said, f"{name} = {nearest}", name)
    for key, worth in scores.items():
        with reading(key, EXAMPLE):
            check_step(key, worth, step)
