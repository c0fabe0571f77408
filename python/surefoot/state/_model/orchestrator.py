"""The interface of an orchestrator, and what goes in and out of a turn."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import Enum
from typing import Generic, Self, TypeVar

from pydantic import BaseModel, Field

from surefoot.state._model.candidates import CanonicalStateSchema, InterpretiveStateSchema
from surefoot.state._model.mutator import BaseMutator
from surefoot.state._model.projectors import BaseProjectorCanonicalState, BaseProjectorUI
from surefoot.state._model.schema import BaseSpecExtractor, Schema
from surefoot.state._model.states import BaseCanonicalState, BaseInterpretiveState

TContext = TypeVar("TContext")


class InputType(str, Enum):
    """What kind of input a user gave."""

    TEXT = "text"
    ACTION = "action"
    SELECTION = "selection"
    CONFIRMATION = "confirmation"
    FILE = "file"
    SYSTEM = "system"


class InteractionType(str, Enum):
    """What the user is asked for next."""

    PROMPT = "prompt"
    SELECTION = "selection"
    CONFIRMATION = "confirmation"
    ACTION = "action"
    COMPLETE = "complete"


class AgentInput(BaseModel):
    """What the user did."""

    input_type: InputType = InputType.TEXT
    text: str | None = None
    action: str | None = None
    action_data: dict[str, object] | None = None
    selection: list[object] | None = None
    field_id: str | None = None
    confirmed: bool | None = None
    files: list[dict[str, object]] | None = None
    metadata: dict[str, object] | None = None

    @classmethod
    def from_text(cls, text: str) -> Self:
        return cls(input_type=InputType.TEXT, text=text)

    @classmethod
    def from_action(cls, action: str, data: dict[str, object] | None = None) -> Self:
        return cls(input_type=InputType.ACTION, action=action, action_data=data)

    @classmethod
    def from_selection(cls, selection: list[object], field_id: str | None = None) -> Self:
        return cls(input_type=InputType.SELECTION, selection=selection, field_id=field_id)

    @classmethod
    def from_confirmation(cls, field_id: str | None, confirmed: bool) -> Self:
        return cls(input_type=InputType.CONFIRMATION, field_id=field_id, confirmed=confirmed)

    def is_empty(self) -> bool:
        """`""` and `False` are not empty."""
        unset = self.text is None and self.action is None and self.confirmed is None
        return unset and not self.selection and not self.files


class InteractionRequest(BaseModel):
    """What to ask the user next."""

    interaction_type: InteractionType
    prompt: str = ""
    components: list[object] = Field(default_factory=list)
    options: dict[str, list[object]] = Field(default_factory=dict)
    state: InterpretiveStateSchema | None = None
    canonical_state: CanonicalStateSchema | None = None
    pending_fields: list[str] = Field(default_factory=list)
    metadata: dict[str, object] = Field(default_factory=dict)


class ActionResultData(BaseModel):
    """A finished form, and what came of its action."""

    state: InterpretiveStateSchema
    canonical_state: CanonicalStateSchema
    success: bool = True
    action_data: dict[str, object] = Field(default_factory=dict)
    metadata: dict[str, object] = Field(default_factory=dict)


class LangStateConfig(BaseModel):
    """The settings of an orchestrator."""

    schema_source: str | None = None
    confidence_threshold: float = 0.7
    require_confirmation: bool = False
    conversation_history_limit: int = 100
    metadata: dict[str, object] = Field(default_factory=dict)


class LangState(ABC, Generic[TContext]):
    """Holds the parts of a conversation. `Conversation` is the one that runs them."""

    def __init__(
        self,
        spec_extractor: BaseSpecExtractor | None = None,
        mutator: BaseMutator[TContext] | None = None,
        projector_canonical: BaseProjectorCanonicalState | None = None,
        projectors_ui: BaseProjectorUI | Sequence[BaseProjectorUI] | None = None,
    ) -> None:
        self._spec_extractor = spec_extractor
        self._mutator = mutator
        self._projector_canonical = projector_canonical
        self._projectors_ui = _as_list(projectors_ui)
        self._schema: Schema | None = None
        self._canonical_state: BaseCanonicalState | None = None
        self._interpretive_state: BaseInterpretiveState | None = None
        self._conversation_history: list[dict[str, str]] = []
        self._action_handlers: list[Callable[[ActionResultData], object]] = []

    @abstractmethod
    async def initialize(self, config: LangStateConfig) -> None: ...

    @abstractmethod
    async def invoke(
        self, agent_input: AgentInput | None = None, metadata: dict[str, object] | None = None
    ) -> InteractionRequest | ActionResultData: ...

    @abstractmethod
    async def get_current_state(self) -> BaseInterpretiveState: ...

    @abstractmethod
    async def get_canonical_state(self) -> BaseCanonicalState: ...

    @abstractmethod
    async def reset(self) -> InteractionRequest: ...

    @property
    def spec_extractor(self) -> BaseSpecExtractor | None:
        return self._spec_extractor

    @property
    def mutator(self) -> BaseMutator[TContext] | None:
        return self._mutator

    @property
    def projector_canonical(self) -> BaseProjectorCanonicalState | None:
        return self._projector_canonical

    @property
    def projectors_ui(self) -> list[BaseProjectorUI]:
        return self._projectors_ui

    @property
    def schema(self) -> Schema | None:
        return self._schema

    def set_spec_extractor(self, spec_extractor: BaseSpecExtractor) -> None:
        self._spec_extractor = spec_extractor

    def set_schema(self, schema: Schema) -> None:
        self._schema = schema

    def set_mutator(self, mutator: BaseMutator[TContext]) -> None:
        self._mutator = mutator

    def set_projector_canonical(self, projector: BaseProjectorCanonicalState) -> None:
        self._projector_canonical = projector

    def set_projector_ui(self, projector: BaseProjectorUI | Sequence[BaseProjectorUI]) -> None:
        """Replaces all of the UI projectors."""
        self._projectors_ui = _as_list(projector)

    def add_projector_ui(self, projector: BaseProjectorUI) -> None:
        self._projectors_ui.append(projector)

    def add_action_handler(self, handler: Callable[[ActionResultData], object]) -> None:
        self._action_handlers.append(handler)

    def get_conversation_history(self) -> list[dict[str, str]]:
        """A copy."""
        return [dict(message) for message in self._conversation_history]


def _as_list(projectors: BaseProjectorUI | Sequence[BaseProjectorUI] | None) -> list[BaseProjectorUI]:
    if projectors is None:
        return []
    return list(projectors) if isinstance(projectors, Sequence) else [projectors]
