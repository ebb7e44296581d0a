"""What stands around a game's own board: its title, the table's decisions, the race."""

from scorekeeper.base.language import _
from scorekeeper.engine.match import Match
from scorekeeper.engine.spelling import spoken_entry
from scorekeeper.present import document as doc
from scorekeeper.present.seats import without_those_who_never_played
from scorekeeper.present.view import view_of
from scorekeeper.session.session import Session

LATEST_DECISIONS = 3


def stage(match: Match) -> str:
    """How far the game has come."""
    if match.over:
        return ""
    return _("roll-off") if match.roll_off else view_of(match).progress()


def title(session: Session) -> doc.Paragraph:
    match = session.match
    rest = doc.strong(" · ".join(filter(None, [match.game.spoken_title(), stage(match)])))
    name = doc.Cell(session.name, doc.Role.STRONG, most=30)
    return doc.sentence([name, doc.strong(" · "), rest] if session.name else rest)


def whole_board(match: Match, is_on_paper: bool = False) -> doc.Document:
    return [*view_of(match, is_on_paper).board(), *decisions(match, is_on_paper)]


def decisions(match: Match, every_one: bool = False) -> doc.Document:
    """The table's latest decisions, for the foot of the board."""
    if match.game.recorded:  # its `end` was nobody's decision
        return []
    decided = [entry for entry in match.public_log() if entry.is_decision]
    if not decided:
        return []
    shown = [spoken_entry(entry) for entry in decided[0 if every_one else -LATEST_DECISIONS :]]
    if len(decided) > len(shown):
        shown.insert(0, "…")
    said = _("Decided by the table: {entries}", entries=_("; ").join(shown))
    return [doc.sentence(doc.muted(said))]


def race(match: Match) -> doc.Block:
    """Everyone's score at the start, and after each turn or round."""
    players, changes = match.table.players, match.ledger.changes
    last = max([match.table.played, *(change.number for change in changes), 1])
    gains = [dict.fromkeys(players, 0) for _moment in range(last + 1)]
    for change in changes:
        is_at_the_start = change.cause == "start" and change.number == 1
        gains[0 if is_at_the_start else change.number][change.player] += change.points
    scores = [list(gains[0].values())]
    for gain in gains[1:-1]:
        scores.append([a + b for a, b in zip(scores[-1], gain.values(), strict=True)])
    scores.append([match.game.score(player) for player in players])
    return without_those_who_never_played(
        doc.Race([player.name for player in players], scores), match
    )
