"""Records of runs, for debugging and evaluation."""

from abc import ABC, abstractmethod
from datetime import datetime
from typing import Any

from pydantic import BaseModel, Field

from surefoot._common.clock import utc_now


class LLMCallTrace(BaseModel):
    """One call to a model."""

    trace_id: str
    created_at: datetime = Field(default_factory=utc_now)
    provider: str | None = None
    model: str | None = None
    request: dict[str, Any]
    response: dict[str, Any] | None = None
    latency_ms: float | None = None
    error: str | None = None
    metadata: dict[str, Any] = Field(default_factory=dict)


class ExecutionTrace(BaseModel):
    """One request, from the user's words to the output."""

    trace_version: str = "0.1"
    trace_id: str
    created_at: datetime = Field(default_factory=utc_now)
    domain: str
    raw_request: str | None = None
    intent: dict[str, Any] | None = None
    validation: dict[str, Any] | None = None
    action_plan: dict[str, Any] | None = None
    output: dict[str, Any] | None = None
    llm_calls: list[LLMCallTrace] = Field(default_factory=list)
    metadata: dict[str, Any] = Field(default_factory=dict)


class TraceEvent(BaseModel):
    """One step of a run."""

    event_id: str
    event_type: str
    timestamp: datetime = Field(default_factory=utc_now)
    payload: dict[str, Any]
    metadata: dict[str, Any] = Field(default_factory=dict)


class TraceRecorder(ABC):
    """Keeps the events of a run."""

    @abstractmethod
    def record(self, event: TraceEvent) -> None:
        """Keeps an event."""

    @abstractmethod
    def export(self) -> list[TraceEvent]:
        """The events so far, in order."""


class InMemoryTraceRecorder(TraceRecorder):
    """Keeps the events in its list `events`."""

    def __init__(self) -> None:
        self.events: list[TraceEvent] = []

    def record(self, event: TraceEvent) -> None:
        self.events.append(event)

    def export(self) -> list[TraceEvent]:
        return list(self.events)


class EvaluationSample(BaseModel):
    """An input, and what should come of it."""

    sample_id: str
    task: str
    input: dict[str, Any]
    expected: dict[str, Any] | None = None
    metadata: dict[str, Any] = Field(default_factory=dict)


class EvaluationRecord(BaseModel):
    """A prediction beside the right answer."""

    sample_id: str
    task: str
    prediction: dict[str, Any]
    gold: dict[str, Any] | None = None
    metrics: dict[str, float] = Field(default_factory=dict)
    metadata: dict[str, Any] = Field(default_factory=dict)


class EvaluationResult(BaseModel):
    """What came of a sample, with the steps that led there."""

    sample_id: str
    task: str
    prediction: dict[str, Any]
    expected: dict[str, Any] | None = None
    metrics: dict[str, float] = Field(default_factory=dict)
    traces: list[TraceEvent] = Field(default_factory=list)
    metadata: dict[str, Any] = Field(default_factory=dict)
