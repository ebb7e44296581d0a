"""Listening, in a thread of its own, and the links that lead here."""

import asyncio
import io
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress

import segno
import uvicorn

from scorekeeper.app.call import Serving
from scorekeeper.app.disk_workspace import DiskWorkspace
from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import _, language
from scorekeeper.contest.shape import most_tables
from scorekeeper.disk.contest_links import ROOM, ContestLinks
from scorekeeper.disk.contests import ContestFile
from scorekeeper.disk.links import Links
from scorekeeper.present.invitation import ContestInvitation, Invitation
from scorekeeper.web import network
from scorekeeper.web.contest.feeds import contest_feeds
from scorekeeper.web.feed import Feed
from scorekeeper.web.game_feed import GameFeed
from scorekeeper.web.site import Site

DEFAULT_PORT = 8421


def qr_code(link: str) -> list[str]:
    drawn = io.StringIO()
    segno.make_qr(link, error="l").terminal(drawn, border=2, compact=True)
    return drawn.getvalue().splitlines()


def _secrets(serving: Serving) -> Links | ContestLinks:
    if not serving.keeps_links:
        return ContestLinks() if serving.contest else Links()
    if serving.contest:
        return ContestLinks.kept(serving.contest, serving.renews_links)
    return Links.kept(serving.renews_links)


class Server:
    def __init__(
        self, workspace: DiskWorkspace, serving: Serving, remark: Callable[[str], None]
    ) -> None:
        """It listens at once. `remark` takes what the person at the computer should know."""
        self.serving = serving
        secrets = _secrets(serving)
        wanted = serving.port or secrets.port or (DEFAULT_PORT if serving.port is None else 0)
        self._socket = network.listen(serving.lan, wanted, not serving.port, remark)
        self.port = port = self._socket.getsockname()[1]
        secrets.port = serving.port or secrets.port or port  # which may be free again next time

        self.addresses = network.lan_addresses() if serving.lan else []
        if serving.lan and not self.addresses:
            remark(_("This computer is on no network: only it can open these links."))
        names = [*self.addresses, network.LOOPBACK, "localhost"]
        hosts = [f"{name}:{port}" for name in names] + (names if port == 80 else [])
        feeds: Sequence[Feed]
        if isinstance(secrets, ContestLinks):
            secrets.host = hosts[0]
            self.links = {"watch": secrets.link(ROOM)}
            feeds = contest_feeds(serving.contest, secrets, remark)
        else:
            self.links = {
                "watch": f"http://{hosts[0]}/{secrets.watch}/",
                "play": f"http://{hosts[0]}/{secrets.play}/",
            }
            if workspace.reference:
                with suppress(UsageError):  # if it does not exist yet, a phone may start it
                    workspace.pin()
            feeds = [GameFeed(workspace, secrets, remark, language())]
        secrets.save()
        self._secrets, self._site = secrets, Site(feeds, hosts)
        settings = uvicorn.Config(
            self._site.application(),
            http=network.Impatient,
            lifespan="off",
            ws="none",
            log_config=None,
            log_level="critical",  # a log would hold the secrets
            access_log=False,
            proxy_headers=False,
            limit_concurrency=network.BACKLOG,
        )
        self._uvicorn = uvicorn.Server(settings)
        self.thread = threading.Thread(target=lambda: asyncio.run(self._serve()), daemon=True)
        self.thread.start()

    def will_do_for(self, asked: Serving) -> bool:
        return (
            asked.port in (None, 0, self.port)
            and asked.lan <= self.serving.lan
            and asked.keeps_links <= self.serving.keeps_links
            and not asked.renews_links
            and asked.contest == self.serving.contest
        )

    async def _serve(self) -> None:
        looking = [asyncio.create_task(feed.keep_looking()) for feed in self._site.feeds]
        await self._uvicorn.serve([self._socket])
        for task in looking:
            task.cancel()

    def stop(self) -> None:
        self._uvicorn.should_exit = self._uvicorn.force_exit = True
        self.thread.join(5)

    def wait(self) -> None:
        while self.thread.is_alive():
            self.thread.join(0.5)  # an endless wait would not hear Ctrl-C on Windows

    def invitation(self, until_ctrl_c: bool = False) -> Invitation:
        codes = [qr_code(link) for link in self.links.values()] if self.addresses else []
        bare = [f"http://{name}:{self.port}" for name in self.addresses or [network.LOOPBACK]]
        common = self.links, codes, self.serving.lan, until_ctrl_c, bare, self._site.door.code
        if not isinstance(self._secrets, ContestLinks):
            return Invitation(*common)
        count = most_tables(ContestFile(self.serving.contest).data())
        tables = [self._secrets.link(number) for number in range(1, count + 1)]
        return ContestInvitation(*common, self.serving.contest, tables, self.serving.keeps_links)
