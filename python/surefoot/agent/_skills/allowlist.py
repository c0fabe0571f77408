"""A skill's `allowed-tools`: names, and patterns such as `Bash(git:*)` that allow some uses of a tool.

A pattern is enforced only for `Bash`. For any other tool it allows nothing, rather than the whole tool.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from surefoot.agent._skills.commands import is_allowed
from surefoot.agent._tools.policy import denial
from surefoot.agent._tools.tool import CLIverTool, Executable, invoke

_SHELL = "Bash"
_WITH_PATTERN = re.compile(r"([^\s(]+)\s*\((.*)\)", re.DOTALL)


def split_entries(text: str, *, at_spaces: bool) -> list[str]:
    """Splits at commas, and perhaps at spaces. A pattern stays with its tool, even if it is never closed."""
    pieces = _pieces(re.sub(r"(?<=\S)\s+\(", "(", text) if at_spaces else text, at_spaces)
    return [entry for piece in pieces if (entry := piece.strip().strip("\"'"))]


def _pieces(text: str, at_spaces: bool) -> Iterator[str]:
    start = depth = 0
    for at, character in enumerate(text):
        depth = max(0, depth + (character == "(") - (character == ")"))
        if not depth and (character == "," or (at_spaces and character.isspace())):
            yield text[start:at]
            start = at + 1
    yield text[start:]


def _read(entry: str) -> tuple[str, str | None]:
    """The tool, and the pattern if there is one. What cannot be enforced is left whole, and names no tool."""
    if found := _WITH_PATTERN.fullmatch(entry):
        name, pattern = found[1], found[2].strip()
        if pattern == "*":
            return name, None
        if name == _SHELL:
            return name, pattern
    return entry, None


def allowed_names(entries: Collection[str] | None) -> set[str]:
    return {_read(entry)[0] for entry in entries or ()}


def allowed_tools(entries: Collection[str] | None, tools: Sequence[CLIverTool]) -> list[CLIverTool]:
    """With no entries, all of `tools`."""
    if not entries:
        return list(tools)
    rules = [_read(entry) for entry in entries]
    whole = {name for name, pattern in rules if pattern is None}
    patterns = [pattern for _, pattern in rules if pattern is not None]
    return [
        tool if tool.name in whole else _held_to(patterns, tool)
        for tool in tools
        if tool.name in whole or (patterns and tool.name == _SHELL)
    ]


def _held_to(patterns: list[str], shell: CLIverTool) -> CLIverTool:
    rule = (
        f"the active skill allows only commands that match {', '.join(map(repr, patterns))}, "
        "without redirection, substitution or variables"
    )

    async def run(**arguments: Any) -> object:
        command = arguments.get("command")
        if not isinstance(command, str) or not is_allowed(command, patterns):
            return denial(rule)
        return await invoke(shell, arguments)

    description = f"{shell.description} Note that {rule}."
    return shell.model_copy(update={"description": description, "execute": Executable(run)})
