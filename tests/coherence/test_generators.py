"""`MockGenerator` and `LLMGenerator`, over HTTP on loopback."""

import asyncio
import copy
import itertools
import json
import pickle
import threading
import time
from email.utils import formatdate
from types import SimpleNamespace

import pytest
from llm_server import HANG_UP, DeadPort, LLMServer, Raw, body, event
from peer import on_peer

import surefoot.coherence
from surefoot import InputError, ModelError
from surefoot.coherence import LLMGenerator, MockGenerator
from surefoot.coherence._generation import generators
from surefoot.coherence._generation.cancel import cancelled_by
from surefoot.coherence._generation.generators import BareWord, is_failure
from surefoot.coherence._generation.replies import MAX_BYTES

FAILED = {"text": "[Error: LLM unavailable]", "source": "System"}
PATHS = ["/completion", "/v1/completions", "/v1/chat/completions"]
NEVER = threading.Event()


@pytest.fixture
def server():
    with LLMServer() as running:
        yield running


@pytest.fixture
def clock(monkeypatch):
    """The circuit's clock, which moves only when a test moves it."""
    fake = SimpleNamespace(now=100.0, monotonic=lambda: fake.now)
    monkeypatch.setattr(generators, "time", fake)
    return fake


def generator(server, path="/completion", **options):
    return LLMGenerator(server.url + path, **{"base_delay": 0, **options})


def answer(source):
    return source.generate_candidates("Hi", n=1)[0]


def streamed(source, into=None):
    tokens = [] if into is None else into

    async def collect():
        async for token in source.stream_tokens("Hi"):
            tokens.append(token)

    asyncio.run(collect())
    return tokens


def trickle(part):
    while True:
        yield part
        time.sleep(0.005)


def outcome(call):
    try:
        return call()
    except ValueError as error:
        return "ValueError", str(error).split()[:3]


def exchanges(api):
    mock = api.MockGenerator()
    seen = [[mock.generate_candidates("Hi", n) for n in (0, 1, 3, 7)], streamed(mock)]
    bad = {"api_url": " ", "max_retries": 0, "timeout": 0, "max_tokens": -1, "base_delay": -1}
    for name, value in [
        *bad.items(),
        ("temperature", 2.1),
        ("stop_sequences", "a"),
        ("stop_sequences", [" "]),
    ]:
        seen.append(outcome(lambda: api.LLMGenerator(**{"api_url": "unused", name: value})))  # noqa: B023
    scripts = [
        ["One.", " Zwei: Rückgabe 😀 ", ""],
        [500, 503, "Third time."],
        [HANG_UP, 429, 408],
        [body({"content": "Created."}, 201)],
        [body({"choices": [{"text": "First."}, {"text": "Second."}]})],
        [body({"content": "", "choices": [{"text": "Unread."}]}), body({}), body({"choices": [{}]})],
    ]
    options = [{}, {"max_retries": 2, "max_tokens": 7, "temperature": 0, "stop_sequences": []}]
    for script, option in itertools.product(scripts, options):
        with LLMServer(*script) as server:
            source = api.LLMGenerator(server.url + "/generate?slot=1", base_delay=0, **option)
            seen += [outcome(lambda: source.generate_candidates(*args)) for args in [(" ", 1), ("Hi", 0)]]  # noqa: B023
            seen.append(source.generate_candidates(' Ein "Test"\n\ud83d ', n=3))
            seen += [
                (sent.path, sent.body, sent.headers["Content-Type"], sent.headers["Authorization"])
                for sent in server.requests
            ]
    return seen


def test_requests_candidates_and_errors_are_the_peers():
    assert exchanges(surefoot.coherence) == on_peer(exchanges)


@pytest.mark.parametrize("name", ["max_retries", "timeout", "max_tokens", "base_delay", "temperature"])
@pytest.mark.parametrize("value", [float("nan"), float("inf"), "1", None])
def test_a_setting_that_is_no_finite_number_is_named(name, value):
    with pytest.raises(InputError, match=name):
        LLMGenerator("unused", **{name: value})


def test_settings_are_read_at_each_use(server):
    source = LLMGenerator("unused")
    source.api_url, source.model, source.temperature = server.url + "/v1/completions", "small", 0.1
    assert answer(source)["source"] == "LLM"
    assert server.requests[0].body.items() >= {"model": "small", "temperature": 0.1}.items()


