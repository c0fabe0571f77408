"""Turns a candidate into a value of its field's type, and holds it to the field's rules."""

import json
import math
import operator
import re
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal, InvalidOperation
from fractions import Fraction
from functools import lru_cache
from typing import Any

from pydantic_core import SchemaError, SchemaValidator, core_schema

from surefoot._common.arguments import without_surrogates
from surefoot._common.errors import InputError
from surefoot.state._forms.formats import FORMATS
from surefoot.state._forms.spelling import numbers_in, only, yes_or_no
from surefoot.state._model.shapes import Shape
from surefoot.state._plain import as_text, plain

_BITS = {"int32": 31, "int64": 63}


class Invalid(InputError):
    """The message follows the field's label: "must be at most 8"."""


def coerce(candidate: object, shape: Shape) -> Any:
    """The JSON value that `candidate` stands for."""
    try:
        return _coerce(plain(candidate), shape, frozenset())
    except RecursionError:
        raise Invalid("is nested too deeply") from None


def choices(shape: Shape) -> list[Any]:
    """The only values that it allows, if there is such a list."""
    keys = shape.keys
    if "const" in keys or "enum" in keys:
        return [keys["const"]] if "const" in keys else [value for value in keys["enum"] if value is not None]
    real = [option for option in shape.options if option.type != "null"]
    if all("const" in option.keys or "enum" in option.keys for option in real):
        return [value for option in real for value in choices(option)]
    return []


def allows_null(shape: Shape) -> bool:
    return shape.allows_null or any(option.allows_null for option in shape.options)


def _coerce(value: Any, shape: Shape, tried: frozenset[Shape]) -> Any:
    if value is None:
        if allows_null(shape) or not (shape.types or shape.options):
            return None
        raise Invalid("must have a value")
    if "enum" in shape.keys or "const" in shape.keys:
        return _choice(value, shape)
    if shape.types:
        value = _first(
            [lambda kind=kind: _typed(value, kind, shape) for kind in _own_first(value, shape.types)]
        )
    elif not shape.options and value != "":
        value = _typed(value, _kind(value), shape)
    # An option may lead back to this shape without the value getting any smaller.
    options = [option for option in shape.options if option.type != "null" and option not in tried]
    if not shape.options:
        return value
    options.sort(key=lambda option: _kind(value) not in option.types)
    return _first([lambda option=option: _coerce(value, option, tried | {shape}) for option in options])


def _kind(value: object) -> str:
    kinds = {bool: "boolean", int: "integer", float: "number", list: "array", dict: "object"}
    return kinds.get(type(value), "string")


def _own_first(value: object, kinds: list[str]) -> list[str]:
    return sorted(kinds, key=lambda kind: kind != _kind(value))


def _first(attempts: list[Callable[..., Any]]) -> Any:
    problems = []
    for attempt in attempts:
        try:
            return attempt()
        except Invalid as problem:
            problems.append(str(problem))
    raise Invalid(", or ".join(list(dict.fromkeys(problems))[:4]) or "fits none of its options")


def _typed(value: Any, kind: str, shape: Shape) -> Any:
    reader = _READERS.get(kind)
    return reader(value, shape) if reader else value


def loosely(value: object) -> str:
    """Text without its case, and with spaces for `_` and `-` between words."""
    return " ".join(re.sub(r"(?<=\w)[_-](?=\w)", " ", as_text(value)).casefold().split())


def _choice(value: Any, shape: Shape) -> Any:
    options = choices(shape)
    spellings = [value]
    for reader in (_decimal, _boolean):
        with suppress(Invalid):
            read = reader(value, shape)
            spellings.append(read if isinstance(read, bool) else _as_number(read))
    for spell in (as_text, loosely):
        for spelling in map(spell, spellings):
            found = [o for o in options if spelling in (spell(o), isinstance(o, float) and spell(_whole(o)))]
            if found and (spell is as_text or len(found) == 1):
                return as_text(found[0]) if shape.type == "string" else found[0]
    shown = ", ".join(map(as_text, options[:20])) + (", ..." if len(options) > 20 else "")
    raise Invalid(f"must be one of: {shown}")


def _whole(number: float) -> float:
    return int(number) if number.is_integer() else number


def _string(value: Any, shape: Shape) -> str:
    if isinstance(value, list | dict):
        raise Invalid("must be one piece of text")
    text, keys = without_surrogates(as_text(value)), shape.keys
    text = text if keys.get("format") == "password" else text.strip()
    if not text:
        raise Invalid("must not be blank")
    if known := FORMATS.get(as_text(keys.get("format"))):
        try:
            text = known[0](text)
        except ValueError:
            raise Invalid(f"must be {known[1]}") from None
    _check_size(len(text), keys.get("minLength"), keys.get("maxLength"), "character")
    for pattern in shape.patterns:
        try:
            matches = matcher(pattern)
        except re.error as error:
            raise shape.document.error(shape.place, f"its pattern cannot be used: {error}") from None
        if not matches(text):
            raise Invalid(f"must match the pattern {pattern}")
    return text


