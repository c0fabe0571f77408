import copy
import multiprocessing
import pickle
import shutil
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from case_parts import DAY, NOW, SOURCE
from paths import DATA

from surefoot.decision import AuditEvent, InMemoryAuditStore, JsonLinesAuditStore


def event(id, at=NOW, **rest):
    return AuditEvent(id=str(id), event_type="step", occurred_at=at, source=SOURCE, **rest)


def ids(store, trace="t"):
    return [each.id for each in store.load(trace).events]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new" / "audit.jsonl"


@pytest.fixture(params=["memory", "file", "synced file"])
def store(request, path):
    if request.param == "memory":
        return InMemoryAuditStore("hpc", "2")
    return JsonLinesAuditStore(str(path), "hpc", "2", fsync=request.param != "file")


@pytest.fixture
def written(path):
    store = JsonLinesAuditStore(path, "hpc")
    store.append("t", event("a"))
    store.append("t", event("b"))
    return store


def test_traces_keep_their_order_and_their_rules(store):
    assert store.load("t") is None
    store.append("t", event("a"))
    store.append("u", event("a", NOW - DAY))
    store.append("t", event("b"))
    with pytest.raises(ValueError, match="duplicate audit event id: a"):
        store.append("t", event("a", NOW - DAY))
    with pytest.raises(ValueError, match="audit events must be appended chronologically"):
        store.append("t", event("c", NOW - DAY))
    with pytest.raises(TypeError, match="trace_id must be a str"):
        store.append(1, event("c"))
    trace = store.load("t")
    assert (trace.id, trace.domain, trace.profile_version) == ("t", "hpc", "2")
    assert trace.events == [event("a"), event("b")]
    assert store.load("other") is None
    assert ids(pickle.loads(pickle.dumps(store))) == ids(copy.deepcopy(store)) == ["a", "b"]


def test_order_is_by_the_instant_when_clocks_go_back(store):
    first = datetime(2026, 10, 25, 1, 50, tzinfo=ZoneInfo("Europe/London"))
    store.append("t", event("a", first))
    store.append("t", event("b", first.replace(minute=10, fold=1)))
    with pytest.raises(ValueError, match="chronologically"):
        store.append("t", event("c", first.replace(minute=55)))
    assert ids(store) == ["a", "b"]


def test_f20_history_cannot_be_edited(store):
    mine = event("a", payload={"n": [1]})
    store.append("t", mine)
    mine.payload["n"].append(2)
    store.load("t").events[0].payload["n"].append(3)
    assert store.load("t").events[0].payload == {"n": [1]}


def race(store):
    won = 0
    for at in range(60):
        with suppress(ValueError):
            store.append("t", event(at))
            won += 1
    return won


def test_f12_threads_append_each_id_once(store):
    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(race, [store] * 4)) == 60
    assert ids(store) == [str(at) for at in range(60)]


def test_processes_append_each_id_once(path):
    store = JsonLinesAuditStore(path, "hpc")
    with ProcessPoolExecutor(3, multiprocessing.get_context("spawn")) as pool:
        assert sum(pool.map(race, [store] * 6)) == 60
    assert len(ids(store)) == 60
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    "edit",
    [
        lambda data: b"\n" + data.replace(b"\n", b"\n \n"),
        lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"),
        lambda data: data.rstrip(),
    ],
    ids=["blank lines", "saved on Windows", "no last newline"],
)
def test_f20_a_file_that_was_edited(written, path, edit):
    path.write_bytes(edit(path.read_bytes()))
    other = JsonLinesAuditStore(path, "hpc")
    assert ids(written) == ids(other) == ["a", "b"]
    written.append("t", event("c"))
    other.append("t", event("d"))
    assert ids(written) == ids(JsonLinesAuditStore(path, "hpc")) == ["a", "b", "c", "d"]


def test_f20_a_line_cut_anywhere_is_ignored_and_then_trimmed(written, path):
    whole = path.read_bytes()
    for end in range(whole.index(b"\n") + 1, len(whole) - 1):
        path.write_bytes(whole[:end])
        assert ids(written) == ids(JsonLinesAuditStore(path, "hpc")) == ["a"]
        assert path.stat().st_size == end
        written.append("t", event("b"))
        assert path.read_bytes() == whole


@pytest.mark.parametrize(
    "line", [b"{oops", b"[]", b"\xff", b'{"trace_id":"t","event":{}}', b"[" * 100_000, None]
)
def test_f20_other_damage_is_named_and_left_alone(written, path, line):
    first, second = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(damaged := first + (line + b"\n" if line else first) + second)
    for store in (written, JsonLinesAuditStore(path, "hpc")):
        for call in (lambda s: s.load("t"), lambda s: s.append("t", event("c"))):
            with pytest.raises(ValueError, match=r"audit\.jsonl is damaged at line 2"):
                call(store)
    assert path.read_bytes() == damaged
    path.write_bytes(first + second)
    assert ids(written) == ["a", "b"]


def test_a_rotated_file_starts_again(written, path):
    path.rename(path.with_suffix(".old"))
    assert written.load("t") is None
    written.append("t", event("a", NOW - DAY))
    path.write_bytes(b"")
    written.append("t", event("a"))
    assert ids(written) == ["a"]


def test_an_event_that_would_not_load_is_refused(written):
    class Timed(AuditEvent):
        seconds: float

    with pytest.raises(ValueError, match="seconds"):
        written.append("t", Timed(**dict(event("c")), seconds=1))
    assert ids(written) == ["a", "b"]


def test_a_full_disk_leaves_no_half_line(written, path):
    code = f"""if True:
        import resource, signal, sys
        from surefoot.decision import *
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, ({path.stat().st_size + 50},) * 2)
        event = AuditEvent(id="c", event_type="t", source=SourceReference(source_type="t", source_id="s"))
        JsonLinesAuditStore(sys.argv[1], "hpc").append("u", event)
    """
    before = path.read_bytes()
    assert b"File too large" in subprocess.run([sys.executable, "-c", code, path], capture_output=True).stderr
    assert path.read_bytes() == before


def test_a_stored_file_of_version_0_4_loads(tmp_path):
    path = shutil.copy(DATA / "audit-v0.4.jsonl", tmp_path)
    assert JsonLinesAuditStore(path, "hpc").load("t").events == [event("a"), event("é", payload={"n": [1.5]})]
