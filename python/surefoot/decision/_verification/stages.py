"""The stages on the case as a whole, on hard constraints and on evidence."""

from collections.abc import Iterator
from typing import Any

from surefoot.decision._model.case import VerificationCase
from surefoot.decision._model.checks import CheckResult, CheckStatus, new_check, passing_unless, union
from surefoot.decision._model.intent import Constraint, Intent
from surefoot.decision._model.snapshots import FreshnessAssessment, FreshnessStatus
from surefoot.decision._verification.isolation import (
    CaseCalls,
    amend,
    call,
    failure,
    take_check,
    take_checks,
    take_valid,
)
from surefoot.decision._verification.providers import ProviderRegistry

_FRESHNESS = {FreshnessStatus.FRESH: CheckStatus.PASS, FreshnessStatus.UNKNOWN: CheckStatus.UNKNOWN}


def structure(intent: Intent) -> CheckResult:
    grave = [
        each.id for each in intent.ambiguities if each.severity.strip().lower() in ("critical", "blocking")
    ]
    return passing_unless(
        grave, "structural", "schema.valid", "intent.critical_ambiguity", subject_refs=grave
    )


def cross_references(case: VerificationCase) -> CheckResult:
    decision, evidence, context, policy = case.decision, case.evidence, case.context, case.policy
    agreements = {
        "decision.context_snapshot_id": decision.context_snapshot_id == context.id,
        "decision.policy_snapshot_id": decision.policy_snapshot_id == policy.id,
        "evidence.context_snapshot_id": evidence.context_snapshot_id == context.id,
        "evidence.policy_snapshot_id": evidence.policy_snapshot_id == policy.id,
        "domain": case.intent.domain == context.domain == policy.domain == decision.domain,
    }
    wrong = [label for label, agrees in agreements.items() if not agrees]
    return passing_unless(
        wrong, "cross_reference", "reference.consistent", "reference.mismatch", subject_refs=wrong
    )


def freshness(registry: ProviderRegistry, case: VerificationCase) -> Iterator[CheckResult]:
    for name, snapshot in (("context", case.context), ("policy", case.policy)):
        check_id = f"{name}.freshness"
        try:
            assess = getattr(registry.freshness_policy, f"assess_{name}")
            found = take_valid(call(assess, snapshot, case.requested_at), FreshnessAssessment)
        except Exception as error:
            yield failure(check_id, error)
        else:
            status = _FRESHNESS.get(found.status, CheckStatus.FAIL)
            yield new_check(check_id, status, found.reason_code, subject_refs=[found.subject_id])


def sole_check(check_type: str, provider: object, method: str, *arguments: object) -> CheckResult:
    """The check of a provider that a decision cannot be accepted without."""
    try:
        answer = None if provider is None else call(getattr(provider, method), *arguments)
        if answer is not None:
            return amend(take_check(answer), check_type=check_type)
    except Exception as error:
        return failure(check_type, error)
    return new_check(check_type, CheckStatus.NOT_EVALUATED, f"{check_type}.provider_missing")


def hard_constraint(registry: ProviderRegistry, calls: CaseCalls, constraint: Constraint) -> CheckResult:
    try:
        check = calls.first_answer(registry.constraint_evaluators, constraint, take_check)
    except Exception as error:
        return failure(f"constraint.{constraint.id}", error)
    if check is None:
        check = new_check(f"constraint.{constraint.id}", CheckStatus.NOT_EVALUATED, "constraint.unsupported")
    subjects = union([constraint.id], check.subject_refs) if check.subject_refs else [constraint.id]
    return amend(check, check_type="hard_constraint", subject_refs=subjects)


def evidence_requirements(
    registry: ProviderRegistry, case: VerificationCase
) -> tuple[Any, list[CheckResult]]:
    """What the provider returned, for the validator, and the checks that record it."""
    provider, check_type = registry.evidence_requirement_provider, "evidence.requirement"
    if provider is None:
        reason = "evidence.no_requirements_declared"
        return [], [new_check("evidence.requirements", CheckStatus.NOT_APPLICABLE, reason, check_type)]
    found: Any = []
    try:
        found = call(provider.requirements, case)
        found = list(found)
        reason = "evidence.requirement_declared"
        return found, [
            new_check(f"{check_type}.{each.id}", CheckStatus.PASS, reason, check_type) for each in found
        ]
    except Exception as error:
        return found, [failure("evidence.requirements", error)]


def evidence(
    registry: ProviderRegistry,
    case: VerificationCase,
    requirements: Any,
    earlier: list[CheckResult],
    known: set[str],
) -> list[CheckResult]:
    try:
        validate = registry.evidence_validator.validate
        checks = take_checks(call(validate, case.evidence, list(requirements), case.requested_at))
    except Exception as error:
        checks = [failure("evidence.validation", error)]
    dangling = sorted(cited(earlier + checks) - known)
    not_declared = CheckStatus.NOT_APPLICABLE
    return [
        *checks,
        new_check(
            "evidence.relevance", not_declared, "evidence.domain_relevance_not_declared", critical=False
        ),
        new_check(
            "evidence.correctness", not_declared, "evidence.independent_check_not_declared", critical=False
        ),
        passing_unless(
            dangling,
            "evidence.reference_integrity",
            "evidence.references_resolved",
            "evidence.reference_missing",
            "evidence.traceability",
            evidence_refs=dangling,
        ),
    ]


def cited(checks: list[CheckResult]) -> set[str]:
    return {ref for check in checks for ref in check.evidence_refs}
