"""Bash and Exec: what they are given, and that nothing outlives a timeout or a cancellation (F7)."""

import asyncio
import logging
import sys

import pytest
from tool_harness import agent_making, builtins, is_running, run, until

from surefoot.agent import EnvSpec, ExecutionPolicy

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the commands are for bash")

PARENT = "sleep 60 & echo $! > pid.tmp; mv pid.tmp pid; wait"
CALLS = {
    "Bash": {"command": PARENT},
    "Exec": {"code": f"import subprocess; subprocess.run({PARENT!r}, shell=True)"},
}


@pytest.mark.parametrize("name", CALLS)
def test_f7_cancelling_a_chat_kills_the_children_too(tmp_path, name):
    events = []

    async def main():
        policy = ExecutionPolicy(cwd=tmp_path)
        agent = agent_making((name, CALLS[name]), tools=builtins().values(), execution_policy=policy)
        chat = asyncio.create_task(agent.chat("Go.", on_event=lambda event: events.append(event.event.value)))
        await until((tmp_path / "pid").exists)
        pid = int((tmp_path / "pid").read_text())
        assert is_running(pid)
        chat.cancel()
        with pytest.raises(asyncio.CancelledError):
            await chat
        await until(lambda: not is_running(pid))

    asyncio.run(main())
    assert events == ["tool.start", "tool.error"]


@pytest.mark.parametrize("command", [PARENT, PARENT.removesuffix("; wait")])
def test_f7_a_timeout_kills_the_children_too(tmp_path, command):
    result = run("Bash", command=command, directory=str(tmp_path), timeout="700")
    assert result == "Error: Command timed out after 0.7 seconds."
    asyncio.run(until(lambda: not is_running(int((tmp_path / "pid").read_text()))))


def test_a_script_times_out():
    assert run("Exec", code="while True: pass", timeout=0.1) == "Error: Script timed out after 0.1 seconds."


def test_f15_a_byte_that_is_not_text_is_replaced():
    assert run("Bash", command=r"printf 'a\377b'") == "a\ufffdb"
    assert run("Exec", code=r"import sys; sys.stderr.buffer.write(b'\xff')") == "STDERR:\n\ufffd"


def test_output_is_cut_by_characters():
    text = run("Exec", code="import sys; sys.stdout.buffer.write('é'.encode() * 300_000)")
    assert text == "é" * 50_000 + "\n\n... (truncated, 300000 total chars)"


def test_the_policy_gives_the_environment_and_the_folder(tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("KEPT", "1")
    monkeypatch.setenv("HIDDEN", "2")
    policy = ExecutionPolicy(env=EnvSpec("allowlist", {"KEPT"}), cwd=tmp_path, read_paths=[])
    with caplog.at_level(logging.INFO, "cliver_core.tools.run_shell_command"):
        text = run(
            "Bash", policy, command='echo "$KEPT$HIDDEN $PWD"; read line || echo no input', directory="/else"
        )
    assert text == f"1 {tmp_path}\nno input\n"
    (record,) = caplog.records
    assert "pins cwd" in record.message
    assert "/else" in record.message
    assert (
        run("Exec", policy, code="import os; print(os.getcwd(), os.getenv('HIDDEN'))") == f"{tmp_path} None\n"
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"command": "true", "directory": "no/such"}, "Directory not found"),
        ({"command": "a\0b"}, "null byte"),
        ({"command": ["ls"]}, "must be a string"),
        ({"command": "true", "timeout": -1}, "negative"),
    ],
)
def test_bad_arguments_name_their_cause(arguments, cause):
    assert cause in run("Bash", **arguments)
