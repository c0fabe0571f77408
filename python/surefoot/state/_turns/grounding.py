"""Whether a user's message supports a value that a model took from it.

A name, number or date must be in the message, and not taken back there. The verifier then judges whether it
is this field's: the claim "The FIELD is VALUE" must score well enough, and no worse than its rivals, which
put the message's other values in this field, or this value in another field.
"""

import re
from collections.abc import Iterator
from datetime import date
from itertools import islice
from statistics import fmean
from typing import Any, Protocol

from surefoot.state._forms.form import Entry, Form
from surefoot.state._forms.spelling import yes_or_no
from surefoot.state._forms.values import Invalid, choices, coerce, loosely
from surefoot.state._model.shapes import Shape
from surefoot.state._turns import mentions
from surefoot.state._turns.asking import bare_question, in_prose
from surefoot.state._turns.mentions import Span

# These were chosen on benches/extractions/tuning.txt, with the default model.
#: The least score for a value that is in the message, or is one of a few options.
_FLOOR = 0.35
#: The least score for free text in other words than the user's.
_PARAPHRASE = 0.5
#: From this score on, a value may belong to other fields too.
_SURE = 0.65
#: How much better a rival must score.
_MARGIN = 0.05
_MOST_RIVALS = 6

_YES = ("I want {}.", "I am a {}.", "{}: yes.")
_NO = ("I do not want {}.", "I am not a {}.", "There is no {}.")
#: A question asserts nothing, unless it is a request.
_ENQUIRY = re.compile(r"(?:^|(?<=[.!?]))(?![^.!?]*\b(?:can|could|may|would|please)\b)[^.!?]*\?", re.I)


class _Report(Protocol):
    @property
    def score(self) -> float: ...


class ClaimVerifier(Protocol):
    """What a conversation needs of a `surefoot.Verifier`: how well a text supports a claim, from 0 to 1."""

    async def averify(self, answer: str, sources: str, /) -> _Report: ...


