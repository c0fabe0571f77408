"""Retrieval by embedding."""

import math
from abc import ABC, abstractmethod
from typing import Any

from pydantic import BaseModel, Field

from surefoot._common.errors import InputError
from surefoot.memory._retrieval import RetrievalQuery, RetrievalResult, Retriever
from surefoot.memory._vectors import VectorStore


class EmbeddingRequest(BaseModel):
    """Texts to embed."""

    texts: list[str]
    model: str | None = None
    metadata: dict[str, Any] = Field(default_factory=dict)


class EmbeddingResponse(BaseModel):
    """A vector for each text."""

    embeddings: list[list[float]]
    model: str | None = None
    metadata: dict[str, Any] = Field(default_factory=dict)


class EmbeddingClient(ABC):
    """An embedding model, as a vector retriever calls it."""

    @abstractmethod
    def embed(self, request: EmbeddingRequest) -> EmbeddingResponse:
        """Embeds the texts, in order."""


class VectorRetriever(Retriever):
    """Embeds the query and searches a vector store, never beyond its own `namespace`. It has no filters."""

    def __init__(
        self,
        embedding_client: EmbeddingClient,
        vector_store: VectorStore,
        *,
        model: str | None = None,
        namespace: str | None = None,
    ) -> None:
        self.embedding_client = embedding_client
        self.vector_store = vector_store
        self.model = model
        self.namespace = namespace

    def retrieve(self, query: str, limit: int = 10) -> list[RetrievalResult]:
        return self._search(self._embed(query), limit, self.namespace)

    def retrieve_query(self, query: RetrievalQuery) -> list[RetrievalResult]:
        if not query.namespaces or self.namespace in query.namespaces:
            results = self.retrieve(query.text, query.limit)
        elif self.namespace is None:
            vector = self._embed(query.text)
            each = [self._search(vector, query.limit, name) for name in dict.fromkeys(query.namespaces)]
            results = sorted((result for found in each for result in found), key=_rank)[: query.limit]
        else:
            results = []
        return (
            results
            if query.include_content
            else [each.model_copy(update={"content": {}}) for each in results]
        )

    def _embed(self, text: str) -> list[float]:
        vectors = self.embedding_client.embed(EmbeddingRequest(texts=[text], model=self.model)).embeddings
        if len(vectors) != 1:
            raise InputError(f"embedding client must return one query vector, not {len(vectors)}")
        return vectors[0]

    def _search(self, vector: list[float], limit: int, namespace: str | None) -> list[RetrievalResult]:
        return [
            RetrievalResult(
                content=match.record.content,
                result_id=match.record.record_id,
                result_type="vector",
                score=match.score,
                source="vector_store",
                reason_codes=["vector_similarity"],
                metadata=match.record.metadata,
            )
            for match in self.vector_store.query(vector, limit=limit, namespace=namespace)
        ]


def _rank(result: RetrievalResult) -> float:
    return math.inf if result.score is None or math.isnan(result.score) else -result.score
