"""What a prompt is made with. Handlers and MCP servers are only carried: `surefoot.agent` runs models."""

from abc import ABC, abstractmethod
from typing import Any, Literal

from pydantic import BaseModel


class BaseRenderer(ABC):
    """Fills in a template."""

    @abstractmethod
    def render(self, prompt: str, /, **kwargs: Any) -> str: ...


class StringFormatterRenderer(BaseRenderer):
    """Fills it in with `str.format`."""

    def render(self, prompt: str, /, **kwargs: Any) -> str:
        return prompt.format(**kwargs)


class BaseHandler:
    """What a prompt says to a model after an error or a tool call."""


class DefaultSimpleHandler(BaseHandler, BaseModel):
    """The plain texts that follow an error or a tool call."""

    exception_msg: str = "Error: {error_message}. Please fix."
    interrupt_msg: str = "{call_results}"
    interrupt_final_msg: str = "You are reaching the limit of tool calls. Provide the final response."


class MCP(BaseModel):
    """An MCP server that a prompt offers."""

    server_label: str
    server_url: str
    require_approval: Literal["never", "manual", "auto"] = "never"
    allowed_tools: list[str] | None = None
