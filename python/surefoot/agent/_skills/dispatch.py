"""What skills change in a run: chosen by the model in `chat`, or by the caller in `run_skill`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from surefoot._common.errors import InputError
from surefoot.agent._skills.allowlist import allowed_tools
from surefoot.agent._skills.manager import SkillManager, required_skill
from surefoot.agent._skills.skill import Skill, SkillError
from surefoot.agent._skills.texts import SKILL_TOOL_NAMES, format_skill_body, format_skill_catalog
from surefoot.agent._skills.tools import (
    SkillRunState,
    SkillSearch,
    check_allowlist,
    make_activate_skill_tool,
    make_find_skills_tool,
    make_read_skill_file_tool,
)
from surefoot.agent._tools.policy import ExecutionPolicy
from surefoot.agent._tools.tool import CLIverTool


class SkillDispatch:
    """The skills of one run."""

    def __init__(self, manager: SkillManager, search: SkillSearch | None, summary_limit: int) -> None:
        self._manager, self._search, self._summary_limit = manager, search, summary_limit
        self._state = SkillRunState()
        self._tools: list[CLIverTool] = []
        #: By name, for the selectors to choose from.
        self.skills = sorted(manager.list_skills(), key=lambda skill: skill.name)
        self._total = len(self.skills)

    def catalogue(self, selected: Sequence[Skill]) -> str:
        """The system prompt's part, which is empty if there are no skills at all."""
        return format_skill_catalog(list(selected)[: self._summary_limit], self._total) if self._total else ""

    def offer(self, tools: Sequence[CLIverTool]) -> None:
        """Takes the run's own tools, once the selectors and the filter have applied."""
        names = {tool.name for tool in tools}
        if reserved := sorted(names & SKILL_TOOL_NAMES):
            raise InputError(f"the tool names {reserved} are reserved for skill dispatch; rename those tools")
        self._tools = [
            *tools,
            make_find_skills_tool(self._manager, self._search),
            make_activate_skill_tool(self._manager, self._state, names),
        ]

    def tools(self) -> list[CLIverTool]:
        """The tools to advertise in the next request. It is the same list until a skill is activated."""
        state = self._state
        if state.active is not None and not state.narrowed:
            state.narrowed = True
            self._tools = allowed_tools(state.active.allowed_tools, self._tools)
            if state.active.files:
                self._tools.append(make_read_skill_file_tool(state))
        return self._tools


@dataclass(frozen=True)
class SkillRun:
    """What `run_skill` runs the loop with, dispatch being off."""

    skill: Skill
    system_prompt: str
    execution_policy: ExecutionPolicy | None

    def narrow(self, tools: Sequence[CLIverTool]) -> list[CLIverTool]:
        """Stands in place of the tool filter."""
        check_allowlist(self.skill, {tool.name for tool in tools})
        return allowed_tools(self.skill.allowed_tools, tools)


def prepare_skill_run(
    skill: Skill | str,
    manager: SkillManager | None,
    system_prompt: str | None,
    call_policy: ExecutionPolicy | None,
    agent_policy: ExecutionPolicy | None,
) -> SkillRun:
    if isinstance(skill, str):
        if manager is None:
            raise SkillError(f"there is no SkillManager to find '{skill}' in; give AgentCore a skill_manager")
        skill = required_skill(manager, skill)
    if call_policy is None and agent_policy is not None:
        call_policy = replace(agent_policy, cwd=skill.base_dir)
    return SkillRun(skill, "\n\n".join(filter(None, [system_prompt, format_skill_body(skill)])), call_policy)
