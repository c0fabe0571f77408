"""`AgentCore`: the settings of an agent, and its ways into the loop."""

import json
import logging
import math
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import fields
from typing import TYPE_CHECKING, Any, Self

from surefoot._common.arguments import check_count, check_number, wrong_type
from surefoot._common.errors import InputError
from surefoot.agent._builtins.todos import Plan
from surefoot.agent._messaging.events import EventHandler
from surefoot.agent._messaging.exchange import LIMITS, CLIverMessageChunk, CLIverResponse
from surefoot.agent._messaging.media import MediaContent
from surefoot.agent._messaging.messages import CLIverMessage
from surefoot.agent._providers.bindings import Lease, ModelBindings
from surefoot.agent._running.calling import ToolCaller
from surefoot.agent._running.loop import Run, ToolResultHandler
from surefoot.agent._running.opening import Call, CandidateSelector, ToolSelector, opening
from surefoot.agent._running.purposes import OtherPurposes
from surefoot.agent._skills import Skill, SkillManager, SkillSearch, SkillSelector, prepare_skill_run
from surefoot.agent._tools.policy import ExecutionPolicy, PermissionCallback, ToolCategory, check_overrides
from surefoot.agent._tools.tool import CLIverTool, ToolRegistry

if TYPE_CHECKING:
    from surefoot.agent.mcp import MCPClient

TRACE_KEY = "__llm_trace__"

_CALL_FIELDS = frozenset(each.name for each in fields(Call))


