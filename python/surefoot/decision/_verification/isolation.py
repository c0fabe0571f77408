"""The boundary with providers: nothing that crosses it is shared, and no failure is taken for an answer."""

import logging
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from pydantic import BaseModel

from surefoot._native import deep_copy
from surefoot.decision._model.case import VerificationCase
from surefoot.decision._model.checks import (
    PROVIDER_EXCEPTION,
    PROVIDER_FAILURE,
    CheckResult,
    CheckStatus,
    new_check,
)
from surefoot.decision._model.snapshots import ExpiryFreshnessPolicy
from surefoot.decision._verification.aggregation import StrictAdmissibilityPolicy
from surefoot.decision._verification.evidence_checks import GenericEvidenceValidator

Model = TypeVar("Model", bound=BaseModel)

_READERS = (ExpiryFreshnessPolicy, GenericEvidenceValidator, StrictAdmissibilityPolicy)
_log = logging.getLogger("surefoot.decision")


def call(method: Callable[..., Any], *arguments: object) -> Any:
    """Calls a provider with its own copy of each argument, unless it is one of ours, which only read."""
    if type(getattr(method, "__self__", None)) in _READERS:
        return method(*arguments)
    return method(*map(deep_copy, arguments))


def take(answer: object, kind: type[Model]) -> Model:
    """Our own copy of what a provider returned."""
    if not isinstance(answer, kind):
        # The type is recorded in results, and is the one that agentivium-core records.
        raise AttributeError(f"a provider returned {type(answer).__name__}, not {kind.__name__}")
    return deep_copy(answer)


def take_valid(answer: object, kind: type[Model]) -> Model:
    """Validated again, since `model_copy(update=...)` and edits to a list skip validation."""
    copy = take(answer, kind)
    vars(copy).update(vars(kind(**{name: getattr(copy, name) for name in kind.model_fields})))
    return copy


def take_check(answer: object) -> CheckResult:
    """Checks are many, so only the fields that the rules read are validated again."""
    check = take(answer, CheckResult)
    if type(check.status) is not CheckStatus:
        check.status = CheckStatus(check.status)
    for name in (check.check_id, check.check_type, *check.subject_refs, *check.evidence_refs):
        if not isinstance(name, str):
            raise TypeError(f"a check's ids and type must be strings, not {name!r}")
    return check


def take_checks(answer: Iterable[object]) -> list[CheckResult]:
    return [take_check(check) for check in answer]


def amend(model: Model, **fields: object) -> Model:
    """Sets fields of our own copy, without the cost of validating them."""
    vars(model).update(fields)
    model.__pydantic_fields_set__.update(fields)
    return model


def failure(check_id: str, error: Exception) -> CheckResult:
    """Stands for a call that raised. The text may hold secrets, so it goes only to the debug log."""
    _log.debug("The provider for %s raised", check_id, exc_info=error)
    details = {"error_type": type(error).__name__}
    return new_check(check_id, CheckStatus.UNKNOWN, PROVIDER_EXCEPTION, PROVIDER_FAILURE, details=details)


class CaseCalls:
    """Calls the evaluators of one case, each with its own copy of the parts that it needs."""

    def __init__(self, case: VerificationCase) -> None:
        self._case = case

    def first_answer(
        self, evaluators: Iterable[Any], subject: object, read: Callable[[object], Model]
    ) -> Model | None:
        """What the first evaluator that supports a constraint or a preference says of it."""
        case = self._case
        for evaluator in evaluators:
            if evaluator.supports(deep_copy(subject), case.intent.domain):
                parts = map(deep_copy, (case.decision, case.context, case.policy))
                return read(evaluator.evaluate(deep_copy(subject), *parts))
        return None

    def call_with_case(self, method: Callable[..., Any], *arguments: object) -> Any:
        return method(*map(deep_copy, arguments), deep_copy(self._case))
