"""A minimal pair, the marks in its response, and the two rows that it becomes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

Row = dict[str, Any]
# What a response is checked against: `source` and `question`, or `messages`.
Given = dict[str, Any]
Error = Literal["contradicted", "unsupported"]

_MARK = re.compile("\x02(?P<right>.*?)\x01(?P<wrong>.*?)\x03|\x04(?P<no_claim>.*?)\x05", re.DOTALL)


def either(right: str, wrong: str) -> str:
    """Text that differs between the right response and the wrong one."""
    return f"\x02{right}\x01{wrong}\x03"


def at_stake(text: str) -> str:
    """Text that both responses share, and that is wrong for what the wrong row is given."""
    return either(text, text)


def no_claim(sentence: str) -> str:
    return f"\x04{sentence}\x05"


def capital(text: str) -> str:
    """The text with a capital first letter, in both alternatives if it starts with `either`."""
    mark = _MARK.match(text)
    if mark and mark["right"]:
        return either(capital(mark["right"]), capital(mark["wrong"])) + text[mark.end() :]
    return text[:1].upper() + text[1:]


@dataclass(frozen=True)
class Pair:
    response: str
    given: Given
    given_when_wrong: Given | None = None
    error: Error = "contradicted"
    #: The label of the text that differs, in the right response.
    right: Literal["supported", "no_claim"] = "supported"

    def rows(self, group: str, kind: str) -> Iterator[Row]:
        sides = [(self.given, "supported"), (self.given_when_wrong or self.given, self.error)]
        for number, (given, label) in enumerate(sides):
            identity = {"id": f"{group}-{number}", "group": group, "dataset": "generated", "kind": kind}
            yield {**identity, **given, **self._response(label)}

    def _response(self, label: str) -> Row:
        text, spans, at = "", [], 0
        for mark in _MARK.finditer(self.response):
            text, at = text + self.response[at : mark.start()], mark.end()
            part = mark["no_claim"] or mark["right" if label == "supported" else "wrong"]
            span_label = "no_claim" if mark["no_claim"] else self.right if label == "supported" else label
            if span_label != "supported":
                spans.append([len(text), len(text) + len(part), span_label])
            text += part
        return {"response": text + self.response[at:], "label": label, "spans": spans}
