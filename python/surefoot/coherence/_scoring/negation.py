"""Whether a statement denies what its evidence affirms, or the reverse, in the commoner languages."""

import re
from functools import lru_cache
from typing import NamedTuple

from surefoot.coherence._scoring.overlap import STOP_WORDS, listed

#: Scripts with no spaces between words, in which each character counts as one.
UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"
#: `\w` leaves out combining marks, of which Indic words are half made.
_WORD = re.compile(
    rf"[{UNSPACED}]|\d+(?:[.,]\d+)*|(?:[^\W\d_{UNSPACED}]|[\u0300-\u036f\u0900-\u0963\u0980-\u0dff])+"
)
_BREAK = re.compile(
    r"[.,;:!?](?!\d)|[()\n。，；：！？—但]| (?:but|however|whereas|although|though|while|aber|mais|pero) "
)
_GRAMMAR = STOP_WORDS | listed(
    """s der die das den dem des ein eine einen einem einer ist sind und von zu im sie wir es
    le la les un une du de est sont et ne el los las una del que il lo het een
    的 是 了 在 吗 呢 您 你 我 们 は が を の"""
)
_NOT, _WITHOUT = _MARKS = "not", "without"
_DENIALS = listed(
    """not no non never none neither nor nobody nothing nowhere cannot
    dont doesnt didnt isnt arent wasnt werent cant wont hasnt havent couldnt wouldnt shouldnt
    nicht kein keine keinen keinem keiner keines nie niemals niemand nichts weder
    pas jamais aucun aucune rien nunca jamás ningún ninguna ninguno nada nadie tampoco
    não nenhum nenhuma nessun nessuna nessuno niente niet geen nooit niets
    inte ikke ej ingen inga aldrig aldri ei nigdy není nejsou nem nincs nu değil değildir yok yoktur
    tidak bukan không δεν μην не нет ни никогда нельзя немає नहीं لا ليس لم لن غير לא אין"""
)
_NEGATORS = dict.fromkeys(_DENIALS, _NOT) | dict.fromkeys(
    listed("without ohne sans sem senza zonder bez без"), _WITHOUT
)
#: Negations that are not words of their own.
_BOUND = re.compile(
    r"(?:\b(?:ca|wo|sha))?n['’]t\b|ません|なかった|ない|않|없|못|아니|아닙|불가|ไม่"
    r"|不(?![仅僅但过過同断斷错錯少管论論])|[没沒][有]?|[无無](?![论論线線])|未(?![来來])|非(?![常洲])|勿"
)
#: These look like negations, or repeat one.
_IDIOM = re.compile(
    r"\b(?:not (?:only|just|limited)|no (?:matter|doubt)|or not|nicht nur|non seulement)\b|\bno\. ?(?=\d)"
)
#: A fact such as "open on Sunday: no".
_NO_AS_VALUE = re.compile(r": (?:no|false|none)(?=\.|$)")
#: Which side of a number is meant: "within 30 days" denies "after 30 days".
_LIMIT = re.compile(
    r"\b(?:(within|before|under|below|up to|at most|(?:less|fewer) than)"
    r"|after|over|above|beyond|at least|more than) \W?(\d+(?:[.,]\d+)*)"
)
_PREFIX = re.compile(r"^(?:un|in|im|il|ir|dis|non|не)(?=.{4})")
#: Each word on the left denies any on its right.
_ANTONYMS = {
    word: right.split()
    for left, right in {
        "denied refused rejected forbidden prohibited banned": "allowed permitted accepted available",
        "closed shut": "open opened",
        "excluded": "included",
        "excludes": "includes",
        "optional": "required mandatory",
        "disabled": "enabled",
        "decreased fell": "increased rose",
        "decreases": "increases",
        "lost": "won",
        "failed": "passed succeeded",
        "false": "true",
    }.items()
    for word in left.split()
}
_ENDING = re.compile(r"(?<=...)(?:ies|ing|e[ds]|[esy])$")
#: How many words after a negation it is taken to bear on.
_REACH = 2


