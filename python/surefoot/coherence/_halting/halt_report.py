"""Explains a stream's halt: its safety event and, given a scorer, its evidence."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import TYPE_CHECKING

from surefoot._common.moved import first_name
from surefoot.coherence._calls import with_tenant
from surefoot.coherence._outcomes.records import (
    CounterfactualFactChange,
    CounterfactualHaltDiagnostic,
    EvidenceChunk,
    HaltEvidence,
    HaltTraceAttribution,
)
from surefoot.coherence._outcomes.safety_event import SafetyEvent, clamped

if TYPE_CHECKING:
    from surefoot.coherence._halting.stream_run import StreamRun
    from surefoot.coherence._scoring.scorer import CoherenceScorer

_HOOK = "streaming.kernel"
_ADVICE = {
    "invalid_score": "Check the scoring callback: a score must be finite and not negative.",
    "hard_limit": "Reduce generation temperature or add KB facts.",
    "window_avg": "Context may be drifting from grounded facts.",
    "downward_trend": "Response quality degrading; rephrase the prompt.",
}
_LONGEST_QUOTE = 500


def halt_evidence(
    run: StreamRun, text: str, scorer: CoherenceScorer, top_k: int, prompt: str, tenant_id: str
) -> HaltEvidence:
    """Has `scorer` review the halted text, and keeps the `top_k` nearest chunks."""
    _, review = with_tenant(scorer.review, tenant_id)(prompt.strip() or text, text)
    chunks, chunk_scores, answer = [], None, ""
    if (found := review.evidence) is not None and found.chunks:
        nearest = sorted(range(len(found.chunks)), key=lambda at: found.chunks[at].distance)[:top_k]
        chunks, answer = [found.chunks[at] for at in nearest], found.nli_hypothesis
        if found.chunk_scores:
            chunk_scores = [found.chunk_scores[at] for at in nearest if at < len(found.chunk_scores)]
    score = run.session.events[-1].coherence
    score = float(score) if math.isfinite(score) else 0.0
    margin = run.measure(score) - run.limit
    trace = HaltTraceAttribution(
        fact_source=",".join(dict.fromkeys(chunk.source for chunk in chunks if chunk.source)),
        retrieval_path="scorer.review.evidence.chunks" if chunks else "scorer.review.no_chunks",
        scorer_path=f"{first_name(type(scorer).__module__)}.{type(scorer).__qualname__}.review",
        token_offset=run.session.halt_index,
        threshold=run.limit,
        causal_contribution=max(0.0, margin if run.rule == "downward_trend" else -margin),
    )
    return HaltEvidence(
        reason=run.session.halt_reason,
        last_score=review.score,
        evidence_chunks=chunks,
        nli_scores=chunk_scores,
        suggested_action=_ADVICE[run.rule],
        trace_attribution=trace,
        counterfactual_diagnostic=_counterfactual(chunks, answer, score, run.limit),
    )


def halt_event(run: StreamRun, tenant_id: str, request_id: str) -> SafetyEvent:
    """The audit record. Its numbers are clamped: an odd score must not lose the record of its own halt."""
    session = run.session
    attributes = {"token_offset": str(session.events[-1].index)}
    if (evidence := session.halt_evidence_structured) is None:
        return SafetyEvent.from_policy_decision(
            hook_id=_HOOK,
            hook_scope="streaming",
            policy_decision="halt",
            halt_reason=session.halt_reason,
            tenant_safe_explanation=_ADVICE[run.rule],
            request_id=request_id,
            tenant_id=tenant_id,
            threshold=clamped(float(run.limit)),
            observed_score=clamped(float(session.events[-1].coherence)),
            attributes=attributes,
        )
    trace = evidence.trace_attribution
    evidence = replace(
        evidence,
        last_score=clamped(float(evidence.last_score)),
        trace_attribution=trace and replace(trace, threshold=clamped(float(run.limit))),
    )
    return SafetyEvent.from_halt_evidence(
        evidence, hook_id=_HOOK, request_id=request_id, tenant_id=tenant_id, attributes=attributes
    )


def _counterfactual(
    chunks: list[EvidenceChunk], answer: str, score: float, limit: float
) -> CounterfactualHaltDiagnostic:
    delta = max(0.0, limit - score)
    changes = [
        CounterfactualFactChange(
            chunk.source, _quote(chunk.text), _quote(answer), delta, score + delta >= limit
        )
        for chunk in chunks
    ]
    return CounterfactualHaltDiagnostic(
        question="what single fact change would have prevented this halt?",
        observed_score=score,
        threshold=limit,
        best_change=next((change for change in changes if change.prevented_halt), None),
        candidates=changes,
    )


def _quote(text: str) -> str:
    text = text.strip()
    return text if len(text) <= _LONGEST_QUOTE else f"{text[: _LONGEST_QUOTE - 3]}..."
