"""Scores a mutator against the state that it should have produced."""

import time
from abc import ABC, abstractmethod
from collections import Counter
from typing import Any

from pydantic import BaseModel, ConfigDict, InstanceOf

from surefoot.state._model.candidates import ValueConfidence
from surefoot.state._model.mutator import BaseMutator, MutationContext, StructuredInput
from surefoot.state._model.states import BaseInterpretiveState, parents_among
from surefoot.state._plain import as_text


class EvaluationContext(BaseModel):
    """A mutator, its input, and the states before it and expected after it."""

    model_config = ConfigDict(arbitrary_types_allowed=True)

    mutator: InstanceOf[BaseMutator[Any]]
    pre_state: BaseInterpretiveState
    expected_post_state: BaseInterpretiveState
    mutation_input: StructuredInput
    metadata: dict[str, object] | None = None


class FieldComparison(BaseModel):
    """One field's expected and actual values."""

    field_path: str
    matches: bool
    expected_value: ValueConfidence | None = None
    actual_value: ValueConfidence | None = None
    difference: str | None = None


class StateComparison(BaseModel):
    """How two states differ, field by field."""

    fields: list[FieldComparison]
    matching_fields: int
    mismatched_fields: int
    missing_fields: int
    extra_fields: int
    overall_match: bool


class EvaluationResult(BaseModel):
    """How near a mutator came to the expected state, and how long it took."""

    model_config = ConfigDict(arbitrary_types_allowed=True)

    comparison: StateComparison
    actual_post_state: BaseInterpretiveState
    accuracy_score: float
    #: In seconds.
    time_used: float
    metadata: dict[str, object] | None = None


class BaseEvaluator(ABC):
    """Scores a mutator against the state that it should have produced."""

    @abstractmethod
    async def evaluate(self, context: EvaluationContext) -> EvaluationResult: ...

    @abstractmethod
    async def _compare_states(
        self, expected: BaseInterpretiveState, actual: BaseInterpretiveState
    ) -> StateComparison: ...


class Evaluator(BaseEvaluator):
    """Compares the best value and its confidence at every path.

    With `leaf_values`, only the leaves that have a value count, values are compared as text, and
    confidences are ignored.
    """

    leaf_values = False

    def __init__(self, *, leaf_values: bool = False) -> None:
        self.leaf_values = leaf_values

    def _best(self, state: BaseInterpretiveState) -> dict[str, ValueConfidence | None]:
        found = {path: state.get_best_value(path) for path in state.get_all_fields()}
        if not self.leaf_values:
            return found
        parents = parents_among(found)
        return {p: best for p, best in found.items() if p not in parents and best and best.value is not None}

    def _key(self, best: ValueConfidence | None) -> object:
        return best and (as_text(best.value) if self.leaf_values else (best.value, best.confidence))

    async def _compare_states(
        self, expected: BaseInterpretiveState, actual: BaseInterpretiveState
    ) -> StateComparison:
        wanted, got = self._best(expected), self._best(actual)
        fields, counts = [], Counter[str]()
        for path in sorted(wanted.keys() | got.keys()):
            left, right = wanted.get(path), got.get(path)
            if path not in got:
                kind, difference = "missing", f"Field '{path}' is missing from the actual state"
            elif path not in wanted:
                kind, difference = "extra", f"Field '{path}' is extra: it is not in the expected state"
            elif self._key(left) != self._key(right):
                kind, difference = "mismatched", f"Field '{path}' is mismatched: expected {left}, got {right}"
            else:
                kind, difference = "matching", None
            counts[kind] += 1
            fields.append(
                FieldComparison(
                    field_path=path,
                    matches=difference is None,
                    expected_value=left,
                    actual_value=right,
                    difference=difference,
                )
            )
        return StateComparison(
            fields=fields,
            matching_fields=counts["matching"],
            mismatched_fields=counts["mismatched"],
            missing_fields=counts["missing"],
            extra_fields=counts["extra"],
            overall_match=counts["matching"] == len(fields),
        )


class LLMEvaluator(Evaluator):
    """Runs and times the mutator on a copy of the state before."""

    async def evaluate(self, context: EvaluationContext) -> EvaluationResult:
        mutation = MutationContext.model_validate(
            {"input": context.mutation_input, "state": context.pre_state.copy(), "metadata": context.metadata}
        )
        start = time.perf_counter()
        result = await context.mutator.mutate(mutation)
        seconds = time.perf_counter() - start
        comparison = await self._compare_states(context.expected_post_state, result.updated_state)
        expected = comparison.matching_fields + comparison.mismatched_fields + comparison.missing_fields
        return EvaluationResult(
            comparison=comparison,
            actual_post_state=result.updated_state,
            accuracy_score=comparison.matching_fields / expected if expected else 0.0,
            time_used=seconds,
            metadata=context.metadata,
        )
