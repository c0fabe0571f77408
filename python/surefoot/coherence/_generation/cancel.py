"""Carries a caller's cancel event to the generators, whose signatures have no room for it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol


class CancelEvent(Protocol):
    def is_set(self) -> bool: ...


_events: ContextVar[tuple[CancelEvent, ...]] = ContextVar("cancel_events", default=())


@contextmanager
def cancelled_by(event: CancelEvent | None) -> Iterator[None]:
    """Inside, our generators stop between requests and retries once `event`, or an outer one, is set."""
    token = _events.set(_events.get() if event is None else (*_events.get(), event))
    try:
        yield
    finally:
        _events.reset(token)


def check_cancelled() -> None:
    if any(event.is_set() for event in _events.get()):
        raise RuntimeError("processing cancelled")


def pause(seconds: float) -> None:
    """Sleeps, unless cancelled."""
    if not _events.get():
        time.sleep(seconds)
        return
    # Polled, because there may be several events, and `is_set` is all that one must have.
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        check_cancelled()
        time.sleep(min(left, 0.02))
