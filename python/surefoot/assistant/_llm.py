"""Requests to a language model and its replies, in no vendor's terms."""

import json
from abc import ABC, abstractmethod
from typing import Any, Literal

from pydantic import AliasChoices, BaseModel, Field

from surefoot._common.errors import InputTypeError


class LLMMessage(BaseModel):
    """One message of a prompt."""

    role: Literal["system", "user", "assistant", "tool"]
    content: str
    metadata: dict[str, Any] = Field(default_factory=dict)


class LLMRequest(BaseModel):
    """A prompt, and how to sample the reply."""

    model: str | None = None
    messages: list[LLMMessage]
    temperature: float = 0.0
    max_tokens: int | None = None
    stop: list[str] | None = None
    response_format: dict[str, Any] | None = None
    metadata: dict[str, Any] = Field(default_factory=dict)


class LLMUsage(BaseModel):
    """What a call cost."""

    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    total_tokens: int | None = None
    latency_ms: float | None = None


class LLMResponse(BaseModel):
    """A model's reply."""

    content: str
    model: str | None = None
    usage: LLMUsage | None = None
    raw: dict[str, Any] | None = None
    metadata: dict[str, Any] = Field(default_factory=dict)


class LLMClient(ABC):
    """A language model, as the other parts of this package call it."""

    @abstractmethod
    def generate(self, request: LLMRequest) -> LLMResponse:
        """Calls the model."""


class MockLLMClient(LLMClient):
    """For tests: it gives one reply to every request."""

    def __init__(self, response: str, model: str = "mock") -> None:
        self.response = response
        self.model = model

    def generate(self, request: LLMRequest) -> LLMResponse:
        return LLMResponse(content=self.response, model=self.model, metadata={"mock": True})


class PromptTemplate(BaseModel):
    """A system message, and a user message with `str.format` fields."""

    name: str
    version: str = "0.1"
    system: str
    user_template: str
    metadata: dict[str, Any] = Field(default_factory=dict)

    def render(self, variables: dict[str, Any]) -> list[LLMMessage]:
        """Braces in the variables, and in the system message, stay text."""
        return [
            LLMMessage(role="system", content=self.system),
            LLMMessage(role="user", content=self.user_template.format(**variables)),
        ]


class StructuredOutputSpec(BaseModel):
    """The JSON Schema that a reply should follow. Give it as `schema=` or as `output_schema=`."""

    name: str
    output_schema: dict[str, Any] = Field(
        alias="schema", validation_alias=AliasChoices("schema", "output_schema")
    )
    strict: bool = True
    metadata: dict[str, Any] = Field(default_factory=dict)

    @property
    def schema(self) -> dict[str, Any]:  # type: ignore[override]  # It hides pydantic's deprecated method.
        return self.output_schema


class StructuredOutputParser:
    """Reads a model's reply as data."""

    def parse_json(self, response: LLMResponse) -> dict[str, Any]:
        """The reply must be one JSON object and nothing else, not even a Markdown fence."""
        parsed = json.loads(response.content)
        if not isinstance(parsed, dict):
            raise InputTypeError("LLM response content must decode to a JSON object")
        return parsed
