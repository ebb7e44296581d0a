"""A ranking over several games, as a table and in words."""

from collections.abc import Iterable, Sequence

from scorekeeper.base.language import N_, _
from scorekeeper.present import document as doc
from scorekeeper.records.ranking import Ranking, Total

_HEADINGS = {
    "points": N_("Points"),
    "wins": N_("Wins"),
    "losses": N_("Losses"),
    "places": N_("Points"),
}


def ranking_grid(
    ranking: Ranking, lines: Iterable[tuple[int, str, Total]], notes: Sequence[doc.Text] = ()
) -> doc.Grid:
    """Each line has a rank, a name and a total. `notes` has a last cell for each, if any."""
    with_wins = ranking.by != "wins"
    rows: list[list[doc.Text]] = []
    for rank, name, (total, games, wins) in lines:
        rows.append([rank, doc.Cell(name, most=30), doc.strong(total), games])
        if with_wins:
            rows[-1].append(wins)
    headings = ["", "", _(_HEADINGS[ranking.by]), _("Games"), *([_("Wins")] if with_wins else [])]
    align = "><".ljust(len(headings), ">") + "<"
    for row, note in zip(rows, notes, strict=False):
        row.append(note)
    return doc.Grid(rows, align, headings)


def how_it_ranks(ranking: Ranking) -> str:
    said = [_what_counts(ranking)]
    if ranking.best is not None:
        said.append(_("Only each player's best games count: {n} at most.", n=ranking.best))
    if ranking.lowest_is_best:
        said.append(_("Those with fewer games rank after those with more."))
    if ranking.by != "wins":
        said.append(_("The most wins break a tie."))
    return " ".join(said)


def _what_counts(ranking: Ranking) -> str:
    if ranking.by == "wins":
        return _("The most wins come first.")
    if ranking.by == "losses":
        return _("The fewest losses come first: a loss is a last place.")
    if ranking.by == "points" and ranking.low_scores_win:
        return _("The scores are added up, and the lowest total comes first.")
    if ranking.by == "points":
        return _("The scores are added up, and the highest total comes first.")
    if ranking.places:
        points = ", ".join(map(str, ranking.places))
        return _("The places in a game are worth these points: {points}.", points=points)
    return _("A game is worth a point for each rival who ends behind.")
