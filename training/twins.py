"""Expands the YAML files in `twins/` into labelled rows. README.md describes the notation.

An entry tells of two worlds that differ in one point, and has the right answer in each. Each is also given
in the other world, where it is wrong. So neither an answer's wording nor a source's gives a label away.

python training/twins.py training/twins/*.yaml > rows.jsonl
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import written
from written import Row

_CHOICE = re.compile(r"<<(.*?)\|\|(.*?)>>(?!>)", re.DOTALL)
#: Before a side of the answer's choice: in the other world, it is still right.
_STILL_RIGHT = "s:"


def _in_world(value: Any, world: int) -> Any:
    """The value, with one side of every choice in its strings."""
    if isinstance(value, dict):
        return {key: _in_world(each, world) for key, each in value.items()}
    if isinstance(value, list):
        return [_in_world(each, world) for each in value]
    text = _CHOICE.sub(lambda choice: choice[world + 1], value)
    if "<<" in text or "||" in text:
        raise ValueError(f"a choice needs exactly two sides: {value!r}")
    return text


def worlds(entry: Row) -> Iterator[Row]:
    """The entry in each world, in the notation of `written`."""
    setting = {key: value for key, value in entry.items() if key != "a"}
    choices = list(_CHOICE.finditer(entry["a"]))
    if len(choices) != 1 or not all(side[:2] in ("c:", "u:", _STILL_RIGHT) for side in choices[0].groups()):
        raise ValueError(f"an answer needs one choice, with c:, u: or s: before each side: {entry['a']!r}")
    if _in_world(setting, 0) == _in_world(setting, 1):
        raise ValueError(f"the two worlds are the same: {entry['a']!r}")
    (choice,) = choices
    for world in (0, 1):
        right, other = choice[world + 1][2:], choice[2 - world]
        marked = right if other.startswith(_STILL_RIGHT) else f"<<{right}||{other}>>"
        given = _in_world(setting, world)
        answer = entry["a"][: choice.start()] + marked + entry["a"][choice.end() :]
        yield given | {"answers": [{"q": given.get("q", ""), "a": answer}]}


def rows(path: Path) -> Iterator[Row]:
    for number, entry in enumerate(written.entries(path)):
        for world, told in zip("ab", worlds(entry), strict=True):
            for row in written.rows_of(told, f"{path.stem}-{number}"):
                yield row | {"id": row["id"] + world}


if __name__ == "__main__":
    written.print_rows(rows)
