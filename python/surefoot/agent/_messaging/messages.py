"""Messages, and their forms in the two wire protocols."""

import json
import os
from itertools import groupby
from typing import Any, Literal, Self

from pydantic import BaseModel, Field

from surefoot._common.errors import InputError
from surefoot._native import deep_copy

Json = dict[str, Any]

PROTOCOLS = ("openai", "anthropic")

#: How many characters of unreadable arguments are quoted back to the model.
_QUOTED = 200
#: Checks, copies and logs of arguments recurse, and no real call comes near this.
_DEEPEST_ARGUMENTS = 64
_TOO_DEEP = f"its arguments are nested more than {_DEEPEST_ARGUMENTS} deep"


def check_protocol(protocol: str) -> None:
    if protocol not in PROTOCOLS:
        raise InputError(f"Unknown protocol {protocol!r}. Supported: {list(PROTOCOLS)}")


def new_id() -> str:
    """`str(uuid.uuid4())`, in a third of the time."""
    digits = os.urandom(16).hex()
    variant = "89ab"[int(digits[16], 16) & 3]
    return f"{digits[:8]}-{digits[8:12]}-4{digits[13:16]}-{variant}{digits[17:20]}-{digits[20:]}"


class ToolCall(BaseModel):
    """A model's request for a tool. If `problem` says why its arguments are unusable, it never runs."""

    id: str
    name: str
    args: dict[str, Any] = Field(default_factory=dict)
    problem: str | None = Field(default=None, exclude=True, repr=False)


class ToolCallChunk(BaseModel):
    """A piece of a streamed tool call."""

    index: int = 0
    id: str | None = None
    name: str | None = None
    args_delta: str | None = None


class UsageInfo(BaseModel):
    """Token counts, as the server reported them."""

    input_tokens: int
    output_tokens: int
    cache_read_input_tokens: int | None = None


class CLIverMessage(BaseModel):
    """One turn. `native` is the vendor's own form of it, which goes back to that vendor untouched."""

    id: str = Field(default_factory=new_id)
    role: Literal["system", "user", "assistant", "tool"]
    content: str | list[dict[Any, Any]] | None = None
    tool_calls: list[ToolCall] | None = None
    tool_call_id: str | None = None
    native: dict[str, Any] | None = None
    native_protocol: str | None = None
    trace: list[dict[str, Any]] | None = None

    @classmethod
    def from_native(cls, native: Json, protocol: str) -> Self:
        check_protocol(protocol)
        fields = _read_openai(native) if protocol == "openai" else _read_anthropic(native)
        return cls(**fields, native=native, native_protocol=protocol)

    def to_native(self, protocol: str) -> Json:
        check_protocol(protocol)
        if self.native is not None and self.native_protocol == protocol:
            native: Json = deep_copy(self.native)
            return native
        return _write_openai(self) if protocol == "openai" else _write_anthropic(self)

    def model_dump(self, *, exclude_none: bool = True, **options: Any) -> Json:
        return super().model_dump(exclude_none=exclude_none, **options)

    @property
    def text(self) -> str | None:
        return self.content if isinstance(self.content, str) else None

    @property
    def is_multimodal(self) -> bool:
        return isinstance(self.content, list)

    @property
    def has_tool_calls(self) -> bool:
        return bool(self.tool_calls)

    @property
    def is_tool_result(self) -> bool:
        return self.role == "tool"


def read_reply(native: Json, protocol: str, *, cut: bool) -> CLIverMessage:
    """A model's message. If the server `cut` it short, a last call that may be unfinished will not run."""
    message = CLIverMessage.from_native(native, protocol)
    if protocol == "anthropic" and message.content and isinstance(native.get("content"), list):
        message.content = _running_text(native["content"])
    if not message.content and (refusal := refusal_in(native)):
        message.content = refusal
    if cut and message.tool_calls:
        if protocol == "openai":  # Arguments that parse are whole, unless none had been written yet.
            arguments = (native["tool_calls"][-1].get("function") or {}).get("arguments")
            unfinished = not (isinstance(arguments, str) and arguments.strip())
        else:
            unfinished = native["content"][-1].get("type") == "tool_use"
        if unfinished:
            message.tool_calls[-1].problem = "the reply was cut off before its arguments were complete"
    if any(call.problem == _TOO_DEEP for call in message.tool_calls or ()):
        message.native = None  # It still holds those arguments, so the message goes back as it was read.
    return message


def refusal_in(native: Json) -> str | None:
    """OpenAI puts a model's refusal beside the content, and calls the reply finished."""
    refusal = native.get("refusal")
    return refusal if refusal and isinstance(refusal, str) else None


