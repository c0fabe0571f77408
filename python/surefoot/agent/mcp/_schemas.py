"""An MCP tool's input schema, as the plain object schema that model servers ask for.

OpenAI and Anthropic refuse a request in which any tool's schema has `allOf`, `anyOf` or `oneOf` at its root.
So the properties of those parts, and of a root `$ref`, are moved to the root. The result may allow more than
the original does: the MCP server has the last word on a call.
"""

from typing import Any
from urllib.parse import unquote

from surefoot.agent._messaging.messages import Json

_KEPT = (
    "properties",
    "required",
    "$defs",
    "definitions",
    "additionalProperties",
    "patternProperties",
    "title",
)

#: The properties of an object, and the names of those that it must have.
_Fields = tuple[Json, list[str]]


def parameters_of(schema: Json) -> Json:
    parameters = {"type": "object", "properties": {}}
    parameters |= {key: schema[key] for key in _KEPT if schema.get(key) is not None}
    properties, required = _fields(schema, schema, set())
    return parameters | {"properties": properties} | ({"required": required} if required else {})


def _fields(schema: object, root: Json, followed: set[str]) -> _Fields:
    if not isinstance(schema, dict):
        return {}, []
    own = schema.get("properties")
    names = [name for name in _list(schema, "required") if isinstance(name, str)]
    parts = [(own if isinstance(own, dict) else {}, names)]
    if isinstance(reference := schema.get("$ref"), str) and reference not in followed:
        followed.add(reference)
        parts.append(_fields(_target(reference, root), root, followed))
    parts += [_fields(part, root, followed) for part in _list(schema, "allOf")]
    for keyword in ("anyOf", "oneOf"):
        if options := [_fields(option, root, followed) for option in _list(schema, keyword)]:
            in_all = [name for name in options[0][1] if all(name in required for _, required in options)]
            parts.append((_merged(options, "anyOf"), in_all))
    return _merged(parts, "allOf"), list(dict.fromkeys(name for _, required in parts for name in required))


def _merged(parts: list[_Fields], keyword: str) -> Json:
    """A property that the parts describe differently gets all its descriptions, under `keyword`."""
    described: dict[str, list[object]] = {}
    for properties, _ in parts:
        for name, schema in properties.items():
            if schema not in described.setdefault(name, []):
                described[name].append(schema)
    return {name: each[0] if len(each) == 1 else {keyword: each} for name, each in described.items()}


def _target(reference: str, root: Json) -> object:
    """Only a reference into the schema itself is followed."""
    if not reference.startswith("#/"):
        return None
    found: object = root
    for step in unquote(reference[2:]).split("/"):
        found = found.get(step.replace("~1", "/").replace("~0", "~")) if isinstance(found, dict) else None
    return found


def _list(schema: Json, key: str) -> list[Any]:
    value = schema.get(key)
    return value if isinstance(value, list) else []
