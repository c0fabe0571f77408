"""The best passages of a mirror: by words, by meaning, or by a weighted sum of the two scores.

Each is the exact top k of a score that a passage has whatever k is, with ties in order of id and position.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from surefoot.facts._search.mirror import Mirror
from surefoot.facts._search.vector_index import VectorIndex
from surefoot.facts._storage.metadata import Filter

#: The cosine's share of a fused score. BM25 has the rest.
DENSE_SHARE = 0.4
#: Nearest passages fetched beyond k. With more of them, fewer of the others need a second look.
_SPARE = 16
#: More than the rounding of a fused score.
_SLACK = 1e-5

Keys = NDArray[np.int64]
Scores = NDArray[np.float32]


class Found(NamedTuple):
    key: int
    document: int
    score: float


class Query(NamedTuple):
    #: Empty to go by meaning alone.
    text: str
    #: None to go by words alone.
    vector: NDArray[np.float32] | None


def rank(mirror: Mirror, query: Query, clauses: Filter, k: int) -> list[Found]:
    k = min(k, len(mirror.words))
    if not k:
        return []
    joined = [b"".join(clause) for clause in clauses]
    if query.vector is None or mirror.vectors is None or not query.vector.any():
        keys, scores = mirror.words.scores(query.text, joined)
        if len(keys) < k:
            everything = mirror.words.select(joined)
            keys, scores = everything, _scores_of(everything, keys, scores)
    else:
        among = mirror.words.select(joined) if clauses else None
        if among is not None and not len(among):
            return []
        keys, scores = _nearest(mirror.vectors, query.vector, among, k)
        if query.text:
            matches = mirror.words.scores(query.text, joined)
            keys, scores = _fused(mirror.vectors, query.vector, (keys, scores), matches, k)
    return [Found(*found) for found in mirror.words.best(keys, scores, k)]


def _scores_of(wanted: Keys, keys: Keys, scores: Scores) -> Scores:
    """0 for those that are not among `keys`, which are sorted."""
    if not len(keys):
        return np.zeros(len(wanted), np.float32)
    places = np.minimum(keys.searchsorted(wanted), len(keys) - 1)
    return np.where(keys[places] == wanted, scores[places], np.float32(0))


def _nearest(index: VectorIndex, vector: Scores, among: Keys | None, k: int) -> tuple[Keys, Scores]:
    """At least the k nearest, and all that tie with them."""
    depth = k + _SPARE
    while True:
        keys, cosines = index.search(vector, depth, among=among)
        if len(keys) < depth or cosines[-1] < cosines[k - 1] - _SLACK:
            return keys, cosines
        depth *= 8


def _fused(
    index: VectorIndex, vector: Scores, nearest: tuple[Keys, Scores], matches: tuple[Keys, Scores], k: int
) -> tuple[Keys, Scores]:
    """Every passage that can be among the best k.

    No other passage has a higher cosine than the last of the nearest. To reach the k-th best score so far it
    must make up the rest in BM25, and only those that do need their cosines. The best matches go first, since
    they raise that bar the most.
    """
    keys, cosines = nearest
    matched, bm25 = matches
    ceiling = DENSE_SHARE * float(cosines[-1])

    def fuse(keys: Keys, cosines: Scores) -> Scores:
        return (DENSE_SHARE * cosines + (1 - DENSE_SHARE) * _scores_of(keys, matched, bm25)).astype(
            np.float32
        )

    scores = fuse(keys, cosines)
    if len(keys) < k + _SPARE:
        return keys, scores
    for most in (k + _SPARE, len(matched)):
        bar = float(np.partition(scores, -k)[-k])
        places = np.flatnonzero(bm25 >= (bar - ceiling - _SLACK) / (1 - DENSE_SHARE))
        is_last = len(places) <= most
        if not is_last:
            places = places[np.argpartition(bm25[places], -most)[-most:]]
        if len(others := np.setdiff1d(matched[places], keys, assume_unique=True)):
            others, cosines = index.search(vector, len(others), among=others)
            keys, scores = np.concatenate([keys, others]), np.concatenate([scores, fuse(others, cosines)])
        if is_last:
            break
    return keys, scores
