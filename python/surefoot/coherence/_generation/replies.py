"""Reads text out of what completion servers send: JSON bodies, and server-sent events."""

import codecs
import json
import logging
import re
from collections.abc import Iterator
from typing import Any

from surefoot._common.errors import ModelError
from surefoot._common.finish_reasons import cut_short

#: The most bytes in a reply, or in one event of a stream. A million tokens take about 4 MB.
MAX_BYTES = 16 * 2**20

_LINE_END = re.compile(rb"\r\n|\r|\n")
_WORD = re.compile(r"\s*\S+|\s+")
_DONE = b"[DONE]"
#: Keys in the events of OpenAI, llama.cpp and Text Generation Inference, which all say when a stream ends.
#: A stream of bare `content` or `token` events has no way to.
_MARKS_OF_PROTOCOLS = frozenset({"choices", "stop", "generated_text"})
_log = logging.getLogger("DirectorAI.Providers")

Json = dict[str, Any]


class RequestFailed(ModelError):
    """No usable answer came from the server. `said` joins the message once the key is taken out of it."""

    def __init__(self, message: str, said: bytes | bytearray = b"") -> None:
        super().__init__(message)
        self.said = bytes(said)


class BadReply(RequestFailed):
    """The server answered, but not with a completion."""


class NotJson(BadReply):
    """A body or an event is not a JSON object."""


class CutShort(RequestFailed):
    """The server says that the model did not finish its answer. The server itself is well."""


def _object(data: bytes | bytearray) -> Json | None:
    try:
        value = json.loads(data.decode("utf-8-sig", "replace"))
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def parse(data: bytes | bytearray) -> Json:
    if (reply := _object(data)) is None:
        raise NotJson("the reply is not a JSON object", data)
    if reply.get("error"):
        raise BadReply("the server reported an error", data)
    return reply


def _at(value: object, *path: str | int) -> object:
    for step in path:
        if isinstance(value, dict):
            value = value.get(step)
        elif isinstance(value, list) and isinstance(step, int) and step < len(value):
            value = value[step]
        else:
            return None
    return value


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise BadReply("the reply holds no text")
    return value


def _finish_reason(part: object) -> object:
    """Why a reply, a choice or an event says that the answer ended, or None if it does not say."""
    if _at(part, "message", "refusal") or _at(part, "delta", "refusal"):
        return "refusal"
    if _at(part, "stop") is True:  # llama.cpp. Its older versions have a flag for each reason.
        return _at(part, "stop_type") or ("limit" if _at(part, "stopped_limit") else None)
    return _at(part, "finish_reason") or _at(part, "details", "finish_reason") or None


def _check_complete(reason: object) -> None:
    if (cut := cut_short(reason)) is not None:
        advice = "; allow it more tokens" if cut == "length" else ""
        raise CutShort(f"the reply was cut short ({cut}){advice}", str(reason).encode("utf-8", "replace"))


def choice_text(choice: object) -> str:
    """Here and below, a field that is left out is an empty answer, and one that is null is a failure."""
    if not isinstance(choice, dict):
        raise BadReply("the reply holds no choices")
    _check_complete(_finish_reason(choice))
    if isinstance(message := choice.get("message"), dict) and not choice.get("text"):
        return _text(message.get("content", ""))
    return _text(choice.get("text", None if "message" in choice else ""))


def completion_text(reply: Json) -> str:
    """The text of a reply from llama.cpp, or of the first choice in an OpenAI-style one."""
    if "choices" in reply and not isinstance(reply.get("content"), str):
        return choice_text(_at(reply, "choices", 0))
    _check_complete(_finish_reason(reply) or _finish_reason(_at(reply, "choices", 0)))
    return _text(reply.get("content", ""))


def message_text(reply: Json) -> str:
    """The text blocks of a reply in Anthropic's style."""
    if not isinstance(blocks := reply.get("content"), list):
        raise BadReply("the reply holds no content blocks")
    _check_complete(reply.get("stop_reason"))
    return "".join(_text(_at(block, "text")) for block in blocks if _at(block, "type") == "text")


