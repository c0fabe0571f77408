"""From checks to a relation and to admissibility. The rules are in `rust/core/src/checks.rs`."""

from surefoot import _native
from surefoot.decision._model.checks import CheckResult, CheckStatus, union
from surefoot.decision._model.results import AdmissibilityResult, Deviation, IntentDecisionRelation


def classify_relation(
    hard_checks: list[CheckResult],
    deviations: list[Deviation],
    *,
    strict_unknown: bool = True,
    critical_checks: list[CheckResult] | None = None,
) -> IntentDecisionRelation:
    """How a decision stands to the intent.

    With `strict_unknown`, a critical check that is failed or open makes it `undetermined`. Those are
    sought in `critical_checks`, or in `hard_checks` if that is None.
    """
    hard = list(hard_checks)
    checks = hard if critical_checks is None else list(critical_checks)
    statuses = [deviation.status for deviation in deviations]
    return IntentDecisionRelation(_native.classify_relation(hard, checks, statuses, bool(strict_unknown)))


class StrictAdmissibilityPolicy:
    """Admits a decision unless a required check is failed or open, a critical one failed, or the intent is
    not met."""

    def assess(self, checks: list[CheckResult], relation: IntentDecisionRelation) -> AdmissibilityResult:
        checks = list(checks)
        positions, relation_blocks = _native.blocking_checks(checks, relation)
        blocking = [checks[at].check_id for at in positions]
        if relation_blocks:
            blocking.append(f"relation.{IntentDecisionRelation(relation).value}")
        not_applicable = CheckStatus.NOT_APPLICABLE
        return AdmissibilityResult(
            admissible=not blocking,
            blocking_checks=union(blocking),
            warnings=[check.check_id for check in checks if check.status == not_applicable],
        )
