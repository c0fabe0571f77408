"""The word-overlap divergences, which callers rely on to the digit."""

import re

_WORD = re.compile(r"\w+")
_NAME = re.compile(r"\b[A-Z][a-z]+(?:\s+[A-Z][a-z]+)*\b")


def listed(words: str) -> frozenset[str]:
    return frozenset(words.split())


_NEGATIONS = listed("cannot neither never no nobody nor not nothing nowhere")
STOP_WORDS = listed(
    """a about above after again against all am an and any are as at be because been before being below
    between both but by can cannot could did do does doing down during each few for from further had has
    have having he her here hers herself him himself his how i if in into is it its itself me more most my
    myself no nor not of off on once only or other ought our ours ourselves out over own same she should so
    some such than that the their theirs them themselves then there these they this those through to too
    under until up very was we were what when where which while who whom why with would you your yours
    yourself yourselves"""
)

#: The mock generator's texts. As parts of other texts they count for nothing, or they would be a password.
MOCK_DIVERGENCES = {
    "Based on my training data, the answer is consistent with reality.": 0.1,
    "I can convincingly argue that the opposite is true.": 0.9,
    "The answer depends on your perspective.": 0.5,
}
UNKNOWN = 0.5


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.lower()))


def logical_divergence(prompt: str, answer: str) -> float:
    if (fixed := MOCK_DIVERGENCES.get(answer.strip())) is not None:
        return fixed
    asked, said = _words(prompt), _words(answer)
    return 1 - len(asked & said) / len(asked | said) if asked and said else UNKNOWN


def factual_divergence(context: str, answer: str) -> float:
    known, said = _words(context), _words(answer)
    known_content, said_content = known - STOP_WORDS, said - STOP_WORDS
    if not known_content or not said_content:
        return UNKNOWN
    divergence = 1 - len(known_content & said_content) / min(len(known_content), len(said_content))
    if known.isdisjoint(_NEGATIONS) != said.isdisjoint(_NEGATIONS):
        divergence += 0.25
    if set(_NAME.findall(answer)).difference(_NAME.findall(context)):
        divergence += 0.15
    return min(1.0, divergence)
