import subprocess
import sys

import pytest
from serving import serving

from surefoot import FactStore, Report

SOURCES = ["The ferry leaves at 7 am.", {"ticket": {"price_cents": 1200, "currency": "USD"}}]
ANSWER = "The ferry leaves at 7 am. A ticket costs $21."


def test_the_report_is_the_librarys(verifier):
    messages = [{"role": "user", "content": "When is it?"}, {"role": "assistant", "content": ANSWER}]
    with serving(verifier) as client:
        answer = client.post("/v1/verify", json={"answer": ANSWER, "sources": SOURCES, "question": "When?"})
        chat = client.post("/v1/verify", json={"messages": messages, "system": SOURCES[0]})
    assert Report(**answer.json()) == verifier.verify(ANSWER, SOURCES, "When?")
    assert Report(**chat.json()) == verifier.verify_chat(messages, system=SOURCES[0])
    assert (answer.json()["grounded"], answer.headers["x-surefoot-verdict"]) == (False, "contradicted")


def test_a_tenant_of_the_store_stands_in_for_sources():
    with FactStore(embedder=None) as store, serving(store=store, tenant="ann") as client:
        for tenant in ("ann", "bo"):
            store.add("Dogs may board.", id=f"{tenant}.txt", tenant=tenant)

        def source(**fields):
            report = client.post("/v1/verify", json={"answer": "Dogs may board.", **fields}).json()
            return [each["source"] for each in report["claims"][0]["evidence"]]

        assert [source(), source(tenant="bo"), source(tenant="cy")] == [["ann.txt"], ["bo.txt"], []]
        assert source(sources="Dogs may board.") == [0]
        assert "bo.txt" in client.post("/report", json={"answer": "Dogs may board.", "tenant": "bo"}).text


@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [
        ("{", 400, "must be JSON"),
        (b"\xff", 400, "body"),
        ("[" * 100_000, 400, "body"),
        ("{}", 422, "answer: Field required"),
        ('{"answer": "a"}', 422, "needs sources"),
        ('{"answer": "a", "source": "b"}', 422, "source: Extra inputs"),
        ('{"answer": "a", "sources": [5]}', 422, "sources[0] must be"),
        ('{"answer": "a", "sources": "b", "tenant": "c"}', 422, "no store"),
        ('{"answer": "a\\u0000", "sources": "b"}', 422, "NUL"),
        ('{"messages": [{"role": "user", "content": "Hi"}]}', 422, "assistant's reply"),
        ('{"messages": [{"role": "\\ud83d"}]}', 422, "the role of messages[0]"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_bad_request_is_told_its_fault(client, content, status, cause):
    reply = client.post("/v1/verify", content=content, headers={"content-type": "application/json"})
    assert (reply.status_code, cause in reply.json()["error"]["message"]) == (status, True), reply.text


@pytest.fixture(scope="module")
def client():
    with serving() as running:
        yield running


def test_half_an_emoji_is_no_error(client):
    content = '{"answer": "Dogs \\ud83d may board.", "sources": "Dogs \\ud83d may board."}'
    for route in ("/v1/verify", "/report"):
        assert client.post(route, content=content, headers={"content-type": "application/json"}).is_success


def test_the_routes_keep_to_their_openapi_document(client, tmp_path):
    # A request can fit the schema and still be refused, such as a chat that does not end in a reply.
    options = "--seed 1 --max-examples 40 --exclude-checks positive_data_acceptance --phases examples,fuzzing"
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{client.base_url}/openapi.json"]
    done = subprocess.run([*command, *options.split()], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, "Tested: 5" in done.stdout) == (0, True), done.stdout + done.stderr
