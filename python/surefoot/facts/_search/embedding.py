"""Which embedder a store uses, and holding whatever it returns to one shape."""

import os
from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from surefoot._common.arguments import wrong_type
from surefoot._common.errors import InputError, ModelError
from surefoot.facts._storage.tables import Remembered

#: The most that pgvector stores, and so the most on any back end.
MAX_DIM = 16_000
#: Texts in one call. Hosted embedders refuse long lists.
_BATCH = 256
#: Marks the name of an embedder that has none of its own.
_UNNAMED = "an unnamed "


class Unset(Enum):
    """The default of `embedder`, which differs from naming "default"."""

    REMEMBERED = 0

    def __repr__(self) -> str:
        return "<the store's own, else 'default'>"


class Encoder:
    """Any kind of embedder behind one method."""

    def __init__(self, given: object, threads: int | None) -> None:
        self._own = None
        self._source: str | None = None
        if isinstance(given, str | os.PathLike):
            from surefoot.inference import OnnxEmbedder

            given = self._own = OnnxEmbedder(given, threads=threads)
        self._embed = _method(given)
        name = getattr(given, "name", None)
        self.name = name if isinstance(name, str) and name else _UNNAMED + _kind(given)
        if type(given).__module__.startswith("surefoot.inference."):
            model = getattr(given, "_model", None)
            self._source = str(model) if isinstance(model, Path) else self.name

    @property
    def is_unnamed(self) -> bool:
        return self.name.startswith(_UNNAMED)

    def to_remember(self) -> Remembered:
        return Remembered(self.name, self._source, 0)

    def warmup(self) -> None:
        if self._own is not None:
            self._own.warmup()

    def close(self) -> None:
        """An embedder that the user made is the user's to close."""
        if self._own is not None:
            self._own.close()

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A finite row for each of one or more texts. What the embedder raises is left as it is."""
        result = np.empty((0, 0), np.float32)
        for at in range(0, len(texts), _BATCH):
            batch = list(texts[at : at + _BATCH])
            rows = self._as_matrix(len(batch), self._embed(batch))
            if not at:
                result = np.empty((len(texts), rows.shape[1]), np.float32)
            self.check_dim(rows.shape[1], result.shape[1])
            result[at : at + _BATCH] = rows
        return result

    def check_dim(self, found: int, expected: int) -> None:
        if expected and found != expected:
            raise InputError(f"the embedder ({self.name}) gave a vector of dimension {found}, not {expected}")

    def _as_matrix(self, count: int, returned: Any) -> NDArray[np.float32]:
        if isinstance(returned, Iterable) and not hasattr(returned, "__array__"):
            returned = list(returned)
        try:
            with np.errstate(over="ignore"):
                rows = np.asarray(returned, np.float32)
        except (TypeError, ValueError) as error:
            raise ModelError(f"the embedder ({self.name}) must return rows of numbers: {error}") from error
        if rows.ndim != 2 or len(rows) != count or not 0 < rows.shape[1] <= MAX_DIM:
            raise ModelError(
                f"the embedder ({self.name}) returned the shape {rows.shape} for a list of {count};"
                f" it must return one row of 1 to {MAX_DIM:,} numbers for each text"
            )
        if not np.isfinite(rows).all():
            raise ModelError(f"the embedder ({self.name}) returned NaN or infinity")
        return rows


def _method(given: object) -> Callable[[list[str]], Any]:
    if not isinstance(given, type | bytes):
        for method in (getattr(given, "embed", None), getattr(given, "encode", None), given):
            if callable(method):
                return method  # type: ignore[no-any-return]
    expected = "None, a hub id, a folder, a function, or an object with an embed or encode method"
    raise wrong_type("embedder", expected, given)


def _kind(given: object) -> str:
    """Without the module, which is `__main__` in one process and something else in the next."""
    if isinstance(given, partial):
        return _kind(given.func)
    return str(getattr(given, "__name__", type(given).__name__))


def choose(given: object, stored: Remembered | None, label: str, threads: int | None) -> Encoder | None:
    """The embedder for a store that remembers `stored`, or for a new one."""
    if given is not Unset.REMEMBERED:
        return None if given is None else Encoder(given, threads)
    if stored is None:
        return Encoder("default", threads)
    if not stored.name:
        return None
    if stored.source is None:
        raise InputError(f"{label} was built with your own embedder ({stored.name}); pass it as embedder=")
    try:
        return Encoder(stored.source, threads)
    except ModelError as error:
        raise ModelError(f"{label} needs its embedder; pass its new place as embedder=: {error}") from error


def check_same(encoder: Encoder | None, stored: Remembered, label: str) -> None:
    name = "" if encoder is None else encoder.name
    if name != stored.name:
        built, given = (f"the embedder ({name})" if name else "no embedder" for name in (stored.name, name))
        raise InputError(
            f"{label} was built with {built}, and cannot be used with {given}."
            " To change embedders, add the documents to a new store"
        )
