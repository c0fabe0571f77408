"""The MCP client against real servers, over stdio and over HTTP on loopback (F1, F16)."""

import asyncio
import gc
import os
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from tool_harness import SERVER, agent_making, is_running, results, until

from surefoot.agent import Decision
from surefoot.agent.mcp import MCPClient


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def http_server(port):
    def is_up():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([SERVER["command"], *SERVER["args"], str(port)]) as process:
        try:
            asyncio.run(until(is_up))
            yield {"transport": "streamable-http", "url": f"http://127.0.0.1:{port}/mcp"}
        finally:
            process.kill()


@contextmanager
def connected(**configs):
    client = MCPClient(configs)
    asyncio.run(client.start())
    try:
        yield client
    finally:
        asyncio.run(client.close())


def call(client, tool, server="s", **arguments):
    (block,) = asyncio.run(client.call_tool(f"mcp__{server}__{tool}", arguments))
    return block.get("text") or f"Error: {block['error']}"


@pytest.fixture(scope="module")
def http():
    with http_server(free_port()) as config:
        yield config


@pytest.fixture(scope="module", params=["stdio auto", "stdio legacy", "http auto", "http legacy"])
def client(request, http):
    transport, mode = request.param.split()
    with connected(s=(SERVER if transport == "stdio" else http) | {"mode": mode}) as client:
        yield client


def test_f16_one_connection_serves_every_call_chat_and_loop(client):
    first = int(call(client, "count"))
    agent = agent_making(*[("mcp__s__count", {})] * 2, mcp_client=client)
    assert [*results(agent), *results(agent)] == [str(first + step) for step in range(1, 5)]


def test_f16_schemas_are_unchanged(client):
    tools = {tool.name.removeprefix("mcp__s__"): tool for tool in asyncio.run(client.get_tools())}
    optional = tools["add"].parameters["properties"]["b"]
    assert "type" not in optional
    assert optional["anyOf"] == [{"type": "integer"}, {"type": "null"}]
    assert "Point" in tools["norm"].parameters["$defs"]
    assert (tools["add"].safety, tools["count"].safety) == ("safe", "mutating")
    assert "two__parts" not in tools
    assert tools["add"].execute(a=1, b=2) == [{"type": "text", "text": "3"}]


def test_results_and_failures(client):
    assert call(client, "structured") == '{"café": 1}'
    assert call(client, "fail") == "Error: MCP tool 'fail' failed on server 's': out of ink"
    assert "not found" in call(client, "add", server="other")
    assert "mcp__<server>__<tool>" in call(client, "")


def test_prompts_and_resources(client):
    assert asyncio.run(client.list_prompts())[0]["prompts"][0]["name"] == "greet"
    assert asyncio.run(client.list_resources(["s"]))[0]["resources"][0]["uri"] == "note://today"
    (prompt,) = asyncio.run(client.get_prompt("s", "greet", {"name": "Ann"}))
    assert prompt["messages"][0]["content"]["text"] == "Hello, Ann"
    assert asyncio.run(client.read_resource("s", "note://today"))[0]["contents"][0]["text"] == "Rain."
    assert "failed" in asyncio.run(client.read_resource("s", "note://never"))[0]["error"]


def test_calls_overlap_and_one_may_be_cancelled(client):
    async def main():
        slow = asyncio.create_task(client.call_tool("mcp__s__wait", {"seconds": 60}))
        sums = await asyncio.gather(*(client.call_tool("mcp__s__add", {"a": a}) for a in range(10)))
        assert slow.cancel()
        return [blocks[0]["text"] for blocks in sums]

    pid = call(client, "pid")
    assert asyncio.run(main()) == [str(a) for a in range(10)]
    assert call(client, "pid") == pid


def test_f1_a_hidden_tool_does_not_run(http):
    hidden = {"off": http | {"disabled_tools": ["count"]}, "few": http | {"enabled_tools": ["add"]}}
    with connected(s=http, **hidden) as client:
        before = int(call(client, "count"))
        agent = agent_making(*[(f"mcp__{name}__count", {}) for name in ("s", *hidden)], mcp_client=client)
        answers = [
            *results(agent, mcp_servers=list(hidden)),
            *(call(client, "count", name) for name in hidden),
        ]
        assert ["not found" in answer for answer in answers] == [True] * 5
        assert int(call(client, "count")) == before + 1


def test_the_permission_callback_is_told_the_server(http):
    with connected(s=http) as client:
        calls = [("mcp__s__add", {"a": 1}), ("mcp__s__count", {})]
        agent = agent_making(*calls, mcp_client=client, permission_callback=lambda c: Decision.deny(c.server))
        assert results(agent) == ["1", "Error: Permission denied: s"]


def test_headers_and_timeouts(http):
    with connected(s_=http | {"headers": {"X-Key": "k"}, "timeout": 1}) as client:
        assert "timed out after 1 seconds" in call(client, "wait", "s_", seconds=60)
        assert call(client, "header", "s_", name="x-key") == "k"


