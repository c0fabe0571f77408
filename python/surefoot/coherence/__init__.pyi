"""Generate candidate answers, score them, and halt or fall back; halt streams; hooks."""

from ._answering.agent import CoherenceAgent as CoherenceAgent
from ._generation.generators import LLMGenerator as LLMGenerator, MockGenerator as MockGenerator
from ._generation.providers import (
    AnthropicProvider as AnthropicProvider,
    LLMProvider as LLMProvider,
    OpenAIProvider as OpenAIProvider,
)
from ._halting.async_streaming import AsyncStreamingKernel as AsyncStreamingKernel
from ._halting.monitor import HaltMonitor as HaltMonitor, SafetyKernel as SafetyKernel
from ._halting.streaming import StreamingKernel as StreamingKernel
from ._halting.tracing import TokenTraceCallback as TokenTraceCallback, TokenTraceEvent as TokenTraceEvent
from ._hooks.containment import (
    BreakoutFinding as BreakoutFinding,
    ContainmentGuard as ContainmentGuard,
    ContainmentVerdict as ContainmentVerdict,
    RealityAnchor as RealityAnchor,
)
from ._hooks.feedback import (
    FeedbackLog as FeedbackLog,
    RecallOutcome as RecallOutcome,
    recall_outcome as recall_outcome,
)
from ._hooks.passport import (
    CrossOrgPassport as CrossOrgPassport,
    PassportVerdict as PassportVerdict,
    PassportVerifier as PassportVerifier,
)
from ._hooks.physical import (
    GroundingHook as GroundingHook,
    GroundingVerdict as GroundingVerdict,
    PhysicalAction as PhysicalAction,
    Violation as Violation,
)
from ._outcomes.records import (
    ClaimAttribution as ClaimAttribution,
    CoherenceScore as CoherenceScore,
    CounterfactualFactChange as CounterfactualFactChange,
    CounterfactualHaltDiagnostic as CounterfactualHaltDiagnostic,
    EvidenceChunk as EvidenceChunk,
    HaltEvidence as HaltEvidence,
    HaltTraceAttribution as HaltTraceAttribution,
    ScoringEvidence as ScoringEvidence,
)
from ._outcomes.review import ReviewResult as ReviewResult
from ._outcomes.safety_event import SafetyEvent as SafetyEvent
from ._outcomes.session import StreamSession as StreamSession, TokenEvent as TokenEvent
from ._scoring.contradiction import (
    ContradictionHalt as ContradictionHalt,
    ContradictionHaltDecision as ContradictionHaltDecision,
    ContradictionResult as ContradictionResult,
    ContradictionScorer as ContradictionScorer,
)
from ._scoring.gate import StreamingCoherenceGate as StreamingCoherenceGate, ends_claim as ends_claim
from ._scoring.scorer import CoherenceScorer as CoherenceScorer
from ._stores.backends import InMemoryBackend as InMemoryBackend, VectorBackend as VectorBackend
from ._stores.keyword_store import GroundTruthStore as GroundTruthStore
from ._stores.vector_store import VectorGroundTruthStore as VectorGroundTruthStore