class Grounding:
    """Judges the values taken from one message. `asked` is the path that the message answers."""

    def __init__(
        self, verifier: ClaimVerifier, form: Form, message: str, asked: str | None, today: date
    ) -> None:
        self._verifier, self._form, self._today = verifier, form, today
        self._message = message.replace("’", "'").strip()
        self._asked = form.leaves.get(asked or "")

    async def supports(self, entry: Entry, value: object, before: object) -> bool:
        """Every part of a list or an object must be supported, but for those that the field already had."""
        label = in_prose(entry.label)
        if value in ([], {}):
            return mentions.implies_count(0, label, self._message, entry is self._asked)
        if not isinstance(value, list | dict):
            return await self._supports(entry, label, entry.shape, value)
        known = [(name, part) for name, _, part in _parts(label, entry.shape, before)]
        for name, shape, part in _parts(label, entry.shape, value):
            if (name, part) not in known and not await self._supports(entry, name, shape, part):
                return False
        return True

    async def _supports(self, entry: Entry, label: str, shape: Shape, value: Any) -> bool:
        kind, message = mentions.kind_of(value, shape), self._message
        if kind == "boolean":
            return await self._says(entry, label) is value
        if kind == "text" and re.match(rf"(?:my|our|the) {re.escape(label)} (?:is|are) ", value, re.I):
            return False  # A weak model copies the whole sentence.
        spans = mentions.spans_of(value, kind, message, self._today)
        upheld = [span for span in spans if not mentions.is_taken_back(span, message)]
        if kind == "number" and not upheld:
            return mentions.implies_count(value, label, message, entry is self._asked)
        rivals = mentions.rivals_of(value, kind, shape, message, self._today) if shape is entry.shape else []
        if upheld:
            return await self._is_this_fields(entry, label, value, kind, upheld[-1], rivals)
        if spans or kind not in ("choice", "text"):
            return False
        if kind == "choice":
            is_outspoken = any(not mentions.is_taken_back(span, message) for span in rivals)
            return not is_outspoken and await self._is_best_option(label, shape, value, shape is entry.shape)
        if mentions.adds_a_detail(value, message):
            return False
        scores = [*await self._scores(label, value, message), await self._score(f"{value}.", message)]
        return max(scores) >= _PARAPHRASE

    async def _is_this_fields(
        self, entry: Entry, label: str, value: Any, kind: str, span: Span, rivals: list[Span]
    ) -> bool:
        message, words = self._message, self._message[slice(*span)]
        others = []
        for start, end in sorted(rivals, reverse=True):
            if not mentions.is_taken_back((start, end), self._message):
                others.append(self._message[start:end])
            else:  # The model would read it as a contradiction.
                message = f"{message[:start]}that{message[end:]}"
        scores = await self._scores(label, words, message)
        if not max(scores) >= _FLOOR:
            return False
        claims = [(label, other) for other in others[:_MOST_RIVALS]]
        if max(scores) < _SURE:
            claims += [
                (in_prose(e.label), words) for e in islice(self._like(entry, value, kind), _MOST_RIVALS)
            ]
        for claim in claims:
            if fmean(await self._scores(*claim, message)) > fmean(scores) + _MARGIN:
                return False
        return True

    def _like(self, entry: Entry, value: object, kind: str) -> Iterator[Entry]:
        """The other fields that could hold the value: the one asked for, and then the nearest."""
        leaves = list(self._form.leaves.values())
        place = leaves.index(entry)
        for _, other in sorted(enumerate(leaves), key=lambda e: (e[1] is not self._asked, abs(e[0] - place))):
            try:
                read = coerce(value, other.shape)
            except Invalid:
                continue
            if (
                other is not entry
                and not isinstance(read, list)
                and mentions.kind_of(read, other.shape) == kind
            ):
                yield other

    async def _is_best_option(self, label: str, shape: Shape, value: object, is_only: bool) -> bool:
        scores = await self._scores(label, loosely(value), self._message)
        if not max(scores) >= (_FLOOR if is_only else _PARAPHRASE):
            return False
        for other in [option for option in choices(shape) if is_only and option != value][:_MOST_RIVALS]:
            if fmean(await self._scores(label, loosely(other), self._message)) > fmean(scores):
                return False
        return True

    async def _says(self, entry: Entry, label: str) -> bool | None:
        """The message's yes or no to a field, if it has one."""
        is_asked = entry is self._asked and entry.shape.type == "boolean"
        opening = re.split(r"[,.;:!]| - | but ", self._message)[0]
        if is_asked and (answer := yes_or_no(opening)) is not None:
            return answer
        if not (statements := _ENQUIRY.sub("", self._message).strip()):
            return None
        yes, no = [
            fmean([await self._score(claim.format(label.rstrip("?")), statements) for claim in claims])
            for claims in (_YES, _NO)
        ]
        is_on_topic = is_asked or mentions.names(label, statements)
        if yes > 2 * no and yes >= (0.2 if is_on_topic else _PARAPHRASE):
            return True
        return False if no > 1.25 * yes and no >= (0.1 if is_on_topic else _FLOOR) else None

    async def _scores(self, label: str, words: str, message: str) -> list[float]:
        """On the message alone, and after its question. A question alone supports no value."""
        claim = f"The {label.rstrip('?')} is {words}."
        sources = [message, f"{bare_question(self._asked)} {message}"] if self._asked else [message]
        return [await self._score(claim, source) for source in sources]

    async def _score(self, claim: str, source: str) -> float:
        score = (await self._verifier.averify(claim, source)).score
        return score if score >= 0 else 0.0  # A NaN supports nothing.


def _parts(label: str, shape: Shape, value: object) -> Iterator[tuple[str, Shape, object]]:
    """The scalars in a value, each with what to call it and its shape."""
    if isinstance(value, list):
        for item in value:
            yield from _parts(label, (shape.items or shape).without_null, item)
    elif isinstance(value, dict):
        for name, item in value.items():
            inner = shape.properties.get(name, shape.others or shape)
            yield from _parts(f"{label} {name.replace('_', ' ')}", inner.without_null, item)
    elif value is not None:
        yield label, shape, value
