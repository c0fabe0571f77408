"""What claims are held against: the caller's texts, a chat's messages, and excerpts of a fact store."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from surefoot import _native
from surefoot.facts import Scope
from surefoot.facts._search.results import Excerpt
from surefoot.verify._blocks import Block, Blocks, Cache, Origin, weight
from surefoot.verify._report import Evidence
from surefoot.verify._source_texts import SourceText

#: A claim gets a store's best few passages, with this many characters on each side.
_FEW, _MARGIN = 2, 2500
#: If that comes to fewer characters than this, the facts are short, and one claim may rest on more of them.
_LITTLE, _MORE = 600, 6


class Passages(NamedTuple):
    """The passages from which one claim's evidence is chosen."""

    sources: _native.Sources
    origins: Sequence[Origin]

    def evidence(self, place: _native.Place) -> Evidence:
        id, offset, text = self.origins[place.source]
        return Evidence(
            source=id, start=offset + place.start, end=offset + place.end, text=text[place.start : place.end]
        )


class ClaimSources:
    """One is made for each call or stream. `open` it, on a worker, before `around`."""

    def __init__(
        self, given: tuple[SourceText, ...], chat: tuple[SourceText, ...], store: Scope | None
    ) -> None:
        #: Citations count the given sources only.
        self.given, self.store = given, store
        self.is_chat = bool(chat)
        self.texts = (*given, *chat)
        self._origins = [Origin(text.id, 0, text.text) for text in self.texts]
        self._index: _native.Sources | None = None
        #: What has been learnt so far, for the report's warnings.
        self.has_no_text = self.is_foreign = False

    def is_blank(self) -> bool:
        """A test that is quick enough for the caller's thread."""
        has_text = any(re.search(r"[^\W_]", source.text) for source in self.texts)
        return not has_text and (self.store is None or self.store._is_empty())

    def open(self, cache: Cache) -> None:
        if self._index is None:
            self._cache, self._blocks = cache, Blocks(cache)
            self._index, self.is_foreign = self._prepared(self.texts)
        self.has_no_text = not self._index and (self.store is None or self.store._is_empty())

    def _prepared(self, texts: tuple[SourceText, ...]) -> tuple[_native.Sources, bool]:
        prepared: tuple[_native.Sources, bool] | None = self._cache.get(texts)
        if prepared is None:
            prepared = _native.Sources(texts), any(_native.is_foreign(source.readable) for source in texts)
            self._cache.put(texts, prepared, weight(sum(len(each.text) for each in texts), len(prepared[0])))
        return prepared

    def around(self, statement: str, context: str) -> Passages:
        """In a store, each claim has its own search, so its evidence does not depend on what follows it."""
        assert self._index is not None
        if self.store is None:
            return Passages(self._index, self._origins)
        found = self.store._excerpts(f"{statement} {context}", _FEW, _MARGIN, self._blocks.has)
        if sum(excerpt.end - excerpt.start for excerpt in found) < _LITTLE:
            # What came before in the answer is the better match for some of them, so it is left out here.
            found += self.store._excerpts(statement, _MORE, 0, self._blocks.has)
        return self._with_excerpts(self.texts, self._origins, found)

    def only(self, cited: Sequence[SourceText], ids: Sequence[str]) -> Passages:
        """The passages of these given sources, and of these documents of the store."""
        origins = [Origin(text.id, 0, text.text) for text in cited]
        if self.store is None:
            return Passages(self._prepared(tuple(cited))[0], origins)
        return self._with_excerpts(cited, origins, self.store._whole(ids, self._blocks.has))

    def _with_excerpts(
        self, texts: Sequence[SourceText], origins: Sequence[Origin], excerpts: Sequence[Excerpt]
    ) -> Passages:
        spans: dict[Block, list[tuple[int, int]]] = {}
        for excerpt in excerpts:
            block = self._blocks.of(excerpt)
            self.is_foreign |= block.is_foreign
            spans.setdefault(block, []).append(block.span_of(excerpt))
        index = _native.Sources(texts, [(block.document, own) for block, own in spans.items()])
        return Passages(index, [*origins, *(block.origin for block in spans)])
