"""Memories and conversations on disk, with the corrections to agentivium-core (F12, F19)."""

import json
import multiprocessing
import random
import shutil
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from memory_parts import ids, record
from paths import DATA

from surefoot._common import locks
from surefoot.assistant import ConversationTurn, InMemoryConversationStore, JsonConversationStore
from surefoot.decision import JsonLinesAuditStore
from surefoot.memory import JsonMemoryStore, supersede_memory


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new" / "memory.json"


def test_f19_a_failed_add_changes_nothing(path):
    store = JsonMemoryStore(path)
    kept = store.add(record("a"))
    invalid = record("b")
    invalid.confidence = 2
    for bad in (
        record("a", content={"v": object()}),
        record("b", content={"v": iter(range(1)).__next__}),
        invalid,
    ):
        with pytest.raises(ValueError, match="The memory at fault is"):
            store.add(bad)
    with pytest.raises(ValueError, match="at fault is 'b'"):
        supersede_memory(store, "a", invalid)
    store.add(record("c"))
    assert store.get("a") is kept
    assert JsonMemoryStore(path).all_records() == store.all_records() == [record("a"), record("c")]


def test_f19_handles_keep_each_others_writes(path):
    first, second = JsonMemoryStore(path), JsonMemoryStore(path)
    mine = first.add(record("z", content={"v": (1,)}))
    second.add(record("b"))
    mine.tags.append("edited")
    first.add(record("c"))
    assert ids(first) == ["z", "b", "c"]
    assert first.get("z") is mine
    second.delete("c")
    second.add(record("b", "newer"))
    first.delete("none")
    assert [(each.text, each.tags) for each in JsonMemoryStore(path).all_records()] == [
        ("newer", []),
        (None, ["edited"]),
    ]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"[]", "invalid memory store: records must be a list"),
        (b'{"records": []}', "memory store checksum mismatch"),
        (b"{", "memory.json is not JSON"),
        (b"\xff\xff\xff", "memory.json is not JSON"),
    ],
)
def test_f19_a_damaged_file_is_refused_and_left_alone(path, data, words):
    store = JsonMemoryStore(path)
    store.add(record())
    path.write_bytes(data)
    for call in (lambda: JsonMemoryStore(path), lambda: store.add(record("b"))):
        with pytest.raises(ValueError, match=words):
            call()
    assert (path.read_bytes(), ids(store)) == (data, ["a"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved(path, encoding):
    JsonMemoryStore(path).add(record(text="é"))
    text = json.dumps(json.loads(path.read_text()), ensure_ascii=False, indent=4)
    path.write_text(text, encoding, newline="\r\n")
    assert JsonMemoryStore(path).all_records() == [record(text="é")]


def test_a_write_keeps_the_link_and_the_mode(path, tmp_path):
    JsonMemoryStore(path).add(record("a"))
    path.chmod(0o600)
    (tmp_path / "link").symlink_to(path)
    JsonMemoryStore(tmp_path / "link").add(record("b"))
    assert (ids(JsonMemoryStore(path)), path.stat().st_mode & 0o777) == (["a", "b"], 0o600)


def write(memories, sessions, worker):
    for at in range(25):
        memories.add(record(f"{worker}-{at}"))
        sessions.append_turn("s", ConversationTurn(role="user", content=f"{worker}-{at}"))


@pytest.mark.parametrize("way", ["one handle", "a handle each", "processes", "no flock", "in memory"])
def test_f12_concurrent_writes_are_all_kept(path, way, monkeypatch):
    monkeypatch.setattr(locks, "_HAS_FLOCK", way != "no flock")
    sessions = InMemoryConversationStore() if way == "in memory" else JsonConversationStore(path.parent)
    memories = (
        [JsonMemoryStore(path)] * 4 if way == "one handle" else [JsonMemoryStore(path) for _ in range(4)]
    )
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(4, spawn) if way == "processes" else ThreadPoolExecutor(4) as pool:
        list(pool.map(write, memories, [sessions] * 4, range(4)))
    assert len(ids(JsonMemoryStore(path))) == len(sessions.load("s").turns) == 100
    assert way == "no flock" or all(file.suffix == ".json" for file in path.parent.iterdir())


WRITER = """
import itertools, sys
from surefoot.compat.agentivium_core import *
folder, run = sys.argv[1:]
memories, sessions = JsonMemoryStore(f"{folder}/memory.json"), JsonConversationStore(folder)
audit = JsonLinesAuditStore(f"{folder}/audit.jsonl", "d")
source = SourceReference(source_type="t", source_id="s")
for at in itertools.count():
    id, bulk = f"{run}-{at}", {"bulk": "x" * 20_000}
    memories.add(MemoryRecord(memory_id=id, memory_type="t", content=bulk))
    sessions.append_turn("s", ConversationTurn(role="user", content=id, metadata=bulk))
    audit.append("t", AuditEvent(id=id, event_type="t", source=source, payload=bulk))
    print(id, flush=True)
"""


def test_a_killed_writer_loses_nothing_that_it_acknowledged(tmp_path):
    rng, acknowledged = random.Random(0), set()
    for run in range(8):
        with subprocess.Popen(
            [sys.executable, "-c", WRITER, tmp_path, str(run)], stdout=subprocess.PIPE
        ) as writer:
            first = writer.stdout.readline()
            time.sleep(rng.uniform(0, 0.1))
            writer.kill()
            acknowledged.update((first + writer.stdout.read()).decode().split())
        assert f"{run}-0" in acknowledged
        assert acknowledged <= set(ids(JsonMemoryStore(tmp_path / "memory.json")))
        assert acknowledged <= {turn.content for turn in JsonConversationStore(tmp_path).load("s").turns}
        assert acknowledged <= {
            each.id for each in JsonLinesAuditStore(tmp_path / "audit.jsonl", "d").load("t").events
        }
    JsonMemoryStore(tmp_path / "memory.json").delete("none")
    assert not list(tmp_path.glob(".memory.json*"))


def test_conversation_files(tmp_path):
    store = JsonConversationStore(tmp_path / "sessions")
    assert store.load("../a").turns == []
    assert not store.root.exists()
    store.append_turn("../a", ConversationTurn(role="user", content="hi"))
    (first,) = store.root.iterdir()
    with pytest.raises(ValueError, match="Nothing was stored"):
        store.append_turn("../a", ConversationTurn(role="user", content="", metadata={"v": object()}))
    assert len(store.load("../a").turns) == 1
    store.save(store.load("b"))
    (second,) = set(store.root.iterdir()) - {first}
    shutil.copy(first, second)
    with pytest.raises(ValueError, match="conversation id mismatch: b"):
        store.load("b")
    for text in (first.read_text().replace('"hi"', '"ho"'), "[]"):
        first.write_text(text)
        with pytest.raises(ValueError, match=r"conversation checksum mismatch: \.\./a"):
            store.load("../a")


def test_stored_files_of_version_0_5_load():
    assert JsonMemoryStore(DATA / "memory-v0.5.json").all_records() == [
        record("a", "é", content={"n": [1.5]})
    ]
    assert [turn.content for turn in JsonConversationStore(DATA / "conversations-v0.5").load("s").turns] == [
        "é"
    ]
