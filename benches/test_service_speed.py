"""`surefoot serve` as a proxy, on loopback. Each reply has three claims that no cache has seen."""

import asyncio
import re
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

import aiohttp
import numpy as np
import pytest
from figures import duration
from serving import command_serving

STAND_INS = str(Path(__file__).with_name("stand_in_servers.py"))
_NUMBERS = count(100)


class Call(NamedTuple):
    status: int
    seconds: float
    is_supported: bool


async def call(session, client, stream):
    number = next(_NUMBERS)
    facts = (
        f"Ferry {number} leaves from pier {number % 9 + 1}."
        f" A ticket for ferry {number} costs ${number % 40 + 5}."
        f" Ferry {number} has room for {number % 70 + 10} cars."
    )
    messages = [{"role": "system", "content": facts}, {"role": "user", "content": f"What of ferry {number}?"}]
    start, url = time.perf_counter(), f"{client.base_url}/v1/chat/completions"
    async with session.post(url, json={"messages": messages, "stream": stream}) as reply:
        text = await reply.text()
    is_supported = reply.headers.get("x-surefoot-verdict") == "supported" or '"supported"' in text
    return Call(reply.status, time.perf_counter() - start, is_supported)


def load(targets, clients, each, stream=False):
    """Every client calls the targets in turn. Gives the calls, and how many ended a second."""

    async def main():
        async def one_client(session):
            return [await call(session, target, stream) for _ in range(each) for target in targets]

        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            return await asyncio.gather(*(one_client(session) for _ in range(clients)))

    start = time.perf_counter()
    calls = [one for own in asyncio.run(main()) for one in own]
    return calls, len(calls) / (time.perf_counter() - start)


def milliseconds(calls, percentile):
    return np.percentile([one.seconds for one in calls], percentile) * 1000


def megabytes(process):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024


@pytest.fixture
def upstream(tmp_path):
    with command_serving(tmp_path / "upstream.log", program=[STAND_INS, "upstream"]) as (client, _):
        yield client


@pytest.fixture
def proxy(upstream, tmp_path):
    @contextmanager
    def start(model, *options):
        program = (
            [STAND_INS, "proxy"] if model == "stand-in" else ["-m", "surefoot", "serve", "--model", model]
        )
        options = ("--upstream", f"{upstream.base_url}/v1", *options)
        with command_serving(tmp_path / "proxy.log", *options, program=program) as running:
            yield running

    return start


@pytest.mark.parametrize("stream", [False, True])
def test_added_time(upstream, proxy, note, stream):
    with proxy("stand-in") as (client, _):
        calls, _ = load([upstream, client], 1, 1000, stream)
    assert all(one.is_supported for one in calls[1::2])
    direct, guarded = milliseconds(calls[::2], 50), milliseconds(calls[1::2], 50)
    note(
        f"A {'streamed' if stream else 'whole'} reply, at p50: {direct:.1f} ms direct and {guarded:.1f} ms"
        f" through the proxy, which adds **{guarded - direct:.1f} ms** outside the model"
    )


@pytest.mark.parametrize(("model", "requests"), [("stand-in", 1920), ("default", 128)])
def test_throughput(proxy, note, model, requests):
    with proxy(model, *([] if model == "stand-in" else ["--threads", 1])) as (client, _):
        for clients in (1, 8, 64):
            calls, rate = load([client], clients, requests // clients)
            assert all(one.is_supported for one in calls)
            p99 = duration(milliseconds(calls, 99) / 1000)
            note(f"The {model} model, {clients} at once: {rate:.3g} requests a second, and a p99 of {p99}")


def test_refusals(proxy, note):
    with proxy("default", "--max-pending", 32) as (client, _):
        refused = [one for one in load([client], 64, 1)[0] if one.status == 503]
    median = milliseconds(refused, 50)
    note(f"64 at once, with `--max-pending 32`: {len(refused)} get a 503, after a median {median:.0f} ms")


def test_memory(proxy, note):
    sizes = []
    with proxy("stand-in") as (client, process):
        for _ in range(5):
            for stream in (False, True):
                assert all(one.is_supported for one in load([client], 8, 125, stream)[0])
            sizes.append(f"{megabytes(process):.0f}")
    note(f"Memory after each 2,000 of 10,000 requests, with the stand-in model: {', '.join(sizes)} MB")