def _running_text(blocks: list[Any]) -> str:
    """Citations split a sentence into adjacent blocks. Only a block of another kind starts a new line."""
    runs = groupby(blocks, lambda block: isinstance(block, dict) and block.get("type") == "text")
    return "\n".join("".join(_texts(list(run))) for is_text, run in runs if is_text)


def text_of(message: CLIverMessage) -> str:
    """All the text in a message, whether its content is a string or parts."""
    if isinstance(message.content, list):
        return "".join(_texts(message.content))
    return message.content or ""


def _texts(blocks: list[Any]) -> list[str]:
    return [b.get("text") or "" for b in blocks if isinstance(b, dict) and b.get("type") == "text"]


def _call(call_id: str | None, name: str | None, arguments: object, raw: object) -> ToolCall:
    if _is_too_deep(arguments):
        return ToolCall(id=call_id or "", name=name or "", problem=_TOO_DEEP)
    if isinstance(arguments, dict):
        own = deep_copy(arguments) if arguments is raw else arguments
        return ToolCall(id=call_id or "", name=name or "", args=own)
    quoted = (raw if isinstance(raw, str) else json.dumps(raw, default=str))[:_QUOTED]
    problem = f"its arguments are not a complete JSON object: {quoted}"
    return ToolCall(id=call_id or "", name=name or "", problem=problem)


def _is_too_deep(arguments: object) -> bool:
    level = [arguments]
    for _ in range(_DEEPEST_ARGUMENTS + 1):
        holders = (each for each in level if isinstance(each, dict | list))
        level = [item for each in holders for item in (each.values() if isinstance(each, dict) else each)]
        if not level:
            return False
    return True


def parsed_arguments(text: str) -> object:
    """The value that `text` holds. Text that is not JSON is returned as it is."""
    try:
        return json.loads(text) if text.strip() else {}
    except (ValueError, RecursionError):
        return text


def _read_openai(native: Json) -> Json:
    calls = []
    for call in native.get("tool_calls") or ():
        function = call.get("function") or {}
        raw = function.get("arguments")
        arguments = parsed_arguments(raw) if isinstance(raw, str) else {} if raw is None else raw
        calls.append(_call(call.get("id"), function.get("name"), arguments, raw))
    content = native.get("content")
    return {
        "role": native.get("role") or "assistant",
        "content": (content or None) if calls else content,
        "tool_calls": calls or None,
        "tool_call_id": native.get("tool_call_id"),
    }


def _read_anthropic(native: Json) -> Json:
    role, blocks = native.get("role") or "assistant", native.get("content")
    if not isinstance(blocks, list):
        return {"role": role, "content": blocks}
    calls = []
    for block in blocks:
        kind = block.get("type") if isinstance(block, dict) else None
        if kind == "tool_result":
            result = block.get("content")
            text = "".join(_texts(result)) if isinstance(result, list) else result
            return {"role": "tool", "content": text, "tool_call_id": block.get("tool_use_id")}
        if kind == "tool_use":
            raw = block.get("input", {})
            calls.append(_call(block.get("id"), block.get("name"), raw, raw))
    texts = _texts(blocks)
    return {"role": role, "content": "\n".join(texts) if texts else None, "tool_calls": calls or None}


def _write_openai(message: CLIverMessage) -> Json:
    native: Json = {"role": message.role, "content": deep_copy(message.content)}
    if message.tool_call_id is not None:
        native["tool_call_id"] = message.tool_call_id
    if message.tool_calls:
        native["tool_calls"] = [
            {
                "id": call.id,
                "type": "function",
                "function": {"name": call.name, "arguments": json.dumps(call.args, ensure_ascii=False)},
            }
            for call in message.tool_calls
        ]
    return native


def _write_anthropic(message: CLIverMessage) -> Json:
    content = message.content
    parts = [_anthropic_block(part) for part in content] if isinstance(content, list) else []
    if message.role == "tool":
        result = {
            "type": "tool_result",
            "tool_use_id": message.tool_call_id,
            "content": parts or content or "",
        }
        return {"role": "user", "content": [result]}
    if content and isinstance(content, str):
        parts = [{"type": "text", "text": content}]
    for call in message.tool_calls or ():
        parts.append({"type": "tool_use", "id": call.id, "name": call.name, "input": deep_copy(call.args)})
    return {"role": message.role, "content": parts}


def _anthropic_block(part: Json) -> Json:
    """Content parts are kept in OpenAI's shape, which differs from Anthropic's for images."""
    image = part.get("image_url") if part.get("type") == "image_url" else None
    url = image.get("url") if isinstance(image, dict) else image
    if not isinstance(url, str):
        block: Json = deep_copy(part)
        return block
    if url[:5].lower() != "data:":
        return {"type": "image", "source": {"type": "url", "url": url}}
    header, _, data = url[5:].partition(",")
    return {"type": "image", "source": {"type": "base64", "media_type": header.split(";")[0], "data": data}}
