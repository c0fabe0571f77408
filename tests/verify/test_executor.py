"""A verifier in other processes."""

import multiprocessing
import os
import pickle
import signal
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from stand_ins import ByWord, Fatal, Gated

from surefoot import FactStore, InputError, OnnxNLI, Timeout, Verifier

ITEMS = [
    (f"Boat {at} is {'WRONG' if at % 3 else 'blue'}.", [f"Boat {at} is blue."], "Which?") for at in range(70)
]


@pytest.fixture
def pool():
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as started:
        yield started


def assert_nothing_is_lost(executor, folder):
    """One worker is killed in the middle of item 40."""
    verifier = Verifier(Fatal("Boat 40", folder / "killed", os.getpid(), signal.SIGKILL))
    assert verifier.verify_many(ITEMS, executor=executor) == verifier.verify_many(ITEMS)
    assert (folder / "killed").exists()


def test_a_verifier_pickles_as_its_settings(tiny, monkeypatch):
    monkeypatch.chdir(tiny.parent)
    verifiers = [Verifier(model, threshold=0.3) for model in (tiny.name, OnnxNLI(tiny.name, threads=1))]
    expected = [each.verify(*ITEMS[0]) for each in verifiers]
    data = pickle.dumps(verifiers)
    monkeypatch.chdir(tiny)
    assert len(data) < 2000
    assert [each.verify(*ITEMS[0]) for each in pickle.loads(data)] == expected


def test_the_real_model_on_a_process_pool(pool):
    with Verifier("fast", threads=1) as verifier:
        assert verifier.verify_many(ITEMS[:6], executor=pool) == verifier.verify_many(ITEMS[:6])
        assert verifier.verify_many([], executor=pool) == []
        with pytest.raises(InputError, match="fact store cannot be sent"):
            verifier.verify_many([("It is.", FactStore(embedder=None))], executor=pool)


def test_a_killed_worker_of_a_process_pool(pool, tmp_path, caplog):
    assert_nothing_is_lost(pool, tmp_path)
    assert "a worker died" in caplog.text


def test_a_killed_worker_of_a_dask_cluster(tmp_path):
    from distributed import Client, LocalCluster

    options = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, local_directory=tmp_path, **options) as cluster,
        Client(cluster) as client,
    ):
        assert_nothing_is_lost(client.get_executor(), tmp_path)


def test_threads_need_no_pickling():
    facts, model = FactStore(embedder=None), Gated()
    facts.add("Boat 1 is blue.")
    with ThreadPoolExecutor(2) as threads:
        with pytest.raises(Timeout):
            Verifier(model).verify_many(ITEMS, executor=threads, timeout=0.05)
        model.gate.set()
        assert Verifier(model).verify_many([("Boat 1 is blue.", facts)], executor=threads)[0].grounded
    with pytest.raises(InputError, match="executor must be"):
        Verifier(ByWord()).verify_many(ITEMS, executor=4)
