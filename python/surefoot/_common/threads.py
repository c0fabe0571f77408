"""The threads that work is handed to."""

import asyncio
import atexit
import contextvars
import threading
import weakref
from collections.abc import Callable
from concurrent.futures import Executor, Future
from queue import SimpleQueue
from typing import ParamSpec, TypeVar

from surefoot._common.fork import reset_after_fork

P = ParamSpec("P")
T = TypeVar("T")

#: None tells a thread to end.
_Jobs = SimpleQueue[Callable[[], None] | None]


class ThreadPool(Executor):
    """Unlike `ThreadPoolExecutor`, it works in a forked child, and in threads that outlive the main one.

    With `holds_exit`, the program ends only when the jobs in progress have.
    """

    def __init__(self, size: int, name: str, *, holds_exit: bool = True) -> None:
        self._size, self._name = size, name
        self._after_fork()
        reset_after_fork(self)
        if holds_exit:
            _HOLDING_EXIT.add(self)

    def _after_fork(self) -> None:
        self._lock = threading.Lock()
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._jobs: _Jobs = SimpleQueue()
        self._threads: list[threading.Thread] = []
        #: An item for each thread that has run out of jobs. Ctrl-C could leave a `Semaphore` locked.
        self._idle: list[None] = []
        weakref.finalize(self, self._jobs.put, None).atexit = False

    def submit(self, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()

        def job() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(function(*args, **kwargs))
                except BaseException as error:
                    future.set_exception(error)

        with self._lock:
            if self._idle:
                self._idle.pop()
            elif len(self._threads) < self._size:
                thread = threading.Thread(None, _serve, self._name, (self._jobs, self._idle), daemon=True)
                thread.start()
                self._threads.append(thread)
            self._jobs.put(job)
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Ends the threads after the jobs that they have been given. A later job starts new ones."""
        with self._lock:
            threads, jobs = self._threads, self._jobs
            self._start_afresh()
        jobs.put(None)
        for thread in threads if wait else ():
            if thread is not threading.current_thread():
                thread.join()


def _serve(jobs: _Jobs, idle: list[None]) -> None:
    while job := jobs.get():
        job()
        del job
        if jobs.empty():
            idle.append(None)
    jobs.put(None)  # For the next thread.


_HOLDING_EXIT: weakref.WeakSet[ThreadPool] = weakref.WeakSet()


@atexit.register
def _finish_jobs() -> None:
    """A thread that is still in native code when the interpreter is torn down can abort the process."""
    for pool in list(_HOLDING_EXIT):
        pool.shutdown()


#: Users' functions mostly wait. The loop's own pool has only a few threads, and resolves host names too.
_FOR_CALLS = ThreadPool(64, "surefoot-call")


def in_thread(function: Callable[[], T], *, may_wait_long: bool = False) -> asyncio.Future[T]:
    """As `asyncio.to_thread`. With `may_wait_long`, it does not keep the program from exiting."""
    pool = ThreadPool(1, "surefoot-wait", holds_exit=False) if may_wait_long else _FOR_CALLS
    return asyncio.get_running_loop().run_in_executor(pool, contextvars.copy_context().run, _call, function)


def _call(function: Callable[[], T]) -> T:
    try:
        return function()
    except StopIteration:  # A future cannot hold one.
        raise RuntimeError("the function raised StopIteration") from None
