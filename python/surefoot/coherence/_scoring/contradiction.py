"""Halts on a claim that a retrieved fact contradicts. A claim that no fact mentions passes."""

import math
import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol, Self

from surefoot._common.arguments import wrong_type
from surefoot._common.errors import InputError, ModelError
from surefoot.coherence._scoring.gate import is_valid
from surefoot.coherence._scoring.model_judge import at_revision
from surefoot.coherence._scoring.models import ModelChoice, shared
from surefoot.coherence._stores.retrieval import Retriever, premises_for

if TYPE_CHECKING:
    from surefoot.verify import Verifier

_MAX_LENGTH = 256
#: In the order of `NLIModel.predict`.
_CONTRADICTION = 2


@dataclass(frozen=True)
class ContradictionResult:
    """How likely a contradiction is, and whether that is past the threshold."""

    contradiction: float
    contradicts: bool


@dataclass(frozen=True)
class ContradictionHaltDecision:
    """`fact` is the one that contradicts the claim, and is set only on a halt."""

    halt: bool
    contradiction: float
    fact: str = ""


def _has_text(text: object) -> bool:
    return isinstance(text, str) and bool(text.strip())


class ContradictionScorer:
    """The probability that a premise contradicts a hypothesis. Get one with `from_pretrained`.

    Args:
        model: An `NLIModel`. PyTorch models are not run.
        tokenizer: None, as an `NLIModel` has its own.
        contradiction_idx: The column of `model.predict` to read: 2 for surefoot's models.
        max_length: Cannot be changed. Nothing is truncated; a long premise is read in windows.
    """

    def __init__(
        self,
        model: Any,
        tokenizer: Any,
        *,
        contradiction_idx: int,
        threshold: float = 0.2,
        max_length: int = _MAX_LENGTH,
    ) -> None:
        _check_max_length(max_length)
        self._model = model
        self._tokenizer = tokenizer
        self._column = contradiction_idx
        self._threshold = _as_threshold(threshold)
        #: A model is shared for as long as somebody holds its verifier.
        self._verifier: Verifier | None = None

    @classmethod
    def from_pretrained(
        cls,
        model_id: str | os.PathLike[str] = "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli",
        *,
        revision: str | None = None,
        device: int = -1,
        threshold: float = 0.2,
        max_length: int = _MAX_LENGTH,
    ) -> Self:
        """Loads a preset, a hub id or a folder, unless another scorer has. `device` is -1, or 0 for CUDA."""
        _check_max_length(max_length)
        _as_threshold(threshold)
        if not isinstance(model_id, str | os.PathLike):
            raise wrong_type("model_id", "a preset, a hub id or a folder", model_id)
        if device not in (-1, 0):
            raise InputError(f"device must be -1 (the CPU) or 0 (the first visible GPU), not {device!r}")
        verifier = shared.get(ModelChoice(at_revision(model_id, revision), "cuda" if device == 0 else "cpu"))
        _check_has_contradiction_class(verifier, os.fspath(model_id))
        scorer = cls(verifier.nli, None, contradiction_idx=_CONTRADICTION, threshold=threshold)
        scorer._verifier = verifier
        return scorer

    @property
    def threshold(self) -> float:
        return self._threshold

    def contradiction(self, premise: str, hypothesis: str) -> float:
        """0.0 if either text is blank."""
        return self._scores([(premise, hypothesis)])[0]

    def contradiction_batch(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        return self._scores(list(pairs))

    def contradicts(self, premise: str, hypothesis: str) -> bool:
        return self._reaches_threshold(self.contradiction(premise, hypothesis))

    def judge(self, premise: str, hypothesis: str) -> ContradictionResult:
        score = self.contradiction(premise, hypothesis)
        return ContradictionResult(score, self._reaches_threshold(score))

    def _reaches_threshold(self, score: float) -> bool:
        return score >= self.threshold or not is_valid(score)

    def _scores(self, pairs: list[tuple[str, str]]) -> list[float]:
        scores = [0.0] * len(pairs)
        asked = [
            index for index, (first, second) in enumerate(pairs) if _has_text(first) and _has_text(second)
        ]
        if not asked:
            return scores
        if self._tokenizer is not None or not hasattr(self._model, "predict"):
            raise InputError(
                "model must have predict(pairs) and tokenizer must be None: surefoot does not run PyTorch "
                "models. Use ContradictionScorer.from_pretrained with the model's hub id or folder"
            )
        for index, row in zip(asked, self._model.predict([pairs[index] for index in asked]), strict=True):
            scores[index] = float(row[self._column])
        return scores


def _check_max_length(max_length: int) -> None:
    if max_length != _MAX_LENGTH:
        raise InputError(
            "max_length is not supported: no text is truncated, and a long one is read in windows"
        )


def _as_threshold(threshold: float) -> float:
    if math.isnan(threshold := float(threshold)):
        raise InputError("threshold must be a number; no score would ever reach NaN")
    return threshold


def _check_has_contradiction_class(verifier: "Verifier", name: str) -> None:
    refusal = f"the model {name} has no contradiction class; use a three-class NLI model"
    try:
        odds = verifier.nli.predict([("The door is open.", "The door is shut.")])
    except ModelError as error:
        if "not an NLI model" in str(error):
            raise InputError(refusal) from error
        raise
    # A softmax gives every class that the model has some weight.
    if odds[0, _CONTRADICTION] == 0:
        raise InputError(refusal)


class PairScorer(Protocol):
    @property
    def threshold(self) -> float: ...

    def contradiction_batch(self, pairs: Sequence[tuple[str, str]], /) -> Sequence[float]: ...


class ContradictionHalt:
    """Holds a claim against the facts that `retrieve` finds for it.

    Args:
        retrieve: From a claim to None, a list of facts, or one text of facts between semicolons.
            A store's `retrieve_context` keeps each fact whole.
        threshold: By default, the scorer's.
    """

    def __init__(self, scorer: PairScorer, retrieve: Retriever, *, threshold: float | None = None) -> None:
        self._scorer = scorer
        self._retrieve = retrieve
        self._threshold = _as_threshold(scorer.threshold if threshold is None else threshold)

    @property
    def threshold(self) -> float:
        return self._threshold

    def should_halt(self, claim: str, *, tenant_id: str = "") -> ContradictionHaltDecision:
        """`retrieve` gets `tenant_id` if it takes that keyword. An invalid score halts, as 1.0."""
        facts = premises_for(self._retrieve, claim, tenant_id) if _has_text(claim) else []
        if not facts:
            return ContradictionHaltDecision(False, 0.0)
        scores = [
            float(score) for score in self._scorer.contradiction_batch([(fact, claim) for fact in facts])
        ]
        if len(scores) != len(facts):
            raise ModelError(f"contradiction_batch gave {len(scores)} scores for {len(facts)} pairs")
        for fact, score in zip(facts, scores, strict=True):
            if not is_valid(score):
                return ContradictionHaltDecision(True, 1.0, fact)
        worst = max(scores)
        halt = worst >= self.threshold
        return ContradictionHaltDecision(halt, worst, facts[scores.index(worst)] if halt else "")
