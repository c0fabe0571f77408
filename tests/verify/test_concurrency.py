import asyncio
import multiprocessing
import os
import subprocess
import sys
import textwrap
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from stand_ins import Fixed, Gated

from surefoot import Closed, Overloaded, Timeout, Verifier
from surefoot._common.cpus import available_cpus

FACT = "The tower is tall."
TEN_CLAIMS = " ".join(f"Shelf {n} holds jars." for n in range(10))


def test_threads_get_what_one_thread_gets():
    items = [(f"Shelf {n} holds {ware}.", TEN_CLAIMS) for n in range(8) for ware in ("jars", "books")]
    with Verifier("fast", threads=1, cache_bytes=0) as shared, ThreadPoolExecutor(6) as pool:
        assert list(pool.map(lambda item: shared.verify(*item), items)) == shared.verify_many(items)


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="no fork here")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("precision", ["int8", "fp32"])
def test_a_child_forked_during_a_call_can_verify_and_close(precision):
    context = multiprocessing.get_context("fork")
    results, stop = context.Queue(), threading.Event()

    def keep_busy():
        while not stop.is_set():
            verifier.verify(TEN_CLAIMS, TEN_CLAIMS)

    def child():
        results.put(verifier.verify(FACT, FACT))
        verifier.close()

    with (
        Verifier("fast", threads=2, precision=precision, cache_bytes=0) as verifier,
        ThreadPoolExecutor() as pool,
    ):
        expected = verifier.verify(FACT, FACT)
        busy = pool.submit(keep_busy)
        children = [context.Process(target=child, daemon=True) for _ in range(3)]
        try:
            for process in children:
                process.start()
            assert [results.get(timeout=60) for _ in children] == [expected] * 3
        finally:
            stop.set()
        busy.result()
    for process in children:
        process.join(30)
    assert [process.exitcode for process in children] == [0] * 3


def test_past_max_pending_a_call_is_refused_and_the_rest_end_well():
    async def scenario():
        admitted = [asyncio.create_task(verifier.averify(FACT, FACT)) for _ in range(available_cpus() + 2)]
        await asyncio.sleep(0)
        with pytest.raises(Overloaded, match="max_pending=2"):
            await verifier.averify(FACT, FACT)
        with pytest.raises(Overloaded):
            verifier.verify(FACT, FACT)
        model.gate.set()
        assert all(report.grounded for report in await asyncio.gather(*admitted))

    model = Gated()
    with Verifier(model, max_pending=2) as verifier:
        asyncio.run(scenario())
        assert verifier.verify(FACT, FACT).grounded


@pytest.mark.parametrize("asynchronous", [False, True])
def test_a_timeout_returns_while_the_model_runs_and_stops_the_rest(asynchronous):
    model = Gated()
    with Verifier(model) as verifier:
        with pytest.raises(Timeout, match=r"0\.5 s"):
            if asynchronous:
                asyncio.run(verifier.averify(TEN_CLAIMS, TEN_CLAIMS, timeout=0.5))
            else:
                verifier.verify(TEN_CLAIMS, TEN_CLAIMS, timeout=0.5)
        model.gate.set()
        assert verifier.verify(FACT, FACT, timeout=30).grounded
    assert len(model.pairs) <= 2


def test_cancelling_stops_the_remaining_work_and_the_loop_is_never_blocked():
    async def scenario():
        task = asyncio.create_task(verifier.averify(TEN_CLAIMS, TEN_CLAIMS))
        assert await asyncio.to_thread(model.entered.acquire, timeout=30)
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task
        model.gate.set()
        assert (await verifier.averify(FACT, FACT)).grounded

    model = Gated()
    with Verifier(model, max_pending=0) as verifier:
        asyncio.run(scenario())
    assert len(model.pairs) == 2


def test_a_short_answer_does_not_wait_for_long_ones():
    async def scenario():
        long = [f"{TEN_CLAIMS} " * 2 + TEN_CLAIMS.replace("jars", "tins")] * (2 * available_cpus())
        calls = [verifier.averify(answer, TEN_CLAIMS) for answer in [*long, FACT]]
        every = asyncio.gather(*calls)
        await asyncio.sleep(0)  # All have now been admitted.
        model.gate.set()
        await every

    class Slow(Gated):
        def predict(self, pairs):
            time.sleep(0.002)  # A real model releases the GIL, so that every worker gets on.
            return super().predict(pairs)

    model = Slow()
    with Verifier(model, cache_bytes=0) as verifier:
        asyncio.run(scenario())
    assert [hypothesis for _, hypothesis in model.pairs].index(FACT) < len(model.pairs) - 10


def test_a_closed_verifier_refuses_and_leaves_no_threads():
    before = set(threading.enumerate())
    with Verifier(Fixed()) as verifier:
        verifier.warmup()
    verifier.close()
    assert set(threading.enumerate()) <= before
    for call in (verifier.warmup, lambda: verifier.verify("", ""), lambda: verifier.verify_many([])):
        with pytest.raises(Closed):
            call()


def run_program(code):
    """In a new process, where nothing has been loaded or compiled yet."""
    prelude = "import os, signal, threading, time, surefoot\nfrom stand_ins import ByWord\n"
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-c", prelude + textwrap.dedent(code)]
    return subprocess.check_output(command, env=environment, text=True, timeout=300).split()


@pytest.mark.parametrize("model", ["ByWord()", "'fast'"])
def test_a_child_forked_during_the_very_first_call_can_verify(model):
    code = f"""
        verifier, children = surefoot.Verifier({model}), []
        answer = "Yes, it is.\\n\\n| A | B |\\n|---|---|\\n| Tea | $6 |"
        check = lambda: verifier.verify(answer, "Tea is $6.", "Is it?")
        (thread := threading.Thread(target=check)).start()
        while len(children) < 4:
            time.sleep(0.003)
            if not (child := os.fork()):
                signal.alarm(60)
                os._exit(not check().claims)
            children.append(child)
        print(*(os.waitpid(child, 0)[1] for child in children))
    """
    assert run_program(code) == ["0"] * 4


def test_a_thread_that_outlives_the_main_one_can_verify_and_guard():
    code = """
        def late():
            threading.main_thread().join()
            verifier, facts = surefoot.Verifier(ByWord()), surefoot.FactStore(embedder=None)
            facts.add("Tea is hot.")
            print(verifier.verify("Tea is hot.", facts).verdict, *verifier.guard(["Tea is hot."], facts))
        threading.Thread(target=late).start()
    """
    assert run_program(code) == ["supported", "Tea", "is", "hot."]


def test_a_lock_that_is_held_across_a_fork_can_be_left_and_taken_again():
    code = """
        from surefoot._common.locks import ThreadLock
        with (lock := ThreadLock()):
            child = os.fork()
        with lock:
            print(os.waitpid(child, 0)[1]) if child else os._exit(0)
    """
    assert run_program(code) == ["0"]


@pytest.mark.parametrize(
    ("own", "seen"), [("pop('ORT_DISABLE_TELEMETRY', 0)", "1"), ("update(ORT_DISABLE_TELEMETRY='0')", "0")]
)
def test_the_runtimes_telemetry_is_off_unless_the_user_has_chosen(own, seen):
    # It ends at the import, so that the runtime never starts.
    code = f"""
        import sys
        class Watch:
            def find_spec(self, name, *_):
                if name == "onnxruntime":
                    print(os.environ.get("ORT_DISABLE_TELEMETRY"), flush=True)
                    os._exit(0)
        os.environ.{own}
        sys.meta_path.insert(0, Watch())
        surefoot.OnnxNLI(device="cuda")
    """
    assert run_program(code) == [seen]
