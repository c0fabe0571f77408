"""Lets each request in or refuses it at once, counts it, and ends it if its client leaves."""

import asyncio
import time
from collections.abc import Collection
from contextlib import ExitStack

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from surefoot._common.errors import Overloaded
from surefoot.server._access import Access
from surefoot.server._errors import LOG, error_response
from surefoot.server._metrics import Metrics
from surefoot.server._settings import Settings

#: These hold nobody's data, need no key, and are answered however busy the server is.
OPEN_ROUTES = ("/", "/health", "/ready", "/metrics", "/openapi.json")
#: nginx's status for a client that left first.
_CLIENT_LEFT = 499
#: A sender that stalls for longer gives up its place.
_BODY_SECONDS = 60


class Load:
    """The requests in progress."""

    def __init__(self, limit: int, metrics: Metrics) -> None:
        self._limit, self._gauge, self._count = limit, metrics.pending, 0

    def check_has_room(self) -> None:
        if self._count >= self._limit:
            raise Overloaded

    def __enter__(self) -> None:
        self.check_has_room()
        self._count += 1
        self._gauge.inc()

    def __exit__(self, *error: object) -> None:
        self._count -= 1
        self._gauge.dec()


class Admission:
    """ASGI middleware."""

    def __init__(
        self, app: ASGIApp, settings: Settings, load: Load, metrics: Metrics, routes: Collection[str]
    ) -> None:
        self._app, self._load, self._metrics, self._routes = app, load, metrics, routes
        self._access, self._max_body = Access(settings), settings.max_body

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "").removeprefix(scope.get("root_path", ""))
        if scope["type"] != "http" or (path in OPEN_ROUTES and scope["method"] in ("GET", "HEAD")):
            await self._app(scope, receive, send)
            return
        # Any other path is a user's text, and would also make labels without end.
        route, exchange = path if path in self._routes else "other", _Exchange(receive, send)
        with exchange.on_end:
            exchange.on_end.callback(self._count, route, exchange, time.perf_counter())
            try:
                scope.setdefault("state", {})["caller"] = self._access.caller(Headers(scope=scope))
                exchange.on_end.enter_context(self._load)
                await exchange.run(self._app, scope, await self._body(Request(scope, receive)))
            except ClientDisconnect:
                exchange.status = _CLIENT_LEFT
            except Exception as error:
                response = error_response(error)
                if exchange.status is None:
                    await response(scope, receive, exchange.send)

    def _count(self, route: str, exchange: "_Exchange", started: float) -> None:
        status, seconds = exchange.status or _CLIENT_LEFT, time.perf_counter() - started
        self._metrics.requests.labels(route, status).inc()
        self._metrics.seconds.labels(route).observe(seconds)
        LOG.info("%s %s %.0f ms", route, status, seconds * 1000)

    async def _body(self, request: Request) -> bytes:
        too_large = HTTPException(413, f"the request is larger than the limit of {self._max_body:,} bytes")
        if int(request.headers.get("content-length", 0)) > self._max_body:
            raise too_large
        body = bytearray()
        try:
            async with asyncio.timeout(_BODY_SECONDS):
                async for part in request.stream():
                    body += part
                    if len(body) > self._max_body:
                        raise too_large
        except TimeoutError:
            raise HTTPException(408, f"the request did not arrive within {_BODY_SECONDS} s") from None
        return bytes(body)


class _Exchange:
    """One request and its reply."""

    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive, self._send = receive, send
        self.status: int | None = None
        self.on_end = ExitStack()
        self._has_replied = False

    async def send(self, message: Message) -> None:
        if message["type"] == "http.response.start":
            self.status = message["status"]
        elif not message.get("more_body"):
            # Its place is free before the client hears, who may call again at once.
            self.on_end.close()
            self._has_replied = True
        await self._send(message)

    async def run(self, app: ASGIApp, scope: Scope, body: bytes) -> None:
        inbox: asyncio.Queue[Message] = asyncio.Queue()
        inbox.put_nowait({"type": "http.request", "body": body})
        work = asyncio.ensure_future(app(scope, inbox.get, self.send))
        # With the body read, the next message can only be that the client has left.
        leaving = asyncio.ensure_future(self._receive())
        try:
            await asyncio.wait([work, leaving], return_when=asyncio.FIRST_COMPLETED)
            if not (work.done() or self._has_replied):
                raise ClientDisconnect
            await work
        finally:
            leaving.cancel()
            if work.cancel():
                await asyncio.wait([work])
