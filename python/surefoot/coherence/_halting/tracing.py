"""Lets an observer follow a stream, without any power to break it."""

import hashlib
import logging
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from surefoot.coherence._outcomes.session import StreamSession, TokenEvent

_LOG = logging.getLogger("DirectorAI.Observability")
_SUMMARY = ("halted", "soft_halted", "halt_reason", "token_count", "warning_count", "avg_coherence")


@dataclass
class TokenTraceEvent:
    """One token, as a `TokenTraceCallback` sees it."""

    index: int
    token: str
    coherence: float
    timestamp: float
    halted: bool = False
    halt_reason: str = ""
    tenant_id: str = ""
    request_id: str = ""
    extra: dict[str, Any] = field(default_factory=dict)

    def token_hash(self) -> str:
        """The first 16 hex digits of the token's SHA-256, to log in place of the token."""
        return hashlib.sha256(self.token.encode(errors="surrogatepass")).hexdigest()[:16]


class TokenTraceCallback(ABC):
    """An observer for `StreamingKernel.stream_tokens`. What it raises is logged, and the stream goes on."""

    @abstractmethod
    def on_token(self, event: TokenTraceEvent) -> None:
        """Called for each recorded token."""

    def on_stream_end(self, *, tenant_id: str, request_id: str, summary: dict[str, Any]) -> None:  # noqa: B027
        """Called once, after the last token."""


class Tracer:
    """Tells the callbacks of one stream."""

    def __init__(self, callbacks: Iterable[TokenTraceCallback], tenant_id: str, request_id: str) -> None:
        self._callbacks = list(callbacks)
        self._ids = {"tenant_id": tenant_id, "request_id": request_id}
        self._told = 0

    def catch_up(self, session: StreamSession) -> None:
        """Reports the events that have not been reported."""
        for event in session.events[self._told :]:
            self._tell("on_token", self._traced(event, session))
        self._told = len(session.events)

    def end(self, session: StreamSession) -> None:
        self._tell("on_stream_end", **self._ids, summary={name: getattr(session, name) for name in _SUMMARY})

    def _traced(self, event: TokenEvent, session: StreamSession) -> TokenTraceEvent:
        reason = session.halt_reason if event.halted or event.index == session.halt_index else ""
        tenant_id, request_id = self._ids.values()
        return TokenTraceEvent(
            event.index,
            event.token,
            event.coherence,
            event.timestamp,
            event.halted,
            reason,
            tenant_id,
            request_id,
        )

    def _tell(self, method: str, *args: object, **named: object) -> None:
        for callback in self._callbacks:
            try:
                getattr(callback, method)(*args, **named)
            except Exception as error:
                _LOG.warning(
                    "token trace callback %s raised in %s: %s", type(callback).__name__, method, error
                )
