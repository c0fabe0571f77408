import os
import re
import signal
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest
from proxy_parts import CHAT, events_of, text_of
from serving import client_of, command_serving, until

from surefoot import FactStore

FACTS = "The ferry leaves the north pier at 7 am. Tickets cost $12."
LLAMA = os.environ.get("SUREFOOT_TEST_LLAMA_URL", "").rstrip("/")


def test_it_serves_a_store_logs_no_secret_and_drains_on_sigterm(server, tmp_path):
    with FactStore(tmp_path / "facts.db", embedder=None) as store:
        store.add(FACTS, tenant="Ann's shop")
    (tmp_path / "keys").write_text("\ufeff# Issued in May\r\n\r\nsecret-1  Ann's shop\r\n", "utf-8")
    options = [
        "--store",
        tmp_path / "facts.db",
        "--keys",
        tmp_path / "keys",
        "--upstream",
        f"{server.url}/v1",
    ]
    log, rest = tmp_path / "log", threading.Event()
    server.script(["The ferry leaves at 7 am. Tick", rest, "ets cost $12."])

    with command_serving(log, *options, SUREFOOT_UPSTREAM_KEY="secret-2") as (client, process):
        client.headers["authorization"] = "Bearer secret-1"
        assert client.post("/v1/verify?secret-3", json={"answer": "Tickets cost $12."}).json()["grounded"]
        assert client.post("/v1/verify", json={"answer": ["Tickets"]}).status_code == 422
        assert client.get("/secret-4").status_code == 404
        with ThreadPoolExecutor() as pool:
            asked = {"messages": [{"role": "user", "content": "When, and how much?"}], "stream": True}
            reply = pool.submit(client.post, "/v1/chat/completions", json=asked)
            until(lambda: server.requests)
            process.send_signal(signal.SIGTERM)
            until(lambda: "Waiting for connections" in log.read_text())
            with pytest.raises(httpx2.ConnectError):
                client_of(client.base_url).get("/health")
            rest.set()
        assert text_of(events_of(reply.result())) == "The ferry leaves at 7 am. Tickets cost $12."
        assert process.wait(30) == 0
    assert "/v1/verify 200" in log.read_text()
    assert not re.search("secret|Tickets|ferry", log.read_text())


def test_workers_share_their_metrics_and_litellms_chats(tmp_path):
    log, route = tmp_path / "log", "/beta/litellm_basic_guardrail_api"
    with command_serving(log, "--workers", 2, "--model", "fast") as (client, process):
        until(lambda: log.read_text().count("startup complete") == 2, 120)
        messages = [{"role": "system", "content": FACTS}]
        client.post(
            route, json={"input_type": "request", "litellm_call_id": "1", "structured_messages": messages}
        )
        workers = re.findall(r"server process \[(\d+)\]", log.read_text())
        for paused in map(int, workers):  # So that each has to answer once.
            os.kill(paused, signal.SIGSTOP)
            try:
                call = {"input_type": "response", "litellm_call_id": "1", "texts": ["Tickets cost $12."]}
                assert (
                    client_of(client.base_url).post(route, json=call).headers["x-surefoot-verdict"]
                    == "supported"
                )
            finally:
                os.kill(paused, signal.SIGCONT)
        assert f'verdicts_total{{route="{route}",verdict="supported"}} 2.0' in client.get("/metrics").text
        process.terminate()
        assert process.wait(30) == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--host 0.0.0.0", "--allow-anonymous"),
        ("--host 0.0.0.0 --keys empty", "has no keys"),
        ("--keys twice", "line 2"),
        ("--upstream localhost:8080", "http or https"),
        ("--store missing.db", "no store"),
        ("--tenant ann", "--store"),
        ("--port 70000", "--port"),
    ],
)
def test_it_refuses_to_start(command, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SUREFOOT_API_KEY", raising=False)
    (tmp_path / "empty").write_text("# None yet\n")
    (tmp_path / "twice").write_text("k ann\nk bo\n")
    status, _, err = command("serve", *arguments.split())
    assert (status, cause in err) == (2, True), err


def test_a_port_in_use_is_an_error():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        arguments = ["serve", "--model", "fast", "--port", str(taken.getsockname()[1])]
        done = subprocess.run([sys.executable, "-m", "surefoot", *arguments], capture_output=True, text=True)
    assert (done.returncode, "could not listen" in done.stderr) == (2, True)


@pytest.mark.skipif(not LLAMA, reason="SUREFOOT_TEST_LLAMA_URL is not set")
@pytest.mark.parametrize("route", ["/v1/chat/completions", "/v1/messages"])
def test_in_front_of_llama_cpp(tmp_path, route):
    asked = CHAT | {"max_tokens": 40, "temperature": 0, "cache_prompt": False}
    direct = client_of(LLAMA).post(route, json=asked).json()
    said = direct["choices"][0]["message"]["content"] if "choices" in direct else direct["content"][0]["text"]
    with command_serving(tmp_path / "log", "--upstream", f"{LLAMA}/v1", "--on-failure", "mark") as (
        client,
        _,
    ):
        verdict = client.post(route, json=asked).headers["x-surefoot-verdict"]
        events = events_of(client.post(route, json=asked | {"stream": True}))
        assert client.get("/v1/models").json()["data"]
    streamed = text_of(events) or "".join(each.get("delta", {}).get("text", "") for each in events)
    assert streamed.replace(" [contradicted]", "") == said
    assert events[-1]["surefoot"]["verdict"] == verdict != "unchecked"
