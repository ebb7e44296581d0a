"""The workspace of a table's link, which always has that table's present game in hand."""

from contextlib import suppress
from pathlib import Path

from scorekeeper.app.disk_workspace import DiskWorkspace
from scorekeeper.base.errors import FileError, UsageError
from scorekeeper.base.language import _
from scorekeeper.contest.data import ContestData, Slot
from scorekeeper.disk import folder
from scorekeeper.disk.contests import ContestFile
from scorekeeper.disk.session_file import SessionFile


class TableWorkspace(DiskWorkspace):
    def __init__(self, contest: str, table: int) -> None:
        super().__init__()
        self.contest, self.table = ContestFile(contest), table
        self._games: dict[str, SessionFile] = {}

    def for_another_thread(self) -> "TableWorkspace":
        return TableWorkspace(self.contest.name, self.table)

    def has_session(self) -> bool:
        return self.game_in_hand(self.contest.data()) is not None

    def _find(self) -> Path:
        data = self.contest.data()
        if slot := self.game_in_hand(data):
            return folder.named(data.game_at(slot).session)
        raise UsageError(_("Table {n} has no game in this round.", n=self.table))

    def games(self, data: ContestData) -> dict[Slot, str]:
        """Those of the present round, with their sessions."""
        here = len(data.rounds), self.table
        return {slot: session for slot, session in data.slots() if slot[:2] == here}

    def game_in_hand(self, data: ContestData) -> Slot | None:
        """The first that is not over, or else the last."""
        games = list(self.games(data).items())
        for slot, session in games[:-1]:
            if not self._is_over(session):
                return slot
        return games[-1][0] if games else None

    def _is_over(self, session: str) -> bool:
        file = self._games.setdefault(session, SessionFile(folder.named(session)))
        with suppress(FileError):
            return file.read().match.over
        return False
