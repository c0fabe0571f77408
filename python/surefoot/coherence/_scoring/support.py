"""How far an answer strays from the retrieved facts, judged by its wording alone.

A claim fails outright on a changed or invented number, a changed name or a reversed negation. Otherwise
what it adds to the prompt must come mostly from the facts. The answer is as good as its worst claim.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from surefoot import _native
from surefoot._common.arguments import without_surrogates
from surefoot._common.lru import LRU
from surefoot.coherence._scoring.negation import UNSPACED, is_reversed, roots
from surefoot.coherence._stores.retrieval import Fact, as_source

#: A claim is borderline when this share of its words is new...
_NEW_SHARE = 0.56
#: ...or when it has this many new words, and some more for each that the facts have.
_NEW_WORDS, _NEW_PER_SHARED = 3.0, 0.3
#: A long answer that keeps to the facts earns each claim some words of slack, for lead-ins and summing up.
_SLACK_PER_SHARED, _MOST_SLACK = 0.1, 4.0
#: What a word counts for when the prompt or a key supplied it: any answer would repeat those.
_GIVEN = 0.25
_NAME = 1.5
#: The divergence of a borderline claim: between the scorer's default threshold and the agent's.
_BORDERLINE = 0.45
#: A claim this many times past the borderline scores 0.
_HOPELESS = 10.0
#: The most words in a value that means nothing without its key.
_TERSE = 3

_WORDS = re.compile(r"\w+")
_CLAUSE_BREAK = re.compile(r"; |, (?:and|but) ")
_PHRASE_BREAK = re.compile(r"[,;] | (?:and|but|while) ")
_CHARACTER = re.compile(f"[{UNSPACED}]")
_NUMERAL = re.compile("(?!一(?![十百千万萬]))[一二两兩三四五六七八九十百千万萬]+")


class _Count(NamedTuple):
    """The weight of a statement's words that the facts lack, and of those that they have."""

    new: float
    shared: float

    def lack(self, slack: float) -> float:
        """0 with nothing new, and 1 on the borderline."""
        if not self.new:
            return 0.0
        share = self.new / (self.new + self.shared + slack)
        return max(share / _NEW_SHARE, self.new / (_NEW_WORDS + _NEW_PER_SHARED * self.shared))


class _Finding(NamedTuple):
    conflicts: bool
    #: For the whole statement, and then for each clause if there are several.
    counts: tuple[_Count, ...]

    def lack(self, slack: float) -> float:
        return float("inf") if self.conflicts else max(count.lack(slack) for count in self.counts)


