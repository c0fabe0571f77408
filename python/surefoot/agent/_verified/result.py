"""What a run of `Agent` gives."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from surefoot.agent._messaging.exchange import StopReason
from surefoot.agent._messaging.messages import UsageInfo
from surefoot.decision import AuditTrace
from surefoot.verify import Report

#: How a run ended: as the loop did, or by the choice in `on_failure`.
Ending = StopReason | Literal["refused", "dropped", "marked"]


class Source(BaseModel):
    """A text that the answer was held against.

    `id` is a document's or a memory's id, or a tool's name. For a message, it is the kind.
    """

    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True)

    kind: Literal["fact", "memory", "tool", "system", "user"]
    """Where it came from."""
    id: str
    """Which one of that kind it is."""
    text: str
    """As the verifier read it."""


class Action(BaseModel):
    """A call that ran and did not fail, of a tool that is not declared safe."""

    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True)

    tool: str
    """The tool's name."""
    arguments: dict[str, Any]
    """As the model gave them."""
    result: str
    """As the model was told it."""
    confirmed: bool
    """False if the result is empty, or leaves it unclear whether the call did anything."""


class AgentResult(BaseModel):
    """What a run of `Agent` gives: the text to show, its report, and what was done on the way."""

    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True)

    text: str
    """What the user may be shown."""
    report: Report
    """On `draft`. An item of its evidence has an index into `sources`."""
    draft: str
    """The model's last answer as it wrote it. It is not for the user."""
    sources: tuple[Source, ...]
    """The texts that the answer was held against."""
    repairs: int
    """How many times the model was asked to correct its answer."""
    stop_reason: Ending
    """Why the run ended. "answer" is the ordinary end."""
    usage: UsageInfo | None
    """Of all the requests, if the provider reports it."""
    audit: AuditTrace
    """Each event of the run."""
    actions: tuple[Action, ...] = ()
    """What the run did, in order, however it ended."""

    @property
    def verified(self) -> bool:
        """Whether the model finished an answer that has claims, and all of them are supported."""
        return self.stop_reason == "answer" and self.report.grounded
