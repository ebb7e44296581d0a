"""The routes. All but the door for a TV are under a secret, which says who asks."""

import asyncio
import json
import secrets
from collections.abc import Awaitable, Callable, Collection, Sequence
from pathlib import Path
from urllib.parse import parse_qs

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import (
    HTMLResponse,
    JSONResponse,
    RedirectResponse,
    Response,
    StreamingResponse,
)
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from scorekeeper.app.call import Call, FrontEnd
from scorekeeper.app.disk_workspace import DiskWorkspace
from scorekeeper.base.errors import DiceError, Illegal
from scorekeeper.base.language import _, speaking
from scorekeeper.base.text import fold
from scorekeeper.present.result import Json
from scorekeeper.present.viewer import Access, Viewer
from scorekeeper.web import pages, panels
from scorekeeper.web.door import Door
from scorekeeper.web.feed import Feed, digest
from scorekeeper.web.http import HEADERS, HttpError, body_of, language_of, refusal
from scorekeeper.web.playing import SentLine, play

MOST_WATCHERS = 200
IDS_REMEMBERED = 2000
FILES = {"page.css": "text/css", "page.js": "text/javascript", "play.js": "text/javascript"}

Endpoint = Callable[[Request, Feed, Viewer], Awaitable[Response]]


class Site:
    def __init__(self, feeds: Sequence[Feed], hosts: Collection[str]) -> None:
        """The door for a TV leads to the first feed."""
        self.feeds, self.hosts = feeds, hosts
        self.door = Door()
        self._answers: dict[tuple[str, str], asyncio.Task[Json]] = {}
        """By the secret and the `id` of each recent line."""

    def application(self) -> Starlette:
        any_method = ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]
        get, post = ["GET"], ["POST"]
        routes: list[tuple[str, Endpoint, list[str], Access | None]] = [
            ("/", self.front_door, get + post, None),
            ("/{secret}", self.page, get, Access.WATCHER),
            ("/{secret}/", self.page, get, Access.WATCHER),
            ("/{secret}/state", self.state, get, Access.WATCHER),
            ("/{secret}/events", self.events, get, Access.WATCHER),
            ("/{secret}/line", self.line, post, Access.TABLE),
            ("/{secret}/seat", self.seat, post, Access.TABLE),
            ("/{secret}/leave", self.leave, post, Access.TABLE),
            ("/{secret}/panel/{name}", self.panel, get, Access.TABLE),
            ("/{secret}/{name:path}", self.file, any_method, Access.WATCHER),
        ]
        return Starlette(
            routes=[
                Route(path, self._guarded(endpoint, access), methods=methods)
                for path, endpoint, methods, access in routes
            ]
        )

    # Who asks

    def _guarded(
        self, endpoint: Endpoint, needed: Access | None
    ) -> Callable[[Request], Awaitable[Response]]:
        """Refuse strangers, and turn a DiceError into a response."""

        async def answer(request: Request) -> Response:
            front = self.feeds[0]
            stranger = Viewer(language_of(request, front.language), Access.WATCHER)
            with speaking(stranger.language):
                try:
                    self._check_the_site(request)
                    admitted = await self._admit(request, needed) if needed else (front, stranger)
                    response = await endpoint(request, *admitted)
                except DiceError as error:
                    response = refusal(error, request, stranger)
            response.headers.update(HEADERS)
            return response

        return answer

    def _check_the_site(self, request: Request) -> None:
        host = request.headers.get("host", "").lower()
        if host not in self.hosts or request.headers.get("origin") not in (None, f"http://{host}"):
            raise HttpError(403, _("This request was meant for another site."))

    async def _admit(self, request: Request, needed: Access) -> tuple[Feed, Viewer]:
        feed = next((feed for feed in self.feeds if _viewer(request, feed)), None)
        if feed and feed.links.seats:
            await feed.look()  # a seat may just have been freed, or its player renamed
        if not feed or not (viewer := _viewer(request, feed)):
            raise HttpError(404, _("This link has ended. Ask for the new one."))
        if viewer.access < needed:
            raise _wrong_method()
        return feed, viewer

    async def front_door(self, request: Request, feed: Feed, viewer: Viewer) -> Response:
        sender = request.client.host if request.client else ""
        if request.method != "POST":
            return HTMLResponse(pages.door(viewer), 403)
        typed = parse_qs((await body_of(request)).decode(errors="replace")).get("code", [""])[0]
        if seconds := self.door.seconds_to_wait(sender):
            said = _("Too many wrong codes. Wait {n} s, and try again.", n=seconds)
            return HTMLResponse(pages.door(viewer, said), 429, {"Retry-After": str(seconds)})
        if self.door.opens(sender, typed):
            return RedirectResponse(f"/{feed.links.watch}/", 303)
        return HTMLResponse(pages.door(viewer, _("That is not the code.")), 403)

    # Looking

    async def page(self, request: Request, feed: Feed, viewer: Viewer) -> Response:
        await feed.look()
        main = await feed.main(viewer)
        folder = "" if request.url.path.endswith("/") else f"{request.path_params['secret']}/"
        return HTMLResponse(pages.whole(main, digest(main), viewer, folder))

    async def state(self, request: Request, feed: Feed, viewer: Viewer) -> Response:
        state = await feed.reader.do(
            viewer.language, lambda workspace: feed.state(workspace, viewer)
        )
        return JSONResponse(state)

    async def events(self, request: Request, feed: Feed, viewer: Viewer) -> Response:
        if feed.watchers >= MOST_WATCHERS:
            raise HttpError(429, _("{n} pages are open already.", n=MOST_WATCHERS))
        return _Events(feed, lambda: _viewer(request, feed))

    async def panel(self, request: Request, feed: Feed, viewer: Viewer) -> Response:
        def draw(workspace: DiskWorkspace) -> str:
            call = Call(workspace, viewer, FrontEnd())
            return panels.draw(request.path_params["name"], call, request.query_params)

        return HTMLResponse(await feed.reader.do(viewer.language, draw))

    async def file(self, request: Request, feed: Feed, viewer: Viewer) -> Response:
        name = request.path_params["name"]
        if request.method not in ("GET", "HEAD"):
            raise _wrong_method()
        if name not in FILES:
            raise HttpError(404, _("There is no such page."))
        return Response(Path(__file__).with_name(name).read_bytes(), media_type=FILES[name])

    # Playing

    async def line(self, request: Request, feed: Feed, viewer: Viewer) -> Response:
        try:
            sent = SentLine.read(await body_of(request))
        except ValueError:
            raise _not_such_json('{"line": "652", "moves": 2}') from None
        key = request.path_params["secret"], sent.id or ""
        answer = self._answers.get(key) or asyncio.create_task(self._play(sent, feed, viewer))
        if sent.id:
            self._answers[key] = answer
        if len(self._answers) > IDS_REMEMBERED:
            del self._answers[next(iter(self._answers))]
        return JSONResponse(await asyncio.shield(answer))

    async def _play(self, sent: SentLine, feed: Feed, viewer: Viewer) -> Json:
        worker = feed.coach if sent.asks_the_coach else feed.writer
        answer = await worker.do(viewer.language, lambda workspace: play(sent, workspace, viewer))
        await feed.look()
        return answer

    async def seat(self, request: Request, feed: Feed, viewer: Viewer) -> Response:
        try:
            name = json.loads(await body_of(request))["player"].strip()
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise _not_such_json('{"player": "Anne"}') from None

        def take(workspace: DiskWorkspace) -> str:
            session = workspace.store().read()
            player = session.match.player(name)
            if player.name in session.data.bots:
                raise Illegal(_("{player} is played by the computer.", player=player))
            if fold(player.name) in feed.links.taken:
                raise HttpError(409, _("{player} has a phone already.", player=player))
            return feed.links.take(player.name)

        if viewer.seat:
            raise HttpError(409, _("This phone has a seat already."))
        secret = await feed.reader.do(viewer.language, take)
        await feed.look()
        return JSONResponse({"url": f"http://{request.headers['host']}/{secret}/"})

    async def leave(self, request: Request, feed: Feed, viewer: Viewer) -> Response:
        if not viewer.seat:
            raise HttpError(400, _("This link has no seat."))
        await feed.reader.do(viewer.language, lambda _unused: feed.links.leave(viewer.seat))
        await feed.look()
        return JSONResponse({})


class _Events(StreamingResponse):
    """It counts as a page from the moment that it is let in, and not only once it streams."""

    def __init__(self, feed: Feed, viewer_now: Callable[[], Viewer | None]) -> None:
        super().__init__(feed.events(viewer_now), media_type="text/event-stream")
        self._feed = feed
        feed.watchers += 1

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            self._feed.watchers -= 1


def _viewer(request: Request, feed: Feed) -> Viewer | None:
    given = request.path_params["secret"].encode(errors="replace")
    for secret in feed.secrets():
        if secrets.compare_digest(given, secret.encode()):
            return feed.viewer(secret, language_of(request, feed.language))
    return None


def _wrong_method() -> HttpError:
    return HttpError(405, _("Moves go to the link to play, followed by line."))


def _not_such_json(example: str) -> HttpError:
    return HttpError(400, _("Send JSON such as {example}.", example=example))
