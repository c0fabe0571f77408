"""Reads what servers send, and says what is wrong with it."""

import json
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, aclosing, nullcontext
from typing import TYPE_CHECKING, Any, TypeVar

from surefoot.agent._messaging.errors import BadReply
from surefoot.agent._messaging.messages import Json

if TYPE_CHECKING:
    import httpx2

T = TypeVar("T")

_QUOTED = 300


def quoted(value: object) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=repr)
    return text if len(text) <= _QUOTED else f"{text[:_QUOTED]}..."


def json_body(response: "httpx2.Response") -> Any:
    try:
        return json.loads(response.content)
    except (ValueError, RecursionError):
        raise BadReply(f"the server's reply is not JSON: {quoted(response.text)!r}") from None


def checked(payload: object) -> Json:
    """`payload`, unless it is not an object or it reports an error. Some servers do so with HTTP 200."""
    if not isinstance(payload, dict):
        raise BadReply(f"the server's reply is not a JSON object: {quoted(payload)}")
    if payload.get("error"):
        raise BadReply(f"the server reported an error: {quoted(payload['error'])}")
    return payload


def object_at(payload: Json, key: str) -> Json:
    value = payload.get(key)
    return value if isinstance(value, dict) else {}


def closed_after(items: AsyncIterator[T]) -> AbstractAsyncContextManager[AsyncIterator[T]]:
    """`contextlib.aclosing`, for an iterator that may have nothing to close."""
    return aclosing(items) if hasattr(items, "aclose") else nullcontext(items)  # type: ignore[type-var]
