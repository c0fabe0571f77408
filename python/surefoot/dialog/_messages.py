"""One turn of a dialog."""

import re
from collections.abc import Iterable, Mapping
from enum import Enum
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, StrictStr, field_validator

from surefoot.dialog._costs import InvokeCost, NotBool, cost_of
from surefoot.dialog._functions import FunctionCall
from surefoot.dialog._names import on_field
from surefoot.dialog._owned import Owned, OwnedDict, own_anything, own_mappings


class Roles(str, Enum):
    """Who a message is from."""

    SYSTEM = "system"
    ASSISTANT = "assistant"
    USER = "user"
    TOOL = "tool"
    TOOL_CALL = "tool_call"

    @property
    def msg_value(self) -> str:
        """The role as a provider is told it."""
        return "developer" if self is Roles.SYSTEM else self.value


class Modalities(str, Enum):
    """What kind of content a message has."""

    TEXT = "text"
    IMAGE = "image"
    AUDIO = "audio"
    FUNCTION_CALL = "function_call"


class APITypes(str, Enum):
    """Which of a vendor's APIs a message is for."""

    COMPLETION = "completion"
    RESPONSE = "response"


class TokenLogprob(BaseModel):
    """A token, its log probability, and the tokens that could have stood there."""

    model_config = ConfigDict(extra="allow")

    token: StrictStr | None = None
    logprob: Annotated[float | None, NotBool] = None
    bytes: list[Annotated[int, NotBool]] | None = None
    top_logprobs: Annotated[list["TokenLogprob"], Owned] = Field(default_factory=list)


def _own_content(name: str, content: object) -> object:
    return own_mappings(name, content) if isinstance(content, list | tuple | set | Mapping) else content


def _as_logprob(entry: object) -> object:
    if isinstance(entry, TokenLogprob | Mapping):
        return own_anything(entry)
    return {"logprob": float(entry)} if isinstance(entry, int | float) else {"token": str(entry)}


class Message(BaseModel):
    """What one party said, with what the model reported about it."""

    model_config = ConfigDict(arbitrary_types_allowed=True)

    role: Roles
    content: StrictStr | list[dict[str, Any]]
    name: StrictStr
    function_calls: Annotated[list[FunctionCall], Owned] = Field(default_factory=list)
    modality: Modalities = Modalities.TEXT
    logprobs: list[TokenLogprob] = Field(default_factory=list)
    parsed: OwnedDict = Field(default_factory=dict)
    model: StrictStr | None = None
    usage: OwnedDict = Field(default_factory=dict)
    metadata: OwnedDict = Field(default_factory=dict)
    api_type: APITypes = APITypes.COMPLETION
    vectors: list[float] = Field(default_factory=list)

    _owns_content = field_validator("content", mode="before")(on_field(_own_content))

    @field_validator("logprobs", mode="before")
    @classmethod
    def _read_logprobs(cls, entries: object) -> object:
        if entries is None:
            return []
        return list(map(_as_logprob, entries)) if isinstance(entries, Iterable) else entries

    @property
    def sanitized_name(self) -> str:
        """`name` in the characters and length that OpenAI accepts."""
        return re.sub(r"[^A-Za-z0-9_-]", "_", self.name[:64])

    @property
    def cost(self) -> InvokeCost:
        return cost_of(self.usage)

    @property
    def is_function_call(self) -> bool:
        return bool(self.function_calls)

    def to_dict(self) -> dict[str, Any]:
        return self.model_dump(mode="json")

    @classmethod
    def from_dict(cls, d: Mapping[str, Any]) -> Self:
        return cls.model_validate(d)
