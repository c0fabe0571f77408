"""Facts that checks can cite, each with its source."""

from enum import Enum

from pydantic import Field, JsonValue

from surefoot._common.clock import utc_now
from surefoot.decision._model.base import SourceReference, Timestamp, VersionedModel


class EvidenceKind(str, Enum):
    """How a piece of evidence came to be known."""

    OBSERVED = "observed"
    PREDICTED = "predicted"
    DERIVED = "derived"
    ASSERTED = "asserted"


class Claim(VersionedModel):
    """What an item of evidence is about."""

    kind: str
    subject_ref: str
    predicate: str
    parameters: dict[str, JsonValue] = Field(default_factory=dict)


class Derivation(VersionedModel):
    """How an item was worked out from other items."""

    operation: str
    input_evidence_ids: list[str]
    parameters: dict[str, JsonValue] = Field(default_factory=dict)
    implementation_version: str
    expression: str | None = None


class EvidenceItem(VersionedModel):
    """A value for a claim."""

    id: str
    kind: EvidenceKind
    claim: Claim
    value: JsonValue
    unit: str | None = None
    source: SourceReference
    observed_at: Timestamp | None = None
    created_at: Timestamp = Field(default_factory=utc_now)
    valid_until: Timestamp | None = None
    confidence: float | None = Field(default=None, ge=0.0, le=1.0)
    derivation: Derivation | None = None


class EvidenceBundle(VersionedModel):
    """The evidence gathered under one pair of snapshots."""

    id: str
    items: list[EvidenceItem] = Field(default_factory=list)
    context_snapshot_id: str
    policy_snapshot_id: str
    created_at: Timestamp = Field(default_factory=utc_now)


class EvidenceRequirement(VersionedModel):
    """A kind of claim that a bundle must have evidence for."""

    id: str
    claim_kind: str
    subject_ref: str | None = None
    allow_asserted: bool = False
    required: bool = True
