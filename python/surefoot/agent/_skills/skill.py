"""One skill, and the files that come with it."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from surefoot._common.errors import SurefootError
from surefoot.agent._tools.policy import real_path

SKILL_FILE = "SKILL.md"


class SkillError(SurefootError):
    """A skill cannot be run, or a file of it cannot be read."""


class SkillNotFoundError(SkillError):
    """No skill has that name."""


@dataclass
class Skill:
    """Instructions and files for one kind of task, as a `SKILL.md` gives them."""

    name: str
    description: str
    body: str
    base_dir: Path
    frontmatter: dict[str, Any] = field(default_factory=dict)
    license: str | None = None
    compatibility: str | None = None
    metadata: dict[str, Any] | None = None
    #: The only tools offered once the skill is active, such as `Read` or `Bash(git:*)`.
    #: None or empty restricts nothing.
    allowed_tools: list[str] | None = None
    source: str = ""

    @property
    def files(self) -> list[str]:
        """The paths that come with the skill, relative to its folder."""
        paths = (Path(folder, name) for folder, _, names in os.walk(self.base_dir) for name in names)
        return sorted(
            path.relative_to(self.base_dir).as_posix()
            for path in paths
            if path.name != SKILL_FILE and os.path.isfile(path)
        )

    def read_file(self, relative_path: str, *, max_bytes: int | None = None) -> str:
        """The text of a UTF-8 file in the skill's folder. No link or `..` leads out of it."""
        base = real_path(self.base_dir)
        if "\0" in str(relative_path):
            raise SkillError(f"{relative_path!r} is not a file in skill '{self.name}'")
        path = real_path(base / relative_path)
        if not path.is_relative_to(base):
            raise SkillError(f"'{relative_path}' escapes the skill directory of '{self.name}'")
        if not os.path.isfile(path):
            raise SkillError(f"'{relative_path}' is not a file in skill '{self.name}'")
        if max_bytes is not None and path.stat().st_size > max_bytes:
            raise SkillError(f"'{relative_path}' in skill '{self.name}' exceeds {max_bytes} bytes")
        return path.read_text("utf-8-sig")
