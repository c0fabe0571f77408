"""Tool names as a protocol allows them, and back. Off the wire, a tool has only its own name."""

import re
from collections.abc import Iterable

_NOT_ALLOWED = re.compile(r"[^A-Za-z0-9_-]")


def plain_name(name: str, longest: int) -> str:
    return _NOT_ALLOWED.sub("_", name)[:longest] or "_"


class ToolNames:
    """The names of one request. Where two would be sent alike, the later one gains `_1`, `_2` and so on."""

    def __init__(self, names: Iterable[str], longest: int) -> None:
        self._longest = longest
        self._sent: dict[str, str] = {}
        self._own: dict[str, str] = {}
        for name in names:
            sent = plain = self.sent(name)
            count = 0
            while self._own.get(sent, name) != name:
                count += 1
                sent = f"{plain[: longest - len(str(count)) - 1]}_{count}"
            self._sent[name], self._own[sent] = sent, name

    def sent(self, name: str) -> str:
        return self._sent.get(name) or plain_name(name, self._longest)

    def own(self, sent: str) -> str:
        return self._own.get(sent, sent)
