"""JSON that others wrote, read and written back with nothing lost, not even half an emoji."""

import json
from typing import Any

Object = dict[str, Any]


def load_object(data: bytes | str) -> Object | None:
    """None if it is anything but a JSON object."""
    try:
        value = json.loads(data)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def objects_in(value: object) -> list[Object]:
    """The objects of a list. Anything else has none."""
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def text_in(holder: object, name: str) -> str:
    """An object's field, if it is a string."""
    value = holder.get(name) if isinstance(holder, dict) else None
    return value if isinstance(value, str) else ""


def dump(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
