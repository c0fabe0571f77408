"""The listings, schemas and results that the MCP specification allows."""

import asyncio
import json
import sys
from pathlib import Path

import pytest
from tool_harness import agent_making

from surefoot.agent.mcp import MCPClient
from surefoot.agent.mcp._schemas import parameters_of

TEXT, NUMBER = {"type": "string"}, {"type": "integer"}


def client_for(results):
    script = str(Path(__file__).with_name("canned_mcp_server.py"))
    return MCPClient(
        {"s": {"command": sys.executable, "args": [script, json.dumps(results)], "mode": "legacy"}}
    )


def text(words):
    return {"type": "text", "text": words}


def fields(*required, **properties):
    return {"properties": properties, "required": list(required)}


FIRST_PAGE = {"prompts": [{"name": "a"}], "nextCursor": ""}


@pytest.mark.parametrize(
    ("second", "names"),
    [
        ({"prompts/list ": {"prompts": [{"name": "b"}]}}, "ab"),
        ({"prompts/list ": FIRST_PAGE}, "a"),
        ({}, "a"),
    ],
    ids=["another page", "the first again", "refused"],
)
def test_an_empty_cursor_is_followed(second, names):
    async def main():
        async with client_for({"tools/list": {"tools": []}, "prompts/list": FIRST_PAGE, **second}) as client:
            return await client.list_prompts()

    assert [prompt["name"] for prompt in asyncio.run(main())[0]["prompts"]] == list(names)


@pytest.mark.parametrize(
    ("schema", "expected"),
    [
        (fields("a", a=TEXT), fields("a", a=TEXT)),
        ({"$ref": "#/$defs/a~1b", "$defs": {"a/b": fields("a", a=TEXT)}}, fields("a", a=TEXT)),
        (
            {"$ref": "#/$defs/x", "$defs": {"x": {"$ref": "#/$defs/x", **fields("a", a=TEXT)}}},
            fields("a", a=TEXT),
        ),
        (
            {**fields("a", a=TEXT), "allOf": [fields("b", b=NUMBER, a={"minLength": 1}), True]},
            fields("a", "b", a={"allOf": [TEXT, {"minLength": 1}]}, b=NUMBER),
        ),
        (
            {"oneOf": [fields("id", "a", id=TEXT, a=TEXT), fields("id", id=NUMBER)]},
            fields("id", id={"anyOf": [TEXT, NUMBER]}, a=TEXT),
        ),
    ],
)
def test_the_parts_of_a_schema_move_to_its_root(schema, expected):
    kept = {"$defs": schema["$defs"]} if "$defs" in schema else {}
    assert parameters_of(schema) == {"type": "object", **expected, **kept}


def test_the_model_gets_structured_content_once_and_no_base64():
    media = {"data": "QUJD" * 100, "mimeType": "x/y"}
    blob = {"type": "resource", "resource": {"uri": "file:///a.pdf", "blob": media["data"]}}
    results = {
        "summary": {"content": [text("Found 1.")], "structuredContent": {"total": 48}},
        "repeated": {"content": [text('{ "total":48 }')], "structuredContent": {"total": 48}},
        "wrapped": {"content": [text("48")], "structuredContent": {"result": 48}},
        "failed": {"content": [], "structuredContent": {"total": 48}, "isError": True},
        "media": {"content": [text("48"), {"type": "image", **media}, {"type": "audio", **media}, blob]},
    }
    tools = [{"name": name, "inputSchema": {"type": "object"}} for name in results]
    canned = {f"tools/call {name}": result for name, result in results.items()}

    async def main():
        async with client_for({"tools/list": {"tools": tools}, **canned}) as client:
            agent = agent_making(*[(f"mcp__s__{name}", {}) for name in results], mcp_client=client)
            return [outcome.text for outcome in (await agent.chat("Go.")).tool_results]

    told = asyncio.run(main())
    assert [each.count("48") for each in told] == [1] * 5
    assert "Found 1." in told[0]
    assert "QUJD" not in told[4]
    assert all(name in told[4] for name in ("image (x/y)", "audio (x/y)", "a.pdf"))
