"""Finds the facts that a query's words match, at a cost that follows the matches and not the store."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from heapq import nsmallest

from surefoot._common.arguments import wrong_type
from surefoot.coherence._stores.postings import Postings

_STOP_LIST = """a an and are as at be by did do does for from has have how i in is it its many me my of on or
    that the this to was what when where which who why will with you your"""
_NO_CONTENT = frozenset([*_STOP_LIST.split(), ""])
_COMMON_EDGES = ".,;:!?()\"'"

# Thai, Lao, Tibetan, Myanmar, Khmer, Japanese and Chinese, in which a word can start at any letter.
_UNSPACED = re.compile(
    "[\u0e00-\u109f\u1780-\u17ff\u3001-\u312f\u31f0-\u31ff\u3400-\u9fff\uf900-\ufaff\uff61-\uff9f"
    "\uff01\uff08\uff09\uff0c\uff1a\uff1b\uff1f\U00020000-\U0003ffff]"
)


def _kind(character: str) -> str:
    return unicodedata.category(character)[0]


def _bare(word: str) -> str:
    """`word` without the punctuation at its edges. It is empty if there is nothing else."""
    if (bare := word.strip(_COMMON_EDGES)).isalnum():
        return bare
    for kinds in ("LNM", "S"):  # An emoji or a currency sign is a word if it stands alone.
        inner = [at for at, character in enumerate(word) if _kind(character) in kinds]
        if inner:
            # Without their signs, C++ and C# would start every word that starts with a C.
            end = len(word) - len(word[inner[-1] + 1 :].lstrip("+#"))
            return word[inner[0] : end]
    return ""


def _content(words: Iterable[str]) -> set[str]:
    return {word if word.isalnum() else _bare(word) for word in words} - _NO_CONTENT


def _key_terms(words: tuple[str, ...]) -> set[str]:
    return _content(words) or {_bare(word) or word for word in words}


def _distinct_words(text: str) -> tuple[str, ...]:
    return tuple(set(text.lower().split()))


def _jaccard(asked: set[str], words: tuple[str, ...]) -> float:
    shared = len(asked.intersection(words))
    return shared / (len(asked) + len(words) - shared)


def _starts(word: str) -> Iterator[int]:
    """The places in a query's word at which a key's word may begin."""
    if word.isascii() and word[0].isalnum():
        yield 0
        return
    at_edge = True
    for at, character in enumerate(word):
        unspaced = _UNSPACED.match(character) is not None
        if at_edge or unspaced:
            yield at
        at_edge = unspaced or (at_edge and not character.isalnum())


class KeywordIndex:
    """The facts that one tenant sees, each under its name in `facts`. A fact is read at the next query."""

    def __init__(self) -> None:
        self.facts: dict[str, tuple[str, str]] = {}
        self._unread: set[str] = set()
        self._key_words: dict[str, tuple[str, ...]] = {}
        self._value_words: dict[str, tuple[str, ...]] = {}
        self._by_key: Postings[str] = Postings()
        self._by_value: Postings[str] = Postings()
        self._lengths: list[int] = []  # Of the terms that `_by_key` has held, shortest first.

    def put(self, name: str, key: str, value: str) -> None:
        if name in self.facts:
            self.drop(name)
        self.facts[name] = key, value
        self._unread.add(name)

    def drop(self, name: str) -> None:
        del self.facts[name]
        if name in self._unread:
            self._unread.remove(name)
        else:
            self._by_key.remove(name, _key_terms(self._key_words.pop(name)))
            self._by_value.remove(name, _content(self._value_words.pop(name)))

    def search(self, query: str, top_k: int, order: Mapping[str, int]) -> list[tuple[str, str]]:
        """The best `top_k` facts, or all for 0. Ties go by `order`."""
        if self._unread:
            self._read()
        asked = set(query.lower().split())
        terms = {piece for piece in self._beginnings(asked) if piece in self._by_key}
        by_key = set(self._by_key.holders(terms))
        by_value = set(self._by_value.holders(_content(asked))) - by_key
        ranked = [(-_jaccard(asked, self._key_words[name]), order[name], name) for name in by_key]
        ranked += [(-0.5 * _jaccard(asked, self._value_words[name]), order[name], name) for name in by_value]
        return [self.facts[name] for _, _, name in nsmallest(top_k or len(ranked), ranked)]

    def _beginnings(self, asked: set[str]) -> Iterator[str]:
        """Each piece of the query that a key's term could be."""
        for word in asked:
            for start in _starts(word):
                for length in self._lengths:
                    if start + length > len(word):
                        break
                    yield word[start : start + length]

    def _read(self) -> None:
        for name in self._unread:
            key, value = self.facts[name]
            if not isinstance(key, str):
                raise wrong_type(f"the key {key!r} in facts", "a string", key)
            if not isinstance(value, str):
                raise wrong_type(f"facts[{name!r}]", "a string", value)
        lengths = set(self._lengths)
        for name in self._unread:
            key, value = self.facts[name]
            self._key_words[name] = words = _distinct_words(key)
            self._by_key.add(name, terms := _key_terms(words))
            lengths.update(map(len, terms))
            self._value_words[name] = words = _distinct_words(value)
            self._by_value.add(name, _content(words))
        self._lengths = sorted(lengths)
        self._unread = set()
