"""Chat and streams over HTTP, in both protocols."""

import asyncio
import importlib
import json
import threading

import pytest
from agent_wire import (
    Reply,
    ask,
    bindings,
    collect,
    delta,
    modes,
    named,
    protocols,
    retry_at_once,
    sse,
)
from llm_server import DeadPort, Raw, body, event

from surefoot import ModelError, agent as sa


@pytest.fixture
def ran():
    return []


@pytest.fixture
def agent_for(server, ran):
    @sa.tool()
    async def wipe(scope: str = "all"):
        ran.append(scope)
        return [{"text": "wiped"}]

    return lambda protocol, **options: sa.AgentCore(bindings(sa, server, protocol, **options), [wipe])


@protocols
@modes
def test_a_tool_round_trip_sends_the_reasoning_back(server, agent_for, ran, protocol, mode):
    first = Reply("On it.", [("wipe", '{"scope": "tmp"}'), ("wipe", '{"scope": "é"}')], thinking="Hmm, so.")
    server.script(first, Reply("Done."))
    response = ask(agent_for(protocol), mode)
    assert (response.message.text, response.stop_reason, ran) == ("Done.", "answer", ["tmp", "é"])
    assert (response.total_usage.input_tokens, response.total_usage.output_tokens) == (6, 4)
    whole, sent = first.whole(protocol), server.requests[1].body["messages"]
    if protocol == "openai":
        assert sent[1] == whole["choices"][0]["message"]
        assert [message["tool_call_id"] for message in sent[2:]] == ["c0", "c1"]
    else:
        assert sent[1]["content"] == whole["content"]
        assert [block["tool_use_id"] for block in sent[2]["content"]] == ["c0", "c1"]
    assert server.requests[0].headers["Authorization"] == "Bearer secret-key"


@protocols
@modes
@pytest.mark.parametrize(("status", "name"), [(429, "RateLimitError"), (500, "InternalServerError")])
def test_a_failure_is_tried_three_times_then_raises_the_sdks_class(
    server, agent_for, protocol, mode, status, name
):
    agent = agent_for(protocol)
    server.script(retry_at_once(status), retry_at_once(status), Reply("Late."), retry_at_once(status))
    assert ask(agent, mode).message.text == "Late."
    with pytest.raises(getattr(importlib.import_module(protocol), name)) as raised:
        ask(agent, mode)  # On a second event loop.
    assert (raised.value.status_code, len(server.requests)) == (status, 6)


@protocols
def test_a_bad_request_is_not_retried_and_a_dead_port_is_a_connection_error(server, agent_for, protocol):
    sdk = importlib.import_module(protocol)
    server.script(400)
    with pytest.raises(sdk.BadRequestError):
        ask(agent_for(protocol), "chat")
    assert len(server.requests) == 1
    with DeadPort() as dead, pytest.raises(sdk.APIConnectionError):
        ask(sa.AgentCore(bindings(sa, dead, protocol, request_retries=0)), "chat")


@protocols
@modes
def test_a_stall_times_out_and_hangs_up(server, agent_for, protocol, mode):
    server.script(["Half", threading.Event(), " done"])
    with pytest.raises(importlib.import_module(protocol).APITimeoutError):
        ask(agent_for(protocol, request_timeout=0.2, request_retries=0), mode)
    assert server.client_left.wait(5)
    assert "request_timeout" not in server.requests[0].body


@protocols
def test_closing_a_stream_early_hangs_up(server, agent_for, protocol):
    async def main():
        stream = agent_for(protocol).stream("go")
        assert (await anext(stream)).content == "Half"
        await stream.aclose()
        return await asyncio.to_thread(server.client_left.wait, 5)

    server.script(["Half", threading.Event(), " done"])
    assert asyncio.run(main())


@protocols
@modes
@pytest.mark.parametrize("arguments", ['{"scope": "tmp', "[1]", "null", '"x"', "{}{}"])
def test_f2_unreadable_arguments_never_run_a_tool(server, agent_for, ran, protocol, mode, arguments):
    server.script(Reply(calls=[("wipe", arguments)]), Reply("Sorry."))
    (outcome,) = ask(agent_for(protocol), mode).tool_results
    assert (outcome.status, ran) == ("error", [])
    echoed = server.requests[1].body["messages"][1]
    if protocol == "openai":
        assert echoed["tool_calls"][0]["function"]["arguments"] == "{}"
    else:
        assert echoed["content"][0]["input"] == {}


def test_f2_arguments_may_be_an_object(server, agent_for, ran):
    server.script(Reply(calls=[("wipe", {"scope": "tmp"})]), Reply("Done."))
    ask(agent_for("openai"), "chat")
    assert ran == ["tmp"]


