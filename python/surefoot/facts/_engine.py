"""What a store and its scopes share: the database, the embedder and the mirrors. Arguments come checked."""

import os
from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from surefoot import _native
from surefoot._common.arguments import without_surrogates
from surefoot._common.errors import InputError, ModelError
from surefoot.facts._search import embedding
from surefoot.facts._search.mirror import Mirror, index_entries
from surefoot.facts._search.ranking import Found, Query, rank
from surefoot.facts._storage import tables, writing
from surefoot.facts._storage.database import Database, Session
from surefoot.facts._storage.drafts import Draft, Ready, ready
from surefoot.facts._storage.metadata import Filter, load_metadata, passes
from surefoot.facts._storage.records import Document
from surefoot.facts._storage.strings import from_bytes
from surefoot.facts._storage.tables import Header, Remembered
from surefoot.facts._storage.uninterrupted import uninterrupted

T = TypeVar("T")
Vector = NDArray[np.float32]

#: Two runs of one model agree at least this well, on any hardware.
_SAME_MODEL = 0.98


class Engine:
    def __init__(self, database: Database, embedder: object, threads: int | None) -> None:
        self.database, self._threads = database, threads
        self._mirrors: dict[str, Mirror] = {}
        try:
            self._open(embedder)
        except BaseException:
            database.pool.close()
            raise

    def _open(self, embedder: object) -> None:
        database = self.database
        stored = self.read(tables.remembered) if uninterrupted(database.exists)() else None
        self.encoder = embedding.choose(embedder, stored, database.label, self._threads)
        if stored is None:
            if self.encoder is not None and isinstance(embedder, str | os.PathLike) and embedder != "default":
                # A misspelt name would otherwise be remembered, and the right one refused.
                self.encoder.warmup()
            stored = self._create(self.encoder.to_remember() if self.encoder else Remembered("", None, 0))
            if embedder is embedding.Unset.REMEMBERED and self.encoder and self.encoder.name != stored.name:
                self.encoder = embedding.choose(embedder, stored, database.label, self._threads)
        embedding.check_same(self.encoder, stored, database.label)
        if self.encoder is not None and self.encoder.is_unnamed and stored.dim:
            self._try_out(self.encoder, stored.dim)

    @uninterrupted
    def _create(self, embedder: Remembered) -> Remembered:
        """Gives what is remembered, which another process may have settled first."""
        self.database.prepare()
        with self.database.transaction(to_write=True) as session:
            writing.create(session, embedder)
            return tables.remembered(session)

    @uninterrupted
    def read(self, reader: Callable[[Session], T]) -> T:
        with self.database.transaction() as session:
            return reader(session)

    def _try_out(self, encoder: embedding.Encoder, dim: int) -> None:
        """Two lambdas have one name, so such an embedder has to give a stored passage its stored vector."""
        first, passages = self.read(
            lambda session: (
                one := session.entries(0, 2**63 - 1, 1, dim),
                tables.passages_by_key(session, one.keys),
            )
        )
        for passage, stored in zip(passages.values(), first.vectors.astype(float), strict=True):
            [vector] = encoder.embed([without_surrogates(passage.text)]).astype(float)
            encoder.check_dim(len(vector), dim)
            if vector @ stored <= _SAME_MODEL * np.linalg.norm(vector) * np.linalg.norm(stored):
                raise InputError(
                    f"{self.database.label} was built with another embedder: this one ({encoder.name}) gives"
                    " other vectors. To change embedders, add the documents to a new store"
                )

    def close(self) -> None:
        self.database.pool.close()
        self._mirrors.clear()
        if self.encoder is not None:
            self.encoder.close()

    def _dim(self, session: Session) -> int:
        """Also makes sure that this is still the store that was opened."""
        self.database.check_format(session)
        stored = tables.remembered(session)
        embedding.check_same(self.encoder, stored, self.database.label)
        return stored.dim

    def put(self, tenant: str, drafts: Sequence[Draft]) -> None:
        """Embeds first, so that the database is locked only for the writing."""
        self.database.pool.check_open()
        if not (drafts := list({draft.id: draft for draft in drafts}.values())):
            return
        vectors, at, documents = self._vectors(tenant, drafts), 0, []
        for draft in drafts:
            documents.append(ready(draft, vectors[at : at + len(draft.spans)]))
            at += len(draft.spans)
        self._write(tenant, documents, vectors)

    @uninterrupted
    def _write(self, tenant: str, documents: Sequence[Ready], vectors: Vector) -> None:
        with self.database.transaction(to_write=True) as session:
            dim = self._dim(session)
            if self.encoder is not None and len(vectors):
                found = vectors.shape[1]
                self.encoder.check_dim(found, dim or writing.settle_dim(session, found).dim)
            writing.put(session, tenant, documents)

    def _vectors(self, tenant: str, drafts: Sequence[Draft]) -> Vector:
        """A row for each passage. Only those that the documents did not have before are embedded."""
        texts = [text for draft in drafts for text in draft.readable]
        if self.encoder is None or not texts:
            return np.empty((len(texts), 0), np.float32)
        dim, known = self._known_vectors(tenant, drafts)
        if new := [text for text in dict.fromkeys(texts) if text not in known]:
            vectors = self.encoder.embed(new)
            self.encoder.check_dim(vectors.shape[1], dim)
            if not (has_direction := vectors.any(axis=1)).all():
                text = new[int(has_direction.argmin())]
                raise ModelError(
                    f"the embedder ({self.encoder.name}) returned a zero vector for {text[:60]!r}"
                )
            if len(new) == len(texts):
                return vectors
            known.update(zip(new, vectors, strict=True))
        return np.stack([known[text] for text in texts])

    @uninterrupted
    def _known_vectors(self, tenant: str, drafts: Sequence[Draft]) -> tuple[int, dict[str, Vector]]:
        known: dict[str, Vector] = {}
        with self.database.transaction() as session:
            dim = self._dim(session)
            owner = tables.tenant(session, tenant)
            present = tables.headers_by_id(session, owner, [draft.id for draft in drafts]) if owner else {}
            for header in present.values():
                keys = range(header.key, header.key + header.passages)
                passages = tables.passages_in(session, keys)
                stored = session.entries(keys.start - 1, keys.stop - 1, len(keys), dim)
                # A damaged vector must not be written again under a fresh checksum.
                index_entries(_native.LexicalIndex(), stored)
                texts = (without_surrogates(passages[key].text) for key in stored.keys)
                known.update(zip(texts, stored.vectors, strict=True))
        return dim, known

    @uninterrupted
    def delete(self, tenant: str, id: str) -> bool:
        with self.database.transaction(to_write=True) as session:
            self._dim(session)
            return writing.delete(session, tenant, id)

    @uninterrupted
    def tenants(self) -> list[str]:
        with self.database.transaction() as session:
            return sorted(from_bytes(tenant.name) for tenant in tables.tenants(session))

    @uninterrupted
    def get(self, tenant: str, clauses: Filter, id: str) -> Document | None:
        with self.database.transaction() as session:
            header = header_of(session, tenant, clauses, id)
            return header and Document(id, tables.whole_text(session, header), load_metadata(header.metadata))

    @uninterrupted
    def has(self, tenant: str, clauses: Filter, id: str) -> bool:
        with self.database.transaction() as session:
            return header_of(session, tenant, clauses, id) is not None

    @uninterrupted
    def headers(self, tenant: str, clauses: Filter) -> list[Header]:
        with self.database.transaction() as session:
            owner = tables.tenant(session, tenant)
            everything = tables.all_headers(session, owner) if owner else []
        return [header for header in everything if passes(header.metadata, clauses)]

    @uninterrupted
    def _owner(self, tenant: str) -> tables.Tenant | None:
        with self.database.transaction() as session:
            return tables.tenant(session, tenant)

    def count(self, tenant: str, clauses: Filter) -> int:
        if clauses:
            return len(self.headers(tenant, clauses))
        return owner.documents if (owner := self._owner(tenant)) else 0

    @uninterrupted
    def has_passages(self, tenant: str, clauses: Filter) -> bool:
        if not (owner := self._owner(tenant)) or not owner.passages:
            return False
        if not clauses:
            return True
        wanted = [b"".join(clause) for clause in clauses]
        return self._in_mirror(tenant, lambda _, mirror: bool(len(mirror.words.select(wanted))))

    def warmup(self, tenant: str) -> None:
        if self._owner(tenant):
            self._in_mirror(tenant, lambda session, mirror: None)
        if self.encoder is not None:
            self.encoder.warmup()

    @uninterrupted
    def _in_mirror(self, tenant: str, reader: Callable[[Session, Mirror], T]) -> T:
        mirror = self._mirrors.get(tenant) or self._mirrors.setdefault(tenant, Mirror(tenant, self._threads))
        with self.database.transaction() as session, mirror.matching(session, self._dim):
            return reader(session, mirror)

    def search(
        self,
        tenant: str,
        clauses: Filter,
        text: str,
        k: int,
        mode: str,
        reader: Callable[[Session, list[Found]], T],
    ) -> T:
        """What `reader` makes of the best passages, in the snapshot in which they were found."""
        # Tenants that do not exist get no mirror, so asking for made-up ones takes no memory.
        if not k or not text.strip() or (tenant not in self._mirrors and not self._owner(tenant)):
            return self.read(lambda session: reader(session, []))
        encoder = None if mode == "lexical" else self.encoder
        query = Query("" if mode == "dense" else text, encoder.embed([text])[0] if encoder else None)

        def ranked(session: Session, mirror: Mirror) -> T:
            if encoder is not None and query.vector is not None:
                encoder.check_dim(len(query.vector), mirror.dim)
            return reader(session, rank(mirror, query, clauses, k))

        return self._in_mirror(tenant, ranked)


def header_of(session: Session, tenant: str, clauses: Filter, id: str) -> Header | None:
    owner = tables.tenant(session, tenant)
    header = tables.headers_by_id(session, owner, [id]).get(id) if owner else None
    return header if header and passes(header.metadata, clauses) else None
