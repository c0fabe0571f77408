"""What the model is told about skills."""

from collections.abc import Sequence

from surefoot.agent._skills.skill import Skill

#: The name of the tool that searches the skills.
FIND_SKILLS_TOOL = "FindSkills"
#: The name of the tool that loads a skill.
ACTIVATE_SKILL_TOOL = "ActivateSkill"
#: The name of the tool that reads a skill's file.
READ_SKILL_FILE_TOOL = "ReadSkillFile"
#: Those three names.
SKILL_TOOL_NAMES = frozenset({FIND_SKILLS_TOOL, ACTIVATE_SKILL_TOOL, READ_SKILL_FILE_TOOL})
#: The most of a skill's files that the model is told of.
MAX_LISTED_SKILL_FILES = 50

_LONGEST_SUMMARY = 120


def catalogue_line(skill: Skill) -> str:
    summary = skill.description
    if len(summary) > _LONGEST_SUMMARY:
        end = summary.find(". ")
        summary = (
            summary[: end + 1] if 0 < end <= _LONGEST_SUMMARY else summary[: _LONGEST_SUMMARY - 3] + "..."
        )
    return f"- {skill.name}: {summary}"


def format_skill_catalog(skills: Sequence[Skill], total: int) -> str:
    """The part of the system prompt that lists `skills`, out of `total`."""
    head = (
        "## Skills\n\n"
        "A skill is a set of instructions for one kind of task. Tools are the primary way to act, so prefer "
        "tools: if one can do the task, use the tool instead of a skill. Activate a skill when no tool can, "
        f"or when the task calls for its procedure. This list shows {len(skills)} of {total} skills. "
        f"Search them all with {FIND_SKILLS_TOOL}(query=...), "
        f"and load one with {ACTIVATE_SKILL_TOOL}(name=...)."
    )
    return "\n".join([head, "", *map(catalogue_line, skills)]) if skills else head


def format_skill_body(skill: Skill) -> str:
    """A skill's instructions, as the model is shown them."""
    return f"# Active skill: {skill.name}\n\nSkill location: {skill.base_dir}\n\n{skill.body}"


def activation_text(skill: Skill, files: Sequence[str]) -> str:
    lines = [format_skill_body(skill)]
    if files:
        lines += ["", f"Bundled files (read them with {READ_SKILL_FILE_TOOL}):"]
        lines += [f"- {path}" for path in files[:MAX_LISTED_SKILL_FILES]]
    if len(files) > MAX_LISTED_SKILL_FILES:
        lines.append(f"... and {len(files) - MAX_LISTED_SKILL_FILES} more")
    return "\n".join(lines)
