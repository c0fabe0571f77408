"""The one model server that requests are passed on to."""

from collections.abc import Iterable
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx2
from starlette.exceptions import HTTPException
from starlette.requests import Request

from surefoot.server._access import CREDENTIAL_HEADERS, Caller
from surefoot.server._settings import Settings

#: These describe one connection, or one encoding of a body, and so are not passed on.
_PER_HOP = {
    b"accept-encoding",
    b"connection",
    b"content-encoding",
    b"content-length",
    b"date",
    b"expect",
    b"host",
    b"keep-alive",
    b"proxy-authenticate",
    b"proxy-authorization",
    b"server",
    b"te",
    b"trailer",
    b"transfer-encoding",
    b"upgrade",
}
#: The SDKs wait as long for a reply.
_TIMEOUT = httpx2.Timeout(600, connect=10)

RawHeaders = list[tuple[bytes, bytes]]


def end_to_end(headers: Iterable[tuple[bytes, bytes]]) -> RawHeaders:
    lowered = ((name.lower(), value) for name, value in headers)
    return [each for each in lowered if each[0] not in _PER_HOP and not each[0].startswith(b"x-surefoot-")]


def unreachable(error: httpx2.HTTPError) -> HTTPException:
    status = 504 if isinstance(error, httpx2.TimeoutException) else 502
    return HTTPException(status, f"the upstream did not answer ({type(error).__name__})")


class Upstream:
    def __init__(self, settings: Settings) -> None:
        self._base, self._key = settings.upstream, settings.upstream_key
        self._client = httpx2.AsyncClient(
            timeout=_TIMEOUT,
            limits=httpx2.Limits(max_connections=None, max_keepalive_connections=settings.max_pending),
            # One client's cookie must never go out with another's request.
            cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
        )

    async def send(self, request: Request, path: str) -> httpx2.Response:
        """Passes on the request as it came. The reply's body is still to be read."""
        if self._base is None:
            raise HTTPException(404, "this server is no proxy; start it with --upstream URL")
        try:
            url = httpx2.URL(self._base.rstrip("/") + path, query=request.scope["query_string"] or None)
        except (httpx2.InvalidURL, UnicodeError):
            raise HTTPException(400, "the query string is not valid") from None
        passed_on = httpx2.Request(
            request.method, url, headers=self._headers(request), content=await request.body()
        )
        try:
            reply = await self._client.send(passed_on, stream=True)
        except httpx2.HTTPError as error:
            raise unreachable(error) from None
        if reply.is_redirect:  # The client would follow it, round the guard.
            await reply.aclose()
            raise HTTPException(502, "the upstream answered with a redirect; give --upstream its final URL")
        return reply

    async def aclose(self) -> None:
        await self._client.aclose()

    def _headers(self, request: Request) -> RawHeaders:
        caller: Caller = request.state.caller
        withheld = {name.encode() for name in (CREDENTIAL_HEADERS if self._key else caller.key_headers)}
        headers = [each for each in end_to_end(request.headers.raw) if each[0] not in withheld]
        if self._key is None:
            return headers
        return [*headers, (b"authorization", f"Bearer {self._key}".encode())]
