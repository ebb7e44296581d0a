"""What can be played now: hints that fade once the table knows them, and buttons."""

from collections import Counter
from collections.abc import Iterable

from rich.style import Style
from rich.text import Text

from scorekeeper.present import prompt
from scorekeeper.present.actions import Action, Needs
from scorekeeper.session.session import Session

USES, ROUNDS = 2, 3
"""A hint fades once its move has been made so often, or everyone has had so many entries."""
MOST_BUTTONS = 24
BUTTON = Style(reverse=True)


def fresh_examples(session: Session, since: int) -> list[prompt.Example]:
    """Those whose move the table has not got used to since that entry."""
    match, log = session.match, session.match.log[since:]
    if match.over or len(log) >= ROUNDS * len(match.table.players):
        return []
    used = Counter(move.verb for entry in log for move in entry.moves)
    return [example for example in prompt.examples(session) if used[example.verb] < USES]


def buttons(offered: Iterable[Action]) -> list[Action]:
    """Faces and the dice to keep are clicked where they are drawn, so they need no button.

    If there are too many, those of the commonest verb give way: many bids must not hide `doubt`.
    """
    usable = [action for action in offered if action.needs in (Needs.NOTHING, Needs.AMOUNT)]
    verbs = Counter(action.line.split()[0] for action in usable)
    kept = sorted(usable, key=lambda action: verbs[action.line.split()[0]])[:MOST_BUTTONS]
    return [action for action in usable if action in kept]


def label(action: Action) -> str:
    """A button shows the line that it stands for, which teaches how to type it."""
    return action.typed.replace("{}", "…")


def clickable(labels: Iterable[str], action: str, size: int) -> Text:
    """Buttons, on as many lines as they need. A click calls the action with a button's number."""
    text, used = Text(no_wrap=True), 0
    for number, words in enumerate(labels):
        if used and used + len(words) + 2 > size:
            text, used = text.append("\n"), 0
        text.append(f" {words} ", BUTTON + Style(meta={action: number})).append(" ")
        used += len(words) + 3
    return text