def _token(event: Json) -> str:
    choice = _at(event, "choices", 0)
    places = (
        event.get("content"),
        event.get("token"),
        _at(event, "token", "text"),
        _at(choice, "text"),
        _at(choice, "delta", "content"),
        _at(choice, "message", "content"),
    )
    return next((text for text in places if text and isinstance(text, str)), "")


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BadReply(f"the reply is larger than the limit of {MAX_BYTES:,} bytes")


class TokenReader:
    """Turns the bytes of a streamed reply into tokens, however they are cut into chunks.

    A server that ignores `"stream": true` sends one JSON body; its text comes out word by word.
    An event that is not JSON raises `NotJson`, or with `skip_junk` is logged and passed over.
    A stream that is cut short, or that closes before its end, raises after the tokens that it gave.
    """

    def __init__(self, *, skip_junk: bool = False) -> None:
        self.done = False
        self.events = 0
        self._skip_junk = skip_junk
        self._is_stream: bool | None = None
        self._will_say_end = self._said_end = False
        self._rest = bytearray()
        self._data = bytearray()
        self._after_return = False

    def feed(self, chunk: bytes) -> Iterator[str]:
        if self._is_stream is None:
            chunk = (bytes(self._rest) + chunk).removeprefix(codecs.BOM_UTF8).lstrip()
            self._rest.clear()
            # The first byte decides, since many servers label their streams wrongly.
            if not codecs.BOM_UTF8.startswith(chunk):
                self._is_stream = not chunk.startswith(b"{")
        if self._is_stream and chunk:
            if self._after_return:
                chunk = chunk.removeprefix(b"\n")
            self._after_return = chunk.endswith(b"\r")
            *line_ends, chunk = _LINE_END.split(chunk)
            for line_end in line_ends:
                line, self._rest = self._rest + line_end, bytearray()
                yield from self._line(line)
        self._rest += chunk
        check_size(len(self._rest) + len(self._data))

    def finish(self) -> Iterator[str]:
        if self._is_stream:
            yield from self._line(self._rest)
            yield from self._line(bytearray())
        elif self._rest:
            self.events += 1
            if _object(self._rest) is None:
                raise BadReply("the reply is neither an event stream nor JSON", self._rest)
            yield from _WORD.findall(completion_text(parse(self._rest)))
        if not self.events:
            raise BadReply("the reply is neither an event stream nor JSON")
        if self._will_say_end and not self._said_end:
            raise BadReply(f"the stream ended after {self.events} events, before the reply was finished")

    def _line(self, line: bytearray) -> Iterator[str]:
        field, _, value = line.partition(b":")
        if self.done:
            return
        if field == b"error":  # Older llama.cpp servers.
            raise BadReply("the server reported an error", value)
        if field == b"data" and (value := value.strip()):
            # Some servers put no blank line between events, so only an unfinished object waits for one.
            if self._data or (value.startswith(b"{") and _object(value) is None):
                self._data += value + b"\n"
            else:
                yield from self._event(value)
        elif not line and self._data:
            data, self._data = self._data, bytearray()
            for event in data.splitlines() if _object(data) is None else [data]:
                yield from self._event(event)

    def _event(self, data: bytearray) -> Iterator[str]:
        if self.done:
            return
        try:
            event = {"stop": True} if data == _DONE else parse(data)
        except NotJson:
            if not self._skip_junk:
                raise
            _log.warning("An event of the stream is not a JSON object, and was skipped")
            return
        self.events += 1
        self.done = event.get("stop") is True
        reason = _finish_reason(_at(event, "choices", 0)) or _finish_reason(event)
        self._will_say_end |= not _MARKS_OF_PROTOCOLS.isdisjoint(event)
        self._said_end |= self.done or reason is not None or event.get("generated_text") is not None
        if token := _token(event):
            yield token
        _check_complete(reason)
