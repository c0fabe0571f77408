"""TodoWrite and TodoRead."""

import json
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from surefoot.agent._builtins.todos import Todo, current_plan
from surefoot.agent._tools.tool import ToolResult, error_result, text_result, tool

_MARKS = {"pending": " ", "in_progress": "~", "completed": "x"}


@tool(name="TodoRead", safety="safe")
def todo_read() -> ToolResult:
    """Show the current plan and its progress."""
    return _shown(current_plan().todos)


@tool(name="TodoWrite", safety="safe")
def todo_write(todos: list[dict[str, Any]]) -> ToolResult:
    """Replace the plan. Each item has an id, content and status: pending, in_progress or completed."""
    items = _parsed(todos)
    if isinstance(items, list | tuple):
        items = [_parsed(item) for item in items]
    if not isinstance(items, list) or not all(isinstance(item, Mapping) for item in items):
        return error_result("todos must be a list of objects with id, content and status")
    plan = tuple(
        Todo(str(item.get("id", "?")), str(item.get("content", "")), str(item.get("status", "pending")))
        for item in items
    )
    current_plan().replace(plan)
    return _shown(plan)


# The items are read leniently, so their hint is looser than what the model is asked for.
todo_write.parameters["properties"]["todos"]["items"] |= {
    "properties": {
        "id": {"type": "string"},
        "content": {"type": "string"},
        "status": {"type": "string", "enum": list(_MARKS)},
    },
    "required": list(Todo._fields),
}


def _parsed(value: object) -> object:
    """Models may send a list or an object as a string of JSON."""
    if isinstance(value, str):
        with suppress(ValueError, RecursionError):
            return json.loads(value)
    return value


def _shown(todos: tuple[Todo, ...]) -> ToolResult:
    if not todos:
        return text_result("No active plan.")
    lines = [f"  [{_MARKS.get(todo.status, ' ')}] ({todo.id}) {todo.content}" for todo in todos]
    counts = Counter(todo.status for todo in todos)
    progress = (
        f"Progress: {counts['completed']}/{len(todos)} completed, "
        f"{counts['in_progress']} in progress, {counts['pending']} pending"
    )
    return text_result("\n".join(["Todo List:", *lines, "", progress]))
