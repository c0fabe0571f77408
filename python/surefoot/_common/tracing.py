"""OpenTelemetry spans. They hold users' text only if `SUREFOOT_TRACE_TEXT` is 1."""

import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from surefoot._common.arguments import without_surrogates


class Span:
    """One piece of work. Without OpenTelemetry, it does nothing."""

    def __init__(self, span: Any = None) -> None:
        self._span = span

    def set(self, **attributes: str | float | bool | None) -> None:
        if self._span is not None:
            known = {f"surefoot.{name}": value for name, value in attributes.items() if value is not None}
            self._span.set_attributes(known)

    def set_text(self, **attributes: str | None) -> None:
        """For what a user, a model or a source said."""
        if self._span is not None and os.environ.get("SUREFOOT_TRACE_TEXT") == "1":
            self.set(**{name: text and without_surrogates(text) for name, text in attributes.items()})


_NOTHING = nullcontext(Span())


def span(name: str, *, is_parent: bool = True) -> AbstractContextManager[Span]:
    """A context manager that gives a `Span`. One that is held across a `yield` must not be a parent."""
    # A program that collects spans has imported it, and the others should not pay for that import.
    trace = sys.modules.get("opentelemetry.trace")
    return _recorded(trace, name, is_parent) if hasattr(trace, "use_span") else _NOTHING


@contextmanager
def _recorded(trace: Any, name: str, is_parent: bool) -> Iterator[Span]:
    started = trace.get_tracer("surefoot").start_span(f"surefoot.{name}")
    # An exception's message can quote text, so only its type is recorded.
    current = trace.use_span(started, record_exception=False, set_status_on_exception=False)
    try:
        with current if is_parent else _NOTHING:
            yield Span(started if started.is_recording() else None)
    except Exception as error:
        started.set_attribute("error.type", type(error).__name__)
        started.set_status(trace.StatusCode.ERROR)
        raise
    finally:
        started.end()
