"""A constraint's field against a tool's schema, so that no value reaches the tool by another name."""

from collections.abc import Iterator, Sequence
from typing import Any

from surefoot.agent._messaging.messages import Json
from surefoot.agent._tools.tool import CLIverTool, takes_unlisted
from surefoot.decision import Constraint
from surefoot.decision._ready_made.rules import RULES


def path_of(constraint: Constraint) -> list[str]:
    """Empty unless it is a ready-made constraint."""
    path: Any = constraint.parameters["field"] if constraint.kind in RULES else []
    return list(path)


def _forms(schema: Any, root: Json, passed: frozenset[str] = frozenset()) -> Iterator[Json]:
    """The schemas that a value may follow, with references and alternatives spelt out."""
    if not isinstance(schema, dict):
        yield {}
        return
    parts = [part for key in ("anyOf", "oneOf", "allOf") for part in schema.get(key, ())]
    if (reference := schema.get("$ref")) and reference not in passed:
        target: Any = root
        for key in reference.split("/")[1:]:
            target = target.get(key) if isinstance(target, dict) else None
        parts, passed = [*parts, target], passed | {reference}
    for part in parts:
        yield from _forms(part, root, passed)
    if "properties" in schema or not parts:
        yield schema


def _below(forms: Sequence[Json], step: str, root: Json) -> list[Json]:
    """The schemas of what `step` leads to. An empty one allows anything."""
    found: list[Any] = []
    for form in forms:
        if form.get("type") == "array":
            found += [form.get("items")] * (step == "*" or step.isdecimal())
        elif properties := form.get("properties"):
            found += [schema for name, schema in properties.items() if step in ("*", name)]
            found += [None] * bool(step not in properties and form.get("additionalProperties"))
        elif form.get("type") not in ("string", "integer", "number", "boolean", "null"):
            found.append(form.get("additionalProperties"))
    return [form for schema in found for form in _forms(schema, root)]


def misspelt(tool: CLIverTool, constraints: Sequence[Constraint]) -> str | None:
    """What is wrong, if an optional constraint is on a field that the tool lacks, and so always passes."""
    root = tool.parameters
    for constraint in constraints:
        path, forms = path_of(constraint), list(_forms(root, root))
        if path and constraint.parameters["optional"] and not takes_unlisted(tool, path[0]):
            for step in path:
                forms = _below(forms, step, root)
            if not forms:
                return f"{tool.name!r} has a constraint on {'.'.join(path)!r}, but no such parameter"
    return None


def unlisted(tool: CLIverTool, constraints: Sequence[Constraint], arguments: Json) -> str | None:
    """What is wrong, if an object on the way to a constrained field has a key that its schema lacks.

    The tool may read that key as an alias of the field.
    """
    root = tool.parameters

    def within(value: object, forms: list[Json], path: list[str], passed: list[str]) -> Iterator[str]:
        if not path or not isinstance(value, dict | list):
            return
        step, *rest = path
        listed = [name for form in forms for name in form.get("properties", ())]
        is_open = any(form.get("additionalProperties") for form in forms)
        if passed and isinstance(value, dict) and step in listed and not (is_open and step in value):
            for name in value.keys() - listed:
                yield f"{'.'.join(passed)} has no field {name!r}; its fields are {', '.join(listed)}"
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if step in ("*", str(key)):
                yield from within(item, _below(forms, str(key), root), rest, [*passed, str(key)])

    faults = (
        f for each in constraints for f in within(arguments, list(_forms(root, root)), path_of(each), [])
    )
    return next(faults, None)