def test_f16_a_lost_process_is_started_again_and_no_call_is_repeated(tmp_path):
    with connected(s=SERVER | {"cwd": str(tmp_path), "env": {"COLOUR": "red"}}) as client:
        assert [call(client, "setting", name=name) for name in ("COLOUR", "cwd")] == ["red", str(tmp_path)]
        assert [call(client, "count"), call(client, "count")] == ["1", "2"]
        os.kill(int(call(client, "pid")), signal.SIGKILL)
        assert call(client, "count") == "1"
        assert "failed on server" in call(client, "crash", mark="mark")
        assert (tmp_path / "mark").read_text() == "ran\n"
        pid = int(call(client, "pid"))
    assert not is_running(pid)
    assert "not found" in call(client, "count")


def test_f16_a_restarted_http_server_is_joined_again():
    client, port = MCPClient(), free_port()
    with http_server(port) as config:
        for mode in ("auto", "legacy"):
            asyncio.run(client.add_server(mode, config | {"mode": mode}))
            asyncio.run(client.add_server(f"idle-{mode}", config | {"mode": mode}))
    assert ["failed on server" in call(client, "count", mode) for mode in ("auto", "legacy")] == [True, True]
    with http_server(port):
        names = ["auto", "legacy", "idle-auto", "idle-legacy"]
        assert [call(client, "count", name) for name in names] == ["1", "2", "3", "4"]
        asyncio.run(client.remove_server("auto"))
        assert asyncio.run(client.get_tools(["auto"])) == []
        asyncio.run(client.close())


def test_a_failing_server_is_logged_once_and_has_no_tools(http, caplog):
    mute = {"command": sys.executable, "args": ["-c", "import sys; sys.stdin.read()"], "startup_timeout": 0.2}
    quits = {"command": sys.executable, "args": ["-c", ""]}
    with connected(s=http, absent={"command": "no-such-program"}, mute=mute, quits=quits) as client:
        asyncio.run(client.start())
        assert {tool.name.split("__")[1] for tool in asyncio.run(client.get_tools())} == {"s"}
    assert caplog.text.count("failed to start") == 3
    assert "startup timed out after 0.2 seconds" in caplog.text


def test_a_client_that_is_dropped_stops_its_server():
    client = MCPClient({"s": SERVER})
    asyncio.run(client.start())
    pid = int(call(client, "pid"))
    assert is_running(pid)
    del client
    gc.collect()
    asyncio.run(until(lambda: not is_running(pid)))


def python(script):
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, cwd=Path(__file__).parent
    )
    assert done.stderr == ""
    return done.stdout


def test_a_program_that_never_closes_its_client_ends_cleanly():
    pid = python(
        "import asyncio; from surefoot.agent.mcp import MCPClient\n"
        f"client = MCPClient({{'s': {SERVER}}})\n"
        "print(asyncio.run(client.call_tool('mcp__s__pid', {}))[0]['text'])"
    )
    assert not is_running(int(pid))


def test_the_sdk_is_imported_late_and_its_absence_names_the_extra():
    assert "surefoot[mcp]" in python(
        "import asyncio, sys; from surefoot.agent.mcp import MCPClient\n"
        "client = MCPClient({'s': {'command': 'unused'}})\n"
        "assert 'mcp' not in sys.modules; sys.modules['mcp'] = None\n"
        "try: asyncio.run(client.start())\n"
        "except ImportError as error: print(error)"
    )


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ({"transport": "sse"}, "Unknown MCP transport"),
        ({"url": "unused"}, "stdio transport requires command"),
        ({"transport": "streamable-http"}, "transport requires url"),
        ("server.py", "must be a dict"),
    ],
)
def test_a_bad_config_is_refused_at_once(config, cause):
    with pytest.raises(ValueError, match=cause):
        MCPClient({"s": config})


#: An older server with no SDK: it knows no ping and no discovery, and its last page leads back to its second.
PAGED = """
import json, sys
for line in sys.stdin:
    request = json.loads(line)
    params, reply = request.get("params") or {}, {"error": {"code": -32601, "message": "Unknown"}}
    if request["method"] == "initialize":
        about = {"protocolVersion": "2025-03-26", "serverInfo": {"name": "old", "version": "1"}}
        reply = {"result": about | {"capabilities": {"tools": {}}}}
    elif request["method"] == "tools/list":
        page = params.get("cursor", "a")
        tools = [{"name": page, "inputSchema": {"type": "object"}}]
        reply = {"result": {"tools": tools, "nextCursor": {"a": "b", "b": "c", "c": "b"}[page]}}
    if "id" in request:
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"]} | reply), flush=True)
"""


def test_an_older_server_is_read_page_by_page():
    with connected(s={"command": sys.executable, "args": ["-c", PAGED]}) as client:
        assert [tool.name for tool in asyncio.run(client.get_tools())] == [
            "mcp__s__a",
            "mcp__s__b",
            "mcp__s__c",
        ]
        assert asyncio.run(client.list_prompts()) == [{"server": "s", "prompts": []}]
