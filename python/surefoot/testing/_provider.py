"""A provider that follows a script."""

import asyncio
import json
import re
from collections import deque
from collections.abc import AsyncGenerator
from itertools import count
from typing import Any

from surefoot._common.arguments import wrong_type
from surefoot._common.coroutines import awaited
from surefoot._common.errors import ModelError
from surefoot.agent._messaging.exchange import CLIverMessageChunk, CLIverRequest, CLIverResponse
from surefoot.agent._messaging.messages import CLIverMessage, ToolCall, ToolCallChunk, UsageInfo, text_of
from surefoot.agent._providers.bindings import ModelBinding, ModelBindings
from surefoot.agent._providers.provider import Provider

_Part = str | ToolCall | BaseException


def tool_call(name: str, /, **arguments: Any) -> ToolCall:
    """A step of a script: the model calls a tool. The provider gives the call an id."""
    return ToolCall(id="", name=name, args=arguments)


class ScriptedProvider(Provider):
    """Answers each request with the next step of its script, and keeps the requests in `requests`.

    A step is one of:

    - a str: that answer, which streams a word at a time;
    - a `tool_call(...)`;
    - an exception, which is raised;
    - a list of these, as one reply. Each str is one chunk, and an exception breaks the stream there;
    - a sync or async function from the request to any of these.

    A request past the end of the script is an error, unless `repeat_last` is set. Usage counts words.
    """

    protocol = "openai"
    brand = "scripted"

    def __init__(self, *steps: object, repeat_last: bool = False) -> None:
        super().__init__("", "")
        self.steps = deque(steps)
        self.requests: list[CLIverRequest] = []
        self._repeat_last = repeat_last
        self._ids = count(1)

    def binding(self, **params: Any) -> ModelBinding:
        return ModelBinding.llm(**{"model": "scripted", "provider": self, **params})

    def bindings(self, **params: Any) -> ModelBindings:
        return ModelBindings(llm=self.binding(**params))

    async def chat(self, request: CLIverRequest) -> CLIverResponse:
        parts = await self._next(request)
        for part in parts:
            if isinstance(part, BaseException):
                raise part
        return _response(request, parts)

    async def stream(self, request: CLIverRequest) -> AsyncGenerator[CLIverMessageChunk, None]:
        parts, indexes = await self._next(request), count()
        for part in parts:
            if isinstance(part, BaseException):
                raise part
            if isinstance(part, str):
                yield CLIverMessageChunk(content=part)
            else:
                arguments = json.dumps(part.args, ensure_ascii=False)
                piece = ToolCallChunk(index=next(indexes), id=part.id, name=part.name, args_delta=arguments)
                yield CLIverMessageChunk(tool_call_chunks=[piece])
            await asyncio.sleep(0)
        response = _response(request, parts)
        yield CLIverMessageChunk(native=response.message.native, usage=response.usage)

    async def _next(self, request: CLIverRequest) -> list[_Part]:
        self.requests.append(request)
        if not self.steps:
            raise ModelError(f"the script has no step for request {len(self.requests)}")
        step = self.steps[0] if self._repeat_last and len(self.steps) == 1 else self.steps.popleft()
        await asyncio.sleep(0)  # As with a real server, other tasks get a turn.
        if callable(step):
            step = await awaited(step(request))
        if isinstance(step, str):
            return re.findall(r"\s*\S+|\s+", step)
        return [self._part(part) for part in (step if isinstance(step, list | tuple) else [step])]

    def _part(self, part: object) -> _Part:
        if not isinstance(part, _Part):
            raise wrong_type("a step", "a str, a tool_call(), an exception or a list of those", part)
        if isinstance(part, ToolCall) and not part.id:
            return part.model_copy(update={"id": f"call_{next(self._ids)}"})
        return part


def _response(request: CLIverRequest, parts: list[_Part]) -> CLIverResponse:
    """Through the wire form, so that chat and streams give the same message."""
    text = "".join(part for part in parts if isinstance(part, str))
    calls = [part for part in parts if isinstance(part, ToolCall)]
    native = CLIverMessage(role="assistant", content=text, tool_calls=calls).to_native("openai")
    read = sum(len(text_of(message).split()) for message in request.messages)
    return CLIverResponse(
        message=CLIverMessage.from_native(native, "openai"),
        usage=UsageInfo(input_tokens=read, output_tokens=len(text.split()) + len(calls)),
    )
