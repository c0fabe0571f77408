"""A JSON Schema with its `$ref` and `allOf` merged in. Children are resolved on demand, so it may recurse."""

from __future__ import annotations

import math
from functools import cached_property
from typing import Any
from urllib.parse import unquote

from surefoot._common.errors import InputError
from surefoot.state._plain import as_text

#: How many schemas may be visited while merging those of one document.
MAX_MERGED = 500_000

#: A schema as it was written, and its place.
Part = tuple[Any, str]

_LOWER = ("minimum", "exclusiveMinimum", "minLength", "minItems")
_UPPER = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
_FLAGS = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}


def flag(value: object) -> object:
    """Where a boolean belongs, YAML 1.1's words for one are meant as such."""
    return _FLAGS.get(value.lower(), value) if isinstance(value, str) else value


class Document:
    """The data that references point into. `name` is for errors, and `entity` is the form's own name."""

    def __init__(self, data: Any, name: str, entity: str = "") -> None:
        self.data, self.name, self.entity = data, name, entity
        self._merged = 0
        self._shapes: dict[tuple[int, ...], Shape] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Document, (self.data, self.name, self.entity)

    def shape(self, parts: list[Part]) -> Shape:
        key = tuple(id(raw) for raw, _ in parts)
        if key not in self._shapes:
            self._shapes[key] = Shape(self, parts)
        return self._shapes[key]

    def error(self, place: str, problem: str) -> InputError:
        return InputError(f"{self.name}, at {place}: {problem}")

    def gather(self, parts: list[Part]) -> list[Part]:
        """Every schema that applies, each once, and after those that it refers to or includes."""
        found: list[Part] = []
        seen = set()
        stack = [(raw, place, False) for raw, place in reversed(parts)]
        while stack:
            raw, place, is_expanded = stack.pop()
            if is_expanded:
                found.append((raw, place))
                continue
            self._merged += 1
            if self._merged > MAX_MERGED:
                raise self.error(place, f"$ref and allOf expand past the limit of {MAX_MERGED:,} schemas")
            if raw is None or isinstance(raw, bool) or id(raw) in seen:
                continue
            if not isinstance(raw, dict):
                raise self.error(
                    place, f"a schema must be a mapping, such as {{type: string}}, not {raw!r:.40}"
                )
            seen.add(id(raw))
            stack.append((raw, place, True))
            stack += [(*part, False) for part in reversed(self.listed(raw, place, "allOf"))]
            if "$ref" in raw:
                stack.append((*self._target(raw["$ref"], place), False))
        return found

    def member(self, raw: dict[str, Any], place: str, key: str, kind: type) -> Any:
        if (value := raw.get(key)) is not None and not isinstance(value, kind):
            expected = "a list" if kind is list else "a mapping"
            raise self.error(f"{place}/{key}", f"it must be {expected}, not {value!r:.40}")
        return value or kind()

    def listed(self, raw: dict[str, Any], place: str, key: str) -> list[Part]:
        return [(item, f"{place}/{key}/{n}") for n, item in enumerate(self.member(raw, place, key, list))]

    def _target(self, reference: object, place: str) -> Part:
        if not isinstance(reference, str):
            raise self.error(place, "$ref must be text; in YAML, quote it, since # starts a comment")
        if reference != "#" and not reference.startswith("#/"):
            raise self.error(place, f"$ref {reference!r} leads outside the file; bundle the files into one")
        target = self.data
        for step in unquote(reference).split("/")[1:]:
            key = step.replace("~1", "/").replace("~0", "~")
            try:
                target = target[int(key)] if isinstance(target, list) else target[key]
            except (LookupError, TypeError, ValueError):
                raise self.error(place, f"$ref {reference!r} leads nowhere") from None
        return target, reference


