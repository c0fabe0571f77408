"""One interface over whatever can be searched, and its form for memories."""

from abc import ABC, abstractmethod
from typing import Any

from pydantic import BaseModel, Field

from surefoot._common.errors import InputError
from surefoot.memory._records import MemoryMatch, MemoryQuery
from surefoot.memory._store import MemoryStore


class RetrievalQuery(BaseModel):
    """A search. Each retriever says which `filters` it reads."""

    text: str
    limit: int = Field(default=10, ge=1)
    namespaces: list[str] = Field(default_factory=list)
    filters: dict[str, Any] = Field(default_factory=dict)
    include_content: bool = True


class RetrievalResult(BaseModel):
    """One thing that was found."""

    content: dict[str, Any]
    result_id: str | None = None
    result_type: str = "document"
    score: float | None = None
    source: str | None = None
    reason_codes: list[str] = Field(default_factory=list)
    metadata: dict[str, Any] = Field(default_factory=dict)


class Retriever(ABC):
    """Finds the texts that bear on a query."""

    @abstractmethod
    def retrieve(self, query: str, limit: int = 10) -> list[RetrievalResult]:
        """The best results, best first."""

    def retrieve_query(self, query: RetrievalQuery) -> list[RetrievalResult]:
        """Override it to honour more than the text and the limit."""
        return self.retrieve(query.text, query.limit)


class MemoryRetriever(Retriever):
    """Searches a memory store. Its filters are `thread_id`, `run_id`, `memory_types` and `tags`."""

    def __init__(self, store: MemoryStore, *, thread_id: str | None = None) -> None:
        self.store = store
        self.thread_id = thread_id

    def retrieve(self, query: str, limit: int = 10) -> list[RetrievalResult]:
        matches = self.store.query(MemoryQuery(text=query, limit=limit, thread_id=self.thread_id))
        return [_result(match, ("memory_type", "namespace", "trust_level"), True) for match in matches]

    def retrieve_query(self, query: RetrievalQuery) -> list[RetrievalResult]:
        filters: dict[str, Any] = {
            "thread_id": self.thread_id,
            "run_id": None,
            "memory_types": [],
            "tags": [],
        }
        for name in filters.keys() & query.filters.keys():
            value, is_list = query.filters[name], isinstance(filters[name], list)
            if not (isinstance(value, list) if is_list else isinstance(value, str | None)):
                expected = "a list" if is_list else "a str or None"
                raise InputError(f"invalid memory retrieval filters: {name} must be {expected}")
            filters[name] = [str(item) for item in value] if is_list else value
        wanted = MemoryQuery(text=query.text, limit=query.limit, namespaces=query.namespaces, **filters)
        return [_result(match, ("memory_type",), query.include_content) for match in self.store.query(wanted)]


def _result(match: MemoryMatch, described: tuple[str, ...], has_content: bool) -> RetrievalResult:
    record = match.record
    return RetrievalResult(
        content=record.content if has_content else {},
        result_id=record.memory_id,
        result_type="memory",
        score=match.score,
        source=record.source,
        reason_codes=match.reason_codes,
        metadata={name: getattr(record, name) for name in described},
    )
