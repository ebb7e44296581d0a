"""Looking back: the list of sessions, and the statistics."""

from collections.abc import Sequence
from typing import Annotated

from scorekeeper.app.call import Call
from scorekeeper.app.commands import completions
from scorekeeper.app.commands.declaring import command
from scorekeeper.app.commands.parameters import split_at_the_first_flag
from scorekeeper.app.dates import TONIGHT
from scorekeeper.app.history import Filter, chosen
from scorekeeper.app.invocation import is_flag
from scorekeeper.app.rankings import PlacePoints, RankBy, read_ranking
from scorekeeper.base import limits
from scorekeeper.base.errors import Ambiguous, UsageError
from scorekeeper.base.language import N_, Phrase, _
from scorekeeper.base.text import fold, quoted, starting_with, tidy
from scorekeeper.engine.names import find_player, is_control
from scorekeeper.notation import command_names
from scorekeeper.notation.command_syntax import SESSIONS, Argument, Flag
from scorekeeper.present.result import Result
from scorekeeper.present.sessions import Note, SessionList
from scorekeeper.present.statistics import PlayerHistory, RankedStatistics, Statistics
from scorekeeper.present.viewer import Access
from scorekeeper.records import bests
from scorekeeper.records import stats as figures
from scorekeeper.records.ranking import totals
from scorekeeper.records.summary import Summary


def _with_values_joined(flags: list[str]) -> list[str]:
    """Each flag's value runs to the next flag, as in `--event Noël 2026`."""
    joined: list[str] = []
    for word in flags:
        if is_flag(word) or is_flag(joined[-1]):
            joined.append(word)
        else:
            joined[-1] += f" {word}"
    return joined


def without_quotes(call: Call, words: list[str]) -> list[str]:
    """A short form: `stats Jean Marc --since ce soir`. A last word may still name the player."""
    name, flags = split_at_the_first_flag(words)
    may_end_with_a_name = not name and len(flags) > 2 and not is_flag(flags[-2])
    if may_end_with_a_name and starting_with(
        fold(flags[-1]), _names_in(call.workspace.history().summaries)
    ):
        name = [flags.pop()]
    return [*([" ".join(name)] if name else []), *_with_values_joined(flags)]


@command(
    SESSIONS,
    N_("List the sessions, newest first."),
    french="parties",
    example=N_("--unfinished"),
    tip=N_("the sessions, newest first"),
    short_form=without_quotes,
    access=Access.PLAYER,
)
def sessions(
    call: Call,
    only: Filter,
    name: Annotated[
        list[str] | None,
        Argument("[PLAYER]", N_("Only this player's sessions."), completions.seated_players),
    ] = None,
    player: Annotated[
        str | None,
        Flag(
            "--player",
            N_("Only this player's sessions."),
            "NAME",
            french="--joueur",
            completions=completions.seated_players,
        ),
    ] = None,
    unfinished: Annotated[
        bool, Flag("--unfinished", N_("Only the games under way."), french="--en-cours")
    ] = False,
) -> SessionList:
    found = chosen(call, only)[::-1]
    for typed in filter(None, (" ".join(name or ()), player)):
        meant = starting_with(fold(typed), _names_in(found))
        found = [s for s in found if any(fold(seat.name) in meant for seat in s.players)]
    if unfinished:
        found = [summary for summary in found if summary.status == "playing"]
    return SessionList(found, call.workspace.current())


@command(
    SESSIONS,
    N_("Keep a remark with the session, or show it."),
    example=N_("first game of the year"),
    takes_a_line=True,
    access=Access.TABLE,
)
def note(
    call: Call,
    words: Annotated[
        list[str] | None,
        Argument("[TEXT]...", N_("It replaces the last one. An empty text removes it.")),
    ] = None,
) -> Note:
    if not words:
        return Note(call.session())
    text = tidy(" ".join(words))
    if len(text) > limits.LINE or any(map(is_control, text)):
        raise UsageError(_("A note is one line of {most} characters at most.", most=limits.LINE))
    with call.changing() as session:
        extra = dict(session.data.extra)
        replaced = extra.pop("note", "")
        session.data = session.data._replace(extra=(extra | {"note": text}) if text else extra)
    return Note(session, replaced=str(replaced))


