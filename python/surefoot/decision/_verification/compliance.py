"""A test that you can run on your own providers."""

from collections.abc import Callable
from typing import TypeVar

from pydantic import BaseModel, Field

from surefoot.decision._model.serialization import canonical_json

T = TypeVar("T", bound=BaseModel)
R = TypeVar("R")


class ProviderComplianceResult(BaseModel):
    """What `check_provider` found."""

    valid_typed_result: bool
    deterministic: bool
    input_unchanged: bool
    failures: list[str] = Field(default_factory=list)


def check_provider(call: Callable[[T], R], value: T) -> ProviderComplianceResult:
    """Calls `call(value)` twice. It should return equal models, and leave `value` as it was."""
    states, answers = {canonical_json(value)}, []
    for _ in range(2):
        answer = call(value)
        # Taken at once, as the next call may edit the same object.
        answers.append(canonical_json(answer) if isinstance(answer, BaseModel) else None)
        states.add(canonical_json(value))
    is_typed, is_unchanged = None not in answers, len(states) == 1
    is_deterministic = is_typed and answers[0] == answers[1]
    findings = {
        "provider.invalid_result_type": is_typed,
        "provider.nondeterministic": is_deterministic,
        "provider.mutated_input": is_unchanged,
    }
    return ProviderComplianceResult(
        valid_typed_result=is_typed,
        deterministic=is_deterministic,
        input_unchanged=is_unchanged,
        failures=[code for code, holds in findings.items() if not holds],
    )
