"""What a streaming kernel reports."""

from dataclasses import dataclass, field
from typing import Any

from surefoot.coherence._outcomes.records import HaltEvidence
from surefoot.coherence._outcomes.safety_event import SafetyEvent


@dataclass
class TokenEvent:
    """One token, with the score of all the text up to it. `timestamp` is in monotonic seconds."""

    token: str
    index: int
    coherence: float
    timestamp: float
    halted: bool = False
    warning: bool = False
    evidence: str | None = None
    halt_evidence: HaltEvidence | None = None
    safety_event: SafetyEvent | None = None
    debug_info: dict[str, Any] | None = None


@dataclass
class StreamSession:
    """One stream, from its first token to its end or its halt. Times are in monotonic seconds."""

    tokens: list[str] = field(default_factory=list)
    events: list[TokenEvent] = field(default_factory=list)
    coherence_history: list[float] = field(default_factory=list)
    halted: bool = False
    soft_halted: bool = False
    halt_index: int = -1
    halt_reason: str = ""
    halt_evidence: str | None = None
    halt_evidence_structured: HaltEvidence | None = None
    structured_recovery: object = None
    safety_events: list[SafetyEvent] = field(default_factory=list)
    start_time: float = 0.0
    end_time: float = 0.0
    warning_count: int = 0
    debug_log: list[dict[str, Any]] = field(default_factory=list)

    @property
    def output(self) -> str:
        """The text that may be shown: all of it, or what came before a halt that was not soft."""
        is_cut = self.halted and not self.soft_halted and self.halt_index >= 0
        return "".join(self.tokens[: self.halt_index] if is_cut else self.tokens)

    @property
    def token_count(self) -> int:
        return len(self.tokens)

    @property
    def avg_coherence(self) -> float:
        total = 0.0
        for score in self.coherence_history:  # `sum` rounds differently from Python 3.12 on.
            total += float(score)
        return total / len(self.coherence_history) if self.coherence_history else 0.0

    @property
    def min_coherence(self) -> float:
        return min(self.coherence_history, default=0.0)

    @property
    def duration_ms(self) -> float:
        return (self.end_time - self.start_time) * 1000
