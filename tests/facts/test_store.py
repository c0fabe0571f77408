"""What a store does, on every back end."""

import numpy as np
import pytest
from store_parts import ids

from surefoot import Closed, InputError
from surefoot.facts import Document

MODES = ["lexical", "dense", "fused"]
AWKWARD = [
    *["'", '"', "%", "_", "*", "?", "%s", "\\", "a' OR '1'='1", '"; DROP TABLE surefoot_documents; --'],
    *["a", "A", "a ", "a\0", "a\0b", "\ud83d", "\udcff", "\ufffd", "é", "e\u0301", "😀", "\ud83d\ude00"],
    "".join(map(chr, range(0x4E00, 0x4E00 + 4096))),
]


def test_a_document_comes_back_as_it_was_added(store):
    text = "\ufeff \n# Fähre 😀\r\n\r\nHalf an emoji \ud83d stays. 船は七時に出ます。"
    text += "\n\n---\n\nDogs ride free.\n "
    metadata = {"z": [1, 2.5, None], "a": {"deep": True}, "\0": "\udc80"}
    assert store.add(text, "doc", metadata=metadata) == "doc"
    assert store.get("doc") == Document("doc", text, metadata)
    hits = store.search("dogs", 10)
    assert [hit.text for hit in hits] == ["Dogs ride free.", text[3 : text.index("\n\n---")]]
    assert all(hit.text == text[hit.start : hit.end] and hit.metadata == metadata for hit in hits)
    hits[0].metadata["z"].clear()
    assert hits[1].metadata == store.get("doc").metadata == metadata


def test_replacing_and_deleting(store):
    store.add("The ferry leaves at seven.\n\nIt is blue.", "a", metadata={"v": 1})
    store.add("Lunch is at noon.", "b")
    assert ids(store.search("ferry", 1)) == ["a"]
    store.add("The bus leaves at nine.", "a")
    assert {hit.text for hit in store.search("ferry", 9)} == {"The bus leaves at nine.", "Lunch is at noon."}
    assert store.search("ferry", where={"v": 1}) == []
    assert (store.delete("a"), store.delete("a"), store.delete("b", "other")) == (True, False, False)
    assert (store.get("a"), store.ids(), len(store), "a" in store, "b" in store) == (
        None,
        ["b"],
        1,
        False,
        True,
    )
    assert ids(store.search("bus")) == ["b"]


def test_an_id_is_made_from_the_content(store):
    made = [store.add("Tide."), store.add("Tide."), store.add("Tide.", metadata={"n": 1}), store.add("Rope.")]
    assert made[0] == made[1]
    assert store.ids() == sorted(made[1:])


def test_a_blank_document_is_kept_and_never_found(store):
    store.add_many(["", " \n"], ["a", "b"])
    assert (store.get("b").text, len(store), store.search("x"), store.scope()._is_empty()) == (
        " \n",
        2,
        [],
        True,
    )
    store.add("Tide.", "a")
    store.delete("b")
    assert (ids(store.search("x")), store.scope()._is_empty()) == (["a"], False)


def test_a_batch_is_all_or_nothing(store):
    assert store.add_many(iter(["One.", "Two.", "Three."]), ["a", "b", "a"], "t", {"n": 1}) == ["a", "b", "a"]
    assert store.get("a", "t") == Document("a", "Three.", {"n": 1})
    with pytest.raises(InputError, match=r"metadata of document 1\['n'\] must be finite"):
        store.add_many(["Four.", "Five."], ["a", "c"], "t", [None, {"n": float("nan")}])
    assert (store.get("a", "t").text, store.ids("t"), store.add_many([])) == ("Three.", ["a", "b"], [])


