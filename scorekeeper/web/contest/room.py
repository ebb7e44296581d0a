"""The page of the room: who sits where, the tables as they play, and the standings.

A phone shows every part, one under the other. A TV shows in turn those that matter now, and
`page.js` scales each to its screen.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil, sqrt
from typing import TypeVar

import htpy as h
from markupsafe import Markup

from scorekeeper.base.language import _
from scorekeeper.base.text import fold
from scorekeeper.contest.contest import Contest, Standing
from scorekeeper.contest.data import DrawnTable
from scorekeeper.contest.draw import ties_in_words
from scorekeeper.present import document as doc
from scorekeeper.present.contests import words
from scorekeeper.render.html import Html, text

T = TypeVar("T")
NAMES_ON_A_SLIDE, STANDINGS_ON_A_SLIDE, LINES_OF_TABLES_ON_A_SLIDE = 80, 30, 60


def main(contest: Contest) -> str:
    data = contest.data
    title = h.h1[text(data.name), " ", h.small[text(words.stage_of(data, len(data.rounds)))]]
    parts = [*_the_round(contest), *_standings(contest)] if data.rounds else _entrants(contest)
    board = h.section("#board.room", tabindex=0, aria_label=_("Board"))[h.div(".canvas")[parts]]
    news = h.section("#news", aria_live="polite")[h.h2[text(" ".join(_news(contest)))]]
    return str(h.fragment[h.header[title], board, news])


def _news(contest: Contest) -> Iterator[str]:
    data = contest.data
    if contest.is_over:
        yield words.who_wins(contest)
    elif not contest.unfinished:
        yield from ties_in_words(contest.next_cuts) or [_("The next draw will show here.")]
    else:
        tables = data.rounds[-1].tables
        finished = sum(contest.are_finished([table]) for table in tables)
        if contest.can_undraw:
            yield _("The tables can begin.")
        elif finished and len(tables) - finished <= 3:
            yield words.still_to_finish(contest)
        else:
            yield _("Tables that have finished: {n} of {count}.", n=finished, count=len(tables))
        yield from words.what_is_at_stake(data)


def _drawn(grid: doc.Grid) -> Markup:
    """A move changes one table's grid, so the others are not drawn again."""
    return _drawn_once(doc.Grid(tuple(map(tuple, grid.rows)), grid.align, tuple(grid.headings)))


@lru_cache(maxsize=1024)
def _drawn_once(grid: doc.Grid) -> Markup:
    return Markup(h.fragment[Html().document([grid])])


def _in_parts(items: Sequence[T], count: int) -> list[Sequence[T]]:
    """So many parts at most, of about one length."""
    length = max(1, ceil(len(items) / count))
    return [items[first : first + length] for first in range(0, len(items), length)]


def _slides(items: Sequence[T], most: int) -> list[Sequence[T]]:
    return _in_parts(items, max(1, ceil(len(items) / most)))


def _slide(heading: str, index: int, is_shown: bool, columns: Sequence[h.Node]) -> h.Node:
    """`index` counts the slides that have this heading, and `is_shown` is for a TV."""
    return h.section(class_=["slide", {"later": index > 0}], data_in_turn=is_shown)[
        h.h2[text(heading)], h.div(".columns")[[h.div[column] for column in columns]]
    ]


def _names(heading: str, rows: Sequence[tuple[str, str]], is_shown: bool) -> list[h.Node]:
    slides = []
    for index, some in enumerate(_slides(rows, NAMES_ON_A_SLIDE)):
        columns = _in_parts(some, max(1, round(sqrt(len(some) / 5))))
        grids = [doc.Grid([(name, doc.strong(at)) for name, at in c], "<>") for c in columns]
        slides.append(_slide(heading, index, is_shown, list(map(_drawn, grids))))
    return slides


def _entrants(contest: Contest) -> list[h.Node]:
    names = sorted(contest.data.present, key=fold)
    return _names(_("{n:players}", n=len(names)), [(name, "") for name in names], is_shown=True)


def _the_round(contest: Contest) -> Iterator[h.Node]:
    tables = contest.data.rounds[-1].tables
    waiting = [table for table in tables if not any(map(contest.has_begun, table.sessions))]
    has_a_result = any(contest.is_finished(name) for table in tables for name in table.sessions)
    are_sitting_down = bool(waiting) and not has_a_result and len(tables) > 1
    if not contest.is_over:
        seats = words.where_everyone_sits(contest.data)
        yield from _names(_("Find your table"), seats, are_sitting_down)

    cards = [_card(contest, number, table) for number, table in enumerate(tables, 1)]
    lines = len(tables[0].players) + 1
    is_shown = not contest.are_finished(tables) and (
        len(waiting) < len(tables) or not are_sitting_down
    )
    is_shown = is_shown or contest.data.stage(len(contest.data.rounds)) == "final"
    for index, some in enumerate(_slides(cards, max(1, LINES_OF_TABLES_ON_A_SLIDE // lines))):
        columns = _in_parts(some, max(1, int(sqrt(len(some) * lines / 4))))
        yield _slide(_("The tables"), index, is_shown, columns)


def _card(contest: Contest, number: int, table: DrawnTable) -> h.Node:
    """The game that a table is playing, or else its last."""
    if not table.sessions:
        return None
    playing = (name for name in table.sessions if not contest.is_finished(name))
    session = next(playing, table.sessions[-1])
    summary = contest.played.get(session)
    rows = (
        words.scores_of(summary) if summary and summary.entries else [(n, "") for n in table.seated]
    )
    state = [words.state_of(contest, session)]
    if len(table.sessions) > 1:
        state.insert(0, _("game {n}", n=table.sessions.index(session) + 1))
    return h.div(class_=["table", {"over": contest.is_finished(session)}])[
        h.h3[words.table_name(number), " ", h.small[" · ".join(filter(None, state))]],
        _drawn(doc.Grid([(name, doc.strong(score)) for name, score in rows], "<>")),
    ]


def _standings(contest: Contest) -> Iterator[h.Node]:
    data = contest.data
    present = data.rounds[-1]
    is_shown = words.has_totals(contest) or len(data.rounds) > 1 or not contest.unfinished

    def note(line: Standing) -> doc.Text:
        table = present.table_of(line.name) if contest.unfinished else None
        return words.table_name(table) if table else words.how_far(contest, line)

    for index, some in enumerate(_slides(contest.standings, STANDINGS_ON_A_SLIDE)):
        columns = _in_parts(some, 2 if len(some) > 12 else 1)
        grids = [words.standings_grid(contest, c, [note(line) for line in c]) for c in columns]
        yield _slide(_("Standings"), index, is_shown, list(map(_drawn, grids)))
