"""A memory, a query for memories, and a match."""

from datetime import datetime
from enum import Enum
from typing import Any, Literal

from pydantic import BaseModel, Field, field_validator

from surefoot._common.clock import has_time_zone, utc_now
from surefoot._common.errors import InputTypeError
from surefoot.decision import SourceReference


class MemoryScope(str, Enum):
    """How widely a memory applies."""

    RUN = "run"
    THREAD = "thread"
    WORKSPACE = "workspace"
    APPLICATION = "application"


class MemoryStatus(str, Enum):
    """Whether a memory is still in force."""

    ACTIVE = "active"
    SUPERSEDED = "superseded"
    EXPIRED = "expired"


class MemoryRecord(BaseModel):
    """Something to remember. In the default scope, a query finds it only by its `thread_id`."""

    schema_version: str = "0.5"
    memory_id: str
    memory_type: str
    content: dict[str, Any]
    text: str | None = None
    source: str | None = None
    source_refs: list[SourceReference] = Field(default_factory=list)
    confidence: float = Field(default=1.0, ge=0.0, le=1.0)
    salience: float = Field(default=0.5, ge=0.0, le=1.0)
    trust_level: Literal["confirmed", "inferred", "session_only", "policy_sensitive"] = "session_only"
    scope: MemoryScope = MemoryScope.THREAD
    namespace: str = "default"
    thread_id: str | None = None
    run_id: str | None = None
    status: MemoryStatus = MemoryStatus.ACTIVE
    supersedes: list[str] = Field(default_factory=list)
    tags: list[str] = Field(default_factory=list)
    created_at: datetime = Field(default_factory=utc_now)
    updated_at: datetime | None = None
    expires_at: datetime | None = None
    metadata: dict[str, Any] = Field(default_factory=dict)

    @field_validator("created_at", "updated_at", "expires_at")
    @classmethod
    def _has_time_zone(cls, time: datetime | None) -> datetime | None:
        if time is not None and not has_time_zone(time):
            raise ValueError("memory timestamps must be timezone-aware")
        return time

    def is_available(self, *, at: datetime | None = None) -> bool:
        """Whether it is active, and `at` (by default, now) is before its expiry."""
        if self.status != MemoryStatus.ACTIVE or self.expires_at is None:
            return self.status == MemoryStatus.ACTIVE
        if at is not None and not has_time_zone(at):
            raise InputTypeError(
                "at has no time zone, so it cannot be compared with an expiry; use utc_now()"
            )
        return self.expires_at > (at or utc_now())


class MemoryQuery(BaseModel):
    """Words to look for, and filters. An empty list filters nothing."""

    text: str = ""
    limit: int = Field(default=10, ge=1)
    thread_id: str | None = None
    run_id: str | None = None
    namespaces: list[str] = Field(default_factory=list)
    memory_types: list[str] = Field(default_factory=list)
    tags: list[str] = Field(default_factory=list)
    min_confidence: float = Field(default=0.0, ge=0.0, le=1.0)
    include_unavailable: bool = False


class MemoryMatch(BaseModel):
    """The store's own record, and how well it matches."""

    record: MemoryRecord
    score: float = Field(ge=0.0)
    reason_codes: list[str] = Field(default_factory=list)
