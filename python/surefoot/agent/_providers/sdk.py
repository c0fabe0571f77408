"""Transports over the official SDKs, which bring the retries, the headers and the exception classes.

Bodies go out and come back as plain JSON. The SDKs' typed resources would cost an import and a model for
each reply, and would refuse or pad the fields that other vendors add.
"""

import importlib
import importlib.util
import json
import sys
from collections.abc import AsyncGenerator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from surefoot._common.arguments import without_surrogates
from surefoot.agent._messaging.errors import BadReply, MissingExtra
from surefoot.agent._messaging.messages import Json
from surefoot.agent._providers.assembly import AnthropicAssembly, OpenAIAssembly
from surefoot.agent._providers.per_loop import PerLoop
from surefoot.agent._providers.provider import FINAL
from surefoot.agent._providers.replies import checked, json_body, quoted

if TYPE_CHECKING:
    import httpx2


def _missing(package: str) -> MissingExtra:
    return MissingExtra(
        f"the {package} protocol needs the {package} package: pip install 'surefoot[{package}]'", name=package
    )


def _load(package: str) -> Any:
    try:
        return importlib.import_module(package)
    except ImportError as error:
        raise _missing(package) from error


@dataclass(frozen=True)
class Connection:
    """How to make an SDK's client. Each protocol's package has the protocol's name."""

    protocol: str
    base_url: str
    api_key: str = field(repr=False)
    user_agent: str | None = None
    use_bearer_auth: bool = False
    timeout: float | None = None
    retries: int | None = None

    def check_installed(self) -> None:
        """Without importing it, which waits for the first request."""
        with suppress(ImportError):
            if sys.modules.get(self.protocol) or importlib.util.find_spec(self.protocol):
                return
        raise _missing(self.protocol)

    def client(self) -> Any:
        sdk = _load(self.protocol)
        settings = {
            "auth_token"
            if self.use_bearer_auth and self.protocol == "anthropic"
            else "api_key": self.api_key,
            "default_headers": {"User-Agent": self.user_agent} if self.user_agent else None,
            "timeout": self.timeout,
            "max_retries": self.retries,
        }
        return (sdk.AsyncOpenAI if self.protocol == "openai" else sdk.AsyncAnthropic)(
            base_url=self.base_url,
            # The SDK's own client would close itself on whichever loop happens to collect it.
            http_client=sdk.DefaultAsyncHttpxClient(),
            **{name: value for name, value in settings.items() if value is not None},
        )


class SDKTransport:
    """A `BrandSDK` over `openai` or `anthropic`."""

    def __init__(self, connection: Connection) -> None:
        connection.check_installed()
        self._protocol = connection.protocol
        self._path = "/chat/completions" if self._protocol == "openai" else "/v1/messages"
        self._clients: PerLoop[Any] = PerLoop(connection.client, lambda client: client.close())

    async def _post(self, client: Any, path: str, body: Json, **options: Any) -> Any:
        try:
            return await client.post(path, body=body, **options)
        except UnicodeEncodeError:  # Half an emoji, which a file name or a model can bring.
            body = json.loads(without_surrogates(json.dumps(body, ensure_ascii=False)))
            return await client.post(path, body=body, **options)

    async def chat(self, body: Json) -> Json:
        if body.get("stream"):  # It would turn the reply into events.
            body = {key: value for key, value in body.items() if key not in ("stream", "stream_options")}
        return checked(await self.post(self._path, body))

    async def post(
        self,
        path: str,
        body: Json,
        *,
        files: Json | None = None,
        binary: bool = False,
        headers: dict[str, str] | None = None,
    ) -> Any:
        client = await self._clients.get()
        import httpx2

        sent = {**({"Content-Type": "multipart/form-data"} if files else {}), **(headers or {})}
        response = await self._post(
            client, path, body, cast_to=httpx2.Response, files=files, options={"headers": sent}
        )
        if not binary:
            return json_body(response)
        if "json" in response.headers.get("Content-Type", ""):
            with suppress(ValueError):  # An error with HTTP 200 is not audio.
                if isinstance(payload := json.loads(response.content), dict):
                    checked(payload)
        return response.content

    async def stream(self, body: Json) -> AsyncGenerator[Json, None]:
        client = await self._clients.get()
        import httpx2

        sdk = _load(self._protocol)
        body = {**body, "stream": True}
        if self._protocol == "openai":
            body["stream_options"] = {"include_usage": True, **(body.get("stream_options") or {})}
        assembly = OpenAIAssembly() if self._protocol == "openai" else AnthropicAssembly()
        events = await self._post(
            client, self._path, body, cast_to=object, stream=True, stream_cls=sdk.AsyncStream[object]
        )
        request, count = events.response.request, 0
        try:
            async with events:
                whole = await _whole_body(events.response)
                async for event in events:
                    count += 1
                    assembly.add(checked(event))
                    yield event
        except httpx2.TimeoutException as error:
            raise sdk.APITimeoutError(request=request) from error
        except httpx2.RequestError as error:
            raise sdk.APIConnectionError(request=request) from error
        except json.JSONDecodeError as error:
            message = f"Connection error: the stream holds a broken event: {quoted(error.doc)!r}"
            raise sdk.APIConnectionError(message=message, request=request) from error
        if not count and whole.strip():
            raise BadReply(f"the server's reply is not a stream: {quoted(whole)!r}")
        if not assembly.finished:
            message = (
                f"Connection error: the stream ended after {count} events, before the reply was finished."
            )
            raise sdk.APIConnectionError(message=message, request=request)
        yield {FINAL: assembly.final()}

    async def close(self) -> None:
        await self._clients.close()


async def _whole_body(response: "httpx2.Response") -> str:
    """The text of a reply that does not look like a stream, to quote if it turns out not to be one."""
    if "Content-Length" not in response.headers or "event-stream" in response.headers.get("Content-Type", ""):
        return ""
    await response.aread()
    return response.text