class Shape:
    """What a value must be like. Of several annotations the last wins, and of several bounds the tightest."""

    def __init__(self, document: Document, parts: list[Part]) -> None:
        self.document, self._written = document, parts
        first, self.place = parts[0]
        #: The schema that it refers to by name.
        self.name = (
            str(first["$ref"]).rpartition("/")[2] if isinstance(first, dict) and "$ref" in first else ""
        )
        self.keys: dict[str, Any] = {}
        #: The JSON types that it allows, apart from null. None are listed if it allows all.
        self.types: list[str] = []
        self.patterns: list[str] = []
        self.allows_null = False
        self._parts = document.gather(parts)
        for raw, place in self._parts:
            self._merge(raw, place)

    def __reduce__(self) -> tuple[Any, ...]:
        return Shape, (self.document, self._written)

    def __deepcopy__(self, memo: object) -> Shape:
        return self

    def _merge(self, raw: dict[str, Any], place: str) -> None:
        keys = self.keys
        for key, value in raw.items():
            if value is None and key != "default":
                continue
            if key == "type":
                self._merge_types(value, f"{place}/type")
            elif key in _LOWER or key in _UPPER or key == "multipleOf":
                value = self._bound(key, value, f"{place}/{key}")
                if key in keys and not isinstance(value, bool) and not isinstance(keys[key], bool):
                    value = (min if key in _UPPER else max)(value, keys[key])
            elif key in ("uniqueItems", "readOnly", "nullable"):
                value = flag(value)
                self.allows_null |= key == "nullable" and value is True
            elif key == "enum":
                value = self.document.member(raw, place, key, list)
                if key in keys:
                    allowed = set(map(as_text, keys[key]))
                    value = [option for option in value if as_text(option) in allowed]
            elif key == "pattern":
                self.patterns.append(as_text(value))
            keys[key] = value

    def _merge_types(self, value: object, place: str) -> None:
        names: list[Any] = [
            "null" if name is None else name for name in (value if isinstance(value, list) else [value])
        ]
        if not all(isinstance(name, str) for name in names):
            raise self.document.error(
                place, f"it must be the name of a type or a list of them, not {value!r:.40}"
            )
        names = [name.lower() for name in names]
        self.allows_null = "null" in names or self.keys.get("nullable") is True
        types = [name for name in names if name != "null"] or names
        if self.types:
            shared = [name for name in types if name in self.types]
            both = {*types, *self.types}
            if not shared and not {"integer", "number"} <= both:
                raise self.document.error(place, f"nothing is both {self.types[0]} and {value}")
            types = shared or ["integer"]
        self.types = types

    def _bound(self, key: str, value: Any, place: str) -> float:
        if key.startswith("exclusive") and isinstance(flag(value), bool):  # OpenAPI 3.0
            return bool(flag(value))
        try:
            number: float = float(value) if isinstance(value, str) else value
            if (
                not isinstance(number, bool)
                and not math.isnan(number)
                and (key != "multipleOf" or number > 0)
            ):
                return int(number) if isinstance(value, str) and number % 1 == 0 else number
        except (TypeError, ValueError, OverflowError):
            pass
        raise self.document.error(place, f"{value!r:.40} is not a number that fits here")

    @property
    def type(self) -> str:
        """Its one type, or nothing."""
        return self.types[0] if len(self.types) == 1 else ""

    @cached_property
    def identity(self) -> frozenset[int]:
        """Shapes with one identity have the same children, so meeting it again below is recursion."""
        return frozenset(id(raw) for raw, _ in self._parts if "properties" in raw or "items" in raw)

    @cached_property
    def properties(self) -> dict[str, Shape]:
        parts: dict[str, list[Part]] = {}
        for raw, place in self._parts:
            for name, child in self.document.member(raw, place, "properties", dict).items():
                parts.setdefault(name, []).append((child, f"{place}/properties/{name}"))
        return {name: self.document.shape(found) for name, found in parts.items()}

    @cached_property
    def required(self) -> frozenset[str]:
        lists = [self.document.member(raw, place, "required", list) for raw, place in self._parts]
        return frozenset(as_text(name) for names in lists for name in names)

    def _child(self, key: str) -> Shape | None:
        parts = [
            (raw[key], f"{place}/{key}")
            for raw, place in self._parts
            if not isinstance(raw.get(key), bool | list | None)
        ]
        return self.document.shape(parts) if parts else None

    @cached_property
    def items(self) -> Shape | None:
        return self._child("items")

    @cached_property
    def others(self) -> Shape | None:
        """The shape of an object's properties that are not listed."""
        return self._child("additionalProperties")

    def _listed(self, key: str) -> list[Part]:
        lists = [self.document.listed(raw, place, key) for raw, place in self._parts if raw.get(key)]
        return lists[-1] if lists else []

    @cached_property
    def first_items(self) -> list[Shape]:
        return [self.document.shape([part]) for part in self._listed("prefixItems")]

    @cached_property
    def options(self) -> list[Shape]:
        return [self.document.shape([part]) for part in self._listed("oneOf") or self._listed("anyOf")]

    @cached_property
    def without_null(self) -> Shape:
        """X, for "X or null", with what stands beside it."""
        parts = self._listed("oneOf") or self._listed("anyOf")
        real = [part for part, option in zip(parts, self.options, strict=True) if option.type != "null"]
        if len(real) != 1 or len(parts) == 1:
            return self
        beside = {k: v for k, v in self.keys.items() if k not in ("oneOf", "anyOf", "allOf", "$ref")}
        shape = self.document.shape([*real, (beside, self.place)])
        shape.allows_null = True
        return shape
