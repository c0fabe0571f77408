"""The interface of a vector backend, and one that needs no model."""

import re
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from heapq import nsmallest
from typing import Any, NamedTuple

from surefoot._common.errors import InputError
from surefoot._common.locks import ThreadLock
from surefoot.coherence._calls import with_tenant
from surefoot.coherence._stores.postings import (
    Postings,
    checked_integer,
    checked_string,
    checked_strings,
    copied_metadata,
    stripped,
)

_PUNCTUATION = re.compile(r"[^\w\s]+")


class VectorBackend(ABC):
    """Where a `VectorGroundTruthStore` keeps its documents."""

    @abstractmethod
    def add(self, doc_id: str, text: str, metadata: dict[str, Any] | None = None) -> None:
        """Stores one document."""

    @abstractmethod
    def query(self, text: str, n_results: int = 3, tenant_id: str = "") -> list[dict[str, Any]]:
        """The nearest documents, best first, as dicts of `id`, `text`, `metadata` and `distance`."""

    @abstractmethod
    def count(self) -> int:
        """The number of documents."""

    def delete(self, doc_ids: list[str]) -> int:
        """Removes the documents with these ids, and says how many there were."""
        raise NotImplementedError(f"{type(self).__name__} does not support delete")

    async def aadd(self, doc_id: str, text: str, metadata: dict[str, Any] | None = None) -> None:
        """`add`, on a worker thread."""
        import asyncio

        await asyncio.to_thread(self.add, doc_id, text, metadata)

    async def aquery(self, text: str, n_results: int = 3, tenant_id: str = "") -> list[dict[str, Any]]:
        """`query`, on a worker thread."""
        import asyncio

        return await asyncio.to_thread(with_tenant(self.query, tenant_id), text, n_results)


def _words(text: str) -> set[str]:
    return set(_PUNCTUATION.sub("", text).lower().split())


class _Document(NamedTuple):
    id: str
    text: str
    metadata: dict[str, Any]
    tenant: str
    word_count: int


class InMemoryBackend(VectorBackend):
    """Ranks documents by the words that they share with the query. Calls are atomic."""

    def __init__(self) -> None:
        # Documents are numbered as they come, since an id can be used twice.
        self._documents: dict[int, _Document] = {}
        self._by_id: dict[str, list[int]] = {}
        self._by_word: defaultdict[str, Postings[int]] = defaultdict(Postings)  # For each tenant.
        self._lock = ThreadLock()

    def add(self, doc_id: str, text: str, metadata: dict[str, Any] | None = None) -> None:
        """Appends a document, even if its id is known. It belongs to `metadata["tenant_id"]`, if any."""
        doc_id, words = stripped("doc_id", doc_id), _words(checked_string("text", text))
        metadata = copied_metadata(metadata)
        tenant = owner_in(metadata)
        with self._lock:
            number = next(reversed(self._documents), 0) + 1
            self._documents[number] = _Document(doc_id, text, metadata, tenant, len(words))
            self._by_id.setdefault(doc_id, []).append(number)
            self._by_word[tenant].add(number, words)

    def query(self, text: str, n_results: int = 3, tenant_id: str = "") -> list[dict[str, Any]]:
        """The tenant's documents that share a word with `text`. `distance` is 1 less their Jaccard index."""
        asked = _words(checked_string("query text", text))
        if (n_results := checked_integer("n_results", n_results)) < 0:
            raise InputError(f"n_results must be non-negative, not {n_results}")
        checked_string("tenant_id", tenant_id)
        with self._lock:
            postings, documents = self._by_word.get(tenant_id), self._documents
            shared = Counter(postings.holders(asked) if postings else ())
            ranked = [(-n / (len(asked) + documents[at].word_count - n), at) for at, n in shared.items()]
            best = [(1.0 + rank, documents[at]) for rank, at in nsmallest(n_results, ranked)]
        return [
            {"id": found.id, "text": found.text, "metadata": found.metadata, "distance": distance}
            for distance, found in best
        ]

    def count(self) -> int:
        with self._lock:
            return len(self._documents)

    def delete(self, doc_ids: list[str]) -> int:
        doomed = {doc_id.strip() for doc_id in checked_strings("doc_ids", doc_ids)}
        with self._lock:
            numbers = [number for doc_id in doomed for number in self._by_id.pop(doc_id, ())]
            for number in numbers:
                document = self._documents.pop(number)
                self._by_word[document.tenant].remove(number, _words(document.text))
        return len(numbers)

    def _holds(self, doc_id: str) -> bool:
        return doc_id in self._by_id


def owner_in(metadata: dict[str, Any]) -> str:
    """The tenant that a document's metadata names, or ""."""
    tenant = metadata.get("tenant_id")
    return "" if tenant is None else str(tenant)
