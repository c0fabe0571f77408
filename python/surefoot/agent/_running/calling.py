"""One tool call, from the model's request to the text that answers it."""

import asyncio
import logging
import time
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any, Protocol, runtime_checkable

from surefoot._common.coroutines import awaited
from surefoot._common.errors import Timeout
from surefoot.agent._builtins.todos import Plan
from surefoot.agent._messaging.events import EventHandler, ToolEvent, ToolEventType, milliseconds_since
from surefoot.agent._messaging.exchange import ToolOutcome
from surefoot.agent._messaging.messages import ToolCall
from surefoot.agent._providers.watching import tell
from surefoot.agent._tools.mcp_names import PREFIX
from surefoot.agent._tools.policy import (
    ExecutionPolicy,
    PermissionCallback,
    ToolCategory,
    denial,
    policy_scope,
    refusal,
)
from surefoot.agent._tools.results import result_text, status_of
from surefoot.agent._tools.tool import CLIverTool, error_result, invoke

_SHOWN = 500
_NO_SCOPE = nullcontext()


@runtime_checkable
class AnsweringGate(Protocol):
    """A `gate` that is first shown the tool itself, and may give the call's result in its place."""

    async def result_for(self, call: ToolCall, tool: CLIverTool) -> object:
        """None lets the call go on to the gate."""


@dataclass
class ToolCaller:
    """Runs the calls of one run. Every `tool.start` is closed by a `tool.end` or a `tool.error`."""

    handlers: Sequence[EventHandler]
    logger: logging.Logger
    mcp_client: Any
    permission_callback: PermissionCallback | None
    safety_overrides: Mapping[str, ToolCategory]
    gate: PermissionCallback | None
    policy: ExecutionPolicy | None
    plan: Plan
    timeout: float | None
    max_chars: int

    async def call(self, call: ToolCall, advertised: Mapping[str, CLIverTool]) -> ToolOutcome:
        """Only a tool in `advertised`, with whole arguments and with permission, runs."""
        if self.handlers:
            event = _event(ToolEventType.START, call, args=call.args)
            for handler in self.handlers:  # One that raises here ends the run, before the tool has acted.
                await awaited(handler(event))
        task, start = asyncio.current_task(), time.monotonic()
        cancellations = task.cancelling() if task else 0
        try:
            with _NO_SCOPE if self.policy is None else policy_scope(self.policy), self.plan.scope():
                result = await self._result(call, advertised.get(call.name))
            if task and task.cancelling() > cancellations:  # The tool swallowed it.
                raise asyncio.CancelledError
            text = result_text(result, self.max_chars)
        except (Exception, asyncio.CancelledError) as error:
            cancelled = isinstance(error, asyncio.CancelledError)
            reason = "the tool call was cancelled" if cancelled else str(error) or type(error).__name__
            await self._tell(ToolEventType.ERROR, call, error=reason, duration_ms=milliseconds_since(start))
            if task and task.cancelling() > cancellations:
                raise asyncio.CancelledError from error
            self.logger.debug("Tool %r raised", call.name, exc_info=True)
            return ToolOutcome(
                call=call, text=result_text(error_result(reason), self.max_chars), status="error"
            )
        if self.handlers:
            shown = text if len(text) <= _SHOWN else f"{text[: _SHOWN - 3]}..."
            await self._tell(ToolEventType.END, call, result=shown, duration_ms=milliseconds_since(start))
        return ToolOutcome(call=call, text=text, status=status_of(result))

    async def _result(self, call: ToolCall, tool: CLIverTool | None) -> object:
        if tool is not None and call.problem:
            return error_result(f"Tool '{call.name}' was not run: {call.problem}")
        reason = await refusal(call.name, call.args, tool, self.permission_callback, self.safety_overrides)
        if reason is None and tool is not None and self.gate is not None:
            if isinstance(self.gate, AnsweringGate) and (given := await self.gate.result_for(call, tool)):
                return given
            reason = await refusal(call.name, call.args, None, self.gate, None)
        if reason is not None:
            refused = denial(reason)
            await self._tell(ToolEventType.PERMISSION_DENIED, call, args=call.args, error=refused[0]["error"])
            return refused
        if call.name.startswith(PREFIX) and self.mcp_client is None:
            return error_result(
                "No MCP client configured" + ("" if tool else f": Tool '{call.name}' not found")
            )
        if tool is None:
            return error_result(f"Tool '{call.name}' not found")
        if self.timeout is None:
            return await self._run(call, tool)
        try:
            async with asyncio.timeout(self.timeout) as limit:
                return await self._run(call, tool)
        except TimeoutError:
            if limit.expired():
                raise Timeout(f"Tool '{call.name}' timed out after {self.timeout:g} seconds") from None
            raise

    async def _run(self, call: ToolCall, tool: CLIverTool) -> object:
        if call.name.startswith(PREFIX):
            return await awaited(self.mcp_client.call_tool(call.name, call.args))
        return await invoke(tool, call.args)

    async def _tell(self, kind: ToolEventType, call: ToolCall, **fields: Any) -> None:
        if self.handlers:
            await tell(self.handlers, _event(kind, call, **fields), self.logger)


def _event(kind: ToolEventType, call: ToolCall, **fields: Any) -> ToolEvent:
    return ToolEvent(event=kind, tool_name=call.name, tool_call_id=call.id, **fields)
