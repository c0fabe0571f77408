"""The client that an agent takes: several MCP servers behind one set of tool names."""

import asyncio
from typing import Any

from surefoot.agent._tools.mcp_names import full_name as tool_name, split_name
from surefoot.agent._tools.tool import CLIverTool, ToolResult, error_result
from surefoot.agent.mcp._discovery import discover_mcp_servers, log_problems
from surefoot.agent.mcp._server import Server


class MCPClient:
    """Keeps one connection to each server. It may be shared between agents, event loops and threads."""

    def __init__(self, server_configs: dict[str, dict[str, Any]] | None = None) -> None:
        self._servers = {name: Server(name, config) for name, config in (server_configs or {}).items()}

    @classmethod
    def from_discovery(cls, *, extra: dict[str, Any] | None = None, **discovery_kwargs: Any) -> "MCPClient":
        """A client for what `discover_mcp_servers` finds. Its problems are logged."""
        found = discover_mcp_servers(extra=extra, **discovery_kwargs)
        log_problems(found)
        return cls(found.servers)

    async def __aenter__(self) -> "MCPClient":
        await self.start()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def start(self) -> None:
        """Connects and lists the tools, once. A server that fails is logged, and has no tools."""
        if waiting := [server for server in self._chosen(None) if not server.started]:
            await asyncio.gather(*(server.start() for server in waiting))

    async def add_server(self, name: str, config: dict[str, Any]) -> None:
        """Starts a server, in place of any other of that name."""
        server, old = Server(name, config), self._servers.get(name)
        self._servers[name] = server
        if old is not None:
            await old.close()
        await server.start()

    async def remove_server(self, name: str) -> None:
        if (server := self._servers.pop(name, None)) is not None:
            await server.close()

    async def close(self) -> None:
        """Stops every server, and forgets it."""
        servers, self._servers = self._chosen(None), {}
        await asyncio.gather(*(server.close() for server in servers))

    async def get_tools(self, servers: list[str] | None = None) -> list[CLIverTool]:
        """The tools of the named servers that have started. None or no names means all of them."""
        return [tool for server in self._chosen(servers) for tool in server.tools.values()]

    async def call_tool(self, full_name: str, args: dict[str, Any]) -> ToolResult:
        # A listed name is not split, since a server's own name may end in an underscore.
        for server in self._chosen(None):
            if full_name in server.tools:
                return await server.call(full_name.removeprefix(tool_name(server.name, "")), args)
        if (parts := split_name(full_name)) is None:
            return error_result(f"'{full_name}' is not a valid MCP tool name; expected mcp__<server>__<tool>")
        name, tool = parts
        return await self._servers[name].call(tool, args) if name in self._servers else self._unknown(name)

    async def list_prompts(self, servers: list[str] | None = None) -> list[dict[str, Any]]:
        return await asyncio.gather(*(server.listing("prompts") for server in self._chosen(servers)))

    async def get_prompt(self, server: str, name: str, arguments: dict[str, str] | None = None) -> ToolResult:
        found = self._servers.get(server)
        return await found.prompt(name, arguments) if found else self._unknown(server)

    async def list_resources(self, servers: list[str] | None = None) -> list[dict[str, Any]]:
        return await asyncio.gather(*(server.listing("resources") for server in self._chosen(servers)))

    async def read_resource(self, server: str, uri: str) -> ToolResult:
        found = self._servers.get(server)
        return await found.resource(uri) if found else self._unknown(server)

    def _chosen(self, names: list[str] | None) -> list[Server]:
        servers = dict(self._servers)
        wanted = [names] if isinstance(names, str) else names or list(servers)
        return [servers[name] for name in dict.fromkeys(wanted) if name in servers]

    def _unknown(self, name: str) -> ToolResult:
        return error_result(f"MCP server '{name}' not found. Available servers: {list(self._servers)}")
