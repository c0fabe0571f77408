import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from sample_files import NEW_PAGE, SCAN, pdf

from surefoot import FactStore, InputError

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


@pytest.fixture(autouse=True)
def docs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("docs/more").mkdir(parents=True)
    Path("docs/ferry.txt").write_text("The ferry leaves at seven.")
    Path("docs/more/menu.csv").write_text("Item,Note\nTea,Hot. Served all day\nCake,Sweet\n")


@pytest.fixture
def embedded():
    return []


@pytest.fixture
def store(embedded):
    def embed(texts):
        embedded.extend(texts)
        return [[1, len(text)] for text in texts]

    with FactStore("facts.db", embedder=embed) as opened:
        yield opened


def names(ids):
    return [Path(id).name for id in ids]


def test_a_row_is_a_passage_and_clutter_is_passed_over(store):
    for name in (".hidden.txt", "~$report.docx", "ferry.txt~", "Thumbs.db"):
        Path("docs", name).write_bytes(b"\0\1")
    Path("docs/logo.png").write_bytes(b"\x89PNG")
    Path("docs/empty.md").touch()
    os.mkfifo("docs/pipe")
    report = store.add_files("docs", "acme")
    assert names(report.added) == ["ferry.txt", "menu.csv"]
    assert (names(report.skipped), report.failed) == (["empty.md", "logo.png"], {})
    assert store.search("served", 1, "acme", mode="lexical")[0].text == "Item: Tea; Note: Hot. Served all day"
    assert store.ids() == []


def test_ids_do_not_depend_on_the_spelling_or_the_working_folder(store, monkeypatch, tmp_path):
    ids = store.add_files("docs").added
    Path("link").symlink_to("docs")
    monkeypatch.chdir("docs/more")
    for paths in ("..", tmp_path / "link", "../../docs/", ["../../link/ferry.txt", ".", "menu.csv"]):
        report = store.add_files(paths)
        assert (report.unchanged, report.added, report.removed) == (ids, (), ())


def test_only_what_changed_is_touched_whatever_the_dates_say(store, embedded):
    store.add_files("docs", metadata={"team": "a"})
    before = os.stat("docs/ferry.txt")
    Path("docs/ferry.txt").write_text("The ferry leaves at eight.")
    os.utime("docs/ferry.txt", ns=(before.st_atime_ns, before.st_mtime_ns))
    os.utime("docs/more/menu.csv", (0, 0))
    embedded.clear()
    report = store.add_files("docs")
    assert (names(report.updated), names(report.unchanged)) == (["ferry.txt"], ["menu.csv"])
    assert embedded == ["The ferry leaves at eight."]
    assert len(store.add_files("docs", metadata={"team": "a"}).unchanged) == 2
    assert len(store.add_files("docs", metadata={"team": "b"}).updated) == 2
    assert len(store.ids(where={"team": "b"})) == 2


def test_only_what_the_folder_gave_and_has_lost_is_removed(store):
    for name in ("docs/named.txt", "docs/emptied.txt", "docs-2/beside.txt", "docs/.notes/own.txt"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text("A fact.")
    Path("docs/guide.pdf").write_bytes(pdf("Dogs ride free."))
    store.add_files(["docs", "docs/named.txt", "docs-2", "docs/.notes"])
    store.add_files("docs", "other")
    store.add("By hand.", id=str(Path("docs/by-hand.txt").resolve()))
    for name in ("docs/named.txt", "docs-2/beside.txt"):
        os.unlink(name)
    shutil.rmtree("docs/more")
    Path("docs/emptied.txt").write_text("\n")
    Path("docs/guide.pdf").write_bytes(b"%PDF-1.4 cut short")
    with pytest.warns(UserWarning, match="guide.pdf is a PDF that is damaged"):
        assert names(store.add_files("docs").removed) == ["emptied.txt", "menu.csv"]
    kept = {"beside.txt", "own.txt", "by-hand.txt", "ferry.txt", "guide.pdf", "named.txt"}
    assert set(names(store.ids())) == kept
    assert "menu.csv" in names(store.ids("other"))


def test_a_folder_that_cannot_be_listed_keeps_its_documents(store, monkeypatch):
    store.add_files("docs")
    Path("docs/more/menu.csv").unlink()
    scan = os.scandir

    def refusing(path):  # Permissions do not stop the root user.
        if Path(path).name == "more":
            raise PermissionError(13, "Permission denied", path)
        return scan(path)

    monkeypatch.setattr(os, "scandir", refusing)
    with pytest.warns(UserWarning, match="more: Permission denied"):
        assert store.add_files("docs").removed == ()


def test_unreadable_files_are_named_and_the_others_load(store):
    Path("docs/a-scan.pdf").write_bytes(pdf(SCAN))
    Path("docs/part.pdf").write_bytes(pdf("Dogs ride free.", NEW_PAGE, SCAN))
    Path("logo.png").write_bytes(b"\x89PNG")
    with pytest.warns(UserWarning, match="(?s)a-scan.pdf is a scanned.*page 2 is scanned") as caught:
        report = store.add_files(["docs", "logo.png"])
    assert caught[0].filename == __file__
    assert (names(report.failed), names(report.incomplete)) == (["a-scan.pdf", "logo.png"], ["part.pdf"])
    assert names(report.added) == ["ferry.txt", "part.pdf", "menu.csv"]


@pytest.mark.parametrize(
    ("paths", "message"), [(["docs", "dosc"], "dosc: no such"), ("", "empty path"), (["docs", 3], "not int")]
)
def test_a_bad_path_changes_nothing(store, paths, message):
    with pytest.raises(InputError, match=message):
        store.add_files(paths)
    assert store.ids() == []


def test_an_interrupted_run_keeps_what_it_wrote():
    def embed(texts):
        if any("Cake" in text for text in texts):
            raise KeyboardInterrupt
        return [[1, len(text)] for text in texts]

    Path("docs/long.txt").write_text("Boats wait for the tide. " * 5000)
    with FactStore(embedder=embed) as store:
        with pytest.raises(KeyboardInterrupt):
            store.add_files("docs")
        assert names(store.ids()) == ["ferry.txt", "long.txt"]


@pytest.mark.skipif(sys.platform != "linux", reason="names that are not UTF-8, and POSIX locks")
def test_odd_names_and_a_store_within_the_folder(store):
    for name in (b"docs/caf\xe9.txt", b"docs/caf\xe8.txt"):
        Path(os.fsdecode(name)).write_text("A fact.")
    store.add("First.")
    assert len(store.add_files(".").added) == 4
    # Had the store's file been opened and closed, this would find it unlocked, and delete its log.
    visit = "import sqlite3; c = sqlite3.connect('facts.db'); c.execute('PRAGMA user_version'); c.close()"
    subprocess.run([sys.executable, "-c", visit], check=True)
    assert Path("facts.db-wal").exists()
    assert len(store.add_files(".").unchanged) == 4


def test_a_file_that_older_readers_read_is_read_again(store, monkeypatch):
    with monkeypatch.context() as release:
        release.setattr("surefoot.facts._readers.VERSION", 1)
        added = store.add_files("docs").added
    assert store.add_files("docs").updated == added
