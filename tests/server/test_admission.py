import logging
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from proxy_parts import CHAT, MESSAGE, RIGHT, anthropic_through, openai_through
from serving import serving, until
from stand_ins import Gated

from surefoot import FactStore, InputError
from surefoot.server import Settings

ASKED = {"answer": "Dogs may board.", "sources": "Dogs may board."}


def test_a_key_is_needed_for_all_but_the_open_routes():
    with serving(keys={"k1": None}) as client:
        for route in ("/", "/health", "/ready", "/metrics", "/openapi.json"):
            assert client.get(route).status_code == 200
        for route in ("/v1/verify", "/v1/messages", "/report", "/beta/litellm_basic_guardrail_api", "/"):
            assert client.post(route, json=ASKED, headers={"x-api-key": "k2"}).status_code == 401
        for headers in ({"authorization": "Bearer k1"}, {"x-api-key": "k1"}, {"x-surefoot-key": "k1"}):
            assert client.post("/v1/verify", json=ASKED, headers=headers).status_code == 200


def test_a_tenants_key_sees_no_other_tenant(server):
    settings = {"keys": {"k": "ann"}, "tenant": "bo", "upstream": f"{server.url}/v1"}
    with FactStore(embedder=None) as store, serving(store=store, **settings) as client:
        for tenant in ("ann", "bo", ""):
            store.add("Dogs may board.", id=f"of-{tenant}", tenant=tenant)
        client.headers["x-api-key"], asked = "k", {"answer": "Dogs may board."}
        (evidence,) = client.post("/v1/verify", json=asked).json()["claims"][0]["evidence"]
        assert evidence["source"] == "of-ann"
        for other in ("bo", ""):
            for route in ("/v1/verify", "/report"):
                assert client.post(route, json=asked | {"tenant": other}).status_code == 403
            reply = client.post("/v1/chat/completions", json=CHAT, headers={"x-surefoot-tenant": other})
            assert reply.status_code == 403


def credentials(server):
    return [(each.headers["authorization"], each.headers["x-api-key"]) for each in server.requests]


def test_our_key_never_reaches_the_upstream(server):
    with serving(upstream=f"{server.url}/v1", keys={"ours": None}) as client:
        openai_through(client, "ours").chat.completions.create(**CHAT)
        openai_through(client).chat.completions.create(**CHAT, extra_headers={"x-surefoot-key": "ours"})
    with serving(upstream=f"{server.url}/v1", keys={"ours": None}, upstream_key="held") as client:
        openai_through(client, "ours").chat.completions.create(**CHAT)
        anthropic_through(client, "ours").messages.create(**MESSAGE)
    assert credentials(server) == [
        (None, None),
        ("Bearer theirs", None),
        ("Bearer held", None),
        ("Bearer held", None),
    ]
    assert not any("ours" in str(each.headers) for each in server.requests)


def test_without_keys_a_page_on_another_site_is_refused():
    with serving(local_only=True) as client:
        own = {"origin": str(client.base_url)}
        others = [
            {"origin": "http://site.invalid"},
            {"host": "site.invalid"},
            {"host": "localhost.site.invalid"},
        ]
        statuses = [
            client.post("/v1/verify", json=ASKED, headers=each).status_code for each in (own, *others)
        ]
    assert statuses == [200, 403, 403, 403]


def test_a_large_body_is_refused_before_it_is_sent():
    with serving(max_body=1000) as client:
        with socket.create_connection((client.base_url.host, client.base_url.port), 10) as raw:
            raw.sendall(b"POST /v1/verify HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1001\r\n\r\n")
            assert raw.recv(100).startswith(b"HTTP/1.1 413")
        assert client.post("/v1/messages", content=iter([b"x" * 600] * 2)).status_code == 413
        assert client.post("/v1/verify", json=ASKED).status_code == 200


def test_overload_is_refused_while_the_work_is_stuck_and_before_the_upstream_is_asked(server):
    model = Gated()
    with serving(model, max_pending=2, upstream=f"{server.url}/v1") as client, ThreadPoolExecutor() as pool:
        admitted = [pool.submit(client.post, "/v1/verify", json=ASKED) for _ in range(2)]
        until(lambda: client.get("/ready").status_code == 503)
        refused = client.post("/v1/chat/completions", json=CHAT)
        assert (refused.status_code, refused.headers["retry-after"], server.requests) == (503, "1", [])
        assert client.get("/health").status_code == 200
        model.gate.set()
        assert [each.result().status_code for each in admitted] == [200, 200]
        assert client.get("/ready").status_code == 200


def test_one_client_never_overloads_one_place(server):
    server.script(RIGHT)
    with serving(max_pending=1, upstream=f"{server.url}/v1") as client:
        for stream in (False, True) * 20:
            assert client.post("/v1/chat/completions", json=CHAT | {"stream": stream}).status_code == 200


def test_metrics_count_requests_verdicts_and_halts(server):
    server.script("It is WRONG.")
    with serving(upstream=f"{server.url}/v1") as client:
        client.post("/v1/verify", json=ASKED)
        client.post("/v1/messages", json=MESSAGE | {"stream": True})
        client.get("/a-users-words")
        lines = client.get("/metrics").text.splitlines()
    assert {
        'surefoot_requests_total{route="/v1/verify",status="200"} 1.0',
        'surefoot_requests_total{route="other",status="404"} 1.0',
        'surefoot_request_seconds_count{route="/v1/messages"} 1.0',
        'surefoot_verdicts_total{route="/v1/verify",verdict="supported"} 1.0',
        'surefoot_verdicts_total{route="/v1/messages",verdict="contradicted"} 1.0',
        'surefoot_halts_total{route="/v1/messages"} 1.0',
    } <= set(lines)


def test_an_error_that_quotes_a_user_is_neither_logged_nor_sent(caplog):
    class Quoting:
        def predict(self, pairs):
            raise ValueError(pairs)

    caplog.set_level(logging.INFO, "surefoot")
    with serving(Quoting()) as client:
        reply = client.post("/v1/verify", json=ASKED)
    assert (reply.status_code, "ModelError" in caplog.text) == (500, True)
    assert "Dogs" not in caplog.text + reply.text


@pytest.mark.parametrize(
    "settings",
    [
        {"upstream": "api.example.com/v1"},
        {"upstream": "http://me:secret@host.invalid/v1"},
        {"keys": {"": None}},
        {"upstream_key": "secret\r\nx: y"},
        {"on_failure": "refuse"},
        {"max_pending": 0},
    ],
)
def test_bad_settings_are_refused_without_quoting_a_secret(settings):
    with pytest.raises(InputError) as raised:
        Settings(**settings)
    assert "secret" not in str(raised.value)
