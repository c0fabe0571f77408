"""A store's file, and files that are not what they should be."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from store_parts import Trigrams, finish, ids, prose, spawn

from surefoot import FactStore, InputError
from surefoot._common.errors import StoreError
from surefoot.facts._storage import sqlite


def fill(path):
    random = Random(0)
    with FactStore(path, embedder=Trigrams()) as store:
        store.add_many([prose(random) for _ in range(150)], map(str, range(150)), metadata={"n": 1})


def everything(path):
    with FactStore(path, embedder=Trigrams()) as store:
        return store.search("ferry", 1000), [store.get(id) for id in store.ids()]


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if not file.name.endswith("-shm")}


def alter(path, statement):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(statement)


def assert_refused(path, message):
    before = contents(path.parent)
    with pytest.raises(StoreError, match=message) as refusal:
        everything(path)
    assert str(path) in str(refusal.value)
    assert contents(path.parent) == before


@pytest.mark.parametrize("name", ["a b?mode=ro#%41.db", "fähre\udcff", "file:x", "a=b.db"])
def test_a_closed_store_is_one_file_of_any_name(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    with FactStore(name, embedder=None) as store:
        monkeypatch.chdir("/")
        store.add("Tide.", "a")
    assert os.listdir(tmp_path) == [name]
    with FactStore(tmp_path / name) as store:
        assert ids(store.search("tide")) == ["a"]


def test_an_empty_file_becomes_a_store(path):
    path.touch()
    fill(path)
    assert len(everything(path)[1]) == 150


def test_places_where_no_store_can_be(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for name, message in [
        ("", "is a folder"),
        ("no/facts.db", "does not exist"),
        ("pipe", "not a regular file"),
    ]:
        with pytest.raises(StoreError, match=message):
            FactStore(tmp_path / name)
    for location in ("", "a\0", 3):
        with pytest.raises(InputError, match="path_or_url"):
            FactStore(location)


@pytest.mark.parametrize("data", [b"\n", b"notes", b"Not a database. " * 500, bytes(8192)], ids=len)
def test_another_kind_of_file(path, data):
    path.write_bytes(data)
    assert_refused(path, "not a fact store")


def test_another_programs_database(path):
    alter(path, "CREATE TABLE orders (n); INSERT INTO orders VALUES (1)")
    assert_refused(path, "another program's")


def test_a_newer_store(path):
    fill(path)
    with FactStore(path, embedder=Trigrams()) as store:
        alter(path, "PRAGMA user_version = 2")
        with pytest.raises(StoreError, match="newer"):
            store.add("Tide.")
    assert_refused(path, "format 2, which is newer")


def test_the_log_of_a_killed_newer_writer_is_left_too(path):
    code = "import sqlite3; store.add('A.'); sqlite3.connect(sys.argv[1]).execute('PRAGMA user_version = 2')"
    finish(spawn(f"{code}; os._exit(0)", path))
    assert Path(f"{path}-wal").stat().st_size
    assert_refused(path, "newer")


@pytest.mark.parametrize("share", [0.001, 0.1, 0.5, 0.99])
def test_a_file_that_was_cut_short(path, share):
    fill(path)
    os.truncate(path, int(path.stat().st_size * share))
    assert_refused(path, "damaged")


@pytest.mark.parametrize(
    "statement",
    [
        "DROP TABLE surefoot_passages",
        "DELETE FROM surefoot_embedder",
        "DELETE FROM surefoot_entries WHERE key % 50 = 0",
        "DELETE FROM surefoot_documents WHERE id = x'37'",
        "UPDATE surefoot_entries SET vector = zeroblob(128)",
        "UPDATE surefoot_entries SET vector = NULL",
        "UPDATE surefoot_entries SET entry = 5",
        "UPDATE surefoot_passages SET start = start + 1",
        "UPDATE surefoot_documents SET margin = x'ff'",
        "UPDATE surefoot_tenants SET clock = 'soon'",
    ],
)
def test_rows_that_were_altered(path, statement):
    fill(path)
    alter(path, statement)
    assert_refused(path, "damaged")


@pytest.mark.parametrize("checked_at_once", [0, 2**30])
def test_damage_anywhere_is_an_error_or_harmless(path, monkeypatch, checked_at_once):
    monkeypatch.setattr(sqlite, "_CHECKED_AT_ONCE", checked_at_once)
    fill(path)
    sound, expected, random, refused = path.read_bytes(), everything(path), Random(1), 0
    used = [at for at, byte in enumerate(sound) if byte]
    for _ in range(40):
        at, size = random.choice(used), random.choice([1, 1, 30, 5000])
        damaged = (sound[:at] + random.randbytes(size) + sound[at + size :])[: len(sound)]
        path.write_bytes(damaged)
        try:
            assert everything(path) == expected
        except StoreError:
            refused += 1
        assert contents(path.parent) == {path.name: damaged}
    assert refused > 20


@pytest.mark.parametrize(
    "change", [b"number \xffNTEGER PRIMARY", b"number INTEGER \xffRIMARY", b"number INTEGER    \xff(\xfe "]
)
def test_a_damaged_schema(path, change):
    fill(path)
    path.write_bytes(path.read_bytes().replace(b"number INTEGER PRIMARY", change))
    assert_refused(path, "damaged")


def test_a_large_file_is_checked_before_it_is_written_to(path, monkeypatch):
    monkeypatch.setattr(sqlite, "_CHECKED_AT_ONCE", 0)
    fill(path)
    with closing(sqlite3.connect(path)) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'surefoot_entries'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 16384)
        file.write(bytes(100))
    before = contents(path.parent)
    with FactStore(path, embedder=Trigrams()) as store, pytest.raises(StoreError, match="damaged"):
        store.add("", "blank")
    assert contents(path.parent) == before


def test_a_full_disk_loses_nothing(path):
    code = """
