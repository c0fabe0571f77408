"""What a run starts with: its tools, its skills and its first messages."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from surefoot._common.arguments import wrong_type
from surefoot._common.coroutines import awaited
from surefoot.agent._messaging.events import EventHandler
from surefoot.agent._messaging.media import MediaContent, MediaType, as_url
from surefoot.agent._messaging.messages import CLIverMessage, Json
from surefoot.agent._running.loop import ToolResultHandler
from surefoot.agent._skills import Skill, SkillDispatch, SkillManager, SkillRun, SkillSearch, SkillSelector
from surefoot.agent._tools.policy import ExecutionPolicy, PermissionCallback
from surefoot.agent._tools.tool import CLIverTool, ToolRegistry

if TYPE_CHECKING:
    from surefoot.agent.mcp import MCPClient


#: From the tools and the user's input to those that are offered.
ToolSelector = Callable[[Sequence[CLIverTool], str], Sequence[CLIverTool] | Awaitable[Sequence[CLIverTool]]]

_Candidates = tuple[Sequence[CLIverTool], Sequence[Skill]]
#: From the tools, the skills and the user's input to those of each that are offered.
CandidateSelector = Callable[
    [Sequence[CLIverTool], Sequence[Skill], str], _Candidates | Awaitable[_Candidates]
]


@dataclass(kw_only=True)
class Call:
    """The arguments of `chat`, `stream` or `run_skill`."""

    user_input: str
    system_prompt: str | None
    conversation: list[CLIverMessage] | None
    media: list[MediaContent] | None
    extra_tools: list[CLIverTool] | None
    mcp_servers: list[str] | None
    options: Json | None
    max_iterations: int
    execution_policy: ExecutionPolicy | None
    on_event: EventHandler | None
    gate: PermissionCallback | None
    on_tool_result: ToolResultHandler | None
    tool_filter: Callable[[CLIverTool], bool] | None = None
    skill_dispatch: bool = False
    skill_run: SkillRun | None = None


class _Agent(Protocol):
    """The settings of an `AgentCore` that decide how a run starts."""

    tool_registry: ToolRegistry
    mcp_client: "MCPClient | None"
    skill_manager: SkillManager | None
    skill_selector: SkillSelector | None
    skill_search: SkillSearch | None
    skill_summary_limit: int
    tool_selector: ToolSelector | None
    candidate_selector: CandidateSelector | None
    _builtin_system_prompt: str | None


async def opening(agent: _Agent, call: Call) -> tuple[list[CLIverMessage], Callable[[], list[CLIverTool]]]:
    """The first request's messages, and what gives each request's tools."""
    dispatch = None
    if call.skill_dispatch and agent.skill_manager is not None:
        dispatch = SkillDispatch(agent.skill_manager, agent.skill_search, agent.skill_summary_limit)
    tools, skills = await _selected(agent, call, dispatch)
    catalogue = ""
    if dispatch is not None:
        catalogue = dispatch.catalogue(skills)
        dispatch.offer(tools)

    system = "\n\n".join(filter(None, [agent._builtin_system_prompt, call.system_prompt, catalogue]))
    messages = [CLIverMessage(role="system", content=system)] if system else []
    messages += [CLIverMessage.model_validate(message) for message in call.conversation or ()]
    messages.append(CLIverMessage(role="user", content=_content(call.user_input, call.media)))
    return messages, dispatch.tools if dispatch is not None else lambda: tools


async def _selected(
    agent: _Agent, call: Call, dispatch: SkillDispatch | None
) -> tuple[list[CLIverTool], Sequence[Skill]]:
    found = list(agent.tool_registry.all_tools)
    if agent.mcp_client is not None:
        await agent.mcp_client.start()
        found += await agent.mcp_client.get_tools(servers=call.mcp_servers or None)
    tools: Sequence[CLIverTool] = _distinct([*found, *call.extra_tools]) if call.extra_tools else found
    skills: Sequence[Skill] = dispatch.skills if dispatch is not None else []
    if agent.candidate_selector is not None:
        tools, skills = await awaited(agent.candidate_selector(tools, skills, call.user_input))
    if agent.tool_selector is not None:
        tools = await awaited(agent.tool_selector(list(tools), call.user_input))
    if agent.skill_selector is not None and dispatch is not None:
        skills = await awaited(agent.skill_selector(list(skills), call.user_input))
    if call.tool_filter is not None:
        tools = [tool for tool in tools if await awaited(call.tool_filter(tool))]
    if call.skill_run is not None:
        tools = call.skill_run.narrow(list(tools))
    return _distinct(tools), skills


def _distinct(tools: Sequence[CLIverTool]) -> list[CLIverTool]:
    """The last tool of each name, in its own place."""
    by_name: dict[str, CLIverTool] = {}
    for tool in tools:
        if not hasattr(tool, "execute"):
            raise wrong_type("a tool", "a CLIverTool, such as @tool() makes", tool)
        by_name.pop(tool.name, None)
        by_name[tool.name] = tool
    return list(by_name.values())


def _content(text: str, media: list[MediaContent] | None) -> str | list[Json]:
    if not media:
        return text
    parts: list[Json] = [{"type": "text", "text": text}]
    for item in media:
        if item.type == MediaType.IMAGE:
            parts.append({"type": "image_url", "image_url": {"url": as_url(item)}})
        elif item.type in (MediaType.AUDIO, MediaType.VIDEO):
            kind = MediaType(item.type).value.capitalize()
            parts.append({"type": "text", "text": f"[{kind} file: {item.filename}]"})
    return parts
