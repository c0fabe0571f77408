"""The audit record of one safety decision."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from numbers import Integral
from typing import Any, SupportsFloat

from surefoot._common.errors import InputError
from surefoot.coherence._outcomes.records import HaltEvidence, HaltTraceAttribution

_SCHEMA = "director.safety_event.v1"
_CHOICES = {
    "policy_decision": ("allow", "warn", "halt", "block"),
    "hook_scope": (
        "agent",
        "attestation",
        "containment",
        "cyber_physical",
        "inference_server",
        "ontology",
        "streaming",
        "swarm",
        "trajectory",
    ),
}


def clamped(score: float) -> float:
    """The nearest value that a `SafetyEvent` accepts as a score or a threshold. NaN becomes 0."""
    return min(score, 1.0) if score >= 0 else 0.0


def _new_id() -> str:
    return f"sevt_{os.urandom(16).hex()}"


def _now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")


def _plain(value: object) -> object:
    """`value` as JSON knows it. Scores often come as NumPy numbers."""
    if isinstance(value, tuple):
        return list(value)
    if isinstance(value, str | bool) or not isinstance(value, SupportsFloat):
        return value
    return int(value) if isinstance(value, Integral) else float(value)


@dataclass(frozen=True)
class SafetyEvent:
    """One decision of one hook. It refers to evidence by name, and holds none of its text."""

    event_id: str
    timestamp: str
    hook_id: str
    hook_scope: str
    policy_decision: str
    halt_reason: str
    tenant_safe_explanation: str
    schema_version: str = _SCHEMA
    request_id: str = ""
    tenant_id: str = ""
    threshold: float | None = None
    observed_score: float | None = None
    latency_ms: float | None = None
    evidence_refs: tuple[str, ...] = field(default_factory=tuple)
    trace_attribution: HaltTraceAttribution | None = None
    attributes: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.schema_version != _SCHEMA:
            raise InputError(f"unsupported SafetyEvent schema_version {self.schema_version!r}")
        for name in ("event_id", "timestamp", "hook_id", "halt_reason", "tenant_safe_explanation"):
            value = getattr(self, name)
            if not isinstance(value, str) or not value.strip():
                raise InputError(f"{name} is required, as a non-empty string")
        for name, choices in _CHOICES.items():
            if (value := getattr(self, name)) not in choices:
                raise InputError(f"unsupported {name} {value!r}; use one of {', '.join(choices)}")
        for name in ("threshold", "observed_score"):
            if (value := getattr(self, name)) is not None and not 0 <= value <= 1:
                raise InputError(f"{name} must be in [0, 1], not {value}")
        if self.latency_ms is not None and self.latency_ms < 0:
            raise InputError(f"latency_ms must be non-negative, not {self.latency_ms}")
        object.__setattr__(self, "evidence_refs", tuple(self.evidence_refs))
        object.__setattr__(self, "attributes", {str(k): str(v) for k, v in self.attributes.items()})

    @classmethod
    def from_halt_evidence(
        cls,
        evidence: HaltEvidence,
        *,
        hook_id: str,
        hook_scope: str = "streaming",
        policy_decision: str = "halt",
        event_id: str | None = None,
        timestamp: str | None = None,
        request_id: str = "",
        tenant_id: str = "",
        latency_ms: float | None = None,
        attributes: dict[str, str] | None = None,
    ) -> SafetyEvent:
        """An event with the reason, score, advice and trace of `evidence`, and a reference to each chunk."""
        trace = evidence.trace_attribution
        return cls(
            event_id=event_id or _new_id(),
            timestamp=timestamp or _now(),
            hook_id=hook_id,
            hook_scope=hook_scope,
            policy_decision=policy_decision,
            halt_reason=evidence.reason,
            tenant_safe_explanation=evidence.suggested_action or "Review the safety decision.",
            request_id=request_id,
            tenant_id=tenant_id,
            threshold=trace.threshold if trace else None,
            observed_score=evidence.last_score,
            latency_ms=latency_ms,
            evidence_refs=tuple(
                chunk.source or f"chunk:{index}" for index, chunk in enumerate(evidence.evidence_chunks)
            ),
            trace_attribution=trace,
            attributes=attributes or {},
        )

    @classmethod
    def from_policy_decision(
        cls,
        *,
        hook_id: str,
        hook_scope: str,
        policy_decision: str,
        halt_reason: str,
        tenant_safe_explanation: str,
        event_id: str | None = None,
        timestamp: str | None = None,
        request_id: str = "",
        tenant_id: str = "",
        threshold: float | None = None,
        observed_score: float | None = None,
        latency_ms: float | None = None,
        evidence_refs: Sequence[str] = (),
        attributes: dict[str, str] | None = None,
    ) -> SafetyEvent:
        """An event with a new id and the present time, unless those are given."""
        return cls(
            event_id=event_id or _new_id(),
            timestamp=timestamp or _now(),
            hook_id=hook_id,
            hook_scope=hook_scope,
            policy_decision=policy_decision,
            halt_reason=halt_reason,
            tenant_safe_explanation=tenant_safe_explanation,
            request_id=request_id,
            tenant_id=tenant_id,
            threshold=threshold,
            observed_score=observed_score,
            latency_ms=latency_ms,
            evidence_refs=tuple(evidence_refs),
            attributes=attributes or {},
        )

    def to_dict(self) -> dict[str, Any]:
        """Every field, ready for JSON."""
        return asdict(self, dict_factory=lambda fields: {name: _plain(value) for name, value in fields})
