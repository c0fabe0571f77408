"""Labelled answers to examples: for each claim, the pair that the verifier would send, and its label."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence

from surefoot import _native
from surefoot._common.lru import LRU
from surefoot.training._example import CONTRADICTION, ENTAILMENT, NEUTRAL, NO_CLAIM, Example
from surefoot.training._rows import LabelledSpan, Row
from surefoot.verify._blocks import Cache
from surefoot.verify._checker import passages_for
from surefoot.verify._pairs import parts_of, trained_pair

_WRONG = {"contradicted": (CONTRADICTION,), "unsupported": (NEUTRAL,), None: (NEUTRAL, CONTRADICTION)}
#: A right sentence with less of its wording than this in the evidence may be small talk that nobody marked.
_SURELY_A_CLAIM = 0.6


def _setting(row: Row) -> str:
    return json.dumps([row.source, row.messages, row.question])


def _within(claim: _native.WrittenClaim, spans: Sequence[LabelledSpan], response: str) -> list[LabelledSpan]:
    """The spans that have a word of the claim."""
    shared = ((span, response[max(span.start, claim.start) : min(span.end, claim.end)]) for span in spans)
    return [span for span, text in shared if any(map(str.isalnum, text))]


def _one_is_wrong(pairs: Sequence[tuple[str, str]], label: str | None, bag: str) -> list[Example]:
    return [Example(*pair, _WRONG[label], bag=bag if len(pairs) > 1 else None) for pair in pairs]


class _Labeller:
    def __init__(self, rows: Sequence[Row], is_multilingual: bool) -> None:
        self._is_multilingual = is_multilingual
        self._cache: Cache = LRU(2**26)
        self._right_responses: defaultdict[str, list[str]] = defaultdict(list)
        for row in rows:
            if row.grounded:
                self._right_responses[_setting(row)].append(row.response)
        #: The datasets in which a sentence that asserts nothing is marked so.
        self._marking = {row.dataset for row in rows if any(span.label == "no_claim" for span in row.spans)}

    def examples(self, row: Row, bag: str) -> Iterator[Example]:
        request = row.request()
        request.sources.open(self._cache)
        errors = [span for span in row.spans if span.label != "no_claim" and not row.grounded]
        right_responses = self._right_responses[_setting(row)]
        suspects: list[tuple[str, str]] = []
        follows_error = False
        for claim in _native.split_claims(request.readable_answer, request.question).claims:
            sources = passages_for(claim, request).sources
            briefs = [(part, part.brief(sources, request)) for part in parts_of(claim) if part.text]
            pairs = [
                trained_pair(part, brief, request, is_multilingual=self._is_multilingual)
                for part, brief in briefs
            ]
            text, own = row.response[claim.start : claim.end], _within(claim, errors, row.response)
            if own:
                label = "contradicted" if any(span.label == "contradicted" for span in own) else own[0].label
                yield from _one_is_wrong(pairs, label, f"{bag}-{claim.start}")
            elif not (row.grounded or errors or any(text in response for response in right_responses)):
                suspects += pairs
            # After an error, a pronoun may stand for something else, and a lead-in may be what is wrong.
            elif not (follows_error and (claim.leans_back or claim.topics)):
                for pair, (_, brief) in zip(pairs, briefs, strict=True):
                    yield Example(*pair, self._right_labels(claim, brief, row))
            follows_error |= bool(own or suspects)
        yield from _one_is_wrong(suspects, row.label, bag)

    def _right_labels(self, claim: _native.WrittenClaim, brief: _native.Brief, row: Row) -> tuple[int, ...]:
        length = claim.end - claim.start
        marks = (span for span in row.spans if span.label == "no_claim")
        if any(min(mark.end, claim.end) - max(mark.start, claim.start) > 0.75 * length for mark in marks):
            return (NO_CLAIM,)
        is_claim = (
            row.dataset in self._marking
            or length >= len(row.response.strip())
            or brief.coverage >= _SURELY_A_CLAIM
        )
        return (ENTAILMENT,) if is_claim and claim.form is None else (ENTAILMENT, NO_CLAIM)


def examples_of(rows: Sequence[Row], *, is_multilingual: bool = False) -> Iterator[tuple[Row, Example]]:
    """Each distinct example once, with the first row that gave it."""
    labeller = _Labeller(rows, is_multilingual)
    seen: set[Example] = set()
    for number, row in enumerate(rows):
        for example in labeller.examples(row, str(number)):
            if example not in seen:
                seen.add(example)
                yield row, example
