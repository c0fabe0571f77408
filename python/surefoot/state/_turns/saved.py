"""The progress of a conversation, and the file that it is saved in."""

import json
import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from surefoot._common import atomic
from surefoot._common.errors import InputError
from surefoot._common.text_files import read_text
from surefoot.state._model.candidates import InterpretiveFieldState
from surefoot.state._model.orchestrator import LangStateConfig
from surefoot.state._plain import parsed, plain

FORMAT = "surefoot.conversation"
VERSION = 1
MAX_CHARACTERS = 200_000_000


class Question(BaseModel):
    """What the user was last asked."""

    model_config = ConfigDict(frozen=True)

    #: For a field's value, whether a doubtful one is right, whether the whole form is, or what to change.
    kind: Literal["value", "doubt", "form", "change"]
    path: str | None = None


class Outcome(BaseModel):
    """What came of the action that finished the conversation."""

    action_data: dict[str, object]
    metadata: dict[str, object]


class Saved(BaseModel):
    id: str
    config: LangStateConfig
    fields: dict[str, InterpretiveFieldState]
    history: list[dict[str, str]]
    question: Question | None
    outcome: Outcome | None
    #: Whether the action was refused or failed, so that running it again needs a confirmation.
    was_tried: bool

    def to_json(self) -> str:
        return json.dumps({"format": FORMAT, "version": VERSION, **plain(self)}, indent=1) + "\n"

    @classmethod
    def from_json(cls, text: str, name: str) -> "Saved":
        data = parsed(text, name)
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise InputError(f"{name} is not a saved conversation")
        if (version := data.get("version")) != VERSION:
            raise InputError(f"{name} has format version {version!r}, and this surefoot reads {VERSION}")
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            first = error.errors()[0]
            raise InputError(
                f"{name} is damaged, at {'.'.join(map(str, first['loc']))}: {first['msg']}"
            ) from error


def write_saved(path: str | os.PathLike[str], text: str) -> None:
    """Replaces the file in one step, through a link if it is one."""
    target = Path(path).resolve()
    with atomic.staged(target) as staging, staging.open("wb") as file:
        with suppress(OSError):  # There is no file yet, or no modes on this file system.
            shutil.copymode(target, staging)
        file.write(text.encode())


def read_saved(path: str | os.PathLike[str]) -> str:
    with open(path, "rb") as file:
        return read_text(file, os.fspath(path), MAX_CHARACTERS)
