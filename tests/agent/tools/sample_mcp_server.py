"""An MCP server made with the SDK. `python sample_mcp_server.py [PORT]` serves stdio, or HTTP on loopback."""

import asyncio
import itertools
import os
import sys

from mcp.server.mcpserver import Context, MCPServer
from mcp.types import CallToolResult, ImageContent, TextContent, ToolAnnotations
from pydantic import BaseModel

server = MCPServer("sample", log_level="CRITICAL")
counter = itertools.count(1)


class Point(BaseModel):
    x: int
    y: int


@server.tool()
def count() -> int:
    """Counts its calls."""
    return next(counter)


@server.tool(annotations=ToolAnnotations(read_only_hint=True))
def add(a: int, b: int | None = None) -> int:
    """Adds.

    The second number may be left out."""
    return a + (b or 0)


@server.tool()
def norm(point: Point) -> int:
    return abs(point.x) + abs(point.y)


@server.tool()
def fail() -> str:
    return CallToolResult(content=[TextContent(type="text", text="out of ink")], is_error=True)


@server.tool()
def picture() -> CallToolResult:
    image = ImageContent(type="image", data="AAAA", mime_type="image/png")
    return CallToolResult(content=[TextContent(type="text", text="a dot"), image])


@server.tool()
def structured() -> CallToolResult:
    return CallToolResult(content=[], structured_content={"café": 1})


@server.tool()
def nothing() -> CallToolResult:
    return CallToolResult(content=[])


@server.tool()
def two__parts() -> str:
    return "unreachable"


@server.tool()
def pid() -> int:
    return os.getpid()


@server.tool()
def setting(name: str) -> str:
    return os.getcwd() if name == "cwd" else os.environ.get(name, "unset")


@server.tool()
def header(name: str, context: Context) -> str:
    return context.request_context.request.headers.get(name, "unset")


@server.tool()
async def wait(seconds: float) -> str:
    await asyncio.sleep(seconds)
    return "waited"


@server.tool()
def crash(mark: str) -> str:
    with open(mark, "a") as file:
        file.write("ran\n")
    os._exit(1)


@server.prompt()
def greet(name: str) -> str:
    """Says hello."""
    return f"Hello, {name}"


@server.resource("note://today", mime_type="text/plain")
def today() -> str:
    """The note of the day."""
    return "Rain."


if __name__ == "__main__":
    if len(sys.argv) > 1:
        server.run("streamable-http", host="127.0.0.1", port=int(sys.argv[1]))
    else:
        server.run()
