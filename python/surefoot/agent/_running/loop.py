"""The Re-Act loop: ask the model, run the tools that it calls, and ask again. Chat and streams share it."""

from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from dataclasses import dataclass, field

from surefoot._common.coroutines import awaited
from surefoot._common.finish_reasons import CUTS
from surefoot.agent._messaging.errors import BadReply
from surefoot.agent._messaging.exchange import (
    CLIverMessageChunk,
    CLIverRequest,
    CLIverResponse,
    StopReason,
    ToolOutcome,
    said,
)
from surefoot.agent._messaging.messages import CLIverMessage, Json, ToolCall, UsageInfo, read_reply
from surefoot.agent._providers.provider import Provider
from surefoot.agent._providers.replies import closed_after
from surefoot.agent._providers.watching import WATCH, Watch
from surefoot.agent._running.calling import ToolCaller
from surefoot.agent._tools.tool import CLIverTool

#: Sync or async. It gets each tool call's whole text, before the model does.
ToolResultHandler = Callable[[ToolOutcome], Awaitable[None] | None]

_TOO_MANY_ERRORS = (
    "Tool calls failed repeatedly. Please check the tool arguments or try a different approach."
)
_TOO_MANY_REQUESTS = "Reached maximum iterations without a final answer."
_SKIPPED = "Error: the tool was not run, as earlier calls failed repeatedly"


@dataclass
class Run:
    """The state of one call of `chat` or `stream`."""

    provider: Provider
    model: str
    options: Json
    #: It ends with the user's new message.
    messages: list[CLIverMessage]
    #: The tools to advertise in the next request.
    tools: Callable[[], list[CLIverTool]]
    caller: ToolCaller
    max_iterations: int
    max_consecutive_errors: int
    on_tool_result: ToolResultHandler | None
    streaming: bool

    _trace: list[Json] = field(default_factory=list)
    _outcomes: list[ToolOutcome] = field(default_factory=list)
    _total: UsageInfo | None = None
    _failures: int = 0

    def __post_init__(self) -> None:
        self._first_new = len(self.messages) - 1
        self._watch = Watch(self.caller.handlers)

    async def steps(self) -> AsyncGenerator[CLIverMessageChunk | CLIverResponse, None]:
        """The chunks to forward, if it is streaming, and then the response that ends the run."""
        for iteration in range(self.max_iterations):
            tools = self.tools()
            request = CLIverRequest(
                messages=self.messages, tools=tools or None, model=self.model, options=self.options
            )
            if self.streaming:
                async with aclosing(self._stream(request)) as pieces:
                    async for piece in pieces:
                        if isinstance(piece, CLIverResponse):
                            reply = piece
                        else:
                            yield piece
            else:
                reply = await self._chat(request)
            self._record(iteration, reply)
            cut = reply.stop_reason if reply.stop_reason in CUTS else None
            # A limit on tokens spoils only the call that it cuts. After any other cut, none can be trusted.
            if reply.message.tool_calls and cut not in (None, "length"):
                reply.message = CLIverMessage(role="assistant", content=reply.message.content)
            if not reply.message.tool_calls:
                yield self._end(reply, cut or "answer")
                return
            self.messages.append(reply.message)
            if not await self._call_tools(reply.message.tool_calls, {tool.name: tool for tool in tools}):
                yield self._end(said(_TOO_MANY_ERRORS, usage=reply.usage), "tool_errors")
                return
        yield self._end(said(_TOO_MANY_REQUESTS), "max_iterations")

    async def _chat(self, request: CLIverRequest) -> CLIverResponse:
        token = WATCH.set(self._watch)
        try:
            return await self.provider.chat(request)
        finally:
            WATCH.reset(token)

    async def _stream(
        self, request: CLIverRequest
    ) -> AsyncGenerator[CLIverMessageChunk | CLIverResponse, None]:
        last = None
        async with closed_after(aiter(self.provider.stream(request))) as chunks:
            while True:
                token = WATCH.set(self._watch)  # Never across a yield, where the consumer would see it.
                try:
                    chunk = await anext(chunks, None)
                finally:
                    WATCH.reset(token)
                if chunk is None:
                    break
                if chunk.native is not None:
                    last = chunk
                elif chunk.content or chunk.vendor_ext:
                    yield CLIverMessageChunk(content=chunk.content, vendor_ext=chunk.vendor_ext)
        if last is None or last.native is None:
            raise BadReply("the provider's stream ended without a final native message")
        yield CLIverResponse(
            message=read_reply(last.native, self.provider.protocol, cut=last.stop_reason in CUTS),
            usage=last.usage,
            request_info=self._watch.dumps.request(request),
            stop_reason=last.stop_reason,
        )

    def _record(self, iteration: int, reply: CLIverResponse) -> None:
        entry: Json = {
            "iteration": iteration,
            "model": self.model,
            "provider": self.provider.provider_name(),
            "request": reply.request_info,
        }
        message = self._watch.dumps.of(reply.message)
        if self.streaming:
            entry |= {"message": message, "usage": reply.usage and reply.usage.model_dump()}
        else:
            entry |= {"response": reply.message.native, "message": message}
        self._trace.append(entry)
        self._total = total_of(self._total, reply.usage)

    async def _call_tools(self, calls: list[ToolCall], advertised: dict[str, CLIverTool]) -> bool:
        """Whether the run may go on."""
        for position, call in enumerate(calls):
            outcome = await self.caller.call(call, advertised)
            self._outcomes.append(outcome)
            self._answer(call, outcome.text)
            if self.on_tool_result is not None:
                await awaited(self.on_tool_result(outcome))
            self._failures = 0 if outcome.status == "ok" else self._failures + 1
            if self._failures and self._failures >= self.max_consecutive_errors:
                for skipped in calls[position + 1 :]:  # A server refuses a history with an unanswered call.
                    self._answer(skipped, _SKIPPED)
                return False
        return True

    def _answer(self, call: ToolCall, text: str) -> None:
        self.messages.append(CLIverMessage(role="tool", content=text, tool_call_id=call.id))

    def _end(self, response: CLIverResponse, reason: StopReason) -> CLIverResponse:
        response.message.trace = self._trace
        vars(response).update(
            stop_reason=reason,
            total_usage=self._total,
            new_messages=[*self.messages[self._first_new :], response.message],
            tool_results=self._outcomes,
        )
        return response


def total_of(total: UsageInfo | None, usage: UsageInfo | None) -> UsageInfo | None:
    if total is None or usage is None:
        return total or usage
    cached = [count for each in (total, usage) if (count := each.cache_read_input_tokens) is not None]
    return UsageInfo(
        input_tokens=total.input_tokens + usage.input_tokens,
        output_tokens=total.output_tokens + usage.output_tokens,
        cache_read_input_tokens=sum(cached) if cached else None,
    )