def _names_in(summaries: Sequence[Summary]) -> dict[str, str]:
    return {fold(seat.name): fold(seat.name) for summary in summaries for seat in summary.players}


@command(
    SESSIONS,
    N_("Rank the players, and show their records."),
    french="statistiques",
    example=N_("--since tonight"),
    tip=N_("wins and records, or one player's; stats tonight ranks the evening"),
    short_form=without_quotes,
    access=Access.PLAYER,
)
def stats(
    call: Call,
    only: Filter,
    player: Annotated[
        list[str] | None,
        Argument("[PLAYER]", N_("One player's history."), completions.seated_players),
    ] = None,
    rank: RankBy = None,
    places: PlacePoints = None,
    best: Annotated[
        int | None,
        Flag(
            "--best",
            N_("With --rank, count only each player's best games."),
            "N",
            french="--meilleures",
            least=1,
        ),
    ] = None,
) -> Result:
    ranking = read_ranking(rank, places)
    if best and not ranking:
        raise UsageError(_("--best goes with --rank, as in --rank points --best 5."))
    name = " ".join(player or ())
    if (
        fold(name) in TONIGHT
        and only.since is None
        and fold(name) not in _names_in(call.workspace.history().summaries)
    ):
        only, name = only._replace(since=name), ""
    found = chosen(call, only)
    if name and ranking:
        raise UsageError(_("--rank ranks all the players: leave the name out."))
    if name:
        return _history_of(name, found)
    careers, records = list(figures.careers(found).values()), bests.records(found)
    if not ranking:
        is_a_season = only._replace(game=None) != Filter()
        return Statistics(found, careers, records, is_a_season)
    if ranking.by == "points":
        ranking = ranking._replace(low_scores_win=_low_scores_win(call, found))
    ranking = ranking._replace(best=best)
    return RankedStatistics(found, careers, records, True, ranking, totals(found, ranking))


def _low_scores_win(call: Call, summaries: Sequence[Summary]) -> bool:
    """Refuse games whose scores cannot be added up, and remark on those that have none."""
    played = [summary for summary in summaries if figures.is_contested(summary)]
    scored = [summary for summary in played if summary.players[0].score is not None]
    a_game_each_way = {summary.low: summary.game for summary in scored}
    if len(a_game_each_way) > 1:
        said = N_(
            "Low scores win at {low}, and high ones at {high}, so their points do not add up."
            " Choose one with --game, or use --rank places."
        )
        raise UsageError(_(said, low=a_game_each_way[True], high=a_game_each_way[False]))
    if left_out := len(played) - len(scored):
        call.front_end.remark(Phrase(N_("Left out, for lack of scores: {n:games}."), n=left_out))
    return True in a_game_each_way


def _history_of(typed: str, summaries: list[Summary]) -> PlayerHistory:
    careers = figures.careers(summaries)
    if not careers:
        raise UsageError(_("No session found."))
    is_an_event = any(fold(typed) in map(fold, summary.events) for summary in summaries)
    if is_an_event and not starting_with(fold(typed), _names_in(summaries)):
        said = N_("{name} is an event, not a player. Type: {command}")
        raise UsageError(
            _(said, name=quoted(typed), command=command_names.command("stats", "--event", typed))
        )
    try:
        key = fold(find_player(typed, {key: career.name for key, career in careers.items()}))
    except Ambiguous as error:
        raise UsageError(error.message) from None
    played = [s for s in reversed(summaries) if key in (fold(p.name) for p in figures.people(s))]
    records = [group.of(key) for group in bests.records(summaries) if key in group.players]
    return PlayerHistory(careers[key], figures.head_to_head(summaries, key), records, played)
