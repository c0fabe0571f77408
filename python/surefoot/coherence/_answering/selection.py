"""From scored candidates to a result: the best approved one, a fallback or a halt."""

import math
from collections.abc import Iterable
from dataclasses import is_dataclass, replace
from typing import Any, NamedTuple

from surefoot.coherence._outcomes.records import CoherenceScore, HaltEvidence
from surefoot.coherence._outcomes.review import ReviewResult
from surefoot.coherence._scoring.gate import is_valid

GENERATOR_UNAVAILABLE = "generator_unavailable"


class Candidate(NamedTuple):
    text: str
    approved: bool
    coherence: CoherenceScore

    def rejected(self) -> "Candidate":
        """The same, turned down. The scorer may have kept its score, so that is not changed."""
        coherence = self.coherence
        if is_dataclass(coherence) and {"approved", "warning"} <= coherence.__dataclass_fields__.keys():
            coherence = replace(coherence, approved=False, warning=False)
        return Candidate(self.text, False, coherence)


def best(candidates: Iterable[Candidate]) -> Candidate | None:
    """The first of those with the highest valid score."""

    def rank(candidate: Candidate) -> float:
        return candidate.coherence.score if is_valid(candidate.coherence.score) else -math.inf

    return max(candidates, key=rank, default=None)


def released_by(kernel: Any, candidate: Candidate) -> str | None:
    """The text as the kernel lets it through, or None if the kernel halts."""
    score = candidate.coherence.score
    output: str = kernel.stream_output([candidate.text], lambda _: score)
    # A kernel reports a halt only through the text that it returns.
    is_notice = output != candidate.text and output.startswith(("[HALT", "[KERNEL INTERRUPT"))
    return None if is_notice or not is_valid(score) else output


def halted(nearest: Candidate | None, count: int) -> ReviewResult:
    """`nearest` is the best rejected candidate, or None if the generator gave no answer at all."""
    if nearest is None:
        advice = (
            "The generator gave no whole answer. Check its server and its limit on tokens, "
            "then rephrase the prompt or add relevant facts."
        )
        why = HaltEvidence(GENERATOR_UNAVAILABLE, -1.0, [], None, advice)
    else:
        evidence = getattr(nearest.coherence, "evidence", None)
        why = HaltEvidence(
            reason="all_candidates_rejected",
            last_score=nearest.coherence.score,
            evidence_chunks=[] if evidence is None else evidence.chunks,
            nli_scores=getattr(evidence, "chunk_scores", None),
            suggested_action="Rephrase the prompt or add relevant facts to the knowledge base.",
        )
    coherence = None if nearest is None else nearest.coherence
    return ReviewResult("[HALT]: All candidates rejected.", coherence, True, count, halt_evidence=why)


def contained(result: ReviewResult, verdict: Any) -> ReviewResult:
    """`result` after a containment guard's verdict."""
    if (event := getattr(verdict, "safety_event", None)) is not None:
        result = replace(result, safety_events=(*result.safety_events, event))
    if verdict.decision != "block":
        return result
    causes = [verdict.anchor_reason] if getattr(verdict, "anchor_reason", "") else []
    causes += [f"{finding.category}:{finding.severity}" for finding in verdict.findings]
    why = HaltEvidence(
        reason="containment_block",
        last_score=0.0 if result.coherence is None else result.coherence.score,
        evidence_chunks=[],
        suggested_action=f"Review the containment findings: {'; '.join(causes)}",
    )
    output = "[CONTAINMENT-BLOCK]: Output suppressed by containment guard."
    return replace(result, output=output, halted=True, halt_evidence=why)
