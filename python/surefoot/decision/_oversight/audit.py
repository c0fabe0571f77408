"""Traces of what happened, to which events are only ever added."""

from abc import ABC, abstractmethod
from datetime import UTC, datetime, timedelta
from itertools import pairwise

from pydantic import Field, JsonValue, field_validator

from surefoot._common.arguments import wrong_type
from surefoot._common.clock import utc_now
from surefoot._common.errors import InputError
from surefoot._common.locks import ThreadLock
from surefoot._native import deep_copy
from surefoot.decision._model.base import SourceReference, Timestamp, VersionedModel

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class AuditEvent(VersionedModel):
    """One thing that happened."""

    id: str
    event_type: str
    occurred_at: Timestamp = Field(default_factory=utc_now)
    subject_refs: list[str] = Field(default_factory=list)
    source: SourceReference
    payload: dict[str, JsonValue] = Field(default_factory=dict)


def _instant(event: AuditEvent) -> timedelta:
    # Two times in one zone compare by the wall clock, which goes back an hour each autumn.
    return event.occurred_at - _EPOCH


class AuditTrace(VersionedModel):
    """Events with distinct ids, in the order of their times."""

    id: str
    domain: str
    profile_version: str = "0.1"
    events: list[AuditEvent] = Field(default_factory=list)
    created_at: Timestamp = Field(default_factory=utc_now)

    @field_validator("events")
    @classmethod
    def _form_a_history(cls, events: list[AuditEvent]) -> list[AuditEvent]:
        if len({event.id for event in events}) != len(events):
            raise ValueError("audit event IDs must be unique")
        if any(later < earlier for earlier, later in pairwise(map(_instant, events))):
            raise ValueError("audit events must be chronological")
        return events


class Ledger:
    """What must be known of a trace to add to it."""

    def __init__(self) -> None:
        self._ids: set[str] = set()
        self._last = timedelta.min

    def __len__(self) -> int:
        return len(self._ids)

    def add(self, event: AuditEvent) -> None:
        if event.id in self._ids:
            raise InputError(f"duplicate audit event id: {event.id}")
        if (instant := _instant(event)) < self._last:
            raise InputError("audit events must be appended chronologically")
        self._ids.add(event.id)
        self._last = instant


def check_entry(trace_id: object, event: object) -> None:
    if not isinstance(trace_id, str):
        raise wrong_type("trace_id", "a str", trace_id)
    if not isinstance(event, AuditEvent):
        raise wrong_type("event", "an AuditEvent", event)


class AuditStore(ABC):
    """Keeps traces."""

    @abstractmethod
    def append(self, trace_id: str, event: AuditEvent) -> None:
        """Raises `ValueError` if the trace has the event's id, or a later event."""

    @abstractmethod
    def load(self, trace_id: str) -> AuditTrace | None:
        """The trace, or None if it has no event."""


class InMemoryAuditStore(AuditStore):
    """It keeps and returns copies, so editing an event does not change history."""

    def __init__(self, domain: str, profile_version: str = "0.1") -> None:
        self.domain = domain
        self.profile_version = profile_version
        self._events: dict[str, list[AuditEvent]] = {}
        self._ledgers: dict[str, Ledger] = {}
        self._lock = ThreadLock()

    def append(self, trace_id: str, event: AuditEvent) -> None:
        check_entry(trace_id, event)
        event = deep_copy(event)
        with self._lock:
            self._ledgers.setdefault(trace_id, Ledger()).add(event)
            self._events.setdefault(trace_id, []).append(event)

    def load(self, trace_id: str) -> AuditTrace | None:
        with self._lock:
            events = [deep_copy(event) for event in self._events.get(trace_id, ())]
        if not events:
            return None
        return AuditTrace(
            id=trace_id, domain=self.domain, profile_version=self.profile_version, events=events
        )
