"""The async guard's reading ahead and closing, and guards on real SDK streams."""

import asyncio
import threading

import anthropic
import openai
import pytest
from llm_server import LLMServer
from stand_ins import ByWord, Gated

from surefoot import InputError, Verifier

FERRY = "Tickets cost $12. Dogs travel free."


class Upstream:
    """Gives its chunks, and then waits for ever."""

    def __init__(self, *chunks):
        self.chunks, self.read, self.closed = chunks, 0, False

    async def __aiter__(self):
        try:
            for chunk in self.chunks:
                self.read += 1
                yield chunk
            await asyncio.Event().wait()
        finally:
            self.closed = True


async def joined(guard):
    return "".join([piece async for piece in guard])


async def entered(model):
    assert await asyncio.to_thread(model.entered.acquire, timeout=30)


def test_it_reads_ahead_during_a_check_but_only_so_far():
    async def run(verifier):
        upstream = Upstream(*["Dogs travel free. "] * 1000)
        async with verifier.guard(upstream, FERRY, max_held=180) as guard:
            first = asyncio.ensure_future(anext(guard))
            await entered(model)
            for _ in range(50):  # The loop runs, although the model is stuck.
                await asyncio.sleep(0)
            assert 10 <= upstream.read <= 12
            assert not first.done()
            model.gate.set()
            assert (await first).startswith("Dogs travel free.")
        assert upstream.closed

    model = Gated()
    with Verifier(model) as verifier:
        asyncio.run(run(verifier))


def test_a_claim_goes_out_and_a_halt_ends_it_while_the_upstream_is_silent():
    async def run(verifier):
        upstream = Upstream("Dogs travel free. ", "Cats are WRONG. And")
        guard = verifier.guard(upstream, FERRY)
        assert await asyncio.wait_for(joined(guard), 30) == "Dogs travel free. "
        assert (guard.reason, upstream.closed) == ("contradicted", True)
        assert len(asyncio.all_tasks()) == 1

    with Verifier(ByWord()) as verifier:
        asyncio.run(run(verifier))


def test_cancelling_the_reader_closes_the_upstream_and_stops_the_checks():
    async def run(verifier):
        upstream = Upstream("Dogs travel free. Tickets cost $12. Dogs ride free. ")
        guard = verifier.guard(upstream, FERRY)
        task = asyncio.create_task(joined(guard))
        await entered(model)
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task
        assert upstream.closed
        assert not guard.report.grounded
        model.gate.set()

    model = Gated()
    with Verifier(model) as verifier:
        asyncio.run(run(verifier))
    assert len(model.pairs) == 1


def test_a_blocking_upstream_does_not_block_the_loop():
    def blocking():
        yield "Dogs travel free. "
        assert may_go_on.wait(30)
        yield "Tickets cost $12."

    async def run(verifier):
        guard = verifier.guard(blocking(), FERRY)
        first = await anext(guard)
        may_go_on.set()
        return first + await joined(guard)

    may_go_on = threading.Event()
    with Verifier(ByWord()) as verifier:
        assert asyncio.run(run(verifier)) == "Dogs travel free. Tickets cost $12."


def test_async_chunks_cannot_be_read_with_for():
    with Verifier(ByWord()) as verifier, pytest.raises(InputError, match="async for"):
        list(verifier.guard(Upstream("Hi."), FERRY))


ASK = {"model": "any", "max_tokens": 50, "messages": [{"role": "user", "content": "Tell me."}]}


def with_openai(verifier, url):
    with openai.OpenAI(base_url=f"{url}/v1", api_key="none") as client:
        stream = client.chat.completions.create(**ASK, stream=True)
        with stream:
            return "".join(verifier.guard((event.choices[0].delta.content or "" for event in stream), FERRY))


def with_anthropic(verifier, url):
    async def run():
        async with anthropic.AsyncAnthropic(base_url=url, api_key="none") as client:
            manager = client.messages.stream(**ASK)
            async with manager as stream:
                return await joined(verifier.guard(stream.text_stream, FERRY))

    return asyncio.run(run())


@pytest.mark.parametrize("ask", [with_openai, with_anthropic])
def test_a_halt_hangs_up_on_an_sdk_stream(verifier, ask):
    never = threading.Event()
    with LLMServer(["Dogs travel", " free. Tickets cost $", "21.", " And", never, " more."]) as server:
        assert ask(verifier, server.url) == "Dogs travel free. "
        assert server.client_left.wait(30)
