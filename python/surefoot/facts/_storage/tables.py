"""The tables, which are the same on every back end, and reading them.

Each tenant owns a range of keys and uses them in order, never twice. A document takes one for each of its
passages, and is known by the first; a write takes one more, for its row in the log of changes. So a tenant's
rows lie together, and what is new to a reader is whatever lies above the last key that it saw.
"""

import zlib
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from surefoot.facts._storage.database import Damage, Session
from surefoot.facts._storage.strings import digest, from_bytes, to_bytes

_KEY_BITS = 36
#: Parameters in one statement. Old builds of SQLite allow 999.
_PARAMETERS = 500

_SCHEMA = """
surefoot_embedder (name {B} PRIMARY KEY, source {B}, dim {I} NOT NULL, checksum {I} NOT NULL);
surefoot_tenants (
    number {S} PRIMARY KEY, digest {B} NOT NULL UNIQUE, name {B} NOT NULL, clock {I} NOT NULL,
    nonce {B} NOT NULL, documents {I} NOT NULL, passages {I} NOT NULL, checksum {I} NOT NULL);
surefoot_documents (
    key {I} PRIMARY KEY, digest {B} NOT NULL UNIQUE, id {B} NOT NULL, metadata {B} NOT NULL, stamp {B},
    fingerprint {B} NOT NULL, passages {I} NOT NULL, checksum {I} NOT NULL, margin {B} NOT NULL);
surefoot_passages (
    key {I} PRIMARY KEY, start {I} NOT NULL, length {I} NOT NULL, text {B} NOT NULL, checksum {I} NOT NULL);
surefoot_entries (key {I} PRIMARY KEY, entry {B} NOT NULL, vector {V});
surefoot_changes (key {I} PRIMARY KEY, nonce {B} NOT NULL, removed {B} NOT NULL, checksum {I} NOT NULL)
"""


def schema(*, integer: str, serial: str, binary: str, vector: str) -> list[str]:
    types = {"I": integer, "S": serial, "B": binary, "V": vector}
    return [f"CREATE TABLE {table.strip().format_map(types)}" for table in _SCHEMA.split(";")]


def sealed(*fields: object) -> tuple[object, ...]:
    """`fields` and their checksum. SQLite checks how its pages link up, but not what is on them."""
    checksum = 0
    for field in fields:
        checksum = zlib.crc32(field if isinstance(field, bytes) else f"<{field}>".encode(), checksum)
    return (*fields, checksum)


def _checked(what: str, rows: list[Any]) -> list[Any]:
    if any(sealed(*row[:-1]) != row for row in rows):
        raise Damage(f"{what} fails its checksum")
    return [row[:-1] for row in rows]


def _among(session: Session, select: str, values: Sequence[object]) -> Iterator[Any]:
    for at in range(0, len(values), _PARAMETERS):
        some = values[at : at + _PARAMETERS]
        yield from session.rows(f"{select} IN ({', '.join('?' * len(some))})", *some)


class Remembered(NamedTuple):
    """The store's embedder."""

    #: Empty in a store that has none.
    name: str
    #: What `OnnxEmbedder` loads it from. None if the user brings it.
    source: str | None
    #: 0 until the first vector is written.
    dim: int


def remembered(session: Session, *, to_change: bool = False) -> Remembered:
    lock = session.for_update if to_change else ""
    rows = session.rows(f"SELECT name, source, dim, checksum FROM surefoot_embedder WHERE dim >= ?{lock}", 0)
    if len(rows) != 1:
        raise Damage("it does not say what its embedder is")
    [(name, source, dim)] = _checked("the name of its embedder", rows)
    return Remembered(from_bytes(name), None if source is None else from_bytes(source), dim)


class Tenant(NamedTuple):
    number: int
    name: bytes
    #: How many keys it has used.
    clock: int
    #: Random, and new with each write. It tells apart histories with one clock, as after a restore.
    nonce: bytes
    documents: int
    passages: int

    @property
    def base(self) -> int:
        """Its keys are above this."""
        return self.number << _KEY_BITS

    @property
    def last(self) -> int:
        return self.base + self.clock


def _tenants(session: Session, condition: str, parameter: object) -> list[Tenant]:
    columns = "number, name, clock, nonce, documents, passages, checksum"
    rows = session.rows(f"SELECT {columns} FROM surefoot_tenants WHERE {condition}", parameter)
    checked = _checked("a tenant", [row[1:] for row in rows])
    return [Tenant(row[0], *fields) for row, fields in zip(rows, checked, strict=True)]