@protocols
@pytest.mark.parametrize("how", ["closed", "broken", "mid-frame"])
def test_f3_a_stream_cut_at_any_frame_is_never_an_answer(server, agent_for, ran, protocol, how):
    frames = Reply("On it.", [("wipe", '{"scope": "tmp"}')]).frames(protocol)
    finish = len(frames) - (3 if protocol == "openai" else 2)

    async def main():
        agent = agent_for(protocol)
        for count in range(finish + 1):
            part = [frames[count][:-9]] * (how == "mid-frame")
            server.script(sse([*frames[:count], *part], cut=how == "broken"))
            with pytest.raises(importlib.import_module(protocol).APIConnectionError):
                await collect(agent.stream("go"))

    asyncio.run(main())
    assert (ran, len(server.requests)) == ([], finish + 1)


@protocols
@modes
def test_f3_a_reply_cut_by_length_is_marked_and_runs_no_unfinished_call(
    server, agent_for, ran, protocol, mode
):
    server.script(
        Reply(calls=[("wipe", '{"scope": "a"}'), ("wipe", "")], cut_by_length=True),
        Reply(calls=[("wipe", '{"sco')], cut_by_length=True),
        Reply("Half a sen", cut_by_length=True),
    )
    response = ask(agent_for(protocol), mode)
    assert (response.message.text, response.stop_reason, ran) == ("Half a sen", "length", ["a"])
    assert [outcome.status for outcome in response.tool_results] == ["ok", "error", "error"]


def piece(arguments, name=None, **fields):
    return {**fields, "function": {"name": name, "arguments": arguments}}


@pytest.mark.parametrize(
    ("pieces", "scopes"),
    [
        ([piece('{"scope"', "wipe", index=0, id="a"), piece(': "x"}', "wipe", index=0, id="a")], "x"),
        ([piece('{"scope"', "wi", index=0, id="a"), piece(': "x"}', "pe", index=0)], "x"),
        ([piece('{"scope"', "wipe", id="a"), piece(': "x"}')], "x"),
        ([piece('{"scope"', "wipe", index=0, id="a"), piece(': "x"}', index=0, id="b")], "x"),
        ([piece('{"scope": "x"}', "wipe", id="a"), piece('{"scope": "y"}', "wipe", id="b")], "xy"),
        ([piece('{"scope": "x"}', "wipe"), piece('{"scope": "y"}', "wipe")], "xy"),
        (
            [
                piece('{"scope": "x"}', "wipe", index=0, id="a"),
                piece({"scope": "y"}, "wipe", index=0, id="b"),
            ],
            "xy",
        ),
        (
            [
                piece('{"scope"', "wipe", index=1, id="b"),
                piece('{"scope": "x"}', "wipe", index=0, id="a"),
                piece(': "y"}', index=1),
            ],
            "xy",
        ),
    ],
)
def test_f3_tool_deltas_of_every_dialect_are_assembled(server, agent_for, ran, pieces, scopes):
    frames = [delta({"role": "assistant", "tool_calls": [each]}) for each in pieces]
    server.script(sse([*frames, delta({}, "tool_calls")]), Reply("Done."))
    ask(agent_for("openai"), "stream")
    assert ran == list(scopes)


def test_f3_a_tool_block_that_was_never_closed_does_not_run(server, agent_for, ran):
    opening = Reply(calls=[("wipe", "{}")]).frames("anthropic")[:2]
    server.script(sse([*opening, named("message_stop")]), Reply("Sorry."))
    assert (ask(agent_for("anthropic"), "stream").tool_results[0].status, ran) == ("error", [])


@protocols
def test_an_error_event_in_a_stream_is_raised(server, agent_for, protocol):
    failure = event({"type": "error", "error": {"message": "Overloaded"}}, "error")
    server.script(sse([*Reply("Hello").frames(protocol)[:3], failure]))
    with pytest.raises(importlib.import_module(protocol).APIError, match="Overloaded"):
        ask(agent_for(protocol), "stream")


@protocols
@modes
def test_f11_both_handlers_get_their_own_runs_inference_events(server, agent_for, protocol, mode):
    server.script(Reply(calls=[("wipe", "{}")]), Reply("Done."))
    agent, of_agent, of_call = agent_for(protocol), [], []
    agent.on_event = of_agent.append
    ask(agent, mode, on_event=of_call.append)
    assert of_agent == of_call
    first = ["started", *["first_token", "tool_call"] * (mode == "stream"), "completed"]
    expected = [*(f"inference.{name}" for name in first), "tool.start", "tool.end", "inference.started"]
    assert [each.event.value for each in of_call][: len(expected)] == expected
    assert len({each.request_id for each in of_call if isinstance(each, sa.InferenceEvent)}) == 2
    assert (of_call[0].provider, of_call[0].data) == (protocol, {"message_count": 1, "tool_count": 1})

    count = len(of_call)
    server.script(400)
    with pytest.raises(Exception, match="scripted"):
        ask(agent, mode)
    assert (len(of_call), of_agent[-1].event.value) == (count, "inference.error")


