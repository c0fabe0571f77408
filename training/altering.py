"""Makes new pairs by small random changes to known ones, for a teacher to judge.

A change may leave a claim right, or make it unsupported or contradicted. Since only the teacher says which,
a model that learns these has to read the evidence, and cannot go by a claim that it remembers.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import NamedTuple

from surefoot.inference._roles import CLAIM_MARK
from surefoot.training._example import NO_CLAIM, UNLABELLED, Example
from surefoot.verify._pairs import NOTES_MARK

#: A number, a name or a word that is long enough to carry meaning.
_TERM = re.compile(r"\b(?:\d+(?:[.,:]\d+)*|[A-Z][a-z]{3,}(?: [A-Z][a-z]+)*|[a-z]{5,})\b")
_AFTER_STATEMENT = re.compile(r"(?<=[.!?;] )|(?<=\n)")
_VERB = re.compile(r"\b(is|are|was|were|has|have|had|will|does|do|did|must|should|could)( not|n't)?\b(?!')")
_OPPOSITES = (
    "more/less higher/lower highest/lowest before/after above/below over/under first/last earlier/later "
    "increase/decrease increased/decreased rose/fell won/lost most/least minimum/maximum always/never "
    "must/may required/optional with/without include/exclude includes/excludes yes/no true/false open/closed "
    "longer/shorter larger/smaller older/younger can/cannot north/south east/west his/her all/some"
)
_OPPOSITE = {a: b for pair in _OPPOSITES.split() for a, b in (pair.split("/"), pair.split("/")[::-1])}
_HAS_OPPOSITE = re.compile(rf"\b(?:{'|'.join(_OPPOSITE)})\b(?!')")


class Pair(NamedTuple):
    evidence: str
    context: str
    claim: str


def _terms(text: str) -> list[str]:
    return list(dict.fromkeys(_TERM.findall(text)))


def _shape(term: re.Match[str]) -> str:
    """Terms of one shape can mostly stand in each other's place."""
    text, before = term[0], term.string[: term.start()][-20:].split()[-1:]
    if text[0].isdigit():
        return re.sub(r"\d+", lambda digits: "year" if len(digits[0]) == 4 else "0", text)
    if text.islower():
        return f"{before} {next(filter(text.endswith, ('ing', 'ed', 'ly', 'er', 'al', 's')), '')}"
    # A capital that only starts a sentence makes no name.
    is_name = (
        before and (before[0][-1].islower() or before[0][-1] in ",:") and text.lower() not in term.string
    )
    return f"name of {len(text.split()[:2])}" if is_name else text


def _two_terms(pair: Pair, rng: Random) -> tuple[str, str] | None:
    """One that the claim takes from the evidence, and another there like it."""
    alike: defaultdict[str, list[str]] = defaultdict(list)
    for term in _TERM.finditer(pair.evidence):
        alike[_shape(term)].append(term[0])
    claimed = _terms(pair.claim)
    choices = [
        (one, rng.choice(others))
        for terms in alike.values()
        for one in claimed
        if one in terms and (others := [term for term in terms if term != one])
    ]
    weights = [1 if one.islower() else 4 for one, _ in choices]
    return rng.choices(choices, weights)[0] if choices else None


def _exchanged(text: str, one: str, other: str) -> str:
    return _TERM.sub(lambda term: {one: other, other: one}.get(term[0], term[0]), text)


def _closest_statement(pair: Pair, rng: Random) -> str:
    """Mostly the one that has the most of the claim's terms, and else the next."""
    claimed = set(_terms(pair.claim.lower()))
    statements = _AFTER_STATEMENT.split(pair.evidence)
    statements.sort(key=lambda each: -len(claimed.intersection(_terms(each.lower()))))
    return rng.choice([statements[0], *statements[:2]])


def _reversed(text: str, rng: Random) -> str:
    places = [*_VERB.finditer(text), *_HAS_OPPOSITE.finditer(text)]
    if not places:
        return text
    place = rng.choice(places)
    new = _OPPOSITE.get(place[0]) or (place[1] if place[2] else f"{place[1]} not")
    return text[: place.start()] + new + text[place.end() :]


def exchange_in_claim(pair: Pair, rng: Random) -> Pair:
    terms = _two_terms(pair, rng)
    return pair._replace(claim=_exchanged(pair.claim, *terms)) if terms else pair


def exchange_in_evidence(pair: Pair, rng: Random) -> Pair:
    terms = _two_terms(pair, rng)
    return pair._replace(evidence=_exchanged(pair.evidence, *terms)) if terms else pair


def exchange_in_both(pair: Pair, rng: Random) -> Pair:
    """It reads as oddly as the other exchanges, but mostly keeps its label."""
    terms = _two_terms(pair, rng)
    return Pair(*(_exchanged(text, *terms) for text in pair)) if terms else pair


def reverse_claim(pair: Pair, rng: Random) -> Pair:
    return pair._replace(claim=_reversed(pair.claim, rng))


def reverse_evidence(pair: Pair, rng: Random) -> Pair:
    statement = _closest_statement(pair, rng)
    return pair._replace(evidence=pair.evidence.replace(statement, _reversed(statement, rng)))


def drop_closest(pair: Pair, rng: Random) -> Pair:
    return pair._replace(evidence=pair.evidence.replace(_closest_statement(pair, rng), "").strip())


def drop_at_random(pair: Pair, rng: Random) -> Pair:
    kept = (each for each in _AFTER_STATEMENT.split(pair.evidence) if rng.random() > 0.25)
    return pair._replace(evidence="".join(kept).strip())


#: Each change, and how often it is drawn.
CHANGES: dict[Callable[[Pair, Random], Pair], int] = {
    exchange_in_claim: 4,
    exchange_in_evidence: 3,
    exchange_in_both: 4,
    reverse_claim: 2,
    reverse_evidence: 3,
    drop_closest: 3,
    drop_at_random: 3,
}


def altered(examples: Iterable[Example], seed: int) -> Iterator[Example]:
    """One for each example that asserts something, unless a few draws all leave it as it was."""
    rng = Random(seed)
    for example in examples:
        if example.labels == (NO_CLAIM,):
            continue
        evidence, notes_mark, notes = example.premise.partition(f"\n{NOTES_MARK}\n")
        context, claim_mark, claim = example.hypothesis.rpartition(f"{CLAIM_MARK} ")
        old = Pair(evidence, context, claim)
        drawn = (change(old, rng) for change in rng.choices(list(CHANGES), list(CHANGES.values()), k=4))
        if new := next((each for each in drawn if each != old and each.evidence), None):
            yield Example(new.evidence + notes_mark + notes, new.context + claim_mark + new.claim, UNLABELLED)
