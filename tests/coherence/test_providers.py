"""The OpenAI and Anthropic generators, pointed at a server on loopback."""

import importlib
import inspect
import threading
from typing import get_args

import pytest
from llm_server import HANG_UP, DeadPort, LLMServer, Raw, body, event
from peer import on_peer

import surefoot.coherence
from surefoot import ModelError
from surefoot.coherence import AnthropicProvider, LLMProvider, OpenAIProvider
from surefoot.coherence._generation.cancel import cancelled_by

NEVER = threading.Event()
both = pytest.mark.parametrize("kind", [OpenAIProvider, AnthropicProvider])


@pytest.fixture
def server():
    with LLMServer() as running:
        yield running


def provider(kind, server, **options):
    return kind(**{"api_key": "TOPSECRET", "model": "small", "base_url": server.url + "/v1", **options})


def delta(text):
    return event({"choices": [{"delta": {"content": text}}]})


def exchanges(api):
    """Anthropic is left out, as the peer's class cannot be pointed at another server."""
    if api is not surefoot.coherence:
        api = importlib.import_module("director_ai.integrations.providers")
    choices = {"choices": [{"message": {"content": "One."}}, {"message": {}}, {}]}
    odd_events = [delta("a"), event("junk"), event({"choices": []}), delta(None), delta("b"), event("[DONE]")]
    odd_stream = Raw([*odd_events, delta("c")], headers={"Content-Type": "text/event-stream"})
    seen = []
    for options in [{"model": "large"}, {"model": "small", "temperature": 0, "max_tokens": 7}]:
        plain = ["Rückgabe.", body(choices), body(choices, 203), body(b"<html>"), HANG_UP, 500, 401]
        with LLMServer(*plain, ["One", " two"], odd_stream) as server:
            source = api.OpenAIProvider("sk-1", base_url=server.url + "/v1/", **options)
            for _ in plain:
                candidates = source.generate_candidates("Hi ü", n=2)
                seen.append([{**one, "text": one["text"][:16]} for one in candidates])
            seen += [source.name, hasattr(source, "stream_tokens")]
            seen += [list(source.stream_generate("Hi")) for _ in range(2)]
            seen += [(sent.path, sent.body, sent.headers["Authorization"]) for sent in server.requests]
    return seen


def test_openai_requests_and_candidates_are_the_peers():
    assert exchanges(surefoot.coherence) == on_peer(exchanges)


def test_openai_requests_are_those_of_its_sdk(server):
    import openai

    provider(OpenAIProvider, server).generate_candidates("Hi", n=2)
    with openai.OpenAI(api_key="TOPSECRET", base_url=server.url + "/v1") as client:
        messages = [{"role": "user", "content": "Hi"}]
        client.chat.completions.create(model="small", messages=messages, n=2, temperature=0.8, max_tokens=512)
    ours, theirs = [(sent.path, sent.body, sent.headers["Authorization"]) for sent in server.requests]
    assert ours == theirs


@pytest.mark.parametrize("suffix", ["", "/", "/v1"])
def test_anthropic_paths_and_bodies_are_those_of_its_sdk(server, suffix):
    import anthropic

    source = provider(AnthropicProvider, server, base_url=server.url + suffix)
    assert source.generate_candidates("Hi", n=1) == [{"text": "Hello there.", "source": "anthropic/small"}]
    with anthropic.Anthropic(api_key="TOPSECRET", base_url=server.url) as client:
        client.messages.create(model="small", messages=[{"role": "user", "content": "Hi"}], max_tokens=512)
    ours, theirs = [(sent.path, sent.body) for sent in server.requests]
    assert ours == theirs
    headers = [
        server.requests[0].headers[name] for name in ("x-api-key", "anthropic-version", "Authorization")
    ]
    assert headers == ["TOPSECRET", "2023-06-01", None]


def test_the_default_models_are_current_in_the_sdks():
    import anthropic.types
    from openai.types.shared import chat_model

    assert AnthropicProvider().model in get_args(get_args(anthropic.types.Model)[0])
    assert OpenAIProvider().model in get_args(chat_model.ChatModel)
    assert (
        f'"{OpenAIProvider().model}"' not in inspect.getsource(chat_model).partition("Deprecated values:")[2]
    )


@pytest.mark.parametrize(
    ("options", "fields"),
    [
        ({}, {"max_completion_tokens": 512, "reasoning_effort": "none", "temperature": 0.8}),
        ({"model": "gpt-6-astra"}, {"max_completion_tokens": 512}),
        ({"model": "gpt-5.4", "temperature": 0}, {"max_completion_tokens": 512, "temperature": 0}),
        ({"model": "gpt-4o"}, {"max_tokens": 512, "temperature": 0.8}),
    ],
)
def test_the_options_for_openais_own_server(options, fields):
    request = OpenAIProvider(**options)._post("Hi").body  # It is built, and never sent.
    assert {name: request[name] for name in request.keys() - {"model", "messages"}} == fields


