"""The Anthropic messages protocol."""

from functools import cached_property, partial

from surefoot.agent._messaging.errors import BadReply
from surefoot.agent._messaging.exchange import CLIverMessageChunk, CLIverRequest
from surefoot.agent._messaging.messages import CLIverMessage, Json, ToolCallChunk, UsageInfo
from surefoot.agent._providers.replies import object_at, quoted
from surefoot.agent._providers.thinking import StaleThinking, is_thinking
from surefoot.agent._providers.tool_names import ToolNames
from surefoot.agent._providers.wire import Codec, WireProvider
from surefoot.agent._tools.tool import CLIverTool

_DEFAULT_MAX_TOKENS = 4096
_LONGEST_NAME = 128
_NOTHING_SAID = "(empty message)"


class AnthropicProvider(WireProvider):
    """Anthropic, and any server that speaks its protocol."""

    protocol = "anthropic"
    brand = "anthropic"
    default_base_url = "https://api.anthropic.com"

    def tool_to_native(self, tool: CLIverTool) -> Json:
        return tool.to_anthropic_schema()

    @cached_property
    def _stale(self) -> StaleThinking:
        return StaleThinking()

    def _codec(self, request: CLIverRequest, options: Json) -> Codec:
        names = ToolNames([tool.name for tool in request.tools or ()], _LONGEST_NAME)
        turns = self._stale.removed_from(_turns(request.messages, names))
        body = {**options, "model": request.model, "messages": turns}
        limits = body.get("max_tokens"), body.pop("max_completion_tokens", None), _DEFAULT_MAX_TOKENS
        body["max_tokens"] = next(limit for limit in limits if limit is not None)
        if system := [text for m in request.messages if m.role == "system" and (text := _system_text(m))]:
            body["system"] = "\n\n".join(system)
        if request.tools:
            body["tools"] = [self._advertised(tool, names) for tool in request.tools]
        if isinstance(chosen := object_at(body, "tool_choice").get("name"), str):
            body["tool_choice"] = {**body["tool_choice"], "name": names.sent(chosen)}
        restore, second_try = partial(_restored, names), partial(self._stale.second_try, body)
        return Codec(body, _unpack, _Chunks(names).of, _usage, restore, second_try)

    def _advertised(self, tool: CLIverTool, names: ToolNames) -> Json:
        native = self.tool_to_native(tool)
        return {**native, "name": names.sent(native["name"])} if "name" in native else native


def _restored(names: ToolNames, message: Json) -> Json:
    if not isinstance(blocks := message.get("content"), list):
        return message
    named = [{**b, "name": names.own(b.get("name"))} if _is(b, "tool_use") else b for b in blocks]
    return {**message, "content": named}


def _is(block: object, kind: str) -> bool:
    return isinstance(block, dict) and block.get("type") == kind


def _system_text(message: CLIverMessage) -> str:
    if isinstance(message.content, list):
        return "\n".join(block.get("text") or "" for block in message.content if _is(block, "text"))
    return message.content or ""


def _turns(messages: list[CLIverMessage], names: ToolNames) -> list[Json]:
    turns: list[Json] = []
    after_result = False
    for message in messages:
        if message.role == "system":
            continue
        native = message.to_native("anthropic")
        native["content"] = _without_blanks(native.get("content"))
        if all(map(is_thinking, native["content"])):  # The server refuses a turn that says nothing.
            if message.role == "assistant":
                continue
            native["content"] = [{"type": "text", "text": _NOTHING_SAID}]
        if message.tool_calls and isinstance(native.get("content"), list):
            for block in native["content"]:
                if _is(block, "tool_use"):
                    block["name"] = names.sent(block.get("name") or "")
                    if not isinstance(block.get("input"), dict):  # The server would refuse the history.
                        block["input"] = {}
        if message.role == "tool" and after_result:
            turns[-1]["content"] += native["content"]
        else:
            turns.append(native)
        after_result = message.role == "tool"
    return turns


def _without_blanks(content: str | list[Json] | None) -> str | list[Json]:
    if isinstance(content, list):
        return [block for block in content if not _is(block, "text") or (block.get("text") or "").strip()]
    return content if content and content.strip() else []


def _unpack(reply: Json) -> tuple[Json, object, object]:
    if not isinstance(reply.get("content"), list | str):
        raise BadReply(f"the server's reply holds no message: {quoted(reply)}")
    message = {"role": reply.get("role") or "assistant", "content": reply["content"]}
    return message, reply.get("usage"), reply.get("stop_reason")


class _Chunks:
    """Makes the chunks of one stream, whose texts add up to the text of its whole message."""

    def __init__(self, names: ToolNames) -> None:
        self._names = names
        self._has_text = self._is_in_text = False

    def of(self, event: Json) -> CLIverMessageChunk | None:
        index = event.get("index") or 0
        if event.get("type") == "content_block_start":
            return self._opening(index, object_at(event, "content_block"))
        if event.get("type") == "content_block_delta":
            delta = object_at(event, "delta")
            if _is(delta, "text_delta"):
                return CLIverMessageChunk(content=delta.get("text") or "")
            if _is(delta, "thinking_delta"):
                return CLIverMessageChunk(vendor_ext={"thinking": delta.get("thinking") or ""})
            if _is(delta, "input_json_delta"):
                call = ToolCallChunk(index=index, args_delta=delta.get("partial_json") or "")
                return CLIverMessageChunk(tool_call_chunks=[call])
        return None

    def _opening(self, index: int, block: Json) -> CLIverMessageChunk | None:
        gap = "\n" if self._has_text and not self._is_in_text else ""
        self._is_in_text = _is(block, "text")
        self._has_text |= self._is_in_text
        if _is(block, "tool_use"):
            call = ToolCallChunk(
                index=index, id=block.get("id"), name=self._names.own(block.get("name") or "")
            )
            return CLIverMessageChunk(tool_call_chunks=[call])
        if self._is_in_text and (text := gap + (block.get("text") or "")):
            return CLIverMessageChunk(content=text)
        return None


def _usage(usage: Json) -> UsageInfo:
    return UsageInfo(
        input_tokens=usage.get("input_tokens") or 0,
        output_tokens=usage.get("output_tokens") or 0,
        cache_read_input_tokens=usage.get("cache_read_input_tokens"),
    )
