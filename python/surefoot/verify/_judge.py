"""One part of a claim to its scores: what the models say of it, and the few rules that can fail it."""

from dataclasses import dataclass
from typing import NamedTuple

from surefoot import _native
from surefoot.verify._pairs import EVIDENCE_BYTES, Part, plain_pair, trained_pair
from surefoot.verify._request import Request
from surefoot.verify._scoring import Calibration, Scores, Signals, signals, uncalibrated
from surefoot.verify._steps import NLIRequest, Probabilities, Steps

#: A second model is asked unless the first one's support is outside this range.
_DOUBTFUL = (0.03, 0.97)


class Judgement(NamedTuple):
    scores: Scores
    brief: _native.Brief
    #: Whether the model took it for a sentence that asserts nothing.
    asserts_nothing: bool = False
    #: What a calibration is fitted to. None if a rule decided.
    signals: Signals | None = None


@dataclass(frozen=True)
class Judge:
    #: How many models there are. The second is for what leaves the first in doubt.
    models: int
    #: Whether they have our adapters, and so read context and notes, and know small talk.
    is_trained: bool
    #: Whether the text may be in any language, in which case values are read only where it is English.
    is_multilingual: bool
    calibration: Calibration | None
    evidence_bytes: int = EVIDENCE_BYTES

    def part(self, part: Part, index: _native.Sources, request: Request) -> Steps[Judgement]:
        brief = part.brief(index, request, self.evidence_bytes)
        if not part.text:
            return Judgement(Scores(float(not brief.invented), 0.0), brief, asserts_nothing=True)
        if not index and not self.is_trained:
            return Judgement(Scores(0.0, 0.0), brief)

        found = yield from self._opinion(part, brief, request)
        values = signals(found, brief, is_chat=request.sources.is_chat)
        scores = self.calibration.scores(values) if self.calibration else uncalibrated(found)
        asserts_nothing = found.no_claim > 0.5
        # A model without our training lets a number slip, and finds a sentence with no words entailed.
        slips = not self.is_trained and (
            brief.absent or not (brief.terms or part.leans_back or part.question)
        )
        if brief.invented or brief.change or brief.is_unsettled or slips or not (index or asserts_nothing):
            return Judgement(Scores(0.0, scores.contradiction if index else 0.0), brief)
        return Judgement(scores, brief, asserts_nothing, values)

    def _opinion(self, part: Part, brief: _native.Brief, request: Request) -> Steps[Probabilities]:
        if self.is_trained:
            pair = trained_pair(part, brief, request, is_multilingual=self.is_multilingual)
        else:
            pair = plain_pair(part, brief)
        (first,) = yield [NLIRequest(0, *pair)]
        if self.models == 1 or not _DOUBTFUL[0] <= uncalibrated(first).support <= _DOUBTFUL[1]:
            return first
        (second,) = yield [NLIRequest(1, *pair)]
        return Probabilities(*((own + other) / 2 for own, other in zip(first, second, strict=True)))


def note_on(judgement: Judgement) -> str | None:
    """For people: where the values came from, or that they came from nowhere."""
    brief = judgement.brief
    if brief.change:
        return f'Changed value: "{brief.change.claimed}", where the source has "{brief.change.found}".'
    notes = [f"{working}." for working in brief.workings]
    if missing := brief.invented + brief.absent:
        notes.append(f"Not in the sources: {', '.join(missing)}.")
    if brief.is_unsettled:
        notes.append("There are too many values to work out.")
    return " ".join(notes) or None
