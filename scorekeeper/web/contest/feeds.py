"""The feeds of a contest. Each table has its own threads, so that none waits for another."""

from collections.abc import Callable

from scorekeeper.app.contests.table_workspace import TableWorkspace
from scorekeeper.app.disk_workspace import DiskWorkspace
from scorekeeper.base.errors import DiceError, FileError
from scorekeeper.base.language import _, language
from scorekeeper.base.text import fold
from scorekeeper.contest.contest import Contest
from scorekeeper.contest.data import MOST_ENTRANTS, ContestData
from scorekeeper.contest.shape import most_tables
from scorekeeper.disk.contest_links import ROOM, ContestLinks
from scorekeeper.disk.contests import ContestFile
from scorekeeper.disk.links import Links
from scorekeeper.present.contests.answers import contest_state
from scorekeeper.present.result import Json, error_message
from scorekeeper.present.viewer import Access, Viewer
from scorekeeper.web import pages
from scorekeeper.web.contest import room, table
from scorekeeper.web.feed import Feed
from scorekeeper.web.game_feed import GameFeed


def contest_feeds(name: str, links: ContestLinks, remark: Callable[[str], None]) -> list[Feed]:
    """The room's, and one for every table that there could be. An unused one costs no thread."""
    numbers = range(1, MOST_ENTRANTS // 2 + 1)
    return [RoomFeed(name, links, remark), *(TableFeed(name, n, links) for n in numbers)]


class RoomFeed(Feed):
    look_seconds = 0.2

    def __init__(self, name: str, links: ContestLinks, remark: Callable[[str], None]) -> None:
        super().__init__(DiskWorkspace(), Links(), remark, language())
        self.links.watch = links.secret(ROOM)
        self._file, self._link_to = ContestFile(name), links.link
        self._tables = most_tables(self._file.data())
        self._seen: Contest | None = None
        self._faults: set[str] = set()

    def secrets(self) -> list[str]:
        return [self.links.watch]

    def viewer(self, secret: str, language: str) -> Viewer:
        return Viewer(language, Access.WATCHER)

    def state(self, workspace: DiskWorkspace, viewer: Viewer) -> Json:
        return contest_state(self._file.read())

    def _has_changed(self, workspace: DiskWorkspace) -> bool:
        before = self._seen
        try:
            self._seen = self._file.read()
        except FileError as fault:
            self._seen = None
            self._tell_of({fault.message})
        if self._seen and self._seen is not before:
            self._tell_of({fault.message for fault in self._seen.damaged.values()})
            self._tell_of_new_tables(self._seen.data)
        return self._seen is not before

    def _tell_of(self, faults: set[str]) -> None:
        for fault in faults - self._faults:
            self.remark(fault)
        self._faults = faults

    def _tell_of_new_tables(self, data: ContestData) -> None:
        while self._tables < most_tables(data):
            self._tables += 1
            link = self._link_to(self._tables)
            self.remark(_("There is a new table, number {n}: {link}", n=self._tables, link=link))

    def _draw(self, workspace: DiskWorkspace, viewer: Viewer) -> str:
        try:
            return room.main(self._file.read())
        except FileError as error:
            return pages.trouble(error_message(error, viewer), viewer)


class TableFeed(GameFeed):
    look_seconds = 0.15  # a move from a phone is shown at once, without waiting for this
    looks_when_unwatched = False

    def __init__(self, contest: str, number: int, links: ContestLinks) -> None:
        def tell_nobody(_fault: str) -> None:
            """The room's feed does."""

        super().__init__(TableWorkspace(contest, number), Links(), tell_nobody, language())
        self.links.play = links.secret(number)
        self.contest, self.number = contest, number
        self._data: ContestData | None = None

    def secrets(self) -> list[str]:
        return [self.links.play, *self.links.seats]

    def viewer(self, secret: str, language: str) -> Viewer:
        player = super().viewer(secret, language)
        return player._replace(access=Access.TABLE, contest=self.contest, table=self.number)

    def _has_changed(self, workspace: DiskWorkspace) -> bool:
        assert isinstance(workspace, TableWorkspace)
        before = self._data
        try:
            self._data = workspace.contest.data()
        except FileError:
            self._data = None
        if self._data and self._data is not before:
            self._free_the_seats_of_those_gone(self._data)
        return super()._has_changed(workspace) or self._data is not before

    def _free_the_seats_of_those_gone(self, data: ContestData) -> None:
        tables = data.rounds[-1].tables[self.number - 1 : self.number] if data.rounds else ()
        for name in self.links.taken - {fold(name) for here in tables for name in here.seated}:
            self.links.leave(name)

    def _draw(self, workspace: DiskWorkspace, viewer: Viewer) -> str:
        assert isinstance(workspace, TableWorkspace)
        try:
            return table.main(workspace, viewer, self._revision)
        except DiceError as error:
            return pages.trouble(error_message(error, viewer), viewer)
