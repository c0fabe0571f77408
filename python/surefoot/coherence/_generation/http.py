"""Posts JSON to a completion server, with bounds on time and size. Every failure is a `RequestFailed`."""

import json
import time
from collections.abc import AsyncGenerator, Container, Generator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC
from email.utils import parsedate_to_datetime
from functools import cache
from typing import TYPE_CHECKING, Any

from surefoot._common.arguments import wrong_type
from surefoot._common.errors import InputError
from surefoot.coherence._generation.replies import (
    BadReply,
    Json,
    RequestFailed,
    TokenReader,
    check_size,
    parse,
)

if TYPE_CHECKING:
    import ssl

    import httpx2

#: How many characters of a bad reply an error quotes.
_QUOTED = 300


class Unreachable(RequestFailed):
    """There was no connection, or it broke."""


class TimedOut(Unreachable):
    """The server was too slow."""


class Refused(RequestFailed):
    """The server answered with a status that is not a success."""

    status = 0
    #: The seconds that it asked to be left alone for.
    retry_after = 0.0


def clean_key(api_key: object) -> str:
    """The key without the line end that a file leaves on it. The errors never quote it."""
    if api_key is None:
        return ""
    if not isinstance(api_key, str):
        raise wrong_type("api_key", "a str", api_key)
    key = api_key.strip()
    if not (key.isascii() and key.isprintable()):
        raise InputError("api_key holds a line break or another character that a header cannot carry")
    return key


@cache
def _tls() -> "ssl.SSLContext":
    import httpx2

    return httpx2.create_ssl_context()


@dataclass(frozen=True)
class Post:
    """One request. `timeout` bounds the wait for a whole reply, or for each event of a stream."""

    url: str
    body: Json
    timeout: float | None
    key: str = field(default="", repr=False)
    key_header: str = "Authorization"
    headers: dict[str, str] = field(default_factory=dict)
    successes: Container[int] = range(200, 300)

    def reply(self) -> Json:
        with self._failures():
            body = _Body(self.timeout)
            with self._response() as response:
                for chunk in response.iter_bytes():
                    body.add(chunk)
            return parse(body.data)

    def tokens(self, *, skip_junk: bool) -> Generator[str, None, None]:
        with self._failures():
            reader = _TimedReader(self.timeout, skip_junk=skip_junk)
            with self._response() as response:
                for chunk in response.iter_bytes():
                    yield from reader.feed(chunk)
                    if reader.done:
                        break
            yield from reader.finish()

    async def atokens(self) -> AsyncGenerator[str, None]:
        import asyncio

        # The first client imports its library and reads certificates, which would stall the loop.
        client = await asyncio.to_thread(self._async_client)
        with self._failures():
            reader = _TimedReader(self.timeout, skip_junk=False)
            async with client, client.stream(**self._request()) as response:
                if response.status_code not in self.successes:
                    with self._refusal(response) as body:
                        if _will_end(response):
                            async for chunk in response.aiter_bytes():
                                body.add(chunk)
                async for chunk in response.aiter_bytes():
                    for token in reader.feed(chunk):
                        yield token
                    if reader.done:
                        break
            for token in reader.finish():
                yield token

    @contextmanager
    def _response(self) -> Iterator["httpx2.Response"]:
        import httpx2

        with httpx2.Client(**self._options()) as client, client.stream(**self._request()) as response:
            if response.status_code not in self.successes:
                with self._refusal(response) as body:
                    if _will_end(response):
                        for chunk in response.iter_bytes():
                            body.add(chunk)
            yield response

    @contextmanager
    def _refusal(self, response: "httpx2.Response") -> Iterator["_Body"]:
        """Raises `Refused` on exit. The status is the failure, however reading its explanation goes."""
        import httpx2

        body = _Body(self.timeout)
        with suppress(httpx2.HTTPError, RequestFailed):
            yield body
        error = Refused(f"the server answered HTTP {response.status_code}", body.data)
        error.status = response.status_code
        error.retry_after = _seconds_to_wait(response.headers.get("Retry-After", ""))
        raise error

    def _async_client(self) -> "httpx2.AsyncClient":
        import httpx2

        return httpx2.AsyncClient(**self._options())

    def _options(self) -> dict[str, Any]:
        # On a redirect to another origin the client drops `Authorization`, but no other header.
        return {"timeout": self.timeout, "verify": _tls(), "follow_redirects": self._is_bearer}

    @property
    def _is_bearer(self) -> bool:
        return self.key_header == "Authorization"

    def _request(self) -> dict[str, Any]:
        headers = {"Content-Type": "application/json", "Accept-Encoding": "identity", **self.headers}
        if self.key:
            headers[self.key_header] = f"Bearer {self.key}" if self._is_bearer else self.key
        # Escaped to ASCII, so that half an emoji in a prompt is no error.
        return {
            "method": "POST",
            "url": self.url.strip(),
            "headers": headers,
            "content": json.dumps(self.body),
        }

    @contextmanager
    def _failures(self) -> Iterator[None]:
        import httpx2

        try:
            yield
        except RequestFailed as error:
            said, error.said = error.said.decode("utf-8", "replace").strip(), b""
            if said:
                error.args = (f"{error}: {self._without_key(said)[:_QUOTED]!r}",)
            raise
        except httpx2.TimeoutException as error:
            raise TimedOut(f"the server was silent for {self.timeout} seconds") from error
        except httpx2.DecodingError as error:
            raise BadReply(f"the reply cannot be decoded: {error}") from error
        except (httpx2.HTTPError, httpx2.InvalidURL, UnicodeError) as error:
            # Not chained: a protocol error quotes the server's bytes.
            cause = self._without_key(str(error))[:_QUOTED]
            raise Unreachable(f"the connection failed: {type(error).__name__}: {cause}") from None

    def _without_key(self, text: str) -> str:
        """Some servers quote the key that they refuse."""
        if self.key:
            escaped = json.dumps(self.key)[1:-1]
            for form in dict.fromkeys((escaped.replace("/", "\\/"), escaped, self.key)):
                text = text.replace(form, "[key]")
        return text


