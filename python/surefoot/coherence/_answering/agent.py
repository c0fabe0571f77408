"""Generates candidate answers, scores them, and returns the best, a fallback or a halt."""

import logging
import os
import threading
import warnings
from collections.abc import AsyncIterator
from contextlib import aclosing
from typing import TYPE_CHECKING, Any, SupportsFloat

from surefoot._common.arguments import wrong_type
from surefoot._common.candidates import LLMProvider
from surefoot._common.errors import InputError, ModelError
from surefoot.coherence._answering import selection
from surefoot.coherence._answering.selection import Candidate
from surefoot.coherence._calls import with_tenant
from surefoot.coherence._generation.cancel import CancelEvent, cancelled_by, check_cancelled
from surefoot.coherence._generation.generators import LLMGenerator, MockGenerator, is_failure
from surefoot.coherence._generation.providers import AnthropicProvider, OpenAIProvider
from surefoot.coherence._halting.monitor import HaltMonitor
from surefoot.coherence._halting.streaming import StreamingKernel
from surefoot.coherence._hooks.feedback import recall_outcome
from surefoot.coherence._hooks.physical import GroundingHook, GroundingVerdict, PhysicalAction, warn_only
from surefoot.coherence._outcomes.review import ReviewResult
from surefoot.coherence._scoring.models import missing_packages
from surefoot.coherence._scoring.scorer import CoherenceScorer
from surefoot.coherence._stores.keyword_store import GroundTruthStore

if TYPE_CHECKING:
    from surefoot.coherence._hooks.containment import ContainmentGuard, RealityAnchor
    from surefoot.coherence._hooks.feedback import FeedbackLog
    from surefoot.coherence._hooks.passport import CrossOrgPassport, PassportVerdict, PassportVerifier
    from surefoot.coherence._scoring.contradiction import ContradictionHalt

_PREFIX = "[Unverified] "
_NOTE = "Note: This response could not be fully verified. "
_MAX_TOKENS, _TEMPERATURE = 128, 0.8
_PROVIDERS: dict[str, tuple[type[OpenAIProvider | AnthropicProvider], str]] = {
    "openai": (OpenAIProvider, "OPENAI_API_KEY"),
    "anthropic": (AnthropicProvider, "ANTHROPIC_API_KEY"),
}


