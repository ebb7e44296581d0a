"""The feed of one game. The session's file is its only source."""

from collections.abc import Callable

from scorekeeper import games
from scorekeeper.app.dates import start_of_tonight
from scorekeeper.app.disk_workspace import DiskWorkspace
from scorekeeper.base.errors import DiceError, FileError
from scorekeeper.disk.links import Links
from scorekeeper.present.answer import Answer
from scorekeeper.present.news import Revision, Seen, revision
from scorekeeper.present.result import Json, as_json, error_message
from scorekeeper.present.viewer import Access, Viewer
from scorekeeper.session.session import Session
from scorekeeper.web import pages
from scorekeeper.web.feed import Feed
from scorekeeper.web.playing import for_a_browser


class GameFeed(Feed):
    def __init__(
        self, workspace: DiskWorkspace, links: Links, remark: Callable[[str], None], language: str
    ) -> None:
        super().__init__(workspace, links, remark, language)
        self._stamp: object = None
        self._seen: Seen | None = None
        self._revision: Revision | None = None

    def viewer(self, secret: str, language: str) -> Viewer:
        if secret == self.links.watch:
            return Viewer(language, Access.WATCHER)
        seat = self.links.seats.get(secret)
        return Viewer(
            language, Access.PLAYER, seat=seat.player if seat else "", taken=self.links.taken
        )

    def state(self, workspace: DiskWorkspace, viewer: Viewer) -> Json:
        session = workspace.store().read()
        return as_json(Answer(session), viewer) | for_a_browser(session, viewer)

    def _has_changed(self, workspace: DiskWorkspace) -> bool:
        stamp: object
        found: Session | DiceError
        try:
            self.links.drop_the_freed()
            file = workspace.store()
            found, stamp = file.read(), (file.path, file.content)
        except DiceError as error:
            found, stamp = error, error.message
        if (stamp, self.links.seats) == self._stamp:
            return False
        if isinstance(found, Session):
            self._compare(Seen.of(found))
        elif isinstance(found, FileError):
            self.remark(found.message)
        self._stamp = stamp, self.links.seats
        return True

    def _compare(self, now: Seen) -> None:
        before, self._seen = self._seen, now
        if before and before._replace(match=now.match) != now:
            self._revision = revision(before, now)
            for old, new in self._revision.renamed if self._revision else ():
                self.links.rename(old, new)

    def _draw(self, workspace: DiskWorkspace, viewer: Viewer) -> str:
        try:
            session = workspace.store().read()
            tonight = workspace.started_since(start_of_tonight()) if session.match.over else ()
            with games.blaming_plugins():
                return pages.main(session, viewer, self._revision, tonight)
        except FileError as error:
            return pages.trouble(error_message(error, viewer), viewer)
        except DiceError:
            return pages.no_game(viewer)
