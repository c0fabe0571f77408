"""Facts and documents in a vector backend, with the keyword rules to fall back on."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from surefoot._common.errors import InputError
from surefoot.coherence._calls import with_tenant
from surefoot.coherence._outcomes.records import EvidenceChunk
from surefoot.coherence._stores.backends import InMemoryBackend, VectorBackend, owner_in
from surefoot.coherence._stores.fact_text import joined
from surefoot.coherence._stores.keyword_store import GroundTruthStore, checked_top_k
from surefoot.coherence._stores.postings import checked_string, checked_strings, copied_metadata, stripped


class _Hit(NamedTuple):
    chunk: EvidenceChunk
    owner: str | None  # None if neither the metadata nor this store knows.
    key: str  # "" unless the text is "<key>: <value>".


@contextmanager
def _failing_to(action: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise InputError(f"Failed to {action} vector store: {error}") from error


class VectorGroundTruthStore(GroundTruthStore):
    """A store over any `backend` with `add`, `query` and `count`. An empty tenant means the store's own."""

    def __init__(
        self, backend: VectorBackend | None = None, tenant_id: str = "", evidence_firewall: object = None
    ) -> None:
        super().__init__()
        if backend is not None and not all(
            callable(getattr(backend, method, None)) for method in ("add", "query", "count")
        ):
            raise InputError("backend must provide add, query, and count methods")
        if evidence_firewall is not None:
            raise InputError("evidence_firewall is not supported; filter the hits in a backend of your own")
        self.backend = InMemoryBackend() if backend is None else backend
        self.tenant_id = checked_string("tenant_id", tenant_id).strip()
        self.evidence_firewall = None
        self._latest: dict[tuple[str, str], str] = {}  # The text last written for each owner and key.
        self._written: dict[str, tuple[str, str]] = {}  # The owner and key of each id.
        self._writes = 0
        self._next_position: dict[str, int] = {}

    def add(self, key: str, value: str, metadata: dict[str, Any] | None = None, tenant_id: str = "") -> None:
        """Indexes `<key>: <value>`, in place of the key's earlier value. `facts` is left alone."""
        key, value, tenant = stripped("key", key), stripped("value", value), self._tenant(tenant_id)
        metadata = copied_metadata(metadata) | {"key": key, "value": value}
        with self._lock:
            self._index(f"{tenant}::{key}" if tenant else key, f"{key}: {value}", metadata, tenant, key)
            self._revision += 1

    def add_fact(
        self, key: str, value: str, tenant_id: str = "", metadata: dict[str, Any] | None = None
    ) -> None:
        """`add`, and the fact also goes into `facts`."""
        key, value, tenant = stripped("key", key), stripped("value", value), self._tenant(tenant_id)
        with self._lock:
            self.add(key, value, metadata=metadata, tenant_id=tenant)
            self._write(tenant, key, value)

    def ingest(self, texts: list[str], tenant_id: str = "") -> int:
        """Indexes each text as a document, beside those of earlier calls, and gives their number."""
        texts, tenant = checked_strings("texts", texts), self._tenant(tenant_id)
        if texts:
            with self._lock:
                position, revision = self._first_position(tenant), self._revision + 1
                for text in texts:
                    while self._is_taken(doc_id := f"ingest_{position}_{tenant}"):
                        position += 1
                    self._next_position[tenant] = position = position + 1
                    self._index(doc_id, text, {"source": "ingest"}, tenant, "")
                    self._revision = revision  # A batch that fails half way has changed the store too.
        return len(texts)

    def retrieve_context(self, query: str, top_k: int = 3, tenant_id: str = "") -> str | None:
        """The texts of the best `top_k` hits joined by `"; "`. With no hit, the keyword rules apply."""
        if hits := self._hits(query, top_k, tenant_id):
            return joined([hit.chunk.text for hit in hits])
        return super().retrieve_context(query, top_k, self._tenant(tenant_id))

    def retrieve_context_with_chunks(
        self, query: str, top_k: int = 3, tenant_id: str = ""
    ) -> list[EvidenceChunk]:
        """A chunk for each of the best `top_k` hits. With no hit, the keyword rules apply."""
        chunks = [hit.chunk for hit in self._hits(query, top_k, tenant_id)]
        return chunks or super().retrieve_context_with_chunks(query, top_k, self._tenant(tenant_id))

    def _facts_for(self, query: str, top_k: int, tenant_id: str) -> list[tuple[str, str]]:
        hits = self._hits(query, top_k, tenant_id)
        facts = [(key, chunk.text[len(key) + 2 :] if key else chunk.text) for chunk, _, key in hits]
        return facts or self._keyword_facts(query, top_k, self._tenant(tenant_id))

    def _tenant(self, tenant_id: str) -> str:
        return checked_string("tenant_id", tenant_id).strip() or self.tenant_id

    def _index(self, doc_id: str, text: str, metadata: dict[str, Any], tenant: str, key: str) -> None:
        if tenant:
            metadata["tenant_id"] = tenant
        owner = owner_in(metadata)
        with _failing_to("add to"):
            self.backend.add(doc_id=doc_id, text=text, metadata=metadata)
        self._writes += 1
        self._written[doc_id] = owner, key
        if key:
            self._latest[owner, key] = text

    def _first_position(self, tenant: str) -> int:
        position = self._next_position.get(tenant, 0)
        if isinstance(self.backend, InMemoryBackend):
            return position
        # Another backend cannot be asked for an id. If others have written to it, start past all they wrote.
        with _failing_to("add to"):
            held = self.backend.count()
        return max(position, held) if isinstance(held, int) and held > self._writes else position

    def _is_taken(self, doc_id: str) -> bool:
        return doc_id in self._written or (
            isinstance(self.backend, InMemoryBackend) and self.backend._holds(doc_id)
        )

    def _hits(self, query: str, top_k: int, tenant_id: str) -> list[_Hit]:
        query, top_k, tenant = stripped("query", query), checked_top_k(top_k), self._tenant(tenant_id)
        # Queries run side by side, unless a hit has to be dropped: a write may be under way.
        found = self._ask(query, top_k, tenant)
        if len(kept := self._current(found, tenant)) == len(found):
            return kept
        with self._lock:
            wanted = top_k
            while True:
                wanted *= 4
                found = self._ask(query, wanted, tenant)
                kept = self._current(found, tenant)
                if len(kept) >= top_k or len(found) != wanted:
                    return kept[:top_k]

    def _ask(self, query: str, count: int, tenant: str) -> list[_Hit]:
        with _failing_to("query"):
            hits = with_tenant(self.backend.query, tenant)(query, n_results=count)
            return [self._read(hit) for hit in hits or ()]

    def _read(self, hit: dict[str, Any]) -> _Hit:
        doc_id, text, metadata = hit.get("id", ""), hit.get("text") or "", hit.get("metadata") or {}
        owner, key = self._written.get(doc_id, (None, ""))
        if "key" in metadata and text == f"{metadata['key']}: {metadata.get('value')}":
            owner, key = owner_in(metadata), str(metadata["key"])
        elif not text.startswith(f"{key}: "):
            key = ""
        chunk = EvidenceChunk(text, hit.get("distance", 0.0), f"vector:{doc_id}")
        return _Hit(chunk, owner_in(metadata) or owner, key)

    def _current(self, hits: list[_Hit], tenant: str) -> list[_Hit]:
        """`hits` without other tenants' documents, and with one copy of each key: its latest value."""
        kept, seen = [], set()
        for hit in hits:
            if not hit.chunk.text or hit.owner not in (None, tenant):
                continue
            if (latest := self._latest.get((tenant, hit.key))) is not None:
                if hit.chunk.text != latest or hit.key in seen:
                    continue
                seen.add(hit.key)
            kept.append(hit)
        return kept
