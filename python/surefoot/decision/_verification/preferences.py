"""The stages on soft preferences: which are missed, and whether that is excused."""

from collections import defaultdict
from collections.abc import Iterator

from surefoot.decision._model.case import Decision
from surefoot.decision._model.checks import (
    BAD,
    OPEN,
    PROVIDER_EXCEPTION,
    PROVIDER_FAILURE,
    CheckResult,
    CheckStatus,
    CounterfactualAssessment,
    CounterfactualStatus,
    PreferenceAssessment,
    new_check,
    union,
)
from surefoot.decision._model.intent import Intent, Preference, RelaxationRule
from surefoot.decision._model.results import Deviation, DeviationStatus
from surefoot.decision._verification.isolation import (
    CaseCalls,
    amend,
    failure,
    take,
    take_check,
    take_checks,
    take_valid,
)
from surefoot.decision._verification.providers import ProviderRegistry

_REFERENCE_MISSING = "evidence.reference_missing"
#: What an alternative says of the real decision. Any other status rules it out, which is a pass.
_SUMMARIES = {
    CounterfactualStatus.VIABLE: CheckStatus.FAIL,
    CounterfactualStatus.UNKNOWN: CheckStatus.UNKNOWN,
}


class Preferences:
    """The state of one verification. `assess`, `relax` and `seek_alternatives` are stages, in that order."""

    def __init__(
        self, registry: ProviderRegistry, intent: Intent, calls: CaseCalls, evidence_ids: set[str]
    ) -> None:
        self._registry, self._intent, self._calls = registry, intent, calls
        self._evidence_ids = evidence_ids
        self._missed: list[tuple[Preference, Deviation]] = []
        self.preserved: list[str] = []
        self.alternatives = 0

    @property
    def deviations(self) -> list[Deviation]:
        return [deviation for _, deviation in self._missed]

    def assess(self) -> Iterator[CheckResult]:
        for preference in self._intent.soft_preferences:
            found = self._assessment(preference)
            if found.status in BAD or (found.satisfaction is not None and found.satisfaction < 1):
                deviation = Deviation(
                    preference_id=preference.id,
                    satisfaction=found.satisfaction,
                    evidence_refs=found.evidence_refs,
                    status=DeviationStatus.UNKNOWN if found.status in OPEN else DeviationStatus.UNJUSTIFIED,
                )
                self._missed.append((preference, deviation))
            elif found.status is CheckStatus.PASS:
                self.preserved.append(preference.id)
            has_raised = found.details.get("reason_code") == PROVIDER_EXCEPTION
            yield new_check(
                f"preference.{preference.id}",
                found.status,
                f"preference.{found.status.value}",
                PROVIDER_FAILURE if has_raised else "soft_preference",
                subject_refs=[preference.id],
                evidence_refs=found.evidence_refs,
                critical=has_raised,
                details=found.details,
            )

    def _assessment(self, preference: Preference) -> PreferenceAssessment:
        def read(answer: object) -> PreferenceAssessment:
            found = take_valid(answer, PreferenceAssessment)
            if found.preference_id != preference.id:
                raise ValueError(f"the assessment of {preference.id!r} is about {found.preference_id!r}")
            return found

        try:
            found = self._calls.first_answer(self._registry.preference_evaluators, preference, read)
        except Exception as error:
            failed = failure(f"preference.{preference.id}", error)
            details = {"reason_code": failed.reason_code, **failed.details}
            return PreferenceAssessment(preference_id=preference.id, status=failed.status, details=details)
        return found or PreferenceAssessment(preference_id=preference.id, status=CheckStatus.NOT_EVALUATED)

    def relax(self) -> list[CheckResult]:
        rules = defaultdict(list)
        for rule in self._intent.relaxation_rules:
            for target in set(rule.target_preference_ids):
                rules[target].append(rule)
        checks = []
        for preference, deviation in self._missed:
            for rule in rules[preference.id]:
                checks.append(check := self._try(rule, preference))
                if check.status is CheckStatus.PASS and check.evidence_refs:
                    refs = union(deviation.evidence_refs, check.evidence_refs)
                    amend(deviation, status=DeviationStatus.PERMITTED, evidence_refs=refs)
                    deviation.permitted_by_rule_id = rule.id
                    break
        return checks or [
            new_check("relaxation.none", CheckStatus.NOT_APPLICABLE, "relaxation.none_declared", "relaxation")
        ]

    def _try(self, rule: RelaxationRule, preference: Preference) -> CheckResult:
        check_id, evaluator = f"relaxation.{rule.id}", self._registry.relaxation_evaluator
        if evaluator is None:
            reason, subjects = "relaxation.evaluator_missing", [preference.id]
            check = new_check(
                check_id, CheckStatus.NOT_EVALUATED, reason, "relaxation", subject_refs=subjects
            )
        else:
            try:
                check = take_check(self._calls.call_with_case(evaluator.evaluate, rule, preference))
            except Exception as error:
                check = failure(check_id, error)
        if missing := sorted(set(check.evidence_refs) - self._evidence_ids):
            details = {"missing_refs": missing}
            amend(check, status=CheckStatus.FAIL, reason_code=_REFERENCE_MISSING, details=details)
        return check if check.check_type == PROVIDER_FAILURE else amend(check, critical=False)

    def seek_alternatives(self) -> list[CheckResult]:
        unexcused = [pair for pair in self._missed if pair[1].status is not DeviationStatus.PERMITTED]
        checks = [check for pair in unexcused for check in self._justify(*pair)]
        reason = "counterfactual.not_required"
        return checks or [
            new_check("counterfactual.none", CheckStatus.NOT_APPLICABLE, reason, "counterfactual")
        ]

    def _justify(self, preference: Preference, deviation: Deviation) -> Iterator[CheckResult]:
        provider, evaluator = self._registry.counterfactual_provider, self._registry.counterfactual_evaluator
        check_id = f"counterfactual.{preference.id}"
        deviation.status = DeviationStatus.UNKNOWN
        if provider is None or evaluator is None:
            reason, subjects = "counterfactual.support_missing", [preference.id]
            yield new_check(
                check_id, CheckStatus.NOT_EVALUATED, reason, "counterfactual", subject_refs=subjects
            )
            return
        try:
            call = self._calls.call_with_case
            given = list(call(provider.alternatives_preserving, preference))
            self.alternatives += len(given)
            assessments = [
                self._doubt(_assessment_of(alternative, call(evaluator.evaluate, alternative, preference)))
                for alternative in (take(each, Decision) for each in given)
            ]
        except Exception as error:
            yield failure(check_id, error)
            return
        for found in assessments:
            yield from (amend(check, critical=False) for check in found.checks)
            yield new_check(
                f"{check_id}.{found.decision_id}",
                _SUMMARIES.get(found.status, CheckStatus.PASS),
                found.reason_code,
                "counterfactual",
                subject_refs=[preference.id, found.decision_id],
                evidence_refs=found.evidence_refs,
                critical=False,
                details=found.details,
            )
        if assessments:
            refs = union(deviation.evidence_refs, *(found.evidence_refs for found in assessments))
            amend(
                deviation,
                evidence_refs=refs,
                counterfactual_refs=[found.decision_id for found in assessments],
            )
        statuses = {found.status for found in assessments}
        if CounterfactualStatus.VIABLE in statuses:
            deviation.status = DeviationStatus.UNJUSTIFIED
        elif statuses and CounterfactualStatus.UNKNOWN not in statuses:
            amend(
                deviation, status=DeviationStatus.JUSTIFIED, justification_type="COUNTERFACTUALS_UNAVAILABLE"
            )

    def _doubt(self, found: CounterfactualAssessment) -> CounterfactualAssessment:
        """An assessment is only as sure as its evidence and its own checks."""
        cited = set(found.evidence_refs).union(*(check.evidence_refs for check in found.checks))
        if missing := sorted(cited - self._evidence_ids):
            details = {**found.details, "missing_evidence_refs": missing}
            amend(found, status=CounterfactualStatus.UNKNOWN, reason_code=_REFERENCE_MISSING, details=details)
        elif any(check.status in OPEN or check.check_type == PROVIDER_FAILURE for check in found.checks):
            amend(found, status=CounterfactualStatus.UNKNOWN, reason_code="counterfactual.evaluation_unknown")
        return found


def _assessment_of(alternative: Decision, answer: object) -> CounterfactualAssessment:
    if isinstance(answer, CounterfactualAssessment):
        if answer.decision_id != alternative.id:
            raise ValueError(f"the assessment of {alternative.id!r} is about {answer.decision_id!r}")
        found = take_valid(answer, CounterfactualAssessment)
        return amend(found, checks=take_checks(found.checks))
    checks = take_checks(answer)  # type: ignore[arg-type]
    statuses = {check.status for check in checks}
    if statuses & OPEN:
        status = CounterfactualStatus.UNKNOWN
    else:
        status = (
            CounterfactualStatus.INFEASIBLE if statuses == {CheckStatus.PASS} else CounterfactualStatus.VIABLE
        )
    return CounterfactualAssessment(
        decision_id=alternative.id,
        status=status,
        reason_code=f"counterfactual.{status.value}",
        checks=checks,
        evidence_refs=sorted({ref for check in checks for ref in check.evidence_refs}),
    )
