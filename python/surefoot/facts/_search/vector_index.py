"""Exact cosine search over vectors in memory."""

import sys
from collections.abc import Iterable, Sequence, Sized
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from surefoot import _native
from surefoot._common.arguments import check_choice, check_count, wrong_type
from surefoot._common.cpus import available_cpus
from surefoot._common.errors import InputError, InputTypeError

Ids = ArrayLike | Iterable[int]

_ID_RANGE = range(-(2**63), 2**63)
_FLOAT32 = np.dtype(np.float32)


class VectorIndex:
    """Vectors with int64 ids, searched exactly by cosine. Any thread may call any method.

    A search uses up to `threads` threads: by default, as many as the process has CPUs. `kernel` is one of
    `VectorIndex.kernels()`, by default the fastest. Neither changes a result.

    Raises:
        InputError: If `dim` or `threads` is out of range, or this CPU lacks `kernel`.
    """

    def __init__(self, dim: int, threads: int | None = None, *, kernel: str | None = None) -> None:
        self._dim = check_count("dim", dim, 1)
        if self._dim > _native.Vectors.MAX_DIM:
            raise InputError(f"dim must be at most {_native.Vectors.MAX_DIM}, not {dim}")
        self._threads = available_cpus() if threads is None else check_count("threads", threads, 1)
        self._kernel = self.kernels()[-1] if kernel is None else kernel
        check_choice("kernel", self._kernel, self.kernels())
        self._vectors = _native.Vectors(self._dim, min(self._threads, sys.maxsize), self._kernel)

    @staticmethod
    def kernels() -> list[str]:
        """The instruction sets that this CPU offers, slowest first."""
        return _native.Vectors.kernels()

    @property
    def dim(self) -> int:
        """The length of each vector."""
        return self._dim

    @property
    def threads(self) -> int:
        """The most threads that one search uses."""
        return self._threads

    @property
    def kernel(self) -> str:
        """The instruction set in use."""
        return self._kernel

    def __repr__(self) -> str:
        return f"<VectorIndex of {len(self):,} vectors, dim={self._dim}, kernel={self._kernel!r}>"

    def __len__(self) -> int:
        return len(self._vectors)

    def __contains__(self, id: object) -> bool:
        return isinstance(id, Integral) and int(id) in _ID_RANGE and int(id) in self._vectors

    def add(self, ids: Ids, vectors: ArrayLike) -> None:
        """Adds a copy of each row of `vectors`. An id that is known, or repeated, keeps its last vector.

        Raises:
            InputError: If an id or a row is unusable. It is named, and nothing is added.
        """
        keys, rows = _as_ids("ids", ids), _as_vectors("vectors", vectors, self._dim)
        if (count := rows.size // self._dim) != len(keys):
            raise InputError(f"there are {len(keys):,} ids for {count:,} vectors")
        try:
            self._vectors.add(keys, rows)
        except ValueError as error:
            raise InputError(f"vectors: {error}; nothing was added") from None

    def delete(self, ids: Ids) -> int:
        """Removes those of `ids` that are present, and returns their number.

        Raises:
            InputError: If an id is not an int64.
        """
        return self._vectors.delete(_as_ids("ids", ids))

    def search(
        self, query: ArrayLike, k: int, *, among: Ids | None = None
    ) -> tuple[NDArray[np.int64], NDArray[np.float32]]:
        """The ids and cosines of the `k` nearest vectors, best first. Equal scores go to the lower id.

        Only the ids in `among` compete, if it is given. With `n` vectors competing, a query of shape
        `(dim,)` gives arrays of `(min(k, n),)`, and `(q, dim)` gives `(q, min(k, n))`.

        Raises:
            InputError: If a query has the wrong length, is not finite, or is all zeros.
        """
        queries = _as_vectors("query", query, self._dim)
        if queries.shape == (0,):
            raise InputError(f"query is empty; it must have the dimension {self._dim}")
        if type(k) is not int or not 0 <= k <= sys.maxsize:
            k = min(check_count("k", k, 0), sys.maxsize)
        allowed = None if among is None else _as_ids("among", among)
        try:
            width, ids, scores = self._vectors.search(queries, k, allowed)
        except ValueError as error:
            raise InputError(f"query: {error}") from None
        if queries.ndim == 1:
            return ids, scores
        return ids.reshape(len(queries), width), scores.reshape(len(queries), width)


def _plain(array: NDArray[Any], dtype: DTypeLike) -> NDArray[Any]:
    """`array` as the extension can borrow it, copied only if need be."""
    flags = array.flags
    if flags.c_contiguous and flags.aligned and array.dtype == dtype:
        return array
    return array.astype(dtype, order="C")


def _as_ids(name: str, ids: Any) -> NDArray[np.int64]:
    if isinstance(ids, str | bytes | bytearray):
        raise InputTypeError(f"{name} must be integers, not {type(ids).__name__}")
    if isinstance(ids, Iterable) and not hasattr(ids, "__array__"):
        ids = list(ids)
        # Left to itself, NumPy would read True as 1, and round a mix of signed and unsigned integers.
        array = np.array(ids) if set(map(type, ids)) == {int} else None
        if array is None or array.dtype.kind != "i":
            array = np.fromiter(ids, object, len(ids))
    else:
        array = np.atleast_1d(ids)
    if array.ndim != 1:
        raise InputError(f"{name} must be a flat list of integers, not of the shape {array.shape}")
    if array.dtype.kind != "i" and not (array.dtype.kind == "u" and array.max(initial=0) < 2**63):
        for place, id in enumerate(array):
            if isinstance(id, bool) or not isinstance(id, Integral):
                raise wrong_type(f"{name}[{place}]", "an int", id)
            if int(id) not in _ID_RANGE:
                raise InputError(f"{name}[{place}] does not fit int64")
    return _plain(array, np.int64)


def _as_vectors(name: str, vectors: Any, dim: int) -> NDArray[np.floating[Any]]:
    """One vector or rows of them, as float32 or float64. An empty list is no rows."""
    if type(vectors) is np.ndarray and vectors.dtype == _FLOAT32 and vectors.shape == (dim,):
        return _plain(vectors, _FLOAT32)
    try:
        array = np.asarray(vectors)
    except ValueError:
        raise _uneven(name, vectors, dim) from None
    if array.ndim == 0:
        raise wrong_type(name, "an array or a list of numbers", vectors)
    if array.dtype.kind == "O":
        if not all(isinstance(value, Real) for value in array.flat):
            raise _uneven(name, array.tolist(), dim)
    elif array.dtype.kind not in "fiub" and not np.can_cast(array.dtype, np.float32):
        raise InputTypeError(f"{name} must hold real numbers, not {array.dtype.name}")
    if array.ndim > 2:
        raise InputError(f"{name} must have the shape ({dim},) or (n, {dim}), not {array.shape}")
    if array.shape[-1] != dim and array.shape != (0,):
        raise _wrong_dimension(name, 0, array.shape[-1], dim)
    try:
        return _plain(array, np.float32 if array.itemsize <= 4 else np.float64)
    except OverflowError:
        raise InputError(f"{name} holds a number that is too large for a float") from None


def _uneven(name: str, rows: Sequence[Any], dim: int) -> InputError:
    """What is wrong with lists that do not make a matrix of numbers."""
    for row, values in enumerate(rows if any(isinstance(row, Sized) for row in rows) else [rows]):
        if isinstance(values, Sequence | np.ndarray) and np.iterable(values):
            if len(values) != dim:
                return _wrong_dimension(name, row, len(values), dim)
            if all(isinstance(value, Real) for value in values):
                continue
        return InputTypeError(f"{name}: row {row} is not a list of {dim} numbers")
    return InputTypeError(f"{name} is an array of objects; make it a matrix with numpy.stack")


def _wrong_dimension(name: str, row: int, found: int, dim: int) -> InputError:
    return InputError(f"{name}: row {row} has the dimension {found}, but the index has {dim}")
