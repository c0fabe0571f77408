"""What the user wants, formally."""

from pydantic import Field, JsonValue, ValidationInfo, field_validator

from surefoot._common.clock import utc_now
from surefoot.decision._model.base import PredicateSpec, SourceReference, Timestamp, VersionedModel


class Constraint(VersionedModel):
    """What must hold. It is never relaxed."""

    id: str
    kind: str
    parameters: dict[str, JsonValue] = Field(default_factory=dict)
    source: SourceReference
    description: str | None = None


class Preference(VersionedModel):
    """What should hold, unless a rule permits otherwise or no alternative can meet it."""

    id: str
    kind: str
    parameters: dict[str, JsonValue] = Field(default_factory=dict)
    priority: int | float | None = None
    weight: float | None = None
    source: SourceReference


class Objective(VersionedModel):
    """What to minimise or maximise. The pipeline does not read it."""

    id: str
    kind: str
    direction: str
    priority: int | None = None
    weight: float | None = None
    parameters: dict[str, JsonValue] = Field(default_factory=dict)


class AllowanceSpec(VersionedModel):
    """How far a preference may be missed."""

    kind: str
    parameters: dict[str, JsonValue] = Field(default_factory=dict)


class RelaxationRule(VersionedModel):
    """The user's leave to miss some preferences, when its trigger holds."""

    id: str
    target_preference_ids: list[str]
    trigger: PredicateSpec
    allowance: AllowanceSpec
    source: SourceReference
    priority: int | None = None


class Assumption(VersionedModel):
    """What was taken as given. The pipeline does not read it."""

    id: str
    kind: str
    value: JsonValue
    source: SourceReference
    description: str | None = None


class Ambiguity(VersionedModel):
    """An open question. A severity of "critical" or "blocking" leads to `clarify`."""

    id: str
    field: str
    reason: str
    candidate_interpretations: list[JsonValue] = Field(default_factory=list)
    severity: str


class Intent(VersionedModel):
    """The constraints and preferences that a decision is held to."""

    id: str
    domain: str
    profile_version: str = "0.1"
    hard_constraints: list[Constraint] = Field(default_factory=list)
    soft_preferences: list[Preference] = Field(default_factory=list)
    objectives: list[Objective] = Field(default_factory=list)
    relaxation_rules: list[RelaxationRule] = Field(default_factory=list)
    assumptions: list[Assumption] = Field(default_factory=list)
    ambiguities: list[Ambiguity] = Field(default_factory=list)
    created_at: Timestamp = Field(default_factory=utc_now)

    # On the field, not the model, so that a refused assignment changes nothing.
    @field_validator("relaxation_rules")
    @classmethod
    def _aim_at_preferences(cls, rules: list[RelaxationRule], info: ValidationInfo) -> list[RelaxationRule]:
        if "soft_preferences" not in info.data:  # That field has its own error.
            return rules
        preferences = {preference.id for preference in info.data["soft_preferences"]}
        for rule in rules:
            if strays := set(rule.target_preference_ids) - preferences:
                if any(constraint.id in strays for constraint in info.data.get("hard_constraints", ())):
                    raise ValueError(f"hard constraints cannot be relaxed, as rule {rule.id!r} would do")
                raise ValueError(f"unknown relaxation target(s): {sorted(strays)}")
        return rules
