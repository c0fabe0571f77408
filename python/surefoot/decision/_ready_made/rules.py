"""The tests behind the ready-made constraints. Each returns what is wrong with a value, or None."""

import os
import reprlib
from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import PurePath
from typing import Any

from pydantic_core import SchemaError, SchemaValidator, core_schema

from surefoot._common.errors import InputError

Settings = Mapping[str, Any]

#: No file system takes a longer path, and resolving one takes a call for each part.
MAX_PATH = 32_767

_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 120
_brief.maxlist = 12


def brief(value: object) -> str:
    try:
        return _brief.repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return "a very long value"


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < float("inf")


def _range(value: Any, settings: Settings) -> str | None:
    minimum, maximum = settings["minimum"], settings["maximum"]
    if not is_number(value):
        return "which is not a finite number"
    if minimum is not None and not value >= minimum:
        return f"below the minimum of {minimum}"
    if maximum is not None and not value <= maximum:
        return f"above the maximum of {maximum}"
    return None


def _same(left: object, right: object) -> bool:
    """Equality in JSON, where true is not 1."""
    if isinstance(left, list) and isinstance(right, list):
        return len(left) == len(right) and all(map(_same, left, right))
    if isinstance(left, dict) and isinstance(right, dict):
        return left.keys() == right.keys() and all(_same(left[key], right[key]) for key in left)
    return left == right and isinstance(left, bool) == isinstance(right, bool)


def _one_of(value: object, settings: Settings) -> str | None:
    values = settings["values"]
    return None if any(_same(value, each) for each in values) else f"which is not one of {brief(values)}"


@lru_cache(maxsize=256)
def whole_match(pattern: str) -> SchemaValidator:
    """pydantic's engine is Rust's `regex`, whose time is linear in the text, whatever a model puts there."""
    try:
        SchemaValidator(core_schema.str_schema(pattern=pattern))  # Alone too, or "a)|(b" would pass.
        return SchemaValidator(core_schema.str_schema(pattern=rf"\A(?:{pattern})\z", strict=True))
    except SchemaError as error:
        cause = str(error).splitlines()[-1].strip().removeprefix("error: ")
        raise InputError(f"the pattern {brief(pattern)} cannot be used: {cause}") from None


def _pattern(value: object, settings: Settings) -> str | None:
    validator = whole_match(settings["pattern"])
    if not isinstance(value, str):
        return "which is not text"
    return (
        None if validator.isinstance_python(value) else f"which does not match {brief(settings['pattern'])}"
    )


def _required(value: object, settings: Settings) -> str | None:
    is_empty = not value.strip() if isinstance(value, str) else value in ([], {})
    return "which is empty" if is_empty else None


def _within_folder(value: object, settings: Settings) -> str | None:
    if not isinstance(value, str) or not 0 < len(value) <= MAX_PATH or "\0" in value:
        return "which is not a path"
    folder, base = os.path.realpath(settings["folder"]), settings["relative_to"] or os.getcwd()
    try:
        # A tool may or may not expand "~", and may drop ".." before links are followed or after.
        readings = {os.path.join(base, path) for path in (value, os.path.expanduser(value))}
        places = [os.path.realpath(path) for path in readings | set(map(os.path.normpath, readings))]
    except (ValueError, OSError):
        return "which is not a path"
    if all(PurePath(place).is_relative_to(folder) for place in places):
        return None
    return f"which is outside {brief(settings['folder'])}"


#: By a constraint's kind: the test, and the reason code when it fails.
RULES: dict[str, tuple[Callable[[Any, Settings], str | None], str]] = {
    "surefoot.in_range": (_range, "constraint.out_of_range"),
    "surefoot.one_of": (_one_of, "constraint.not_one_of"),
    "surefoot.matches": (_pattern, "constraint.pattern_mismatch"),
    "surefoot.required": (_required, "constraint.value_missing"),
    "surefoot.within_folder": (_within_folder, "constraint.outside_folder"),
}
