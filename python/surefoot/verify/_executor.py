"""Spreads `verify_many` over an executor, whose workers may be threads, processes or other machines."""

import logging
import os
import threading
import time
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import suppress
from typing import Any, Protocol

from surefoot._common.arguments import wrong_type
from surefoot._common.errors import InputError, Timeout
from surefoot._common.lru import LRU
from surefoot.verify._report import Report
from surefoot.verify._request import Item, Request


class _Verifier(Protocol):
    def verify_many(self, items: list[Item], *, timeout: float | None, citations: bool) -> list[Report]: ...


_LOG = logging.getLogger("surefoot")
#: Items in a task: enough to hide the cost of sending it, and few enough to keep every worker busy.
_MOST_IN_TASK = 8
_FEWEST_TASKS = 32
#: The last four verifiers that this process was sent. Each loads its model once, not once a task.
_KEPT: LRU[str, _Verifier] = LRU(4)


class _Task:
    def __init__(
        self, verifier: _Verifier, token: str, items: list[Item], citations: bool, was_sent: bool = False
    ) -> None:
        self._verifier, self._token, self._items = verifier, token, items
        self._citations, self._was_sent = citations, was_sent

    def __reduce__(self) -> tuple[Any, ...]:
        if not all(isinstance(item[1], tuple) for item in self._items):
            raise InputError("a fact store cannot be sent to another process; pass texts, or use threads")
        return _Task, (self._verifier, self._token, self._items, self._citations, True)

    def run(self, timeout: float | None = None) -> list[Report]:
        verifier = self._verifier
        if self._was_sent:
            _KEPT.put(self._token, verifier, 1)  # The first one stays.
            verifier = _KEPT.get(self._token) or verifier
        return verifier.verify_many(self._items, timeout=timeout, citations=self._citations)


def _run(task: _Task, key: str) -> list[Report]:
    """`key` differs for each task, or Dask would take two equal ones for one, and cancel both together."""
    return task.run()


def verify_on_executor(
    verifier: _Verifier, token: str, requests: list[Request], executor: Executor, timeout: float | None
) -> list[Report]:
    if not isinstance(executor, Executor):
        raise wrong_type("executor", "a concurrent.futures.Executor, such as Dask's get_executor()", executor)
    started = time.monotonic()

    def time_left() -> float | None:
        if timeout is None:
            return None
        return min(max(0.0, timeout - (time.monotonic() - started)), threading.TIMEOUT_MAX)

    items: list[Item] = [
        (each.answer, each.sources.given if each.sources.store is None else each.sources.store, each.question)
        for each in requests
    ]
    citations = any(each.citations for each in requests)
    size = min(_MOST_IN_TASK, len(items) // _FEWEST_TASKS + 1)
    tasks = [_Task(verifier, token, items[at : at + size], citations) for at in range(0, len(items), size)]
    futures: list[Future[list[Report]]] = []
    try:
        with suppress(BrokenExecutor):
            for task in tasks:
                futures.append(executor.submit(_run, task, os.urandom(12).hex()))
        results = [_result(future, time_left()) for future in futures] + [None] * (len(tasks) - len(futures))
        if lost := results.count(None):
            _LOG.warning("a worker died and broke its executor, so this process runs the %d tasks left", lost)
        return [
            report
            for task, done in zip(tasks, results, strict=True)
            for report in done or task.run(time_left())
        ]
    except TimeoutError:
        if timeout is None:
            raise
        raise Timeout(f"the checks did not end within their timeout of {timeout:g} s") from None
    finally:
        for future in futures:
            future.cancel()


def _result(future: Future[list[Report]], timeout: float | None) -> list[Report] | None:
    try:
        return future.result(timeout)
    except BrokenExecutor:
        return None
