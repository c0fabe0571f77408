"""The interfaces of the projectors, which settle values and choose the next question."""

from abc import ABC, abstractmethod
from enum import Enum
from typing import Generic, TypeVar

from pydantic import BaseModel, Field

from surefoot.state._model.candidates import CanonicalStateSchema, InterpretiveStateSchema
from surefoot.state._model.schema import Schema


class CanonicalProjectionStrategy(str, Enum):
    """How one of a field's candidate values is chosen."""

    HIGHEST_CONFIDENCE = "highest_confidence"
    THRESHOLD = "threshold"
    LLM_RESOLVE = "llm_resolve"
    MANUAL = "manual"
    CUSTOM = "custom"


class UIComponentType(str, Enum):
    """The kinds of control."""

    TEXT_INPUT = "text_input"
    SELECT = "select"
    RADIO = "radio"
    CHECKBOX = "checkbox"
    DATE_PICKER = "date_picker"
    TIME_PICKER = "time_picker"
    FILE_UPLOAD = "file_upload"
    BUTTON = "button"
    TEXTAREA = "textarea"
    NUMBER_INPUT = "number_input"
    SLIDER = "slider"
    TOGGLE = "toggle"
    AUTOCOMPLETE = "autocomplete"
    CUSTOM = "custom"


class ProjectionContext(BaseModel):
    """The states that a projector reads."""

    interpretive_state: InterpretiveStateSchema
    canonical_state: CanonicalStateSchema | None = None
    metadata: dict[str, object] = Field(default_factory=dict)


class ProjectionResult(BaseModel):
    """What every projector gives back."""

    success: bool = True
    metadata: dict[str, object] = Field(default_factory=dict)


class CanonicalProjectionContext(ProjectionContext):
    """A state whose values are to be settled, and the rule to settle them by."""

    strategy: CanonicalProjectionStrategy = CanonicalProjectionStrategy.HIGHEST_CONFIDENCE
    confidence_threshold: float = 0.7


class CanonicalProjectionResult(ProjectionResult):
    """The values that are settled, and the fields that are still open or invalid."""

    updated_state: CanonicalStateSchema
    resolved_fields: dict[str, object] = Field(default_factory=dict)
    pending_fields: list[str] = Field(default_factory=list)
    validation_errors: dict[str, str] = Field(default_factory=dict)
    requires_confirmation: dict[str, object] = Field(default_factory=dict)
    actions_triggered: list[str] = Field(default_factory=list)


class UIComponent(BaseModel):
    """A control with which the user can fill in one field."""

    component_type: UIComponentType
    field_id: str
    label: str = ""
    placeholder: str = ""
    options: list[dict[str, object]] = Field(default_factory=list)
    validation_rules: dict[str, object] = Field(default_factory=dict)
    disabled: bool = False
    required: bool = False
    metadata: dict[str, object] = Field(default_factory=dict)


class UIProjectionContext(ProjectionContext):
    """A state and its conversation, from which to choose the next question."""

    conversation_history: list[dict[str, str]] = Field(default_factory=list)
    user_preferences: dict[str, object] = Field(default_factory=dict)


class UIProjectionResult(ProjectionResult):
    """The next question, and the controls to answer it with."""

    prompt: str = ""
    components: list[UIComponent] = Field(default_factory=list)
    suggestions: dict[str, list[object]] = Field(default_factory=dict)
    is_complete: bool = False
    next_fields: list[str] = Field(default_factory=list)


PC = TypeVar("PC", bound=ProjectionContext)
PR = TypeVar("PR", bound=ProjectionResult)


class BaseProjector(ABC, Generic[PC, PR]):
    """Derives something from a state, such as its settled values or the next question."""

    @abstractmethod
    async def project(self, context: PC) -> PR: ...

    @abstractmethod
    async def initialize(self, schema: Schema | None = None) -> None: ...


class BaseProjectorCanonicalState(BaseProjector[CanonicalProjectionContext, CanonicalProjectionResult]):
    """Settles candidates into one value for each path."""

    @abstractmethod
    async def can_trigger_action(self, context: CanonicalProjectionContext) -> bool: ...

    def get_strategy(self) -> CanonicalProjectionStrategy:
        return CanonicalProjectionStrategy.HIGHEST_CONFIDENCE


class BaseProjectorUI(BaseProjector[UIProjectionContext, UIProjectionResult]):
    """Chooses what to show and ask next."""

    @abstractmethod
    async def generate_prompt(self, context: UIProjectionContext) -> str: ...

    @abstractmethod
    def map_field_to_component(self, field_key: str) -> UIComponent: ...

    def get_supported_components(self) -> list[UIComponentType]:
        return list(UIComponentType)
