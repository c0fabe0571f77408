"""A form's fields, and the blank states that they give."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path

from pydantic import BaseModel, Field, PrivateAttr, RootModel

from surefoot._native import deep_copy
from surefoot.state._model.candidates import InterpretiveFieldState, ValueConfidence
from surefoot.state._model.shapes import Shape
from surefoot.state._model.states import (
    BaseCanonicalState,
    BaseInterpretiveState,
    CanonicalState,
    InterpretiveState,
)


class SourceType(str, Enum):
    """The format of the file that a schema came from."""

    YAML = "yaml"
    JSON = "json"
    OPENAPI = "openapi"
    CUSTOM = "custom"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Origin:
    """The definition that a field was read from, which says more than the field can, such as the rules
    for an array's items. It takes no part in equality."""

    shape: Shape | None = field(default=None, compare=False)
    #: What the field was given, to tell whether it has been changed since.
    field_type: str = field(default="", compare=False)
    rules: object = field(default=None, compare=False)


class SchemaField(BaseModel):
    """One property. For an object or an array of objects, `default_value` is the dict of its children."""

    field_id: str
    field_type: str = "string"
    label: str = ""
    description: str = ""
    required: bool = False
    default_value: object | None = None
    validation_rules: dict[str, object] = Field(default_factory=dict)
    metadata: dict[str, object] = Field(default_factory=dict)
    _origin: Origin = PrivateAttr(default_factory=Origin)


class Schema(RootModel[dict[str, SchemaField]]):
    """A form's fields, by name."""

    root: dict[str, SchemaField] = Field(default_factory=dict)


class BaseSpecExtractor(ABC):
    """Reads a form's schema from a file."""

    @abstractmethod
    def read(self, source: str | Path) -> Schema: ...


def children(parent: SchemaField) -> dict[str, SchemaField]:
    """The fields in `default_value`. In a schema that has been through JSON, they are dicts."""
    held = parent.default_value
    if not isinstance(held, dict) or not all(
        isinstance(child, SchemaField) or (isinstance(child, dict) and "field_id" in child)
        for child in held.values()
    ):
        return {}
    return {name: SchemaField.model_validate(child) for name, child in held.items()}


def members(parent: SchemaField) -> dict[str, SchemaField]:
    """The children that get paths of their own. An array is one leaf."""
    return {} if parent.field_type.startswith("array") else children(parent)


def default_of(leaf: SchemaField) -> object:
    is_container = isinstance(leaf.default_value, dict) and (not leaf.default_value or children(leaf))
    return None if is_container else deep_copy(leaf.default_value)


def descend(fields: Mapping[str, SchemaField]) -> Iterator[tuple[tuple[str, ...], SchemaField, bool]]:
    """Each field's keys from the root, the field, and whether it is a leaf. Parents come first."""
    stack: list[tuple[tuple[str, ...], SchemaField]] = [((n,), f) for n, f in reversed(list(fields.items()))]
    while stack:
        keys, member = stack.pop()
        below = members(member)
        yield keys, member, not below
        stack += [((*keys, name), child) for name, child in reversed(below.items())]


class BaseStateFactory(ABC):
    """Makes the blank states of a form."""

    @abstractmethod
    def create_canonical_state(self, schema: Schema) -> BaseCanonicalState: ...

    @abstractmethod
    def create_interpretive_state(self, canonical_state: BaseCanonicalState) -> BaseInterpretiveState: ...


class StateFactory(BaseStateFactory):
    """Makes blank states that hold a schema's defaults."""

    def create_canonical_state(self, schema: Schema) -> CanonicalState:
        """Each leaf's path holds its default, or None."""
        state = CanonicalState()
        for keys, member, is_leaf in descend(schema.root):
            if is_leaf:
                state.set_field(".".join(keys), default_of(member))
        return state

    def create_interpretive_state(self, canonical_state: BaseCanonicalState) -> InterpretiveState:
        """Every path gets one candidate: its canonical value, at confidence 1."""
        state = InterpretiveState()
        for path, value in canonical_state.iter_fields():
            candidate = ValueConfidence(value=deep_copy(value), confidence=1.0)
            state.set_field(path, InterpretiveFieldState(values=[candidate]))
        return state
