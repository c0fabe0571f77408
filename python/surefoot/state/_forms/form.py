"""A schema, arranged for a conversation: its leaves, their order, and which of them are needed."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from surefoot._common.arguments import wrong_type
from surefoot._common.errors import InputError
from surefoot._native import deep_copy
from surefoot.state._forms.values import Invalid, allows_null, coerce, matcher
from surefoot.state._hypergraph.graph import Cycle, DirectedAcyclicHypergraph
from surefoot.state._model.schema import Schema, SchemaField, children, default_of, descend
from surefoot.state._model.shapes import Document, Shape
from surefoot.state._model.states import enclosing
from surefoot.state._plain import plain

_TYPES = ("string", "integer", "number", "boolean", "array", "object", "null")


@dataclass(eq=False)
class Entry:
    """A leaf of the form, or a group of them."""

    path: str
    name: str
    field: SchemaField
    shape: Shape
    parent: Entry | None
    #: With its groups' labels before its own: "Billing Address Street".
    label: str
    default: object = None
    members: list[Entry] = dataclasses.field(default_factory=list)
    #: It is ready when all the entries of any one list are settled.
    needs: list[list[Entry]] = dataclasses.field(default_factory=list)

    @property
    def may_be_skipped(self) -> bool:
        return not self.field.required or allows_null(self.shape)


class Form:
    def __init__(self, schema: Schema | None) -> None:
        if not isinstance(schema, Schema):
            raise wrong_type("schema", "a Schema", schema)
        #: Parents first, in the schema's order. What the server assigns (`readOnly`) is left out.
        self.entries: dict[str, Entry] = {}
        by_keys: dict[tuple[str, ...], Entry] = {}
        self._ignored: set[str] = set()
        for keys, member, is_leaf in descend(schema.root):
            path, parent = ".".join(keys), by_keys.get(keys[:-1])
            shape = _shape(member, path)
            if shape.keys.get("readOnly") is True or (len(keys) > 1 and parent is None):
                self._ignored.add(path)
                continue
            if path in self.entries:
                raise InputError(f"two fields have the path {path!r}; rename the one with a dot in its name")
            label = member.label or keys[-1].replace("_", " ").title()
            if parent and not label.casefold().startswith(parent.label.casefold()):
                label = f"{parent.label} {label}"
            entry = Entry(path, keys[-1], member, shape, parent, label)
            _check_rules(entry)
            entry.default = _valid_default(entry) if is_leaf else None
            self.entries[path] = by_keys[keys] = entry
            if parent:
                parent.members.append(entry)
        if not self.entries:
            raise InputError("the form has no fields: its schema needs `type: object` and `properties`")
        for entry in self.entries.values():
            entry.needs = [self._resolve(entry, paths) for paths in _requirements(entry)]
        #: In the order in which to ask for them.
        self.leaves = {entry.path: entry for entry in self._ordered() if not entry.members}

    def leaf(self, path: object) -> Entry:
        if not isinstance(path, str) or path not in self.leaves:
            raise InputError(f"the form has no field {path!r}; it has {', '.join(list(self.leaves)[:20])}")
        return self.leaves[path]

    def _resolve(self, entry: Entry, paths: list[str]) -> list[Entry]:
        """A path is from the root, or else from an enclosing object. One into an array means the array."""
        found = []
        for written in paths:
            path = re.sub(r"\[[^][]*\]", "", written)
            tries = [path, *(f"{group}.{path}" for group in reversed(enclosing(entry.path)))]
            if origin := entry.field._origin.shape:
                tries.append(path.removeprefix(f"{origin.document.entity}."))
            known = [self.entries[each] for each in tries if each in self.entries] or [
                self.entries[outer]
                for each in tries
                for outer in enclosing(each)
                if outer in self.entries and self.entries[outer].shape.type in ("array", "object")
                if not self.entries[outer].members
            ]
            if not known and not self._ignored.intersection(tries):
                raise InputError(f"the x-sup of {entry.path!r} requires {written!r}, which is not a field")
            found += [needed for needed in known[:1] if needed.path not in enclosing(entry.path)]
        return found

    def _ordered(self) -> list[Entry]:
        # A group is two nodes, its start and its end, with its members between them.
        def end(entry: Entry) -> str:
            return f"{'>' if entry.members else '<'}{entry.path}"

        graph = DirectedAcyclicHypergraph[None, None]()
        for entry in self.entries.values():
            graph.add_node(f"<{entry.path}")
            graph.add_node(end(entry))
        for entry in self.entries.values():
            if parent := entry.parent:
                graph.add_edge(f"<{parent.path}", f"<{entry.path}", check_cycle=False)
                graph.add_edge(end(entry), end(parent), check_cycle=False)
            for needed in filter(None, entry.needs):
                if entry in needed:
                    raise InputError(
                        f"Dependency cycle detected: the x-sup of {entry.path!r} requires itself"
                    )
                graph.add_hyperedge(map(end, needed), f"<{entry.path}", check_cycle=False)
        try:
            return [self.entries[node[1:]] for node in graph.topological_order() if node[0] == "<"]
        except Cycle as cycle:
            paths = list(dict.fromkeys(node[1:] for node in cycle.paths))[:20]
            raise InputError(f"Dependency cycle detected in the x-sup of {', '.join(paths)}") from None

    def in_use(self, answered: Iterable[str]) -> set[Entry | None]:
        """The groups that the result has, and None for the root: those required, and those with an answer."""
        groups: set[Entry | None] = {None}
        for path in answered:
            group = self.entries[path].parent
            while group and group not in groups:
                groups.add(group)
                group = group.parent
        for entry in self.entries.values():
            if entry.members and entry.field.required and entry.parent in groups:
                groups.add(entry)
        return groups

    def to_ask(self, missing: list[Entry], is_settled: Callable[[Entry], bool]) -> set[Entry]:
        """The missing leaves, and the unsettled ones that those are waiting for."""

        @cache
        def settled(entry: Entry) -> bool:
            return all(map(settled, required(entry))) if entry.members else is_settled(entry)

        def required(group: Entry) -> list[Entry]:
            return [member for member in group.members if member.field.required]

        wanted: set[Entry] = set()
        examined: set[Entry] = set()
        stack = list(missing)
        while stack:
            if (entry := stack.pop()) in wanted:
                continue
            wanted.add(entry)
            stack += [member for member in required(entry) if not settled(member)]
            holder: Entry | None = entry
            while holder and holder not in examined:
                examined.add(holder)
                if holder.needs and not any(all(map(settled, needed)) for needed in holder.needs):
                    stack += [needed for needed in holder.needs[0] if not settled(needed)]
                holder = holder.parent
        return wanted

    def nested(self, values: Mapping[str, object], partial: bool = False) -> dict[str, Any]:
        """The values as nested dicts. A required leaf without one is None, unless the form is `partial`."""
        used = self.in_use(path for path in self.leaves if values.get(path) is not None)
        holders: dict[Entry | None, dict[str, Any]] = {None: {}}
        for path, entry in self.entries.items():
            if entry.members and entry in used:
                holders[entry] = holders[entry.parent][entry.name] = {}
            is_kept = values.get(path) is not None or (entry.field.required and not partial)
            if is_kept and not entry.members and entry.parent in used:
                holders[entry.parent][entry.name] = deep_copy(values.get(path))
        return holders[None]


class WithForm:
    """A part that gets its schema when it is made, or from `initialize`."""

    def __init__(self, schema: Schema | None = None) -> None:
        self._given = None if schema is None else Form(schema)

    async def initialize(self, schema: Schema | None = None) -> None:
        if schema is not None:
            self._given = Form(schema)

    @property
    def _form(self) -> Form:
        if self._given is None:
            raise InputError(f"{type(self).__name__} has no schema; pass one to it, or to its initialize()")
        return self._given


def _requirements(entry: Entry) -> list[list[str]]:
    """The lists of paths in `x-sup: {constraints: [{requires: [...]}]}`."""
    extension = entry.field.metadata.get("x-sup")
    constraints = extension.get("constraints") if isinstance(extension, dict) else None
    found = []
    for constraint in constraints if isinstance(constraints, list) else [constraints]:
        paths = constraint.get("requires") if isinstance(constraint, dict) else None
        paths = [paths] if isinstance(paths, str) else paths or []
        if not isinstance(paths, list) or not all(isinstance(path, str) for path in paths):
            raise InputError(f"in the x-sup of {entry.path!r}, `requires` must be a list of paths")
        found += [paths] if paths else []
    return found


def _check_rules(entry: Entry) -> None:
    """A rule that cannot be enforced must not pass for one that is."""
    for name in entry.shape.types:
        if name not in _TYPES:
            raise InputError(f"the type of {entry.path!r} is {name!r}, not one of {', '.join(_TYPES)}")
    for pattern in entry.shape.patterns:
        try:
            matcher(pattern)
        except re.error as error:
            raise InputError(f"the pattern of {entry.path!r} cannot be used: {error}") from None


def _valid_default(entry: Entry) -> object:
    """A default that breaks its own rules, such as "" for a date, is no default."""
    try:
        return None if (default := default_of(entry.field)) is None else coerce(default, entry.shape)
    except Invalid:
        return None


def _shape(member: SchemaField, path: str) -> Shape:
    """The definition that the field was read from, unless the field has been changed or made by hand."""
    origin = member._origin
    if origin.shape and (origin.field_type, origin.rules) == (member.field_type, member.validation_rules):
        return origin.shape.without_null
    definition = _definition(member)
    return Shape(Document(definition, "the schema"), [(definition, path)]).without_null


def _definition(member: SchemaField) -> dict[str, Any]:
    definition: dict[str, Any] = _named_type(member.field_type) | plain(member.validation_rules)
    if member.field_type.startswith("array") and (fields := children(member)):
        definition["items"] = {
            "type": "object",
            "properties": {name: _definition(child) for name, child in fields.items()},
            "required": [name for name, child in fields.items() if child.required],
        }
    return definition


def _named_type(name: str) -> dict[str, Any]:
    """The schema that a `field_type` describes. `object<Name>` may refer to anything."""
    kind, _, inner = name.partition("<")
    if kind == "array" and inner:
        return {"type": "array", "items": _named_type(inner[:-1])}
    if kind in ("oneOf", "anyOf") and "<" not in inner:
        return {"anyOf": [_named_type(option) for option in inner[:-1].split(",")]}
    kind, _, spelling = name.partition(":")
    return {"type": kind, "format": spelling or None} if kind in _TYPES else {}
