"""Ctrl-C at any point of a read or a write loses nothing, and the next call works."""

import random
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest


@contextmanager
def at_a_random_step(rng):
    left = rng.randrange(1, 600)

    def trace(frame, event, argument):
        nonlocal left
        frame.f_trace_opcodes = "surefoot" in frame.f_code.co_filename
        if event == "opcode" and not (left := left - 1):
            raise KeyboardInterrupt
        return trace

    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(None)


@contextmanager
def at_a_random_time(rng):
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_REAL, rng.uniform(0.00005, 0.002))
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


@pytest.mark.parametrize("interrupt", [at_a_random_step, at_a_random_time])
def test_an_interrupt_anywhere(store, interrupt):
    rng, interrupted, held = random.Random(1), 0, []
    store.add("Tickets cost $12.", id="fares")
    with ThreadPoolExecutor(1) as other_thread:
        for trial in range(150):
            text = f"Ferry {trial} leaves at dawn. " * 20
            calls = [
                lambda: store.search("tickets"),
                lambda: store.get("fares"),
                lambda text=text: store.add_many([text, text], ["a", "b"]),
                lambda: store.delete("c"),
            ]
            try:
                with interrupt(rng):
                    for call in rng.sample(calls, len(calls)):
                        call()
            except KeyboardInterrupt as error:
                interrupted += 1
                held.append(error)  # As an interactive session does, which keeps its frames alive.
            assert other_thread.submit(store.get, "fares").result(30).text == "Tickets cost $12."
            store.add("Dogs ride free.", id="c")
            assert len({document and document.text for document in map(store.get, "ab")}) == 1
            assert [store.search(words, 1)[0].id for words in ("tickets cost", "dogs ride")] == ["fares", "c"]
    assert interrupted > 50
