"""A session after a command: what happened, the board, and what to type next."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from scorekeeper.base.language import _
from scorekeeper.base.quoting import as_last_word, quote
from scorekeeper.engine import Event
from scorekeeper.notation.command_names import command_on, spoken_command
from scorekeeper.present import document as doc
from scorekeeper.present import prompt
from scorekeeper.present.board import decisions, race, title
from scorekeeper.present.result import Json, Result
from scorekeeper.present.standings import outcome
from scorekeeper.present.state import State, state
from scorekeeper.present.view import view_of
from scorekeeper.present.viewer import Typing, Viewer
from scorekeeper.session.session import Session

if TYPE_CHECKING:  # a move need not load it
    from scorekeeper.records.summary import Summary

MOST_EVENTS = 30
TALL = 12
"""Past so many rows, a sheet leaves one line for what to type next, to fit on 24 lines."""


class Answer(Result):
    session: Session
    events: Sequence[Event] = ()
    """What the command caused in the game."""
    tonight: Sequence["Summary"] = ()
    """The evening's games. A prompt sets them as one ends, to say how the evening stands."""

    @property
    def is_brief(self) -> bool:
        """True if the sheets far from that of the player to move may be left out."""
        return not self.session.match.over

    def notes(self) -> doc.Document:
        """What the command did, where no event of the game says it."""
        return []

    def all_notes(self) -> doc.Document:
        if not self.tonight:
            return self.notes()
        from scorekeeper.present.statistics import evening_so_far

        return [*self.notes(), *evening_so_far(self.tonight)]

    def chart(self) -> doc.Document:
        return []

    def state(self) -> State:
        session = self.session
        path = str(session.path) if session.path else None
        found = state(session.match, self.events, session.name, path)
        if session.data.bots:
            found["level"] = session.level or "best"
        return found

    def data(self) -> Json:
        return dict(self.state())

    def document(self, viewer: Viewer) -> doc.Document:
        session, match = self.session, self.session.match
        view = view_of(match)
        top: doc.Document = [title(session)]
        if len(self.events) > MOST_EVENTS:
            top.append(doc.sentence(doc.muted(_("… (dice log has the earlier entries)"))))
        top += [doc.sentence(view.says(event)) for event in self.events[-MOST_EVENTS:]]
        top += self.all_notes()
        board, chart = [*view.board(), *decisions(match)], self.chart()
        hand = prompt.hand_in_play(view)

        is_tall = any(isinstance(block, doc.Sheets) and len(block.rows) > TALL for block in board)
        if is_tall and match.log and not match.over and not chart:
            headline = doc.strong(prompt.headline(view))
            return [*top, *board, *hand, headline, _examples_on_one_line(session, viewer)]
        foot = [*map(doc.sentence, hand), *whats_next(session, viewer)]
        return [*top, "", *board, "", *chart, *foot]


class Status(Answer):
    """The whole board, because it was asked for."""

    with_chart: bool = False

    @property
    def is_brief(self) -> bool:
        return False

    def chart(self) -> doc.Document:
        return [race(self.session.match), ""] if self.with_chart else []


class Opened(Answer):
    """Another session is now in hand: a new one, or one that was resumed."""

    from_the_trash: bool = False

    def notes(self) -> doc.Document:
        if not self.from_the_trash:
            return []
        return [doc.sentence(_("It is back from the trash, as {name}.", name=self.session.name))]


def whats_next(session: Session, viewer: Viewer) -> doc.Document:
    view = view_of(session.match)
    heading = outcome(view) if session.match.over else prompt.headline(view)
    return [doc.Paragraph(doc.strong(heading)), doc.Glossary(_examples(session, viewer))]


def _examples_on_one_line(session: Session, viewer: Viewer) -> doc.Block:
    lines = [typed for typed, _does in _examples(session, viewer)]
    while len(lines) > 1 and len(" · ".join(lines)) > doc.WIDTH - 2:
        lines.pop()
    return doc.sentence("  " + " · ".join(lines))


def _examples(session: Session, viewer: Viewer) -> list[tuple[str, str]]:
    """What the viewer could type now, and what each would do."""
    if session.match.over and session.data.contest:
        return _at_the_end_of_a_contests_game(session, viewer)
    if session.match.over:
        examples = [
            prompt.Example(spoken_command("again"), _("a rematch")),
            prompt.Example(spoken_command("undo"), _("take the last entry back")),
            prompt.Example(
                f"{spoken_command('export')} scores.csv", _("the scores, for a spreadsheet")
            ),
        ]
    else:
        examples = prompt.examples(session)
    if viewer.typing is Typing.PROMPT:
        return [(example.line, example.does) for example in examples]
    named = session.address.reference if viewer.typing is Typing.SHELL_WITH_SESSION else ""
    return [(f"{command_on(named)} {_for_shell(example)}", example.does) for example in examples]


def _at_the_end_of_a_contests_game(session: Session, viewer: Viewer) -> list[tuple[str, str]]:
    standings = command_on("", "contest", "--contest", session.data.contest)
    undo = command_on(session.address.reference, "undo")
    if viewer.typing is Typing.PROMPT:
        standings, undo = standings.removeprefix("dice "), spoken_command("undo")
    return [
        (standings, _("the contest, and what comes next")),
        (undo, _("take the last entry back")),
    ]


def _for_shell(example: prompt.Example) -> str:
    """Quoted, if it starts with a name that a shell would not take as it stands."""
    name = example.player
    if not name or (name.replace("-", "").replace(" ", "").isalnum() and name[0] != "-"):
        return example.line
    return " ".join(map(quote, as_last_word(example.line)))
