"""The statistics, as text and as JSON."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from scorekeeper import games
from scorekeeper.base.errors import DiceError
from scorekeeper.base.language import N_, _, decimal, percent
from scorekeeper.base.text import fold
from scorekeeper.engine.options import differences, resolve_options, spoken_options, written_pairs
from scorekeeper.present import document as doc
from scorekeeper.present.ranking import how_it_ranks, ranking_grid
from scorekeeper.present.result import Json, Result
from scorekeeper.present.sessions import day, result_of, session_data, session_list, spoken_title
from scorekeeper.present.viewer import Viewer
from scorekeeper.records import stats
from scorekeeper.records.bests import Records
from scorekeeper.records.ranking import Ranking, Total, shared_ranks
from scorekeeper.records.stats import Career
from scorekeeper.records.summary import Summary

LATEST = 10


class Statistics(Result):
    summaries: Sequence[Summary]
    careers: Sequence[Career]
    records: list[Records]
    is_a_season: bool
    """True for an evening or a season, whose standings come first and whose games are listed."""

    def document(self, viewer: Viewer) -> doc.Document:
        if not self.careers:
            return [_("No session found.")]
        ranked = stats.standings(self.careers)
        shown = [group for group in self.records if _best_score_is_a_feat(group)]
        only_group = shown[0] if shown and len(self.records) == 1 else None
        if self.is_a_season:
            lines = _standings(ranked, self.summaries)
            lines += _games_played(self.summaries, viewer)
            if not viewer.is_at_the_computer:
                return lines
        else:
            lines = _career_lines(ranked, only_group)
        for group in shown:
            lines += ["", *_record_lines(group, self.records)]
            if self.is_a_season or not only_group:
                lines.append(_averages(group))
        return lines

    def data(self) -> Json:
        return {
            "players": [_career_data(career) for career in self.careers],
            "records": [_records_data(group) for group in self.records],
        }


class RankedStatistics(Statistics):
    """The same players, in the order of a ranking that was asked for."""

    ranking: Ranking
    totals: Mapping[str, Total]
    """By folded name, for those who have a game that counts."""

    def _ranked(self) -> list[tuple[int, Career, Total]]:
        ranks = shared_ranks({key: self.ranking.key(own) for key, own in self.totals.items()})
        careers = {fold(career.name): career for career in self.careers}
        best_first = sorted(ranks, key=ranks.__getitem__)
        return [(ranks[key], careers[key], self.totals[key]) for key in best_first]

    def document(self, viewer: Viewer) -> doc.Document:
        lines = [(rank, career.name, total) for rank, career, total in self._ranked()]
        if not lines:
            return [_("No game between two people or more is over yet.")]
        first = [name for rank, name, _total in lines if rank == 1]
        return [
            _who_is_first(first, self.summaries),
            "",
            ranking_grid(self.ranking, lines),
            doc.Paragraph(doc.muted(how_it_ranks(self.ranking))),
        ]

    def data(self) -> Json:
        players = [
            _career_data(career) | {"rank": rank, "total": total.total}
            for rank, career, total in self._ranked()
        ]
        unranked = [career for career in self.careers if fold(career.name) not in self.totals]
        players += [_career_data(career) | {"rank": None, "total": 0} for career in unranked]
        return super().data() | {"players": players}


class PlayerHistory(Result):
    career: Career
    duels: Sequence[Any]
    """How they did against each opponent."""
    records: list[Records]
    played: Sequence[Summary]
    """Newest first."""

    def document(self, viewer: Viewer) -> doc.Document:
        career = self.career
        lines = _career_lines([career])
        if career.best_streak > 1:
            lines += ["", _("Best streak: {n:games} in a row.", n=career.best_streak)]
        if career.notable:
            hands = [f"{name} × {count}" for name, count in career.notable.most_common()]
            lines += ["", _("Notable hands: {hands}", hands=hands)]
        if self.duels:
            headings = (_("Against"), _("Ahead"), _("Level"), _("Behind"))
            rows = [(doc.Cell(d.opponent, most=30), d.ahead, d.level, d.behind) for d in self.duels]
            lines += ["", doc.Grid(rows, "<>", headings)]
        for group in filter(_best_score_is_a_feat, self.records):
            lines += ["", *_record_lines(group, self.records)]
        return [*lines, "", doc.strong(_("Latest games")), session_list(self.played[:LATEST], "")]

    def data(self) -> Json:
        return {
            "player": _career_data(self.career),
            "head_to_head": [duel._asdict() for duel in self.duels],
            "records": [_records_data(group) for group in self.records],
            "sessions": [session_data(summary, "") for summary in self.played],
        }


def _standings(ranked: Sequence[Career], summaries: Sequence[Summary]) -> doc.Document:
    if not any(map(stats.is_contested, summaries)):
        return [_("No game between two people or more is over yet.")]
    first = [career.name for career in ranked if career.rank == 1]
    headings = ("", "", _("Games"), _("Wins"), _("Share"), _("Ahead of"))
    rows: list[Sequence[doc.Text]] = [
        (c.rank, doc.Cell(c.name, most=30), c.games, c.wins, _share(c), decimal(c.ahead))
        for c in ranked
        if c.rank
    ]
    how = _(
        "Players are ranked by their wins, then by how many rivals they finished ahead of, all"
        " games together. A rival who is level counts a half."
    )
    heading = _who_is_first(first, summaries)
    return [heading, "", doc.Grid(rows, "><>", headings), doc.Paragraph(doc.muted(how))]


def _who_is_first(first: list[str], summaries: Sequence[Summary]) -> doc.Paragraph:
    said = N_("{names} share first place, after {n:games}.")
    said = said if first[1:] else N_("{names} is first, after {n:games}.")
    count = sum(map(stats.is_contested, summaries))
    return doc.Paragraph(doc.strong(_(said, names=first, n=count)))


def _games_played(summaries: Sequence[Summary], viewer: Viewer) -> doc.Document:
    """A phone has no room for the whole list, and no use for the sessions' names."""
    if len(summaries) > LATEST * 2:
        return []
    if viewer.is_at_the_computer:
        return ["", session_list(summaries[::-1], "")]
    return [
        doc.Grid([(spoken_title(summary), result_of(summary)) for summary in reversed(summaries)])
    ]


