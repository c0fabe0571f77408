import anthropic
import pytest
from llm_server import body
from proxy_parts import EDITED, MESSAGE, WRONG, anthropic_through, events_of, stream_of
from serving import serving

USAGE = {"input_tokens": 5, "output_tokens": 1}
START = {
    "type": "message_start",
    "message": {"id": "m", "type": "message", "role": "assistant", "content": [], "usage": USAGE},
}
END = [
    {"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage": {"output_tokens": 9}},
    {"type": "message_stop", "vendor": 1},
]
TOOL = {"type": "tool_use", "id": "t", "name": "book", "input": {}}


def block(index, start, *deltas):
    return [
        {"type": "content_block_start", "index": index, "content_block": start},
        *({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas),
        {"type": "content_block_stop", "index": index},
    ]


def text_block(index, *texts, first=""):
    return block(index, {"type": "text", "text": first}, *({"type": "text_delta", "text": t} for t in texts))


@pytest.fixture
def proxy(server):
    with serving(upstream=f"{server.url}/v1") as client:
        yield client


def assembled(proxy):
    with anthropic_through(proxy) as sdk, sdk.messages.stream(**MESSAGE) as stream:
        return stream.get_final_message()


@pytest.mark.parametrize("on_failure", EDITED)
def test_the_sdk_gets_what_a_guard_would_release(server, on_failure):
    server.script(WRONG)
    with (
        serving(upstream=f"{server.url}/v1", on_failure=on_failure) as client,
        anthropic_through(client) as sdk,
    ):
        raw = sdk.messages.with_raw_response.create(**MESSAGE)
        for message in (raw.parse(), assembled(client)):
            assert [each.text for each in message.content] == [EDITED[on_failure]]
            assert message.stop_reason == ("refusal" if on_failure == "halt" else "end_turn")
        *_, last = sdk.messages.create(**MESSAGE, stream=True)
    assert raw.headers["x-surefoot-verdict"] == last.surefoot["verdict"] == "contradicted"
    assert (server.requests[0].path, "theirs" in str(server.requests[0].headers)) == ("/v1/messages", True)


def test_thinking_tools_and_usage_pass_in_their_order(server, proxy):
    sent = [
        START,
        *block(
            0, {"type": "thinking", "thinking": ""}, {"type": "thinking_delta", "thinking": "It is WRONG."}
        ),
        *text_block(1, "Dogs may", " board"),
        {"type": "ping"},
        *block(2, TOOL, {"type": "input_json_delta", "partial_json": '{"a": "WRONG"}'}),
        *text_block(3, "Tickets are cheap."),
        *END,
    ]
    server.script(stream_of(*sent))
    events = events_of(proxy.post("/v1/messages", json=MESSAGE | {"stream": True}))
    assert events == [*sent[:-1], sent[-1] | {"surefoot": {"verdict": "supported"}}]


def test_a_sentence_that_runs_over_blocks_is_held_as_one(server, proxy):
    texts = ["Dogs may board. As the notice says, ", "tickets are WRONG", "."]
    whole = START["message"] | {"content": [*({"type": "text", "text": each} for each in texts), TOOL]}
    blocks = [event for at, text in enumerate(texts) for event in text_block(at, text)]
    server.script(body(whole), stream_of(START, *blocks, *END))
    reply = proxy.post("/v1/messages", json=MESSAGE).json()
    assert reply["content"] == [{"type": "text", "text": "Dogs may board. "}, TOOL]
    assert (reply["stop_reason"], reply["usage"]) == ("refusal", USAGE)
    assert [each.text for each in assembled(proxy).content] == ["Dogs may board. "]


def test_text_in_the_start_of_a_block_is_checked_too(server, proxy):
    server.script(stream_of(START, *text_block(0, first=f"Tickets are cheap. {WRONG}"), *END))
    assert [each.text for each in assembled(proxy).content] == [f"Tickets are cheap. {EDITED['halt']}"]


def test_a_halt_at_the_first_claim_still_gives_a_well_formed_stream(server, proxy):
    server.script(stream_of(START, *text_block(0, "Tickets are", " WRONG."), *END))
    events = events_of(proxy.post("/v1/messages", json=MESSAGE | {"stream": True}))
    kinds = ["message_start", "content_block_start", "content_block_stop", "message_delta", "message_stop"]
    assert [each["type"] for each in events] == kinds
    assert events[-2]["usage"] == USAGE | {"output_tokens": 9}


def test_an_error_event_passes_through(server, proxy):
    error = {"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}
    server.script(stream_of(START, *text_block(0, "Dogs may")[:2], error))
    with pytest.raises(anthropic.APIStatusError) as raised:
        assembled(proxy)
    assert raised.value.body == error


def test_counting_tokens_passes_through(server, proxy):
    server.script(body({"input_tokens": 12}))
    with anthropic_through(proxy) as sdk:
        assert sdk.messages.count_tokens(model="m", messages=MESSAGE["messages"]).input_tokens == 12
