"""The two ways in which `CoherenceAgent.stream` scores a stream. Each object serves one stream."""

import re
from collections.abc import Callable
from typing import Any, Protocol

from surefoot import _native
from surefoot._common.arguments import without_surrogates
from surefoot.coherence._calls import with_tenant
from surefoot.coherence._halting.streaming import StreamingKernel
from surefoot.coherence._halting.transcript import Step, Transcript, ends_sentence
from surefoot.coherence._scoring.gate import MIN_WORDS, RESCORE_CAP, is_valid
from surefoot.coherence._scoring.negation import UNSPACED
from surefoot.coherence._scoring.scorer import CoherenceScorer

#: The fewest words of an opening claim that is scored before more text comes.
_SHORTEST_CLAIM = 3
_WORD = re.compile(rf"[{UNSPACED}]|[^\s{UNSPACED}]+")


class Check(Protocol):
    #: What the next token carries.
    score: float

    def is_due(self, step: Step) -> bool:
        """Whether `run` must be called for this token."""

    def run(self, step: Step) -> None:
        """The slow part, for a worker thread."""

    def halts(self) -> bool:
        """Called once for each token, last."""


class ContradictionCheck:
    """Each claim by itself, against the facts that it retrieves."""

    def __init__(self, halt: Any, tenant_id: str) -> None:
        self._should_halt = with_tenant(halt.should_halt, tenant_id)
        self._halted = False
        self.score = 1.0

    def is_due(self, step: Step) -> bool:
        return bool(step.claims)

    def run(self, step: Step) -> None:
        for claim in step.claims:
            decision = self._should_halt(claim)
            is_broken = not is_valid(decision.contradiction)
            self.score = 0.0 if is_broken else 1.0 - decision.contradiction
            if decision.halt or is_broken:
                self._halted = True
                return

    def halts(self) -> bool:
        return self._halted


class ReviewCheck:
    """All the text so far, by the scorer, with each token's score held to the kernel's limits."""

    def __init__(self, scorer: Any, kernel: Any, prompt: str, tenant_id: str, transcript: Transcript) -> None:
        self._review = with_tenant(scorer.review, tenant_id)
        self._judges_claims = isinstance(scorer, CoherenceScorer)
        self._check_halt = _fresh_check_halt(kernel)
        self._prompt = prompt
        self._transcript = transcript
        self._reviewed_words = 0
        #: Whether the last claim still lacks a score that counts.
        self._is_owed = False
        self._has_score = self._is_broken = False
        self.score = 1.0

    def is_due(self, step: Step) -> bool:
        words = self._transcript.words
        if step.claims:
            self._is_owed = True
            return step.is_last or words >= MIN_WORDS or self._is_short_claim()
        if step.is_last:
            return self._is_owed
        # Half a word, such as the "3" of "30", must not be judged.
        ends_word = step.following[:1].isspace() or step.token[-1:].isspace()
        return ends_word and words - self._reviewed_words >= RESCORE_CAP

    def run(self, step: Step) -> None:
        text = self._transcript.text().removesuffix(step.rest).strip()
        self._reviewed_words = self._transcript.words
        _, result = self._review(self._prompt, text)
        if self._is_premature(step, text, result):
            return
        score = float(result.score)
        self._is_broken = not is_valid(score)
        self.score, self._has_score, self._is_owed = 0.0 if self._is_broken else score, True, False

    def halts(self) -> bool:
        # The 1.0 that tokens carry before the first review is no score: it would look like a fall.
        return self._is_broken or (self._has_score and bool(self._check_halt(self.score)))

    def _is_short_claim(self) -> bool:
        text = self._transcript.text()
        return len(_WORD.findall(text)) >= _SHORTEST_CLAIM and _has_claim(text, None)

    def _is_premature(self, step: Step, text: str, result: Any) -> bool:
        """Against facts, a greeting or half a sentence is unsupported, though the answer may yet be right."""
        if step.is_last or not self._judges_claims or getattr(result, "evidence", None) is None:
            return False
        if not is_valid(result.score):
            return False
        if step.claims and not ends_sentence(step):
            return True
        return not self._has_score and not _has_claim(text, self._prompt)


def _has_claim(text: str, question: str | None) -> bool:
    return bool(_native.restate_claims(without_surrogates(text), question and without_surrogates(question)))


def _fresh_check_halt(kernel: Any) -> Callable[[float], object]:
    """With a history of its own, unless the kernel is of the user's own making."""
    kernel.reset_state()
    check: Callable[[float], object] = kernel.check_halt
    return kernel._detector().check if issubclass(type(kernel), StreamingKernel) else check
