"""Results in words."""

from collections.abc import Iterator, Sequence

from surefoot._common.arguments import wrong_type
from surefoot._native import blocking_checks
from surefoot.decision._model.checks import BAD, PROVIDER_FAILURE, CheckResult, CheckStatus
from surefoot.decision._model.results import Deviation, DeviationStatus, VerificationResult
from surefoot.decision._oversight.approval import ExecutionGuardResult

_OUTCOMES = {
    "accept": "Accept: the decision may go ahead.",
    "reject": "Reject: the decision breaks a hard constraint.",
    "revise": "Revise: the decision cannot be accepted as it stands.",
    "clarify": "Clarify: ask the user what they meant.",
    "escalate": "Escalate: a check could not be run.",
    "reverify": "Reverify: take new snapshots, and check again.",
}
_STATUSES = {"fail": "failed", "unknown": "could not be decided", "not_evaluated": "was not evaluated"}
_REASONS = {
    "intent.critical_ambiguity": "The request is ambiguous: {subjects}",
    "reference.mismatch": "The parts of the case do not agree on {subjects}",
    "snapshot.expired": "The snapshot {subjects} has expired",
    "snapshot.not_yet_effective": "The policy {subjects} is not yet in effect",
    "decision.validity.provider_missing": "No decision validator gave an answer",
    "policy.compliance.provider_missing": "No policy evaluator gave an answer",
    "constraint.unsupported": "No evaluator supports the constraint {subjects}",
    "evidence.required_missing": "No evidence meets the requirement {subjects}",
    "evidence.derivation_input_missing": "Evidence is derived from unknown items: {evidence}",
    "evidence.derivation_cycle": "Evidence rests on a circular derivation: {evidence}",
    "evidence.duplicate_id": "Several items of evidence share an id: {evidence}",
    "evidence.expired": "Evidence has expired: {evidence}",
    "evidence.contradictory": "Items of evidence contradict each other: {evidence}",
    "evidence.reference_missing": "A check cites evidence that is not in the bundle: {evidence}",
    "counterfactual.support_missing": "No provider looks for alternatives that meet {subjects}",
}
_REFUSALS = {
    "execution.inadmissible": "The verification did not admit the decision",
    "execution.decision_not_verified": "The verification is of another decision",
    "execution.verification_not_bound": "The verification is not bound to the decision's content",
    "execution.decision_changed": "The decision has changed since it was verified",
    "execution.unauthorized": "This authority may not take this action",
    "execution.verification_expired": "The verification has expired",
    "execution.approval_expired": "The request for approval has expired",
    "execution.approval_required": "The action needs a valid approval",
}


def explain(result: VerificationResult | ExecutionGuardResult) -> str:
    """The outcome on one line, then a line for each thing that led to it. The wording may change."""
    if isinstance(result, ExecutionGuardResult):
        headline = "Allowed." if result.allowed else "Not allowed."
        points = [_REFUSALS.get(reason, reason) for reason in result.reason_codes]
    elif isinstance(result, VerificationResult):
        headline, points = _OUTCOMES[result.outcome], list(_points(result))
    else:
        raise wrong_type("result", "a VerificationResult or an ExecutionGuardResult", result)
    return "\n".join([headline, *(f"- {_sentence(point)}" for point in dict.fromkeys(points))])


def _points(result: VerificationResult) -> Iterator[str]:
    blockers = set(result.admissibility.blocking_checks)
    required = set(blocking_checks(result.checks, result.relation)[0])
    for at, check in enumerate(result.checks):
        matters = at in required or check.critical or check.check_type == PROVIDER_FAILURE
        if check.status in BAD and check.check_type != "admissibility" and matters:
            blockers.discard(check.check_id)
            yield _fault(check)
    if others := sorted(blockers - {f"relation.{result.relation.value}"}):
        yield f"The admissibility policy objects to {_names(others)}"
    elif not result.admissibility.admissible and not result.admissibility.blocking_checks:
        yield "The admissibility policy refused it, and gave no reason"
    viable: dict[str, list[str]] = {}
    for check in result.checks:
        if check.check_type == "counterfactual" and check.status == CheckStatus.FAIL and check.subject_refs:
            viable.setdefault(check.subject_refs[0], []).extend(check.subject_refs[1:])
    for deviation in result.deviations:
        yield _deviation(deviation, viable.get(deviation.preference_id, []))
    if result.admissibility.admissible:
        if result.satisfied_hard_constraints:
            yield f"It meets the constraints {_names(result.satisfied_hard_constraints)}"
        if result.preserved_preferences:
            yield f"It meets the preferences {_names(result.preserved_preferences)}"
        if result.valid_until is not None:
            yield f"This holds until {result.valid_until.isoformat(' ')}"


def _fault(check: CheckResult) -> str:
    if check.check_type == PROVIDER_FAILURE and "error_type" in check.details:
        cause = check.details["error_type"]
        return f"The provider for {check.check_id!r} raised or gave a wrong answer ({cause})"
    if check.message:
        return check.message
    if check.reason_code in _REASONS:
        words = _REASONS[check.reason_code]
        return words.format(subjects=_names(check.subject_refs), evidence=_names(check.evidence_refs))
    is_constraint = check.check_type == "hard_constraint" and check.subject_refs
    subject = f"constraint {check.subject_refs[0]!r}" if is_constraint else f"check {check.check_id!r}"
    return f"The {subject} {_STATUSES[check.status]} ({check.reason_code})"


def _deviation(deviation: Deviation, viable: list[str]) -> str:
    subject = f"The preference {deviation.preference_id!r}"
    missed = (
        f"{subject} is only {deviation.satisfaction:.0%} met"
        if deviation.satisfaction
        else f"{subject} is not met"
    )
    if deviation.status == DeviationStatus.PERMITTED:
        return f"{missed}, which the rule {deviation.permitted_by_rule_id!r} permits"
    if deviation.status == DeviationStatus.JUSTIFIED:
        return f"{missed}, but each alternative is ruled out: {_names(deviation.counterfactual_refs)}"
    if deviation.status == DeviationStatus.UNJUSTIFIED:
        return f"{missed}, though it could be: {_names(viable)}" if viable else f"{missed}, with no excuse"
    return f"{subject} is not shown to be met, or to be out of reach"


def _names(names: Sequence[str], most: int = 10) -> str:
    listed = ", ".join(map(repr, names[:most]))
    return listed if len(names) <= most else f"{listed} and {len(names) - most} more"


def _sentence(text: str) -> str:
    """On one line, since ids and messages may hold a model's or a user's text."""
    text = "".join(each if each.isprintable() else repr(each)[1:-1] for each in text)
    return text if text.endswith((".", "!", "?")) else f"{text}."
