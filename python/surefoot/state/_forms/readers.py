"""A form's fields, from an OpenAPI file or a pydantic model."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel

from surefoot._common.errors import InputError
from surefoot._native import deep_copy
from surefoot.state._forms.documents import load
from surefoot.state._model.schema import BaseSpecExtractor, Origin, Schema, SchemaField
from surefoot.state._model.shapes import Document, Shape, flag
from surefoot.state._plain import as_text

MAX_FIELDS = 100_000
MAX_NESTING = 100
#: Of all the fields' paths, descriptions, options and defaults together.
MAX_TEXT = 50_000_000

_BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
_RULES = {
    "string": ("minLength", "maxLength", "pattern"),
    "integer": _BOUNDS,
    "number": _BOUNDS,
    "array": ("minItems", "maxItems", "uniqueItems"),
}
_COPIED = ("title", "description", "enum", "default", "pattern", "x-sup")
_Above = tuple[frozenset[int], ...]


class OpenAPIReader(BaseSpecExtractor):
    """Reads `root_entity` from the `components.schemas` of a local YAML or JSON file."""

    def __init__(self, root_entity: str | None = None) -> None:
        self.root_entity = root_entity

    def read(self, source: str | Path) -> Schema:
        path, entity = Path(source), self.root_entity
        if not path.exists():
            raise FileNotFoundError(f"Schema file not found: {path}")
        if not entity:
            raise InputError(f"No root_entity specified: name the entry of components/schemas in {path}")
        data = load(path)
        components = data.get("components") if isinstance(data, dict) else None
        schemas = components.get("schemas") if isinstance(components, dict) else None
        if not schemas or not isinstance(schemas, dict):
            raise InputError(f"No components/schemas found in {path}{_hint(data)}")
        if entity not in schemas:
            raise InputError(
                f"Root entity '{entity}' not found in {path}; it has {', '.join(list(schemas)[:20])}"
            )
        root = Shape(Document(data, str(path), entity), [(schemas[entity], f"#/components/schemas/{entity}")])
        return _Fields(drop_null=False).schema(root)


def _hint(data: object) -> str:
    if data is None:
        return ": it is empty"
    return ": it is Swagger 2, not OpenAPI 3" if isinstance(data, dict) and "swagger" in data else ""


def schema_of(model: type[BaseModel]) -> Schema:
    """The fields of a pydantic model, under their aliases if they have any."""
    data = model.model_json_schema()
    for definition in data.get("$defs", {}).values():
        definition.pop(
            "title", None
        )  # A class's name would stand in for the label of each field of its type.
    root = Shape(Document(data, model.__name__, model.__name__), [(data, "#")])
    return _Fields(drop_null=True).schema(root)


class _Fields:
    """Expands a shape into fields, once it has counted that they are not too many."""

    def __init__(self, drop_null: bool) -> None:
        self._drop_null = drop_null
        self._fields = self._text = 0
        self._lengths: dict[int, int] = {}

    def schema(self, root: Shape) -> Schema:
        if root.type != "object":
            return Schema({})
        self._count(root, (), 0)
        return Schema(self._build(root, ()))

    def _properties(self, holder: Shape, above: _Above) -> dict[str, Shape]:
        if holder.identity in above:
            return {}
        if len(above) >= MAX_NESTING:
            raise holder.document.error(holder.place, f"it is nested past the limit of {MAX_NESTING} objects")
        if self._drop_null:
            return {name: shape.without_null for name, shape in holder.properties.items()}
        return holder.properties

    def _count(self, holder: Shape, above: _Above, prefix: int) -> None:
        for name, shape in self._properties(holder, above).items():
            self._fields += 1
            self._text += prefix + len(name) + sum(self._length(shape.keys.get(key)) for key in _COPIED)
            if self._fields > MAX_FIELDS or self._text > MAX_TEXT:
                limit = f"{MAX_FIELDS:,} fields" if self._fields > MAX_FIELDS else f"{MAX_TEXT:,} characters"
                raise shape.document.error(shape.place, f"the form expands past the limit of {limit}")
            if inner := _holder(shape):
                self._count(inner, (*above, holder.identity), prefix + len(name) + 1)

    def _length(self, value: object) -> int:
        if value is not None and id(value) not in self._lengths:
            self._lengths[id(value)] = len(as_text(value))
        return self._lengths.get(id(value), 0)

    def _build(self, holder: Shape, above: _Above) -> dict[str, SchemaField]:
        fields = {}
        for name, shape in self._properties(holder, above).items():
            keys, inner = shape.keys, _holder(shape)
            default: Any = deep_copy(keys.get("default"))
            if inner:
                default = self._build(inner, (*above, holder.identity))
            names = ["enum", *(rule for kind in shape.types for rule in _RULES.get(kind, ()))]
            rules = {rule: keys[rule] for rule in names if rule in keys}
            fields[name] = SchemaField(
                field_id=name,
                field_type=_type_name(shape),
                label=as_text(keys.get("title", name.replace("_", " ").title())),
                description=as_text(keys.get("description", "")),
                required=name in holder.required,
                default_value=flag(default) if shape.type == "boolean" else default,
                validation_rules=deep_copy(rules),
                metadata={"x-sup": deep_copy(keys["x-sup"])} if "x-sup" in keys else {},
            )
            fields[name]._origin = Origin(shape, fields[name].field_type, rules)
        return fields


def _holder(shape: Shape) -> Shape | None:
    """The object whose properties are this field's children."""
    inner = shape.items if shape.type == "array" else shape
    return inner if inner and inner.type == "object" else None


def _type_name(shape: Shape, depth: int = 0) -> str:
    if depth and shape.name:
        return f"object<{shape.name}>"
    if depth > 8:  # Only references make types this deep, and they may recurse.
        return shape.type or "unknown"
    if not shape.types:
        options = ",".join(_type_name(option, depth + 1) for option in shape.options)
        return f"{'oneOf' if shape.keys.get('oneOf') else 'anyOf'}<{options}>" if options else "unknown"
    if len(shape.types) > 1:
        return f"anyOf<{','.join(shape.types)}>"
    if shape.type == "array" and shape.items:
        return f"array<{_type_name(shape.items, depth + 1)}>"
    if shape.type in ("string", "integer", "number") and shape.keys.get("format"):
        return f"{shape.type}:{shape.keys['format']}"
    return shape.type
