"""Facts that are found by the words of their keys and values."""

import copy
import logging
from typing import Any, Self

from surefoot._common.errors import InputError
from surefoot._common.locks import ThreadLock
from surefoot.coherence._calls import with_tenant
from surefoot.coherence._outcomes.records import EvidenceChunk
from surefoot.coherence._stores.fact_table import FactTable
from surefoot.coherence._stores.fact_text import joined
from surefoot.coherence._stores.postings import checked_integer, checked_string, stripped

_DEMO_FACTS = {
    "sky color": "blue",
    "scpn layers": "16",
    "layer 1": "quantum biological",
    "layer 16": "director",
    "sec metric": "sustainable ethical coherence",
    "backfire limit": "entropy threshold",
    "vibrana symmetry": "13-fold",
}


def checked_top_k(top_k: int) -> int:
    if (top_k := checked_integer("top_k", top_k)) < 0:
        raise InputError(f"top_k must be >= 0; got {top_k}")
    return top_k


class GroundTruthStore:
    """Key-value facts in memory. Calls are atomic, and `facts` is a dict that you may write to or replace."""

    def __init__(self) -> None:
        self.logger = logging.getLogger("DirectorAI.GroundTruthStore")
        self._table = FactTable()
        self.facts: dict[str, str] = self._table
        self._indexed: dict[str, str] = self._table  # The mapping that `_table` is, or is a mirror of.
        self._revision = 0
        self._lock = ThreadLock()

    @classmethod
    def with_demo_facts(cls) -> Self:
        """A store with seven facts to try things on."""
        store = cls()
        store.facts.update(_DEMO_FACTS)
        return store

    @property
    def revision(self) -> int:
        """The number of writes made through this store's methods."""
        return self._revision

    def cache_scope(self, tenant_id: str = "") -> str:
        """A cache key that changes with `revision`."""
        return f"{type(self).__name__}:tenant={tenant_id}:revision={self.revision}"

    def add(self, key: str, value: str, metadata: dict[str, Any] | None = None, tenant_id: str = "") -> None:
        """Sets a fact that only `tenant_id` sees. `metadata` is not kept."""
        key, value = stripped("key", key), stripped("value", value)
        tenant = checked_string("tenant_id", tenant_id).strip()
        with self._lock:
            self._write(tenant, key, value)
            self._revision += 1

    def add_fact(self, key: str, value: str, tenant_id: str = "") -> None:
        """The same as `add`."""
        self.add(key, value, tenant_id=tenant_id)

    def retrieve_context(self, query: str, top_k: int = 0, tenant_id: str = "") -> str | None:
        """The values of the best `top_k` facts (0 for all) joined by `"; "`, or None if no fact matches."""
        facts = self._keyword_facts(query, top_k, tenant_id)
        return joined([value for _, value in facts]) if facts else None

    def retrieve_context_with_chunks(
        self, query: str, top_k: int = 3, tenant_id: str = ""
    ) -> list[EvidenceChunk]:
        """The whole context as one chunk, or no chunk. `top_k` has no effect."""
        context = with_tenant(self.retrieve_context, tenant_id)(query)
        return [EvidenceChunk(context, 0.0, "keyword")] if context else []

    def _facts_for(self, query: str, top_k: int, tenant_id: str) -> list[tuple[str, str]]:
        """The facts behind `retrieve_context`, whole and best first, as `(key, value)`. A key may be ""."""
        return self._keyword_facts(query, top_k, tenant_id)

    def _keyword_facts(self, query: str, top_k: int, tenant_id: str) -> list[tuple[str, str]]:
        query, top_k = stripped("query", query), checked_top_k(top_k)
        tenant = checked_string("tenant_id", tenant_id).strip()
        with self._lock:
            facts, table = self._facts_and_table()
            if table is not facts:
                table._follow(facts)
            return table._search(query, top_k, tenant)

    def _write(self, tenant: str, key: str, value: str) -> None:
        facts, table = self._facts_and_table()
        name = table._add(tenant, key, value)
        if table is not facts:
            facts[name] = value

    def _facts_and_table(self) -> tuple[dict[str, str], FactTable]:
        """`facts`, which the user may have replaced, and the table that indexes it."""
        facts = self.facts
        if self._indexed is not self.facts:
            if isinstance(facts, FactTable):
                self._table = facts
            else:
                # The mirror starts as a copy, so that the facts which remain keep their owners.
                self._table = copy.copy(self._table)
                self._table._follow(facts)
            self._indexed = facts
        return facts, self._table
