"""What goes to a provider, and what comes back."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, Field

from surefoot.agent._messaging.media import MediaContent
from surefoot.agent._messaging.messages import CLIverMessage, Json, ToolCall, ToolCallChunk, UsageInfo
from surefoot.agent._tools.tool import CLIverTool

#: Why a run ended. With "length", "filtered" or "interrupted", the server cut the last reply short.
StopReason = Literal["answer", "length", "filtered", "interrupted", "max_iterations", "tool_errors"]
#: With these, the run's last message is a notice, and not the model's answer.
LIMITS = ("max_iterations", "tool_errors")


class CLIverRequest(BaseModel):
    """One request to a chat model."""

    messages: list[CLIverMessage]
    tools: list[CLIverTool] | None = None
    model: str
    options: dict[str, Any] = Field(default_factory=dict)


@dataclass(slots=True)
class ToolOutcome:
    """One tool call of a run. `text` is what the model was told."""

    call: ToolCall
    text: str
    status: Literal["ok", "error", "denied"]


def _addition() -> Any:
    """A field that cliver-core lacks. It stays out of dumps, so that they are the same."""
    return Field(default=None, exclude=True, repr=False)


class CLIverResponse(BaseModel):
    """A reply. `usage` covers the last request only.

    The reply that ends a run also has `stop_reason`, `total_usage`, `tool_results`, and `new_messages`: the
    user's message and all that followed it, ready to add to `conversation`. A media call that failed has
    the exception in `error`.
    """

    message: CLIverMessage
    media: list[MediaContent] | None = None
    usage: UsageInfo | None = None
    request_info: dict[str, Any] | None = None
    stop_reason: StopReason | None = _addition()
    total_usage: UsageInfo | None = _addition()
    new_messages: list[CLIverMessage] | None = _addition()
    tool_results: list[ToolOutcome] | None = _addition()
    error: Any = _addition()


class CLIverMessageChunk(BaseModel):
    """A piece of a stream.

    A provider's last chunk has the whole message in `native`, and `stop_reason` if it was cut short.
    The last chunk of `AgentCore.stream` has in `response` what `chat` would have returned.
    """

    content: str | None = None
    tool_call_chunks: list[ToolCallChunk] | None = None
    vendor_ext: dict[str, str] = Field(default_factory=dict)
    native: dict[str, Any] | None = None
    usage: UsageInfo | None = None
    stop_reason: StopReason | None = _addition()
    response: CLIverResponse | None = _addition()

    def model_dump(self, *, exclude_none: bool = True, **options: Any) -> Json:
        return super().model_dump(exclude_none=exclude_none, **options)


class EmbeddingsResult(BaseModel):
    """One vector for each text, in the order of the texts."""

    vectors: list[list[float]]
    model: str
    usage: UsageInfo | None = None


class RerankItem(BaseModel):
    """A document's score. `index` is its place in the list that was sent."""

    index: int
    relevance_score: float
    document: str | None = None


def said(text: str, **fields: Any) -> CLIverResponse:
    return CLIverResponse(message=CLIverMessage(role="assistant", content=text), **fields)
