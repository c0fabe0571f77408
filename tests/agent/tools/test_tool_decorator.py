"""`@tool`: schemas (F12), the reading of arguments (F13), and where a tool runs (F7)."""

import asyncio
import contextvars
import copy
import enum
import functools
import threading
from pathlib import Path
from typing import Annotated, Any, Literal, Optional

import pytest
from pydantic import BaseModel, Field
from tool_harness import agent_making, builtins, results

from surefoot.agent import CLIverTool, ToolRegistry, tool
from surefoot.agent._tools.tool import invoke


class Point(BaseModel):
    x: int


class Colour(enum.Enum):
    RED = "red"


class Opaque:
    pass


def taking(annotation, seen=None):
    def function(value):
        seen.append(value)
        return [{"text": "ran"}]

    function.__annotations__["value"] = annotation
    return tool()(function)


POINT = {"type": "object", "properties": {"x": {"type": "integer"}}, "required": ["x"]}


@pytest.mark.parametrize(
    ("annotation", "schema"),
    [
        (Optional[int], {"type": "integer"}),  # noqa: UP045
        (dict, {"type": "object"}),
        (list, {"type": "array", "items": {}}),
        (Literal[1, 2], {"type": "integer", "enum": [1, 2]}),
        (Point, POINT),
        ("list[Point] | None", {"type": "array", "items": POINT}),
        ("int", {"type": "integer"}),
        (int | str, {"anyOf": [{"type": "integer"}, {"type": "string"}]}),
        (Annotated[int, Field(description="Seats")], {"type": "integer", "description": "Seats"}),
        (Colour, {"type": "string", "enum": ["red"]}),
        (Path, {"type": "string", "format": "path"}),
        (Opaque, {"type": "string"}),
        ("Unknown", {"type": "string"}),
        (Any, {"type": "string"}),
    ],
)
def test_f12_schemas_are_true(annotation, schema):
    assert taking(annotation).parameters["properties"] == {"value": schema}


def test_f12_defaults_are_optional_and_variadics_left_out():
    @tool()
    def function(a, b: int | None, u=3, *rest, **kw):
        return [{"text": repr((a, b, u, kw))}]

    assert list(function.parameters["properties"]) == ["a", "b", "u"]
    assert function.parameters["required"] == ["a"]
    assert function.execute(a=1, self=2) == [{"text": "(1, None, 3, {'self': 2})"}]


def test_f12_builtins_advertise_true_types():
    def schema(name, parameter):
        return builtins()[name].parameters["properties"][parameter]

    assert schema("LS", "ignore") == {"type": "array", "items": {"type": "string"}}
    assert schema("Grep", "limit") == schema("Bash", "timeout") == {"type": "integer"}
    assert schema("TodoWrite", "todos")["items"]["required"] == ["id", "content", "status"]


@pytest.mark.parametrize(
    ("annotation", "sent", "received"),
    [
        (bool, "YES", True),
        (bool, "False", False),
        (bool, 0, False),
        (bool | None, None, None),
        (int, "12", 12),
        (int, 2.0, 2),
        (int, "9007199254740993", 9007199254740993),
        (float, "2.5", 2.5),
        (int | float, "2.5", 2.5),
        (Literal[1, 2], "2", 2),
        (Point, {"x": 1}, Point(x=1)),
        (list[Point], [{"x": 1}], [Point(x=1)]),
        (Colour, "red", Colour.RED),
        (Path, "a", "a"),
        (Opaque, "a", "a"),
    ],
)
def test_arguments_are_converted(annotation, sent, received):
    taking(annotation, seen := []).execute(value=sent)
    assert seen == [received]
    assert type(seen[0]) is type(received)


@pytest.mark.parametrize(
    ("annotation", "sent"),
    [
        *[(bool, value) for value in (None, "on", "ture", "", 2, [])],
        *[(int, value) for value in (2.9, "x", "2.9", None, True, "1e999999999", "sNaN", float("inf"), [1])],
        *[(float, value) for value in ("x", "nan", None)],
        ("bool | None", "on"),
        (Annotated[bool, "note"], "on"),
        (Annotated[int, Field(le=3)], 4),
        (Literal[1, 2], 3),
        (Literal["a"], "b"),
        (Point, {"x": "left"}),
    ],
)
def test_f13_a_value_that_would_be_a_guess_is_an_error_and_no_run(annotation, sent):
    agent = agent_making(("function", {"value": sent}), tools=[taking(annotation, seen := [])])
    assert results(agent)[0].startswith("Error: Invalid argument value=")
    assert seen == []


def test_f7_an_async_tool_runs_on_the_callers_loop():
    async def main():
        future = asyncio.get_running_loop().create_future()

        @tool()
        async def wait():
            asyncio.get_running_loop().call_soon(future.set_result, "set")
            return [{"text": await future}]

        return await agent_making(("wait", {}), tools=[wait]).chat("Go.")

    assert asyncio.run(main()).message.content == "set"


def test_f7_cancelling_a_chat_cancels_its_async_tool():
    log = []

    async def main():
        entered = asyncio.Event()

        @tool()
        async def hang():
            try:
                entered.set()
                await asyncio.Future()
            finally:
                log.append("stopped")

        async def note(event):
            log.append(event.event.value)

        chat = asyncio.create_task(agent_making(("hang", {}), tools=[hang], on_event=note).chat("Go."))
        await entered.wait()
        chat.cancel()
        with pytest.raises(asyncio.CancelledError):
            await chat

    asyncio.run(main())
    assert log == ["tool.start", "stopped", "tool.error"]


def test_a_sync_tool_runs_in_a_thread_with_the_callers_context():
    variable = contextvars.ContextVar("variable")
    variable.set("mine")
    where = tool()(lambda: (variable.get(), threading.current_thread() is threading.main_thread()))
    assert asyncio.run(invoke(where, {})) == ("mine", False)


def test_stop_iteration_does_not_hang_the_caller():
    with pytest.raises(RuntimeError, match="StopIteration"):
        asyncio.run(invoke(tool()(lambda: next(iter(()))), {}))


def test_execute_is_sync_even_under_a_running_loop():
    @tool()
    async def double(number: int, /):
        return number * 2

    async def main():
        return double.execute(number="2")

    assert double.execute(number=1) == 2
    assert asyncio.run(main()) == 4
    assert copy.deepcopy(double).execute(number=3) == 6


def test_a_wrapper_put_round_execute_is_not_bypassed():
    @tool()
    async def inner():
        return "inner"

    execute = inner.execute
    inner.execute = functools.wraps(execute)(lambda: f"wrapped {execute()}")
    assert asyncio.run(invoke(inner, {})) == "wrapped inner"


def test_the_registry_sorts_and_the_last_name_wins():
    first, other, last = (
        CLIverTool(name=n, description=d, parameters={}, execute=list) for n, d in ("b1", "a2", "b3")
    )
    registry = ToolRegistry([first, other, last])
    assert (registry.tool_names, registry.all_tools, registry.get("c")) == (["a", "b"], [other, last], None)
    with pytest.raises(TypeError, match="CLIverTool"):
        registry.register(print)
