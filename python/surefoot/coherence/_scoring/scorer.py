"""Scores an answer against its prompt and the facts that the prompt retrieves."""

import inspect
import logging
import warnings
from collections.abc import Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsFloat

from surefoot._common.arguments import wrong_type
from surefoot._common.errors import InputError, ModelError
from surefoot.coherence._calls import with_tenant
from surefoot.coherence._outcomes.records import (
    ClaimAttribution,
    CoherenceScore,
    EvidenceChunk,
    ScoringEvidence,
)
from surefoot.coherence._overrides import is_stock
from surefoot.coherence._scoring import overlap, support
from surefoot.coherence._scoring.model_judge import ModelJudge
from surefoot.coherence._scoring.models import missing_packages
from surefoot.coherence._scoring.overlap import MOCK_DIVERGENCES, UNKNOWN
from surefoot.coherence._scoring.task_type import task_type
from surefoot.coherence._stores.retrieval import Context, as_source, context_for

if TYPE_CHECKING:
    from surefoot.coherence._scoring.model_judge import Model

#: Each feature that is not covered, and how the names of its arguments begin.
_NOT_COVERED = {
    "score cache": ("cache",),
    "LLM judge": ("llm_judge_", "privacy_mode", "reasoning_", "claim_decomposition_"),
    "other backends": ("scorer_backend", "onnx_", "minicheck_variant"),
    "sharding over devices": ("nli_devices",),
    "truncation": ("nli_max_length",),
}
#: Every divergence in `strict_mode` with no model.
_STRICT = 0.9
#: A score this far from the threshold is a sure verdict.
_SURE_MARGIN = 0.2
#: An answer of more characters is reported claim by claim.
_SHORT_ANSWER = 100


class _Divergences(NamedTuple):
    logical: float
    factual: float
    #: What the answer was held against.
    context: Context | None = None
    attributions: list[ClaimAttribution] | None = None


