"""Fills in a form through conversation. Start from `Conversation`."""

from surefoot.state._forms.readers import OpenAPIReader, schema_of
from surefoot.state._hypergraph.graph import DirectedAcyclicHypergraph
from surefoot.state._hypergraph.nodes import DirectedAcyclicHypergraphEdge, DirectedAcyclicHypergraphNode
from surefoot.state._model.actions import ActionContext, ActionResult, ActionStatus, BaseAction
from surefoot.state._model.candidates import (
    CanonicalFieldValue,
    CanonicalStateSchema,
    Inference,
    InterpretiveFieldState,
    InterpretiveStateSchema,
    ValueConfidence,
)
from surefoot.state._model.clients import BaseLLMClient, FieldExtraction, ScriptedLLMClient
from surefoot.state._model.evaluator import (
    BaseEvaluator,
    EvaluationContext,
    EvaluationResult,
    Evaluator,
    FieldComparison,
    LLMEvaluator,
    StateComparison,
)
from surefoot.state._model.mutator import (
    BaseMutator,
    LLMMutator,
    MutationContext,
    MutationResult,
    StructuredInput,
)
from surefoot.state._model.orchestrator import (
    ActionResultData,
    AgentInput,
    InputType,
    InteractionRequest,
    InteractionType,
    LangState,
    LangStateConfig,
)
from surefoot.state._model.projectors import (
    BaseProjector,
    BaseProjectorCanonicalState,
    BaseProjectorUI,
    CanonicalProjectionContext,
    CanonicalProjectionResult,
    CanonicalProjectionStrategy,
    ProjectionContext,
    ProjectionResult,
    UIComponent,
    UIComponentType,
    UIProjectionContext,
    UIProjectionResult,
)
from surefoot.state._model.schema import (
    BaseSpecExtractor,
    BaseStateFactory,
    Schema,
    SchemaField,
    SourceType,
    StateFactory,
)
from surefoot.state._model.states import (
    BaseCanonicalState,
    BaseInterpretiveState,
    BaseState,
    CanonicalState,
    InterpretiveState,
    State,
)
from surefoot.state._model.stores import (
    BaseSnapshotStore,
    BaseStateRepository,
    InMemorySnapshotStore,
    InMemoryStateRepository,
    Snapshot,
)
from surefoot.state._turns.asking import QuestionProjector
from surefoot.state._turns.conversation import Conversation
from surefoot.state._turns.extraction import FormMutator
from surefoot.state._turns.grounding import ClaimVerifier
from surefoot.state._turns.settling import ValueProjector
from surefoot.state._turns.turn import FormResult

__all__ = [
    "ActionContext",
    "ActionResult",
    "ActionResultData",
    "ActionStatus",
    "AgentInput",
    "BaseAction",
    "BaseCanonicalState",
    "BaseEvaluator",
    "BaseInterpretiveState",
    "BaseLLMClient",
    "BaseMutator",
    "BaseProjector",
    "BaseProjectorCanonicalState",
    "BaseProjectorUI",
    "BaseSnapshotStore",
    "BaseSpecExtractor",
    "BaseState",
    "BaseStateFactory",
    "BaseStateRepository",
    "CanonicalFieldValue",
    "CanonicalProjectionContext",
    "CanonicalProjectionResult",
    "CanonicalProjectionStrategy",
    "CanonicalState",
    "CanonicalStateSchema",
    "ClaimVerifier",
    "Conversation",
    "DirectedAcyclicHypergraph",
    "DirectedAcyclicHypergraphEdge",
    "DirectedAcyclicHypergraphNode",
    "EvaluationContext",
    "EvaluationResult",
    "Evaluator",
    "FieldComparison",
    "FieldExtraction",
    "FormMutator",
    "FormResult",
    "InMemorySnapshotStore",
    "InMemoryStateRepository",
    "Inference",
    "InputType",
    "InteractionRequest",
    "InteractionType",
    "InterpretiveFieldState",
    "InterpretiveState",
    "InterpretiveStateSchema",
    "LLMEvaluator",
    "LLMMutator",
    "LangState",
    "LangStateConfig",
    "MutationContext",
    "MutationResult",
    "OpenAPIReader",
    "ProjectionContext",
    "ProjectionResult",
    "QuestionProjector",
    "Schema",
    "SchemaField",
    "ScriptedLLMClient",
    "Snapshot",
    "SourceType",
    "State",
    "StateComparison",
    "StateFactory",
    "StructuredInput",
    "UIComponent",
    "UIComponentType",
    "UIProjectionContext",
    "UIProjectionResult",
    "ValueConfidence",
    "ValueProjector",
    "schema_of",
]
