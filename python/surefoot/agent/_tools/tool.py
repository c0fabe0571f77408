"""Tools: the record, the decorator that makes one of a function, the registry, and how one is run."""

import inspect
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from pydantic import BaseModel, ConfigDict

from surefoot._common.arguments import wrong_type
from surefoot._common.coroutines import awaited, completed
from surefoot._common.errors import InputError
from surefoot._common.signatures import call_by_name, innermost, name_of, takes_keyword
from surefoot._common.threads import in_thread
from surefoot.agent._tools.tool_arguments import ToolArguments

#: What the built-in tools return: one `{"text": ...}` or `{"error": ...}`.
ToolResult = list[dict[str, Any]]


def text_result(text: str) -> ToolResult:
    return [{"text": text}]


def error_result(error: object) -> ToolResult:
    return [{"error": str(error)}]


class CLIverTool(BaseModel):
    """A function that the model may call. `parameters` is the JSON Schema of its keyword arguments."""

    model_config = ConfigDict(arbitrary_types_allowed=True)

    name: str
    description: str
    long_description: str | None = None
    parameters: dict[str, Any]
    execute: Callable[..., Any]
    #: A tool that is "safe" runs without the permission callback being asked.
    safety: str = "mutating"

    def to_openai_schema(self) -> dict[str, Any]:
        function = {"name": self.name, "description": self.description, "parameters": self.parameters}
        return {"type": "function", "function": function}

    def to_anthropic_schema(self) -> dict[str, Any]:
        return {"name": self.name, "description": self.description, "input_schema": self.parameters}


class Executable:
    """A sync or async function as a tool's `execute`, which is always sync and takes keywords."""

    def __init__(self, function: Callable[..., Any], arguments: ToolArguments | None = None) -> None:
        self._function, self._arguments = function, arguments
        self.is_async = inspect.iscoroutinefunction(function)

    def __call__(self, /, **sent: Any) -> Any:
        return completed(self.start(sent))

    def start(self, sent: Mapping[str, Any]) -> Any:
        """The result, or something to await for it."""
        try:
            values = self._arguments.read(sent) if self._arguments else sent
        except InputError as error:
            return error_result(error)
        return call_by_name(self._function, values)

    def __deepcopy__(self, memo: object) -> "Executable":
        return self  # As for any function.


def tool(
    *, name: str | None = None, description: str = "", safety: str = "mutating"
) -> Callable[[Callable[..., Any]], CLIverTool]:
    """Makes a tool of a sync or async function. The schema comes from its type hints."""

    def decorate(function: Callable[..., Any]) -> CLIverTool:
        inner, arguments = innermost(function), ToolArguments(function)
        docstring = inspect.getdoc(inner) or None
        return CLIverTool(
            name=name or name_of(inner),
            description=description or (docstring or "").partition("\n")[0].strip(),
            long_description=docstring,
            parameters=arguments.schema(),
            execute=Executable(function, arguments),
            safety=safety,
        )

    return decorate


def values_for(tool: CLIverTool, sent: Mapping[str, Any]) -> Mapping[str, Any]:
    """What the tool would get, defaults included: the same for two ways of writing one call."""
    if isinstance(tool.execute, Executable) and (arguments := tool.execute._arguments):
        with suppress(InputError):
            return arguments.defaults | arguments.read(sent)
    return sent


def takes_unlisted(tool: CLIverTool, name: str) -> bool:
    """Whether it is made of a function whose `**kwargs` would take an argument that its schema lacks."""
    is_listed = name in tool.parameters.get("properties", ())
    return (
        isinstance(tool.execute, Executable) and not is_listed and takes_keyword(tool.execute._function, name)
    )


async def invoke(tool: CLIverTool, arguments: Mapping[str, Any]) -> object:
    """Runs a tool with the caller's context variables: a sync one in a thread, an async one on this loop."""
    execute = tool.execute
    if isinstance(execute, Executable):
        start, is_async = partial(execute.start, arguments), execute.is_async
    else:
        start, is_async = partial(execute, **arguments), inspect.iscoroutinefunction(execute)
    return await awaited(start() if is_async else await in_thread(start))


class ToolRegistry:
    """Tools by name. The last one registered under a name wins."""

    def __init__(self, tools: list[CLIverTool] | None = None) -> None:
        self._tools: dict[str, CLIverTool] = {}
        self.register_all(tools or [])

    def register(self, tool: CLIverTool) -> None:
        if not hasattr(tool, "execute"):
            raise wrong_type("a tool", "a CLIverTool, such as @tool() makes", tool)
        self._tools[tool.name] = tool

    def register_all(self, tools: list[CLIverTool]) -> None:
        for each in tools:
            self.register(each)

    def get(self, name: str) -> CLIverTool | None:
        return self._tools.get(name)

    @property
    def tool_names(self) -> list[str]:
        return sorted(self._tools)

    @property
    def all_tools(self) -> list[CLIverTool]:
        return [self._tools[name] for name in self.tool_names]
