"""What a verification finds."""

from enum import Enum

from pydantic import Field, JsonValue

from surefoot._common.clock import utc_now
from surefoot.decision._model.base import ComponentDescriptor, Timestamp, VersionedModel
from surefoot.decision._model.checks import CheckResult


class DeviationStatus(str, Enum):
    """Whether a missed preference is excused."""

    PERMITTED = "permitted"
    JUSTIFIED = "justified"
    UNJUSTIFIED = "unjustified"
    UNKNOWN = "unknown"


class Deviation(VersionedModel):
    """A preference that was not fully met, and whether that is excused."""

    preference_id: str
    satisfaction: float | None = Field(default=None, ge=0.0, le=1.0)
    permitted_by_rule_id: str | None = None
    justification_type: str | None = None
    evidence_refs: list[str] = Field(default_factory=list)
    counterfactual_refs: list[str] = Field(default_factory=list)
    status: DeviationStatus


class IntentDecisionRelation(str, Enum):
    """How closely a decision keeps to what the user wants."""

    EXACT = "exact"
    PERMITTED_RELAXATION = "permitted_relaxation"
    JUSTIFIED_DEVIATION = "justified_deviation"
    UNJUSTIFIED_DEVIATION = "unjustified_deviation"
    VIOLATION = "violation"
    UNDETERMINED = "undetermined"


class AdmissibilityResult(VersionedModel):
    """Whether the decision may go ahead, and the ids of the checks that stop it."""

    admissible: bool
    blocking_checks: list[str] = Field(default_factory=list)
    warnings: list[str] = Field(default_factory=list)


class VerificationOutcome(str, Enum):
    """What should be done with a decision."""

    ACCEPT = "accept"
    REJECT = "reject"
    REVISE = "revise"
    CLARIFY = "clarify"
    ESCALATE = "escalate"
    REVERIFY = "reverify"


class StageDiagnostic(VersionedModel):
    """The checks that one stage made. Later stages run even if `blocked_later_stages`."""

    stage: str
    duration_ms: float = Field(ge=0.0)
    check_ids: list[str] = Field(default_factory=list)
    blocked_later_stages: bool = False
    details: dict[str, JsonValue] = Field(default_factory=dict)


class VerificationResult(VersionedModel):
    """Every check on a decision, and what follows from them."""

    id: str
    case_id: str
    decision_id: str
    outcome: VerificationOutcome
    relation: IntentDecisionRelation
    admissibility: AdmissibilityResult
    checks: list[CheckResult] = Field(default_factory=list)
    deviations: list[Deviation] = Field(default_factory=list)
    satisfied_hard_constraints: list[str] = Field(default_factory=list)
    violated_hard_constraints: list[str] = Field(default_factory=list)
    preserved_preferences: list[str] = Field(default_factory=list)
    relaxed_preferences: list[str] = Field(default_factory=list)
    blocking_constraints: list[str] = Field(default_factory=list)
    supporting_evidence: list[str] = Field(default_factory=list)
    verifier: ComponentDescriptor
    components: list[ComponentDescriptor] = Field(default_factory=list)
    verified_at: Timestamp = Field(default_factory=utc_now)
    valid_until: Timestamp | None = None
    stage_diagnostics: list[StageDiagnostic] = Field(default_factory=list)
    total_latency_ms: float = Field(default=0.0, ge=0.0)
    check_count: int = Field(default=0, ge=0)
    evidence_item_count: int = Field(default=0, ge=0)
    counterfactual_count: int = Field(default=0, ge=0)