def test_a_generator_can_be_copied_and_pickled(server):
    source = generator(server)
    assert answer(source) == answer(copy.deepcopy(source)) == answer(pickle.loads(pickle.dumps(source)))


def test_the_delay_doubles_and_does_not_follow_the_last_try(server, monkeypatch):
    delays = []
    monkeypatch.setattr(generators, "pause", delays.append)
    server.script(500)
    assert answer(generator(server, max_retries=4, base_delay=0.5)) == FAILED
    assert delays == [0.5, 1, 2]


@pytest.mark.parametrize(
    ("header", "delay"), [("3", 3), ("0.1", 0.5), ("soon", 0.5), ("nan", 0.5), ("-1", 0.5), (None, 30)]
)
def test_the_delay_is_at_least_what_retry_after_asks(server, monkeypatch, header, delay):
    delays = []
    monkeypatch.setattr(generators, "pause", delays.append)
    date = formatdate(time.time() + 30, usegmt=True)
    server.script(Raw([], 429, {"Retry-After": header or date}), "Yes.")
    assert answer(generator(server, base_delay=0.5))["text"] == "Yes."
    assert delays == [pytest.approx(delay, rel=0 if header else 0.5)]


def test_a_long_retry_after_fails_at_once_and_holds_later_requests_back(server, clock):
    source = generator(server)
    server.script(Raw([], 429, {"Retry-After": "3600"}), "Back.")
    assert (source.generate_candidates("Hi"), len(server.requests)) == ([FAILED] * 3, 1)
    clock.now += 60
    assert answer(source)["text"] == "Back."


@pytest.mark.parametrize("step", [[NEVER], Raw(trickle(b" "))], ids=["silent", "trickling"])
def test_a_slow_server_times_out_and_is_tried_again(server, step, caplog):
    server.script(step, 400)
    assert answer(generator(server, timeout=0.2)) == FAILED
    assert len(server.requests) == 2
    assert "0.2 seconds" in caplog.text


def test_an_endless_reply_is_cut_off(server, caplog):
    server.script(Raw(itertools.repeat(b" " * 2**20)))
    assert answer(generator(server)) == FAILED
    assert f"{MAX_BYTES:,} bytes" in caplog.text


@pytest.mark.parametrize("url", ["no-scheme", "http://127.0.0.1:port", "ftp://127.0.0.1"])
def test_a_malformed_url_is_a_failure_with_a_logged_cause(url, caplog):
    assert answer(LLMGenerator(url, base_delay=0)) == FAILED
    assert "URL" in caplog.text or "protocol" in caplog.text


def test_f8_failures_are_known_by_their_source(server):
    server.script(500, "LLM unavailable error?")
    with DeadPort() as dead:
        assert answer(generator(dead)) == FAILED
    candidates = generator(server, max_retries=1).generate_candidates("Hi", n=2)
    assert [is_failure(candidate) for candidate in candidates] == [True, False]
    assert is_failure({"text": "[HTTP Error: 500]", "source": "error"})
    assert is_failure({"text": "  [Timeout] after 3 s"})
    assert not any(map(is_failure, MockGenerator().generate_candidates("Hi")))


def test_f8_a_dead_server_raises_in_a_stream():
    tokens = []
    with DeadPort() as dead, pytest.raises(ModelError, match="connection failed"):
        streamed(generator(dead), tokens)
    assert tokens == []


@pytest.mark.parametrize(
    "reply",
    [
        {"choices": [{"message": {"role": "assistant", "content": "Rückgabe"}}]},
        {"choices": [{"text": None, "message": {"content": "Rückgabe"}}]},
        {"content": "Rückgabe", "choices": []},
        {"content": None, "choices": [{"text": "Rückgabe"}]},
        '\ufeff{"content": "Rückgabe"}'.encode(),
    ],
)
def test_f9_each_style_of_reply_is_read(server, reply):
    server.script(body(reply))
    assert answer(generator(server)) == {"text": "Rückgabe", "source": "LLM"}


