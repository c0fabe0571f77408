"""One binding as the model of `assistant` and of `coherence`."""

import asyncio

import pytest
from agent_wire import PROTOCOLS, Reply, bindings
from llm_server import LLMServer

from surefoot import InputError, ModelError, agent as sa
from surefoot.assistant import LLMClient, LLMMessage, LLMRequest
from surefoot.coherence import CoherenceAgent, LLMProvider
from surefoot.testing import ScriptedProvider

protocols = pytest.mark.parametrize("protocol", PROTOCOLS)
HELLO = [LLMMessage(role="user", content="Hello")]


@pytest.fixture
def server():
    with LLMServer(Reply("Hi.")) as running:
        yield running


@protocols
def test_a_request_is_laid_over_the_binding(server, protocol):
    client = sa.AssistantClient(bindings(sa, server, protocol, temperature=0.5).llm)
    assert isinstance(client, LLMClient)
    reply = client.generate(LLMRequest(messages=HELLO))
    assert (reply.content, reply.model, reply.usage.total_tokens) == ("Hi.", "m", 5)
    messages = [LLMMessage(role=role, content=role) for role in ("system", "user", "tool")]
    wanted = {"type": "json_schema", "json_schema": {"name": "x", "schema": {"type": "object"}}}
    options = {"model": "other", "temperature": 0, "max_tokens": 9}
    client.generate(LLMRequest(messages=messages, stop=["."], response_format=wanted, **options))
    plain, full = (request.body for request in server.requests)
    assert plain["temperature"] == 0.5
    assert full.items() >= options.items()
    assert full["messages"][-1]["role"] == "user"
    if protocol == "openai":
        assert (full["stop"], full["response_format"]) == (["."], wanted)
    else:
        assert (full["stop_sequences"], full["system"]) == (["."], "system")
        assert full["output_config"]["format"]["schema"] == {"type": "object"}
        with pytest.raises(InputError, match="needs a schema"):
            client.generate(LLMRequest(messages=HELLO, response_format={"type": "json_object"}))


def test_the_sync_clients_work_under_a_running_loop():
    async def main():
        binding = ScriptedProvider("One.", "Two.").binding()
        reply = sa.AssistantClient(binding).generate(LLMRequest(messages=HELLO))
        return reply.content, list(sa.CandidateProvider(binding).stream_generate("Hello"))

    assert asyncio.run(main()) == ("One.", ["Two."])


def test_a_cut_reply_is_a_failure_to_every_client(server):
    server.script(Reply("Half", finish="abort"))
    binding = bindings(sa, server, "openai").llm
    with pytest.raises(ModelError, match="interrupted"):
        asyncio.run(sa.ChatClient(binding).generate("Hello"))
    with pytest.raises(ModelError, match="interrupted"):
        sa.AssistantClient(binding).generate(LLMRequest(messages=HELLO))
    assert sa.CandidateProvider(binding).generate_candidates("Hello", n=1)[0]["source"] == "error"


@protocols
def test_a_coherence_agent_picks_among_a_bindings_candidates(server, protocol):
    server.script(400, *(Reply(f"Refunds are available within {days} days.") for days in (90, 30)))
    provider = sa.CandidateProvider(bindings(sa, server, protocol).llm)
    assert isinstance(provider, LLMProvider)
    assert provider.name == f"{protocol}/m"
    agent = CoherenceAgent(provider=provider, use_nli=False, production_mode=True)
    agent.store.add("refund policy", "Refunds are available within 30 days of purchase.")
    result = agent.process("What is the refund policy?")
    assert (result.output, len(server.requests)) == ("Refunds are available within 30 days.", 3)
