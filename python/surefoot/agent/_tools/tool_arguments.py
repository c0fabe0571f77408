"""A tool's parameters: the schema that the model is shown, and the reading of what it sends back."""

import copy
import math
import reprlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from decimal import Decimal, InvalidOperation
from functools import lru_cache
from pathlib import PurePath
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import ValidationError

from surefoot._common.errors import InputError
from surefoot._common.signatures import Parameter, adapter_for, json_schema, parameters_of

_TRUTH = {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False}
#: Python itself refuses to read a longer integer.
_MOST_DIGITS = 4300


def _boolean(value: object) -> bool:
    if isinstance(value, int | float) and value in (0, 1):
        return bool(value)
    if isinstance(value, str) and (word := value.strip().lower()) in _TRUTH:
        return _TRUTH[word]
    raise ValueError("expected true or false")


def _integer(value: object) -> int:
    if isinstance(value, int | float | str) and not isinstance(value, bool):
        with suppress(InvalidOperation):
            number = Decimal(value)
            if number.is_finite() and number.adjusted() < _MOST_DIGITS and number == int(number):
                return int(number)
    raise ValueError("expected a whole number")


def _number(value: object) -> float:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return value
    with suppress(ValueError):
        if isinstance(value, str) and math.isfinite(number := float(value)):
            return number
    raise ValueError("expected a number")


_SCALARS: dict[object, Callable[[object], object]] = {bool: _boolean, int: _integer, float: _number}


def _members(annotation: Any) -> list[Any]:
    """The alternatives of a union, or the one type, without any `Annotated` around them."""
    if get_origin(annotation) is Annotated:
        return _members(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return [member for part in get_args(annotation) for member in _members(part)]
    return [annotation]


def _is_plain(annotation: Any) -> bool:
    """Whether JSON's own values stand for this type, so that they reach the function as they were sent."""
    if get_origin(annotation) in (Union, UnionType, list, dict):
        return all(map(_is_plain, get_args(annotation)))
    if annotation in (Any, object, NoneType, str, bytes, bool, int, float, list, dict):
        return True
    return (
        get_origin(annotation) is None and isinstance(annotation, type) and issubclass(annotation, PurePath)
    )


def _simplified(schema: dict[str, Any]) -> dict[str, Any]:
    """A dict is just an object, and bytes just a string: some vendors refuse the finer keywords."""
    if schema.get("type") == "object" and "properties" not in schema:
        return {key: schema[key] for key in schema if key not in ("additionalProperties", "propertyNames")}
    if schema.get("format") == "binary":
        return {key: schema[key] for key in schema if key != "format"}
    if isinstance(schema.get("items"), dict):
        return schema | {"items": _simplified(schema["items"])}
    return schema


@lru_cache(maxsize=256)
def _plain_schema(annotation: Any) -> dict[str, Any]:
    """Kept, because the skill tools are made anew for every run."""
    return _simplified(json_schema(annotation))


class _Argument:
    def __init__(self, parameter: Parameter) -> None:
        annotation, members = parameter.annotation, _members(parameter.annotation)
        plain = _is_plain(annotation)
        schema = copy.deepcopy(_plain_schema(annotation)) if plain else _simplified(json_schema(annotation))
        described = not schema.keys().isdisjoint(("type", "anyOf", "oneOf", "enum"))
        self.schema = schema if described else {"type": "string"} | schema
        self.has_default = parameter.has_default
        self.nullable = NoneType in members or parameter.default is None
        kinds = [member for member in members if member is not NoneType]
        if all(get_origin(kind) is Literal for kind in kinds):
            kinds = [type(choice) for kind in kinds for choice in get_args(kind) if choice is not None]
        if all(kind is kinds[0] for kind in kinds):
            kinds = kinds[:1]
        elif all(kind in (int, float) for kind in kinds):
            kinds = [float]
        self._scalar = _SCALARS.get(kinds[0]) if len(kinds) == 1 and isinstance(kinds[0], type) else None
        self._adapter = adapter_for(annotation) if described and not plain else None

    def read(self, value: object) -> object:
        if value is None and self.nullable:
            return None
        if self._scalar:
            value = self._scalar(value)
        if self._adapter is None:
            return value
        try:
            return self._adapter.validate_python(value)
        except ValidationError as error:
            faults = [": ".join([*map(str, fault["loc"]), fault["msg"]]) for fault in error.errors()[:5]]
            raise ValueError("; ".join(faults)) from error


class ToolArguments:
    def __init__(self, function: Callable[..., object]) -> None:
        parameters = parameters_of(function)
        self._arguments = {parameter.name: _Argument(parameter) for parameter in parameters}
        self.defaults = {each.name: each.default for each in parameters if each.has_default}

    def schema(self) -> dict[str, Any]:
        arguments = self._arguments.items()
        schema = {"type": "object", "properties": {name: argument.schema for name, argument in arguments}}
        required = [name for name, argument in arguments if not (argument.has_default or argument.nullable)]
        return {**schema, "required": required} if required else schema

    def read(self, sent: Mapping[str, Any]) -> dict[str, Any]:
        """The values to call the function with. A value that would have to be guessed is an InputError."""
        values = dict(sent)
        for name, argument in self._arguments.items():
            if name in sent:
                try:
                    values[name] = argument.read(sent[name])
                except ValueError as error:
                    raise InputError(
                        f"Invalid argument {name}={reprlib.repr(sent[name])}: {error}"
                    ) from error
            elif argument.nullable and not argument.has_default:
                values[name] = None
        return values
