"""Joins a stream's events into the message that `chat` would have returned."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from surefoot._native import deep_copy
from surefoot.agent._messaging.messages import Json, parsed_arguments
from surefoot.agent._providers.replies import object_at


def first_choice(frame: Json) -> Json | None:
    """With `n` above 1, the frames of several answers are interleaved."""
    choices = frame.get("choices") or ()
    return next((choice for choice in choices if isinstance(choice, dict) and not choice.get("index")), None)


def arguments_text(function: Json) -> str | None:
    arguments = function.get("arguments")
    if arguments is None or isinstance(arguments, str):
        return arguments
    return json.dumps(arguments, ensure_ascii=False)


@dataclass
class _Call:
    order: int
    id: str = ""
    name: str = ""
    arguments: list[str] = field(default_factory=list)
    #: Vendors' own keys, such as Gemini's thought signature.
    others: Json = field(default_factory=dict)

    def is_whole(self) -> bool:
        text = "".join(self.arguments)
        return bool(text.strip()) and isinstance(parsed_arguments(text), dict)

    def native(self) -> Json:
        function = {"name": self.name, "arguments": "".join(self.arguments)}
        return {"id": self.id, "type": "function", **self.others, "function": function}


class OpenAIAssembly:
    """The message is finished once a frame has given a finish reason."""

    def __init__(self) -> None:
        self.finished = False
        self._finish_reason: object = None
        self._usage: object = None
        self._texts: defaultdict[str, list[str]] = defaultdict(list)
        self._others: Json = {}
        self._calls: list[_Call] = []
        self._by_index: dict[int, _Call] = {}
        self._by_id: dict[str, _Call] = {}
        self._latest: _Call | None = None

    def add(self, frame: Json) -> None:
        self._usage = frame.get("usage") or self._usage
        if (choice := first_choice(frame)) is None:
            return
        if reason := choice.get("finish_reason"):
            self._finish_reason, self.finished = reason, reason != "error"
        for key, value in object_at(choice, "delta").items():
            if value is None or key == "role":
                continue
            if key == "tool_calls":
                for delta in value:
                    self._add_call(delta)
            elif isinstance(value, str):
                self._texts[key].append(value)
            elif isinstance(value, list):
                self._others.setdefault(key, []).extend(deep_copy(value))
            else:
                self._others[key] = value

    def _add_call(self, delta: Json) -> None:
        function = object_at(delta, "function")
        name, arguments = function.get("name") or "", arguments_text(function) or ""
        call = self._latest = self._call_for(delta.get("index"), delta.get("id"), name, arguments)
        if name != call.name:  # Some servers repeat the name in every delta, and some send it in pieces.
            call.name = name if name.startswith(call.name) else call.name + name
        if delta.get("id") and not call.id:
            call.id = delta["id"]
            self._by_id[call.id] = call
        call.arguments.append(arguments)
        for key, value in delta.items():
            if key not in ("index", "id", "type", "function") and value is not None:
                call.others[key] = value

    def _call_for(self, index: int | None, call_id: str | None, name: str, arguments: str) -> _Call:
        """Some servers leave out `index`, and some give every call the same one."""
        call = self._latest if index is None else self._by_index.get(index)
        if call is not None and call_id and call.id and call_id != call.id:
            known = self._by_id.get(call_id)
            # A new id with no name is still the same call: some servers make one up for each delta.
            call = known or (None if name else call)
        elif call is not None and index is None and name and not call_id:
            again = name != call.name or arguments.lstrip().startswith("{")
            call = None if again and call.is_whole() else call
        if call is None:
            call = _Call(order=len(self._calls) if index is None else index)
            self._calls.append(call)
        if index is not None:
            self._by_index[index] = call
        return call

    def final(self) -> Json:
        texts = {key: "".join(parts) for key, parts in self._texts.items()}
        message = {"role": "assistant", "content": None, **self._others, **texts}
        if self._calls:
            message["tool_calls"] = [call.native() for call in sorted(self._calls, key=lambda c: c.order)]
        return {"message": message, "usage": self._usage, "finish_reason": self._finish_reason}


class AnthropicAssembly:
    """The message is finished once an event has given a stop reason, or has stopped it."""

    def __init__(self) -> None:
        self.finished = False
        self._stop_reason: object = None
        self._usage: Json = {}
        self._blocks: dict[int, Json] = {}
        self._pieces: defaultdict[tuple[int, str], list[str]] = defaultdict(list)
        self._unclosed: set[int] = set()

    def add(self, event: Json) -> None:
        kind, index, delta = event.get("type"), event.get("index") or 0, object_at(event, "delta")
        if kind == "message_start":
            self._count(object_at(event, "message"))
        elif kind == "content_block_start":
            self._blocks[index] = deep_copy(object_at(event, "content_block"))
            self._unclosed.add(index)
        elif kind == "content_block_delta":
            self._add_delta(index, delta)
        elif kind == "content_block_stop":
            self._unclosed.discard(index)
        elif kind == "message_delta":
            self._count(event)
            self._stop_reason = delta.get("stop_reason") or self._stop_reason
            self.finished = self.finished or self._stop_reason is not None
        elif kind == "message_stop":
            self.finished = True

    def _count(self, holder: Json) -> None:
        """The counts are cumulative."""
        self._usage |= {key: count for key, count in object_at(holder, "usage").items() if count is not None}

    def _add_delta(self, index: int, delta: Json) -> None:
        block = self._blocks.setdefault(index, {"type": "thinking" if "thinking" in delta else "text"})
        for key in ("text", "thinking", "signature", "partial_json"):
            if isinstance(delta.get(key), str):
                self._pieces[index, key].append(delta[key])
        if "citation" in delta:
            block["citations"] = [*(block.get("citations") or ()), delta["citation"]]

    def final(self) -> Json:
        blocks: dict[int, Any] = {index: dict(block) for index, block in sorted(self._blocks.items())}
        for index in self._unclosed:
            if blocks[index].get("type") == "tool_use" and not blocks[index].get("input"):
                blocks[index]["input"] = ""  # Not `{}`, which would run the tool with its defaults.
        for (index, key), pieces in self._pieces.items():
            text = "".join(pieces)
            if key != "partial_json":
                blocks[index][key] = (blocks[index].get(key) or "") + text
            elif text.strip():
                blocks[index]["input"] = parsed_arguments(text)
        message = {"role": "assistant", "content": list(blocks.values())}
        return {"message": message, "usage": self._usage, "finish_reason": self._stop_reason}
