"""The OpenAI chat-completions protocol."""

import json
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, ClassVar

from surefoot.agent._messaging.errors import BadReply
from surefoot.agent._messaging.exchange import CLIverMessageChunk, CLIverRequest
from surefoot.agent._messaging.messages import (
    CLIverMessage,
    Json,
    ToolCallChunk,
    UsageInfo,
    refusal_in,
    text_of,
)
from surefoot.agent._providers.assembly import arguments_text, first_choice
from surefoot.agent._providers.replies import object_at, quoted
from surefoot.agent._providers.tool_names import ToolNames, plain_name
from surefoot.agent._providers.wire import Codec, WireProvider
from surefoot.agent._tools.tool import CLIverTool

TEXT_PATHS = {"embed": "/embeddings", "rerank": "/rerank"}

_LONGEST_NAME = 64


class OpenAIProvider(WireProvider):
    """OpenAI, and any server that speaks its protocol."""

    protocol = "openai"
    brand = "openai"
    default_base_url = "https://api.openai.com/v1"
    _media_gen_urls: ClassVar[Mapping[str, str]] = {
        "image": "/images/generations",
        "video": "/videos/generations",
        "tts": "/audio/speech",
        "asr": "/audio/transcriptions",
        **TEXT_PATHS,
    }

    def tool_to_native(self, tool: CLIverTool) -> Json:
        return tool.to_openai_schema()

    def _codec(self, request: CLIverRequest, options: Json) -> Codec:
        own = [tool.name for tool in request.tools or ()]
        # Names that the protocol allows go first, so that no other takes their place.
        names = ToolNames(
            sorted(own, key=lambda name: name != plain_name(name, _LONGEST_NAME)), _LONGEST_NAME
        )
        body = {
            "model": request.model,
            "messages": [_with_calls_named(names.sent, _sent(message)) for message in request.messages],
            **options,
        }
        if request.tools:
            body["tools"] = [_named(names.sent, self.tool_to_native(tool)) for tool in request.tools]
        if isinstance(choice := body.get("tool_choice"), dict):
            body["tool_choice"] = _choice_named(names.sent, choice)
        return Codec(body, _unpack, partial(_chunk, names), _usage, partial(_with_calls_named, names.own))


def _named(rename: Callable[[str], str], entry: Any) -> Any:
    """A tool, a call or a choice, with its function's name changed."""
    if not isinstance(entry, dict) or not isinstance(name := object_at(entry, "function").get("name"), str):
        return entry
    return {**entry, "function": {**entry["function"], "name": rename(name)}}


def _with_calls_named(rename: Callable[[str], str], message: Json) -> Json:
    if not isinstance(calls := message.get("tool_calls"), list):
        return message
    return {**message, "tool_calls": [_named(rename, call) for call in calls]}


def _choice_named(rename: Callable[[str], str], choice: Json) -> Any:
    allowed = object_at(choice, "allowed_tools")
    if not isinstance(tools := allowed.get("tools"), list):
        return _named(rename, choice)
    return {**choice, "allowed_tools": {**allowed, "tools": [_named(rename, tool) for tool in tools]}}


def _sent(message: CLIverMessage) -> Json:
    native = message.to_native("openai")
    if native.get("content") is None and not native.get("tool_calls"):  # Only calls excuse a null.
        native["content"] = text_of(message)
    if message.tool_calls:
        # Servers parse the calls in the history, and refuse all of it over one that is not a JSON string.
        for call, written in zip(message.tool_calls, native.get("tool_calls") or (), strict=False):
            function = object_at(written, "function")
            if call.problem or isinstance(function.get("arguments"), dict):
                function["arguments"] = json.dumps(call.args, ensure_ascii=False)
    return native


def _unpack(reply: Json) -> tuple[Json, object, object]:
    choices = reply.get("choices")
    choice = choices[0] if choices and isinstance(choices, list) else None
    if not isinstance(choice, dict) or not isinstance(choice.get("message"), dict):
        raise BadReply(f"the server's reply holds no message: {quoted(reply)}")
    return choice["message"], reply.get("usage"), choice.get("finish_reason")


def _chunk(names: ToolNames, frame: Json) -> CLIverMessageChunk | None:
    if (choice := first_choice(frame)) is None:
        return None
    delta = object_at(choice, "delta")
    calls = [
        ToolCallChunk(
            index=call.get("index") or 0,
            id=call.get("id"),
            name=object_at(_named(names.own, call), "function").get("name"),
            args_delta=arguments_text(object_at(call, "function")),
        )
        for call in delta.get("tool_calls") or ()
    ]
    reasoning = delta.get("reasoning_content")
    return CLIverMessageChunk(
        content=refusal_in(delta) or delta.get("content"),
        tool_call_chunks=calls or None,
        vendor_ext={"reasoning_content": reasoning} if reasoning else {},
    )


def _usage(usage: Json) -> UsageInfo:
    return UsageInfo(
        input_tokens=usage.get("prompt_tokens") or 0, output_tokens=usage.get("completion_tokens") or 0
    )
