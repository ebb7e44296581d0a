"""Asking the coach."""

from typing import Annotated

from scorekeeper import games
from scorekeeper.app.call import Call
from scorekeeper.app.commands import completions
from scorekeeper.app.commands.declaring import command
from scorekeeper.app.commands.parameters import GAME, OptionPairs
from scorekeeper.app.inputs import read_hand, read_levels, read_options, table_for
from scorekeeper.app.seating import game_and_rest
from scorekeeper.app.supposing import after_a_throw, move_meant
from scorekeeper.base import limits
from scorekeeper.base.errors import Illegal, UsageError
from scorekeeper.base.language import N_, _
from scorekeeper.base.text import fold, in_quotes
from scorekeeper.coach.advice import advise, chances
from scorekeeper.engine import Hand
from scorekeeper.engine.match import Match
from scorekeeper.engine.spelling import spoken
from scorekeeper.notation.command_syntax import COACH, Argument, Flag
from scorekeeper.notation.words import looks_like_faces
from scorekeeper.present.coaching import Chances, Hints, Simulated
from scorekeeper.present.phones import own_player
from scorekeeper.present.result import Result
from scorekeeper.present.viewer import Access

Precise = Annotated[
    bool, Flag("--precise", N_("Show decimals, and fractions however long."), french="--précis")
]
Peek = Annotated[
    bool, Flag("--peek", N_("Show the coach your own hidden hand."), french="--regarde")
]


def _in_play(call: Call, peek: bool) -> Match:
    match = call.session().match
    if peek and own_player(call.viewer, match) is not match.turn:
        call.only_at_the_computer()
    return match


@command(
    COACH,
    N_("Show the best move, why, and the others."),
    french="conseil",
    tip=N_("the coach's best moves"),
    access=Access.TABLE,
)
def hint(
    call: Call,
    words: Annotated[
        list[str] | None,
        Argument(
            "[MOVE]...",
            N_("An idea of your own, to compare; or GAME FACES, for advice with no session."),
            completions.game_names,
        ),
    ] = None,
    left: Annotated[
        int | None,
        Flag("--left", N_("With GAME FACES: the throws left."), "N", french="--reste", least=0),
    ] = None,
    options: OptionPairs = None,
    peek: Peek = False,
    precise: Precise = False,
) -> Hints:
    if supposed := _game_and_hand(call, words or [], read_options(options)):
        return Hints(advise(after_a_throw(*supposed, left), own_hand=True), precise)
    if left is not None or options:
        raise UsageError(
            _("--left and --option go with a game and a hand, as in: dice hint yams 44423")
        )
    match = _in_play(call, peek)
    if not words:
        return Hints(advise(match, peek), precise)
    idea = move_meant(match, " ".join(words))
    advice = advise(match, peek)
    rated = next((hint for hint in advice.hints if hint.move == idea and not hint.player), None)
    if rated is None or rated.value is None:
        raise Illegal(
            _(
                "The coach has no figure for {move}: it rates the choices that hint alone lists.",
                move=in_quotes(spoken(idea)),
            )
        )
    return Hints(advice, precise, rated)


def _game_and_hand(
    call: Call, words: list[str], options: dict[str, str]
) -> tuple[Match, Hand] | None:
    """None if the words are a move, as `yam` and `yam free` are on a sheet."""
    try:
        rules, faces = game_and_rest(words) if len(words) > 1 else (None, [])
    except UsageError:
        return None
    if not rules or not faces or not looks_like_faces(fold(faces[0])):
        return None
    match = table_for(call, " ".join(words[: -len(faces)]), {**rules.practice_options, **options})
    return match, read_hand(faces, match.game)


@command(
    COACH,
    N_("Show the exact chances that matter now."),
    french="chances",
    example="yam 44423",
    tip=N_("the chances that matter now"),
    access=Access.TABLE,
)
def odds(
    call: Call,
    game: Annotated[
        str | None,
        Argument("[GAME]", N_("By default, the game under way."), completions.game_names),
    ] = None,
    faces: Annotated[list[str] | None, Argument("[FACES]...", N_("A first throw."))] = None,
    left: Annotated[
        int | None,
        Flag(
            "--left",
            N_("The throws left, in a turn of three."),
            "N",
            french="--reste",
            least=1,
            most=3,
        ),
    ] = None,
    options: OptionPairs = None,
    peek: Peek = False,
    precise: Precise = False,
) -> Chances:
    if game is None:
        match = _in_play(call, peek)
        peek = peek or own_player(call.viewer, match) is match.pending().player
        is_blind = match.turn in match.game.cups and not peek
        return Chances(match, chances(match, own_hand=peek), precise, is_blind)
    match = table_for(call, game, read_options(options))
    hand = read_hand(faces, match.game) if faces else ()
    throws_left = left or (2 if hand else 3)
    return Chances(match, chances(match, (hand, throws_left)), precise)


@command(
    COACH,
    N_("Tell how the game turned, and each player's choices."),
    french="bilan",
    tip=N_("the costliest choices so far"),
    access=Access.TABLE,
)
def review(call: Call) -> Result:
    from scorekeeper.coach.review import Review
    from scorekeeper.present.review import Reviewed

    return Reviewed(Review(call.session().match))


@command(
    COACH,
    N_("Play many games between computers."),
    french="simule simuler",
    example=N_("421 --games 1000 --players 3"),
)
def simulate(
    call: Call,
    game: Annotated[str, GAME],
    count: Annotated[
        int,
        Flag(
            "--games", N_("How many games."), "N", french="--parties", least=1, most=limits.AMOUNT
        ),
    ] = 1000,
    players: Annotated[
        int | None, Flag("--players", N_("How many seats."), "K", french="--joueurs", least=1)
    ] = None,
    options: OptionPairs = None,
    seed: Annotated[
        int, Flag("--seed", N_("The same seed throws the same dice."), "N", french="--graine")
    ] = 1,
    level: Annotated[
        str,
        Flag(
            "--level",
            N_("How well they play: one level, or one for each seat, with commas."),
            N_("easy|fair|best"),
            french="--niveau",
        ),
    ] = "",
) -> Simulated:
    from scorekeeper.coach.simulation import simulate as play_games

    seats = players or max(games.find(game).booklet_players[0], len(level.split(",")))
    table = table_for(call, game, read_options(options), seats)
    levels = read_levels(level, seats)
    return Simulated(table.game, play_games(table, count, seed, levels=levels), count, seed, levels)
