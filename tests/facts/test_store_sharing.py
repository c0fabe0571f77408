"""One store among processes, threads and forks."""

import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from store_parts import finish, ids, spawn

from surefoot.facts._search import mirror
from surefoot.facts._storage import writing


def versioned(version):
    return "\n\n".join(f"Part {part} of version {version}." for part in range(3))


@pytest.fixture
def loaded(monkeypatch):
    """The keys of the passages that mirrors read."""
    keys, index_entries = [], mirror.index_entries

    def noting(words, entries):
        keys.extend(entries.keys)
        index_entries(words, entries)

    monkeypatch.setattr(mirror, "index_entries", noting)
    return keys


def test_what_was_added_survives_a_kill(lasting, open_store):
    code = """
for n in range(10**6):
    text = "\\n\\n".join([f"Run {arguments[0]} item {n}."] * 40)
    store.add_many([text, text], [f"{arguments[0]}-{n}", "latest"])
    print(n, flush=True)
"""
    for run in range(3):
        with spawn(code, lasting, run) as writer:
            printed = [writer.stdout.readline() for _ in range(3 + 7 * run)]
            writer.kill()
            printed += writer.stdout.readlines()
        store = open_store(lasting)
        count = sum(id.startswith(f"{run}-") for id in store.ids())
        assert count - len(printed) in (0, 1)
        assert store.get("latest").text == store.get(f"{run}-{count - 1}").text
        assert len(store.search("item", 10**6)) == 40 * len(store)
        store.close()


def test_processes_make_one_store_and_write_to_it_at_once(lasting, open_store):
    code = """
for n in range(25):
    store.add(f"Item {n} of {arguments[0]}.", f"{arguments[0]}-{n}")
    store.add(f"By {arguments[0]}.", "contested")
    assert len(store.search("item", 1000)) > n + 1
"""
    for writer in [spawn(code, lasting, name) for name in "abc"]:
        finish(writer)
    store = open_store(lasting)
    assert len(store) == len(store.search("item", 1000)) == 76


def test_a_reader_pays_only_for_the_change(lasting, open_store, loaded):
    store = open_store(lasting)
    store.add_many([f"Item {n}." for n in range(600)], map(str, range(600)))
    assert len(store.search("item", 1000)) == len(loaded) == 600
    loaded.clear()
    finish(spawn('store.add("A walrus.", "7"); store.delete("8"); store.add("Walrus.", "9", "t")', lasting))
    hits = store.search("walrus", 1000)
    assert (hits[0].text, len(hits), len(loaded)) == ("A walrus.", 599, 1)
    assert "8" not in ids(hits)


def test_a_reader_that_is_behind_the_log_starts_again(lasting, open_store, loaded, monkeypatch):
    monkeypatch.setattr(writing, "LOG_KEYS", 5)
    reader, writer = open_store(lasting), open_store(lasting)
    writer.add_many(["Kept.", "Gone."], ["kept", "gone"])
    reader.warmup()
    writer.delete("gone")
    for version in range(10):
        writer.add(f"Version {version}.", "busy")
    loaded.clear()
    assert [hit.text for hit in reader.search("version")] == ["Version 9.", "Kept."]
    assert len(loaded) == 2


def test_a_load_that_is_interrupted_starts_again(open_store, monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    store = open_store()
    store.add("Tide.", "a")
    store.warmup()
    store.add("Rope.", "b")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(mirror.VectorIndex, "add", interrupt)
        store.search("rope")
    assert ids(store.search("rope", mode="dense")) == ["b", "a"]


def test_threads_see_whole_documents(store):
    store.add(versioned(0), "doc")
    done = threading.Event()

    def read():
        while not done.is_set():
            texts = sorted(hit.text for hit in store.search("part", 10))
            assert "\n\n".join(texts) == versioned(texts[0].split()[-1][:-1])
            [text] = [found.text for found in store.scope()._excerpts("part", 1, 500, lambda _: False)]
            assert text == versioned(text.split()[-1][:-1])

    def write(name):
        for version in range(15):
            store.add(versioned(f"{name}{version}"), "doc")
            store.add("Mine.", str(version), name)
            assert len(store.search("mine", 99, name)) == version + 1

    with ThreadPoolExecutor(12) as pool:
        readers = [pool.submit(read) for _ in range(9)]
        try:
            list(pool.map(write, "xyz"))
        finally:
            done.set()
    for reader in readers:
        reader.result()


def in_a_child(work):
    if pid := os.fork():
        return pid
    status = 1
    try:
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.alarm(60)
        work()
        status = 0
    finally:
        os._exit(status)


forks = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


@forks
def test_a_fork_amid_other_threads(store, location):
    done = threading.Event()

    def churn():
        while not done.is_set():
            store.add(versioned(os.urandom(2).hex()), "doc")
            store.search("part")

    def child():
        store.add("From a child.", str(os.getpid()))
        assert store.search("child")[0].text == "From a child."

    with ThreadPoolExecutor(2) as pool:
        busy = [pool.submit(churn) for _ in range(2)]
        try:
            statuses = [os.waitpid(in_a_child(child), 0)[1] for _ in range(5)]
        finally:
            done.set()
    assert statuses == [0] * 5
    assert [thread.result() for thread in busy] == [None, None]
    assert len(store) == (1 if location is None else 6)


@forks
def test_a_child_keeps_writing_after_its_parent_closes(lasting, open_store):
    store = open_store(lasting)
    store.add("Before.", "before")
    (started, say_started), (closed, say_closed) = os.pipe(), os.pipe()

    def child():
        store.add("During.", "during")
        os.write(say_started, b".")
        os.read(closed, 1)
        store.add("After.", "after")

    pid = in_a_child(child)
    os.close(say_started)
    os.read(started, 1)
    assert len(store) == 2
    store.close()
    os.write(say_closed, b".")
    assert os.waitpid(pid, 0)[1] == 0
    for descriptor in (started, closed, say_closed):
        os.close(descriptor)
    assert open_store(lasting).ids() == ["after", "before", "during"]