def test_a_write_that_is_interrupted_leaves_nothing(store, monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    store.add("The old text.", "a")
    with monkeypatch.context() as patch:
        patch.setattr("surefoot.facts._storage.writing._log", interrupt)
        for write in (
            lambda: store.add("New.", "a"),
            lambda: store.add("New.", "a", "t"),
            lambda: store.delete("a"),
        ):
            with pytest.raises(KeyboardInterrupt):
                write()
    assert ([hit.text for hit in store.search("new")], store.tenants()) == (["The old text."], [""])
    store.add("New.", "a")
    assert store.search("new")[0].text == "New."


def test_only_new_passages_are_embedded(store, embedder):
    store._put("t", [("a", "Tide.\n\nRope.", None, "1"), ("b", "Gull.", None, None)])
    embedder.seen.clear()
    store._put("t", [("a", "Tide.\n\nRope.", None, "2")])
    assert (store._stamps("t"), store._stamps("")) == ({"a": "2"}, {})
    store._put("t", [("a", "Tide.\n\nRope.", {"n": 1}, "3")])
    store.add("Map.\n\nRope.", "a", "t")
    assert (embedder.seen, store._stamps("t")) == (["Map."], {})
    assert store.search("Rope.", 1, "t", mode="dense")[0].score == pytest.approx(1)


def test_names_are_only_text(store):
    for number, name in enumerate(AWKWARD):
        store.add(f"Number {number}.", name, name, {name: name})
    store.add_many(["Shared."] * len(AWKWARD), AWKWARD, metadata=[{"key": name} for name in AWKWARD])
    assert store.ids() == store.tenants()[1:] == sorted(AWKWARD)
    for number, name in enumerate(AWKWARD):
        [hit] = store.search("number", 50, name, where={name: name})
        assert (hit.id, hit.text, hit.metadata) == (name, f"Number {number}.", {name: name})
        assert ids(store.search("shared", 50, where={"key": name})) == [name]


@pytest.mark.parametrize("mode", MODES)
def test_any_query_and_any_k(store, mode):
    assert store.search("ferry", mode=mode) == []
    store.add_many(["The ferry leaves.", "Dogs ride free.", "Near the pier."], list("abc"))
    for query in [*AWKWARD, "NOT ferry", "ferry*", "NEAR(a b)", "text:ferry", "(", "the", "ferry " * 5000]:
        hits = store.search(query, 10**30, mode=mode)
        assert sorted(ids(hits)) == ["a", "b", "c"]
        assert [hit.score for hit in hits] == sorted((hit.score for hit in hits), reverse=True)
    assert ids(store.search("NOT -ferry\0", np.int64(1), mode=mode)) == ["a"]
    assert (
        store.search("", mode=mode) == store.search(" \n", mode=mode) == store.search("a", 0, mode=mode) == []
    )


def test_a_tenant_is_not_affected_by_another(store):
    store.add_many(["The ferry leaves.", "The bus leaves."], ["a", "b"], "one")
    before = [store.search("ferry leaves", 5, "one", mode=mode) for mode in MODES]
    store.add_many([f"Ferry number {n}." for n in range(30)], ["a", *[None] * 29], "two")
    assert [store.search("ferry leaves", 5, "one", mode=mode) for mode in MODES] == before
    assert (store.search("ferry"), store.get("a"), store.ids(), len(store)) == ([], None, [], 0)
    assert not store.delete("a")
    assert store.delete("a", "two")
    assert store.get("a", "one").text == "The ferry leaves."


def test_filters(store):
    values = {
        "int": 1,
        "float": 1.0,
        "true": True,
        "text": "1",
        "none": None,
        "list": [2, "x"],
        "deep": {"v": 1},
    }
    store.add_many(["Tide."] * 7, list(values), metadata=[{"v": value, "w": 0} for value in values.values()])
    store.add("Tide.", "bare")
    for where, expected in [
        ({"v": 1}, ["float", "int"]),
        ({"v": np.int32(1), "w": 0}, ["float", "int"]),
        ({"v": 1, "w": 1}, []),
        ({"v": True}, ["true"]),
        ({"v": None}, ["none"]),
        ({"v": "x"}, ["list"]),
        ({"v": ["1", 2]}, ["list", "text"]),
        ({"v": []}, []),
        ({}, sorted([*values, "bare"])),
    ]:
        assert store.ids(where=where) == expected
        assert all(ids(store.search("tide", 9, where=where, mode=mode)) == expected for mode in MODES)


def test_a_scope_cannot_be_widened(store):
    scope = store.scope("t", where := {"lang": "en"})
    where["lang"] = "de"
    assert scope
    assert scope._is_empty()
    store.add_many(["Tide."] * 2, ["en", "de"], "t", [{"lang": "en"}, {"lang": "de"}])
    store.add("Tide.", "other", metadata={"lang": "en"})
    assert ids(scope.search("tide")) == ids(scope.search("tide", where={"lang": ["en", "de"]})) == ["en"]
    assert (scope.ids(), len(scope), scope.get("de"), "de" in scope) == (["en"], 1, None, False)
    assert [(found.id, found.text) for found in scope._excerpts("tide", 5, 100, lambda _: False)] == [
        ("en", "Tide.")
    ]
    assert [found.id for found in scope._whole(["en", "de", "other"], lambda _: False)] == ["en"]
    assert not scope._is_empty()
    assert scope.scope(where={"lang": "de"})._is_empty()
    with pytest.raises(TypeError):
        scope.search("tide", tenant="")
    with pytest.raises(AttributeError):
        scope.tenant = ""


def test_an_excerpt_has_its_margin_and_comes_with_its_block(location, open_store):
    store = open_store(location, embedder=None)
    text = "\n\n".join(f"Line {number}." for number in range(10_000, 15_000))
    store.add(text, "long")

    def excerpt(query, margin, has_block=False):
        (found,) = store.scope()._excerpts(query, 1, margin, lambda _: has_block)
        return found

    near, late = excerpt("10200", 13), excerpt("14990", 10**9)
    assert text[near.start : near.end] == "Line 10199.\n\nLine 10200.\n\nLine 10201."
    assert (near.text + late.text, late.offset) == (text, len(near.text))
    assert (late.start, late.end) == (late.offset, len(text))
    assert excerpt("10200", 13, has_block=True) == near._replace(text=None)
    store.add(text.replace("10000", "9"), "long")
    assert excerpt("10200", 13).key != near.key


def test_a_closed_store_says_so(store):
    store.add("Tide.", "a")
    scope = store.scope()
    store.close()
    for call in (lambda: store.add("A."), lambda: store.delete("a"), lambda: scope.search("a"), store.ids):
        with pytest.raises(Closed):
            call()


CYCLE = {}
CYCLE["self"] = CYCLE


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda store: store.add(b"text"), "text must be a str, not bytes"),
        (lambda store: store.add("a\0b"), "NUL"),
        (lambda store: store.add("A.", 7), "id must be a str"),
        (lambda store: store.add("A.", ""), "id is empty"),
        (lambda store: store.add("A.", "x" * 4097), "limit is 4,096"),
        (lambda store: store.add("A.", tenant=None), "tenant must be a str"),
        (lambda store: store.add("A.", metadata=[1]), "metadata must be a dict"),
        (lambda store: store.add("A.", metadata={1: 1}), "a key of metadata"),
        (lambda store: store.add("A.", metadata={"a": [object()]}), r"an item of metadata\['a'\]"),
        (lambda store: store.add("A.", metadata={"a": 10**5000}), "bits"),
        (lambda store: store.add("A.", metadata={"a": "x" * 10**6}), "the limit is 1,000,000"),
        (lambda store: store.add("A.", metadata=CYCLE), "holds itself"),
        (lambda store: store.add_many("A."), "texts must be a list"),
        (lambda store: store.add_many(["A."], ["a", "b"]), "2 items for 1 texts"),
        (lambda store: store.search(None), "query must be a str"),
        (lambda store: store.search("a", -1), "k must be at least 0"),
        (lambda store: store.search("a", tenant=None), "tenant must be a str"),
        (lambda store: store.search("a", mode="bm25"), "mode must be one of"),
        (lambda store: store.search("a", where={"n": {"$gt": 1}}), r"where\['n'\] must be a str, number"),
        (lambda store: store.scope(where="n = 1"), "where must be a dict"),
    ],
)
def test_bad_input_is_named(open_store, call, message):
    store = open_store()
    with pytest.raises(InputError, match=message):
        call(store)
    assert store.tenants() == []
