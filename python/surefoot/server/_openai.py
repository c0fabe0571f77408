"""OpenAI's chat completions: where their text is, and how a halted one ends."""

import asyncio
from collections.abc import Iterator

from surefoot.server._json import Object, objects_in, text_in
from surefoot.server._lane import Lane, NewBuffer, Piece, whole_texts
from surefoot.server._relay import Stream, frame

_HALTED = "content_filter"
_IDENTITY = ("id", "object", "created", "model")


def _with_text(choice: Object, field: str, text: str, *, is_edited: bool) -> Object:
    """Log probabilities spell out every token, so they go if any text does."""
    hidden = {"logprobs": None} if is_edited and choice.get("logprobs") else {}
    return {**choice, field: {**choice[field], "content": text}, **hidden}


async def check_whole(reply: Object, new_buffer: NewBuffer | None) -> tuple[Object, list[Lane[int]]]:
    choices = objects_in(reply.get("choices"))
    answers = [text_in(choice.get("message"), "content") for choice in choices]
    lanes = [Lane[int](new_buffer) for _ in choices]
    try:
        texts = await asyncio.gather(*(whole_texts(*each) for each in zip(lanes, zip(answers), strict=True)))
    finally:
        for lane in lanes:
            lane.close()
    checked = [
        (choice if text == answer else _with_text(choice, "message", text, is_edited=True))
        | ({"finish_reason": _HALTED} if lane.is_halted else {})
        for choice, answer, (text,), lane in zip(choices, answers, texts, lanes, strict=True)
    ]
    return reply if checked == choices else {**reply, "choices": checked}, lanes


class ChatStream(Stream):
    """Each choice has a lane, whose items are chunks with that choice alone."""

    def __init__(self, asked: Object, new_buffer: NewBuffer | None) -> None:
        super().__init__()
        self._new_buffer = new_buffer
        self._expected = asked["n"] if isinstance(asked.get("n"), int) else 1
        self._identity: Object = {}
        #: The choices that the upstream has finished, and those that the client has been told are halted.
        self._finished: set[int] = set()
        self._told_halted: set[int] = set()
        #: Chunks with no choice: those that may go out, and those that follow held text.
        self._leading: list[Object] = []
        self._trailing: list[Object] = []
        #: The latest chunk, if it could be the last, which carries the verdict.
        self._kept_back: Object | None = None

    @property
    def is_whole(self) -> bool:
        return bool(self.lanes) and self._finished >= self.lanes.keys()

    @property
    def needs_more(self) -> bool:
        return len(self._told_halted) < max(self._expected, len(self.lanes), 1)

    def take(self, name: str, data: Object) -> None:
        self._identity = {key: data[key] for key in _IDENTITY if key in data} or self._identity
        choices = objects_in(data.get("choices"))
        if not choices:
            (self._trailing if self._holds_items() else self._leading).append(data)
        for choice in choices:
            index = choice["index"] if isinstance(choice.get("index"), int) else 0
            if index not in self.lanes:
                self.lanes[index] = Lane(self._new_buffer)
            chunk, delta = {**data, "choices": [choice]}, choice.get("delta")
            if choice is not choices[-1]:
                chunk.pop("usage", None)
            self.lanes[index].add(chunk, text_in(delta, "content"))
            if choice.get("finish_reason"):
                self._finished.add(index)
            if choice.get("finish_reason") or (isinstance(delta, dict) and delta.get("tool_calls")):
                self.lanes[index].end_passage()

    def release(self) -> Iterator[str]:
        yield from self._send_all(self._leading)
        for index, lane in self.lanes.items():
            for piece in lane.release():
                yield from self._send(self._chunk_of(piece, index, lane.is_stopped))
            if lane.is_halted and index not in self._told_halted:
                self._told_halted.add(index)
                yield from self._send(self._chunk(index, {}, _HALTED))
        if not self._holds_items():
            yield from self._send_all(self._trailing)

    def ending(self, verdict: Object) -> Iterator[str]:
        yield frame({**(self._kept_back or self._chunk(0, {})), "surefoot": verdict})
        yield frame("[DONE]")

    def _holds_items(self) -> bool:
        return any(lane.holds_items for lane in self.lanes.values())

    def _send_all(self, chunks: list[Object]) -> Iterator[str]:
        for chunk in chunks:
            yield from self._send(chunk)
        chunks.clear()

    def _chunk(self, index: int, delta: Object, finish_reason: str | None = None) -> Object:
        return {
            **self._identity,
            "choices": [{"index": index, "delta": delta, "finish_reason": finish_reason}],
        }

    def _chunk_of(self, piece: Piece[Object], index: int, is_stopped: bool) -> Object:
        (choice,) = piece.item["choices"]
        if not piece.is_last:
            # SDKs join the strings of a choice's deltas, so the role must be sent once, and first.
            role = {"role": choice["delta"].pop("role")} if "role" in choice["delta"] else {}
            return self._chunk(index, {**role, "content": piece.text})
        if piece.text != text_in(choice.get("delta"), "content"):
            choice = _with_text(choice, "delta", piece.text, is_edited=piece.is_edited)
        return {**piece.item, "choices": [{**choice, "finish_reason": None} if is_stopped else choice]}

    def _send(self, chunk: Object) -> Iterator[str]:
        if self._kept_back is not None:
            yield frame(self._kept_back)
        could_be_last = all(choice.get("finish_reason") for choice in objects_in(chunk.get("choices")))
        self._kept_back = chunk if could_be_last else None
        if not could_be_last:
            yield frame(chunk)
