"""Skills: folders of instructions that the model finds and activates."""

from surefoot.agent._skills.dispatch import SkillDispatch, SkillRun, prepare_skill_run
from surefoot.agent._skills.manager import SkillManager
from surefoot.agent._skills.skill import Skill, SkillError, SkillNotFoundError
from surefoot.agent._skills.texts import (
    ACTIVATE_SKILL_TOOL,
    FIND_SKILLS_TOOL,
    MAX_LISTED_SKILL_FILES,
    READ_SKILL_FILE_TOOL,
    SKILL_TOOL_NAMES,
    format_skill_body,
    format_skill_catalog,
)
from surefoot.agent._skills.tools import (
    DEFAULT_SEARCH_LIMIT,
    MAX_SEARCH_LIMIT,
    MAX_SKILL_FILE_BYTES,
    SkillRunState,
    SkillSearch,
    SkillSelector,
    lexical_skill_search,
    make_activate_skill_tool,
    make_find_skills_tool,
    make_read_skill_file_tool,
)
from surefoot.agent._skills.validation import SkillValidationResult, validate_skill, validate_skill_name

__all__ = [
    "ACTIVATE_SKILL_TOOL",
    "DEFAULT_SEARCH_LIMIT",
    "FIND_SKILLS_TOOL",
    "MAX_LISTED_SKILL_FILES",
    "MAX_SEARCH_LIMIT",
    "MAX_SKILL_FILE_BYTES",
    "READ_SKILL_FILE_TOOL",
    "SKILL_TOOL_NAMES",
    "Skill",
    "SkillDispatch",
    "SkillError",
    "SkillManager",
    "SkillNotFoundError",
    "SkillRun",
    "SkillRunState",
    "SkillSearch",
    "SkillSelector",
    "SkillValidationResult",
    "format_skill_body",
    "format_skill_catalog",
    "lexical_skill_search",
    "make_activate_skill_tool",
    "make_find_skills_tool",
    "make_read_skill_file_tool",
    "prepare_skill_run",
    "validate_skill",
    "validate_skill_name",
]
