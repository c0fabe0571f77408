"""From a request to an intent, its validation and a plan."""

from abc import ABC, abstractmethod
from typing import Any, Literal

from pydantic import BaseModel, Field

from surefoot.assistant._clarification import ClarificationAnswer
from surefoot.assistant._context import ContextPack


class IntentIR(BaseModel):
    """A parsed request. Subclass it with your domain's fields."""

    ir_version: str = "0.1"
    domain: str
    raw_request: str | None = None
    metadata: dict[str, Any] = Field(default_factory=dict)


class IntentParser(ABC):
    """Turns a user's request into an intent."""

    @abstractmethod
    def parse(self, request: str, context: dict[str, Any] | None = None) -> IntentIR:
        """Reads the user's words."""


class IntentUpdater(ABC):
    """Revises an intent when the user has answered a question."""

    @abstractmethod
    def update(
        self, intent: IntentIR, answer: ClarificationAnswer, context: ContextPack | None = None
    ) -> IntentIR:
        """Works the user's answers into an intent."""


class ValidationIssue(BaseModel):
    """One thing that a policy has to say about an intent."""

    code: str
    severity: Literal["info", "warning", "blocking", "critical"]
    message: str
    field: str | None = None
    suggestion: str | None = None


class ValidationResult(BaseModel):
    """What a policy says of an intent."""

    valid: bool
    issues: list[ValidationIssue] = Field(default_factory=list)

    @property
    def blocking(self) -> bool:
        """Whether an issue is blocking or critical, whatever `valid` says."""
        return any(issue.severity in ("blocking", "critical") for issue in self.issues)


class PolicyValidator(ABC):
    """Checks an intent against a policy."""

    @abstractmethod
    def validate(self, intent: IntentIR, policy: dict[str, Any] | None = None) -> ValidationResult:
        """Holds an intent to a policy."""


class ActionPlan(BaseModel):
    """What to do next."""

    action: Literal["execute", "generate", "ask_clarification", "repair", "reject", "defer"]
    reason: str | None = None
    payload: dict[str, Any] = Field(default_factory=dict)


class Planner(ABC):
    """Turns a validated intent into a plan of action."""

    @abstractmethod
    def plan(self, intent: IntentIR, validation: ValidationResult) -> ActionPlan:
        """Chooses the next step."""
