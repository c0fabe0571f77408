"""The agent loop beside cliver-core: its cost per iteration, a cold start, and many chats at once.

    pytest benches/test_agent_speed.py

The two take turns. The server is scripted, on loopback, in a process of its own.
"""

import asyncio
import gc
import json
import os
import subprocess
import sys
import time
import tracemalloc
from importlib import import_module

import pytest

APIS = {"surefoot": "surefoot.compat.cliver_core", "cliver-core": "cliver_core"}
ITERATIONS = 50
CHATS = 500

#: It calls `echo` with the prompt as many times as the model's name says, then answers with the result.
SERVER = r"""
import asyncio, json

def reply(path, request):
    messages = request["messages"]
    if path.endswith(b"/messages"):
        return {"type": "message", "role": "assistant", "content": [{"type": "text", "text": "Hi"}]}
    message = {"role": "assistant", "content": messages[-1]["content"]}
    if len(messages) // 2 < int(request["model"]):
        function = {"name": "echo", "arguments": json.dumps({"text": messages[0]["content"]})}
        message = {"role": "assistant", "tool_calls": [{"id": "c", "type": "function", "function": function}]}
    return {"choices": [{"index": 0, "message": message, "finish_reason": "stop"}]}

async def serve(reader, writer):
    try:
        while True:
            head = (await reader.readuntil(b"\r\n\r\n")).lower()
            request = await reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
            data = json.dumps(reply(head.split()[1], json.loads(request))).encode()
            start = b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n"
            writer.write(start % len(data) + data)
    except (asyncio.IncompleteReadError, ConnectionError):
        writer.close()

async def main():
    server = await asyncio.start_server(serve, "127.0.0.1", 0, backlog=2048)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()

asyncio.run(main())
"""

FIRST_REPLY = """
import asyncio, importlib, sys, time
module, url, protocol = sys.argv[1:]
api = importlib.import_module(module)
llm = api.ModelBinding.llm(model="0", api_key="key", base_url=url, protocol=protocol)

async def main():
    assert (await api.AgentCore(api.ModelBindings(llm=llm)).chat("Hi")).message.text == "Hi"
    print(time.time())

asyncio.run(main())
"""


@pytest.fixture(scope="module")
def url():
    with subprocess.Popen([sys.executable, "-c", SERVER], stdout=subprocess.PIPE, text=True) as server:
        yield f"http://127.0.0.1:{server.stdout.readline().strip()}"
        server.terminate()


class InMemory:
    """A transport that does what the server does."""

    async def chat(self, body):
        messages = body["messages"]
        message = {"role": "assistant", "content": messages[-1]["content"]}
        if len(messages) // 2 < int(body["model"]):
            function = {"name": "echo", "arguments": json.dumps({"text": messages[0]["content"]})}
            message = {"role": "assistant", "tool_calls": [{"id": "c", "function": function}]}
        return {"choices": [{"message": message}]}

    async def stream(self, body):
        message = (await self.chat(body))["choices"][0]["message"]
        yield {"choices": [{"delta": message}]}
        yield {"__cliver_final__": {"message": message}}


def own_provider(module):
    """A user's own provider, which leaves nothing but the loop to time."""
    api, providers = import_module(module), import_module(f"{module}.provider")

    class Own(providers.Provider):
        protocol, stream = "openai", None

        async def chat(self, request):
            fields = {"content": request.messages[-1].content}
            if len(request.messages) // 2 < int(request.model):
                fields = {"tool_calls": [api.ToolCall(id="c", name="echo", args={"text": "Hi"})]}
            return providers.CLIverResponse(message=api.CLIverMessage(role="assistant", **fields))

    return Own("key", "unused")


def agent_of(module, calls, url=None, own=False):
    api = import_module(module)

    @api.tool()
    def echo(text: str):
        return [{"text": text}]

    provider = own_provider(module) if own else None
    if url is None and not own:
        kind = import_module(f"{module}.provider.providers.openai").OpenAIProvider
        provider = kind("key", "unused", transport=InMemory())
    llm = api.ModelBinding.llm(model=str(calls), api_key="key", base_url=url or "", provider=provider)
    builtins = import_module(f"{module}.tools").discover_builtin_tools()
    return api.AgentCore(api.ModelBindings(llm=llm), [echo, *builtins])


@pytest.mark.parametrize("iterations", [2, ITERATIONS])
@pytest.mark.parametrize(
    "way", ["chat, own provider", "chat in memory", "stream in memory", "chat over HTTP"]
)
def test_cost_of_an_iteration(url, versus, way, iterations):
    async def answer(agent):
        if way.startswith("chat"):
            return (await agent.chat("Hi")).message.text
        return "".join([chunk.content or "" async for chunk in agent.stream("Hi")])

    async def main():
        served = url if way.endswith("HTTP") else None
        agents = {
            name: agent_of(module, iterations - 1, served, "own" in way) for name, module in APIS.items()
        }
        times = {name: [] for name in APIS}
        for _ in range(1 + 600 // iterations):
            for name, agent in agents.items():
                start = time.process_time()
                assert await answer(agent) == "Hi"
                times[name].append((time.process_time() - start) / iterations)
        for agent in agents.values():
            await agent.aclose()
        return {name: spent[1:] for name, spent in times.items()}

    versus(f"CPU for one of {iterations} iterations, {way}", "cliver-core", *asyncio.run(main()).values())


@pytest.mark.parametrize("protocol", ["openai", "anthropic"])
def test_cold_start(url, versus, protocol, tmp_path):
    """From starting the interpreter to having the first reply. The first round compiles both to bytecode."""
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(tmp_path)}
    times = {name: [] for name in APIS}
    for _ in range(8):
        for name, module in APIS.items():
            start = time.time()
            end = subprocess.check_output(
                [sys.executable, "-c", FIRST_REPLY, module, url, protocol], env=environment
            )
            times[name].append(float(end) - start)
    case = f"Cold start to the first reply, {protocol}"
    versus(case, "cliver-core", *(spent[1:] for spent in times.values()), headline=case)


def test_many_chats_at_once(url, versus, note):
    """Each makes two requests and a tool call. Memory is what Python still holds after one more batch."""

    async def batch(agent):
        start = time.perf_counter()
        responses = await asyncio.gather(*(agent.chat(f"chat {number}") for number in range(CHATS)))
        assert [response.message.text for response in responses] == [f"chat {n}" for n in range(CHATS)]
        return time.perf_counter() - start

    async def held_after(agent):
        await batch(agent)
        await agent.aclose()  # Idle connections are kept until then.
        await asyncio.sleep(0.1)
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    async def main(module):
        agent = agent_of(module, 1, url)
        seconds = [await batch(agent) for _ in range(3)]
        tracemalloc.start()
        first, second = await held_after(agent), await held_after(agent)
        tracemalloc.stop()
        return seconds, second - first

    results = {name: asyncio.run(main(module)) for name, module in APIS.items()}
    versus(f"{CHATS} chats at once, all right", "cliver-core", *(result[0] for result in results.values()))
    for name, result in results.items():
        note(f"Growth of {name}'s memory over another {CHATS} chats: {max(0, result[1]) / 1e6:.1f} MB")
