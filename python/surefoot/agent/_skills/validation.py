"""Checks a skill against the Agent Skills format. Nothing found here keeps a skill from loading."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from surefoot.agent._skills.skill import Skill

_LONGEST_NAME = 64
_LONGEST = {"description": 1024, "compatibility": 500}
_MOST_LINES = 500


@dataclass
class SkillValidationResult:
    """What is wrong with a skill. Only errors make it invalid."""

    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def is_valid(self) -> bool:
        return not self.errors


def validate_skill_name(name: str) -> list[str]:
    """What is wrong with a name, if anything."""
    if not name:
        return ["name is empty"]
    errors = []
    if len(name) > _LONGEST_NAME:
        errors.append(f"name exceeds {_LONGEST_NAME} characters ({len(name)})")
    rules = {
        "must be lowercase": name == name.lower(),
        "must not start or end with hyphen": name == name.strip("-"),
        "must not contain consecutive hyphens": "--" not in name,
        "only lowercase letters, digits, and hyphens allowed": re.fullmatch("[a-z0-9-]+", name),
    }
    if broken := [rule for rule, kept in rules.items() if not kept]:
        errors.append(f"invalid name '{name}': {', '.join(broken)}")
    return errors


def validate_skill(skill: Skill) -> SkillValidationResult:
    """Checks a skill's name, description and other fields."""
    result = SkillValidationResult(validate_skill_name(skill.name))
    if skill.name != (folder := Path(skill.base_dir).name):
        result.warnings.append(f"name '{skill.name}' does not match directory name '{folder}'")
    if not (skill.description or "").strip():
        result.errors.append("description is required")
    for name, longest in _LONGEST.items():
        if (length := len(getattr(skill, name) or "")) > longest:
            result.warnings.append(f"{name} exceeds {longest} characters ({length})")
    if (lines := len(skill.body.splitlines())) > _MOST_LINES:
        result.warnings.append(f"body exceeds {_MOST_LINES} lines ({lines}); move detail into bundled files")
    return result
