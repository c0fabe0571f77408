"""Moves an upstream's event stream to the client, holding its text back claim by claim."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, AsyncIterable, Callable, Iterable, Iterator
from itertools import count
from typing import Any

import httpx2
from starlette.exceptions import HTTPException

from surefoot.server import _json
from surefoot.server._errors import as_http_error, error_body
from surefoot.server._json import Object
from surefoot.server._lane import Lane, Wakeup

#: How many events may be read before the sender has had a turn.
_READ_AHEAD = 64


def frame(data: Object | str, name: str = "message") -> str:
    """One server-sent event."""
    lines = (data if isinstance(data, str) else _json.dump(data)).split("\n")
    named = [] if name == "message" else [f"event: {name}"]
    return "\n".join([*named, *(f"data: {line}" for line in lines), "\n"])


class Stream(ABC):
    """One reply's events, in one protocol. It neither reads nor waits."""

    #: The name of an event that reports an error.
    error_event = "message"

    def __init__(self) -> None:
        self.lanes: dict[int, Lane[Any]] = {}

    @abstractmethod
    def take(self, name: str, data: Object) -> None:
        """Takes in an event of the upstream's."""

    @abstractmethod
    def release(self) -> Iterator[str]:
        """The events that may go out now."""

    @abstractmethod
    def ending(self, verdict: Object) -> Iterator[str]:
        """The last events, when all text is out."""

    @property
    @abstractmethod
    def is_whole(self) -> bool:
        """Whether the upstream has said that the reply is complete."""

    @property
    @abstractmethod
    def needs_more(self) -> bool:
        """Whether anything that the upstream could still send would go out."""


class _Reader:
    """Reads ahead while claims are checked."""

    def __init__(self, stream: Stream, wakeup: Wakeup) -> None:
        self._stream, self._wakeup = stream, wakeup
        self.has_room = asyncio.Event()
        #: Events that have no text of the answer, and so wait for nothing.
        self.passing: list[str] = []
        #: The event that says why the upstream's reply is not whole.
        self.failure: str | None = None

    async def read(self, events: AsyncIterable[httpx2.ServerSentEvent]) -> None:
        stream, cause, is_done = self._stream, "ended early", False
        counted = count(1)
        try:
            async for event in events:
                data = _json.load_object(event.data)
                if event.data == "[DONE]":
                    is_done = True
                elif data is None:
                    self.passing.append(frame(event.data, event.event))
                elif data.get("error") or event.event == "error":
                    self.failure = frame(event.data, event.event)
                    break
                else:
                    stream.take(event.event, data)
                self._wakeup.event.set()
                if next(counted) % _READ_AHEAD == 0:  # So that a slow client slows the reading too.
                    self.has_room.clear()
                    await self.has_room.wait()
        except httpx2.HTTPError as error:
            cause = f"broke off ({type(error).__name__})"
        if self.failure is None and not (is_done or stream.is_whole):
            self.failure = _error_frame(stream, HTTPException(502, f"the upstream's stream {cause}"))
        for lane in stream.lanes.values():
            lane.end_passage(was_cut=self.failure is not None)


def _error_frame(stream: Stream, error: BaseException) -> str:
    return frame(error_body(as_http_error(error)), stream.error_event)


async def relay(
    stream: Stream,
    events: AsyncIterable[httpx2.ServerSentEvent],
    conclude: Callable[[Iterable[Lane[Any]]], str],
) -> AsyncGenerator[str, None]:
    """The client's stream. `conclude` gives the verdict on the lanes, once."""
    wakeup, lanes = Wakeup(), stream.lanes.values()
    reader = _Reader(stream, wakeup)
    reading = asyncio.create_task(reader.read(events))
    reading.add_done_callback(lambda _: wakeup.event.set())
    try:
        while True:
            await wakeup.wait(lanes)
            has_read_all = reading.done()
            passing, reader.passing = reader.passing, []
            if text := "".join([*passing, *stream.release()]):
                yield text
            error = next((lane.error for lane in lanes if lane.error and not lane.was_cut), None)
            if error or not stream.needs_more or (has_read_all and not any(lane.checks() for lane in lanes)):
                break
            if not any(lane.is_full and lane.checks() for lane in lanes):
                reader.has_room.set()
    finally:
        reading.cancel()
        for lane in lanes:
            lane.close()
        verdict = conclude(lanes)
        await asyncio.wait([reading])
    if failure := error or (not reading.cancelled() and reading.exception()):
        yield _error_frame(stream, failure)
    elif reader.failure and stream.needs_more:
        yield reader.failure
    else:
        yield "".join(stream.ending({"verdict": verdict}))
