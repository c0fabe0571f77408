"""Tools, the permission to use them, and the record of their use."""

from abc import ABC, abstractmethod
from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

from surefoot._common.clock import utc_now
from surefoot.assistant._planning import IntentIR


class ToolAdapter(ABC):
    """Makes the input of one tool."""

    @abstractmethod
    def generate(self, intent: IntentIR, context: dict[str, Any] | None = None) -> Any:
        """Makes a tool's input from an intent."""


class ToolPermission(BaseModel):
    """Whether a class of tools may be used. By default it may not."""

    permission_class: Literal[
        "read_context", "read_external", "write_artifact", "dry_run", "execute", "submit", "admin"
    ]
    enabled: bool = False
    requires_approval: bool = True
    metadata: dict[str, Any] = Field(default_factory=dict)


class ToolPermissionChecker(ABC):
    """Decides which tools may run."""

    @abstractmethod
    def check(self, tool_name: str, permission_class: str, context: dict[str, Any] | None = None) -> bool:
        """Whether the tool may run."""


class ToolCallRecord(BaseModel):
    """A summary of one call."""

    tool_name: str
    permission_class: str
    input_summary: str
    output_summary: str | None = None
    approved: bool = False
    timestamp: datetime = Field(default_factory=utc_now)
    metadata: dict[str, Any] = Field(default_factory=dict)
