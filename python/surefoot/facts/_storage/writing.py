"""Changes to the tables. Each function runs within a transaction that writes."""

import os
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from surefoot.facts._storage import tables
from surefoot.facts._storage.database import Entries, Session
from surefoot.facts._storage.drafts import Draft, Ready
from surefoot.facts._storage.strings import digest, to_bytes
from surefoot.facts._storage.tables import Header, Remembered, Tenant, sealed

#: The log reaches back this many keys, and one more for each passage. A reader that is further behind loads
#: the tenant anew, which is then no more work than catching up.
LOG_KEYS = 10_000


def _embedder_row(embedder: Remembered) -> tuple[object, ...]:
    source = None if embedder.source is None else to_bytes(embedder.source)
    return sealed(to_bytes(embedder.name), source, embedder.dim)


def create(session: Session, embedder: Remembered) -> None:
    if session.create():
        session.rows("INSERT INTO surefoot_embedder VALUES (?, ?, ?, ?)", *_embedder_row(embedder))


def settle_dim(session: Session, dim: int) -> Remembered:
    """The first writer of a vector fixes the dimension."""
    embedder = tables.remembered(session, to_change=True)
    if not embedder.dim:
        embedder = embedder._replace(dim=dim)
        session.rows("UPDATE surefoot_embedder SET dim = ?, checksum = ?", *_embedder_row(embedder)[2:])
    return embedder


def _claim_tenant(session: Session, name: str) -> Tenant:
    while (owner := tables.tenant(session, name, to_change=True)) is None:
        session.rows(
            "INSERT INTO surefoot_tenants (digest, name, clock, nonce, documents, passages, checksum)"
            " VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
            digest(to_bytes(name)),
            *sealed(to_bytes(name), 0, b"", 0, 0),
        )
    return owner


def put(session: Session, tenant: str, documents: Sequence[Ready]) -> None:
    """`documents` have distinct ids."""
    owner = _claim_tenant(session, tenant)
    present = tables.headers_by_id(session, owner, [document.draft.id for document in documents])
    new, replaced, restamped = [], [], []
    for document in documents:
        old = present.get(document.draft.id)
        if old is None or old.fingerprint != document.draft.fingerprint:
            new.append(document)
            replaced += [] if old is None else [old]
        elif old.stamp != document.draft.stamp:
            checksum = sealed(*old._replace(stamp=document.draft.stamp))[-1]
            restamped.append((document.draft.stamp, checksum, old.key))
    session.each("UPDATE surefoot_documents SET stamp = ?, checksum = ? WHERE key = ?", restamped)
    if new:
        _log(session, _insert(session, _erase(session, owner, replaced), new), replaced)


def delete(session: Session, tenant: str, id: str) -> bool:
    owner = tables.tenant(session, tenant, to_change=True)
    if owner is None or not (found := list(tables.headers_by_id(session, owner, [id]).values())):
        return False
    _log(session, _erase(session, owner, found), found)
    return True


def _erase(session: Session, owner: Tenant, headers: Sequence[Header]) -> Tenant:
    session.each("DELETE FROM surefoot_documents WHERE key = ?", [(header.key,) for header in headers])
    ranges = [(header.key, header.key + header.passages) for header in headers]
    for table in ("surefoot_passages", "surefoot_entries"):
        session.each(f"DELETE FROM {table} WHERE key >= ? AND key < ?", ranges)
    passages = sum(header.passages for header in headers)
    return owner._replace(documents=owner.documents - len(headers), passages=owner.passages - passages)


def _rows(owner: Tenant, key: int, draft: Draft) -> tuple[Sequence[object], list[Sequence[object]]]:
    """The text is kept once: what comes before the first passage, then each passage with what follows it."""
    cuts = [0, *(start for start, _ in draft.spans), len(draft.text)]
    margin, *stretches = (to_bytes(draft.text[start:end]) for start, end in pairwise(cuts))
    header = Header(key, to_bytes(draft.id), draft.metadata, draft.stamp, draft.fingerprint, len(draft.spans))
    document = (key, tables.document_digest(owner, draft.id), *sealed(*header)[1:], margin)
    return document, [
        sealed(key + at, start, end - start, stretches[at]) for at, (start, end) in enumerate(draft.spans)
    ]


def _insert(session: Session, owner: Tenant, documents: Sequence[Ready]) -> Tenant:
    headers, passages, keys, key = [], [], [], owner.last + 1
    for draft, entries, _ in documents:
        header, own = _rows(owner, key, draft)
        headers.append(header)
        passages += own
        keys += list(range(key, key + len(entries)))
        key += max(len(entries), 1)
    session.each("INSERT INTO surefoot_documents VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", headers)
    session.each("INSERT INTO surefoot_passages VALUES (?, ?, ?, ?, ?)", passages)
    entries = [entry for document in documents for entry in document.entries]
    session.add_entries(Entries(keys, entries, np.concatenate([document.vectors for document in documents])))
    return owner._replace(
        clock=key - 1 - owner.base,
        documents=owner.documents + len(documents),
        passages=owner.passages + len(keys),
    )


def _log(session: Session, owner: Tenant, removed: Sequence[Header]) -> None:
    owner = owner._replace(clock=owner.clock + 1, nonce=os.urandom(8))
    keys = np.array([header.key for header in removed], "<i8").tobytes()
    session.rows("INSERT INTO surefoot_changes VALUES (?, ?, ?, ?)", *sealed(owner.last, owner.nonce, keys))
    oldest = owner.last - LOG_KEYS - owner.passages
    if oldest > owner.base:
        session.rows("DELETE FROM surefoot_changes WHERE key > ? AND key < ?", owner.base, oldest)
    session.rows(
        "UPDATE surefoot_tenants SET clock = ?, nonce = ?, documents = ?, passages = ?, checksum = ?"
        " WHERE number = ?",
        *sealed(*owner[1:])[1:],
        owner.number,
    )
