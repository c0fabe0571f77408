"""A view of a store that can only read, and only part of it."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Literal, get_args

from surefoot._common.arguments import check_choice, check_count, without_surrogates
from surefoot._common.errors import InputError
from surefoot.facts._engine import Engine, header_of
from surefoot.facts._search import results
from surefoot.facts._storage.metadata import Filter, read_filter
from surefoot.facts._storage.records import Document, Hit
from surefoot.facts._storage.strings import check_str, from_bytes
from surefoot.facts._storage.uninterrupted import uninterrupted

MAX_QUERY_CHARS = 1_000_000

Mode = Literal["fused", "lexical", "dense"]
Where = Mapping[str, object]


def _readable(query: str) -> str:
    return without_surrogates(check_str("query", query, MAX_QUERY_CHARS)).replace("\0", " ")


class Scope:
    """The documents of one tenant that pass a filter. Get one from `FactStore.scope`.

    It sees later writes to the store. Nothing that it is passed can widen it: a `where` adds to its own.
    """

    def __init__(self, engine: Engine, tenant: str, clauses: Filter) -> None:
        self._engine, self._tenant, self._clauses = engine, tenant, clauses

    @property
    def tenant(self) -> str:
        """Whose documents it sees."""
        return self._tenant

    def __repr__(self) -> str:
        filtered = ", filtered," if self._clauses else ""
        return f"<Scope of the tenant {self._tenant!r}{filtered} in {self._engine.database.label}>"

    def scope(self, *, where: Where | None = None) -> "Scope":
        """A narrower scope, of the documents that also pass `where`.

        Raises:
            InputError: If `where` is not a filter.
        """
        return Scope(self._engine, self._tenant, self._clauses + read_filter(where))

    def search(
        self, query: str, k: int = 5, *, where: Where | None = None, mode: Mode | None = None
    ) -> list[Hit]:
        """As `FactStore.search`, with the same errors."""
        if mode is not None:
            check_choice("mode", mode, get_args(Mode))
            if mode != "lexical" and self._engine.encoder is None:
                raise InputError(f"mode {mode!r} needs an embedder, and this store has none")
        clauses, text, k = self._clauses + read_filter(where), _readable(query), check_count("k", k, 0)
        return self._engine.search(self._tenant, clauses, text, k, mode or "fused", results.hits)

    def get(self, id: str) -> Document | None:
        """As `FactStore.get`. A document outside the scope is None."""
        return self._engine.get(self._tenant, self._clauses, check_str("id", id))

    def ids(self, *, where: Where | None = None) -> list[str]:
        """The documents' ids, sorted. It raises what `FactStore.ids` does."""
        headers = self._engine.headers(self._tenant, self._clauses + read_filter(where))
        return sorted(from_bytes(header.id) for header in headers)

    def warmup(self) -> None:
        """As `FactStore.warmup`."""
        self._engine.warmup(self._tenant)

    def __contains__(self, id: object) -> bool:
        return isinstance(id, str) and self._engine.has(self._tenant, self._clauses, id)

    def __len__(self) -> int:
        """The number of documents."""
        return self._engine.count(self._tenant, self._clauses)

    def __bool__(self) -> bool:
        """True even when empty, so that `scope or store` never widens it."""
        return True

    def _excerpts(
        self, query: str, k: int, margin: int, has_block: results.HasBlock
    ) -> list[results.Excerpt]:
        """The best `k` passages, with `margin` characters on each side."""
        read = partial(results.excerpts, margin=margin, has_block=has_block)
        return self._engine.search(self._tenant, self._clauses, _readable(query), k, "fused", read)

    @uninterrupted
    def _whole(self, ids: Sequence[str], has_block: results.HasBlock) -> list[results.Excerpt]:
        """All of each of these documents that the scope has."""
        with self._engine.database.transaction() as session:
            headers = (header_of(session, self._tenant, self._clauses, id) for id in ids)
            return [
                block for header in headers if header for block in results.whole(session, header, has_block)
            ]

    def _is_empty(self) -> bool:
        """Whether there is no passage to find."""
        return not self._engine.has_passages(self._tenant, self._clauses)
