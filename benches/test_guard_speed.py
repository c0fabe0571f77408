"""The guard on real answers, with one thread."""

import asyncio
import re
import time

import numpy as np
import pytest

from surefoot import OnnxNLI, Verifier

ANSWERS = 20
#: Cuts text about as an LLM's tokenizer does.
TOKEN = re.compile(r" ?[A-Za-z]{1,8}| ?[0-9]{1,3}| ?\S|\s")
#: Tokens a second, from a hosted model. The stream is paced at these rates.
RATES = (20, 50)
PER_CHUNK = "CPU time"


class NoModel:
    def predict(self, pairs):
        return np.tile([1.0, 0.0, 0.0], (len(pairs), 1))


@pytest.fixture(scope="module")
def streams(rows):
    """The chunks, source and question of grounded answers and summaries."""
    chosen = [row for row in rows if row["dataset"].startswith("ragtruth") and row["grounded"]][:ANSWERS]
    return [(TOKEN.findall(row["response"]), row["source"], row["question"]) for row in chosen]


@pytest.fixture(scope="module")
def verifier():
    # Nothing halts, so that every claim is timed.
    with Verifier(threads=1, cache_bytes=0, contradiction_threshold=1) as shared:
        shared.warmup()
        yield shared


async def release_delays(verifier, chunks, source, question, rate):
    """For each claim, the seconds from the arrival of its last character to its release."""
    arrived, released = [], []

    async def paced():
        start = time.perf_counter()
        for index, chunk in enumerate(chunks):
            await asyncio.sleep(start + index / rate - time.perf_counter())
            arrived.extend([time.perf_counter()] * len(chunk))
            yield chunk

    guard = verifier.guard(paced(), source, question)
    async for text in guard:
        released.extend([time.perf_counter()] * len(text))
    return [released[claim.end - 1] - arrived[claim.end - 1] for claim in guard.report.claims]


@pytest.mark.parametrize("rate", RATES)
def test_release_delay(benchmark, verifier, streams, note, rate):
    def work():
        return [delay for stream in streams for delay in asyncio.run(release_delays(verifier, *stream, rate))]

    delays = benchmark.pedantic(work, rounds=1)
    p50, p99 = np.percentile(delays, [50, 99])
    note(f"Release delay at {rate} tokens/s, {len(delays)} claims: p50 {p50:.2f} s, p99 {p99:.2f} s")
    assert min(delays) > 0


def test_token_rate(benchmark, verifier, streams, note):
    def work():
        start = time.process_time()
        for chunks, source, question in streams:
            assert "".join(verifier.guard(chunks, source, question)) == "".join(chunks)
        return time.process_time() - start

    seconds = benchmark.pedantic(work, rounds=1)
    note(f"What one core keeps up with: {sum(len(stream[0]) for stream in streams) / seconds:.0f} tokens/s")


def test_one_nli_call(measure):
    model = OnnxNLI(threads=1)
    pair = ("The ferry leaves the north pier at seven. " * 10, "The ferry leaves at eight in the morning.")
    model.predict([pair])
    assert measure(PER_CHUNK, "an NLI call of 100 tokens", lambda: model.predict([pair]), 1, 21).shape == (
        1,
        3,
    )


@pytest.mark.parametrize("length", [1_000, 100_000])
@pytest.mark.parametrize("form", ["sync", "async"])
@pytest.mark.parametrize("checks", [False, True], ids=["holding", "with claims"])
def test_a_chunk_outside_the_model(measure, streams, length, form, checks):
    """Holding alone; then also each claim's splitting, evidence, scoring and thread hand-over, spread out."""
    chunks, source, _ = max(streams, key=lambda stream: len(stream[0]))
    if not checks:  # One unending sentence, which is given up before it would be checked.
        chunks = [chunk for chunk in chunks if chunk.strip().isalpha() and "\n" not in chunk]
    chunks = ([*chunks, " "] * (length // len(chunks) + 1))[:length]

    def upstream():
        yield from chunks
        if not checks:
            raise EOFError

    async def async_upstream():
        for chunk in upstream():
            yield chunk

    async def read_async():
        return sum([len(text) async for text in verifier.guard(async_upstream(), source, max_held=10**7)])

    def work():
        try:
            if form == "async":
                return loop.run(read_async())
            return sum(map(len, verifier.guard(upstream(), source, max_held=10**7)))
        except EOFError:
            return 0

    with Verifier(NoModel(), contradiction_threshold=1) as verifier, asyncio.Runner() as loop:
        name = f"{form}, {length:,} chunks, {'with claims' if checks else 'holding'}"
        assert measure(PER_CHUNK, name, work, length, 5) == (sum(map(len, chunks)) if checks else 0)
