"""Media calls that run in the background."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, Generic, TypeVar

from surefoot._common.errors import Timeout

T = TypeVar("T")

#: The loop keeps only a weak reference to a task, and a job must finish even if its handle is dropped.
_RUNNING: set[asyncio.Task[Any]] = set()


class MediaJob(Generic[T]):
    """A handle on a running media call."""

    def __init__(self, purpose: str, task: asyncio.Task[T]) -> None:
        self.purpose = purpose
        self._task = task

    @property
    def status(self) -> str:
        """One of `running`, `done`, `failed` (the call raised) and `cancelled`."""
        if not self._task.done():
            return "running"
        if self._task.cancelled():
            return "cancelled"
        return "done" if self._task.exception() is None else "failed"

    def done(self) -> bool:
        return self._task.done()

    def cancel(self) -> bool:
        return self._task.cancel()

    async def result(self, timeout: float | None = None) -> T:
        """Waits for the call. If the wait times out or is cancelled, the job goes on."""
        if not self._task.done():
            await asyncio.wait([self._task], timeout=timeout)
        if not self._task.done():
            raise Timeout(f"the {self.purpose} job is still running after {timeout} seconds")
        return self._task.result()

    def __repr__(self) -> str:
        return f"MediaJob(purpose={self.purpose!r}, status={self.status!r})"


def submit(purpose: str, call: Callable[[], Coroutine[Any, Any, T]]) -> MediaJob[T]:
    try:
        loop = asyncio.get_running_loop()
    except RuntimeError:
        raise RuntimeError(
            f"submit_{purpose}() needs a running event loop; call it from async code"
        ) from None
    task = loop.create_task(call())
    _RUNNING.add(task)
    task.add_done_callback(_RUNNING.discard)
    return MediaJob(purpose, task)
