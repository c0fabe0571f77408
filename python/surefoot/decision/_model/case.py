"""A proposed action, and everything that it is checked against."""

from typing import Protocol

from pydantic import Field, JsonValue

from surefoot._common.clock import utc_now
from surefoot.decision._model.base import ActorReference, ComponentDescriptor, Timestamp, VersionedModel
from surefoot.decision._model.evidence import EvidenceBundle
from surefoot.decision._model.intent import Intent
from surefoot.decision._model.snapshots import ContextSnapshot, PolicySnapshot


class DecisionCondition(VersionedModel):
    """A proviso on a decision or an approval. The pipeline does not read it."""

    kind: str
    parameters: dict[str, JsonValue] = Field(default_factory=dict)
    description: str | None = None


class Decision(VersionedModel):
    """An action that has been proposed, and not yet taken."""

    id: str
    domain: str
    profile_version: str = "0.1"
    action: str
    parameters: dict[str, JsonValue] = Field(default_factory=dict)
    conditions: list[DecisionCondition] = Field(default_factory=list)
    generated_by: ActorReference
    generated_at: Timestamp = Field(default_factory=utc_now)
    context_snapshot_id: str
    policy_snapshot_id: str


class Decisor(Protocol):
    """Proposes decisions."""

    @property
    def descriptor(self) -> ComponentDescriptor: ...

    def propose(self, intent: Intent, context: ContextSnapshot, policy: PolicySnapshot) -> list[Decision]: ...


class VerificationCase(VersionedModel):
    """The whole input of a verification. `requested_at` is its only clock."""

    id: str
    intent: Intent
    context: ContextSnapshot
    policy: PolicySnapshot
    decision: Decision
    evidence: EvidenceBundle
    requested_at: Timestamp = Field(default_factory=utc_now)
