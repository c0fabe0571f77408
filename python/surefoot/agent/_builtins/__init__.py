"""The nine built-in tools. Each is imported on first use."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from surefoot.agent._builtins.files import list_directory, read_file, write_file
    from surefoot.agent._builtins.grep import grep_search
    from surefoot.agent._builtins.planning import todo_read, todo_write
    from surefoot.agent._builtins.shell import execute_code, run_shell_command
    from surefoot.agent._builtins.web import web_fetch
    from surefoot.agent._tools.tool import CLIverTool

__all__ = [
    "discover_builtin_tools",
    "execute_code",
    "grep_search",
    "list_directory",
    "read_file",
    "run_shell_command",
    "todo_read",
    "todo_write",
    "web_fetch",
    "write_file",
]

_MODULES = {
    "execute_code": "shell",
    "grep_search": "grep",
    "list_directory": "files",
    "read_file": "files",
    "run_shell_command": "shell",
    "todo_read": "planning",
    "todo_write": "planning",
    "web_fetch": "web",
    "write_file": "files",
}


def _builtin(name: str) -> "CLIverTool":
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    found: CLIverTool = getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
    return found


def discover_builtin_tools() -> list["CLIverTool"]:
    """The built-in tools, by name. An agent has only those that it is given."""
    return sorted(map(_builtin, _MODULES), key=lambda tool: tool.name)


if not TYPE_CHECKING:
    __getattr__ = _builtin
