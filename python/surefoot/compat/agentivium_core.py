"""The names of agentivium-core 0.6.0. All of them can be imported from here, without `install()`."""

from functools import partial
from typing import TYPE_CHECKING

from surefoot.compat import _aliases

if TYPE_CHECKING:
    from surefoot.assistant import *  # noqa: F403
    from surefoot.decision import *  # noqa: F403
    from surefoot.memory import *  # noqa: F403

    __version__: str

_assistant = partial(_aliases.names_from, "surefoot.assistant")
_decision = partial(_aliases.names_from, "surefoot.decision")
_memory = partial(_aliases.names_from, "surefoot.memory")

_MODULES = {
    "approval.guard": _decision("ExecutionGuard ExecutionGuardResult"),
    "approval.models": _decision("ApprovalRecord ApprovalRequest"),
    "approval.policy": _decision("ApprovalPolicy AuthorizationPolicy"),
    "audit.store": _decision("AuditStore InMemoryAuditStore JsonLinesAuditStore"),
    "audit.trace": _decision("AuditEvent AuditTrace"),
    "clarification.ambiguity": _assistant("IntentAmbiguity"),
    "clarification.planner": _assistant("BlockingFirstClarificationPlanner ClarificationPlanner"),
    "clarification.request": _assistant("ClarificationAnswer ClarificationQuestion ClarificationRequest"),
    "common.models": _decision(
        "ActorReference ComponentDescriptor PredicateSpec SourceReference StrictModel VersionedModel utc_now"
    ),
    "context.builder": _assistant("ContextBuilder"),
    "context.freshness": _decision(
        "ExpiryFreshnessPolicy FreshnessAssessment FreshnessPolicy FreshnessStatus"
    ),
    "context.pack": _assistant("ContextItem ContextPack"),
    "context.snapshot": _decision("ContextSnapshot"),
    "conversation.state": _assistant("ConversationState ConversationTurn"),
    "conversation.store": _assistant("ConversationStore InMemoryConversationStore JsonConversationStore"),
    "decision.decisor": _decision("Decisor"),
    "decision.models": _decision("Decision DecisionCondition"),
    "errors.base": _decision(
        "AdapterExecutionError AgentiviumCoreError EvaluationFailure InsufficientEvidenceError "
        "PolicyValidationError ProviderFailure SchemaValidationError UnsupportedSemanticsError "
        "VerificationFailure"
    ),
    "eval.record": _assistant("EvaluationRecord"),
    "eval.result": _assistant("EvaluationResult"),
    "eval.sample": _assistant("EvaluationSample"),
    "evidence.derivation": _decision("Derivation"),
    "evidence.models": _decision("Claim EvidenceBundle EvidenceItem EvidenceKind EvidenceRequirement"),
    "evidence.validation": _decision(
        "EvidenceRequirementProvider EvidenceValidator GenericEvidenceValidator"
    ),
    "intent.base": _assistant("IntentIR IntentParser"),
    "intent.models": _decision(
        "AllowanceSpec Ambiguity Assumption Constraint Intent Objective Preference RelaxationRule"
    ),
    "intent.updater": _assistant("IntentUpdater"),
    "llm.client": _assistant("LLMClient MockLLMClient"),
    "llm.message": _assistant("LLMMessage"),
    "llm.prompt": _assistant("PromptTemplate"),
    "llm.request": _assistant("LLMRequest"),
    "llm.response": _assistant("LLMResponse LLMUsage"),
    "llm.structured": _assistant("StructuredOutputParser StructuredOutputSpec"),
    "llm.trace": _assistant("LLMCallTrace"),
    "memory.compaction": _memory(
        "CompactionPolicy CompactionResult ConversationCompactor ConversationSummary "
        "DeterministicConversationCompactor"
    ),
    "memory.record": _memory("MemoryRecord MemoryScope MemoryStatus"),
    "memory.store": _memory(
        "InMemoryMemoryStore JsonMemoryStore MemoryMatch MemoryQuery MemoryStore supersede_memory"
    ),
    "planner.action": _assistant("ActionPlan"),
    "planner.base": _assistant("Planner"),
    "policy.base": _assistant("PolicyValidator"),
    "policy.models": _decision("PolicyRule PolicySnapshot"),
    "policy.provider": _decision("PolicyEvaluator"),
    "policy.result": _assistant("ValidationIssue ValidationResult"),
    "retrieval.embedding": _memory("EmbeddingClient EmbeddingRequest EmbeddingResponse"),
    "retrieval.retriever": _memory("MemoryRetriever RetrievalQuery RetrievalResult Retriever"),
    "retrieval.vector": _memory("InMemoryVectorStore VectorMatch VectorRecord VectorRetriever VectorStore"),
    "serialization.codecs": _decision("canonical_json content_hash"),
    "serialization.schema": _decision("json_schema"),
    "testing.compliance": _decision("ProviderComplianceResult check_provider")
    | _memory("RuntimeComplianceResult check_memory_store check_retriever")
    | _aliases.names_from("surefoot.decision._verification.compliance", "R T"),
    "tools.base": _assistant("ToolAdapter"),
    "tools.permission": _assistant("ToolPermission ToolPermissionChecker"),
    "tools.record": _assistant("ToolCallRecord"),
    "trace.event": _assistant("TraceEvent"),
    "trace.execution": _assistant("ExecutionTrace"),
    "trace.recorder": _assistant("InMemoryTraceRecorder TraceRecorder"),
    "verification.admissibility": _decision(
        "AdmissibilityPolicy AdmissibilityResult StrictAdmissibilityPolicy"
    ),
    "verification.case": _decision("VerificationCase"),
    "verification.checks": _decision("CheckResult CheckStatus"),
    "verification.counterfactual": _decision(
        "ComparisonResult CounterfactualAssessment CounterfactualProvider CounterfactualStatus "
        "DecisionComparator"
    ),
    "verification.deviation": _decision("Deviation DeviationStatus"),
    "verification.pipeline": _decision(
        "CallableCheck ConstraintEvaluator CounterfactualEvaluator DecisionValidator PolicyEvaluator "
        "PreferenceAssessment PreferenceEvaluator ProviderRegistry RelaxationEvaluator "
        "VerificationPipeline"
    ),
    "verification.relation": _decision("IntentDecisionRelation classify_relation"),
    "verification.result": _decision("StageDiagnostic VerificationOutcome VerificationResult"),
}
#: A package has the names of its modules, but for these.
_ONLY_IN_MODULES = {
    "common": "StrictModel",
    "policy": "PolicyEvaluator",
    "testing": "R T",
    "verification": "CallableCheck",
}
#: The root has the names of the packages, but for these.
_ONLY_IN_PACKAGES = {
    "approval": "ApprovalPolicy AuthorizationPolicy",
    "audit": "AuditStore JsonLinesAuditStore",
    "common": "JSONValue PredicateSpec VersionedModel utc_now",
    "evidence": "Claim Derivation EvidenceRequirement GenericEvidenceValidator",
    "intent": "AllowanceSpec Ambiguity Assumption",
    "verification": "AdmissibilityPolicy ComparisonResult PreferenceAssessment StageDiagnostic "
    "StrictAdmissibilityPolicy classify_relation",
}
_NOT_IN_ROOT = ("errors", "serialization", "testing")


def _without(names: _aliases.Names, unwanted: str) -> _aliases.Names:
    return {name: home for name, home in names.items() if name not in unwanted.split()}


def _all_modules() -> dict[str, _aliases.Names]:
    packages = {"common": _decision("JSONValue")}
    for path, names in _MODULES.items():
        package = path.partition(".")[0]
        packages[package] = packages.get(package, {}) | _without(names, _ONLY_IN_MODULES.get(package, ""))
    root: _aliases.Names = {}
    for package, names in packages.items():
        if package not in _NOT_IN_ROOT:
            root |= _without(names, _ONLY_IN_PACKAGES.get(package, ""))
    return {"": root, **packages, **_MODULES}


_PACKAGE = _aliases.Package(root="agentivium_core", version="0.6.0", modules=_all_modules())

_aliases.serve_as(__name__, _PACKAGE)
