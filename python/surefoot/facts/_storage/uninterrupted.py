"""Keeps Ctrl-C out of a store's locks and transactions.

Python can raise `KeyboardInterrupt` between any two steps of the main thread, even those that release a lock,
and never raises it in another. So the main thread hands its database work over, and only waits. The handing
over uses nothing but calls that are written in C, which an interrupt cannot leave half done.
"""

import os
import threading
from _thread import LockType, start_new_thread
from collections.abc import Callable
from functools import wraps
from queue import SimpleQueue
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

#: How long an interrupted caller waits for its work. After that, the work ends by itself.
_GRACE_SECONDS = 1.0


class _Job:
    def __init__(self, work: Callable[[], Any]) -> None:
        self.work = work
        self.result: Any = None
        self.error: BaseException | None = None
        self.is_done = False
        self.running: LockType = threading.Lock()
        self.running.acquire()


#: The inbox of each helper thread that has nothing to do. One whose caller was interrupted may still be busy.
_idle: list[SimpleQueue[_Job]] = []
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_idle.clear)


def _serve(inbox: SimpleQueue[_Job]) -> None:
    while True:
        job = inbox.get()
        try:
            job.result = job.work()
        except BaseException as error:
            job.error = error
        _idle.append(inbox)
        job.is_done, running = True, job.running
        del job
        running.release()


def _hand_over(work: Callable[[], T]) -> T:
    job = _Job(work)
    if _idle:
        inbox = _idle.pop()
    else:
        try:
            start_new_thread(_serve, (inbox := SimpleQueue(),))
        except RuntimeError:  # The interpreter is shutting down.
            return work()
    inbox.put(job)
    try:
        job.running.acquire()
    except BaseException:
        if not job.is_done:
            job.running.acquire(timeout=_GRACE_SECONDS)
        raise
    try:
        if job.error is not None:
            raise job.error
        result: T = job.result
        return result
    finally:
        del job  # Or the error, its traceback and the store would keep each other alive.


def uninterrupted(function: Callable[P, T]) -> Callable[P, T]:
    """For a function that takes a connection. It must not call a user's code, such as an embedder."""

    @wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> T:
        if threading.get_ident() != threading.main_thread().ident:
            return function(*args, **kwargs)
        return _hand_over(lambda: function(*args, **kwargs))

    return call
