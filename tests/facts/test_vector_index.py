"""`VectorIndex` against a scan in float64."""

import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import numpy as np
import pytest

from surefoot import InputError, InputTypeError, VectorIndex

DIM = 384


def clustered(count, dim=DIM, spread=0.4, seed=0):
    random = np.random.default_rng(seed)
    centres = np.random.default_rng(99).standard_normal((8, dim), np.float32)
    return centres[random.integers(8, size=count)] + spread * random.standard_normal((count, dim), np.float32)


def filled(vectors, **options):
    index = VectorIndex(np.shape(vectors)[1], **options)
    index.add(range(len(vectors)), vectors)
    return index


def cosines(queries, vectors):
    queries, vectors = (
        a / np.linalg.norm(a, axis=1, keepdims=True) for a in map(np.float64, (queries, vectors))
    )
    return queries @ vectors.T


@pytest.mark.parametrize("kernel", VectorIndex.kernels())
@pytest.mark.parametrize(("dim", "spread"), [(3, 1), (100, 0.4), (DIM, 0.4), (DIM, 1e-3), (771, 5)])
def test_results_are_those_of_a_float64_scan(kernel, dim, spread):
    vectors, queries = clustered(3000, dim, spread), clustered(6, dim, spread, seed=1)
    ids, scores = filled(vectors, kernel=kernel).search(queries, 10)
    expected = cosines(queries, vectors)
    assert (ids.dtype, scores.dtype) == (np.int64, np.float32)
    np.testing.assert_allclose(scores, -np.sort(-expected)[:, :10], rtol=0, atol=1e-6)
    np.testing.assert_allclose(scores, np.take_along_axis(expected, ids, 1), rtol=0, atol=1e-6)


def test_threads_batch_mates_and_history_change_no_bit():
    vectors, queries = clustered(25_000), clustered(70, seed=1)
    other = VectorIndex(DIM, threads=3)
    other.add(range(20_000, 40_000), clustered(20_000, seed=2))
    order = np.random.default_rng(3).permutation(len(vectors))
    other.add(order, vectors[order])
    assert other.delete(range(25_000, 50_000)) == 15_000
    ids, scores = filled(vectors, threads=1).search(queries, 10)
    np.testing.assert_equal(other.search(queries, 10), (ids, scores))
    for row, query in enumerate(queries):
        np.testing.assert_equal(other.search(query, 10), (ids[row], scores[row]))


def test_ties_go_to_the_lower_id():
    ids = [*np.random.default_rng(0).permutation(1000).tolist(), 2**63 - 1, -(2**63)]
    index = VectorIndex(DIM)
    # Different vectors with one cosine to the query.
    index.add(ids, np.random.default_rng(1).permuted(np.tile(np.arange(DIM) % 7, (len(ids), 1)), axis=1))
    assert index.search(np.ones(DIM), 4)[0].tolist() == [-(2**63), 0, 1, 2]
    assert index.search(np.ones(DIM), 2000)[0].tolist() == sorted(ids)


@pytest.mark.parametrize("share", [0, 0.001, 0.05, 0.5, 1])
def test_the_filter_applies_before_the_cut(share):
    vectors, query = clustered(4000), clustered(1, seed=1)[0]
    index = filled(vectors)
    among = np.flatnonzero(np.random.default_rng(2).random(4000) < share)
    ranking = index.search(query, 4000)[0]
    expected = ranking[np.isin(ranking, among)][:10].tolist()
    for given in (among, among[::-1], set(among.tolist()), [*among, *among, -5, 10**15]):
        assert index.search(query, 10, among=given)[0].tolist() == expected


def test_add_replaces_and_delete_counts():
    index = VectorIndex(2)
    index.add([5, 6, 5], [[1, 0], [1, 1], [0, 1]])
    index.add(6, [-1, 0])
    np.testing.assert_equal(index.search([0, 1], 5), ([5, 6], [1, 0]))
    assert [id in index for id in (5, np.int32(6), 7, 2**70, "5")] == [True, True, False, False, False]
    assert (index.delete([6, 6, 7]), index.delete([]), len(index)) == (1, 0, 1)


def test_shapes():
    index = VectorIndex(2)
    index.add([], [])
    assert [index.search(q, 3)[1].shape for q in ([1, 0], [[1, 0]], np.ones((0, 2)))] == [
        (0,),
        (1, 0),
        (0, 0),
    ]
    index.add([1, 2], np.eye(2))
    assert [index.search(np.eye(2), k)[0].shape for k in (0, np.int8(1), 10**30)] == [(2, 0), (2, 1), (2, 2)]


