"""The bases of the formal models, and the small ones that they share."""

from datetime import datetime
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue, field_validator

from surefoot._common.clock import has_time_zone

#: Any value that JSON can hold.
JSONValue = JsonValue


def _aware(time: datetime) -> datetime:
    if not has_time_zone(time):
        raise ValueError("timestamp must be timezone-aware")
    return time


Timestamp = Annotated[datetime, AfterValidator(_aware)]


class StrictModel(BaseModel):
    """Refuses unknown fields, and validates assignments."""

    model_config = ConfigDict(extra="forbid", validate_assignment=True)


class VersionedModel(StrictModel):
    """A stored document. Any version 0.x loads."""

    schema_version: str = "0.4"
    metadata: dict[str, JsonValue] = Field(default_factory=dict)

    @field_validator("schema_version")
    @classmethod
    def _is_readable(cls, version: str) -> str:
        major = version.partition(".")[0]
        if major != "0":
            raise ValueError(f"unsupported schema major version: {major}")
        return version


class SourceReference(StrictModel):
    """Where something came from."""

    source_type: str
    source_id: str
    component_version: str | None = None
    invocation_id: str | None = None
    snapshot_id: str | None = None
    uri: str | None = None
    metadata: dict[str, JsonValue] = Field(default_factory=dict)


class ActorReference(StrictModel):
    """Who proposed or approved something."""

    actor_type: str
    actor_id: str
    component_version: str | None = None
    metadata: dict[str, JsonValue] = Field(default_factory=dict)


class ComponentDescriptor(StrictModel):
    """A piece of software that had a part in a result."""

    name: str
    version: str
    component_type: str
    metadata: dict[str, JsonValue] = Field(default_factory=dict)


class PredicateSpec(StrictModel):
    """A condition, as data. Your evaluator gives `kind` its meaning."""

    kind: str
    parameters: dict[str, JsonValue] = Field(default_factory=dict)
