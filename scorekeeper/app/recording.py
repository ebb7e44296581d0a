"""`record`: a game of which only the final scores are known."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime

from scorekeeper import games
from scorekeeper.app import history
from scorekeeper.app.call import Call
from scorekeeper.app.seating import game_and_rest, names_in
from scorekeeper.app.slips import remark_on_near_names
from scorekeeper.base import limits
from scorekeeper.base.errors import Ambiguous, UsageError
from scorekeeper.base.language import N_, Phrase, _
from scorekeeper.base.quoting import as_last_word
from scorekeeper.base.text import fold, quoted
from scorekeeper.engine import Game
from scorekeeper.engine.names import checked_names, find_player
from scorekeeper.engine.options import resolve_options
from scorekeeper.engine.spelling import AND
from scorekeeper.engine.verbs import NOBODY
from scorekeeper.games.files import laid_out
from scorekeeper.notation.command_names import command
from scorekeeper.present.recorded import Recorded
from scorekeeper.session.data import events_key, new_seed
from scorekeeper.session.recorded import Outcome, RecordedGame, as_session

_SCORE = "[+-]?([0-9]{1,9}|[0-9]{1,3}( [0-9]{3}){1,2}),?"


def kind_of(call: Call, rules: type[Game]) -> RecordedGame:
    options = resolve_options(rules, call.workspace.house_rules(rules))
    return RecordedGame(rules.id, rules.titles[0], laid_out(rules, options).low)


def impossible_scores(
    call: Call, rules: type[Game], scores: Iterable[tuple[str, int | None]]
) -> list[tuple[str, int]]:
    """Those on which no game under the table's house rules could end."""
    game = laid_out(rules, resolve_options(rules, call.workspace.house_rules(rules)))
    return [(name, n) for name, n in scores if n is not None and not game.could_score(n)]


def record(
    call: Call,
    words: Sequence[str],
    winners: Sequence[str],
    losers: Sequence[str],
    started: datetime | None,
    events: Sequence[str],
    low: bool,
) -> Recorded:
    """`words` are the game, and then NAME=SCORE for each player, or just their names."""
    kind, pairs = _game(call, words)
    kind = kind._replace(low=low or kind.low)
    has_scores = not (pairs and (winners or losers)) or any("=" in pair for pair in pairs)
    scores = read_scores(pairs) if has_scores else dict.fromkeys(checked_names(names_in(pairs)))
    outcome = outcome_of(scores, winners, losers, kind.low)
    started = started or datetime.now().astimezone()
    session = as_session(kind, outcome, started, new_seed(6), events_key(events))
    call.workspace.add(session, take_in_hand=False)
    remark_on_near_names(call, session, scores, events)
    if rules := games.known(kind.game):
        for name, score in impossible_scores(call, rules, scores.items()):
            said = N_(
                "{player} has {score}, which {game} cannot give. If that is a slip: {command}"
            )
            back = command("delete", *as_last_word(session.name))
            call.front_end.remark(
                Phrase(said, player=name, score=score, game=kind.title, command=back)
            )
    return Recorded(session)


def outcome_of(
    scores: dict[str, int | None], winners: Sequence[str], losers: Sequence[str], low: bool
) -> Outcome:
    """`winners` and `losers` are as they were typed."""
    outcome = Outcome(scores, _winners(winners, list(scores)) if winners else None)
    lost = set(_winners(losers, list(scores)))
    if lost & set(outcome.winners or ()) or (lost == set(scores) and not winners):
        raise UsageError(_("A winner cannot be a loser too. If all lost, give --winner nobody."))
    return outcome.with_losers(list(lost), low)


def _game(call: Call, words: Sequence[str]) -> tuple[RecordedGame, Sequence[str]]:
    """The game and the words after it. It may be one that only an import has named."""
    try:
        rules, rest = game_and_rest(words)
    except UsageError as error:
        for summary in reversed(history.every_game(call)):
            if fold(summary.game) == fold(words[0]):
                return RecordedGame(summary.game, summary.game, summary.low), words[1:]
        if not any("=" in word for word in words):
            said = N_("Every game is saved as it is played. For a file of scores, type: {command}")
            raise UsageError(_(said, command=command("export", "scores.xlsx"))) from None
        said = _("For any other game, first give it a name: dice new NAME --like tally")
        raise UsageError(f"{error} {said}") from None
    return kind_of(call, rules), rest


def read_scores(words: Sequence[str]) -> dict[str, int | None]:
    pairs: list[str] = []
    for word in words:
        if pairs and re.fullmatch("[0-9]{3},?", word):  # the end of 10 050, unquoted
            pairs[-1] += f" {word}"
        elif fold(word) not in AND:
            pairs.append(word)
    read = [_name_and_score(pair) for pair in pairs or [""]]
    names = checked_names(name for name, _score in read)
    return dict(zip(names, (score for _name, score in read), strict=True))


def _name_and_score(pair: str) -> tuple[str, int]:
    name, equals, typed = pair.rpartition("=")
    if not equals or not re.fullmatch(_SCORE, fold(typed)):
        said = _("Give each player as NAME=SCORE, as in Anne=231, with a whole number.")
        if not equals:
            said += " " + _("With no scores at all, give --winner or --loser.")
        raise UsageError(f"{quoted(pair)}{_(': ')}{said}" if pair else said)
    score = int(re.sub("[ ,]", "", fold(typed)))
    if abs(score) > limits.AMOUNT:
        raise UsageError(_("A score is {most} at most.", most=limits.AMOUNT))
    return name, score


def _winners(typed: Sequence[str], names: list[str]) -> list[str]:
    seated = {fold(name): name for name in names}
    if len(typed) == 1 and fold(typed[0]) in set(NOBODY) - set(seated):
        return []
    try:
        return [find_player(name, seated) for name in typed]
    except Ambiguous as error:
        raise UsageError(error.message) from None
