"""What providers return."""

from collections.abc import Iterable
from enum import Enum

from pydantic import Field, JsonValue

from surefoot.decision._model.base import VersionedModel


class CheckStatus(str, Enum):
    """How one check came out."""

    PASS = "pass"
    FAIL = "fail"
    UNKNOWN = "unknown"
    NOT_APPLICABLE = "not_applicable"
    NOT_EVALUATED = "not_evaluated"


#: Neither passed nor failed, though it applies.
OPEN = frozenset({CheckStatus.UNKNOWN, CheckStatus.NOT_EVALUATED})
BAD = OPEN | {CheckStatus.FAIL}
PROVIDER_FAILURE, PROVIDER_EXCEPTION = "provider.failure", "provider.exception"


class CheckResult(VersionedModel):
    """The answer to one question about a decision."""

    check_id: str
    check_type: str
    status: CheckStatus
    subject_refs: list[str] = Field(default_factory=list)
    evidence_refs: list[str] = Field(default_factory=list)
    reason_code: str
    critical: bool = True
    message: str | None = None
    details: dict[str, JsonValue] = Field(default_factory=dict)


class PreferenceAssessment(VersionedModel):
    """How well a decision meets a preference. A satisfaction below 1 opens a deviation."""

    preference_id: str
    status: CheckStatus
    satisfaction: float | None = Field(default=None, ge=0.0, le=1.0)
    evidence_refs: list[str] = Field(default_factory=list)
    details: dict[str, JsonValue] = Field(default_factory=dict)


class CounterfactualStatus(str, Enum):
    """Whether an alternative to a decision could have been taken."""

    INFEASIBLE = "infeasible"
    POLICY_FORBIDDEN = "policy_forbidden"
    DOMINATED = "dominated"
    VIABLE = "viable"
    UNKNOWN = "unknown"


class CounterfactualAssessment(VersionedModel):
    """Whether an alternative that meets a preference could have been chosen."""

    decision_id: str
    status: CounterfactualStatus
    reason_code: str
    checks: list[CheckResult] = Field(default_factory=list)
    evidence_refs: list[str] = Field(default_factory=list)
    details: dict[str, JsonValue] = Field(default_factory=dict)


class ComparisonResult(str, Enum):
    """Which of two decisions is the better."""

    LEFT_BETTER = "left_better"
    RIGHT_BETTER = "right_better"
    EQUIVALENT = "equivalent"
    INCOMPARABLE = "incomparable"
    UNKNOWN = "unknown"


def new_check(
    check_id: str, status: CheckStatus, reason: str, check_type: str | None = None, **rest: object
) -> CheckResult:
    """Its type is its id, unless another is given."""
    fields = {"check_id": check_id, "check_type": check_type or check_id, "reason_code": reason}
    return CheckResult(status=status, **fields, **rest)  # type: ignore[arg-type]


def passing_unless(
    has_failed: object, check_id: str, passed: str, failed: str, check_type: str | None = None, **rest: object
) -> CheckResult:
    """`passed` and `failed` are the two reasons."""
    status, reason = (CheckStatus.FAIL, failed) if has_failed else (CheckStatus.PASS, passed)
    return new_check(check_id, status, reason, check_type, **rest)


def union(*lists: Iterable[str]) -> list[str]:
    """In the order first met."""
    return list(dict.fromkeys(item for items in lists for item in items))
