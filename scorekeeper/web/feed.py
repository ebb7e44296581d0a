"""What some links show, and word of each change to it."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from hashlib import sha256

from scorekeeper.app.disk_workspace import DiskWorkspace
from scorekeeper.disk.links import Links
from scorekeeper.present.result import Json
from scorekeeper.present.viewer import Viewer
from scorekeeper.web.worker import Worker

IDLE_SECONDS, BEAT_SECONDS = 0.5, 5


class Feed(ABC):
    """A server has one for its game; or one for a contest's room, and one for each table."""

    look_seconds = 0.05
    looks_when_unwatched = True

    def __init__(
        self, workspace: DiskWorkspace, links: Links, remark: Callable[[str], None], language: str
    ) -> None:
        """`remark` and `language` are those of the person at the computer."""
        self.links, self.remark, self.language = links, remark, language
        self.writer, self.coach = Worker(workspace), Worker(workspace)
        self.reader = Worker(workspace)
        """It only reads, so it never waits for a move. Each method with a workspace runs on it."""
        self.watchers = 0
        self._changed = asyncio.Event()
        self._drawn: dict[Viewer, str] = {}

    def secrets(self) -> list[str]:
        """Those of the links that lead here."""
        return [self.links.watch, self.links.play, *self.links.seats]

    @abstractmethod
    def viewer(self, secret: str, language: str) -> Viewer:
        """Whoever has one of its secrets."""

    @abstractmethod
    def state(self, workspace: DiskWorkspace, viewer: Viewer) -> Json: ...

    @abstractmethod
    def _has_changed(self, workspace: DiskWorkspace) -> bool:
        """Since it was last asked."""

    @abstractmethod
    def _draw(self, workspace: DiskWorkspace, viewer: Viewer) -> str:
        """The `main` of the viewer's page."""

    async def look(self) -> None:
        def forget_what_is_old(workspace: DiskWorkspace) -> bool:
            if has_changed := self._has_changed(workspace):
                self._drawn = {}
            return has_changed

        if await self.reader.do(self.language, forget_what_is_old):
            self._changed.set()
            self._changed = asyncio.Event()

    async def keep_looking(self) -> None:
        while True:
            if self.watchers or self.looks_when_unwatched:
                await self.look()
            await asyncio.sleep(self.look_seconds if self.watchers else IDLE_SECONDS)

    async def main(self, viewer: Viewer) -> str:
        """Drawn once for all who read the same page in the same language."""

        def drawn_once(workspace: DiskWorkspace) -> str:
            if viewer not in self._drawn:
                self._drawn[viewer] = self._draw(workspace, viewer)
            return self._drawn[viewer]

        return await self.reader.do(viewer.language, drawn_once)

    async def events(self, viewer_now: Callable[[], Viewer | None]) -> AsyncIterator[str]:
        """Server-sent events: the page's `main` at each change, and a beat while there is none.

        They end when the viewer's link does.
        """
        await self.look()
        while viewer := viewer_now():
            changed = self._changed
            html = await self.main(viewer)
            lines = "".join(f"data: {line}\n" for line in html.split("\n"))
            yield f"{lines}id: {digest(html)}\n\n"
            while not changed.is_set():
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), BEAT_SECONDS)
                if not changed.is_set():
                    yield "event: beat\ndata:\n\n"


def digest(html: str) -> str:
    """By which a page knows that it shows this already."""
    return sha256(html.encode()).hexdigest()[:12]