@lru_cache(maxsize=1024)
def matcher(pattern: str) -> Callable[[str], object]:
    """Searches in linear time, unless the pattern has a look-around or a back-reference."""
    try:
        return SchemaValidator(core_schema.str_schema(pattern=pattern)).isinstance_python
    except SchemaError:
        return re.compile(re.sub(r"\(\?<(?=\w)", "(?P<", pattern), re.ASCII).search


def _check_size(size: int, least: float | None, most: float | None, unit: str) -> None:
    for word, bound, fits in (("least", least, operator.ge), ("most", most, operator.le)):
        if bound is not None and not fits(size, bound):
            raise Invalid(f"must have at {word} {bound} {unit}{'' if bound == 1 else 's'}")


def _decimal(value: Any, shape: Shape) -> Decimal:
    text = as_text(value).strip().strip("$€£¥%").strip()
    try:
        number = None if "_" in text else Decimal(text)
    except InvalidOperation:
        # "2nd" and "3k" are numbers, but not "3 or 4".
        text = re.sub(r"(?<=\d)(st|nd|rd|th)$", "", text)
        number = only(numbers_in(text), text)
    if number is None or not number.is_finite() or abs(number.adjusted()) > 300:
        raise Invalid("must be a whole number" if shape.type == "integer" else "must be a number")
    return number


def _as_number(number: Decimal) -> float:
    return int(number) if number == int(number) else float(number)


def _integer(value: Any, shape: Shape) -> int:
    number = _decimal(value, shape)
    if number != int(number):
        raise Invalid("must be a whole number")
    if (bits := _BITS.get(as_text(shape.keys.get("format")))) and not -(2**bits) <= number < 2**bits:
        raise Invalid(f"must be from {-(2**bits)} to {2**bits - 1}")
    _check_bounds(int(number), shape.keys)
    return int(number)


def _number(value: Any, shape: Shape) -> float:
    number = _decimal(value, shape)
    _check_bounds(_as_number(number), shape.keys)
    return float(number)


def _check_bounds(number: float, keys: dict[str, Any]) -> None:
    for key, beyond, within, words in (
        ("minimum", operator.gt, operator.ge, ("more than", "at least")),
        ("maximum", operator.lt, operator.le, ("less than", "at most")),
    ):
        bound, exclusive = keys.get(key), keys.get(f"exclusive{key.title()}")
        if isinstance(exclusive, bool):  # OpenAPI 3.0
            exclusive = bound if exclusive else None
        for limit, fits, word in zip((exclusive, bound), (beyond, within), words, strict=True):
            if limit is not None and not fits(number, limit):
                raise Invalid(f"must be {word} {limit}")
    step = keys.get("multipleOf")
    if step and math.isfinite(step) and Fraction(str(number)) % Fraction(str(step)):
        raise Invalid(f"must be a multiple of {step}")


def _boolean(value: Any, shape: Shape) -> bool:
    text = as_text(value).strip().lower()
    answer = {"1": True, "on": True, "0": False, "off": False}.get(text, yes_or_no(text))
    if answer is None:
        raise Invalid("must be yes or no")
    return answer


def _structure(value: Any) -> Any:
    if not isinstance(value, str) or not value.lstrip().startswith(("[", "{")):
        return value
    try:
        return json.loads(value)
    except ValueError:
        raise Invalid("could not be read") from None


def _within(name: str, value: Any, shape: Shape | None) -> Any:
    try:
        return value if shape is None else _coerce(value, shape, frozenset())
    except Invalid as problem:
        raise Invalid(f"has {name}, which {problem}") from None


def _array(value: Any, shape: Shape) -> list[Any]:
    value, keys = _structure(value), shape.keys
    if isinstance(value, str):
        # A comma separates items, unless it is within one, as in "March 3, 2027".
        pieces = [piece.strip() for piece in value.split(",") if piece.strip()]
        if shape.items and (choices(shape.items) or "format" in shape.items.keys):
            with suppress(Invalid):
                pieces = [_coerce(value, shape.items, frozenset())]
        value = pieces
    elif not isinstance(value, list):
        value = [value]
    _check_size(len(value), keys.get("minItems"), keys.get("maxItems"), "item")
    first = shape.first_items
    items = [
        _within(f"item {index + 1}", item, first[index] if index < len(first) else shape.items)
        for index, item in enumerate(value)
    ]
    if keys.get("uniqueItems") is True and len({json.dumps(i, sort_keys=True) for i in items}) < len(items):
        raise Invalid("must not repeat an item")
    return items


def _object(value: Any, shape: Shape) -> dict[str, Any]:
    value, properties = _structure(value), shape.properties
    if not isinstance(value, dict):
        raise Invalid(f"must give {', '.join(list(properties)[:20]) or 'names with their values'}")
    for name in sorted(shape.required - value.keys()):
        if name not in properties or properties[name].keys.get("readOnly") is not True:
            raise Invalid(f"lacks {name}")
    if shape.keys.get("additionalProperties") is False and (unknown := value.keys() - properties.keys()):
        raise Invalid(f"cannot have {min(unknown)}")
    return {name: _within(name, item, properties.get(name, shape.others)) for name, item in value.items()}


_READERS: dict[str, Callable[[Any, Shape], Any]] = {
    "string": _string,
    "integer": _integer,
    "number": _number,
    "boolean": _boolean,
    "array": _array,
    "object": _object,
}
