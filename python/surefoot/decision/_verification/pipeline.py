"""Runs the 15 stages, and gathers the result."""

from collections.abc import Iterable
from time import perf_counter

from surefoot import _native
from surefoot._common.arguments import wrong_type
from surefoot._common.clock import utc_now
from surefoot._common.tracing import span
from surefoot.decision._model import binding
from surefoot.decision._model.base import ComponentDescriptor
from surefoot.decision._model.case import VerificationCase
from surefoot.decision._model.checks import CheckResult, CheckStatus, new_check, passing_unless
from surefoot.decision._model.evidence import EvidenceItem
from surefoot.decision._model.results import (
    AdmissibilityResult,
    DeviationStatus,
    IntentDecisionRelation,
    StageDiagnostic,
    VerificationOutcome,
    VerificationResult,
)
from surefoot.decision._model.snapshots import ContextSnapshot, PolicySnapshot
from surefoot.decision._verification import stages
from surefoot.decision._verification.aggregation import classify_relation
from surefoot.decision._verification.isolation import CaseCalls, call, failure, take_valid
from surefoot.decision._verification.preferences import Preferences
from surefoot.decision._verification.providers import ProviderRegistry


class _Record:
    """The checks so far. A stage lasts from the end of the one before."""

    def __init__(self, is_timed: bool) -> None:
        self.checks: list[CheckResult] = []
        self.stages: list[StageDiagnostic] = []
        self._clock = perf_counter if is_timed else float
        self._started = self._last = self._clock()

    def add(self, stage: str, made: Iterable[CheckResult]) -> list[CheckResult]:
        checks, now = list(made), self._clock()
        self.checks += checks
        self.stages.append(
            StageDiagnostic(
                stage=stage,
                duration_ms=(now - self._last) * 1000,
                check_ids=[check.check_id for check in checks],
                blocked_later_stages=CheckStatus.FAIL in [check.status for check in checks],
            )
        )
        self._last = now
        return checks

    def milliseconds(self) -> float:
        return (self._clock() - self._started) * 1000