@pytest.mark.parametrize(
    "reply",
    [
        b"<html>Sign in</html>",
        b"",
        pytest.param(b"[" * 100_000, id="nested"),
        ["text"],
        {"content": None},
        {"content": 5},
        {"choices": []},
        {"choices": ["text"]},
        {"choices": [{"message": None}]},
        {"choices": [{"message": {"content": None, "refusal": "No."}}]},
        {"error": {"message": "Out of memory."}},
    ],
)
def test_f9_a_bad_reply_is_one_failed_candidate(server, reply):
    server.script(body(reply), "Fine.")
    assert generator(server).generate_candidates("Hi", n=2) == [FAILED, {"text": "Fine.", "source": "LLM"}]


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("/completion", {"prompt": "Hi", "n_predict": 7}),
        ("/completions", {"prompt": "Hi", "n_predict": 7}),
        ("/v1/completions", {"prompt": "Hi", "max_tokens": 7}),
        ("/v1/chat/completions", {"messages": [{"role": "user", "content": "Hi"}], "max_tokens": 7}),
        ("/x/chat/completions/?v=1", {"messages": [{"role": "user", "content": "Hi"}], "max_tokens": 7}),
        ("/completion?next=/chat/completions", {"prompt": "Hi", "n_predict": 7}),
    ],
)
def test_f9_the_path_picks_the_body_and_the_key_is_sent(server, path, fields):
    source = generator(server, path, max_tokens=7, temperature=0, model="small", api_key="sk-1\n")
    assert answer(source)["text"] == "".join(streamed(source)) == "Hello there."
    expected = {**fields, "temperature": 0, "stop": ["\nUser:", "\nSystem:"], "model": "small"}
    assert [sent.body for sent in server.requests] == [expected, {**expected, "stream": True}]
    assert {(sent.path, sent.headers["Authorization"]) for sent in server.requests} == {(path, "Bearer sk-1")}


@pytest.mark.parametrize("path", PATHS)
def test_f9_a_stream_gives_its_tokens_once(server, path):
    tokens = ["Rück", "gabe", " 3", ".", "50", "\n\n", "\u2028😀"]
    server.script(tokens)
    assert streamed(generator(server, path)) == tokens
    assert len(server.requests) == 1


def test_f9_a_stream_ends_at_done_though_the_connection_stays_open(server):
    server.script(Raw([event({"token": "One"}), event("[DONE]"), event({"content": "Two"}), NEVER]))
    assert streamed(generator(server)) == ["One"]


def test_f9_a_plain_reply_to_a_stream_is_used(server):
    server.script(body({"choices": [{"message": {"content": "Two  words\n"}}]}))
    assert "".join(streamed(generator(server))) == "Two  words\n"
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (500, "HTTP 500.*A scripted failure"),
        (Raw([b"Over", b"loaded"], 503), "HTTP 503.*Overloaded"),
        (Raw([b"Half"], 401, cut=True), "HTTP 401"),
        (body(b"<html>\nSign in\n</html>"), "neither an event stream nor JSON"),
        (body(b""), "neither an event stream nor JSON"),
        (body({"content": None}), "no text"),
        (Raw([event({"error": {"message": "Too long."}})]), "Too long"),
    ],
)
def test_f9_a_failed_stream_raises(server, step, cause):
    server.script(step, "Unasked.")
    with pytest.raises(ModelError, match=cause):
        streamed(generator(server))
    assert len(server.requests) == 1


@pytest.mark.parametrize("ending", [[], [event("junk")], [event({"error": "Lost."})], [b"error: Lost.\n\n"]])
def test_f9_a_stream_that_breaks_after_a_token_is_not_replayed(server, ending):
    server.script(Raw([event({"content": "One"}), *ending], cut=True), "Unasked.")
    tokens = []
    with pytest.raises(ModelError):
        streamed(generator(server), tokens)
    assert (tokens, len(server.requests)) == (["One"], 1)


@pytest.mark.parametrize("step", [HANG_UP, Raw([event("junk")])])
def test_a_stream_that_breaks_before_a_token_gives_the_words_of_a_plain_request(server, step):
    server.script(step, "Two words.")
    tokens = streamed(generator(server))
    assert tokens == ["Two", "words."]
    assert all(isinstance(token, BareWord) for token in tokens)
    assert ["stream" in sent.body for sent in server.requests] == [True, False]


def test_a_stream_of_comments_times_out(server):
    server.script(Raw(itertools.chain([event({"content": "One"})], trickle(b": alive\n\n"))))
    with pytest.raises(ModelError, match=r"0\.2 seconds"):
        streamed(generator(server, timeout=0.2))


