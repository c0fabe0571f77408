"""The threads that do a verifier's work, and the bound on the calls that wait for them.

A job is a generator. While others wait, each of its steps joins the back of one queue. So calls take turns, a
short answer never waits for a long one to end, and a job that is given up ends after its current step.
"""

import asyncio
import contextvars
import threading
import time
from collections.abc import Generator
from concurrent.futures import Future, InvalidStateError, wait
from contextlib import suppress
from typing import Any, Generic, TypeVar

from surefoot._common.errors import Closed, Overloaded, Timeout
from surefoot._common.fork import reset_after_fork
from surefoot._common.threads import ThreadPool

T = TypeVar("T")
Job = Generator[None, None, T]


class Call(Generic[T]):
    """A job that has been admitted. To stop waiting for it is to give it up."""

    def __init__(self, job: Job[T], timeout: float | None) -> None:
        self.job = job
        #: The caller's context variables, which say what span its work belongs to.
        self.context = contextvars.copy_context()
        # It is never marked as running, so that it can be cancelled between any two steps.
        self.future: Future[T] = Future()
        self._timeout, self._start = timeout, time.monotonic()

    def time_left(self) -> float | None:
        """The seconds left, or None for no limit. It raises `Timeout` when there are none."""
        if self._timeout is None:
            return None
        if (left := self._timeout - (time.monotonic() - self._start)) <= 0:
            raise Timeout(f"the check did not end within its timeout of {self._timeout:g} s")
        return min(left, threading.TIMEOUT_MAX)

    def result(self) -> T:
        try:
            while not self.future.done():
                wait([self.future], self.time_left())
            return self.future.result()
        finally:
            self.future.cancel()

    async def aresult(self) -> T:
        awaited = asyncio.wrap_future(self.future)
        try:
            while not awaited.done():
                await asyncio.wait([awaited], timeout=self.time_left())
            return awaited.result()
        finally:
            awaited.cancel()
            self.future.cancel()


class Workers:
    def __init__(self, count: int, max_pending: int) -> None:
        self._count, self._max_pending = count, max_pending
        self._closed = False
        self._pool = ThreadPool(count, "surefoot")
        self._after_fork()
        reset_after_fork(self)

    def start(self, job: Job[T], timeout: float | None) -> Call[T]:
        call = Call(job, timeout)
        call.future.add_done_callback(self._calls.discard)
        with self._lock:
            self.check_open()
            if len(self._calls) >= self._count + self._max_pending:
                raise Overloaded(f"the verifier is busy, with max_pending={self._max_pending} calls waiting")
            self._calls.add(call.future)
            self._pool.submit(self._work, call)
        return call

    def check_open(self) -> None:
        if self._closed:
            raise Closed("the verifier is closed")

    def close(self) -> None:
        """Calls in progress raise `Closed` at their next step. It returns once the threads have ended."""
        with self._lock:
            self._closed = True
        self._pool.shutdown()

    def _work(self, call: Call[T]) -> None:
        try:
            while not call.future.cancelled():
                self.check_open()
                call.time_left()
                call.context.run(next, call.job)
                if len(self._calls) > self._count:
                    with self._lock:
                        self.check_open()
                        self._pool.submit(self._work, call)
                    return
        except BaseException as end:
            # Its place is free before its caller hears, who may call again at once.
            self._calls.discard(call.future)
            with suppress(InvalidStateError):
                if isinstance(end, StopIteration):
                    call.future.set_result(end.value)
                else:
                    call.future.set_exception(end)

    def _after_fork(self) -> None:
        self._lock = threading.Lock()
        self._calls: set[Future[Any]] = set()