import resource, signal
from surefoot._common.errors import StoreError
store.add("Before.", "a")
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, (1_000_000, resource.RLIM_INFINITY))
with pytest.raises(StoreError, match="disk"):
    store.add("Tide.\\n\\n" * 20_000, "a")
resource.setrlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
store.add("After.", "b")
"""
    finish(spawn(code, path))
    assert [document.text for document in everything(path)[1]] == ["Before.", "After."]


@pytest.mark.parametrize(("file_mode", "folder_mode"), [(0o444, 0o777), (0o666, 0o555), (0o444, 0o555)])
def test_a_read_only_store_can_be_searched(file_mode, folder_mode):
    code = """
from surefoot._common.errors import StoreError
store.add("Imports what a search needs.")
store.search("all")
if os.geteuid() == 0:
    os.setuid(65534)
with FactStore(arguments[0], embedder=Trigrams()) as store:
    print(len(store.search("ferry")))
    for write in (store.add, store.delete):
        with pytest.raises(StoreError, match="read-only"):
            write("7")
"""
    # Another user cannot enter pytest's own folders.
    folder = Path(tempfile.mkdtemp())
    try:
        fill(folder / "facts.db")
        (folder / "facts.db").chmod(file_mode)
        folder.chmod(folder_mode)
        before = contents(folder)
        assert finish(spawn(code, ":memory:", folder / "facts.db")) == "5\n"
        assert contents(folder) == before
    finally:
        folder.chmod(0o700)
        shutil.rmtree(folder)


def test_a_restore_under_an_open_store_is_noticed(path, open_store):
    store, other = open_store(path), open_store(path)
    store.add("Kept.", "kept")
    with closing(sqlite3.connect(path)) as live, closing(sqlite3.connect(":memory:")) as backup:
        live.backup(backup)
        store.add("A walrus.", "undone")
        store.warmup()
        backup.backup(live)
    other.add("A puffin.", "new")
    assert store.search("puffin") == other.search("puffin")
    assert store.search("puffin", mode="lexical")[0].score > 0
