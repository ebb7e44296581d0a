"""The routes. All but the door for a TV are under a secret, which says who asks."""

import asyncio
import json
import secrets
from collections.abc import Awaitable, Callable, Collection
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
from scorekeeper.present.answer import Answer
from scorekeeper.present.result import Json, as_json
from scorekeeper.present.viewer import Access, Viewer
from scorekeeper.web import pages, panels
from scorekeeper.web.door import Door
from scorekeeper.web.feed import Feed, digest
from scorekeeper.web.http import HEADERS, HttpError, body_of, language_of, refusal
from scorekeeper.web.playing import SentLine, for_a_browser, play
from scorekeeper.web.worker import Worker

MOST_WATCHERS = 200
IDS_REMEMBERED = 2000
FILES = {"page.css": "text/css", "page.js": "text/javascript", "play.js": "text/javascript"}

Endpoint = Callable[[Request, Viewer], Awaitable[Response]]


class Site:
    def __init__(self, feed: Feed, hosts: Collection[str]) -> None:
        self.feed, self.links, self.hosts = feed, feed.links, hosts
        self.door = Door()
        self._writer = Worker(feed.workspace)
        self._coach = Worker(feed.workspace)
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
            stranger = Viewer(language_of(request, self.feed.language), Access.WATCHER)
            with speaking(stranger.language):
                try:
                    self._check_the_site(request)
                    viewer = await self._admit(request, needed) if needed else stranger
                    response = await endpoint(request, viewer)
                except DiceError as error:
                    response = refusal(error, request, stranger)
            response.headers.update(HEADERS)
            return response

        return answer

    def _check_the_site(self, request: Request) -> None:
        host = request.headers.get("host", "").lower()
        if host not in self.hosts or request.headers.get("origin") not in (None, f"http://{host}"):
            raise HttpError(403, _("This request was meant for another site."))

    async def _admit(self, request: Request, needed: Access) -> Viewer:
        if self.links.seats:
            await self.feed.look()  # a seat may just have been freed, or its player renamed
        viewer = self._viewer(request)
        if not viewer:
            raise HttpError(404, _("This link has ended. Ask for the new one."))
        if viewer.access < needed:
            raise _wrong_method()
        return viewer

    def _viewer(self, request: Request) -> Viewer | None:
        links, language = self.links, language_of(request, self.feed.language)
        player = Viewer(language, Access.PLAYER, taken=links.taken)
        known = {links.watch: Viewer(language, Access.WATCHER), links.play: player}
        known |= {secret: player._replace(seat=seat.player) for secret, seat in links.seats.items()}
        given = request.path_params["secret"].encode(errors="replace")
        matching = (v for key, v in known.items() if secrets.compare_digest(given, key.encode()))
        return next(matching, None)

    async def front_door(self, request: Request, viewer: Viewer) -> Response:
        sender = request.client.host if request.client else ""
        if request.method != "POST":
            return HTMLResponse(pages.door(viewer), 403)
        typed = parse_qs((await body_of(request)).decode(errors="replace")).get("code", [""])[0]
        if seconds := self.door.seconds_to_wait(sender):
            said = _("Too many wrong codes. Wait {n} s, and try again.", n=seconds)
            return HTMLResponse(pages.door(viewer, said), 429, {"Retry-After": str(seconds)})
        if self.door.opens(sender, typed):
            return RedirectResponse(f"/{self.links.watch}/", 303)
        return HTMLResponse(pages.door(viewer, _("That is not the code.")), 403)

    # Looking

    async def page(self, request: Request, viewer: Viewer) -> Response:
        await self.feed.look()
        main = await self.feed.main(viewer)
        folder = "" if request.url.path.endswith("/") else f"{request.path_params['secret']}/"
        return HTMLResponse(pages.whole(main, digest(main), viewer, folder))

    async def state(self, request: Request, viewer: Viewer) -> Response:
        def read(workspace: DiskWorkspace) -> Json:
            session = workspace.store().read()
            return as_json(Answer(session), viewer) | for_a_browser(session, viewer)

        return JSONResponse(await self.feed.reader.do(viewer.language, read))

    async def events(self, request: Request, viewer: Viewer) -> Response:
        if self.feed.watchers >= MOST_WATCHERS:
            raise HttpError(429, _("{n} pages are open already.", n=MOST_WATCHERS))
        return _Events(self.feed, lambda: self._viewer(request))

    async def panel(self, request: Request, viewer: Viewer) -> Response:
        def draw(workspace: DiskWorkspace) -> str:
            call = Call(workspace, viewer, FrontEnd())
            return panels.draw(request.path_params["name"], call, request.query_params)

        return HTMLResponse(await self.feed.reader.do(viewer.language, draw))

    async def file(self, request: Request, viewer: Viewer) -> Response:
        name = request.path_params["name"]
        if request.method not in ("GET", "HEAD"):
            raise _wrong_method()
        if name not in FILES:
            raise HttpError(404, _("There is no such page."))
        return Response(Path(__file__).with_name(name).read_bytes(), media_type=FILES[name])

    # Playing

    async def line(self, request: Request, viewer: Viewer) -> Response:
        try:
            sent = SentLine.read(await body_of(request))
        except ValueError:
            raise _not_such_json('{"line": "652", "moves": 2}') from None
        key = request.path_params["secret"], sent.id or ""
        answer = self._answers.get(key) or asyncio.create_task(self._play(sent, viewer))
        if sent.id:
            self._answers[key] = answer
        if len(self._answers) > IDS_REMEMBERED:
            del self._answers[next(iter(self._answers))]
        return JSONResponse(await asyncio.shield(answer))

    async def _play(self, sent: SentLine, viewer: Viewer) -> Json:
        worker = self._coach if sent.asks_the_coach else self._writer
        answer = await worker.do(viewer.language, lambda workspace: play(sent, workspace, viewer))
        await self.feed.look()
        return answer

    async def seat(self, request: Request, viewer: Viewer) -> Response:
        try:
            name = json.loads(await body_of(request))["player"].strip()
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise _not_such_json('{"player": "Anne"}') from None

        def take(workspace: DiskWorkspace) -> str:
            session = workspace.store().read()
            player = session.match.player(name)
            if player.name in session.data.bots:
                raise Illegal(_("{player} is played by the computer.", player=player))
            if fold(player.name) in self.links.taken:
                raise HttpError(409, _("{player} has a phone already.", player=player))
            return self.links.take(player.name)

        if viewer.seat:
            raise HttpError(409, _("This phone has a seat already."))
        secret = await self.feed.reader.do(viewer.language, take)
        await self.feed.look()
        return JSONResponse({"url": f"http://{request.headers['host']}/{secret}/"})

    async def leave(self, request: Request, viewer: Viewer) -> Response:
        if not viewer.seat:
            raise HttpError(400, _("This link has no seat."))
        await self.feed.reader.do(viewer.language, lambda _unused: self.links.leave(viewer.seat))
        await self.feed.look()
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


def _wrong_method() -> HttpError:
    return HttpError(405, _("Moves go to the link to play, followed by line."))


def _not_such_json(example: str) -> HttpError:
    return HttpError(400, _("Send JSON such as {example}.", example=example))