def test_tokens_arrive_as_they_are_sent_and_closing_hangs_up(server):
    async def first_token():
        stream = generator(server).stream_tokens("Hi")
        token = await anext(stream)
        await stream.aclose()
        return token, await asyncio.to_thread(server.client_left.wait, 20)

    server.script(["One", NEVER])
    assert asyncio.run(first_token()) == ("One", True)


@pytest.mark.parametrize(("status", "requests"), [(400, 1), (401, 1), (404, 1), (408, 3), (429, 3), (502, 3)])
def test_f10_a_client_error_is_not_retried(server, status, requests):
    server.script(status)
    assert answer(generator(server)) == FAILED
    assert len(server.requests) == requests


def test_f10_an_open_circuit_probes_after_a_growing_pause(server, clock):
    source = generator(server)
    server.script(500)
    assert source.generate_candidates("Hi", n=7) == [FAILED] * 7
    with pytest.raises(ModelError, match="last 5 requests failed"):
        streamed(source)
    assert len(server.requests) == 15
    for sent, seconds in enumerate([1, 2, 4, 8, 16, 30, 30], 15):
        clock.now += seconds - 0.5
        assert (answer(source), len(server.requests)) == (FAILED, sent)
        clock.now += 0.5
        assert (source.generate_candidates("Hi"), len(server.requests)) == ([FAILED] * 3, sent + 1)
    server.script("Back.")
    clock.now += 30
    assert source.generate_candidates("Hi") == [{"text": "Back.", "source": "LLM"}] * 3


@pytest.mark.parametrize("tokens", [[], ["Back."]])
def test_f10_a_stream_can_be_the_probe(server, clock, tokens):
    source = generator(server, max_retries=1)
    server.script(*[500] * 5, tokens, "Plain.")
    source.generate_candidates("Hi", n=5)
    clock.now += 1
    assert streamed(source) == tokens
    assert answer(source)["text"] == "Plain."


def test_a_success_or_a_reset_closes_the_circuit(server, clock):
    source = generator(server, max_retries=1)
    server.script(*[500] * 4, "One.", *[500] * 5, "Two.")
    source.generate_candidates("Hi", n=12)
    assert len(server.requests) == 10
    source.reset_circuit()
    assert answer(source)["text"] == "Two."


@pytest.mark.parametrize("step", ["An answer.", 500], ids=["requests", "retries"])
def test_f11_cancelling_is_seen_between(server, step):
    cancel = threading.Event()
    server.script(lambda request: cancel.set() or step)
    with cancelled_by(cancel), cancelled_by(None), pytest.raises(RuntimeError, match="processing cancelled"):
        generator(server, base_delay=3600).generate_candidates("Hi")
    assert len(server.requests) == 1
    server.script("Later.")
    assert answer(generator(server))["text"] == "Later."


def test_f11_a_streams_fallback_leaves_the_loop_free_and_stops_with_its_task(server):
    async def abandon():
        task = asyncio.ensure_future(anext(generator(server, base_delay=3600).stream_tokens("Hi")))
        while len(server.requests) < 2:
            await asyncio.sleep(0.005)
        return task.cancel()

    server.script(HANG_UP, 500)
    assert asyncio.run(abandon())  # This waits for the worker thread too.
    assert len(server.requests) == 2


@pytest.mark.parametrize("padding", [0, 270])
@pytest.mark.parametrize("status", [200, 401])
def test_a_key_that_the_server_quotes_is_never_shown(server, status, padding, caplog):
    key = 'TOPSECRET/"\\' + "0123456789" * 4
    reply = json.dumps({"error": "x" * padding + key})
    server.script(body(reply.encode(), status), body(reply.replace("/", "\\/").encode(), status))
    source = generator(server, api_key=key)
    assert answer(source) == FAILED
    with pytest.raises(ModelError, match=r"\[key\]") as raised:
        streamed(source)
    assert "TOPS" not in f"{caplog.text} {raised.value!r} {vars(raised.value)} {source!r}"


@pytest.mark.parametrize("key", ["TOPSECRET\r\nX-Other: 1", "TOPSECRETü", b"TOPSECRET"])
def test_a_key_that_no_header_can_carry_is_refused_unquoted(key):
    with pytest.raises(InputError, match="api_key") as raised:
        LLMGenerator("unused", api_key=key)
    assert "TOPS" not in str(raised.value)
