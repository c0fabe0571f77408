"""Reading a guard's chunks, sync or async, and closing whatever they come from."""

import asyncio
import inspect
import logging
from collections.abc import AsyncIterable, AsyncIterator, Iterable, Iterator

from surefoot._common.arguments import wrong_type
from surefoot._common.errors import InputTypeError
from surefoot._common.threads import ThreadPool

Chunks = Iterable[str] | AsyncIterable[str]

_LOG = logging.getLogger("surefoot")
_END = object()


class Upstream:
    def __init__(self, chunks: Chunks) -> None:
        if isinstance(chunks, bytes | bytearray) or not isinstance(chunks, Iterable | AsyncIterable):
            raise wrong_type("chunks", "an iterable or an async iterable of str", chunks)
        self._chunks: Chunks = [chunks] if isinstance(chunks, str) else chunks
        #: An SDK's stream and its iterator are two objects, and it is the stream that holds the connection.
        self._open: list[object] = [chunks]
        self._thread: ThreadPool | None = None
        self._is_blocked = False

    def read(self) -> Iterator[str]:
        if not isinstance(self._chunks, Iterable):
            raise InputTypeError("the chunks are async, so read the guard with `async for`")
        iterator = iter(self._chunks)
        self._opened(iterator)
        return iterator

    def aread(self) -> AsyncIterator[str]:
        if not isinstance(self._chunks, AsyncIterable):
            return self._adapted(self.read())
        iterator = aiter(self._chunks)
        self._opened(iterator)
        return iterator

    def leave_open(self) -> None:
        """It ended by itself, and the caller may have more use for it: a file, say."""
        self._open.clear()

    def close(self) -> None:
        for source in self._take_open():
            try:
                if (close := getattr(source, "close", None)) and not inspect.iscoroutinefunction(close):
                    close()
            except Exception:
                _LOG.warning("a guarded stream could not be closed", exc_info=True)

    async def aclose(self) -> None:
        if self._thread is not None:
            thread, self._thread = self._thread, None
            closed = thread.submit(self.close)
            thread.shutdown(wait=False)
            # A blocking read cannot be interrupted, so then the closing follows it and nobody waits.
            if not self._is_blocked:
                await asyncio.wrap_future(closed)
        elif not self._is_blocked:
            for source in self._take_open():
                try:
                    close = getattr(source, "aclose", None) or getattr(source, "close", None)
                    if close and inspect.isawaitable(closing := close()):
                        await closing
                except Exception:
                    _LOG.warning("a guarded stream could not be closed", exc_info=True)

    def _opened(self, iterator: object) -> None:
        if iterator is not self._chunks:
            self._open.insert(0, iterator)

    def _take_open(self) -> list[object]:
        sources, self._open = self._open, []
        return sources

    async def _adapted(self, iterator: Iterator[str]) -> AsyncIterator[str]:
        if isinstance(self._chunks, list | tuple):
            for chunk in iterator:
                yield chunk
            return
        thread = self._thread = ThreadPool(1, "surefoot-upstream")
        while True:
            self._is_blocked = True
            try:
                item = await asyncio.wrap_future(thread.submit(next, iterator, _END))
            except Exception:
                self._is_blocked = False
                raise
            self._is_blocked = False
            if item is _END:
                return
            yield item  # type: ignore[misc]
