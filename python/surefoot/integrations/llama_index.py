"""An evaluator for LlamaIndex."""

from collections.abc import Sequence
from typing import Any

from llama_index.core.evaluation import BaseEvaluator, EvaluationResult

from surefoot._common.errors import InputError
from surefoot.integrations._shared import Standard
from surefoot.verify import Verifier
from surefoot.verify._feedback import feedback

__all__ = ["SurefootEvaluator"]


class SurefootEvaluator(BaseEvaluator):
    """Judges whether a response is faithful to its contexts, as `FaithfulnessEvaluator` does, with no LLM.

    Args:
        verifier: By default, a new one.
    """

    def __init__(self, verifier: Verifier | None = None) -> None:
        self._verifier = Standard(verifier, None, "unsupported").verifier

    async def aevaluate(
        self,
        query: str | None = None,
        response: str | None = None,
        contexts: Sequence[str] | None = None,
        **kwargs: Any,
    ) -> EvaluationResult:
        """`passing` is whether the response is grounded. One with no claim is also an `invalid_result`.

        Raises:
            InputError: If `response` or `contexts` is missing.
        """
        if response is None or contexts is None:
            raise InputError("the evaluator needs a response and its contexts")
        report = await self._verifier.averify(response, contexts, query)
        return EvaluationResult(
            query=query,
            response=response,
            contexts=contexts,
            passing=report.grounded,
            score=report.score,
            feedback=feedback(report),
            invalid_result=not report.claims,
            invalid_reason=None if report.claims else "The response has no claim to check.",
        )

    def _get_prompts(self) -> dict[str, Any]:
        return {}

    def _update_prompts(self, prompts_dict: dict[str, Any]) -> None:
        """There are none."""
