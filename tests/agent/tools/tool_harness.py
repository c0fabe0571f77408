"""Drives an agent with a fixed list of tool calls. `api` is our package or the replaced one."""

import asyncio
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import surefoot.compat.cliver_core as ours

SERVER = {"command": sys.executable, "args": [str(Path(__file__).with_name("sample_mcp_server.py"))]}


def part(api, name):
    return import_module(f"{api.__name__}.{name}")


def builtins(api=ours):
    return {tool.name: tool for tool in part(api, "tools").discover_builtin_tools()}


def run(name, policy=None, **arguments):
    """A built-in tool's text, or its error after `Error: `."""
    with part(ours, "policy").policy_scope(policy):
        (result,) = builtins()[name].execute(**arguments)
    return result["text"] if "text" in result else f"Error: {result['error']}"


def agent_making(*calls, api=ours, tools=(), **options):
    """In each chat, the model makes one of `calls` a turn, and then answers with all their results."""
    provider = part(api, "provider")

    class Model(provider.Provider):
        protocol, brand = "openai", "script"

        async def chat(self, request):
            agent.requests.append(request)
            results = [message.content for message in request.messages if message.role == "tool"]
            if len(results) < len(agent.calls):
                name, arguments = agent.calls[len(results)]
                fields = {"tool_calls": [api.ToolCall(id=str(len(results)), name=name, args=arguments)]}
            else:
                fields = {"content": "\0".join(results)}
            return provider.CLIverResponse(message=api.CLIverMessage(role="assistant", **fields))

        def stream(self, request):
            raise AssertionError("these tests do not stream")

    bindings = api.ModelBindings(llm=api.ModelBinding.llm(model="script", provider=Model("", "")))
    agent = api.AgentCore(bindings, list(tools), **options)
    agent.calls, agent.requests = calls, []
    return agent


def results(agent, **options):
    return asyncio.run(agent.chat("Go.", **options)).message.content.split("\0")


def advertised(agent):
    return [[tool.name for tool in request.tools or []] for request in agent.requests]


def write(root, files):
    for name, content in files.items():
        path = Path(root, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)


def is_running(pid):
    if os.path.isdir("/proc/self"):
        try:
            return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
        except OSError:
            return False
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.01)
