"""All that a command is given besides its own arguments."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple

from scorekeeper.app.disk_workspace import DiskWorkspace
from scorekeeper.app.workspace import Workspace
from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import Phrase, _
from scorekeeper.present.answer import Answer
from scorekeeper.present.result import Result
from scorekeeper.present.viewer import Viewer
from scorekeeper.session.session import Session


class Finished(Exception):
    """The person has left the table. There is nothing more to show."""


class Serving(NamedTuple):
    """How to listen for browsers."""

    lan: bool = False
    port: int | None = None
    keeps_links: bool = False
    renews_links: bool = False
    contest: str = ""
    """The name of the contest to serve, instead of the game in hand."""


class FrontEnd:
    """What a command may need of the shell, a prompt or a browser.

    Each front end overrides what it can do. For the rest, the command says that it cannot run.
    """

    is_at_a_table = True
    """False for the shell. At a table, the next game is for the same players by default."""
    can_ask = False
    """True if a person is there to answer questions."""
    takes_output = False
    """True if a file's content can be the answer, as on standard output."""

    what_was_done: Callable[[], Phrase | None] | None = None
    """Set by a long command. If Ctrl-C stops it, this says whether its work was kept."""

    def remark(self, remark: Phrase) -> None:
        """Say something beside the result: at once, or together with it."""

    def standard_input(self) -> bytes:
        raise UsageError(_("There is no standard input to read here: name a file."))

    def edit(self, draft: Path) -> bool:
        """Open a file in the person's editor. Return True if they have finished with it."""
        raise UsageError(_("No editor can be opened from here: type dice edit in a shell."))

    def serve(self, call: "Call", serving: Serving) -> Result:
        raise UsageError(_("No server can be started from here: type dice serve in a shell."))

    def open_table(self, call: "Call", first: Result | None, plain: bool) -> Result:
        """Play line by line. `first` is what `start` gave, if a game was to be started first."""
        return first or Answer(call.session())  # this front end is a table already

    def quit(self) -> Result:
        raise UsageError(_("There is no table to leave here. Every line is already saved."))


class Call(NamedTuple):
    workspace: Workspace
    viewer: Viewer
    front_end: FrontEnd
    words_after_dashes: int = 0
    """How many of the command's last words came after `--`, to be taken as they stand."""

    def session(self) -> Session:
        """The session in hand, to look at."""
        return self.workspace.store().read()

    def changing(self) -> AbstractContextManager[Session]:
        """The session in hand, to change. It is saved at the end, unless an error is raised."""
        return self.workspace.store().changing()

    def only_at_the_computer(self) -> None:
        if not self.viewer.is_at_the_computer:
            raise UsageError(_("That can only be done on the computer."))

    def disk(self) -> DiskWorkspace:
        """The workspace, for a command that works on the files themselves."""
        if not isinstance(self.workspace, DiskWorkspace):
            raise UsageError(_("This command works on files, and these sessions are in memory."))
        return self.workspace
