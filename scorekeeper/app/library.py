"""The catalogue: games, their rules, and what a hand is worth."""

from collections.abc import Mapping, Sequence

from scorekeeper import games
from scorekeeper.app.caller import Caller
from scorekeeper.app.inputs import read_hand, table_for
from scorekeeper.base.errors import FileError, UsageError
from scorekeeper.base.language import _
from scorekeeper.base.text import fold
from scorekeeper.engine import Game
from scorekeeper.engine.dice import DICE
from scorekeeper.present import pages
from scorekeeper.present.document import Cell, Grid, Report, muted, strong
from scorekeeper.present.state import plain
from scorekeeper.present.view import view_of
from scorekeeper.storage import places

_KINDS = {die.kind: die for die in DICE} | dict(
    zip(("ordinaires", "images"), DICE[::2], strict=True)
)


def _every_game(caller: Caller) -> list[type[Game]]:
    """A faulty game file is named, and stops no other game."""
    found = {name: games.shipped(name) for name in (*games.ids(), *games.named_ids())}
    for name, path in games.own_paths().items():
        try:
            found[name] = games.from_file(path)
        except FileError as fault:
            caller.skipped([fault])
    return [found[name] for name in sorted(found)]


def catalogue(caller: Caller, dice: int | None, players: int | None, kind: str | None) -> Report:
    if kind is not None and fold(kind) not in _KINDS:
        raise UsageError(_("--kind takes {kinds:or}.", kinds=[die.kind for die in DICE]))
    found = [
        game
        for game in _every_game(caller)
        if (dice is None or pages.dice_counts(game)[0] <= dice)
        and (players is None or game.playable[0] <= players <= game.playable[1])
        and (kind is None or (game.die is _KINDS[fold(kind)] and pages.dice_counts(game)[0]))
    ]
    found.sort(key=lambda game: (DICE.index(game.die), pages.dice_counts(game)[-1] or 99))
    return Report({"games": [pages.facts(game) for game in found]}, pages.listing(found))


def rules(game: str) -> Report:
    return pages.report(games.find(game))


def rules_in_force(caller: Caller) -> Report:
    if not caller.has_session():
        raise UsageError(_("Name a game, as in: dice rules 421"))
    game = caller.file().read().match.game
    return rules(game.id) if game.recorded else pages.report(type(game), game.options)


def check(game: str, options: Mapping[str, str], faces: Sequence[str]) -> Report:
    match = table_for(game, options)
    view, hand = view_of(match), read_hand(faces, match.game)
    worth = view.worth(hand)
    heading: list[str | Cell] = [strong(view.named(hand))]
    if worth is not None:
        in_tokens = match.game.counts == "tokens"
        heading += [_(": "), _("{n:tokens}", n=worth) if in_tokens else _("{n:points}", n=worth)]
    name = view.hand_name(hand) or None
    data = {"game": match.game.id, "dice": plain(hand), "name": name, "worth": worth}
    return Report(data, [heading, *view.check(hand)])


def where_things_live() -> Report:
    found = {
        "sessions": (_("Sessions"), places.sessions()),
        "trash": (_("Trash"), places.trash()),
        "config": (_("House rules"), places.config()),
        "games": (_("Your own games"), places.games()),
        "cache": (_("Cache"), places.cache()),
    }
    rows = [
        (strong(label), [str(path), "" if path.exists() else muted(" " + _("(not made yet)"))])
        for label, path in found.values()
    ]
    return Report({key: str(path) for key, (_label, path) in found.items()}, [Grid(rows)])
