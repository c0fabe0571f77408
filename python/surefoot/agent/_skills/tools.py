"""The three tools through which the model finds a skill, activates it and reads its files."""

import asyncio
import inspect
import logging
from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass

from surefoot._common.coroutines import awaited
from surefoot.agent._skills.allowlist import allowed_names
from surefoot.agent._skills.manager import SkillManager, listed_names, required_skill
from surefoot.agent._skills.skill import Skill, SkillError
from surefoot.agent._skills.texts import (
    ACTIVATE_SKILL_TOOL,
    FIND_SKILLS_TOOL,
    READ_SKILL_FILE_TOOL,
    SKILL_TOOL_NAMES,
    activation_text,
    catalogue_line,
)
from surefoot.agent._tools.tool import CLIverTool, ToolResult, error_result, text_result, tool

#: How many skills a search gives, unless the model asks for another number.
DEFAULT_SEARCH_LIMIT = 5
#: The most skills that a search gives.
MAX_SEARCH_LIMIT = 20
#: The largest file of a skill that the model can read.
MAX_SKILL_FILE_BYTES = 256 * 1024

#: From the skills and the user's input to those that the model is told of.
SkillSelector = Callable[[Sequence[Skill], str], Sequence[Skill] | Awaitable[Sequence[Skill]]]
#: From a query and the skills to those that match, best first.
SkillSearch = Callable[[str, Sequence[Skill]], Sequence[Skill] | Awaitable[Sequence[Skill]]]

_log = logging.getLogger("cliver_core.skill_tools")


@dataclass
class SkillRunState:
    """The skill that a run has activated, and whether the tools on offer reflect it yet."""

    active: Skill | None = None
    narrowed: bool = False


def lexical_skill_search(query: str, skills: Sequence[Skill]) -> list[Skill]:
    """Skills by how many words of the query occur in their name and description. A blank query lists all."""
    words = query.lower().split()
    scored = []
    for skill in skills:
        text = f"{skill.name} {skill.description}".lower()
        if (score := sum(word in text for word in words)) or not words:
            scored.append((score, skill))
    return [skill for _, skill in sorted(scored, key=lambda pair: (-pair[0], pair[1].name))]


def check_allowlist(skill: Skill, available: Collection[str]) -> None:
    """Raises if the skill's allowlist would leave no tool."""
    allowed = allowed_names(skill.allowed_tools)
    if allowed and allowed.isdisjoint(available):
        raise SkillError(
            f"skill '{skill.name}' allows only the tools {sorted(allowed)}, none of which are available "
            f"(available: {sorted(available)})"
        )
    if missing := allowed.difference(available, SKILL_TOOL_NAMES):
        _log.warning(
            "Skill '%s' allows tools that are not available: %s", skill.name, ", ".join(sorted(missing))
        )


def make_find_skills_tool(manager: SkillManager, search: SkillSearch | None = None) -> CLIverTool:
    """The tool with which a model searches the skills."""
    rank = search or lexical_skill_search

    @tool(name=FIND_SKILLS_TOOL, safety="safe")
    async def find_skills(query: str, limit: int | None = DEFAULT_SEARCH_LIMIT) -> ToolResult:
        """Search all skills by keywords. An empty query lists them."""
        query, skills = str(query or ""), manager.list_skills()
        # A search of the user's own may block, on an embedding say.
        in_place = search is None or inspect.iscoroutinefunction(search)
        ranked = rank(query, skills) if in_place else await asyncio.to_thread(rank, query, skills)
        if not (matches := list(await awaited(ranked))):
            return text_result(f"No skills matched '{query}'. Available skills: {listed_names(manager)}.")
        shown = matches[: max(1, min(DEFAULT_SEARCH_LIMIT if limit is None else limit, MAX_SEARCH_LIMIT))]
        head = f"Matched {len(shown)} of {len(matches)} skill(s) (load one with {ACTIVATE_SKILL_TOOL}):"
        return text_result("\n".join([head, *map(catalogue_line, shown)]))

    return find_skills


def make_activate_skill_tool(
    manager: SkillManager, state: SkillRunState, available_tool_names: set[str]
) -> CLIverTool:
    """The tool with which a model loads a skill's instructions."""

    @tool(name=ACTIVATE_SKILL_TOOL, safety="safe")
    def activate_skill(name: str) -> ToolResult:
        """Load the full instructions of a skill, by its name. One skill can be active in a run."""
        if state.active is not None:
            return error_result(f"skill '{state.active.name}' is already active, and a run can have only one")
        try:
            skill = required_skill(manager, str(name))
            files = skill.files
            check_allowlist(skill, {*available_tool_names, *([READ_SKILL_FILE_TOOL] if files else [])})
        except SkillError as error:
            return error_result(error)
        state.active = skill
        return text_result(activation_text(skill, files))

    return activate_skill


def make_read_skill_file_tool(state: SkillRunState) -> CLIverTool:
    """The tool with which a model reads a file of the active skill."""

    @tool(name=READ_SKILL_FILE_TOOL, safety="safe")
    def read_skill_file(path: str) -> ToolResult:
        """Read a text file of the active skill, by its path relative to the skill's folder."""
        if state.active is None:
            return error_result(f"No skill is active in this run; call {ACTIVATE_SKILL_TOOL} first.")
        try:
            return text_result(state.active.read_file(str(path), max_bytes=MAX_SKILL_FILE_BYTES))
        except UnicodeDecodeError:
            return error_result(f"'{path}' is not a UTF-8 text file")
        except (SkillError, OSError) as error:
            return error_result(error)

    return read_skill_file