class VerificationPipeline:
    """Checks decisions against intent, policy and evidence. It keeps no state, so threads can share it.

    `strict_unknown=False` forgives a critical check that is open, unless its type is a required one.
    `record_timing` puts the real time in results, which are otherwise the same for the same case.
    `bind_content` puts a hash of the decision in results, so that a guard notices if it changes.
    """

    descriptor = ComponentDescriptor(
        name="agentivium.verification_pipeline", version="0.6.0", component_type="verifier"
    )
    bind_content = False

    def __init__(
        self,
        registry: ProviderRegistry,
        *,
        strict_unknown: bool = True,
        record_timing: bool = False,
        bind_content: bool = False,
    ) -> None:
        self.registry = registry
        self.strict_unknown = strict_unknown
        self.record_timing = record_timing
        self.bind_content = bind_content

    def verify(self, case: VerificationCase) -> VerificationResult:
        """Runs every stage. What a provider raises becomes a check, and leads to `escalate`."""
        if not isinstance(case, VerificationCase):
            raise wrong_type("case", "a VerificationCase", case)
        with span("check") as traced:
            result = self._verify(case)
            traced.set(
                outcome=result.outcome.value, relation=result.relation.value, checks=result.check_count
            )
            traced.set_text(action=case.decision.action)
            return result

    def _verify(self, case: VerificationCase) -> VerificationResult:
        record = _Record(self.record_timing)
        if self.bind_content:  # What is hashed must be what is checked, whatever other threads do.
            case = _native.deep_copy(case)
        known = {item.id for item in case.evidence.items}
        calls = CaseCalls(case)
        preferences = Preferences(self.registry, case.intent, calls, known)
        hard = self._examine(case, calls, record, preferences, known)
        deviations = preferences.deviations
        relation = classify_relation(
            hard, deviations, strict_unknown=self.strict_unknown, critical_checks=record.checks
        )
        admissibility, outcome = self._conclude(record, relation)

        constraints = case.intent.hard_constraints
        statuses = _native.worst_statuses(
            [(check.subject_refs or [each.id], check) for each, check in zip(constraints, hard, strict=True)],
            {each.id for each in constraints},
        )
        supporting = stages.cited(record.checks) & known
        relied_on: list[ContextSnapshot | PolicySnapshot | EvidenceItem] = [
            case.context,
            case.policy,
            *(item for item in case.evidence.items if item.id in supporting),
        ]
        return VerificationResult(
            metadata={binding.KEY: binding.fingerprint(case.decision)} if self.bind_content else {},
            id=f"verification:{case.id}",
            case_id=case.id,
            decision_id=case.decision.id,
            outcome=outcome,
            relation=relation,
            admissibility=admissibility,
            checks=record.checks,
            deviations=deviations,
            satisfied_hard_constraints=[name for name, status in statuses if status == "pass"],
            violated_hard_constraints=[name for name, status in statuses if status == "fail"],
            preserved_preferences=preferences.preserved,
            relaxed_preferences=[
                each.preference_id for each in deviations if each.status is DeviationStatus.PERMITTED
            ],
            blocking_constraints=[name for name, status in statuses if status != "pass"],
            supporting_evidence=sorted(supporting),
            verifier=_native.deep_copy(self.descriptor),
            components=_native.deep_copy([self.descriptor, *self.registry.component_descriptors]),
            verified_at=utc_now() if self.record_timing else case.requested_at,
            valid_until=min((each.valid_until for each in relied_on if each.valid_until), default=None),
            stage_diagnostics=record.stages,
            total_latency_ms=record.milliseconds(),
            check_count=len(record.checks),
            evidence_item_count=len(case.evidence.items),
            counterfactual_count=preferences.alternatives,
        )

    def _examine(
        self,
        case: VerificationCase,
        calls: CaseCalls,
        record: _Record,
        preferences: Preferences,
        known: set[str],
    ) -> list[CheckResult]:
        """Stages 1 to 11. Returns the checks of the hard constraints."""
        registry, decision = self.registry, case.decision
        record.add("structural_validation", [stages.structure(case.intent)])
        record.add("cross_reference_validation", [stages.cross_references(case)])
        record.add("snapshot_freshness", stages.freshness(registry, case))
        validity = stages.sole_check(
            "decision.validity", registry.decision_validator, "validate", decision, case
        )
        record.add("domain_decision_validity", [validity])
        compliance = stages.sole_check(
            "policy.compliance", registry.policy_evaluator, "evaluate", decision, case.context, case.policy
        )
        record.add("policy_compliance", [compliance])
        hard = record.add(
            "hard_constraint_verification",
            [stages.hard_constraint(registry, calls, each) for each in case.intent.hard_constraints],
        )
        record.add("soft_preference_assessment", preferences.assess())
        record.add("relaxation_rule_evaluation", preferences.relax())
        requirements, declared = stages.evidence_requirements(registry, case)
        record.add("evidence_requirement_resolution", declared)
        evidence = stages.evidence(registry, case, requirements, record.checks, known)
        record.add("evidence_sufficiency_consistency", evidence)
        record.add("counterfactual_verification", preferences.seek_alternatives())
        return hard

    def _conclude(
        self, record: _Record, relation: IntentDecisionRelation
    ) -> tuple[AdmissibilityResult, VerificationOutcome]:
        """Stages 12 to 15."""
        passed = CheckStatus.PASS
        record.add(
            "relation_classification",
            [new_check("relation.classification", passed, f"relation.{relation.value}")],
        )
        failures = []
        try:
            answer = call(self.registry.admissibility_policy.assess, record.checks, relation)
            admissibility = take_valid(answer, AdmissibilityResult)
        except Exception as error:
            failures = [failure("admissibility.policy", error)]
            admissibility = AdmissibilityResult(admissible=False, blocking_checks=["admissibility.policy"])
        aggregate = passing_unless(
            not admissibility.admissible,
            "admissibility.aggregate",
            "admissibility.satisfied",
            "admissibility.blocked",
            "admissibility",
            subject_refs=admissibility.blocking_checks,
        )
        record.add("admissibility_aggregation", [*failures, aggregate])
        is_ambiguous = record.checks[0].status is CheckStatus.FAIL
        outcome = _native.recommend_outcome(record.checks, is_ambiguous, admissibility.admissible, relation)
        record.add(
            "outcome_recommendation",
            [new_check("outcome.recommendation", passed, f"outcome.{outcome}", "outcome")],
        )
        lineage = new_check(
            "audit.verification_result", passed, "audit.result_contains_lineage_references", "audit"
        )
        record.add("audit_trace_generation", [lineage])
        return admissibility, VerificationOutcome(outcome)
