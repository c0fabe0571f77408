"""Reads the replies of embedding and rerank servers."""

import base64
import math
import struct
from typing import Any

from surefoot.agent._messaging.errors import BadReply
from surefoot.agent._messaging.exchange import EmbeddingsResult, RerankItem
from surefoot.agent._messaging.messages import Json, UsageInfo
from surefoot.agent._providers.replies import object_at, quoted


def read_embeddings(payload: Json, count: int, model: str) -> EmbeddingsResult:
    placed = {index: _vector(item.get("embedding")) for index, item in _indexed(payload.get("data"))}
    for index in range(count):
        if not placed.get(index):
            raise BadReply(f"the embeddings reply has no vector for text {index} of {count}")
    usage = object_at(payload, "usage")
    return EmbeddingsResult(
        vectors=[placed[index] for index in range(count)],
        model=payload.get("model") or model,
        usage=UsageInfo(input_tokens=usage.get("prompt_tokens") or 0, output_tokens=0) if usage else None,
    )


def _vector(value: Any) -> list[float]:
    try:
        if isinstance(value, str):  # With encoding_format="base64".
            return [number for (number,) in struct.iter_unpack("<f", base64.b64decode(value))]
        return [float(number) for number in value or ()]
    except (TypeError, ValueError, struct.error):
        raise BadReply(
            f"the embeddings reply holds something that is not a vector: {quoted(value)}"
        ) from None


def read_ranking(payload: Json, documents: list[str], top_k: int | None) -> list[RerankItem]:
    """Best first, whatever order the server used."""
    items = []
    for index, item in _indexed(payload.get("results") or payload.get("data")):
        document = item.get("document")
        text = document.get("text") if isinstance(document, dict) else document
        if text is None and 0 <= index < len(documents):
            text = documents[index]
        items.append(RerankItem(index=index, relevance_score=_score(item), document=text))
    return sorted(items, key=lambda item: -item.relevance_score)[:top_k]


def _score(item: Json) -> float:
    given = next((item[key] for key in ("relevance_score", "score") if item.get(key) is not None), 0.0)
    try:
        if not math.isnan(score := float(given)):
            return score
    except (TypeError, ValueError):
        pass
    raise BadReply(f"the rerank reply holds a score that is not a number: {quoted(given)}")


def _indexed(items: Any) -> list[tuple[int, Json]]:
    """Each item with its `index`, or else its place."""
    items = items or []
    if isinstance(items, list) and all(isinstance(item, dict) for item in items):
        pairs = [(at if item.get("index") is None else item["index"], item) for at, item in enumerate(items)]
        if all(isinstance(index, int) for index, _ in pairs):
            return pairs
    raise BadReply(f"the reply does not hold a list of indexed items: {quoted(items)}")
