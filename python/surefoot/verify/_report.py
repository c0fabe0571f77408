"""What a verifier returns. Offsets index the caller's own strings."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, computed_field

from surefoot._common.arguments import without_surrogates

ClaimVerdict = Literal["supported", "unsupported", "contradicted"]
Verdict = Literal["supported", "unsupported", "contradicted", "unchecked"]
_Quote = Annotated[str, PlainSerializer(without_surrogates, when_used="json")]


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True)


class Evidence(_Frozen):
    """A span of a source: `text == sources[source][start:end]`.

    `source` is an index, a document's id, or a path such as "messages[3]". For JSON data, the offsets index
    `json.dumps(data, ensure_ascii=False)`.
    """

    source: int | str
    """Which source it is in."""
    start: int
    """Where it begins in the source."""
    end: int
    """Where it ends, exclusive."""
    text: _Quote
    """The passage, as the source has it."""


class Claim(_Frozen):
    """A span of the answer that asserts something: `text == answer[start:end]`."""

    text: _Quote
    """The claim, as it was written."""
    start: int
    """Where it begins in the answer."""
    end: int
    """Where it ends, exclusive."""
    verdict: ClaimVerdict
    """Whether the sources bear it out, are silent on it, or say otherwise."""
    score: float = Field(ge=0, le=1)
    """The calibrated probability that the sources support it."""
    contradiction: float = Field(ge=0, le=1)
    """The probability that the sources contradict it."""
    evidence: tuple[Evidence, ...] = ()
    """The passages that bear on it, most relevant first, and then their headings and lead-ins."""
    note: str | None = None
    """For people: how a value was worked out, a value that the sources lack, or a wrong citation."""


class Skipped(_Frozen):
    """A span of the answer that was not taken as a claim, and so was not checked."""

    text: _Quote
    """The span, as it was written."""
    start: int
    """Where it begins in the answer."""
    end: int
    """Where it ends, exclusive."""
    reason: str
    """"greeting", "lead_in", "question", "refusal", "heading", "code", "citation", "markup", "no_question",
    or "no_claim" for any other sentence that the model found to assert nothing.
    """


class Report(_Frozen):
    """The verdict on an answer, and on each of its claims. `model_dump_json()` gives its versioned JSON."""

    verdict: Verdict
    """The worst verdict of any claim, or "unchecked" if there is no claim."""
    score: float = Field(ge=0, le=1)
    """The lowest score of any claim, or 0 if there is no claim."""
    claims: tuple[Claim, ...] = ()
    """In the order of the answer."""
    skipped: tuple[Skipped, ...] = ()
    """The spans of the answer that assert nothing."""
    warnings: tuple[str, ...] = ()
    """For people: reasons to trust these verdicts less."""
    threshold: float = 0.5
    """The score that a claim needed in order to be supported."""
    model: str = ""
    """The name of the model that judged the claims."""
    version: Literal[1] = 1
    """The version of this JSON format."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def grounded(self) -> bool:
        """Whether the answer has claims, and all of them are supported."""
        return self.verdict == "supported"
