import time

import pytest
from proxy_parts import CHAT, EDITED, RIGHT, WRONG
from serving import serving

from surefoot.server import _recent_chats
from surefoot.server._recent_chats import RecentChats

ROUTE = "/beta/litellm_basic_guardrail_api"
#: LiteLLM sends every field in both calls.
UNUSED = {"request_data": {}, "images": None, "tools": None, "tool_calls": None, "structured_messages": None}


def ask(client, id="1", **options):
    call = {"input_type": "request", "litellm_call_id": id, "structured_messages": CHAT["messages"]}
    assert client.post(ROUTE, json=UNUSED | call, **options).json() == {"action": "NONE"}


def answer(client, *texts, id="1", **options):
    call = {"input_type": "response", "litellm_call_id": id, "texts": texts}
    reply = client.post(ROUTE, json=UNUSED | call, **options)
    return reply.json(), reply.headers["x-surefoot-verdict"]


@pytest.mark.parametrize(
    ("on_failure", "action"),
    [
        ("halt", {"action": "BLOCKED", "blocked_reason": "surefoot: the reply is contradicted"}),
        ("drop", {"action": "GUARDRAIL_INTERVENED", "texts": [RIGHT, EDITED["drop"]]}),
        ("mark", {"action": "GUARDRAIL_INTERVENED", "texts": [RIGHT, EDITED["mark"]]}),
        ("report", {"action": "NONE"}),
    ],
)
def test_replies_are_checked_against_the_request_call(on_failure, action):
    with serving(on_failure=on_failure) as client:
        ask(client)
        assert answer(client, RIGHT) == ({"action": "NONE"}, "supported")
        assert answer(client, RIGHT, WRONG) == (action, "contradicted")


def test_an_unknown_call_or_another_tenants_is_unchecked(caplog):
    with serving(keys={"a": "ann", "b": "bo"}) as client:
        ask(client, headers={"x-api-key": "a"})
        for id, key in (("2", "a"), (None, "a"), ("1", "b")):
            assert answer(client, WRONG, id=id, headers={"x-api-key": key}) == (
                {"action": "NONE"},
                "unchecked",
            )
    assert "pre_call" in caplog.text


def test_chats_are_bounded_and_expire(monkeypatch, tmp_path):
    monkeypatch.setattr(_recent_chats, "MOST_BYTES", 250)
    one, other = RecentChats(tmp_path), RecentChats(tmp_path)
    for key in "abcd":
        one.put(key, key * 99)
    assert [other.get(key) for key in "abcd"] == [None, "b" * 99, "c" * 99, "d" * 99]
    later = time.time() + _recent_chats.EXPIRY_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert other.get("d") is None
