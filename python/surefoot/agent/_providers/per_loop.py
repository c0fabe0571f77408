"""HTTP clients, one for each event loop: a connection can only be used and closed on its own loop."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from typing import Generic, TypeVar

C = TypeVar("C")


class PerLoop(Generic[C]):
    """Makes a client on first use. It is closed by `close`, or when `asyncio.run` ends its loop."""

    def __init__(self, make: Callable[[], C], close: Callable[[C], Awaitable[None]]) -> None:
        self._make, self._close = make, close
        self._open: dict[asyncio.AbstractEventLoop, tuple[C, AsyncGenerator[None, None]]] = {}
        self._making: dict[asyncio.AbstractEventLoop, asyncio.Lock] = {}

    async def get(self) -> C:
        loop = asyncio.get_running_loop()
        while loop not in self._open:
            lock = self._making.setdefault(loop, asyncio.Lock())
            async with lock:
                if loop not in self._open:
                    await self._add(loop)
        return self._open[loop][0]

    async def _add(self, loop: asyncio.AbstractEventLoop) -> None:
        for ended in [other for other in list(self._making) if other.is_closed()]:
            self._making.pop(ended, None)
            self._open.pop(ended, None)
        # The first one imports its library and reads certificates, which would stall the loop.
        client = await asyncio.to_thread(self._make)
        keeper = _closing(client, self._close)
        await anext(keeper)
        self._open[loop] = client, keeper

    async def close(self) -> None:
        """Closes this loop's client. The next use makes another."""
        if (entry := self._open.pop(asyncio.get_running_loop(), None)) is not None:
            await entry[1].aclose()


async def _closing(client: C, close: Callable[[C], Awaitable[None]]) -> AsyncGenerator[None, None]:
    """A loop finalises its async generators before it closes, and when one is dropped."""
    try:
        yield
    finally:
        await close(client)
