"""The world and the policy as they were at one time, and whether that still holds."""

from datetime import datetime
from enum import Enum
from typing import Protocol

from pydantic import Field, JsonValue

from surefoot._common.clock import utc_now
from surefoot.decision._model.base import SourceReference, Timestamp, VersionedModel


class ContextSnapshot(VersionedModel):
    """The state of the world that a decision was made in."""

    id: str
    domain: str
    profile_version: str = "0.1"
    captured_at: Timestamp = Field(default_factory=utc_now)
    valid_until: Timestamp | None = None
    source_refs: list[SourceReference] = Field(default_factory=list)
    payload: dict[str, JsonValue] = Field(default_factory=dict)
    content_hash: str | None = None


class PolicyRule(VersionedModel):
    """One rule of a policy. Your policy evaluator gives `kind` its meaning."""

    id: str
    kind: str
    parameters: dict[str, JsonValue] = Field(default_factory=dict)
    source: SourceReference
    description: str | None = None


class PolicySnapshot(VersionedModel):
    """The rules that a decision was made under."""

    id: str
    domain: str
    profile_version: str = "0.1"
    captured_at: Timestamp = Field(default_factory=utc_now)
    effective_from: Timestamp | None = None
    valid_until: Timestamp | None = None
    rules: list[PolicyRule] = Field(default_factory=list)
    source_refs: list[SourceReference] = Field(default_factory=list)
    content_hash: str | None = None


class FreshnessStatus(str, Enum):
    """Whether a snapshot still holds."""

    FRESH = "fresh"
    STALE = "stale"
    EXPIRED = "expired"
    UNKNOWN = "unknown"


class FreshnessAssessment(VersionedModel):
    """Whether a snapshot can still be relied on."""

    subject_id: str
    status: FreshnessStatus
    reason_code: str
    details: dict[str, JsonValue] = Field(default_factory=dict)


class FreshnessPolicy(Protocol):
    """Judges the age of the two snapshots."""

    def assess_context(self, snapshot: ContextSnapshot, at: datetime) -> FreshnessAssessment: ...

    def assess_policy(self, snapshot: PolicySnapshot, at: datetime) -> FreshnessAssessment: ...


class ExpiryFreshnessPolicy:
    """A snapshot is fresh from `effective_from` to `valid_until`, both included."""

    def assess_context(self, snapshot: ContextSnapshot, at: datetime) -> FreshnessAssessment:
        return _assess(snapshot.id, None, snapshot.valid_until, at)

    def assess_policy(self, snapshot: PolicySnapshot, at: datetime) -> FreshnessAssessment:
        return _assess(snapshot.id, snapshot.effective_from, snapshot.valid_until, at)


def _assess(subject: str, start: datetime | None, end: datetime | None, at: datetime) -> FreshnessAssessment:
    if end is not None and at > end:
        status, reason = FreshnessStatus.EXPIRED, "snapshot.expired"
    elif start is not None and at < start:
        status, reason = FreshnessStatus.STALE, "snapshot.not_yet_effective"
    else:
        status, reason = FreshnessStatus.FRESH, "snapshot.fresh"
    return FreshnessAssessment(subject_id=subject, status=status, reason_code=reason)
