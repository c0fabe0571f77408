"""Anthropic's messages: where their text is, and how a halted one ends.

With citations, one sentence runs over several text blocks, so all of a message's blocks share one lane.
"""

from collections.abc import Iterator

from surefoot.server._json import Object, objects_in, text_in
from surefoot.server._lane import Lane, NewBuffer, whole_texts
from surefoot.server._relay import Stream, frame

_HALTED = {"stop_reason": "refusal", "stop_sequence": None}
#: The field of each kind of event that may have text of the answer.
_TEXT_HOLDERS = {"content_block_start": "content_block", "content_block_delta": "delta"}


def _text_of(holder: object) -> str | None:
    """None if it is no block or delta of text."""
    return text_in(holder, "text") if text_in(holder, "type") in ("text", "text_delta") else None


async def check_whole(reply: Object, new_buffer: NewBuffer | None) -> tuple[Object, list[Lane[int]]]:
    blocks, lane = objects_in(reply.get("content")), Lane[int](new_buffer)
    texts = await whole_texts(lane, map(_text_of, blocks))
    checked = []
    for block, text in zip(blocks, texts, strict=True):
        if _text_of(block) in (None, text):
            checked.append(block)
        elif text:  # The API refuses an empty text block when the reply is sent back to it.
            checked.append({**block, "text": text})
    if checked == blocks:
        return reply, [lane]
    return {**reply, "content": checked, **(_HALTED if lane.is_halted else {})}, [lane]


class MessageStream(Stream):
    error_event = "error"

    def __init__(self, asked: Object, new_buffer: NewBuffer | None) -> None:
        super().__init__()
        self._lane = self.lanes[0] = Lane[tuple[str, Object]](new_buffer)
        self._last_event: Object | None = None
        self._usage: Object = {"output_tokens": 0}
        #: The index of the block that the client has seen start, and not stop.
        self._open_block: object = None

    @property
    def is_whole(self) -> bool:
        return self._last_event is not None

    @property
    def needs_more(self) -> bool:
        return not self._lane.is_halted

    def take(self, name: str, data: Object) -> None:
        kind, message = text_in(data, "type"), data.get("message")
        if isinstance(usage := (message if isinstance(message, dict) else data).get("usage"), dict):
            self._usage |= usage
        if kind == "message_stop":
            self._last_event = data
            return
        text = _text_of(data.get(_TEXT_HOLDERS.get(kind, "")))
        if kind == "message_delta" or (kind == "content_block_start" and text is None):
            self._lane.end_passage()
        self._lane.add((name, data), text or "")

    def release(self) -> Iterator[str]:
        for (name, data), text, *_ in self._lane.release():
            kind = text_in(data, "type")
            holder = _TEXT_HOLDERS.get(kind, "")
            if kind == "content_block_start" and data.get("index") == self._open_block:
                # The rest of the text that a block started with.
                name, holder = "content_block_delta", "delta"
                data = {"type": name, "index": self._open_block, holder: {"type": "text_delta"}}
            elif kind in ("content_block_start", "content_block_stop"):
                self._open_block = data.get("index") if kind == "content_block_start" else None
            has_text = _text_of(data.get(holder)) is not None
            yield frame({**data, holder: {**data[holder], "text": text}} if has_text else data, name)

    def ending(self, verdict: Object) -> Iterator[str]:
        events: list[Object] = []
        if self._lane.is_halted:
            if self._open_block is not None:
                events.append({"type": "content_block_stop", "index": self._open_block})
            events.append({"type": "message_delta", "delta": _HALTED, "usage": self._usage})
        events.append({**(self._last_event or {"type": "message_stop"}), "surefoot": verdict})
        return (frame(event, event["type"]) for event in events)