class AgentCore(OtherPurposes):
    """A model with tools. It keeps no conversation, and one instance serves any number of calls at once.

    A tool that runs past `tool_timeout` seconds is cancelled, and a result is cut at `max_tool_result_chars`.
    """

    def __init__(
        self,
        bindings: ModelBindings,
        builtin_tools: list[CLIverTool] | None = None,
        mcp_client: "MCPClient | None" = None,
        skill_manager: SkillManager | None = None,
        *,
        skill_selector: SkillSelector | None = None,
        skill_search: SkillSearch | None = None,
        skill_summary_limit: int = 10,
        tool_selector: ToolSelector | None = None,
        candidate_selector: CandidateSelector | None = None,
        permission_callback: PermissionCallback | None = None,
        execution_policy: ExecutionPolicy | None = None,
        safety_overrides: dict[str, ToolCategory] | None = None,
        on_event: EventHandler | None = None,
        max_consecutive_errors: int = 5,
        builtin_system_prompt: str | None = None,
        logger: logging.Logger | None = None,
        tool_timeout: float | None = None,
        max_tool_result_chars: int = 1_000_000,
    ) -> None:
        if bindings is not None and not hasattr(bindings, "bound_purposes"):
            raise wrong_type("bindings", "ModelBindings, with the chat model as bindings.llm", bindings)
        llm = None if bindings is None else bindings.get("llm")
        if llm is None:
            raise InputError("AgentCore requires an LLM binding: set bindings.llm to a ModelBinding.llm(...)")
        check_overrides(safety_overrides)
        if tool_timeout is not None:
            check_number("tool_timeout", tool_timeout, 0, math.inf)
        self.bindings = bindings
        self.llm = llm
        self.tool_registry = ToolRegistry(builtin_tools)
        self.mcp_client = mcp_client
        self.skill_manager = skill_manager
        self.skill_selector = skill_selector
        self.skill_search = skill_search
        self.skill_summary_limit = check_count("skill_summary_limit", skill_summary_limit, 0)
        self.tool_selector = tool_selector
        self.candidate_selector = candidate_selector
        self.permission_callback = permission_callback
        self.execution_policy = execution_policy
        self.safety_overrides = {} if safety_overrides is None else safety_overrides
        self.on_event = on_event
        self.max_consecutive_errors = max_consecutive_errors
        self.logger = logger or logging.getLogger("cliver_core.agent")
        self.tool_timeout = tool_timeout
        self.max_tool_result_chars = check_count("max_tool_result_chars", max_tool_result_chars, 1)
        self._builtin_system_prompt = builtin_system_prompt
        self._plan = Plan()

    async def chat(
        self,
        user_input: str,
        *,
        system_prompt: str | None = None,
        conversation: list[CLIverMessage] | None = None,
        media: list[MediaContent] | None = None,
        extra_tools: list[CLIverTool] | None = None,
        mcp_servers: list[str] | None = None,
        tool_filter: Callable[[CLIverTool], bool] | None = None,
        options: dict[str, Any] | None = None,
        max_iterations: int = 50,
        execution_policy: ExecutionPolicy | None = None,
        skill_dispatch: bool = True,
        on_event: EventHandler | None = None,
        gate: PermissionCallback | None = None,
        on_tool_result: ToolResultHandler | None = None,
    ) -> CLIverResponse:
        """Runs the loop to its end. A limit is a response too, which `stop_reason` tells from an answer.

        `gate` is asked last about every call that is going to run, even of a safe tool. `on_tool_result`
        gets each call's whole text before the model does.
        """
        return await self._response(_call(locals()))

    async def stream(
        self,
        user_input: str,
        *,
        system_prompt: str | None = None,
        conversation: list[CLIverMessage] | None = None,
        media: list[MediaContent] | None = None,
        extra_tools: list[CLIverTool] | None = None,
        mcp_servers: list[str] | None = None,
        tool_filter: Callable[[CLIverTool], bool] | None = None,
        options: dict[str, Any] | None = None,
        max_iterations: int = 50,
        execution_policy: ExecutionPolicy | None = None,
        skill_dispatch: bool = True,
        on_event: EventHandler | None = None,
        gate: PermissionCallback | None = None,
        on_tool_result: ToolResultHandler | None = None,
    ) -> AsyncGenerator[CLIverMessageChunk, None]:
        """`chat`, with each request's text as it arrives. The last chunk has the trace and the `response`."""
        async with aclosing(self._steps(_call(locals()), streaming=True)) as steps:
            async for step in steps:
                if isinstance(step, CLIverResponse):
                    response = step
                else:
                    yield step
        if response.stop_reason in LIMITS:
            yield CLIverMessageChunk(content=response.message.text, stop_reason=response.stop_reason)
        trace = json.dumps(response.message.trace, ensure_ascii=False, default=str)
        yield CLIverMessageChunk(
            vendor_ext={TRACE_KEY: trace}, stop_reason=response.stop_reason, response=response
        )

    async def run_skill(
        self,
        skill: Skill | str,
        user_input: str,
        *,
        system_prompt: str | None = None,
        conversation: list[CLIverMessage] | None = None,
        media: list[MediaContent] | None = None,
        extra_tools: list[CLIverTool] | None = None,
        mcp_servers: list[str] | None = None,
        options: dict[str, Any] | None = None,
        max_iterations: int = 50,
        execution_policy: ExecutionPolicy | None = None,
        on_event: EventHandler | None = None,
        gate: PermissionCallback | None = None,
        on_tool_result: ToolResultHandler | None = None,
    ) -> CLIverResponse:
        """`chat`, following one skill and with only the tools that it allows."""
        call = _call(locals())
        run = prepare_skill_run(
            skill, self.skill_manager, system_prompt, execution_policy, self.execution_policy
        )
        call.skill_run, call.system_prompt, call.execution_policy = (
            run,
            run.system_prompt,
            run.execution_policy,
        )
        return await self._response(call)

    async def aclose(self) -> None:
        """Closes the providers that the bindings built. Running calls finish; the MCP client stays open."""
        await self.bindings.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.aclose()

    async def _response(self, call: Call) -> CLIverResponse:
        [response] = [step async for step in self._steps(call, streaming=False)]
        assert isinstance(response, CLIverResponse)
        return response

    async def _steps(
        self, call: Call, *, streaming: bool
    ) -> AsyncGenerator[CLIverMessageChunk | CLIverResponse, None]:
        llm = self.llm
        caller = ToolCaller(
            handlers=[handler for handler in (self.on_event, call.on_event) if handler is not None],
            logger=self.logger,
            mcp_client=self.mcp_client,
            permission_callback=self.permission_callback,
            safety_overrides=self.safety_overrides,
            gate=call.gate,
            policy=self.execution_policy if call.execution_policy is None else call.execution_policy,
            plan=self._plan.for_call(),
            timeout=self.tool_timeout,
            max_chars=self.max_tool_result_chars,
        )
        # Before a provider is built, so that a fault in the tools or the skill is the one reported.
        messages, tools = await opening(self, call)
        async with Lease(llm) as provider:
            run = Run(
                provider=provider,
                model=llm.model,
                options={**llm.params, **(call.options or {})},
                messages=messages,
                tools=tools,
                caller=caller,
                max_iterations=call.max_iterations,
                max_consecutive_errors=self.max_consecutive_errors,
                on_tool_result=call.on_tool_result,
                streaming=streaming,
            )
            async with aclosing(run.steps()) as steps:
                async for step in steps:
                    yield step


def _call(arguments: dict[str, Any]) -> Call:
    return Call(**{name: value for name, value in arguments.items() if name in _CALL_FIELDS})
