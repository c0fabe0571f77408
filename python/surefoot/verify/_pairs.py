"""What a model reads for one claim: a premise of evidence, and a hypothesis that ends in the claim.

The adapters were trained on exactly this wording, so a change to it needs new ones.
"""

from collections.abc import Iterator
from typing import NamedTuple

from surefoot import _native
from surefoot.inference._roles import CLAIM_MARK
from surefoot.verify._request import Request

#: About how many bytes of the sources a model reads for a claim.
EVIDENCE_BYTES = 1300
#: A later part of a long claim follows this many characters of the part before it.
_OVERLAP = 150


class Part(NamedTuple):
    """A claim, or a part of a long one, with the text that gives it meaning."""

    text: str
    question: str
    topics: list[str]
    previous: list[str]
    #: Whether it plainly means nothing without the sentence before it.
    leans_back: bool
    references: list[str]

    @property
    def earlier(self) -> str:
        return " ".join(
            [*(each if each[-1] in ".:!?" else f"{each}:" for each in self.topics), *self.previous]
        )

    def brief(self, index: _native.Sources, request: Request, size: int = EVIDENCE_BYTES) -> _native.Brief:
        if request.trusts_question:
            return index.brief(self.text, self.question, self.earlier, self.references, size)
        # As earlier text, the question helps to find evidence, but its figures are no operands.
        return index.brief(self.text, "", f"{self.question} {self.earlier}", self.references, size)


def parts_of(claim: _native.WrittenClaim) -> Iterator[Part]:
    """A line of code or a citation has one part, with no text."""
    previous, references = claim.previous, claim.references
    for text in claim.parts or [""]:
        yield Part(text, claim.question, claim.topics, previous, claim.leans_back, references)
        previous, references = [text[-_OVERLAP:]], []


def trained_pair(
    part: Part, brief: _native.Brief, request: Request, *, is_multilingual: bool
) -> tuple[str, str]:
    """The context is in the hypothesis, so that it can never pass for evidence."""
    reads_values = not (is_multilingual and (request.sources.is_foreign or _native.is_foreign(part.text)))
    facts = {
        "Worked out": [*brief.workings, *brief.remarks],
        "Only in the question": brief.from_question,
        "Not found": brief.absent + brief.invented,
        "Perhaps": brief.guesses,
    }
    notes = [f"{label}: {'; '.join(each)}." for label, each in facts.items() if each and reads_values]
    context = [f"{label}: {text}" for label, text in (("Q", part.question), ("A", part.earlier)) if text]
    premise = "\n".join([brief.premise, *(["||", *notes] if notes else [])])
    return premise, " ".join([*context, CLAIM_MARK, part.text]) if context else part.text


def plain_pair(part: Part, brief: _native.Brief) -> tuple[str, str]:
    """A plain model holds the whole hypothesis against the premise, so it gets the least context."""
    if part.leans_back and part.previous:
        context = part.previous[-1]
    elif part.topics and not part.topics[-1].endswith((".", "!")):
        context = part._replace(topics=part.topics[-1:], previous=[]).earlier
    elif part.question and not part.previous:
        sentences = [part.question[start:end] for start, end in _native.split_sentences(part.question)]
        context = next((each for each in reversed(sentences) if each.endswith("?")), sentences[-1])
    else:
        context = ""
    facts = [f"{each}." for each in (*brief.workings, *brief.remarks)]
    return "\n".join([brief.premise, *facts]), f"{context} {part.text}".strip()
