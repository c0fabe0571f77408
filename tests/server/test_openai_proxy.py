import json
import random
import threading

import openai
import pytest
from llm_server import HANG_UP, DeadPort, Raw, body
from proxy_parts import (
    ASKED,
    CHAT,
    EDITED,
    RIGHT,
    SYSTEM,
    WRONG,
    chunk,
    events_of,
    openai_through,
    stream_of,
    text_of,
)
from serving import serving, until
from stand_ins import ByWord, Gated

from surefoot import FactStore, Verifier

ROUTE = "/v1/chat/completions"
STREAMED = CHAT | {"stream": True}
CALL = {
    "index": 0,
    "id": "1",
    "type": "function",
    "function": {"name": "book", "arguments": '{"a": "WRONG"}'},
}
USAGE = {"id": "c", "choices": [], "usage": {"total_tokens": 7}, "vendor": [1]}


@pytest.fixture
def proxy(server):
    with serving(upstream=f"{server.url}/v1") as client:
        yield client


@pytest.mark.parametrize("on_failure", EDITED)
def test_the_sdk_gets_what_a_guard_would_release(server, on_failure):
    server.script(WRONG)
    ending = "content_filter" if on_failure == "halt" else "stop"
    with serving(upstream=f"{server.url}/v1", on_failure=on_failure) as client, openai_through(client) as sdk:
        raw = sdk.chat.completions.with_raw_response.create(**CHAT)
        chunks = list(sdk.chat.completions.create(**STREAMED))
    (choice,) = raw.parse().choices
    assert (choice.message.content, choice.finish_reason) == (EDITED[on_failure], ending)
    assert raw.headers["x-surefoot-verdict"] == "contradicted"
    assert "".join(each.choices[0].delta.content or "" for each in chunks) == EDITED[on_failure]
    assert [each.choices[0].finish_reason for each in chunks] == [None] * (len(chunks) - 1) + [ending]
    assert chunks[-1].surefoot == {"verdict": "contradicted"}


def test_the_real_model_halts_a_wrong_price(server, verifier):
    server.script("The ferry leaves at 7 am. Tickets cost $21.")
    facts = {"role": "system", "content": "The ferry leaves the north pier at 7 am. Tickets cost $12."}
    with serving(verifier, upstream=f"{server.url}/v1") as client:
        events = events_of(client.post(ROUTE, json=STREAMED | {"messages": [facts, *ASKED]}))
    assert text_of(events) == "The ferry leaves at 7 am. "


def test_a_reply_that_passes_keeps_its_bytes_and_so_does_the_request(server, proxy):
    sent = b'{ "x": 1e2, "choices": [{"message": {"content": "Dogs may board.", "y": "\\ud83d"}}]}'
    reply = body(sent)
    reply.headers |= {"X-Request-Id": "r1", "Set-Cookie": "who=ann", "X-Surefoot-Verdict": "forged"}
    server.script(reply)
    asked = CHAT | {"unknown": {"base_url": "http://elsewhere.invalid"}}
    got = proxy.post(
        f"{ROUTE}?api-version=2", json=asked, headers={"Authorization": "Bearer theirs", "X-A": "b"}
    )
    assert (got.content, got.headers["x-request-id"]) == (sent, "r1")
    assert got.headers.get_list("x-surefoot-verdict") == ["supported"]
    (request,) = server.requests
    assert (request.path, request.body) == (f"{ROUTE}?api-version=2", asked)
    assert (request.headers["Authorization"], request.headers["X-A"]) == ("Bearer theirs", "b")
    proxy.cookies.clear()
    proxy.post(ROUTE, json=CHAT)
    assert "Cookie" not in server.requests[1].headers


def test_chunks_keep_their_fields_and_their_order(server, proxy):
    sent = [
        {"id": "c", "choices": [], "prompt_filter_results": []},
        chunk({"role": "assistant", "reasoning_content": "WRONG"}),
        chunk({"content": "Dogs may"}, logprobs={"content": [1]}) | {"obfuscation": "ab"},
        chunk({"content": " board."}, logprobs={"content": [2]}),
        chunk({"tool_calls": [CALL]}),
        chunk({}, "tool_calls"),
        USAGE,
    ]
    server.script(stream_of(*sent, "[DONE]"))
    reply = proxy.post(ROUTE, json=STREAMED)
    assert events_of(reply) == [*sent[:-1], USAGE | {"surefoot": {"verdict": "supported"}}]
    assert reply.text.endswith("data: [DONE]\n\n")


def test_the_sdk_assembles_a_reply_whose_first_chunk_has_two_claims(server, proxy):
    server.script(stream_of(chunk({"role": "assistant", "content": RIGHT}, "stop"), "[DONE]"))
    with openai_through(proxy) as sdk, sdk.chat.completions.stream(**CHAT) as stream:
        message = stream.get_final_completion().choices[0].message
    assert (message.role, message.content) == ("assistant", RIGHT)


