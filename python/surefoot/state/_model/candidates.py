"""What the two states hold, and their plain views."""

from pydantic import BaseModel, Field, RootModel

#: A field's settled value, of any type.
CanonicalFieldValue = object


class Inference(BaseModel):
    """Why a mutator believes what it does about a field."""

    content: str
    mutator_id: str | None = None
    message_id: str | None = None


class ValueConfidence(BaseModel):
    """A candidate value. A confidence below 0 speaks against it."""

    value: object
    confidence: float = Field(default=0.0, ge=-1.0, le=1.0)


class InterpretiveFieldState(BaseModel):
    """Every candidate that a field has had, oldest first, and the latest inference."""

    inference: Inference | None = None
    values: list[ValueConfidence] = Field(default_factory=list)


class InterpretiveStateSchema(RootModel[dict[str, InterpretiveFieldState]]):
    """The candidate values at each path, as plain data."""

    root: dict[str, InterpretiveFieldState] = Field(default_factory=dict)


class CanonicalStateSchema(RootModel[dict[str, CanonicalFieldValue]]):
    """The settled value at each path, as plain data."""

    root: dict[str, CanonicalFieldValue] = Field(default_factory=dict)


def answers(field: InterpretiveFieldState) -> list[ValueConfidence]:
    """The candidates, without the `(None, 1.0)` that the factory puts first in a blank field."""
    values = field.values
    return values[1:] if values and values[0].value is None and values[0].confidence == 1.0 else values


def best(field: InterpretiveFieldState) -> ValueConfidence | None:
    """The most confident candidate, and the earliest on a tie. The placeholder is best only if alone."""
    return max(answers(field) or field.values, key=lambda candidate: candidate.confidence, default=None)
