"""Folds the old turns of a conversation into a summary."""

from abc import ABC, abstractmethod
from datetime import datetime

from pydantic import BaseModel, Field

from surefoot._common.clock import utc_now
from surefoot._common.json_files import sha256
from surefoot._native import deep_copy
from surefoot.assistant import ConversationState

_CUT = "\n...[compacted]"


class CompactionPolicy(BaseModel):
    """When to compact, and how much to keep."""

    max_turns: int = Field(default=40, ge=2)
    retain_recent_turns: int = Field(default=12, ge=1)
    max_summary_characters: int = Field(default=8000, ge=128)


class ConversationSummary(BaseModel):
    """Stands for a run of turns. The indexes count from the session's first turn, and include both ends."""

    schema_version: str = "0.5"
    summary_id: str
    session_id: str
    text: str
    compacted_turn_count: int
    first_turn_index: int
    last_turn_index: int
    created_at: datetime = Field(default_factory=utc_now)
    metadata: dict[str, object] = Field(default_factory=dict)


class CompactionResult(BaseModel):
    """The new state, and the summary if one was made. Storing both is up to you."""

    state: ConversationState
    summary: ConversationSummary | None = None


class ConversationCompactor(ABC):
    """Shortens a conversation that has grown too long."""

    @abstractmethod
    def compact(self, state: ConversationState, policy: CompactionPolicy) -> CompactionResult:
        """Leaves `state` as it is."""


class DeterministicConversationCompactor(ConversationCompactor):
    """Needs no model: the summary is the transcript of the old turns, cut to length."""

    def compact(self, state: ConversationState, policy: CompactionPolicy) -> CompactionResult:
        count = len(state.turns) - policy.retain_recent_turns
        if len(state.turns) <= policy.max_turns or count <= 0:
            return CompactionResult(state=deep_copy(state))
        text = "\n".join(f"{turn.role}: {turn.content}" for turn in state.turns[:count])
        if len(text) > policy.max_summary_characters:
            text = text[: policy.max_summary_characters - len(_CUT)] + _CUT
        first = state.compacted_turn_count
        summary = ConversationSummary(
            summary_id=f"summary-{sha256(f'{state.session_id}:{first}:{text}')[:20]}",
            session_id=state.session_id,
            text=text,
            compacted_turn_count=count,
            first_turn_index=first,
            last_turn_index=first + count - 1,
        )
        changes = {
            "turns": state.turns[count:],
            "summary_refs": [*state.summary_refs, summary.summary_id],
            "compacted_turn_count": first + count,
            "updated_at": utc_now(),
        }
        return CompactionResult(state=deep_copy(state.model_copy(update=changes)), summary=summary)