@pytest.mark.parametrize("on_failure", ["halt", "drop"])
def test_log_probabilities_do_not_spell_out_what_was_held_back(server, on_failure):
    tokens = ["Dogs may board.", " Tickets", " are", " WRONG", ". Dogs", " may board."]
    message = {"message": {"content": "".join(tokens)}, "logprobs": {"content": tokens}}
    chunks = [chunk({"content": token}, logprobs={"content": [token]}) for token in tokens]
    server.script(body({"choices": [message]}), stream_of(*chunks, chunk({}, "stop")))
    with serving(upstream=f"{server.url}/v1", on_failure=on_failure) as client:
        for asked in (CHAT, STREAMED):
            text = client.post(ROUTE, json=asked).text
            assert "Dogs may board." in text
            assert not any(word in text for word in ("WRONG", "Tickets"))


def test_every_choice_is_checked(server, proxy):
    messages = [{"content": RIGHT}, {"content": WRONG}, {"content": None, "tool_calls": [CALL]}]
    choices = [{"index": at, "message": each, "finish_reason": "stop"} for at, each in enumerate(messages)]
    server.script(body({"choices": choices, "usage": {"total_tokens": 7}}))
    reply = proxy.post(ROUTE, json=CHAT | {"n": 3})
    halted = {"index": 1, "message": {"content": EDITED["halt"]}, "finish_reason": "content_filter"}
    assert reply.json() == {"choices": [choices[0], halted, choices[2]], "usage": {"total_tokens": 7}}
    assert reply.headers["x-surefoot-verdict"] == "contradicted"


@pytest.mark.parametrize("on_failure", EDITED)
def test_however_choices_are_cut_and_mixed_each_gets_the_text_of_a_guard(server, on_failure):
    rng, verifier = random.Random(on_failure), Verifier(ByWord())
    parts = [
        "Dogs may board. ",
        "It is WRONG. ",
        "\n- Tickets are cheap\n",
        "\n1. Cats are WRONG\n",
        "Sure! 🙂 ",
    ]
    with serving(verifier, upstream=f"{server.url}/v1", on_failure=on_failure) as client:
        for _ in range(25):
            texts = ["".join(rng.choices(parts, k=rng.randint(1, 5))).rstrip() for _ in range(3)]
            left, sent = dict(enumerate(texts)), []
            while left:
                index, size = rng.choice(list(left)), rng.choice([1, 3, 9, 60])
                text, left[index] = left[index][:size], left[index][size:]
                sent.append(chunk({"content": text}, None if left[index] else "stop", index))
                left = {key: rest for key, rest in left.items() if rest}
            server.script(stream_of(*sent, "[DONE]"))
            events = events_of(client.post(ROUTE, json=STREAMED | {"n": 3}))
            for index, text in enumerate(texts):
                guard = verifier.guard_chat([text], CHAT["messages"], on_failure=on_failure)
                assert text_of(events, index) == "".join(guard), texts
                own = [c["finish_reason"] for each in events for c in each["choices"] if c["index"] == index]
                assert own == [None] * (len(own) - 1) + ["content_filter" if guard.halted else "stop"], texts
            assert ["surefoot" in each for each in events] == [False] * (len(events) - 1) + [True]


def test_a_claim_goes_out_before_the_reply_ends_and_a_halt_closes_the_upstream(server, proxy):
    second, never = threading.Event(), threading.Event()
    server.script(["Dogs may board. Ti", second, "ckets are WRONG. More", never])
    with proxy.stream("POST", ROUTE, json=STREAMED) as reply:
        lines = reply.iter_lines()
        assert next(line for line in lines if "Dogs may board." in line)
        second.set()
        assert "content_filter" in "".join(lines)
    assert server.client_left.wait(10)


@pytest.mark.parametrize("asked", [CHAT, STREAMED])
def test_a_client_that_leaves_closes_the_upstream(server, proxy, asked):
    server.script(["Dogs may board. Ti", threading.Event()])
    with pytest.raises(Exception, match="timed out"):
        proxy.post(ROUTE, json=asked, timeout=0.5)
    assert server.client_left.wait(10)
    until(lambda: "surefoot_pending_requests 0.0" in proxy.get("/metrics").text)


@pytest.mark.parametrize(
    "messages",
    [[], ASKED, [{"role": "user", "content": "Name a river."}], [{"role": "system", "content": " "}, *ASKED]],
)
def test_with_nothing_to_check_against_the_verdict_is_unchecked(server, messages):
    server.script(WRONG)
    with FactStore(embedder=None) as empty, serving(upstream=f"{server.url}/v1", store=empty) as client:
        reply = client.post(ROUTE, json={"messages": messages})
        events = events_of(client.post(ROUTE, json={"messages": messages, "stream": True}))
    assert reply.json()["choices"][0]["message"]["content"] == text_of(events) == WRONG
    assert reply.headers["x-surefoot-verdict"] == events[-1]["surefoot"]["verdict"] == "unchecked"


