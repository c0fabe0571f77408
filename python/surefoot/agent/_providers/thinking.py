"""Thinking blocks that Anthropic will not take back.

A block is signed together with the system prompt, the tools and the messages before it, and is refused once
any of those has changed: when a skill is activated, say, or a dialog is shortened. Other servers of the
protocol need their blocks back whatever has changed, so none is left out until the server has objected.
"""

import re

from surefoot._common.lru import LRU
from surefoot.agent._messaging.messages import Json

_OBJECTION = re.compile(r"Invalid `\w+` in `(?:redacted_)?thinking` block")
_MOST_REMEMBERED = 10_000


def is_thinking(block: object) -> bool:
    return isinstance(block, dict) and block.get("type") in ("thinking", "redacted_thinking")


def _key(block: Json) -> int:
    return hash(block.get("signature") or block.get("data"))


class StaleThinking:
    """Remembers the blocks of refused requests, so that a change costs one refusal, and not one a request."""

    def __init__(self) -> None:
        self._refused: LRU[int, bool] = LRU(_MOST_REMEMBERED)

    def removed_from(self, turns: list[Json]) -> list[Json]:
        return [
            {**turn, "content": [block for block in turn["content"] if not self._is_stale(block)]}
            if isinstance(turn["content"], list)
            else turn
            for turn in turns
        ]

    def second_try(self, body: Json, error: Exception) -> Json | None:
        """`body` without its thinking, if that is what `error` objects to."""
        turns = body["messages"]
        blocks = [block for turn in turns for block in turn["content"] if is_thinking(block)]
        if not blocks or not _OBJECTION.search(str(error)):
            return None
        for block in blocks:
            self._refused.put(_key(block), True, 1)
        return {**body, "messages": self.removed_from(turns)}

    def _is_stale(self, block: Json) -> bool:
        return is_thinking(block) and self._refused.get(_key(block)) is not None
