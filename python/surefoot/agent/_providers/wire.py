"""Chat and streaming over a transport, the same for both protocols."""

import logging
import time
from abc import abstractmethod
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import dataclass
from typing import ClassVar

from surefoot._common.coroutines import awaited
from surefoot._common.finish_reasons import Cut, cut_short
from surefoot.agent._messaging.errors import BadReply
from surefoot.agent._messaging.events import (
    EventHandler,
    InferenceEvent,
    InferenceEventType,
    milliseconds_since,
)
from surefoot.agent._messaging.exchange import CLIverMessageChunk, CLIverRequest, CLIverResponse
from surefoot.agent._messaging.messages import Json, UsageInfo, new_id, read_reply, refusal_in
from surefoot.agent._providers.provider import FINAL, BrandSDK, Provider
from surefoot.agent._providers.replies import checked, closed_after
from surefoot.agent._providers.transports import resolve_brand_sdk
from surefoot.agent._providers.watching import WATCH, Watch, tell
from surefoot.agent._tools.tool import CLIverTool


@dataclass
class Codec:
    """One request in a protocol's terms, and how to read what comes back."""

    body: Json
    #: A whole reply -> its message, usage and finish reason.
    unpack: Callable[[Json], tuple[Json, object, object]]
    #: A stream event -> its chunk, if it makes one.
    chunk: Callable[[Json], CLIverMessageChunk | None]
    usage: Callable[[Json], UsageInfo]
    #: A reply's message -> the same with the tools' own names.
    restore: Callable[[Json], Json]
    #: The server's error -> a body that mends what it objects to, if there is one.
    second_try: Callable[[Exception], Json | None] = lambda error: None


class WireProvider(Provider):
    """A provider that speaks one of the two protocols."""

    protocol = ""
    default_base_url: ClassVar[str] = ""
    transport: BrandSDK
    _use_bearer_auth: ClassVar[bool] = False

    def __init__(
        self,
        api_key: str,
        base_url: str,
        user_agent: str | None = None,
        *,
        logger: logging.Logger | None = None,
        on_event: EventHandler | None = None,
        transport: BrandSDK | None = None,
        request_timeout: float | None = None,
        request_retries: int | None = None,
    ) -> None:
        super().__init__(api_key, base_url, logger=logger)
        self.user_agent = user_agent
        self.on_event = on_event
        self.request_timeout = request_timeout
        if transport is None:
            transport = resolve_brand_sdk(
                self.protocol,
                api_key=api_key,
                base_url=base_url,
                brand=self.brand,
                user_agent=user_agent,
                use_bearer_auth=self._use_bearer_auth,
                request_timeout=request_timeout,
                request_retries=request_retries,
            )
        self.transport = transport

    @abstractmethod
    def tool_to_native(self, tool: CLIverTool) -> Json:
        """A hook: how a tool is advertised."""

    @abstractmethod
    def _codec(self, request: CLIverRequest, options: Json) -> Codec: ...

    async def chat(self, request: CLIverRequest) -> CLIverResponse:
        async with _Inference(self, request) as inference:
            codec = self._codec(request, self.filter_options(dict(request.options)))
            native, usage, finish = codec.unpack(checked(await self._reply(codec)))
            stop_reason = _cut(native, finish)
            response = CLIverResponse(
                message=read_reply(codec.restore(native), self.protocol, cut=stop_reason is not None),
                usage=_usage(codec, usage),
                request_info=inference.watch.dumps.request(request, provider=self.provider_name()),
                stop_reason=stop_reason,
            )
            response = self.on_response(response)
            if stop_reason is not None:  # A hook that builds a new response would lose it.
                response.stop_reason = stop_reason
            return response

    async def stream(self, request: CLIverRequest) -> AsyncGenerator[CLIverMessageChunk, None]:
        async with _Inference(self, request) as inference:
            codec = self._codec(request, self.filter_options(dict(request.options)))
            final = None
            async with aclosing(self._events(codec)) as events:
                async for event in events:
                    if FINAL in event:
                        final = event[FINAL]
                    elif (chunk := codec.chunk(event)) is not None:
                        await inference.saw(chunk)
                        yield self.on_chunk(chunk)
            if not isinstance(final, dict) or not isinstance(final.get("message"), dict):
                raise BadReply(f"the transport's stream ended without the terminal {FINAL} event")
            last = CLIverMessageChunk(
                native=codec.restore(final["message"]),
                usage=_usage(codec, final.get("usage")),
                stop_reason=_cut(final["message"], final.get("finish_reason")),
            )
        yield last

    async def _reply(self, codec: Codec) -> Json:
        try:
            return await self.transport.chat(codec.body)
        except Exception as error:
            if (body := codec.second_try(error)) is None:
                raise
        return await self.transport.chat(body)

    async def _events(self, codec: Codec) -> AsyncGenerator[Json, None]:
        began = False
        try:
            async with closed_after(self.transport.stream(codec.body)) as events:
                async for event in events:
                    began = True
                    yield event
            return
        except Exception as error:
            if began or (body := codec.second_try(error)) is None:
                raise
        async with closed_after(self.transport.stream(body)) as events:
            async for event in events:
                yield event


def _cut(message: Json, finish: object) -> Cut | None:
    return "filtered" if refusal_in(message) else cut_short(finish)


def _usage(codec: Codec, usage: object) -> UsageInfo | None:
    return codec.usage(usage) if usage and isinstance(usage, dict) else None


class _Inference:
    """Sends the events of one request: to the provider's handler, then to those of the run."""

    def __init__(self, provider: WireProvider, request: CLIverRequest) -> None:
        self.watch = WATCH.get() or Watch()
        self._provider, self._request = provider, request
        self._others = [handler for handler in self.watch.handlers if handler != provider.on_event]
        self._heard = provider.on_event is not None or bool(self._others)
        self._id = new_id() if self._heard else ""
        self._start = time.monotonic()
        self._began = False

    async def __aenter__(self) -> "_Inference":
        counts = {"message_count": len(self._request.messages), "tool_count": len(self._request.tools or ())}
        await self._send(InferenceEventType.STARTED, **counts)
        return self

    async def saw(self, chunk: CLIverMessageChunk) -> None:
        if not self._heard:
            return
        if not self._began:
            self._began = True
            await self._send(InferenceEventType.FIRST_TOKEN, latency_ms=milliseconds_since(self._start))
        for call in chunk.tool_call_chunks or ():
            if call.id:
                await self._send(InferenceEventType.TOOL_CALL, tool_name=call.name, tool_call_id=call.id)

    async def __aexit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if error is None:
            await self._send(InferenceEventType.COMPLETED, total_latency_ms=milliseconds_since(self._start))
        elif isinstance(error, Exception):
            await self._send(InferenceEventType.ERROR, error=str(error))

    async def _send(self, kind: InferenceEventType, **data: object) -> None:
        if not self._heard:
            return
        provider = self._provider
        event = InferenceEvent(
            event=kind, model=self._request.model, provider=provider.protocol, request_id=self._id, data=data
        )
        if provider.on_event is not None:
            await awaited(provider.on_event(event))
        await tell(self._others, event, provider.logger)