def test_any_kind_of_array_works():
    vectors = np.random.default_rng(0).integers(-9, 9, (40, 130)).astype(np.float32)
    unaligned = np.frombuffer(b"\0" + vectors.tobytes(), np.float32, offset=1).reshape(vectors.shape)
    forms = [
        vectors.tolist(),
        list(vectors),
        np.asfortranarray(vectors),
        vectors.repeat(2, 1)[:, ::2],
        unaligned,
    ]
    forms += [vectors.astype(kind) for kind in (np.float64, np.float16, ">f4", np.int8, np.int64, object)]
    forms += [vectors * np.float32(2.0**power) for power in (120, -149)]
    forms += [np.float64(vectors) * 2.0**power for power in (1019, -1074)]
    expected = filled(vectors).search(vectors, 3)
    for form in forms:
        np.testing.assert_equal(filled(form).search(form, 3), expected)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ([np.nan, 1], "NaN"),
        ([1, -np.inf], "infinity"),
        ([0, 0], "zero"),
        ([1], "dimension 1"),
        ([1, None], "numbers"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_added(row, cause):
    index, rows = filled([[1, 0]]), [[0, 1]] * 70 + [row]
    with pytest.raises(InputError, match=f"row 70 .*{cause}"):
        index.add(range(71), rows)
    with pytest.raises(InputError, match=f"row 70 .*{cause}"):
        index.search(rows, 1)
    np.testing.assert_equal(index.search([1, 0], 5), ([0], [1]))


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda i: i.add([1], np.ones((1, 3))), InputError, "row 0 has the dimension 3"),
        (lambda i: i.add([1, 2], [[1, 0]]), InputError, "2 ids for 1 vectors"),
        (lambda i: i.add([1.5], [[1, 0]]), InputTypeError, r"ids\[0\] must be an int"),
        (lambda i: i.add([-1, 2**63], np.eye(2)), InputError, r"ids\[1\] does not fit"),
        (lambda i: i.delete(np.array([2**63], np.uint64)), InputError, "does not fit"),
        (lambda i: i.delete("12"), InputTypeError, "must be integers"),
        (lambda i: i.delete(None), InputTypeError, "must be an int"),
        (lambda i: i.add([1], [[1j, 0]]), InputTypeError, "real numbers"),
        (lambda i: i.search("text", 1), InputTypeError, "query must be"),
        (lambda i: i.search([], 1), InputError, "empty"),
        (lambda i: i.search(np.ones((1, 1, 2)), 1), InputError, "shape"),
        (lambda i: i.search([1, 0], -1), InputError, "k must be at least 0"),
        (lambda i: i.search([1, 0], 1, among=np.array([True])), InputTypeError, "among"),
        (lambda i: VectorIndex(0), InputError, "dim"),
        (lambda i: VectorIndex(10**30), InputError, "dim must be at most"),
        (lambda i: VectorIndex(2, threads=0), InputError, "threads"),
        (lambda i: VectorIndex(2, kernel="mmx"), InputError, "portable"),
    ],
)
def test_bad_arguments(call, error, message):
    with pytest.raises(error, match=message):
        call(VectorIndex(2))


@contextmanager
def flipping():
    """An index that threads search, and fill with all +1 or all -1, again and again."""
    index, stop = filled(np.ones((3000, DIM))), threading.Event()

    def write(sign):
        ids, vectors = np.arange(3000), np.full((3000, DIM), sign, np.float32)
        while not stop.is_set():
            index.add(ids, vectors)

    def read():
        while not stop.is_set():
            assert is_whole(index)

    with ThreadPoolExecutor(3) as pool:
        running = [pool.submit(write, 1), pool.submit(write, -1), pool.submit(read)]
        try:
            yield index
        finally:
            stop.set()
    for thread in running:
        thread.result()


def is_whole(index):
    scores = index.search(np.ones((2, DIM)), 5000)[1]
    return scores.shape == (2, 3000) and np.ptp(scores) == 0


def test_searches_get_past_busy_writers_and_see_whole_writes():
    with flipping() as index:
        assert all(is_whole(index) for _ in range(60))


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_child_forked_amid_searches_and_writes_has_a_whole_index():
    with flipping() as index:
        for _ in range(10):
            assert is_whole(index)
            if (child := os.fork()) == 0:
                try:
                    signal.alarm(30)
                    os._exit(0 if is_whole(index) and index.delete([1]) == 1 else 1)
                finally:
                    os._exit(2)
            assert os.waitpid(child, 0)[1] == 0


MEMORY = """
import sys, numpy as np, surefoot
def kb(field):
    return int(next(line for line in open("/proc/self/status") if line.startswith(field)).split()[1])
dim, rows = map(int, sys.argv[1:])
index, vectors = surefoot.VectorIndex(dim), np.random.default_rng(0).random((500, dim), np.float32)
index.add([0], vectors[0])
start, worst = kb("VmRSS"), 0
for first in range(0, rows, 500):
    index.add(np.arange(first, first + 500), vectors)
    if len(index) * dim > 5e6:
        worst = max(worst, (kb("VmHWM") - start) / (len(index) * dim / 256))
index.delete(np.arange(rows))
print(worst, (kb("VmRSS") - start) / (rows * dim / 256))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(("dim", "rows"), [(384, 80_000), (128, 300_000), (32, 500_000)])
def test_memory_stays_close_to_the_floats_while_growing_and_is_given_back(dim, rows):
    out = subprocess.check_output([sys.executable, "-c", MEMORY, str(dim), str(rows)])
    peak, left = map(float, out.split())
    assert 1 < peak < 1.35
    assert left < 0.2
