"""The seam to a language model, and a stand-in for tests."""

import json
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import BaseModel, Field

from surefoot._common.arguments import wrong_type
from surefoot._common.errors import ModelError
from surefoot.state._plain import as_text, plain


class FieldExtraction(BaseModel):
    """One value that a model read in a message. `inference` is its reason."""

    path: str
    value: str
    confidence: float = Field(ge=-1.0, le=1.0)
    inference: str


class BaseLLMClient(ABC):
    """Turns a prompt into text."""

    @abstractmethod
    async def generate(self, prompt: str) -> str: ...

    async def generate_json(self, prompt: str, schema: dict[str, Any]) -> str:
        """Text that should fit the JSON Schema. Override it if your server can enforce one."""
        return await self.generate(prompt)


class ScriptedLLMClient(BaseLLMClient):
    """Gives its replies in order, and keeps the prompts that it got in `prompts`.

    A reply is text, a list of extractions, a dict from path to value (None takes the answer back), or an
    exception to raise.
    """

    def __init__(self, replies: Iterable[object] = ()) -> None:
        if isinstance(replies, str | Mapping):
            raise wrong_type("replies", "a list of replies", replies)
        self.replies = deque(replies)
        self.prompts: list[str] = []

    async def generate(self, prompt: str) -> str:
        self.prompts.append(prompt)
        if not self.replies:
            raise ModelError(f"the script has no reply for call {len(self.prompts)}")
        reply = self.replies.popleft()
        if isinstance(reply, BaseException):
            raise reply
        if isinstance(reply, Mapping):
            reply = [_extraction(path, value) for path, value in reply.items()]
        return reply if isinstance(reply, str) else json.dumps(plain(reply))


def _extraction(path: str, value: object) -> FieldExtraction:
    if value is None:
        return FieldExtraction(path=path, value="", confidence=-1.0, inference="scripted")
    return FieldExtraction(path=path, value=as_text(value), confidence=1.0, inference="scripted")