def tenant(session: Session, name: str, *, to_change: bool = False) -> Tenant | None:
    found = _tenants(
        session, "digest = ?" + (session.for_update if to_change else ""), digest(to_bytes(name))
    )
    if found and found[0].name != to_bytes(name):
        raise Damage("its index of tenants is wrong")
    return found[0] if found else None


def tenants(session: Session) -> list[Tenant]:
    return _tenants(session, "documents > ?", 0)


class Header(NamedTuple):
    """A document without its text."""

    key: int
    id: bytes
    metadata: bytes
    stamp: bytes | None
    fingerprint: bytes
    passages: int


_HEADERS = "SELECT key, id, metadata, stamp, fingerprint, passages, checksum FROM surefoot_documents WHERE"


def _headers(rows: list[Any]) -> list[Header]:
    return [Header(*row) for row in _checked("a document", rows)]


def document_digest(owner: Tenant, id: str) -> bytes:
    """An id can be longer than PostgreSQL can index."""
    return digest(owner.name, to_bytes(id))


def headers_by_id(session: Session, owner: Tenant, ids: Sequence[str]) -> dict[str, Header]:
    digests = [document_digest(owner, id) for id in ids]
    found = _headers(list(_among(session, f"{_HEADERS} digest", digests)))
    if not all(owner.base < header.key <= owner.last for header in found):
        raise Damage("its index of documents is wrong")
    return {from_bytes(header.id): header for header in found}


def headers_by_key(session: Session, keys: set[int]) -> dict[int, Header]:
    found = _headers(list(_among(session, f"{_HEADERS} key", sorted(keys))))
    if {header.key for header in found} != keys:
        raise Damage("a document is missing")
    return {header.key: header for header in found}


def all_headers(session: Session, owner: Tenant) -> list[Header]:
    found = _headers(session.rows(f"{_HEADERS} key > ? AND key <= ?", owner.base, owner.last))
    if len(found) != owner.documents:
        raise Damage("a document is missing")
    return found


class Passage(NamedTuple):
    start: int
    end: int
    #: From its start to the start of the next one, or to the end of the document.
    stretch: str

    @property
    def text(self) -> str:
        return self.stretch[: self.end - self.start]


_PASSAGES = "SELECT key, start, length, text, checksum FROM surefoot_passages WHERE key"


def _passages(rows: list[Any], count: int) -> dict[int, Passage]:
    if len(rows) != count:
        raise Damage("a passage is missing")
    checked = _checked("a passage", rows)
    return {key: Passage(start, start + length, from_bytes(text)) for key, start, length, text in checked}


def passages_by_key(session: Session, keys: Sequence[int]) -> dict[int, Passage]:
    return _passages(list(_among(session, _PASSAGES, keys)), len(keys))


def passages_in(session: Session, keys: range) -> dict[int, Passage]:
    """In order."""
    rows = session.rows(f"{_PASSAGES} >= ? AND key < ? ORDER BY key", keys.start, keys.stop)
    return _passages(rows, len(keys))


def whole_text(session: Session, header: Header) -> str:
    [(margin,)] = session.rows("SELECT margin FROM surefoot_documents WHERE key = ?", header.key)
    passages = passages_in(session, range(header.key, header.key + header.passages))
    rest = to_bytes("".join(passage.stretch for passage in passages.values()))
    if not isinstance(margin, bytes) or digest(margin + rest, header.metadata) != header.fingerprint:
        raise Damage("a document fails its checksum")
    return from_bytes(margin + rest)


def entry_columns(
    session: Session, after: int, last: int, limit: int
) -> tuple[list[int], list[bytes], list[Any]]:
    statement = (
        "SELECT key, entry, vector FROM surefoot_entries WHERE key > ? AND key <= ? ORDER BY key LIMIT ?"
    )
    rows = session.rows(statement, after, last, limit)
    entries = [row[1] for row in rows]
    if set(map(type, entries)) - {bytes}:
        raise Damage("a passage's entry is not as it was written")
    return [row[0] for row in rows], entries, [row[2] for row in rows]


def removed_since(session: Session, seen: Tenant, now: Tenant) -> list[int] | None:
    """The keys of the documents that went. None if the log does not lead from `seen` to `now`."""
    if seen.number != now.number:
        return None
    statement = (
        "SELECT key, nonce, removed, checksum FROM surefoot_changes WHERE key >= ? AND key <= ? ORDER BY key"
    )
    changes = _checked("its log of changes", session.rows(statement, seen.last, now.last))
    if not changes or changes[0][:2] != (seen.last, seen.nonce):
        return None
    keys: list[int] = np.frombuffer(b"".join(change[2] for change in changes[1:]), "<i8").tolist()
    return keys
