"""Beginning a session, going back to one, and opening or leaving the table."""

from contextlib import suppress
from typing import Annotated, NamedTuple

from scorekeeper import games
from scorekeeper.app import history
from scorekeeper.app.call import Call
from scorekeeper.app.commands import completions
from scorekeeper.app.commands.declaring import command
from scorekeeper.app.commands.parameters import (
    GAME,
    SESSION,
    OptionPairs,
    PartOfEvent,
    PlayedOn,
    as_one_argument,
)
from scorekeeper.app.dates import read_date
from scorekeeper.app.inputs import read_events, read_options
from scorekeeper.app.seating import odd_names, offering_the_scorepad, read_table
from scorekeeper.app.starting import ask_then_begin, begin, opened
from scorekeeper.base.errors import FileError, UsageError
from scorekeeper.base.language import N_, Phrase, _
from scorekeeper.base.text import quoted
from scorekeeper.engine import Game
from scorekeeper.notation.command_syntax import EVENING, SESSIONS, Argument, Flag
from scorekeeper.present.answer import Opened
from scorekeeper.present.result import Result
from scorekeeper.present.sessions import SessionList
from scorekeeper.present.viewer import Access
from scorekeeper.session.session import Session, Setup

Shuffle = Annotated[bool, Flag("--shuffle", N_("Draw the seats at random."), french="--mélange")]


class StartFlags(NamedTuple):
    options: OptionPairs = None
    first: Annotated[
        str,
        Flag(
            "--first",
            N_("Who starts, or roll for a roll-off."),
            N_("NAME|roll"),
            french="--premier",
            completions=completions.who_may_start,
        ),
    ] = ""
    name: Annotated[
        str | None, Flag("--name", N_("A name for the session."), "SESSION", french="--nom")
    ] = None
    seed: Annotated[
        int | None,
        Flag("--seed", N_("The same seed throws the same dice."), "N", french="--graine"),
    ] = None
    real: Annotated[bool, Flag("--real", N_("Refuse virtual throws."), french="--réel")] = False
    date: PlayedOn = None
    event: PartOfEvent = None
    bots: Annotated[
        list[str] | None,
        Flag("--bot", N_("Hand this seat to the computer."), "NAME", french="--robot"),
    ] = None
    level: Annotated[
        str,
        Flag(
            "--level", N_("How well the computer plays."), N_("easy|fair|best"), french="--niveau"
        ),
    ] = ""
    shuffle: Shuffle = False


Players = Annotated[
    list[str] | None,
    Argument("[PLAYER]...", N_("The players, clockwise."), completions.players_not_named_yet),
]


@command(
    EVENING,
    N_("Start a game."),
    french="commence commencer",
    example="yam Anne Bruno",
    tip=N_("another game, for the same players unless others are named"),
    access=Access.PLAYER,
)
def start(
    call: Call, flags: StartFlags, game: Annotated[str | None, GAME] = None, players: Players = None
) -> Result:
    words = [] if game is None else [game, *(players or ())]
    with offering_the_scorepad():
        rules, names, options = read_table(words, call.words_after_dashes)
    call.workspace.check_new_name(flags.name)
    setup = Setup(
        rules or Game,
        names,
        read_options(flags.options) | options,
        flags.first,
        flags.seed,
        flags.real,
        flags.bots or (),
        None if flags.date is None else read_date(flags.date),
        read_events(flags.event),
        flags.level,
        flags.shuffle,
    )
    if rules and (other := _namesake(rules, words)):
        said = N_("This is the booklet's game. For the usual one of that name, start {game}.")
        call.front_end.remark(Phrase(said, game=other))
    if odd := odd_names(names):
        said = N_("These are seated as players: {names}. A house rule is typed as KEY=VALUE.")
        call.front_end.remark(Phrase(said, names=[quoted(name) for name in odd]))
    if rules and names:
        return begin(call, setup, flags.name)
    before = _session_at_the_table(call)
    if call.front_end.can_ask and not (before and words):
        return ask_then_begin(call, setup, flags.name, before, knows_the_game=bool(rules))
    if before:
        same = setup._replace(
            rules=rules or _same_game(before), players=before.match.table.seated_names
        )
        return begin(call, before.carried_over(same), flags.name)
    if not rules:
        raise UsageError(_("Name a game, as in: dice start yam Anne Bruno"))
    return begin(call, setup, flags.name)


def _namesake(rules: type[Game], words: list[str]) -> str:
    """Another game that people know by the title with which these words begin, if any."""
    beginnings = [" ".join(words[: length + 1]) for length in range(len(words))]
    for title, other in rules.namesakes.items():
        if not rules.like and any(games.same_name(typed, title) for typed in beginnings):
            return other
    return ""


def _same_game(session: Session) -> type[Game]:
    return games.find(session.data.game) if session.data.recorded else type(session.match.game)


def _session_at_the_table(call: Call) -> Session | None:
    """The game that has just been played there, whose players stay for the next."""
    with suppress(FileError, UsageError):
        return call.session() if call.front_end.is_at_a_table else None
    return None


@command(EVENING, N_("Open the live table, and play line by line."), french="joue jouer")
def play(
    call: Call,
    flags: StartFlags,
    game: Annotated[
        str | None, Argument("[GAME]", N_("Start a new game first."), completions.game_names)
    ] = None,
    players: Players = None,
    plain: Annotated[
        bool, Flag("--plain", N_("A plain prompt instead of the full screen."), french="--simple")
    ] = False,
) -> Result:
    is_a_newcomer = call.front_end.can_ask and not call.workspace.has_session()
    if game is not None or flags != StartFlags() or is_a_newcomer:
        return call.front_end.open_table(call, start(call, flags, game, players), plain)
    return call.front_end.open_table(call, None, plain)


@command(
    SESSIONS,
    N_("Leave the table."),
    name="quit",
    french="quitte quitter exit",
    tip=N_("leave; every line is already saved"),
)
def leave(call: Call) -> Result:
    return call.front_end.quit()


@command(
    EVENING,
    N_("Start a rematch."),
    french="revanche rejouer",
    tip=N_("a rematch"),
    access=Access.PLAYER,
)
def again(call: Call, shuffle: Shuffle = False) -> Opened:
    before = call.session()
    if before.data.recorded:
        rules = _same_game(before)
        setup = Setup(rules, before.match.names, call.workspace.house_rules(rules), shuffle=shuffle)
        session = Session.start(before.carried_over(setup))
    else:
        session = before.rematch(shuffle)
    call.workspace.add(session, take_in_hand=True)
    return opened(session)


@command(
    SESSIONS,
    N_("Go back to a session, even one in the trash."),
    french="continue continuer",
    example="yam-1",
    tip=N_("go back to a session"),
    short_form=as_one_argument,
    access=Access.PLAYER,
)
def resume(call: Call, session: Annotated[str | None, SESSION] = None) -> Result:
    if session is None and call.front_end.is_at_a_table:
        return SessionList(history.every_game(call)[::-1], call.workspace.current())
    if session is None:
        raise UsageError(_("Name one session, as in: dice resume yam-1"))
    resumed, was_in_the_trash = call.workspace.resume(session)
    return Opened(resumed, from_the_trash=was_in_the_trash)
