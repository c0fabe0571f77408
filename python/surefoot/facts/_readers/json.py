"""JSON Lines and JSON. A record is one paragraph."""

import json
import re
from collections.abc import Callable, Iterator
from typing import BinaryIO

from surefoot._common.errors import InputError
from surefoot.facts._readers.text import Extract, Writer, unfenced

#: Numbers stay as they were written: 3.50 is not 3.5, and a long id is not rounded.
AS_WRITTEN = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str, strict=False)
_BETWEEN = re.compile(r"(?:[\s,]+|//.*)*+")
_DEEPEST = 100


def _refuse(fault: str) -> None:
    raise InputError(fault)


def records(
    text: str, name: str, decoder: json.JSONDecoder, on_fault: Callable[[str], None] = _refuse
) -> Iterator[tuple[int, object]]:
    """Each value of `text` with its line, on however many lines it is. One array gives its items.

    If `on_fault` returns, reading goes on at the next line that is not indented.
    """
    text = unfenced(text)
    at = _next_value(text, 0)
    in_array = bool(re.compile(r"\[\s*[{\]]").match(text, at))
    at += in_array
    line, counted = 1, 0
    while (at := _next_value(text, at)) < len(text):
        if in_array and text[at] == "]":
            in_array, at = False, at + 1
            continue
        line, counted = line + text.count("\n", counted, at), at
        try:
            value, at = decoder.raw_decode(text, at)
        except (ValueError, RecursionError) as error:
            on_fault(f"{name}, line {line}: not valid JSON: {_reason(error, line)}")
            resumed = re.compile(r"\n(?![\s}])").search(text, at)
            at, in_array = (resumed.end(), in_array) if resumed else (len(text), False)
        else:
            yield line, value
    if in_array:
        on_fault(f"{name} is not valid JSON: it ends before its array is closed")


def _reason(error: Exception, line: int) -> str:
    if not isinstance(error, json.JSONDecodeError):
        return str(error)
    # A record that was cut short is noticed only on a later line.
    later = f"line {error.lineno}, " if error.lineno > line else ""
    return f"{error.msg.removesuffix(' at')} at {later}column {error.colno}"


def _next_value(text: str, at: int) -> int:
    between = _BETWEEN.match(text, at)
    return between.end() if between else at


def read_lines(file: BinaryIO, out: Writer) -> Extract:
    for line, value in records(out.decode(file), out.name, AS_WRITTEN):
        out.paragraph(inline(value, out.name), line)
    return out.finish()


def read_document(file: BinaryIO, out: Writer) -> Extract:
    text = out.decode(file)
    found = list(records(text, out.name, AS_WRITTEN))
    if len(found) == 1 and not text.lstrip().startswith("[") and isinstance(found[0][1], dict):
        _write_object(found[0][1], [], out)
    elif len(found) == 1 and isinstance(found[0][1], list):
        for number, item in enumerate(found[0][1], 1):
            out.paragraph(inline(item, out.name), f"record {number}")
    else:
        on_one_line = len(found) > 1 and found[0][0] == found[-1][0]
        for number, (line, value) in enumerate(found, 1):
            out.paragraph(inline(value, out.name), f"record {number}" if on_one_line else line)
    return out.finish()


def _write_object(members: dict[str, object], keys: list[str], out: Writer) -> None:
    """A document's own values are one record, and each object within it is another."""
    _check_depth(len(keys), out.name)

    def is_nested(value: object) -> bool:
        return (isinstance(value, dict) and bool(value)) or (
            isinstance(value, list) and any(isinstance(v, dict) for v in value)
        )

    def write(record: object, lead: list[str], place: str) -> None:
        if text := inline(record, out.name):
            out.paragraph(": ".join([*lead, text]), place)

    def path(keys: list[str]) -> str:
        return ".".join(key[:50] for key in keys[-5:])

    write({key: value for key, value in members.items() if not is_nested(value)}, keys, path(keys))
    for key, value in members.items():
        if isinstance(value, dict) and value:
            _write_object(value, [*keys, key], out)
        elif isinstance(value, list) and is_nested(value):
            for index, item in enumerate(value):
                write(item, [*keys, key], f"{path([*keys, key])}[{index}]")


def inline(value: object, name: str, depth: int = 0) -> str:
    _check_depth(depth, name)
    # That a field holds nothing is a fact: there is no refund, there are no bookings.
    if depth and value in (None, [], {}, ""):
        return "none" if value is None else "none (empty list)" if value == [] else "none (empty)"
    if isinstance(value, dict):
        members = ((key, inline(member, name, depth + 1)) for key, member in value.items())
        text = "; ".join(f"{key}: {member}" if key else member for key, member in members if member)
        return f"({text})" if depth and text else text
    if isinstance(value, list):
        return ", ".join(filter(None, (inline(item, name, depth + 1) for item in value)))
    if isinstance(value, bool):
        return "true" if value else "false"
    return "" if value is None else str(value).strip()


def _check_depth(depth: int, name: str) -> None:
    if depth > _DEEPEST:
        raise InputError(f"{name} is nested deeper than the limit of {_DEEPEST} levels")