class Facts:
    """Retrieved facts, prepared once for every answer that is held against them."""

    def __init__(self, facts: Sequence[Fact]) -> None:
        facts = [(without_surrogates(key), without_surrogates(value)) for key, value in facts]
        self.texts = [as_source(fact) for fact in facts]
        self._keys = [key for key, _ in facts]
        self._sources = _native.Sources(self.texts)
        self._roots = [(roots(key), roots(value)) for key, value in facts]
        self._in_values: set[str] = set().union(*(value - key for key, value in self._roots))
        self._known = self._in_values.union(*(key for key, _ in self._roots))
        self._numerals = {numeral for text in self.texts for numeral in _NUMERAL.findall(text)}
        #: Stands for these facts in `_findings`, which must not keep them alive.
        self._identity = object()

    def divergence(self, prompt: str, answer: str) -> float:
        """From 0, for an answer that the facts bear out, to 1, for one at odds with them or with no claim."""
        claims = _native.restate_claims(answer, prompt)
        if not claims or not self._sources:
            return 1.0
        asked = frozenset(roots(prompt))
        # The first claim that draws on the facts settles it, which spares reading a long answer twice.
        draws_on_facts = any(
            (roots(answer[claim.start : claim.end]) & self._in_values) - asked for claim in claims
        )
        if not draws_on_facts and self._is_echo(prompt, answer):
            return 1.0
        parts = [
            ([self._finding(reading, claim.context, asked) for reading in claim.readings], claim.denied)
            for claim in claims
        ]
        shared = sum(findings[0].counts[0].shared for findings, _ in parts)
        slack = min(_MOST_SLACK, _SLACK_PER_SHARED * shared)
        lacks = []
        for findings, denied in parts:
            lack = min(finding.lack(slack) for finding in findings)
            if not denied:
                lacks.append(lack)
            elif findings[0].conflicts:
                lacks.append(0.0)
            elif not lack:
                return 1.0
            # Wording cannot tell whether any other "No" is right, so the rest of the answer decides.
        if not lacks or max(lacks) > _HOPELESS:
            return 1.0
        # Flat while the support is good, so that a stream's trend rule does not trip on a paraphrase.
        steep = max(lacks) ** 8
        return steep / (steep + 1 / _BORDERLINE - 1)

    def _is_echo(self, prompt: str, answer: str) -> bool:
        """Whether an answer with no word of the facts, but for the prompt's and the keys', says nothing."""
        said = roots(answer)
        if _native.restate_claims("Yes.", prompt):
            # To turn a yes-or-no question into a statement is to answer it.
            return _WORDS.findall(answer.lower()) == _WORDS.findall(prompt.lower())
        values = (value - key or value for key, value in self._roots)
        if any(3 * len(value & said) >= 2 * len(value) > 0 for value in values):
            return False
        # Rust also matches other forms of a word, such as "sixteen" and "16".
        given = [prompt, *self._keys]
        before, after = (
            _native.match_wording(_native.Sources(texts), answer, "", False)
            for texts in (given, given + self.texts)
        )
        return before.new_terms == after.new_terms

    def _finding(self, statement: str, context: str, asked: frozenset[str]) -> _Finding:
        # A stream is reviewed from its start at every claim.
        key = self._identity, statement, context, asked
        if (finding := _findings.get(key)) is None:
            finding = self._examine(statement, context, asked)
            _findings.put(key, finding, 600 + len(statement) + len(context) + 80 * len(asked))
        return finding

    def _examine(self, statement: str, context: str, asked: frozenset[str]) -> _Finding:
        case = _native.match_wording(self._sources, statement, context, True)
        said = roots(statement)
        # "One" is as often a pronoun.
        excused = sum(word[0].isdigit() for word in (said & asked) - self._known) + ("one" in said)
        change = case.change
        conflicts = (
            # German capitals make "Die Rückgabe" and "Eine Rückgabe" look like two names.
            (
                change is not None
                and (not case.is_change_of_name or roots(change.claimed) != roots(change.found))
            )
            or case.new_numbers > excused
            or bool(self._numerals and set(_NUMERAL.findall(statement)) - self._numerals)
            or any(is_reversed(clause, premise) for clause, premise in case.clauses)
            or self._is_swapped(statement)
        )
        counts = [self._count(case, said, asked)]
        if counts[0].new and not conflicts and len(clauses := _CLAUSE_BREAK.split(statement)) > 1:
            counts += [
                self._count(_native.match_wording(self._sources, own, "", False), roots(own), asked)
                for own in clauses
            ]
        return _Finding(conflicts, tuple(counts))

    def _count(self, case: _native.WordingMatch, said: set[str], asked: frozenset[str]) -> _Count:
        taken = len((said & self._in_values) - asked)
        given = len(said & self._known) - taken
        # One word of the facts, said of something else, is no support: "The grass is blue."
        shared = taken + _GIVEN * given if taken + given > 1 else _GIVEN
        # The prompt's own words are excused only in a statement that does take something from the facts.
        excused = len((said & asked) - self._known) if taken else 0
        unknown = min(case.new_terms, len(said - self._known))
        new = max(0.0, unknown - (1 - _GIVEN) * excused) + _NAME * max(
            0, min(unknown, case.new_names) - excused
        )
        # A Chinese or Japanese word has about two characters.
        scale = 0.5 if _CHARACTER.search("".join(said)) else 1.0
        return _Count(new * scale, shared * scale)

    def _is_swapped(self, statement: str) -> bool:
        """Whether it gives one terse fact's key the value of another: "The sky is green", as the grass is."""
        terse = [(key, value) for key, value in self._roots if key and 0 < len(value) <= _TERSE]
        return len(terse) > 1 and any(
            any(key <= said and value.isdisjoint(said) for key, value in terse)
            and any(value <= said and not key <= said for key, value in terse)
            for said in map(roots, _PHRASE_BREAK.split(statement))
        )


_findings: LRU[tuple[object, ...], _Finding] = LRU(8 * 2**20)
_prepared: LRU[tuple[Fact, ...], Facts] = LRU(16 * 2**20)


def divergence(facts: tuple[Fact, ...], prompt: str, answer: str) -> float:
    if (ready := _prepared.get(facts)) is None:
        ready = Facts(facts)
        _prepared.put(facts, ready, 2000 + 20 * sum(map(len, ready.texts)))
    return ready.divergence(without_surrogates(prompt), without_surrogates(answer))
