"""One MCP server: its tools, prompts and resources, in the shapes that the agent uses."""

import asyncio
import json
import logging
import weakref
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Future
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel

from surefoot.agent._messaging.errors import MissingExtra
from surefoot.agent._messaging.messages import parsed_arguments
from surefoot.agent._tools.mcp_names import full_name
from surefoot.agent._tools.tool import CLIverTool, Executable, ToolResult, error_result, text_result
from surefoot.agent.mcp._background import BACKGROUND
from surefoot.agent.mcp._config import checked_config
from surefoot.agent.mcp._connection import Connection
from surefoot.agent.mcp._schemas import parameters_of

if TYPE_CHECKING:
    from mcp import Client
    from mcp.types import CallToolResult, Tool

_log = logging.getLogger("cliver_core.mcp")

_MOST_PAGES = 10_000


class Server:
    def __init__(self, name: str, config: Mapping[str, Any]) -> None:
        self.name, self._config = name, checked_config(name, config)
        self._connection = Connection(self._config)
        self._starting: Future[None] | None = None
        #: By their full names.
        self.tools: dict[str, CLIverTool] = {}
        # Many programs never close their client. At exit, the background loop sees to it.
        weakref.finalize(self, self._connection.abandon).atexit = False

    @property
    def started(self) -> bool:
        return self._starting is not None and self._starting.done() and not self._starting.exception()

    async def start(self) -> None:
        """Lists the tools, once. Callers share the work, and none cancels it for the others."""
        if self._starting is None or (self._starting.done() and self._starting.exception()):
            self._starting = BACKGROUND.submit(self._load_tools())
        await asyncio.shield(asyncio.wrap_future(self._starting))

    async def close(self) -> None:
        self.tools = {}
        await BACKGROUND.run(self._connection.close())

    async def _load_tools(self) -> None:
        try:
            listed = await self._connection.use(lambda client: _all_pages(client, "tools"))
            tools = [self._adapted(tool) for tool in listed if self._offers(tool.name)]
        except MissingExtra:
            raise
        except Exception as error:
            _log.warning("MCP server '%s' failed to start: %s", self.name, _reason(error))
            return
        self.tools = {tool.name: tool for tool in tools}

    def _offers(self, tool: str) -> bool:
        if "__" in tool:
            _log.warning("MCP server '%s': skipping tool '%s', as a name may not hold '__'", self.name, tool)
            return False
        enabled = self._config["enabled_tools"]
        return tool not in self._config["disabled_tools"] and (not enabled or tool in enabled)

    def _adapted(self, tool: "Tool") -> CLIverTool:
        async def call(**arguments: Any) -> ToolResult:
            return await self.call(tool.name, arguments)

        return CLIverTool(
            name=full_name(self.name, tool.name),
            description=tool.description or f"MCP tool: {tool.name}",
            parameters=parameters_of(tool.input_schema),
            execute=Executable(call),
            safety="safe" if tool.annotations and tool.annotations.read_only_hint else "mutating",
        )

    async def call(self, tool: str, arguments: dict[str, Any]) -> ToolResult:
        async def call(client: "Client") -> ToolResult:
            result = await client.call_tool(tool, arguments)
            blocks = _blocks(result)
            if result.is_error:
                detail = "\n".join(block["text"] for block in blocks if "text" in block)
                return error_result(f"{failure}: {detail or 'it gave no reason'}")
            return blocks

        failure = f"MCP tool '{tool}' failed on server '{self.name}'"
        if not self._offers(tool):
            return error_result(f"MCP tool '{tool}' not found on server '{self.name}'")
        return await self._attempt(failure, call)

    async def listing(self, kind: str) -> dict[str, Any]:
        """`kind` is "prompts" or "resources"."""

        async def fetch(client: "Client") -> ToolResult:
            return [{kind: list(map(_plain, await _all_pages(client, kind)))}]

        (found,) = await self._attempt(f"MCP server '{self.name}' failed to list {kind}", fetch)
        return {"server": self.name} | found

    async def prompt(self, name: str, arguments: dict[str, str] | None) -> ToolResult:
        async def fetch(client: "Client") -> ToolResult:
            return [_plain(await client.get_prompt(name, arguments))]

        return await self._attempt(f"MCP prompt '{name}' failed on server '{self.name}'", fetch)

    async def resource(self, uri: str) -> ToolResult:
        async def fetch(client: "Client") -> ToolResult:
            return [{"contents": list(map(_plain, (await client.read_resource(uri)).contents))}]

        return await self._attempt(f"MCP resource '{uri}' failed on server '{self.name}'", fetch)

    async def _attempt(
        self, failure: str, operation: Callable[["Client"], Awaitable[ToolResult]]
    ) -> ToolResult:
        try:
            return await BACKGROUND.run(self._connection.use(operation))
        except MissingExtra:
            raise
        except Exception as error:
            return error_result(f"{failure}: {_reason(error)}")


async def _all_pages(client: "Client", kind: str) -> list[Any]:
    from mcp import MCPError
    from mcp.types import METHOD_NOT_FOUND

    items: list[Any] = []
    cursor = None
    seen: set[str | None] = set()
    while cursor not in seen and len(seen) < _MOST_PAGES:
        seen.add(cursor)
        # An empty cursor is a cursor like any other. But some servers mean "no more" by it, and when it
        # comes back they refuse it, or start again.
        try:
            page = await getattr(client, f"list_{kind}")(cursor=cursor)
        except MCPError as error:
            if error.code == METHOD_NOT_FOUND or cursor == "":  # With the first, it has nothing of this kind.
                break
            raise
        listed = getattr(page, kind)
        if cursor == "" and listed and listed == items[: len(listed)]:
            break
        items += listed
        cursor = page.next_cursor
    return items


def _blocks(result: "CallToolResult") -> ToolResult:
    """The content blocks, and then the structured content as JSON, unless their text is that already."""
    blocks, data = list(map(_plain, result.content)), result.structured_content
    if data is None:
        return blocks
    text = json.dumps(data, ensure_ascii=False)
    if not blocks:
        return text_result(text)
    texts = [block["text"] for block in blocks if block["type"] == "text"]
    return blocks if _repeats(texts, data) else [*blocks, {"type": "text", "text": text}]


def _repeats(texts: list[str], data: object) -> bool:
    """The SDK's server wraps a plain value in `{"result": ...}`, and makes a block of each list item."""
    values = [parsed_arguments(text) for text in texts]
    forms = [*texts, *values, texts, values]
    return data in forms or data in [{"result": form} for form in forms]


def _plain(model: BaseModel) -> dict[str, Any]:
    return model.model_dump(mode="json", exclude_none=True)


def _reason(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return str(error) or type(error).__name__
