"""The header of a SKILL.md.

It looks like YAML, but people write `description: Use when: asked`, which YAML refuses, and `version: 1.10`,
which it would make a number. So the layout is read here, and every value stays a string.
"""

import re
from contextlib import suppress
from itertools import groupby
from textwrap import dedent
from typing import Any

from surefoot._common.errors import InputError

_FENCE = re.compile(r"^---[^\S\n]*$", re.MULTILINE)
_KEY = re.compile(r"""("[^"]*"|'[^']*'|[^:]+):(.*)""")
_NESTED_KEY = re.compile(r"""(?:"[^"]*"|'[^']*'|[^\s:"'\[]+)\s*:(?!//)|[^:"'\[]+:(?:\s|$)""")
_BARE_KEY = re.compile(r"\s*[a-z][\w-]*:(?:\s|$)")
_ITEM = re.compile(r"-(?:\s|$)")
_BLOCK = re.compile(r"([>|])[+\-\d]{0,2}(?:\s+#.*)?")
_QUOTED = r""""(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'"""
_QUOTED_VALUE = re.compile(rf"({_QUOTED})(?:\s+#.*)?", re.DOTALL)
_LIST = re.compile(rf"\[((?:{_QUOTED}|[^\]])*+)\](?:\s+#.*)?", re.DOTALL)
_LIST_ITEM = re.compile(rf"(?:{_QUOTED})(?=\s*(?:,|$))|[^,\s][^,]*")
_COMMENT = re.compile(r"\s#.*")
_DEEPEST = 200


def split_frontmatter(text: str) -> tuple[dict[str, Any], str]:
    """The header's fields and the stripped body."""
    opening = _FENCE.match(text)
    closing = opening and _FENCE.search(text, opening.end())
    if not (opening and closing):
        raise InputError(
            "its frontmatter is missing or unclosed: it needs a first line `---` and a second one"
        )
    return _mapping(text[opening.end() : closing.start()].split("\n"), 0), text[closing.end() :].strip()


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _is_noise(line: str) -> bool:
    return line.lstrip()[:1] in ("", "#")


def _entries(lines: list[str], in_list: bool) -> list[tuple[str, list[str]]]:
    """Each line of the outermost level, with the lines that belong to it."""
    entries: list[tuple[str, list[str]]] = []
    level = 0
    for line in lines:
        text, indent = line.strip(), _indent(line)
        # A key's list, or the bracket that closes it, may stand at the key's own level.
        if entries and (text[:1] in "]" or indent > level or (not in_list and _ITEM.match(text))):
            entries[-1][1].append(line)
        elif not _is_noise(line):
            entries.append((line, []))
            level = indent
    return entries


def _mapping(lines: list[str], depth: int) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for line, below in _entries(lines, in_list=False):
        if found := _KEY.match(line.strip()):
            rest = found[2].strip()
            end = _end_of_value(rest, below)
            fields[_unquoted(found[1].strip())] = _value(rest, below[:end], depth)
            if end < len(below):
                fields |= _mapping(below[end:], _deeper(depth))
    return fields


def _end_of_value(rest: str, below: list[str]) -> int:
    """A key indented by a slip is still a key. To swallow `allowed-tools` would be to lift a restriction."""
    if (
        rest[:1] in "#"
        or _BLOCK.fullmatch(rest)
        or _QUOTED_VALUE.fullmatch("\n".join([rest, *below]).strip())
    ):
        return len(below)
    return next((number for number, line in enumerate(below) if _BARE_KEY.match(line)), len(below))


def _deeper(depth: int) -> int:
    if depth >= _DEEPEST:
        raise InputError(f"its frontmatter is nested more than {_DEEPEST} levels deep")
    return depth + 1


def _value(rest: str, below: list[str], depth: int) -> Any:
    """`rest` is what follows a key or a dash on its own line."""
    if block := _BLOCK.fullmatch(rest):
        text = dedent("\n".join(below)).strip()
        return text if block[1] == "|" else _folded(text.split("\n"))
    content = [line.strip() for line in below if not _is_noise(line)]
    if not rest or (rest.startswith("#") and content):
        if not content:
            return None
        if _ITEM.match(content[0]):
            return [_item(line, more, _deeper(depth)) for line, more in _entries(below, in_list=True)]
        if _NESTED_KEY.match(content[0]):
            return _mapping(below, _deeper(depth))
        rest = ""
    lines = [rest, *content] if rest else content
    if lines[0].startswith("["):
        bare = " ".join([*(_COMMENT.sub("", line) for line in lines[:-1]), lines[-1]])
        if listed := _LIST.fullmatch(bare):
            return [_unquoted(item.strip()) for item in _LIST_ITEM.findall(listed[1])]
    if _QUOTED_VALUE.fullmatch(whole := "\n".join([rest, *below]).strip()):
        return _unquoted(whole)
    return _unquoted(" ".join(lines))


def _item(line: str, below: list[str], depth: int) -> Any:
    rest = line.strip().removeprefix("-").strip()
    if _ITEM.match(rest) or _BARE_KEY.match(rest):
        return _value("", [line.replace("-", " ", 1), *below], depth)
    return _value(rest if rest[:1] in "\"'" else _COMMENT.sub("", rest).strip(), below, depth)


def _folded(lines: list[str]) -> str:
    paragraphs = groupby((line.strip() for line in lines), bool)
    return "\n\n".join(" ".join(group) for filled, group in paragraphs if filled)


def _unquoted(text: str) -> str:
    if quoted := _QUOTED_VALUE.fullmatch(text):
        text = quoted[1]
        if re.search(r"\\|''|\n", text[1:-1]):
            import yaml

            with suppress(yaml.YAMLError, ValueError):  # Such as a Windows path between double quotes.
                return str(yaml.load(text, yaml.BaseLoader))
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'" else text
