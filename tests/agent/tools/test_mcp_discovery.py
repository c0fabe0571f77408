"""Finding MCP servers in files."""

import json

import pytest
from tool_harness import write

from surefoot.agent.mcp import MCPClient, discover_mcp_servers

ENTRY = {"transport": "stdio", "command": "café", "env": {"KEY": "${KEY}"}}
CLEAN = json.dumps({"mcpServers": {"s": ENTRY}}, indent=2, ensure_ascii=False)


def discover(folder, content):
    write(folder, {".cliver/mcp.json": content})
    return discover_mcp_servers(cwd=folder, home=folder / "home", env={"KEY": "hush"})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    found = discover(tmp_path, CLEAN.replace("\n", "\r\n").encode(encoding))
    assert found.servers == {"s": ENTRY | {"env": {"KEY": "hush"}}}
    assert found.summary() == "1 server from 1 source"


@pytest.mark.parametrize("content", ["", CLEAN[:-1], b"\x89PNG", "[" * 100_000])
def test_a_broken_file_is_a_problem_and_not_an_exception(tmp_path, content):
    (problem,) = discover(tmp_path, content).problems
    assert (problem.code, problem.severity, problem.path) == (
        "parse-error",
        "error",
        tmp_path / ".cliver/mcp.json",
    )


def test_secrets_stay_out_of_reports(tmp_path, caplog):
    found = discover(tmp_path, CLEAN)
    assert found.redacted()["s"]["env"] == {"KEY": "***"}
    assert found.servers["s"]["env"] == {"KEY": "hush"}
    extra = {"s": ENTRY | {"args": [12345], "env": {"PIN": 12345, "KEY": "12345${UNSET}"}}}
    MCPClient.from_discovery(extra=extra, cwd=tmp_path, home=tmp_path, env={})
    assert "UNSET" in caplog.text
    assert "12345" not in caplog.text
