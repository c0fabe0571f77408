"""One answer on its way through the proxy, with the events or blocks that carry its text kept in order."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from surefoot.verify._report import Verdict
from surefoot.verify._stream_buffer import StreamBuffer
from surefoot.verify._workers import Call

T = TypeVar("T")
NewBuffer = Callable[[], StreamBuffer]


class Piece(NamedTuple, Generic[T]):
    """Text that may go out. An item whose text spans two claims goes out in more than one piece."""

    item: T
    text: str
    #: Whether this is the item's last piece, which is the one to carry its other fields.
    is_last: bool
    #: Whether any of the item's text has been left out or changed.
    is_edited: bool


@dataclass(eq=False)
class _Waiting(Generic[T]):
    item: T
    #: The part of its text that has not gone out.
    text: str
    is_edited: bool = False


@dataclass(eq=False)
class _Passage(Generic[T]):
    """Text with nothing but text in between, so that a sentence may run on from one item into the next."""

    #: None while there is no text, or if there is nothing to check against.
    buffer: StreamBuffer | None = None
    waiting: deque[_Waiting[T]] = field(default_factory=deque)
    dealt_chars: int = 0
    has_ended: bool = False

    def release(self) -> list[Piece[T]]:
        """Shares the text that the buffer lets go, which may be edited, among the items that it came in."""
        text, popped = "", None
        if self.buffer:
            self.buffer.advance()
            text, popped = self.buffer.pop(), self.buffer.popped_chars
        if popped is None:
            pieces = [Piece(each.item, each.text, True, False) for each in self.waiting]
            self.waiting.clear()
            return pieces
        pieces, count, self.dealt_chars = [], popped - self.dealt_chars, popped
        while self.waiting and (count or not self.waiting[0].text):
            first = self.waiting[0]
            own, first.text = first.text[:count], first.text[count:]
            count -= len(own)
            # Edited text that fits no item goes with the last one.
            share = text if not count else own if text.startswith(own) else ""
            text = text[len(share) :]
            first.is_edited |= share != own
            if share or not first.text:
                pieces.append(Piece(first.item, share, not first.text, first.is_edited))
            if not first.text:
                self.waiting.popleft()
        return pieces


class Lane(Generic[T]):
    """Takes items with `add`, and gives them back from `release` as their text passes. It never waits."""

    def __init__(self, new_buffer: NewBuffer | None) -> None:
        self._new_buffer = new_buffer
        self._passages: deque[_Passage[T]] = deque()
        self._buffers: list[StreamBuffer] = []
        self.has_text = False
        #: Whether a claim failed, and ended the answer.
        self.is_halted = False
        #: What ended it, if a check could not be made.
        self.error: Exception | None = None

    @property
    def is_stopped(self) -> bool:
        return self.is_halted or self.error is not None

    @property
    def was_cut(self) -> bool:
        return isinstance(self.error, _Cut)

    @property
    def holds_items(self) -> bool:
        return any(passage.waiting for passage in self._passages)

    @property
    def is_full(self) -> bool:
        """Whether reading further ahead would only pile text up."""
        return any(passage.buffer and passage.buffer.is_full for passage in self._passages)

    def add(self, item: T, text: str = "") -> None:
        if self.is_stopped:
            return
        if not self._passages or self._passages[-1].has_ended:
            self._passages.append(_Passage())
        passage = self._passages[-1]
        passage.waiting.append(_Waiting(item, text))
        self.has_text |= bool(text)
        if text and self._new_buffer:
            if passage.buffer is None:
                self._buffers.append(buffer := self._new_buffer())
                passage.buffer = buffer
            passage.buffer.feed(text)

    def end_passage(self, *, was_cut: bool = False) -> None:
        """Ends the last sentence. If it `was_cut`, it is never checked or released."""
        if self._passages:
            passage = self._passages[-1]
            passage.has_ended = True
            if passage.buffer:
                passage.buffer.end(_Cut() if was_cut else None)

    def release(self) -> list[Piece[T]]:
        pieces: list[Piece[T]] = []
        for passage in list(self._passages):
            own, buffer = passage.release(), passage.buffer
            if buffer and buffer.halted:
                own = _until_halt(own)
                if buffer.reason in ("contradicted", "unsupported", "overflow"):
                    self.is_halted = True
                else:
                    self.error = buffer.error
                self.close()
                return pieces + own
            pieces += own
            if passage.waiting:
                break
            if passage.has_ended and (buffer is None or buffer.is_over):
                self._passages.remove(passage)
        return pieces

    def checks(self) -> list[Call[Any]]:
        """Those in progress. When one ends, `release` may have more."""
        buffers = (passage.buffer for passage in self._passages)
        return [buffer.call for buffer in buffers if buffer and buffer.call]

    def close(self) -> None:
        """Gives up the checks that are left."""
        self._passages.clear()
        for buffer in self._buffers:
            buffer.stop("it was closed first")

    def verdict(self) -> Verdict:
        # A passage with no claim, such as "Let me look.", takes nothing from the others.
        reports = ((buffer.report(), buffer.error) for buffer in self._buffers)
        return worst(report.verdict for report, error in reports if report.claims or error)


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    """What was not checked may be anything, so it is worse than what was supported."""
    order: list[Verdict] = ["contradicted", "unsupported", "unchecked", "supported"]
    return min(verdicts, key=order.index, default="unchecked")


def _until_halt(pieces: list[Piece[T]]) -> list[Piece[T]]:
    """Leaves out the items that follow the start of the failing text, such as the end of the reply."""
    first = next((at for at, piece in enumerate(pieces) if piece.is_edited), len(pieces))
    return [piece for at, piece in enumerate(pieces) if at < first or piece.text]


class _Cut(Exception):
    """The upstream broke off."""


class Wakeup:
    """Wakes the task that moves text along, when there is more of it or a check has ended."""

    def __init__(self) -> None:
        self.event, self._loop = asyncio.Event(), asyncio.get_running_loop()
        self._watched: set[Call[Any]] = set()

    async def wait(self, lanes: Iterable[Lane[Any]]) -> None:
        checks = {check for lane in lanes for check in lane.checks()}
        for check in checks - self._watched:
            check.future.add_done_callback(self._from_thread)
        self._watched = checks
        with suppress(TimeoutError):  # `release` then finds which check has run out of time.
            async with asyncio.timeout(
                min(filter(None, (each.time_left() for each in checks)), default=None)
            ):
                await self.event.wait()
        self.event.clear()

    def _from_thread(self, _: object) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(self.event.set)


async def whole_texts(lane: Lane[int], texts: Iterable[str | None]) -> list[str]:
    """What may go out for each part of a finished answer. None stands for a part that is not text."""
    released: list[list[str]] = []
    for index, text in enumerate(texts):
        released.append([])
        if text is None:
            lane.end_passage()
        else:
            lane.add(index, text)
    lane.end_passage()
    wakeup = Wakeup()
    try:
        while True:
            for piece in lane.release():
                released[piece.item].append(piece.text)
            if not lane.checks():
                break
            await wakeup.wait([lane])
    finally:
        lane.close()
    if lane.error:
        raise lane.error
    return ["".join(parts) for parts in released]
