"""What scoring and halting report. These are plain dataclasses: nothing here validates."""

from dataclasses import dataclass
from typing import Any


@dataclass
class EvidenceChunk:
    """A retrieved text. A smaller `distance` is a closer match."""

    text: str
    distance: float
    source: str = ""


@dataclass
class ClaimAttribution:
    """One claim of an answer, and the source sentence that it was judged on."""

    claim: str
    claim_index: int
    source_sentence: str
    source_index: int
    divergence: float
    supported: bool


@dataclass
class ScoringEvidence:
    """What a score was computed from."""

    chunks: list[EvidenceChunk]
    nli_premise: str
    nli_hypothesis: str
    nli_score: float
    chunk_scores: list[float] | None = None
    premise_chunk_count: int = 1
    hypothesis_chunk_count: int = 1
    claim_coverage: float | None = None
    per_claim_divergences: list[float] | None = None
    claims: list[str] | None = None
    attributions: list[ClaimAttribution] | None = None
    token_count: int | None = None
    estimated_cost_usd: float | None = None


@dataclass
class CoherenceScore:
    """The result of a review. `score` runs from 0 to 1, and higher is better.

    The fields from `injection_risk` on are there for scorers of your own to fill.
    """

    score: float
    approved: bool
    h_logical: float
    h_factual: float
    evidence: ScoringEvidence | None = None
    warning: bool = False
    cross_turn_divergence: float | None = None
    strict_mode_rejected: bool = False
    verdict_confidence: float | None = None
    nli_model_confidence: float | None = None
    signal_agreement: float | None = None
    contradiction_index: float | None = None
    detected_task_type: str | None = None
    escalated_to_judge: bool | None = None
    nli_probs: dict[str, float] | None = None
    retrieval_confidence: float | None = None
    injection_risk: float | None = None
    verified_result: dict[str, Any] | None = None
    verified_approved: bool | None = None
    verified_coverage: float | None = None
    verified_claim_count: int = 0
    verified_contradicted_count: int = 0
    verified_fabricated_count: int = 0
    reasoning_escalated: bool | None = None
    reasoning_harm_category: str | None = None
    reasoning_rationale: str | None = None
    reasoning_confidence: float | None = None
    intent_drift_risk: float | None = None
    intent_drift_triggered: bool | None = None
    conformal_risk_lower: float | None = None
    conformal_risk_upper: float | None = None
    conformal_coverage: float | None = None
    conformal_calibration_size: int | None = None
    conformal_reliable: bool | None = None
    self_consistency_score: float | None = None
    semantic_entropy: float | None = None
    self_consistency_backend: str | None = None

    @property
    def claims(self) -> list[str]:
        return (self.evidence.claims or []) if self.evidence else []

    @property
    def attributions(self) -> list[ClaimAttribution]:
        return (self.evidence.attributions or []) if self.evidence else []

    @property
    def claim_coverage(self) -> float | None:
        return self.evidence.claim_coverage if self.evidence else None

    @property
    def unsupported_claims(self) -> list[ClaimAttribution]:
        return [attribution for attribution in self.attributions if not attribution.supported]

    def claim_provenance(self) -> list[dict[str, str | bool | float | int]]:
        """Each claim with its source sentence, ready for JSON."""
        return [
            {
                "claim": attribution.claim,
                "supported": attribution.supported,
                "source": attribution.source_sentence,
                "divergence": attribution.divergence,
                "source_index": attribution.source_index,
            }
            for attribution in self.attributions
        ]


@dataclass
class HaltTraceAttribution:
    """Where a halt came from. `causal_contribution` is the margin by which `threshold` was crossed."""

    fact_source: str = ""
    retrieval_path: str = ""
    scorer_path: str = ""
    token_offset: int = -1
    threshold: float | None = None
    causal_contribution: float = 0.0


@dataclass
class CounterfactualFactChange:
    """A retrieved fact beside the halted text, and how far the score fell short."""

    fact_source: str
    original_fact: str
    proposed_fact: str
    required_score_delta: float
    prevented_halt: bool


@dataclass
class CounterfactualHaltDiagnostic:
    """One change for each retrieved fact. It is arithmetic on the score: nothing is scored again."""

    question: str
    observed_score: float
    threshold: float
    best_change: CounterfactualFactChange | None
    candidates: list[CounterfactualFactChange]


@dataclass
class HaltEvidence:
    """Why an answer or a stream was halted."""

    reason: str
    last_score: float
    evidence_chunks: list[EvidenceChunk]
    nli_scores: list[float] | None = None
    suggested_action: str = ""
    trace_attribution: HaltTraceAttribution | None = None
    counterfactual_diagnostic: CounterfactualHaltDiagnostic | None = None
