"""Expands the YAML files in `rows/` into labelled rows. README.md describes the notation.

python training/written.py training/rows/*.yaml > rows.jsonl
"""

import json
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml

Row = dict[str, Any]

_CHOICE = re.compile(r"<<(.*?)>>(?!>)", re.DOTALL)
_ERRORS = {"c:": "contradicted", "u:": "unsupported"}
_NO_CLAIM = "n:"


def _response(answer: str, wrong_choice: int | None, wrong_text: str, label: str) -> Row:
    """The answer with every choice right, but for the one at the offset `wrong_choice`."""
    text, spans, at = "", [], 0
    for choice in _CHOICE.finditer(answer):
        text, at = text + answer[at : choice.start()], choice.end()
        part = choice[1].split("||")[0]
        if choice.start() == wrong_choice:
            part = wrong_text
            spans.append([len(text) + len(part) - len(part.lstrip()), len(text) + len(part), label])
        elif part.startswith(_NO_CLAIM):
            part = part.removeprefix(_NO_CLAIM)
            spans.append([len(text), len(text) + len(part), "no_claim"])
        text += part
    return {"response": text + answer[at:], "label": label, "spans": spans}


def responses(answer: str) -> Iterator[Row]:
    """The right response, and then one for each wrong alternative."""
    if re.search(r"<<|\|\|[cu]:", _CHOICE.sub("", answer)) or any("<<" in c for c in _CHOICE.findall(answer)):
        raise ValueError(f"a choice is nested or not closed: {answer!r}")
    yield _response(answer, None, "", "supported")
    for choice in _CHOICE.finditer(answer):
        for wrong in choice[1].split("||")[1:]:
            if wrong[:2] not in _ERRORS or not wrong[2:].strip():
                raise ValueError(f"an alternative needs c: or u: and then text: {choice[0]!r}")
            yield _response(answer, choice.start(), wrong[2:], _ERRORS[wrong[:2]])


def messages(chat: list[dict[str, str]], question: str | None) -> list[Row]:
    """OpenAI messages. `question` takes the place of the last user turn."""
    found: list[Row] = []
    for number, turn in enumerate(chat):
        if "call" in turn:
            name, _, arguments = turn["call"].strip().partition(" ")
            function = {
                "name": name,
                "arguments": json.dumps(json.loads(arguments or "{}"), ensure_ascii=False),
            }
            call = {"id": f"call_{number}", "type": "function", "function": function}
            found.append({"role": "assistant", "content": None, "tool_calls": [call]})
            found.append({"role": "tool", "tool_call_id": call["id"], "content": turn["result"].strip()})
        else:
            ((role, content),) = turn.items()
            found.append({"role": role, "content": content.strip()})
    if question is not None:
        next(turn for turn in reversed(found) if turn["role"] == "user")["content"] = question
    return found


def entries(path: Path) -> list[Row]:
    # The base loader keeps every value a string: "No" and "12:30" stay as they were written.
    found: list[Row] = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)
    return found


def rows_of(entry: Row, group: str) -> Iterator[Row]:
    """Rows that share a `group` share their sources, so they belong on one side of a split."""
    for place, answer in enumerate(entry["answers"]):
        question = answer.get("q", "").strip() or None
        given: Row = (
            {"dataset": "chats", "messages": messages(entry["chat"], question)}
            if "chat" in entry
            else {"dataset": "documents", "question": question, "source": entry["sources"]}
        )
        for variant, response in enumerate(responses(answer["a"].strip())):
            yield {"id": f"{group}-{place}-{variant}", "group": group, **given, **response}


def rows(path: Path) -> Iterator[Row]:
    for number, entry in enumerate(entries(path)):
        yield from rows_of(entry, f"{path.stem}-{number}")


def print_rows(rows_in: Callable[[Path], Iterator[Row]]) -> None:
    """Those of each file that the command line names, as JSON Lines."""
    for name in sys.argv[1:]:
        for row in rows_in(Path(name)):
            print(json.dumps(row, ensure_ascii=False))


if __name__ == "__main__":
    print_rows(rows)
