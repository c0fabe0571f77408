"""Questions for the user about what is unclear."""

from abc import ABC, abstractmethod
from typing import Any, Literal

from pydantic import BaseModel, Field

from surefoot.assistant._context import ContextPack


class IntentAmbiguity(BaseModel):
    """A field of an intent whose value is in doubt."""

    field: str
    ambiguity_type: Literal[
        "missing_required",
        "underspecified",
        "conflicting",
        "context_dependent",
        "policy_sensitive",
        "unsafe_or_unclear",
    ]
    severity: Literal["blocking", "non_blocking", "advisory"]
    reason: str
    candidate_values: list[str] = Field(default_factory=list)
    question: str | None = None
    evidence: list[dict[str, Any]] = Field(default_factory=list)
    metadata: dict[str, Any] = Field(default_factory=dict)


class ClarificationQuestion(BaseModel):
    """What to ask about one field."""

    field: str
    question: str
    required: bool = True
    candidate_values: list[str] = Field(default_factory=list)
    reason: str
    metadata: dict[str, Any] = Field(default_factory=dict)


class ClarificationRequest(BaseModel):
    """The questions for one turn."""

    questions: list[ClarificationQuestion]
    blocking_fields: list[str] = Field(default_factory=list)
    source_ambiguities: list[IntentAmbiguity] = Field(default_factory=list)
    metadata: dict[str, Any] = Field(default_factory=dict)


class ClarificationAnswer(BaseModel):
    """The user's values, by field."""

    answers: dict[str, Any]
    raw_response: str | None = None
    metadata: dict[str, Any] = Field(default_factory=dict)


class ClarificationPlanner(ABC):
    """Decides what to ask a user whose request is ambiguous."""

    @abstractmethod
    def plan_clarification(
        self, ambiguities: list[IntentAmbiguity], context: ContextPack | None = None
    ) -> ClarificationRequest:
        """Chooses what to ask."""


class BlockingFirstClarificationPlanner(ClarificationPlanner):
    """Asks about each blocking ambiguity, in order, and about no other."""

    def plan_clarification(
        self, ambiguities: list[IntentAmbiguity], context: ContextPack | None = None
    ) -> ClarificationRequest:
        blocking = [each for each in ambiguities if each.severity == "blocking"]
        questions = [
            ClarificationQuestion(
                field=each.field,
                question=each.question or f"Please provide a value for {each.field}.",
                required=True,
                candidate_values=each.candidate_values,
                reason=each.reason,
            )
            for each in blocking
        ]
        return ClarificationRequest(
            questions=questions,
            blocking_fields=[each.field for each in blocking],
            source_ambiguities=blocking,
        )