class CoherenceScorer:
    """Gives an answer 1 - (W_LOGIC * h_logical + W_FACT * h_factual). It is safe across threads.

    Args:
        threshold: The least score that is approved.
        history_window: How many approved answers `history` keeps.
        use_nli: True judges with an NLI model, which the first review loads, and False by wording alone.
            None is False, unless `require_model_backed_nli` or one of the `nli_*` arguments is set.
        ground_truth_store: Anything with `retrieve_context`.
        nli_model: A preset, a hub id, a folder, a `Verifier` or an `NLIModel`.
        soft_limit: An approved score below this has `warning` set. By default, `threshold` + 0.1.
        strict_mode: With no model, reject everything.
        require_model_backed_nli: With no model, `review` raises.

    Setting an argument for caches, LLM judges, other backends, several devices or truncation is an error.
    """

    W_LOGIC = 0.6
    W_FACT = 0.4

    def __init__(
        self,
        threshold: float = 0.5,
        history_window: int = 5,
        use_nli: bool | None = None,
        ground_truth_store: Any | None = None,
        nli_model: "Model | None" = None,
        soft_limit: float | None = None,
        w_logic: float | None = None,
        w_fact: float | None = None,
        strict_mode: bool = False,
        require_model_backed_nli: bool = False,
        cache_size: int = 0,
        cache_ttl: float = 300.0,
        nli_quantize_8bit: bool = False,
        nli_device: str | None = None,
        nli_torch_dtype: str | None = None,
        llm_judge_enabled: bool = False,
        llm_judge_confidence_threshold: float = 0.3,
        llm_judge_provider: str = "",
        llm_judge_model: str = "",
        llm_judge_model_revision: str | None = None,
        llm_judge_rubric: bool = False,
        llm_judge_ensemble: int = 1,
        scorer_backend: str = "deberta",
        onnx_path: str | None = None,
        nli_devices: list[str] | None = None,
        onnx_batch_size: int = 16,
        onnx_flush_timeout_ms: float = 10.0,
        privacy_mode: bool = False,
        cache: Any | None = None,
        nli_max_length: int = 512,
        nli_revision: str | None = None,
        reasoning_enabled: bool = False,
        reasoning_provider: str = "",
        reasoning_model: str = "",
        reasoning_model_revision: str | None = None,
        reasoning_escalation_margin: float = 0.15,
        minicheck_variant: str = "deberta-v3-large",
        claim_decomposition_provider: str = "",
        claim_decomposition_model: str = "",
    ) -> None:
        _refuse_uncovered(locals())
        self.threshold = _fraction("threshold", threshold)
        self.soft_limit = _fraction(
            "soft_limit", min(threshold + 0.1, 1.0) if soft_limit is None else soft_limit
        )
        if self.soft_limit < threshold:
            raise InputError(f"soft_limit ({soft_limit}) must be >= threshold ({threshold})")
        if w_logic is not None:
            self.W_LOGIC = _fraction("w_logic", w_logic)
        if w_fact is not None:
            self.W_FACT = _fraction("w_fact", w_fact)
        if (w_logic, w_fact) != (None, None) and abs(self.W_LOGIC + self.W_FACT - 1) > 1e-9:
            raise InputError(f"w_logic + w_fact must equal 1.0, got {self.W_LOGIC + self.W_FACT}")
        self.window = history_window
        self.history: list[str] = []
        self.ground_truth_store = ground_truth_store
        self.strict_mode = strict_mode
        self.require_model_backed_nli = require_model_backed_nli
        self.logger = logging.getLogger("DirectorAI")

        settings = nli_model, nli_revision, nli_device, nli_quantize_8bit, nli_torch_dtype
        self._judge = ModelJudge(*settings)
        self.use_nli = require_model_backed_nli or any(settings) if use_nli is None else use_nli
        if self.use_nli and self._judge.needs_packages and (missing := missing_packages()):
            self.use_nli = False
            message = f"NLI needs {' and '.join(missing)} to be installed; the heuristic is used instead"
            warnings.warn(message, RuntimeWarning, stacklevel=2)

    def review(
        self, prompt: str, action: str, session: Any | None = None, tenant_id: str = ""
    ) -> tuple[bool, CoherenceScore]:
        """Whether the answer `action` is approved, and its score. A blank answer never is."""
        _check_texts(prompt=prompt, action=action)
        if session is not None:
            raise InputError("session is not supported: surefoot does not track conversations")
        has_model = self.use_nli
        if self.require_model_backed_nli and not has_model:
            raise ModelError("CoherenceScorer requires model-backed NLI, but only the heuristic is available")
        task = task_type(prompt, action)
        context = context_for(self.ground_truth_store, prompt, tenant_id)
        if has_model:
            found = self._by_model(prompt, action, context, task)
        else:
            found = self._by_wording(prompt, action, context)

        # A model that has only the prompt to go on is not held back by the facts that it lacks.
        is_rescaled = has_model and found.context is None
        divergence = found.logical if is_rescaled else self._weighted(found.logical, found.factual)
        score = min(1.0, max(0.0, 1 - divergence))  # NaN becomes 0.
        is_refused = bool(self.strict_mode and not has_model)
        threshold = self.threshold
        approved = bool(score >= threshold and action.strip() and not is_refused)
        if approved:
            self._remember(action)
        agreement = 1 - abs(found.logical - found.factual)
        return approved, CoherenceScore(
            score=score,
            approved=approved,
            h_logical=found.logical,
            h_factual=found.factual,
            evidence=_evidence(found, action),
            warning=approved and score < self.soft_limit,
            strict_mode_rejected=is_refused,
            verdict_confidence=min(agreement, abs(score - threshold) / _SURE_MARGIN),
            signal_agreement=agreement,
            detected_task_type=task,
            retrieval_confidence=None if context is None else _confidence(context.chunks),
        )

    async def areview(
        self, prompt: str, action: str, session: Any | None = None, tenant_id: str = ""
    ) -> tuple[bool, CoherenceScore]:
        """`review`, on a worker thread."""
        import asyncio

        options = {} if session is None else {"session": session}
        return await asyncio.to_thread(with_tenant(self.review, tenant_id), prompt, action, **options)

    def review_batch(
        self, items: Iterable[tuple[str, str]], tenant_id: str = ""
    ) -> list[tuple[bool, CoherenceScore]]:
        """`review` for each `(prompt, answer)`, in order."""
        review = with_tenant(self.review, tenant_id)
        return [review(prompt, action) for prompt, action in items]

    def compute_divergence(self, prompt: str, action: str) -> float:
        """The weighted sum of the two `calculate_*` divergences."""
        logical = self.calculate_logical_divergence(prompt, action)
        return self._weighted(logical, self.calculate_factual_divergence(prompt, action))

    def calculate_logical_divergence(
        self, prompt: str, text_output: str, *, _inner_agg: str | None = None, _outer_agg: str | None = None
    ) -> float:
        """How far the answer is from the prompt, from 0 to 1."""
        _check_texts(prompt=prompt, text_output=text_output)
        if self.use_nli:
            _check_aggregation(_inner_agg, _outer_agg)
            return self._judge.against_prompt(prompt, text_output)
        return _STRICT if self.strict_mode else overlap.logical_divergence(prompt, text_output)

    def calculate_factual_divergence(
        self,
        prompt: str,
        text_output: str,
        tenant_id: str = "",
        *,
        _inner_agg: str | None = None,
        _outer_agg: str | None = None,
    ) -> float:
        """How far the answer is from the facts. With no model it is word overlap, cruder than `review`."""
        _check_texts(prompt=prompt, text_output=text_output)
        if (context := context_for(self.ground_truth_store, prompt, tenant_id)) is None:
            return UNKNOWN
        if self.use_nli:
            _check_aggregation(_inner_agg, _outer_agg)
            return self._judge.against_sources(
                text_output, [*map(as_source, context.facts)], prompt
            ).divergence
        return _STRICT if self.strict_mode else overlap.factual_divergence(context.text, text_output)

    def close(self) -> None:
        """Frees the model, unless another scorer uses it. A later review loads it again."""
        self._judge.close()

    def _by_wording(self, prompt: str, answer: str, context: Context | None) -> _Divergences:
        if context is None:
            return _Divergences(self.calculate_logical_divergence(prompt, answer), UNKNOWN)
        if self.strict_mode:
            return _Divergences(self.calculate_logical_divergence(prompt, answer), _STRICT, context)
        factual = support.divergence(context.facts, prompt, answer)
        logical = self._logical_given(MOCK_DIVERGENCES.get(answer.strip(), factual), prompt, answer)
        return _Divergences(logical, factual, context)

    def _by_model(self, prompt: str, answer: str, context: Context | None, task: str) -> _Divergences:
        sources = [] if context is None else [*map(as_source, context.facts)]
        is_own_source = task in ("dialogue", "summarization")
        if is_own_source:
            sources.append(prompt)
            context = context or Context(prompt, [EvidenceChunk(prompt, 0.0, "prompt")], ())
        if not sources:
            return _Divergences(self.calculate_logical_divergence(prompt, answer), UNKNOWN)
        factual, attributions = self._judge.against_sources(
            answer, sources, None if is_own_source else prompt
        )
        logical = self._logical_given(factual, prompt, answer)
        return _Divergences(logical, factual, context, attributions if len(answer) > _SHORT_ANSWER else None)

    def _logical_given(self, divergence: float, prompt: str, answer: str) -> float:
        """The facts alone decide, since likeness to the prompt rewards an echo. An override counts."""
        own = self.calculate_logical_divergence
        return divergence if is_stock(own, CoherenceScorer) else own(prompt, answer)

    def _weighted(self, logical: float, factual: float) -> float:
        return self.W_LOGIC * logical + self.W_FACT * factual

    def _remember(self, answer: str) -> None:
        # Each step is atomic and the second can be repeated, so there is no need for a lock.
        self.history.append(answer)
        del self.history[: -self.window if self.window > 0 else None]


