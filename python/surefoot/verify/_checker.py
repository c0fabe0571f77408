"""From a request to a report. It asks for model calls, and neither makes them nor waits."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from surefoot import _native
from surefoot._common import tracing
from surefoot._common.arguments import without_surrogates
from surefoot.verify._blocks import Cache
from surefoot.verify._checks import ClaimCheck, after_checks
from surefoot.verify._citations import cited_by, marker_of
from surefoot.verify._judge import Judge, Judgement, note_on
from surefoot.verify._pairs import parts_of
from surefoot.verify._report import Claim, ClaimVerdict, Report, Skipped, Verdict
from surefoot.verify._request import Request
from surefoot.verify._sources import Passages
from surefoot.verify._steps import Steps, together

_FOREIGN = (
    "{} in a language other than English, which this model is not for, so do not rely on these verdicts. "
    'Try model="multilingual".'
)
_UNCALIBRATED = (
    "This model has no calibration, so the scores are its own outputs. "
    "`surefoot eval --fit-calibration` fits one."
)


def skipped_spans(answer: str, found: Iterable[_native.SkippedSpan]) -> list[Skipped]:
    return [
        Skipped(text=answer[span.start : span.end], start=span.start, end=span.end, reason=span.reason)
        for span in found
    ]


@dataclass(frozen=True)
class Checker:
    model_name: str
    threshold: float
    contradiction_threshold: float
    judge: Judge
    checks: Sequence[ClaimCheck]
    prepared: Cache

    def report(self, request: Request) -> Steps[Report]:
        split = _native.split_claims(request.readable_answer, request.question, request.citations)
        request.sources.open(self.prepared)
        results = yield from together(
            self.claim(request.answer[claim.start : claim.end], claim, request) for claim in split.claims
        )
        return self.summary([*results, *skipped_spans(request.answer, split.skipped)], request)

    def summary(self, results: Sequence[Claim | Skipped], request: Request) -> Report:
        results = sorted(results, key=lambda result: result.start)
        claims = tuple(result for result in results if isinstance(result, Claim))
        skipped = tuple(result for result in results if isinstance(result, Skipped))
        verdicts = {claim.verdict for claim in claims}
        order: tuple[Verdict, ...] = ("contradicted", "unsupported", "supported")
        texts = [*(claim.text for claim in claims), " ".join(result.text for result in results)]
        is_for_english = not self.judge.is_multilingual
        warnings = {
            "The sources have no text, so nothing can be supported.": request.sources.has_no_text,
            _FOREIGN.format("The answer has text"): is_for_english
            and any(_native.is_foreign(without_surrogates(text)) for text in texts),
            _FOREIGN.format("A source is"): is_for_english and request.sources.is_foreign,
            "A bare yes or no was not checked, since no question came with it.": any(
                span.reason == "no_question" for span in skipped
            ),
            _UNCALIBRATED: self.judge.calibration is None,
        }
        return Report(
            verdict=next((verdict for verdict in order if verdict in verdicts), "unchecked"),
            score=min((claim.score for claim in claims), default=0.0),
            claims=claims,
            skipped=skipped,
            warnings=tuple(warning for warning, applies in warnings.items() if applies),
            threshold=self.threshold,
            model=self.model_name,
        )

    def claim(self, text: str, written: _native.WrittenClaim, request: Request) -> Steps[Claim | Skipped]:
        """A span that turns out to assert nothing is skipped."""
        skipped = Skipped(text=text, start=written.start, end=written.end, reason=written.form or "no_claim")
        can_judge = self.judge.is_trained and not request.sources.has_no_text
        if written.seems_empty and written.parts and not written.references and not can_judge:
            return skipped
        with tracing.span("claim", is_parent=False) as traced:
            claim, judgements = yield from self._cited(text, written, request)
            traced.set(verdict=claim.verdict, score=claim.score, contradiction=claim.contradiction)
            traced.set(start=claim.start, end=claim.end)
            traced.set_text(text=text, note=claim.note)
        is_empty = written.seems_empty or all(each.asserts_nothing for each in judgements)
        return skipped if is_empty and claim.verdict == "supported" else after_checks(claim, self.checks)

    def judgements(
        self, written: _native.WrittenClaim, passages: Passages, request: Request
    ) -> Steps[list[Judgement]]:
        return together(self.judge.part(part, passages.sources, request) for part in parts_of(written))

    def _cited(
        self, text: str, written: _native.WrittenClaim, request: Request
    ) -> Steps[tuple[Claim, list[Judgement]]]:
        """The claim against the sources that it cites, if that is asked for, and otherwise against all."""
        sources = request.sources
        cited = cited_by(written.cited, sources) if request.citations and written.cited else None
        if cited and not cited.dangling:
            own = yield from self._against(text, written, sources.only(cited.texts, cited.documents), request)
            if own[0].verdict == "supported":
                return own
        claim, judgements = yield from self._against(text, written, passages_for(written, request), request)
        if cited is None:
            return claim, judgements
        markers = "".join(f"[{marker}]" for marker in cited.dangling or dict.fromkeys(written.cited))
        fault = f"It cites {markers}, which {'is no source' if cited.dangling else 'does not support it'}."
        if claim.verdict == "supported":
            others = [
                each.source for each in claim.evidence if marker_of(each.source, sources) not in markers
            ]
            if others:
                fault += f" It is supported by {marker_of(others[0], sources)}."
                claim = claim.model_copy(
                    update={
                        "evidence": tuple(sorted(claim.evidence, key=lambda each: each.source != others[0]))
                    }
                )
            claim = claim.model_copy(update={"verdict": "unsupported", "score": 0.0})
        return claim.model_copy(update={"note": " ".join(filter(None, [fault, claim.note]))}), judgements

    def _against(
        self, text: str, written: _native.WrittenClaim, passages: Passages, request: Request
    ) -> Steps[tuple[Claim, list[Judgement]]]:
        judgements = yield from self.judgements(written, passages, request)
        judgements.sort(key=lambda judgement: judgement.scores.support)
        score = judgements[0].scores.support
        contradiction = max(judgement.scores.contradiction for judgement in judgements)
        verdict: ClaimVerdict = "supported"
        if score < self.threshold:
            verdict = "contradicted" if contradiction > self.contradiction_threshold else "unsupported"
        evidence = (passages.evidence(place) for each in judgements for place in each.brief.places)
        claim = Claim(
            text=text,
            start=written.start,
            end=written.end,
            verdict=verdict,
            score=score,
            contradiction=contradiction,
            evidence=tuple(dict.fromkeys(evidence)),
            note=" ".join(dict.fromkeys(filter(None, map(note_on, judgements)))) or None,
        )
        return claim, judgements


def passages_for(written: _native.WrittenClaim, request: Request) -> Passages:
    context = " ".join([written.question, *written.topics, *written.previous[-1:]])
    return request.sources.around(" ".join([*written.parts, *written.references]), context)
