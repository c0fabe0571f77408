"""What the model is told of a tool's result."""

import json
from collections.abc import Mapping, Sequence, Set
from typing import Literal

from surefoot._common.arguments import without_surrogates

_CONTAINERS = (Sequence, Mapping, Set)


def _items(result: object) -> list[object] | tuple[object, ...]:
    """Tools return a list of dicts. A bare `{"text": ...}` or `{"error": ...}` stands for a list of one."""
    if isinstance(result, (list, tuple)):
        return result
    return [result] if isinstance(result, dict) and len(result) == 1 else []


def status_of(result: object) -> Literal["ok", "error", "denied"]:
    failed = False
    for item in _items(result):
        if isinstance(item, dict):
            if item.get("denied") is True:
                return "denied"
            failed = failed or item.get("error") is not None
    return "error" if failed else "ok"


def result_text(result: object, limit: int) -> str:
    text = _text(result)
    if len(text) > limit:
        text = f"{text[:limit]}\n[Output truncated: cut at {limit:,} of {len(text):,} characters.]"
    return without_surrogates(text)


def _without_bytes(item: object) -> object:
    """An MCP block of media or of a binary file is only named. As base64 text, a model cannot read it."""
    if not isinstance(item, dict):
        return item
    kind, resource = item.get("type"), item.get("resource")
    if (
        kind in ("image", "audio")
        and "data" in item
        and (mime := item.get("mime_type") or item.get("mimeType"))
    ):
        return {"type": "text", "text": f"[The {kind} ({mime}) is not shown.]"}
    if kind == "resource" and isinstance(resource, dict) and "blob" in resource:
        return {"type": "text", "text": f"[The binary file {resource.get('uri')} is not shown.]"}
    return item


def _text(result: object) -> str:
    if isinstance(result, (list, tuple)):
        result = [_without_bytes(item) for item in result]
    items = _items(result)
    if len(items) == 1 and isinstance(item := items[0], dict):
        if item.get("error") is not None:
            return f"Error: {item['error']}"
        for key in ("text", "tool_result"):
            if item.get(key) is not None:
                return str(item[key])
    if result is None or (isinstance(result, _CONTAINERS) and not result):
        return "(no output)"
    try:
        return json.dumps(result, ensure_ascii=False, default=str)
    except (TypeError, ValueError):  # A key that JSON cannot have, or a cycle.
        return str(result)
