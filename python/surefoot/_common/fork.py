"""Lets objects replace their locks and threads in a forked child, where the parent's threads are gone."""

import os
import threading
import weakref
from typing import Protocol


class ForkAware(Protocol):
    def _after_fork(self) -> None: ...


_watched: weakref.WeakSet[ForkAware] = weakref.WeakSet()
_awaited: "weakref.WeakSet[threading.RLock]" = weakref.WeakSet()
_taken = threading.local()


def reset_after_fork(owner: ForkAware) -> None:
    """Calls `owner._after_fork()` in each forked child, for as long as `owner` lives."""
    _watched.add(owner)


def hold_off_forks(lock: "threading.RLock") -> None:
    """Makes a fork wait until no other thread holds `lock`, for as long as it lives."""
    _awaited.add(lock)


def _take_all() -> None:
    _taken.locks = list(_awaited)
    for lock in sorted(_taken.locks, key=id):
        lock.acquire()


def _release_all() -> None:
    for lock in _taken.__dict__.pop("locks", ()):
        lock.release()


def _reset_all() -> None:
    for owner in list(_watched):
        owner._after_fork()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_take_all, after_in_parent=_release_all, after_in_child=_release_all)
    os.register_at_fork(after_in_child=_reset_all)