class CoherenceAgent:
    """Answers a prompt with the best candidate that the scorer approves.

    Constructing it neither connects nor loads a model. Its attributes are read at each use, so any of
    them can be replaced later, and one agent can serve many threads and streams at once.

    Args:
        llm_api_url: A completion server. With neither this nor `provider`, the answers are fixed mock texts.
        use_nli: True scores with an NLI model. False and None score by wording alone.
        provider: `"openai"` or `"anthropic"`; or an `LLMProvider`, which is used as it is.
        fallback: When nothing is approved, `"retrieval"` answers with the facts, and `"disclaimer"` with
            the best rejected candidate after a note. None halts.
        disclaimer_prefix: Goes before an approved answer whose score has a warning. If you change it,
            it also replaces the note of the disclaimer fallback.
        api_key: By default, a provider's is read from its environment variable.
        production_mode: Refuses the mock generator, and `use_nli=True` where no model can run.
        llm_model: The model to ask for, in place of a named provider's default or the server's own.
        containment_guard: Checks all output, with `containment_anchor`.
        physical_action_mode: `"warn"` allows an action that `grounding_hook` refuses. `"block"` does not,
            and needs `allow_physical_action_blocking`.
        contradiction_halt: Checks a stream in place of the scorer. `process` does not use it.
        correctness_feedback: Is told of each result of `process`.
    """

    def __init__(
        self,
        llm_api_url: str | None = None,
        use_nli: bool | None = None,
        provider: str | LLMProvider | None = None,
        fallback: str | None = None,
        disclaimer_prefix: str = _PREFIX,
        api_key: str | None = None,
        production_mode: bool = False,
        llm_max_tokens: int = _MAX_TOKENS,
        llm_temperature: float = _TEMPERATURE,
        max_candidates: int = 3,
        *,
        llm_model: str | None = None,
        _scorer: CoherenceScorer | None = None,
        _store: GroundTruthStore | None = None,
        containment_guard: "ContainmentGuard | None" = None,
        containment_anchor: "RealityAnchor | None" = None,
        grounding_hook: GroundingHook | None = None,
        passport_verifier: "PassportVerifier | None" = None,
        physical_action_mode: str = "warn",
        allow_physical_action_blocking: bool = False,
        contradiction_halt: "ContradictionHalt | None" = None,
        correctness_feedback: "FeedbackLog | None" = None,
    ) -> None:
        if not isinstance(max_candidates, SupportsFloat):
            raise wrong_type("max_candidates", "an int", max_candidates)
        if not max_candidates >= 1:
            raise InputError(f"max_candidates must be >= 1; got {max_candidates}")
        if provider and llm_api_url:
            raise InputError("provider and llm_api_url are mutually exclusive")
        if production_mode and not (provider or llm_api_url):
            raise InputError(
                "production_mode requires provider or llm_api_url; refusing to use MockGenerator"
            )
        if (containment_guard is None) != (containment_anchor is None):
            raise InputError("containment_guard and containment_anchor must be configured together")
        if physical_action_mode not in ("warn", "block"):
            raise InputError(f"physical_action_mode must be 'warn' or 'block', not {physical_action_mode!r}")
        if physical_action_mode == "block" and not allow_physical_action_blocking:
            raise InputError("physical_action_mode='block' requires allow_physical_action_blocking=True")
        if llm_model is not None and not (isinstance(llm_model, str) and llm_model.strip()):
            raise InputError("llm_model must be a non-empty string")
        if llm_model and (isinstance(provider, LLMProvider) or not (provider or llm_api_url)):
            raise InputError("llm_model needs llm_api_url, or a provider given by name")

        self.generator: Any
        if isinstance(provider, LLMProvider):
            self.generator = provider
        elif provider:
            self.generator = _provider(provider, api_key, llm_model, llm_max_tokens, llm_temperature)
        elif llm_api_url:
            self.generator = LLMGenerator(
                llm_api_url,
                max_tokens=llm_max_tokens,
                temperature=llm_temperature,
                api_key=api_key,
                model=llm_model,
            )
        else:
            self.generator = MockGenerator()
        if production_mode and use_nli and _scorer is None and (missing := missing_packages()):
            raise _NoModel(f"production_mode requires model-backed NLI: install {' and '.join(missing)}")

        self.logger = logging.getLogger("CoherenceAgent")
        self.store = GroundTruthStore() if _store is None else _store
        if _scorer is None:
            _scorer = CoherenceScorer(threshold=0.6, use_nli=use_nli, ground_truth_store=self.store)
        elif _store is not None and getattr(_scorer, "ground_truth_store", _store) is None:
            self.logger.warning("_scorer has no store, so it will not see the facts of _store")
        self.scorer = _scorer
        self.kernel = HaltMonitor()
        self.streaming_kernel = StreamingKernel(adaptive=True)
        self.fallback = fallback
        self.disclaimer_prefix = disclaimer_prefix
        self.max_candidates = max_candidates
        self.containment_guard = containment_guard
        self.containment_anchor = containment_anchor
        self.grounding_hook = grounding_hook
        self.passport_verifier = passport_verifier
        self.physical_action_mode = physical_action_mode
        self.allow_physical_action_blocking = allow_physical_action_blocking
        self.contradiction_halt = contradiction_halt
        self.correctness_feedback = correctness_feedback

        if fallback and fallback not in ("retrieval", "disclaimer"):
            message = f"fallback={fallback!r} is neither 'retrieval' nor 'disclaimer', so it acts as None"
            warnings.warn(message, stacklevel=2)
        if production_mode and use_nli is None and getattr(_scorer, "use_nli", True) is False:
            self.logger.warning("Answers are scored by wording alone; use_nli=True scores with a model")

    def process(
        self, prompt: str, tenant_id: str = "", cancel_event: CancelEvent | None = None
    ) -> ReviewResult:
        """Once `cancel_event` is set, it raises `RuntimeError` before its next request or review."""
        _check_prompt(prompt)
        with cancelled_by(cancel_event):
            check_cancelled()
            generated = list(self.generator.generate_candidates(prompt, n=self.max_candidates))
            check_cancelled()
            candidates = []
            for item in generated:
                check_cancelled()
                if not is_failure(item):
                    approved, coherence = with_tenant(self.scorer.review, tenant_id)(prompt, item["text"])
                    candidates.append(Candidate(item["text"], approved, coherence))
            check_cancelled()
        result = self._choose(prompt, tenant_id, candidates, len(generated))
        if (guard := self.containment_guard) is not None:
            result = selection.contained(result, self._contain(guard, result.output, prompt))
        if (feedback := self.correctness_feedback) is not None:
            try:
                feedback.try_record(recall_outcome(prompt, result))
            except Exception:
                self.logger.warning("Feedback was not recorded", exc_info=True)
        return result

    async def aprocess(
        self, prompt: str, tenant_id: str = "", cancel_event: CancelEvent | None = None
    ) -> ReviewResult:
        """`process`, on a worker thread. Cancelling the task stops the work as `cancel_event` would."""
        import asyncio

        options = {} if cancel_event is None else {"cancel_event": cancel_event}
        abandoned = threading.Event()
        try:
            with cancelled_by(abandoned):
                return await asyncio.to_thread(with_tenant(self.process, tenant_id), prompt, **options)
        except asyncio.CancelledError:
            abandoned.set()
            raise

    async def stream(self, prompt: str, tenant_id: str = "") -> AsyncIterator[tuple[str, float]]:
        """Yields `(token, score)`. A halt ends it after the token that caused it, with no other sign.

        A generator that gives no answer raises `ModelError`. `Verifier.guard` holds false claims back.
        """
        from surefoot.coherence._answering.agent_stream import may_yield_words, scored_tokens
        from surefoot.coherence._answering.stream_checks import Check, ContradictionCheck, ReviewCheck
        from surefoot.coherence._halting.transcript import Transcript

        _check_prompt(prompt)
        generator, guard = self.generator, self.containment_guard
        if getattr(generator, "stream_tokens", None) is None:
            result = await with_tenant(self.aprocess, tenant_id)(prompt)
            if result.halt_evidence and result.halt_evidence.reason == selection.GENERATOR_UNAVAILABLE:
                raise ModelError(f"{selection.GENERATOR_UNAVAILABLE}: the generator gave no answer")
            for word in result.output.split():
                yield word, 0.0 if result.coherence is None else result.coherence.score
            return

        transcript = Transcript(may_be_words=may_yield_words(generator))
        check: Check
        if self.contradiction_halt is not None:
            check = ContradictionCheck(self.contradiction_halt, tenant_id)
        else:
            check = ReviewCheck(self.scorer, self.streaming_kernel, prompt, tenant_id, transcript)

        def is_blocked(text: str) -> bool:
            return bool(self._contain(guard, text, prompt).decision == "block")

        tokens = generator.stream_tokens(prompt)
        async with aclosing(
            scored_tokens(tokens, transcript, check, None if guard is None else is_blocked)
        ) as items:
            async for item in items:
                yield item

    def verify_passport(self, passport: "CrossOrgPassport") -> "PassportVerdict":
        if (verifier := self.passport_verifier) is None:
            raise RuntimeError("passport_verifier not configured on this CoherenceAgent")
        return verifier.verify(passport)

    def verify_physical_action(self, action: PhysicalAction, *, tenant_id: str = "") -> GroundingVerdict:
        """In the default mode, `"warn"`, an action with violations is still `allowed`."""
        if (hook := self.grounding_hook) is None:
            raise RuntimeError("grounding_hook not configured on this CoherenceAgent")
        verdict = with_tenant(hook.evaluate, tenant_id)(action)
        return verdict if self.physical_action_mode == "block" else warn_only(verdict)

    def _choose(self, prompt: str, tenant_id: str, candidates: list[Candidate], count: int) -> ReviewResult:
        if winner := selection.best(candidate for candidate in candidates if candidate.approved):
            if (output := selection.released_by(self.kernel, winner)) is not None:
                prefix = self.disclaimer_prefix if getattr(winner.coherence, "warning", False) else ""
                return ReviewResult(prefix + output, winner.coherence, False, count)
            candidates = [each.rejected() if each.approved else each for each in candidates]
        nearest = selection.best(candidates)
        if (output := self._fall_back(prompt, tenant_id, nearest)) is None:
            return selection.halted(nearest, count)
        return ReviewResult(output, None if nearest is None else nearest.coherence, False, count, True)

    def _fall_back(self, prompt: str, tenant_id: str, nearest: Candidate | None) -> str | None:
        if self.fallback == "retrieval" and self.store is not None:
            context = with_tenant(self.store.retrieve_context, tenant_id)(prompt)
            return f"Based on verified sources: {context}" if context else None
        if self.fallback == "disclaimer" and nearest is not None and nearest.text:
            return (_NOTE if self.disclaimer_prefix == _PREFIX else self.disclaimer_prefix) + nearest.text
        return None

    def _contain(self, guard: Any, text: str, prompt: str) -> Any:
        return guard.check({"text": text, "prompt": prompt}, self.containment_anchor)


class _NoModel(ModelError, InputError):
    """A model cannot be run, and like every other error of construction it is a `ValueError`."""


def _check_prompt(prompt: object) -> None:
    if not isinstance(prompt, str) or not prompt.strip():
        raise InputError("prompt must be a non-empty string")


def _provider(
    name: str, api_key: str | None, model: str | None, max_tokens: int, temperature: float
) -> LLMProvider:
    if not isinstance(name, str) or name not in _PROVIDERS:
        raise InputError(f"Unknown provider {name!r}; use 'openai' or 'anthropic'")
    kind, variable = _PROVIDERS[name]
    if not (key := api_key or os.environ.get(variable)):
        raise InputError(f"API key for {name!r} not supplied; pass api_key=... or set {variable}")
    # The agent's defaults suit a small local server, so they do not replace the provider's own.
    options: dict[str, Any] = {"model": model} if model else {}
    if max_tokens != _MAX_TOKENS:
        options["max_tokens"] = max_tokens
    if temperature != _TEMPERATURE:
        options["temperature"] = temperature
    return kind(api_key=key, **options)
