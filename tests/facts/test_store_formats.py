"""Stores that version 1 of the format wrote still open, and rank as a new one does.

They keep terms and passages as that version made them, so this also fails if those change unannounced.
"""

import gzip

import pytest
from paths import DATA
from store_parts import run_sql

QUERIES = ["When do the ferries leave?", "twelve cafés 1,250", "七時", "Ada born"]


def write_sample(store):
    """What the fixtures were made by, with the `Trigrams` embedder."""
    text = "\n# Ferries\n\nThe ferry leaves at seven. 船は七時に出ます。\n\nName: Ada; Born: 1815\n"
    store.add("To be replaced.", "guide")
    store.add(text, "guide", metadata={"lang": ["en", "ja"], "year": 2024})
    store.add("To be deleted.", "gone")
    store.delete("gone")
    store._put(
        "", [("menu.txt", "The US café has 12 tables, and seats 1,250 a day.", {"year": 2024.0}, "s1")]
    )
    store.add("Another tenant's ferry.", tenant="acme")


@pytest.fixture(params=["sqlite", "postgres"])
def old(request, path):
    if request.param == "sqlite":
        path.write_bytes(gzip.decompress((DATA / "store-v1.sqlite.gz").read_bytes()))
        return path
    url = request.getfixturevalue("url")
    run_sql(url, (DATA / "store-v1.postgres.sql").read_text("utf-8"))
    return url


def test_version_1(old, open_store):
    store, new = open_store(old), open_store()
    write_sample(new)
    assert store._stamps("") == {"menu.txt": "s1"}
    for _ in range(2):
        assert store.tenants() == new.tenants()
        for tenant in new.tenants():
            assert store.ids(tenant) == new.ids(tenant)
            assert all(store.get(id, tenant) == new.get(id, tenant) for id in new.ids(tenant))
        for query in QUERIES:
            for where in (None, {"year": 2024, "lang": "ja"}):
                assert store.search(query, where=where) == new.search(query, where=where) != []
        for each in (store, new):
            each.add("The ferry is late.", "menu.txt")
            each.add("A third tenant.", tenant="third")
