"""A guarded stream: the reading and the waiting, for `for` and for `async for`."""

import asyncio
from collections.abc import AsyncGenerator, Generator, Iterator
from types import TracebackType
from typing import Self

from surefoot._common.errors import InputError
from surefoot.verify._report import Claim, Report
from surefoot.verify._stream_buffer import Reason, StreamBuffer
from surefoot.verify._upstream import Upstream

_ABANDONED = "it was closed first"
#: The most characters that are split on the event loop in one go: a millisecond or so.
_SLICE = 4096


class Guard:
    """The text of a stream, released as it is checked. `Verifier.guard` makes one.

    Read it once, with `for` or `async for`. If you may stop early, use it in `with` or `async with`,
    which closes the upstream.
    """

    def __init__(self, upstream: Upstream, holding: StreamBuffer) -> None:
        # The generators do not refer to the guard, so a guard that is let go of closes them at once.
        self._upstream, self._buffer = upstream, holding
        self._texts: Generator[str, None, None] | None = None
        self._async_texts: AsyncGenerator[str, None] | None = None
        self._is_closed = False

    @property
    def halted(self) -> bool:
        """Whether the text was cut short."""
        return self._buffer.halted

    @property
    def reason(self) -> Reason | None:
        """Why the checking stopped before the end, if it did."""
        return self._buffer.reason

    @property
    def claim(self) -> Claim | None:
        """The first claim that failed, with its evidence."""
        return self._buffer.claim

    @property
    def error(self) -> Exception | None:
        """The cause, when `reason` is "error", "overflow" or "timeout"."""
        return self._buffer.error

    @property
    def report(self) -> Report:
        """The claims checked so far. Its offsets index the upstream's text, all joined."""
        return self._buffer.report()

    def __iter__(self) -> Self:
        if self._async_texts is not None:
            raise InputError("this guard is already being read with `async for`")
        if self._texts is None:
            self._texts = _texts(self._upstream.read(), self._upstream, self._buffer)
        return self

    def __next__(self) -> str:
        if self._is_closed:
            raise StopIteration
        return next(self._texts or iter(self))

    def __aiter__(self) -> Self:
        if self._texts is not None:
            raise InputError("this guard is already being read with `for`")
        if self._async_texts is None:
            self._async_texts = _async_texts(self._upstream, self._buffer)
        return self

    async def __anext__(self) -> str:
        if self._is_closed:
            raise StopAsyncIteration
        return await anext(self._async_texts or aiter(self))

    def close(self) -> None:
        """Stops the checks and closes the upstream. Text that is still held is never released."""
        self._is_closed = True
        if self._texts is not None:
            self._texts.close()
        self._buffer.stop(_ABANDONED)
        self._upstream.close()

    async def aclose(self) -> None:
        """`close`, for a guard that is read with `async for`."""
        self._is_closed = True
        if self._async_texts is not None:
            await self._async_texts.aclose()
        self._buffer.stop(_ABANDONED)
        await self._upstream.aclose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        self.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        await self.aclose()


def _texts(chunks: Iterator[str], upstream: Upstream, buffer: StreamBuffer) -> Generator[str, None, None]:
    broke: Exception | None = None
    try:
        while not buffer.is_over:
            if text := buffer.pop():
                yield text
            if buffer.must_wait and buffer.call:
                try:
                    buffer.call.result()
                except Exception as error:
                    buffer.fail(error)
            else:
                try:
                    if not any(map(buffer.feed, chunks)):
                        upstream.leave_open()
                        buffer.end()
                except Exception as error:
                    buffer.end(broke := error)
            buffer.advance()
    finally:
        buffer.stop(_ABANDONED)
        upstream.close()
    if text := buffer.pop():
        yield text
    _raise_if_reached(broke, buffer)


async def _async_texts(upstream: Upstream, buffer: StreamBuffer) -> AsyncGenerator[str, None]:
    reader = _Reader(upstream, buffer)
    try:
        while not buffer.is_over:
            text = buffer.pop()
            reader.has_room.set()
            if text:
                yield text
            if buffer.must_wait and buffer.call:
                try:
                    await buffer.call.aresult()
                except Exception as error:
                    buffer.fail(error)
            else:
                await reader.has_news.wait()
            reader.has_news.clear()
            buffer.advance()
    finally:
        buffer.stop(_ABANDONED)
        await reader.stop()
    if text := buffer.pop():
        yield text
    _raise_if_reached(reader.broke, buffer)


def _raise_if_reached(broke: Exception | None, buffer: StreamBuffer) -> None:
    """The upstream's own errors are the caller's to handle, unless the text had halted before them."""
    if broke is not None and (buffer.error is broke or not buffer.halted):
        raise broke


class _Reader:
    """A task that reads ahead while claims are checked."""

    def __init__(self, upstream: Upstream, buffer: StreamBuffer) -> None:
        self._upstream, self._buffer = upstream, buffer
        self.has_news, self.has_room = asyncio.Event(), asyncio.Event()
        self.broke: Exception | None = None
        self._is_closing = False
        self._task = asyncio.create_task(self._run())

    async def stop(self) -> None:
        if not self._is_closing:
            self._task.cancel()
        await asyncio.wait([self._task])
        await self._upstream.aclose()  # In case the task was cancelled before it began.

    async def _run(self) -> None:
        buffer = self._buffer
        try:
            async for chunk in self._upstream.aread():
                if isinstance(chunk, str) and len(chunk) > _SLICE:
                    for start in range(0, len(chunk), _SLICE):
                        if buffer.has_ended:
                            break
                        buffer.feed(chunk[start : start + _SLICE])
                        await self._tell()
                        await asyncio.sleep(0)
                elif buffer.feed(chunk):
                    await self._tell()
                if buffer.has_ended:
                    return
            self._upstream.leave_open()
            buffer.end()
        except Exception as error:
            self.broke = error
            buffer.end(error)
        finally:
            if not buffer.has_ended:
                self.broke = InputError("the reading of the chunks was cancelled")
                buffer.end(self.broke)
            self.has_news.set()
            # An upstream may hold a cancel scope, which only the task that entered it can leave.
            self._is_closing = True
            await self._upstream.aclose()

    async def _tell(self) -> None:
        self.has_news.set()
        while self._buffer.is_full and not self._buffer.has_ended:
            self.has_room.clear()
            await self.has_room.wait()
