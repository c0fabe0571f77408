"""Reading server-sent events gives the same tokens however the bytes are cut."""

import random

import pytest

from surefoot import ModelError
from surefoot.coherence._generation.replies import MAX_BYTES, TokenReader

TOKENS = ["Rück", "gabe 😀", "\u2028data: [DONE]\n"]
A, B, C = '{"content": "Rück"}', '{"token": {"text": "gabe 😀"}}', '{"token": "\u2028data: [DONE]\\n"}'
STREAMS = {
    "standard": f"data: {A}\n\ndata: {B}\n\ndata: {C}\n\n",
    "done": f"data: {A}\n\ndata: {B}\n\ndata: {C}\n\ndata: [DONE]\n\ndata: {A}\n\ndata: junk",
    "dense": f"data:{A}\ndata:{B}\ndata:{C}",
    "fields": f"\ufeff\n: hi\nevent: x\nid: 1\ndata: {A}\n\ndata:\n\ndata: {B}\n\nretry: 5\ndata: {C}\n",
    "several lines": f'data: {{"content":\ndata:  "Rück"\ndata: }}\n\ndata: {B}\n\ndata: {C}\n\n',
}


def read(data, rng, **options):
    reader, tokens = TokenReader(**options), []
    while data:
        size = rng.choice([1, 1, 2, 3, 7, 1000])
        tokens += reader.feed(data[:size])
        data = data[size:]
    return [*tokens, *reader.finish()]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("name", STREAMS)
def test_any_chunking_gives_the_same_tokens(name, line_end):
    data = STREAMS[name].replace("\n", line_end).encode()
    for seed in range(50):
        assert read(data, random.Random(seed)) == TOKENS, seed


def test_any_chunking_of_a_plain_body_gives_its_text():
    for seed in range(50):
        tokens = read('\ufeff \n{\n"content": " Rück gabe\\n"}'.encode(), random.Random(seed))
        assert tokens == [" Rück", " gabe", "\n"], seed


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("junk", ["junk", "{unfinished", "5"])
def test_junk_raises_or_costs_only_its_own_event(junk, gap):
    data = gap.join(f"data: {value}" for value in (A, junk, B, C, "[DONE]", A)).encode()
    assert read(data, random.Random(0), skip_junk=True) == TOKENS
    with pytest.raises(ModelError, match="not a JSON object"):
        read(data, random.Random(0))


def test_a_stream_of_junk_alone_is_no_answer():
    with pytest.raises(ModelError, match="neither an event stream nor JSON"):
        read(b"data: junk\n\n", random.Random(0), skip_junk=True)


def test_an_event_has_a_size_limit():
    with pytest.raises(ModelError, match="larger than the limit"):
        list(TokenReader().feed(b"data: " + b"x" * MAX_BYTES))
