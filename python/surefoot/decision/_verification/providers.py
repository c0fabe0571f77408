"""The places where your code comes into a verification. No provider needs to inherit from these."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol

from surefoot.decision._model.base import ComponentDescriptor
from surefoot.decision._model.case import Decision, VerificationCase
from surefoot.decision._model.checks import (
    CheckResult,
    ComparisonResult,
    CounterfactualAssessment,
    PreferenceAssessment,
)
from surefoot.decision._model.evidence import EvidenceBundle, EvidenceRequirement
from surefoot.decision._model.intent import Constraint, Objective, Preference, RelaxationRule
from surefoot.decision._model.results import AdmissibilityResult, IntentDecisionRelation
from surefoot.decision._model.snapshots import (
    ContextSnapshot,
    ExpiryFreshnessPolicy,
    FreshnessPolicy,
    PolicySnapshot,
)
from surefoot.decision._verification.aggregation import StrictAdmissibilityPolicy
from surefoot.decision._verification.evidence_checks import GenericEvidenceValidator


class CallableCheck(Protocol):
    """A check that is ready to run."""

    def __call__(self) -> CheckResult | None: ...


class DecisionValidator(Protocol):
    """Says whether a decision makes sense in its domain."""

    def validate(self, decision: Decision, case: VerificationCase) -> CheckResult: ...


class PolicyEvaluator(Protocol):
    """Says whether the policy allows a decision."""

    def evaluate(
        self, decision: Decision, context: ContextSnapshot, policy: PolicySnapshot
    ) -> CheckResult: ...


class ConstraintEvaluator(Protocol):
    """Judges the constraints that it supports."""

    def supports(self, constraint: Constraint, domain: str) -> bool: ...

    def evaluate(
        self, constraint: Constraint, decision: Decision, context: ContextSnapshot, policy: PolicySnapshot
    ) -> CheckResult: ...


class PreferenceEvaluator(Protocol):
    """Judges the preferences that it supports."""

    def supports(self, preference: Preference, domain: str) -> bool: ...

    def evaluate(
        self, preference: Preference, decision: Decision, context: ContextSnapshot, policy: PolicySnapshot
    ) -> PreferenceAssessment: ...


class RelaxationEvaluator(Protocol):
    """Says whether a rule excuses a missed preference. A pass counts only if it cites evidence."""

    def evaluate(
        self, rule: RelaxationRule, preference: Preference, case: VerificationCase
    ) -> CheckResult: ...


class EvidenceRequirementProvider(Protocol):
    """Says what evidence a case needs."""

    def requirements(self, case: VerificationCase) -> list[EvidenceRequirement]: ...


class EvidenceValidator(Protocol):
    """Checks a bundle against the requirements."""

    def validate(
        self, bundle: EvidenceBundle, requirements: list[EvidenceRequirement], at: datetime
    ) -> list[CheckResult]: ...


class CounterfactualProvider(Protocol):
    """Lists the decisions that would have met a preference."""

    def alternatives_preserving(self, preference: Preference, case: VerificationCase) -> list[Decision]: ...


class CounterfactualEvaluator(Protocol):
    """Says whether an alternative could have been chosen. In a list of checks, a pass rules it out."""

    def evaluate(
        self, alternative: Decision, preference: Preference, case: VerificationCase
    ) -> CounterfactualAssessment | list[CheckResult]: ...


class DecisionComparator(Protocol):
    """Ranks two decisions. It is for your own providers: the pipeline does not call it."""

    def compare(
        self,
        left: Decision,
        right: Decision,
        objectives: list[Objective],
        context: ContextSnapshot,
        evidence: EvidenceBundle,
    ) -> ComparisonResult: ...


class AdmissibilityPolicy(Protocol):
    """Has the last word on whether a decision may go ahead."""

    def assess(self, checks: list[CheckResult], relation: IntentDecisionRelation) -> AdmissibilityResult: ...


@dataclass(frozen=True)
class ProviderRegistry:
    """The providers of one pipeline. Without a validator and a policy evaluator, nothing is accepted."""

    constraint_evaluators: tuple[ConstraintEvaluator, ...] = field(default_factory=tuple)
    preference_evaluators: tuple[PreferenceEvaluator, ...] = field(default_factory=tuple)
    policy_evaluator: PolicyEvaluator | None = None
    decision_validator: DecisionValidator | None = None
    relaxation_evaluator: RelaxationEvaluator | None = None
    evidence_requirement_provider: EvidenceRequirementProvider | None = None
    evidence_validator: EvidenceValidator = field(default_factory=GenericEvidenceValidator)
    counterfactual_provider: CounterfactualProvider | None = None
    counterfactual_evaluator: CounterfactualEvaluator | None = None
    decision_comparator: DecisionComparator | None = None
    freshness_policy: FreshnessPolicy = field(default_factory=ExpiryFreshnessPolicy)
    admissibility_policy: AdmissibilityPolicy = field(default_factory=StrictAdmissibilityPolicy)
    component_descriptors: tuple[ComponentDescriptor, ...] = field(default_factory=tuple)

    def __post_init__(self) -> None:
        for name in ("constraint_evaluators", "preference_evaluators", "component_descriptors"):
            if isinstance(given := getattr(self, name), Iterator):  # It could be read only once.
                object.__setattr__(self, name, tuple(given))
