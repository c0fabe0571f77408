"""What `CoherenceAgent` returns."""

from dataclasses import dataclass

from surefoot.coherence._outcomes.records import CoherenceScore, HaltEvidence
from surefoot.coherence._outcomes.safety_event import SafetyEvent


@dataclass
class ReviewResult:
    """What `CoherenceAgent.process` returns."""

    output: str
    coherence: CoherenceScore | None
    halted: bool
    candidates_evaluated: int
    fallback_used: bool = False
    halt_evidence: HaltEvidence | None = None
    safety_events: tuple[SafetyEvent, ...] = ()
