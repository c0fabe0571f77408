"""A store's documents, read into passages once and kept, so that an excerpt of one keeps its place."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

from surefoot import _native
from surefoot._common.arguments import without_surrogates
from surefoot._common.lru import LRU
from surefoot.facts._search.results import Excerpt

#: Prepared texts, and blocks.
Cache = LRU[Hashable, Any]


def weight(characters: int, passages: int) -> int:
    """Roughly the bytes that a prepared text takes."""
    return 8 * characters + 400 * passages + 1000


class Origin(NamedTuple):
    id: int | str
    #: Where `text` begins in the source.
    offset: int
    text: str


@dataclass(frozen=True, eq=False)
class Block:
    """A document, or a megabyte or so of a longer one."""

    origin: Origin
    document: _native.Document
    is_foreign: bool

    def span_of(self, excerpt: Excerpt) -> tuple[int, int]:
        return excerpt.start - self.origin.offset, excerpt.end - self.origin.offset


class Blocks:
    """The blocks that one call has met. It holds on to them, since the cache may let them go."""

    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._met: dict[Hashable, Block] = {}

    def has(self, key: Hashable) -> bool:
        if key not in self._met and (block := self._cache.get(key)) is not None:
            self._met[key] = block
        return key in self._met

    def of(self, excerpt: Excerpt) -> Block:
        key, id, offset, text, _, _ = excerpt
        if key not in self._met:
            assert text is not None
            readable = without_surrogates(text)
            block = Block(Origin(id, offset, text), _native.Document(readable), _native.is_foreign(readable))
            self._met[key] = block
            self._cache.put(key, block, weight(len(text), len(block.document)))
        return self._met[key]
