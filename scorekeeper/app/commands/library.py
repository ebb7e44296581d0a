"""The games: their list, their rules, what a hand is worth, and making a new one."""

from functools import partial
from typing import Annotated

from scorekeeper import games
from scorekeeper.app import making
from scorekeeper.app.call import Call
from scorekeeper.app.commands import completions
from scorekeeper.app.commands.declaring import command
from scorekeeper.app.commands.parameters import GAME, OptionPairs
from scorekeeper.app.history import report_skipped
from scorekeeper.app.inputs import read_hand, read_options, stand_in, table_for
from scorekeeper.app.interview import Interview
from scorekeeper.base.errors import FileError, UsageError
from scorekeeper.base.language import N_, _
from scorekeeper.base.text import fold
from scorekeeper.engine import Game
from scorekeeper.engine.dice import DICE, ORDINARY, PICTURE
from scorekeeper.engine.options import resolve_options
from scorekeeper.notation.command_syntax import GAMES, Argument, Flag
from scorekeeper.present.example import Example
from scorekeeper.present.guide import guide_of
from scorekeeper.present.library import Catalogue, CheckedHand, NewGame, Rules
from scorekeeper.present.pages import dice_counts
from scorekeeper.present.result import Result
from scorekeeper.present.viewer import Access

KINDS = {die.kind: die for die in DICE} | {"ordinaires": ORDINARY, "images": PICTURE}


@command(
    GAMES,
    N_("List the games."),
    name="games",
    french="jeux",
    example=N_("--dice 3 --players 5"),
    access=Access.TABLE,
)
def list_games(
    call: Call,
    dice: Annotated[
        int | None, Flag("--dice", N_("Games that need N dice at most."), "N", french="--dés")
    ] = None,
    players: Annotated[
        int | None, Flag("--players", N_("Games that N people can play."), "N", french="--joueurs")
    ] = None,
    kind: Annotated[
        str | None,
        Flag(
            "--kind",
            N_("Games for this kind of dice."),
            N_("ordinary|poker|picture"),
            french="--sorte",
        ),
    ] = None,
) -> Catalogue:
    if kind is not None and fold(kind) not in KINDS:
        kinds = _("ordinary|poker|picture").split("|")
        raise UsageError(_("--kind takes {kinds:or}.", kinds=kinds))
    found = _every_game(call)
    if dice is not None:
        found = [game for game in found if dice_counts(game)[0] <= dice]
    if players is not None:
        found = [game for game in found if game.playable[0] <= players <= game.playable[1]]
    if kind is not None:
        found = [game for game in found if game.die is KINDS[fold(kind)] and dice_counts(game)[0]]
    return Catalogue(sorted(found, key=_by_dice))


def _every_game(call: Call) -> list[type[Game]]:
    """A faulty game file or package is named, and stops no other game."""
    names = *games.ids(), *games.named_ids(), *games.plugins().ids()
    found = {name: games.shipped(name) for name in names}
    for left_out in games.plugins().faults():
        call.front_end.remark(left_out)
    for name, path in games.own_paths().items():
        try:
            found[name] = games.from_file(path)
        except FileError as fault:
            report_skipped(call, [fault])
    return [found[name] for name in sorted(found)]


def _by_dice(game: type[Game]) -> tuple[int, bool, int]:
    """By their kind, then by their number. The scorepad, which has none, follows the games."""
    count = dice_counts(game)[-1]
    return DICE.index(game.die), count == 0, count


@command(
    GAMES,
    N_("Show a game's rules and options."),
    french="règles",
    example="421",
    tip=N_("the rules, with the options in force"),
    access=Access.TABLE,
)
def rules(
    call: Call,
    game: Annotated[
        list[str] | None,
        Argument("[GAME]", N_("By default, the game under way."), completions.game_names),
    ] = None,
    example: Annotated[
        bool, Flag("--example", N_("Show a few turns instead, explained."), french="--exemple")
    ] = False,
) -> Rules | Example:
    in_force = None
    if game:
        found = games.find(" ".join(game))
    elif not call.workspace.has_session():
        raise UsageError(_("Name a game, as in: dice rules 421"))
    elif (played := call.session().match.game).recorded:
        found = games.find(played.id)
    else:
        found, in_force = type(played), played.options
    if example:
        return Example(found, in_force or resolve_options(found, call.workspace.house_rules(found)))
    return Rules(found, in_force)


@command(
    GAMES,
    N_("Name a hand, and say what it is worth."),
    french="vérifie vérifier",
    example="421 511",
    access=Access.TABLE,
)
def check(
    call: Call,
    game: Annotated[str, GAME],
    faces: Annotated[list[str], Argument("FACES...", N_("The hand."))],
    options: OptionPairs = None,
) -> CheckedHand:
    match = table_for(call, game, read_options(options))
    return CheckedHand(match, read_hand(faces, match.game))


@command(
    GAMES,
    N_("Make a game with your table's own rules."),
    french="nouveau crée créer",
    example=N_("mamie --like yams -o full=30"),
)
def new(
    call: Call,
    name: Annotated[str | None, Argument("NAME", N_("What your game is called."))] = None,
    pairs: Annotated[
        list[str] | None, Argument("[KEY=VALUE]...", N_("Its options, as after -o."))
    ] = None,
    like: Annotated[
        str | None,
        Flag(
            "--like",
            N_("The game that it starts from."),
            "GAME",
            french="--comme",
            completions=completions.game_names,
        ),
    ] = None,
    options: OptionPairs = None,
) -> Result:
    call.disk()
    changes = read_options([*(options or ()), *(pairs or ())])
    if name is not None and like is not None:
        name, guide = making.free_name(name), guide_of(games.shipped(like))
        guide.change(changes)
        return _save(making.OwnGame(name, "", guide))
    if like is None and call.front_end.can_ask:
        return Interview(partial(making.ask_for_a_game, name=name, options=changes), _save)
    raise UsageError(_("Give a name and a game, as in: dice new mamie --like yams"))


def _save(game: making.OwnGame) -> NewGame:
    path = making.save(game)
    saved = games.from_file(path)
    return NewGame(stand_in(saved, resolve_options(saved)), path, game.guide.samples)
