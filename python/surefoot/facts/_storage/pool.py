"""A store's connections, shared among threads and never carried into a forked child.

A fork waits until no connection is in use, and closes them all; each side then opens its own. The child
cannot do that later: SQLite would believe that it held the parent's file locks, and would lose writes.
"""

import os
import threading
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, Protocol, TypeVar

from surefoot._common.errors import Closed
from surefoot.facts._storage.uninterrupted import uninterrupted


class Connection(Protocol):
    def close(self) -> None: ...

    def is_reusable(self) -> bool: ...


C = TypeVar("C", bound=Connection)


def _close_all(connections: list[C]) -> None:
    while connections:
        connections.pop().close()


class Pool(Generic[C]):
    """At most `size` connections, opened as needed. One that `holds_the_data` stays open across a fork."""

    def __init__(self, connect: Callable[[], C], size: int, *, holds_the_data: bool = False) -> None:
        self._connect, self._size, self._holds_the_data = connect, size, holds_the_data
        self._idle: list[C] = []
        self._changed = threading.Condition()
        self._lent = 0
        #: Those who wait, in order, and whether each is to write.
        self._queue: dict[object, bool] = {}
        self._has_writer = self._is_paused = self._is_closed = False
        weakref.finalize(self, _close_all, self._idle)
        with _forking:
            _pools.add(self)

    def check_open(self) -> None:
        if self._is_closed:
            raise Closed("this FactStore is closed")

    def _next(self) -> object:
        """Whose turn it is. Without a queue, a thread that searches in a loop would starve the others."""
        if self._is_paused or self._lent == self._size:
            return None
        return next((one for one, writes in self._queue.items() if not (writes and self._has_writer)), None)

    @contextmanager
    def lend(self, *, to_write: bool) -> Iterator[C]:
        """Writers take turns here, so that those who wait hold no connection that a search could use."""
        with self._changed:
            self._queue[ticket := object()] = to_write
            try:
                while self._next() is not ticket:
                    self._changed.wait()
            finally:
                del self._queue[ticket]
                self._changed.notify_all()
            self.check_open()
            connection = self._idle.pop() if self._idle else None
            self._lent += 1
            self._has_writer |= to_write
        try:
            connection = connection or self._connect()
            yield connection
        finally:
            with self._changed:
                self._lent -= 1
                self._has_writer &= not to_write
                self._changed.notify_all()
                if connection is not None:
                    self._idle.append(connection)
                    # Whatever broke one, such as a restart of the server, has probably broken the others.
                    if not connection.is_reusable():
                        _close_all(self._idle)

    @uninterrupted
    def close(self) -> None:
        """Waits for the connections that are in use."""
        with self._changed:
            self._is_closed = True
            self._changed.wait_for(lambda: not self._lent)
            _close_all(self._idle)

    def _pause(self) -> None:
        with self._changed:
            self._is_paused = True
            self._changed.wait_for(lambda: not self._lent)
            if not self._holds_the_data:
                _close_all(self._idle)

    def _resume(self) -> None:
        with self._changed:
            self._is_paused = False
            self._changed.notify_all()


_pools: weakref.WeakSet[Pool[Any]] = weakref.WeakSet()
_forking = threading.Lock()


@contextmanager
def without_forks() -> Iterator[None]:
    """For a connection that belongs to no pool."""
    with _forking:
        yield


def _before_fork() -> None:
    _forking.acquire()
    for pool in list(_pools):
        pool._pause()


def _after_fork(*, in_child: bool) -> None:
    for pool in list(_pools):
        if in_child:
            pool._changed, pool._queue = threading.Condition(), {}
        pool._resume()
    _forking.release()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_before_fork,
        after_in_parent=lambda: _after_fork(in_child=False),
        after_in_child=lambda: _after_fork(in_child=True),
    )