def test_f11_a_handler_of_both_provider_and_agent_hears_each_event_once(server):
    events = []
    provider = sa.OpenAIProvider("key", server.url, on_event=events.append)
    agent = sa.AgentCore(sa.ModelBindings(llm=sa.ModelBinding.llm(model="m", provider=provider)))
    ask(agent, "chat", on_event=events.append)
    assert [each.event.value for each in events] == ["inference.started", "inference.completed"]


@protocols
def test_f14_images_take_the_protocols_shape(server, agent_for, protocol):
    sources = ["QUJD", "data:image/gif;base64,REVG", f"{server.url}/a.png"]
    ask(
        agent_for(protocol),
        "chat",
        media=[sa.MediaContent(sa.MediaType.IMAGE, s, "image/png") for s in sources],
    )
    parts = server.requests[0].body["messages"][0]["content"][1:]
    if protocol == "openai":
        assert [part["image_url"]["url"] for part in parts] == ["data:image/png;base64,QUJD", *sources[1:]]
    else:
        assert parts == [
            {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": "QUJD"}},
            {"type": "image", "source": {"type": "base64", "media_type": "image/gif", "data": "REVG"}},
            {"type": "image", "source": {"type": "url", "url": sources[2]}},
        ]


@protocols
@modes
@pytest.mark.parametrize(
    "reply", [{"error": {"message": "quota"}}, b"<html>quota</html>", {"code": "quota"}, ["quota"]]
)
def test_f18_a_200_that_is_no_reply_raises_and_quotes_it(server, agent_for, protocol, mode, reply):
    server.script(body(reply))
    with pytest.raises(ModelError, match="quota"):
        ask(agent_for(protocol), mode)


@protocols
@modes
def test_f20_closing_an_agent_lets_a_running_call_finish(server, agent_for, protocol, mode):
    release = threading.Event()

    def held(request):
        raw = Reply(calls=[("wipe", "{}")])(request)
        return Raw([release, *raw.parts], headers=raw.headers)

    async def main():
        agent, closes = agent_for(protocol), []
        provider = agent.llm.get_provider()
        close = provider.close
        provider.close = lambda: closes.append(len(server.requests)) or close()
        task = asyncio.create_task(agent.chat("go") if mode == "chat" else collect(agent.stream("go")))
        while not server.requests:
            await asyncio.sleep(0.005)
        await agent.aclose()
        release.set()
        result = await task
        assert (result if mode == "chat" else result[-1].response).message.text == "Done."
        assert closes == [2]
        assert agent.llm.get_provider() is not provider

    server.script(held, Reply("Done."))
    asyncio.run(main())


def test_anthropic_tool_names_are_made_legal_and_restored(server, ran):
    names = ["a.b", "a_b", "x" * 200, "x" * 201]
    tools = [
        sa.CLIverTool(name=name, description="", parameters={}, execute=lambda name=name: ran.append(name))
        for name in names
    ]
    sent = ["a_b", "a_b_1", "x" * 128, "x" * 126 + "_1"]
    server.script(Reply(calls=[(name, "{}") for name in sent]), Reply("Done."))
    ask(sa.AgentCore(bindings(sa, server, "anthropic"), tools), "stream")
    assert ran == names
    assert [tool["name"] for tool in server.requests[1].body["tools"]] == sent
    assert [block["name"] for block in server.requests[1].body["messages"][1]["content"]] == sent


@protocols
def test_half_an_emoji_in_a_prompt_is_replaced(server, agent_for, protocol):
    ask(agent_for(protocol), "chat", "a\ud83d")
    assert "a\ufffd" in json.dumps(server.requests[0].body, ensure_ascii=False)


@protocols
def test_the_chat_client_asks_for_a_schema_and_does_without_if_refused(server, protocol):
    from surefoot.state import BaseLLMClient

    client, schema = sa.ChatClient(bindings(sa, server, protocol, temperature=0).llm), {"type": "object"}
    server.script("plain", "{}", 400, "[]", Reply("{", cut_by_length=True))
    assert isinstance(client, BaseLLMClient)
    assert asyncio.run(client.generate("Say")) == "plain"
    assert [asyncio.run(client.generate_json("Fill", schema)) for _ in range(2)] == ["{}", "[]"]
    asked = [r.body.get("response_format") or r.body.get("output_config") for r in server.requests]
    assert [bool(each) for each in asked] == [False, True, True, False]
    assert asked[1]["json_schema" if protocol == "openai" else "format"]["schema"] == schema
    with pytest.raises(ModelError, match="length"):
        asyncio.run(client.generate("Say"))
