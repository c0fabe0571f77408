"""Reads a YAML or JSON file as JSON data.

YAML is read as OpenAPI asks, by version 1.2 with text for keys, so `no`, `on`, `12:30` and `2027-01-01` stay
text. The data is built from the parser's events, so that depth and aliases are counted as they arrive.
"""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from surefoot._common.errors import InputError
from surefoot._common.text_files import read_text

MAX_CHARACTERS = 20_000_000
MAX_DEPTH = 250
#: What aliases may add: each value counts 1, and 1 more for every 20 characters.
MAX_ALIASED = 1_000_000

_WORDS = {"": None, "~": None} | {
    spell(word): value
    for word, value in {"null": None, "true": True, "false": False}.items()
    for spell in (str.lower, str.title, str.upper)
}
#: Digits with a leading zero are a code, such as a postcode.
_INTEGER = re.compile(r"[-+]?(0|[1-9][0-9]{0,300}|0x[0-9a-fA-F]{1,300}|0o[0-7]{1,300})")
_FLOAT = re.compile(
    r"[-+]?((0|[1-9][0-9]{0,300})(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?|[-+]?\.(inf|Inf|INF)"
)
_TAG = "tag:yaml.org,2002:"
_MERGE = object()


def load(path: Path) -> Any:
    with path.open("rb") as file:
        text = read_text(file, str(path), MAX_CHARACTERS)
    if text.lstrip().startswith(("{", "[")):
        try:
            return json.loads(text, object_pairs_hook=_unique)
        except json.JSONDecodeError as error:
            if path.suffix.lower() == ".json":  # Anything else may be YAML in flow style.
                raise InputError(f"{path}, line {error.lineno}, column {error.colno}: {error.msg}") from error
        except (ValueError, RecursionError):
            pass  # JSON is YAML too, and that reader names the line.
    return _yaml(text, path)


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise InputError("a key is repeated")
    return mapping


def _yaml(text: str, path: Path) -> Any:
    import yaml

    builder = _Builder()
    try:
        for event in yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            builder.take(type(event).__name__, event)
    except InputError as error:
        raise InputError(f"{path}, line {builder.line}: {error}") from None
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        place = f", line {mark.line + 1}, column {mark.column + 1}" if mark else ""
        raise InputError(f"{path}{place}: it is not valid YAML: {error.problem}") from error
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not valid YAML: {error}") from error
    return builder.document


@dataclass
class _Open:
    """A list or a mapping whose end has not come yet."""

    value: Any
    anchor: str | None
    size: int = 1
    depth: int = 1
    key: object = None
    merged: tuple[dict[str, Any], ...] = ()


class _Builder:
    def __init__(self) -> None:
        self.document: Any = None
        self._stack: list[_Open] = []
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._aliased = 0
        self.line = 1

    def take(self, kind: str, event: Any) -> None:
        self.line = event.start_mark.line + 1
        if kind == "ScalarEvent":
            self._add(self._scalar(event), 1 + len(event.value) // 20, 0, event.anchor)
        elif kind in ("MappingStartEvent", "SequenceStartEvent"):
            self._check_depth(1)
            self._stack.append(_Open({} if kind == "MappingStartEvent" else [], event.anchor))
        elif kind in ("MappingEndEvent", "SequenceEndEvent"):
            done = self._stack.pop()
            if done.merged:  # Its own keys win, and then the earliest merged.
                inherited = {key: item for other in reversed(done.merged) for key, item in other.items()}
                done.value = inherited | done.value
            self._add(done.value, done.size, done.depth, done.anchor)
        elif kind == "AliasEvent":
            if event.anchor not in self._anchors:
                raise InputError(f"the alias *{event.anchor} has no anchor before it, or is inside its own")
            value, size, depth = self._anchors[event.anchor]
            self._aliased += size
            if self._aliased > MAX_ALIASED:
                raise InputError(f"its aliases expand past the limit of {MAX_ALIASED:,} values")
            self._check_depth(depth)
            self._add(value, size, depth, None)

    def _check_depth(self, more: int) -> None:
        if len(self._stack) + more > MAX_DEPTH:
            raise InputError(f"it is nested past the limit of {MAX_DEPTH} levels")

    def _wants_key(self) -> bool:
        return bool(self._stack) and isinstance(self._stack[-1].value, dict) and self._stack[-1].key is None

    def _scalar(self, event: Any) -> object:
        text: str = event.value
        is_plain = event.implicit[0] and not event.tag
        if self._wants_key():
            return _MERGE if is_plain and text == "<<" else text
        if not is_plain:
            kind = (event.tag or "str").removeprefix(_TAG)
            if kind in ("!", "str", "timestamp", "binary"):
                return text
            if kind not in ("int", "float", "bool", "null"):
                raise InputError(f"the tag {event.tag} is not supported")
        if text in _WORDS:
            return _WORDS[text]
        if _INTEGER.fullmatch(text):
            return int(text, 0)
        return float(text.lower().replace(".inf", "inf")) if _FLOAT.fullmatch(text) else text

    def _add(self, value: Any, size: int, depth: int, anchor: str | None) -> None:
        if anchor:
            self._anchors[anchor] = value, size, depth
        if not self._stack:
            if value is not None and self.document is not None:
                raise InputError("it holds more than one YAML document")
            self.document = self.document if value is None else value
            return
        top = self._stack[-1]
        top.size += size
        top.depth = max(top.depth, depth + 1)
        if isinstance(top.value, list):
            top.value.append(value)
        elif top.key is None:
            if not isinstance(value, str) and value is not _MERGE:
                raise InputError("a key must be text")
            if value in top.value:
                raise InputError(f"the key {value!r} is repeated")
            top.key = value
        else:
            if top.key is _MERGE:
                others = value if isinstance(value, list) else [value]
                if not all(isinstance(other, dict) for other in others):
                    raise InputError("<< merges only mappings")
                top.merged += tuple(others)
            else:
                top.value[top.key] = value
            top.key = None
