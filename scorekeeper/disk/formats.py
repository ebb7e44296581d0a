"""The versions of the session file, and what each can hold.

A session is saved in the oldest format that holds it whole, so that an older release still opens
it. A release refuses a newer format cleanly, where it might otherwise misread the file.
"""

from scorekeeper.engine import Game
from scorekeeper.engine.match import Match
from scorekeeper.engine.options import Value, declared_options, resolve_options
from scorekeeper.engine.verbs import END
from scorekeeper.session.session import Session

NEWEST = 3

FORMAT_1_OPTIONS = {
    "421": "pot deal charge_throws aces_first top top_gives_all nenette",
    "belote": "target",
    "bezette": "tokens",
    "bidou": "pot",
    "big-six": "tokens",
    "bouncer": "tokens",
    "busted": "tokens",
    "cinq-as": "tokens",
    "cochon": "",
    "des-indiens": "rounds manches",
    "dix-mille": (
        "target opening petite_suite last_round aces suite three_pairs build doubling exact dice"
    ),
    "easy-money": "tokens rounds",
    "finish": "tokens",
    "french-bank": "tokens coups rounds",
    "gendarmes": "",
    "golf": "double strokes",
    "jeu-du-sept": "tokens coups rounds",
    "jule": "top_twice",
    "le-sept": "rounds",
    "les-as": "each reroll stake",
    "maison": "top_twice claims",
    "mexico": "lives",
    "neuf-cases": "rounds subtraction",
    "orage": "",
    "passe-monegasque": "tokens rounds",
    "pays": "all_tiles quiz countries",
    "poker-d-as": "tokens ante rounds",
    "sequences": "target rounds any_run",
    "tally": "low start pot target",
    "tombez-raides": "rounds",
    "yahtzee": "joker strict",
    "yam": "columns brelan yam_is_full strict",
    "yams": "columns strict",
    "yatzy": "strict",
    "zanzi": "rounds target count petits",
}
"""The games of format 1, and the options of each. This table never changes."""

FORMAT_1_COLUMNS = {"down", "free", "up"}

FORMAT_3_OPTIONS = {
    "dix-mille": ("step", "finish_round", "confirm"),
    "neuf-cases": ("any_sum",),
    "pays": ("questions",),
    "tally": ("no_scores",),
    **dict.fromkeys(("yahtzee", "yam", "yams", "yatzy"), ("difference_floor",)),
}
"""By the game that referees: the options that earlier formats lack."""
FORMAT_3_VERBS = ("reveal",)
FORMAT_3_NAMED_GAMES = ("shut-the-box-pub",)


def oldest_format(session: Session) -> int:
    match = session.match
    if len(session.data.events) > 1 or _needs_format_3(match):
        return 3
    if _format_1_has_the_rules(match.game) and _format_1_has_the_moves(match):
        return 1
    return 2


def options_in_format(game: Game, version: int) -> dict[str, Value]:
    """The options to write. An older format leaves out those it lacks: they are at defaults."""
    if version == 1:
        return {name: game.options[name] for name in FORMAT_1_OPTIONS[game.id].split()}
    if version == 2:
        later = _format_3_options(game)
        return {name: value for name, value in game.options.items() if name not in later}
    return game.options


def _format_3_options(game: Game) -> list[str]:
    return [
        name for name in FORMAT_3_OPTIONS.get(game.family or game.id, ()) if name in game.options
    ]


def _needs_format_3(match: Match) -> bool:
    game = match.game
    if (game.family or game.id) not in FORMAT_1_OPTIONS or game.like in FORMAT_3_NAMED_GAMES:
        return True
    declared = declared_options(type(game))
    if any(game.options[name] != declared[name].default for name in _format_3_options(game)):
        return True
    verbs = [verb for verb in game.verbs if verb.name in FORMAT_3_VERBS]
    return bool(verbs) and any(move.verb in verbs for entry in match.log for move in entry.moves)


def _format_1_has_the_rules(game: Game) -> bool:
    if game.like or game.id not in FORMAT_1_OPTIONS:
        return False
    columns = game.options.get("columns", "free")
    if not isinstance(columns, str) or not set(columns.split(",")) <= FORMAT_1_COLUMNS:
        return False
    return resolve_options(type(game), options_in_format(game, 1)) == game.options


def _format_1_has_the_moves(match: Match) -> bool:
    """Format 1 has no latecomer who catches up, and no `end` that names the winners."""
    if match.caught_up:
        return False
    last_moves = match.log[-1].moves if match.log else ()
    return not any(move.verb is END and move.args for move in last_moves)
