"""Finds skills in folders, and loads them."""

import json
import logging
import os
from pathlib import Path

from surefoot._common.errors import InputError
from surefoot.agent._skills.allowlist import split_entries
from surefoot.agent._skills.frontmatter import split_frontmatter
from surefoot.agent._skills.skill import SKILL_FILE, Skill, SkillNotFoundError
from surefoot.agent._skills.validation import validate_skill

_log = logging.getLogger("cliver_core.skill")
_MOST_BYTES = 16 * 2**20


class SkillManager:
    """The skills under some folders, loaded on first use. For each name, the last source wins."""

    def __init__(self, sources: list[str | Path] | None = None) -> None:
        self._sources = [sources] if isinstance(sources, str | os.PathLike) else list(sources or [])
        self._loaded: dict[str, Skill] | None = None

    def list_skills(self) -> list[Skill]:
        return list(self._skills().values())

    def get_skill(self, name: str) -> Skill | None:
        return self._skills().get(name)

    def get_skill_names(self) -> list[str]:
        return list(self._skills())

    def reload(self) -> None:
        self._loaded = None

    def _skills(self) -> dict[str, Skill]:
        if (skills := self._loaded) is None:
            self._loaded = skills = {
                skill.name: skill for source in self._sources for skill in _under(source)
            }
        return skills


def required_skill(manager: SkillManager, name: str) -> Skill:
    if (skill := manager.get_skill(name)) is None:
        raise SkillNotFoundError(f"skill '{name}' not found. Available skills: {listed_names(manager)}")
    return skill


def listed_names(manager: SkillManager) -> str:
    return ", ".join(sorted(manager.get_skill_names())) or "(none)"


def _under(source: str | Path) -> list[Skill]:
    root = Path(os.path.expanduser(source))
    try:
        folders = [root] if os.path.isfile(root / SKILL_FILE) else sorted(root.iterdir())
    except FileNotFoundError:
        return []
    except OSError as error:
        _log.warning("Skipping the skill source %s: %s", source, error)
        return []
    skills = []
    for folder in folders:
        if os.path.isfile(folder / SKILL_FILE):
            try:
                skills.append(_load(folder, str(source)))
            except (OSError, InputError) as error:
                _log.warning("Skipping the skill file %s: %s", folder / SKILL_FILE, error)
    return skills


def _load(folder: Path, source: str) -> Skill:
    fields, body = split_frontmatter(_text(folder / SKILL_FILE))

    def text(key: str) -> str | None:
        return None if fields.get(key) is None else str(fields[key])

    if not (name := (text("name") or "").strip()):
        raise InputError("its frontmatter has no name")
    skill = Skill(
        name=name,
        description=(text("description") or "").strip(),
        body=body,
        base_dir=folder,
        frontmatter=fields,
        license=text("license"),
        compatibility=text("compatibility"),
        metadata=fields["metadata"] if isinstance(fields.get("metadata"), dict) else None,
        allowed_tools=_tool_names(fields.get("allowed-tools")),
        source=source,
    )
    for error in validate_skill(skill).errors:
        _log.warning("Skill '%s' in %s: %s", name, folder, error)
    return skill


def _text(path: Path) -> str:
    """Unicode only. These are instructions, so a legacy encoding is not guessed at."""
    with path.open("rb") as file:
        data = file.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise InputError(f"it is larger than the limit of {_MOST_BYTES:,} bytes")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise InputError(f"it is not UTF-8 (byte {error.start}); save it as UTF-8") from error
    return text.lstrip("\ufeff").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _tool_names(value: object) -> list[str] | None:
    if not value and not isinstance(value, list):
        return None
    if isinstance(value, str):
        return split_entries(value, at_spaces=True)
    if isinstance(value, list) and all(isinstance(name, str | None) for name in value):
        # Joined first, as a `[...]` list has been split at the commas inside its patterns too.
        return split_entries(", ".join(filter(None, value)), at_spaces=False)
    # Loading it without its restriction would offer every tool.
    raise InputError("its allowed-tools is not a list of names")
