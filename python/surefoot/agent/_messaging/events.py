"""What a run tells its handlers. Timestamps are `time.monotonic()`, and durations are milliseconds."""

import time
from collections.abc import Awaitable, Callable
from enum import Enum
from typing import Any

from pydantic import BaseModel, Field

from surefoot.agent._messaging.messages import new_id


class InferenceEventType(str, Enum):
    """The moments of a request to a model that handlers are told of."""

    STARTED = "inference.started"
    FIRST_TOKEN = "inference.first_token"
    CHUNK = "inference.chunk"
    TOOL_CALL = "inference.tool_call"
    COMPLETED = "inference.completed"
    ERROR = "inference.error"


class ToolEventType(str, Enum):
    """The moments of a tool call that handlers are told of."""

    START = "tool.start"
    END = "tool.end"
    ERROR = "tool.error"
    PERMISSION_DENIED = "tool.permission_denied"


class PipelineEventType(str, Enum):
    """The moments of a pipeline's run that handlers are told of."""

    START = "pipeline.start"
    STEP_START = "pipeline.step_start"
    STEP_END = "pipeline.step_end"
    STEP_ERROR = "pipeline.step_error"
    END = "pipeline.end"


class InferenceEvent(BaseModel):
    """A step in one request to a model. `provider` is the protocol."""

    event: InferenceEventType
    model: str
    provider: str
    request_id: str = Field(default_factory=new_id)
    data: dict[str, Any] | None = None
    timestamp: float = Field(default_factory=time.monotonic)


class ToolEvent(BaseModel):
    """A step in one tool call. `result` holds at most 500 characters."""

    event: ToolEventType
    tool_name: str
    tool_call_id: str
    args: dict[str, Any] | None = None
    result: str | None = None
    error: str | None = None
    duration_ms: float | None = None
    timestamp: float = Field(default_factory=time.monotonic)


class PipelineEvent(BaseModel):
    """A step in a `SkillPipeline`."""

    event: PipelineEventType
    step_name: str | None = None
    step_index: int | None = None
    data: dict[str, Any] | None = None
    error: str | None = None
    duration_ms: float | None = None
    timestamp: float = Field(default_factory=time.monotonic)


Event = InferenceEvent | ToolEvent | PipelineEvent

#: Sync or async. It is awaited in line, so a slow handler slows the run.
EventHandler = Callable[[Event], Awaitable[None] | None]


def milliseconds_since(start: float) -> float:
    return (time.monotonic() - start) * 1000