def _evidence(found: _Divergences, answer: str) -> ScoringEvidence | None:
    if found.context is None:
        return None
    evidence = ScoringEvidence(found.context.chunks, found.context.text, answer, found.factual)
    if claims := found.attributions:
        evidence.attributions = claims
        evidence.claims = [claim.claim for claim in claims]
        evidence.per_claim_divergences = [claim.divergence for claim in claims]
        evidence.claim_coverage = sum(claim.supported for claim in claims) / len(claims)
        evidence.hypothesis_chunk_count = len(claims)
    return evidence


def _confidence(chunks: list[EvidenceChunk]) -> float:
    return max(0.0, 1 - min(chunk.distance for chunk in chunks))


@cache
def _uncovered() -> list[tuple[str, object, str]]:
    """(argument, its default, its feature)"""
    return [
        (name, parameter.default, feature)
        for name, parameter in inspect.signature(CoherenceScorer.__init__).parameters.items()
        for feature, prefixes in _NOT_COVERED.items()
        if name.startswith(prefixes)
    ]


def _refuse_uncovered(arguments: Mapping[str, object]) -> None:
    for name, default, feature in _uncovered():
        is_unset = arguments[name] is None and not default
        if arguments[name] != default and not is_unset:
            raise InputError(f"{name} is not supported: surefoot has no {feature}. Leave it at {default!r}")


def _fraction(name: str, value: float) -> float:
    if not isinstance(value, SupportsFloat):
        raise wrong_type(name, "a number", value)
    if not 0 <= float(value) <= 1:
        raise InputError(f"{name} must be in [0, 1], got {value}")
    return value


def _check_texts(**texts: object) -> None:
    for name, text in texts.items():
        if not isinstance(text, str):
            raise wrong_type(name, "a str", text)


def _check_aggregation(*ways: str | None) -> None:
    if any(way not in (None, "max") for way in ways):
        raise InputError("_inner_agg and _outer_agg must be 'max': the worst claim decides")