class _Deadline:
    """Catches a server that trickles bytes, which the socket's timeout never would."""

    def __init__(self, timeout: float | None) -> None:
        self._timeout = timeout
        self.restart()

    def restart(self) -> None:
        self._start = time.monotonic()

    def check(self) -> None:
        if self._timeout is not None and time.monotonic() - self._start > self._timeout:
            raise TimedOut(f"the server did not finish within {self._timeout} seconds")


class _Body:
    def __init__(self, timeout: float | None) -> None:
        self.data = bytearray()
        self._deadline = _Deadline(timeout)

    def add(self, chunk: bytes) -> None:
        self.data += chunk
        check_size(len(self.data))
        self._deadline.check()


class _TimedReader(TokenReader):
    def __init__(self, timeout: float | None, *, skip_junk: bool) -> None:
        super().__init__(skip_junk=skip_junk)
        self._deadline = _Deadline(timeout)

    def feed(self, chunk: bytes) -> Iterator[str]:
        before = self.events
        yield from super().feed(chunk)
        if self.events == before:
            self._deadline.check()
        else:  # Counted from now, as the time that the consumer took is not the server's.
            self._deadline.restart()


def _seconds_to_wait(retry_after: str) -> float:
    """The header holds a number of seconds, or a date. Anything else asks for no wait."""
    with suppress(ValueError):
        return max(0.0, float(retry_after))
    with suppress(ValueError, OverflowError):
        date = parsedate_to_datetime(retry_after)
        return max(0.0, date.replace(tzinfo=date.tzinfo or UTC).timestamp() - time.time())
    return 0.0


def _will_end(response: "httpx2.Response") -> bool:
    """Whether an error's body is worth waiting for. Without these it lasts as long as the connection."""
    return "Content-Length" in response.headers or "Transfer-Encoding" in response.headers
