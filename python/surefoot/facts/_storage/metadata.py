"""Metadata and the filters on it. Both come down to tags: a digest of one key with one plain value."""

import json
import math
from collections.abc import Iterable, Mapping, Set
from numbers import Integral, Real
from typing import Any

from surefoot._common.arguments import wrong_type
from surefoot._common.errors import InputError
from surefoot.facts._storage.strings import digest, from_bytes, to_bytes

MAX_METADATA_BYTES = 1_000_000
_MAX_DEPTH = 32
_MAX_INT_BITS = 1024

#: A document passes if it has some tag of every clause.
Filter = tuple[frozenset[bytes], ...]


def _plain(name: str, value: object, expected: str) -> str | bool | int | float | None:
    if value is None or isinstance(value, str | bool):
        return value
    if isinstance(value, Integral):
        if int(value).bit_length() > _MAX_INT_BITS:
            raise InputError(f"{name} has more than the limit of {_MAX_INT_BITS} bits")
        return int(value)
    if not isinstance(value, Real):
        raise wrong_type(name, expected, value)
    if not math.isfinite(value):
        raise InputError(f"{name} must be finite, not {value}")
    return float(value)


def _items(name: str, value: object) -> Iterable[tuple[str, str, object]]:
    """Each key, what an error calls its value, and the value."""
    if not isinstance(value, Mapping):
        raise wrong_type(name, "a dict", value)
    for key, item in value.items():
        if not isinstance(key, str):
            raise wrong_type(f"a key of {name}", "a str", key)
        yield key, f"{name}[{key[:40]!r}]", item


def _as_json(name: str, value: object, depth: int) -> object:
    if depth > _MAX_DEPTH:
        raise InputError(f"metadata is nested deeper than the limit of {_MAX_DEPTH}, or holds itself")
    if depth == 0 or isinstance(value, Mapping):
        return {key: _as_json(place, item, depth + 1) for key, place, item in _items(name, value)}
    if isinstance(value, list | tuple):
        return [_as_json(f"an item of {name}", item, depth + 1) for item in value]
    return _plain(name, value, "a str, number, bool, None, list or dict")


def dump_metadata(name: str, metadata: object) -> bytes:
    if metadata is None:
        return b"{}"
    dumped = to_bytes(json.dumps(_as_json(name, metadata, 0), ensure_ascii=False, separators=(",", ":")))
    if len(dumped) > MAX_METADATA_BYTES:
        raise InputError(f"{name} takes {len(dumped):,} bytes as JSON; the limit is {MAX_METADATA_BYTES:,}")
    return dumped


def load_metadata(dumped: bytes) -> dict[str, Any]:
    metadata: dict[str, Any] = json.loads(from_bytes(dumped))
    return metadata


def _tag(key: str, value: object) -> bytes:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return digest(to_bytes(key), b'"' + to_bytes(value) if isinstance(value, str) else repr(value).encode())


def tags_of(dumped: bytes) -> set[bytes]:
    """A list gives a tag for each of its plain items. What is nested deeper gives none."""
    return {
        _tag(key, item)
        for key, value in load_metadata(dumped).items()
        for item in (value if isinstance(value, list) else [value])
        if not isinstance(item, list | dict)
    }


def read_filter(where: object) -> Filter:
    if where is None:
        return ()
    clauses = []
    for key, place, wanted in _items("where", where):
        choices = wanted if isinstance(wanted, list | tuple | Set) else [wanted]
        expected = "a str, number, bool or None, or a list of those"
        clauses.append(frozenset(_tag(key, _plain(place, choice, expected)) for choice in choices))
    return tuple(clauses)


def passes(dumped: bytes, clauses: Filter) -> bool:
    if not clauses:
        return True
    tags = tags_of(dumped)
    return not any(clause.isdisjoint(tags) for clause in clauses)
