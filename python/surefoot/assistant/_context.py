"""What a model is told along with a request."""

from abc import ABC, abstractmethod
from typing import Any, Literal

from pydantic import BaseModel, Field

from surefoot.assistant._conversation import ConversationState, ConversationTurn


class ContextItem(BaseModel):
    """One piece of background, and how far it can be trusted."""

    source: str
    content: dict[str, Any]
    trust_level: Literal["user_provided", "retrieved", "inferred", "policy", "tool"]
    confidence: float | None = None
    metadata: dict[str, Any] = Field(default_factory=dict)


class ContextPack(BaseModel):
    """A request with its conversation and background."""

    request: str
    conversation: list[ConversationTurn] = Field(default_factory=list)
    items: list[ContextItem] = Field(default_factory=list)
    metadata: dict[str, Any] = Field(default_factory=dict)


class ContextBuilder(ABC):
    """Gathers what a model needs to know for a request."""

    @abstractmethod
    def build(
        self,
        request: str,
        conversation: ConversationState | None = None,
        metadata: dict[str, Any] | None = None,
    ) -> ContextPack:
        """Gathers the background for a request."""
