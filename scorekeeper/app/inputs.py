"""The words that a request comes with: options, hands, dates."""

from collections.abc import Iterable, Mapping

from scorekeeper import games
from scorekeeper.app.call import Call
from scorekeeper.base import limits
from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import N_, _
from scorekeeper.base.text import fold, quoted, tidy
from scorekeeper.engine import Game, Hand, Move
from scorekeeper.engine.dice import hand_of
from scorekeeper.engine.match import Match
from scorekeeper.engine.names import is_control
from scorekeeper.engine.options import Options, option_name, resolve_options
from scorekeeper.engine.verbs import ROLL
from scorekeeper.notation.words import faces
from scorekeeper.session.session import checked_level


def read_options(pairs: Iterable[str] | None) -> dict[str, str]:
    options = {}
    pairs = list(pairs or ())
    if len(pairs) == 2 and "=" not in "".join(pairs):
        said = N_("An option is written KEY=VALUE, as in {option}")
        raise UsageError(_(said, option=quoted("=".join(pairs))))
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise UsageError(_("An option is written KEY=VALUE, not {word}.", word=quoted(pair)))
        options[option_name(key)] = value
    return options


def table_for(call: Call, game: str, options: Mapping[str, str], players: int = 0) -> Match:
    """A game with no session, under the house rules and these options."""
    rules = games.find(game)
    return stand_in(
        rules, resolve_options(rules, call.workspace.house_rules(rules), options), players
    )


def stand_in(rules: type[Game], options: Options, players: int = 0) -> Match:
    """The game before its first move, for so many nameless players or else the fewest."""
    names = [f"P{seat + 1}" for seat in range(min(players or rules.playable[0], 99))]
    return Match(rules, names, options)


def read_hand(words: Iterable[str], game: Game) -> Hand:
    """A hand of all the game's dice."""
    if not game.dice:
        raise UsageError(_("The scorepad has no dice."))
    dice = faces(fold(" ".join(words).replace(",", " ")).split(), game.die)
    game.roll().judge(Move(ROLL, dice=dice))
    return hand_of(dice)


def read_events(typed: Iterable[str] | None) -> list[str]:
    events: dict[str, str] = {}
    for event in typed or ():
        if not 0 < len(tidy(event)) <= limits.TITLE or any(map(is_control, event.strip())):
            said = N_("An event's name is one line of 1 to {most} characters.")
            raise UsageError(_(said, most=limits.TITLE))
        events.setdefault(fold(event), tidy(event))
    return list(events.values())


def read_levels(typed: str, seats: int) -> list[str]:
    """One for each seat, from one level for all or from a list."""
    levels = [checked_level(level.strip()) or "best" for level in typed.split(",")]
    if len(levels) not in (1, seats):
        raise UsageError(_("Give one level, or one for each of the {n:players}.", n=seats))
    return levels if len(levels) > 1 else levels * seats
