"""The routes that stand in for OpenAI's and Anthropic's."""

from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from functools import partial
from typing import NamedTuple

import httpx2
from fastapi import APIRouter, Request
from starlette.exceptions import HTTPException
from starlette.responses import Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from surefoot._common.errors import InputError
from surefoot.server import _anthropic, _json, _openai
from surefoot.server._json import Object
from surefoot.server._lane import Lane, NewBuffer
from surefoot.server._relay import Stream, relay
from surefoot.server._service import VERDICT_HEADER, Service, TheService
from surefoot.server._upstream import Upstream, end_to_end, unreachable

# The vendors' own documents describe these routes.
router = APIRouter(include_in_schema=False)

#: An event can hold a whole image.
_MOST_EVENT_BYTES = 50_000_000


class _Protocol(NamedTuple):
    path: str
    check_whole: Callable[[Object, NewBuffer | None], Awaitable[tuple[Object, list[Lane[int]]]]]
    stream: Callable[[Object, NewBuffer | None], Stream]


_OPENAI = _Protocol("/chat/completions", _openai.check_whole, _openai.ChatStream)
_ANTHROPIC = _Protocol("/messages", _anthropic.check_whole, _anthropic.MessageStream)


@router.post("/v1/chat/completions")
async def chat_completions(request: Request, service: TheService) -> Response:
    return await _guarded(_OPENAI, request, service)


@router.post("/v1/messages")
async def messages(request: Request, service: TheService) -> Response:
    return await _guarded(_ANTHROPIC, request, service)


@router.get("/v1/models")
async def models(request: Request) -> Response:
    return await _unchanged(await request.app.state.upstream.send(request, "/models"))


@router.post("/v1/messages/count_tokens")
async def count_tokens(request: Request) -> Response:
    return await _unchanged(await request.app.state.upstream.send(request, "/messages/count_tokens"))


async def _guarded(protocol: _Protocol, request: Request, service: Service) -> Response:
    if (asked := _json.load_object(await request.body())) is None:
        raise HTTPException(400, "the body must be a JSON object")
    try:
        new_buffer = await service.buffers(
            service.tenant(request), asked.get("messages"), asked.get("system")
        )
    except InputError as error:
        raise HTTPException(400, str(error)) from None
    upstream: Upstream = request.app.state.upstream
    reply = await upstream.send(request, protocol.path)
    conclude = partial(service.conclude, f"/v1{protocol.path}")

    if not reply.is_success:
        response, verdict = await _unchanged(reply), "unchecked"
    elif reply.headers.get("content-type", "").lower().startswith("text/event-stream"):
        events = httpx2.EventSource(reply, _MOST_EVENT_BYTES)
        return _EventStream(reply, relay(protocol.stream(asked, new_buffer), events, conclude))
    elif (whole := _json.load_object(await _body(reply))) is None:
        raise HTTPException(502, "the upstream's reply is neither a JSON object nor an event stream")
    else:
        checked, lanes = await protocol.check_whole(whole, new_buffer)
        body = reply.content if checked is whole else _json.dump(checked)
        response, verdict = _with_headers(Response(body, reply.status_code), reply), conclude(lanes)
    response.headers[VERDICT_HEADER] = verdict
    return response


async def _body(reply: httpx2.Response) -> bytes:
    async with aclosing(reply):
        try:
            return await reply.aread()
        except httpx2.HTTPError as error:
            raise unreachable(error) from None


async def _unchanged(reply: httpx2.Response) -> Response:
    return _with_headers(Response(await _body(reply), reply.status_code), reply)


def _with_headers(response: Response, reply: httpx2.Response) -> Response:
    response.raw_headers += end_to_end(reply.headers.raw)
    return response


class _EventStream(StreamingResponse):
    """However it ends, it ends the checks and closes the upstream."""

    def __init__(self, reply: httpx2.Response, events: AsyncGenerator[str, None]) -> None:
        super().__init__(events, reply.status_code)
        _with_headers(self, reply).headers["x-accel-buffering"] = "no"  # Or nginx would hold events back.
        self._reply, self._events = reply, events

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with aclosing(self._reply), aclosing(self._events):
            await self.stream_response(send)