@pytest.mark.parametrize("streams", [False, True])
def test_a_proxy_for_a_reasoning_model_is_asked_again_in_its_terms(server, streams):
    refusal = body({"error": {"message": "Unsupported parameter: 'max_tokens'."}}, 400)
    server.script(lambda request: refusal if request.body.keys() & {"max_tokens", "n"} else "Yes.")
    source = OpenAIProvider(base_url=server.url)
    if streams:
        assert [list(source.stream_generate("Hi")) for _ in range(4)] == [["Yes."]] * 4
    else:
        candidates = source.generate_candidates("Hi", n=2) + source.generate_candidates("Hi", n=2)
        assert [each["text"] for each in candidates] == ["Yes."] * 4
    assert len(server.requests) == 5


def test_anthropic_text_blocks_are_joined(server):
    blocks = [
        {"type": "thinking", "thinking": "Hm."},
        {"type": "text", "text": "Rück"},
        {"type": "tool_use", "name": "look", "input": {}},
        {"type": "text", "text": "gabe"},
    ]
    server.script(body({"content": blocks}))
    assert list(provider(AnthropicProvider, server).stream_generate("Hi")) == ["Rückgabe"]


def test_anthropic_sends_four_requests_at_a_time(server):
    four, places = threading.Barrier(4, timeout=20), threading.Semaphore(4)

    def step(request):
        if not places.acquire(blocking=False):
            return 429
        four.wait()
        places.release()
        return "One of four."

    server.script(step)
    candidates = provider(AnthropicProvider, server).generate_candidates("Hi", n=8)
    assert [candidate["text"] for candidate in candidates] == ["One of four."] * 8


def test_f11_cancelling_spares_the_requests_that_wait(server):
    cancel = threading.Event()
    server.script(lambda request: cancel.set() or "An answer.")
    with cancelled_by(cancel):
        for kind in (AnthropicProvider, OpenAIProvider):
            with pytest.raises(RuntimeError, match="processing cancelled"):
                provider(kind, server).generate_candidates("Hi", n=12)
    assert 1 <= len(server.requests) <= 4
    assert {sent.path for sent in server.requests} == {"/v1/messages"}


@both
def test_f5_the_values_given_are_sent(server, kind):
    provider(kind, server, max_tokens=7, temperature=0).generate_candidates("Hi", n=1)
    assert server.requests[0].body.items() >= {"max_tokens": 7, "temperature": 0}.items()


@both
@pytest.mark.parametrize(
    ("step", "text"),
    [
        (500, "[HTTP Error: 500]"),
        (body({"error": "Bad key: TOPSECRET"}, 401), "[HTTP Error: 401]"),
        (Raw([b"Half"], 429, cut=True), "[HTTP Error: 429]"),
        (HANG_UP, "[Connection Error]"),
        ([NEVER], "[Timeout]"),
        (body(b"<html>"), "[Parse Error]"),
        (body({"content": None, "choices": []}), "[Parse Error]"),
    ],
)
def test_f8_a_failure_is_one_candidate_of_source_error_and_raises_in_a_stream(
    server, kind, step, text, caplog
):
    server.script(step)
    source = provider(kind, server, timeout=0.2 if text == "[Timeout]" else 20)
    assert source.generate_candidates("Hi", n=1) == [{"text": text, "source": "error"}]
    assert len(server.requests) == 1
    with pytest.raises(ModelError) as raised:
        next(source.stream_generate("Hi"))
    assert source.name in caplog.text
    assert "TOPSECRET" not in f"{caplog.text} {raised.value!r} {source!r}"


@both
def test_f8_a_dead_server_is_a_connection_error(kind):
    with DeadPort() as dead:
        candidates = provider(kind, dead).generate_candidates("Hi", n=1)
    assert candidates == [{"text": "[Connection Error]", "source": "error"}]


def test_f9_a_choice_with_no_text_does_not_spoil_the_others(server):
    server.script(body({"choices": [{"message": {"content": None}}, {"message": {"content": "Two."}}]}))
    candidates = provider(OpenAIProvider, server).generate_candidates("Hi", n=2)
    assert [candidate["source"] for candidate in candidates] == ["error", "openai/small"]


def test_f9_a_stream_is_utf8_even_when_cut_inside_a_character(server):
    data = delta("Rückgabe") + event("[DONE]")
    server.script(Raw([bytes([byte]) for byte in data], headers={"Content-Type": "text/event-stream"}))
    assert list(provider(OpenAIProvider, server).stream_generate("Hi")) == ["Rückgabe"]


def test_closing_a_stream_hangs_up(server):
    server.script(["One", NEVER])
    stream = provider(OpenAIProvider, server).stream_generate("Hi")
    assert next(stream) == "One"
    stream.close()
    assert server.client_left.wait(20)


@both
def test_a_redirect_does_not_take_the_key_to_another_server(server, kind):
    with LLMServer() as other:
        server.script(Raw([], 307, {"Location": other.url + "/v1/chat/completions", "Content-Length": "0"}))
        (candidate,) = provider(kind, server).generate_candidates("Hi", n=1)
    assert candidate["text"] == ("Hello there." if kind is OpenAIProvider else "[HTTP Error: 307]")
    assert not any("TOPSECRET" in str(sent.headers) for sent in other.requests)


def test_a_provider_of_your_own_streams_its_first_candidate():
    class Echo(LLMProvider):
        name = "echo"

        def generate_candidates(self, prompt, n=3):
            return [{"text": word, "source": self.name} for word in prompt.split()]

    assert list(Echo().stream_generate("one two")) == ["one"]
    assert list(Echo().stream_generate("")) == []