def words(text: str) -> list[str]:
    """The words that carry content, in lower case, with "not" or "without" for every negation."""
    lower = _BOUND.sub(" not ", _IDIOM.sub(" ", text.lower()))
    found = _WORD.findall(lower)
    if "nor" in found and not _NEGATORS.keys().isdisjoint(found[: found.index("nor")]):
        found = [word for word in found if word != "nor"]
    return [_NEGATORS.get(word, word) for word in found if word in _NEGATORS or word not in _GRAMMAR]


def root(word: str) -> str:
    # No ending reaches back to the first five letters of a longer word.
    return word if word[0].isdigit() else _short_root(word[:9])


@lru_cache(maxsize=8192)
def _short_root(word: str) -> str:
    return _ENDING.sub("", word)[:5]


def roots(text: str) -> set[str]:
    return {root(word) for word in words(text) if word not in _MARKS}


class _Phrase(NamedTuple):
    roots: set[str]
    #: For each negation, the roots that it bears on.
    denied: list[set[str]]


def _phrase(own: list[str], opposites: dict[str, str]) -> _Phrase:
    content: list[str] = []
    places: list[tuple[int, str]] = []
    for word in own:
        if word in _MARKS or word in opposites:
            # "Not unavailable" denies nothing.
            if word in opposites and places and places[-1][0] == len(content):
                places.pop()
            else:
                places.append((len(content), word))
        if word not in _MARKS:
            content.append(root(opposites.get(word, word)))
    # Where the negation comes last, as it may in German or Japanese, it bears on what went before.
    last = max(0, len(content) - _REACH)
    return _Phrase(
        set(content),
        [
            set(content[min(at, last) : at + _REACH] if word == _NOT else content[at : at + 1])
            for at, word in places
        ],
    )


def _opposites(own: set[str], other: set[str]) -> dict[str, str]:
    """Words such as "unavailable" or "denied", each with the "available" that only the other text has."""
    return {
        word: opposite
        for word in own - other
        for opposite in _ANTONYMS.get(word) or [_PREFIX.sub("", word)]
        if opposite in other
    }


def is_reversed(statement: str, evidence: str) -> bool:
    """Whether a phrase of `statement` is negated differently from the phrases that match it best."""
    statement, evidence = (_NO_AS_VALUE.sub(" not", text.lower()) for text in (statement, evidence))
    claimed, given = ([words(part) for part in _BREAK.split(text)] for text in (statement, evidence))
    ours, theirs = set().union(*claimed), set().union(*given)
    opposites = _opposites(ours, theirs) | _opposites(theirs, ours)
    if not opposites and (ours | theirs).isdisjoint(_MARKS):
        return _crosses_limit(statement, evidence)
    rivals = [_phrase(part, opposites) for part in given]
    for phrase in (_phrase(part, opposites) for part in claimed):
        most = max(len(phrase.roots & rival.roots) for rival in rivals)
        closest = [rival for rival in rivals if len(phrase.roots & rival.roots) == most]
        # Half of a short phrase, or about three quarters of a long one.
        is_alike = most > 0 and len(phrase.roots) - most <= 1 + most // 4
        if is_alike and all(_differ(phrase, rival) for rival in closest):
            return True
    return False


def _differ(one: _Phrase, other: _Phrase) -> bool:
    # A negation of something that the other phrase never mentions is no disagreement.
    def denials(phrase: _Phrase, of: _Phrase) -> int:
        return sum(not denied.isdisjoint(of.roots) for denied in phrase.denied)

    return len(one.denied) != len(other.denied) and denials(one, other) != denials(other, one)


def _crosses_limit(statement: str, evidence: str) -> bool:
    claimed, given = (
        {(bool(is_upper), number) for is_upper, number in _LIMIT.findall(text)}
        for text in (statement, evidence)
    )
    return any((not is_upper, number) in given for is_upper, number in claimed - given)