def evening_so_far(tonight: Sequence[Summary]) -> doc.Document:
    if (count := sum(map(stats.is_contested, tonight))) < 2:
        return []
    ranked = stats.standings(stats.careers(tonight).values())
    wins = [f"{career.name} {career.wins}" for career in ranked if career.rank]
    return [
        doc.sentence(_("Wins tonight, after {n:games}: {wins}.", n=count, wins=", ".join(wins)))
    ]


def _career_data(career: Career) -> dict[str, Any]:
    rating = round(career.rating, 3) if career.games else None
    return vars(career) | {"rating": rating, "notable": dict(career.notable), "share": career.share}


def _share(career: Career) -> str:
    return "-" if career.share is None else percent(career.share, places=0)


def _career_lines(careers: Sequence[Career], group: Records | None = None) -> doc.Document:
    """If every game was of one `group`, the players' best and mean scores in it are added."""
    scores = group.players if group else {}
    headings = [
        "",
        _("Games"),
        _("Wins"),
        _("Share"),
        *([_("Best"), _("Average")] if group else ()),
    ]
    rows: list[Sequence[doc.Text]] = []
    for c in careers:
        row: list[doc.Text] = [doc.Cell(c.name, most=14), c.games, c.wins, _share(c)]
        if group:
            own = scores.get(fold(c.name))
            row += [own.best.score, decimal(own.average)] if own else ["-", "-"]
        rows.append([*row, c.losses, c.streak, decimal(c.rating) if c.games else "-"])
    key = _("Ratings start at 0. A loss is a last place, and a streak is wins in a row.")
    grid = doc.Grid(rows, "<>", [*headings, _("Losses"), _("Streak"), _("Rating")])
    return [grid, doc.Paragraph(doc.muted(key))]


def _best_score_is_a_feat(group: Records) -> bool:
    """It is none at 421, where every winner ends on 0."""
    rules = None if group.like is None else games.shipped(group.like or group.game)
    if not rules and group.game in games.all_ids():
        with suppress(DiceError):
            rules = games.find(group.game)
    return not rules or (rules.keeps_records and rules.ranking == "score")


def _records_data(group: Records) -> dict[str, Any]:
    best = group.best
    return {
        "game": group.game,
        "options": group.options,
        "low": group.low,
        "games": group.games,
        "average": group.average,
        "best": best._asdict() | {"started": best.started.isoformat(timespec="seconds")},
        "players": [
            {
                "name": own.best.player,
                "games": own.games,
                "best": own.best.score,
                "average": own.average,
            }
            for own in group.players.values()
        ],
    }


def _record_lines(group: Records, groups: list[Records]) -> doc.Document:
    """The options that differ from the defaults are named.

    An own game's file may be gone, so the options that it is most played under stand for those.
    """
    best = group.best
    defaults = next(other for other in groups if other.game == group.game).options
    defaults = resolve_options(games.shipped(group.game)) if group.like == "" else defaults
    rules = games.shipped(games.SCOREPAD if group.like is None else group.like or group.game)
    changed = written_pairs(spoken_options(rules, differences(group.options, defaults)))
    said = _(
        "Record: {score}, by {player} on {day}. Average: {average}, over {n:games}.",
        score=best.score,
        player=best.player,
        day=day(best.started),
        average=decimal(group.average),
        n=group.games,
    )
    heading: list[str | doc.Cell] = [
        doc.strong(group.title),
        changed,
        doc.muted(_("the lowest score wins")) if group.low else "",
    ]
    return [
        doc.sentence(doc.spaced([part for part in heading if part])),
        doc.Paragraph(said, margin=2),
    ]


def _averages(group: Records) -> doc.Grid:
    rows: list[Sequence[doc.Text]] = []
    by_mean = sorted(group.players.values(), key=lambda own: own.average, reverse=not group.low)
    for own in by_mean:
        name, best = doc.Cell(own.best.player, most=30), own.best.score
        rows.append((["  ", name], own.games, best, decimal(own.average)))
    return doc.Grid(rows, "<>", ("", _("Games"), _("Best"), _("Average")))