def test_the_store_or_a_document_in_the_users_turn_is_evidence(server):
    server.script(WRONG)
    pasted = [{"role": "user", "content": f"{SYSTEM}\n\nWhen is the ferry?"}]
    with FactStore(embedder=None) as store, serving(upstream=f"{server.url}/v1", store=store) as client:
        store.add(SYSTEM, tenant="åsa")
        replies = [
            client.post(ROUTE, json={"messages": messages}, headers={"x-surefoot-tenant": tenant.encode()})
            for messages, tenant in ((ASKED, "åsa"), (pasted, "bo"), (ASKED, "bo"))
        ]
    assert [each.headers["x-surefoot-verdict"] for each in replies] == ["contradicted"] * 2 + ["unchecked"]
    assert "x-surefoot-tenant" not in server.requests[0].headers


@pytest.mark.parametrize("asked", [CHAT, STREAMED])
def test_the_upstreams_errors_pass_through(server, proxy, asked):
    refusal = body(b'{"error":  {"code": "slow"}}', 429)
    refusal.headers["Retry-After"] = "7"
    server.script(refusal)
    reply = proxy.post(ROUTE, json=asked)
    assert (reply.status_code, reply.content, reply.headers["retry-after"]) == (429, refusal.parts[0], "7")


@pytest.mark.parametrize(
    ("ending", "cut", "message"),
    [
        ([{"error": {"message": "Too hot."}}], False, "Too hot."),
        ([], True, "broke off"),
        ([], False, "ended early"),
    ],
)
def test_a_stream_that_breaks_gives_its_whole_claims_and_then_an_error(server, proxy, ending, cut, message):
    server.script(stream_of(chunk({"content": "Dogs may board. Tickets are"}), *ending, cut=cut))
    texts = []
    with openai_through(proxy) as sdk, pytest.raises(openai.APIError, match=message):
        texts.extend(each.choices[0].delta.content for each in sdk.chat.completions.create(**STREAMED))
    assert "".join(texts) == "Dogs may board. "


@pytest.mark.parametrize(
    "step",
    [HANG_UP, body(b"<html>WRONG"), Raw([b'{"choices'], cut=True), Raw([], 307, {"Location": "/other"})],
)
def test_a_reply_that_cannot_be_checked_is_a_502(server, proxy, step):
    server.script(step)
    reply = proxy.post(ROUTE, json=CHAT)
    assert (reply.status_code, "upstream" in reply.json()["error"]["message"]) == (502, True)


def test_no_upstream_and_a_dead_one():
    with serving() as client:
        assert "--upstream" in client.post(ROUTE, json=CHAT).json()["error"]["message"]
    with DeadPort() as dead, serving(upstream=f"{dead.url}/v1") as client:
        assert client.post(ROUTE, json=CHAT).status_code == 502


def test_a_bad_request_never_reaches_the_upstream(server, proxy):
    bad = ["[", "[]", "[" * 100_000, "{}", json.dumps({"messages": [{"role": "assistant", "tool_calls": 5}]})]
    assert [proxy.post(ROUTE, content=each).status_code for each in bad] == [400] * len(bad)
    assert not server.requests


@pytest.mark.parametrize("on_failure", ["halt", "report"])
def test_a_check_that_cannot_be_made_releases_nothing_unless_only_reporting(server, on_failure):
    server.script(RIGHT)
    model = Gated()
    with serving(model, upstream=f"{server.url}/v1", on_failure=on_failure, timeout=0.05) as client:
        whole = client.post(ROUTE, json=CHAT)
        events = events_of(client.post(ROUTE, json=STREAMED))
        model.gate.set()
    if on_failure == "halt":
        assert (whole.status_code, text_of(events), events[-1]["error"]["type"]) == (504, "", "timeout_error")
    else:
        assert whole.headers["x-surefoot-verdict"] == events[-1]["surefoot"]["verdict"] == "unchecked"
        assert text_of(events) == RIGHT


def test_a_choice_that_only_calls_tools_does_not_count_in_the_verdict(server, proxy):
    said, called = chunk({"content": RIGHT}, "stop"), chunk({"tool_calls": [CALL]}, "tool_calls", 1)
    server.script(stream_of(said, called, "[DONE]"), stream_of(called, "[DONE]"))
    verdicts = [events_of(proxy.post(ROUTE, json=STREAMED))[-1]["surefoot"]["verdict"] for _ in range(2)]
    assert verdicts == ["supported", "unchecked"]
