"""Search against a naive version, and against the same documents written another way."""

import math
from collections import Counter
from random import Random

import numpy as np
import pytest
from store_parts import WORDS, Trigrams, ids, prose

from surefoot.facts._search.ranking import DENSE_SHARE

MODES = ["lexical", "dense", "fused"]


def naive_scores(texts, query):
    """By mode, for passages that are made of `WORDS`, each of which is one term."""
    counts = [Counter(text.lower().replace(".", "").split()) for text in texts]
    lengths = np.array([count.total() for count in counts])
    bm25, most = np.zeros(len(texts)), 0
    for word in set(query.split()):
        found = np.array([count[word] for count in counts])
        holders = np.count_nonzero(found)
        rarity = math.log(1 + (len(texts) - holders + 0.5) / (holders + 0.5))
        bm25 += rarity * found / (found + 1.2 * (0.25 + 0.75 * lengths / lengths.mean()))
        most += rarity
    vectors = Trigrams().embed([query, *texts]).astype(float)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    cosines = vectors[1:] @ vectors[0]
    fused = DENSE_SHARE * cosines + (1 - DENSE_SHARE) * bm25 / most
    return {"lexical": bm25 / most, "dense": cosines, "fused": fused}


@pytest.mark.parametrize("seed", range(3))
def test_each_mode_is_the_exact_top_k(open_store, seed):
    random = Random(seed)
    texts = [prose(random, 1) for _ in range(600)]
    store = open_store()
    store.add_many(texts, map(str, range(600)), metadata=[{"part": number % 7} for number in range(600)])
    for _ in range(12):
        query = " ".join(random.sample(WORDS, random.randint(1, 4)))
        for mode, scores in naive_scores(texts, query).items():
            k, where = random.choice([1, 5, 40]), random.choice([None, {"part": 0}])
            hits = store.search(query, k, where=where, mode=mode)
            best = sorted(scores[:: 7 if where else 1], reverse=True)[:k]
            assert [hit.score for hit in hits] == pytest.approx(best, abs=1e-5)
            assert [scores[int(hit.id)] for hit in hits] == pytest.approx(best, abs=1e-5)
            assert hits == store.search(query, 600, where=where, mode=mode)[:k]


@pytest.mark.parametrize("mode", MODES)
def test_ties_go_by_id_and_position(open_store, mode):
    names = [f"{number:03}" for number in range(300)]
    store = open_store()
    store.add_many(["Same tide.\n\nSame tide."] * 300, Random(0).sample(names, 300))
    hits = store.search("tide", 3, mode=mode)
    assert [(hit.id, hit.start) for hit in hits] == [("000", 0), ("000", 12), ("001", 0)]


@pytest.mark.parametrize("seed", range(2))
def test_results_depend_on_the_documents_alone(store, open_store, seed):
    random, held = Random(seed), {"": {}, "other": {}}
    for step in range(120):
        tenant, id = random.choice(list(held)), str(random.randrange(14))
        if random.random() < 0.35:
            assert store.delete(id, tenant) == (held[tenant].pop(id, None) is not None)
        else:
            text, metadata = held[tenant][id] = random.choice([prose(random), "Tide.", ""]), {"n": step % 2}
            store.add(text, id, tenant, metadata)
        if random.random() < 0.3:
            fresh = open_store()
            for id, (text, metadata) in sorted(held[tenant].items()):
                fresh.add(text, id, metadata=metadata)
            query, where = " ".join(random.sample(WORDS, 3)), random.choice([None, {"n": 1}])
            assert store.ids(tenant) == fresh.ids()
            for mode in MODES:
                expected = fresh.search(query, 6, where=where, mode=mode)
                assert store.search(query, 6, tenant, where=where, mode=mode) == expected


def test_words_match_across_case_accents_and_endings(open_store):
    store = open_store(embedder=None)
    store.add_many(
        ["A storm came.", "Two CAFÉS opened.", "船は七時に出ます。", "Part XK-2041 is in."], list("abcd")
    )
    found = [ids(store.search(query, 1)) for query in ("cafe", "opening", "七時", "2041")]
    assert found == [["b"], ["b"], ["c"], ["d"]]
