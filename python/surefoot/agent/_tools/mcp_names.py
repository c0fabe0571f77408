"""How a tool of an MCP server is named to the model."""

PREFIX = "mcp__"


def full_name(server: str, tool: str) -> str:
    return f"{PREFIX}{server}__{tool}"


def split_name(name: str) -> tuple[str, str] | None:
    """The server and the tool, or None for any other kind of name."""
    server, _, tool = name.removeprefix(PREFIX).partition("__")
    return (server, tool) if name.startswith(PREFIX) and server and tool else None
