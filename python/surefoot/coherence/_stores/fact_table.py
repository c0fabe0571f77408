"""The `facts` of a store: a dict that keeps an index in step with whatever is written to it."""

from collections.abc import Mapping
from itertools import count
from typing import Any, Self

from surefoot._common.locks import ThreadLock
from surefoot.coherence._stores.keyword_index import KeywordIndex


class FactTable(dict[str, str]):
    """A name that `_add` made belongs to its tenant until it is deleted. Any other follows the prefix rule.

    Two tenants' facts can share a name (`a` with `b:c`, and `a:b` with `c`). The dict then shows the later
    one, and each tenant still finds its own.
    """

    def __init__(self, *args: Any, **named: str) -> None:
        self._lock = ThreadLock()
        self._indexes: dict[str, KeywordIndex] = {}
        self._owners: dict[str, list[str]] = {}  # The last wrote the value that the dict shows.
        self._order: dict[str, int] = {}
        self._clock = count()
        self.update(*args, **named)

    def _add(self, tenant: str, key: str, value: str) -> str:
        """Writes a fact that only `tenant` sees, and gives its name."""
        name = f"{tenant}:{key}" if tenant else key
        with self._lock:
            if name in self and name not in self._owners:
                self._unindex(name)
            self._owners[name] = [*(owner for owner in self._owners.get(name, ()) if owner != tenant), tenant]
            self[name] = value
        return name

    def _search(self, query: str, top_k: int, tenant: str) -> list[tuple[str, str]]:
        with self._lock:
            index = self._indexes.get(tenant)
            return index.search(query, top_k, self._order) if index else []

    def _follow(self, facts: Mapping[str, str]) -> None:
        """Becomes equal to a mapping that tells nobody of its changes, order included."""
        with self._lock:
            facts = dict(facts)
            if facts == self and list(facts) == list(self):
                return
            for name in self.keys() - facts.keys():
                del self[name]
            for name, value in facts.items():
                if name not in self or self[name] != value:
                    self[name] = value
            super().clear()
            super().update(facts)
            self._order = dict(zip(facts, self._clock, strict=False))

    def _viewers(self, name: str) -> list[str]:
        if name in self._owners:
            return self._owners[name]
        if not isinstance(name, str) or ":" not in name:
            return [""]
        return ["", *(name[:at] for at, character in enumerate(name) if character == ":" and at)]

    def _unindex(self, name: str) -> None:
        for tenant in self._viewers(name):
            self._indexes[tenant].drop(name)
            if not self._indexes[tenant].facts:
                del self._indexes[tenant]

    def __setitem__(self, name: str, value: str) -> None:
        with self._lock:
            if name not in self:
                self._order[name] = next(self._clock)
            super().__setitem__(name, value)
            for tenant in self._owners[name][-1:] if name in self._owners else self._viewers(name):
                if tenant not in self._indexes:
                    self._indexes[tenant] = KeywordIndex()
                self._indexes[tenant].put(name, name[len(tenant) + 1 :] if tenant else name, value)

    def __delitem__(self, name: str) -> None:
        with self._lock:
            super().__delitem__(name)
            self._forget(name)

    def _forget(self, name: str) -> None:
        self._unindex(name)
        self._owners.pop(name, None)
        del self._order[name]

    # The other methods of `dict` that write go past `__setitem__` and `__delitem__`.

    def update(self, *args: Any, **named: str) -> None:
        facts = dict(*args, **named)
        with self._lock:
            for name, value in facts.items():
                self[name] = value

    def __ior__(self, other: Any) -> Self:  # type: ignore[override,misc]
        self.update(other)
        return self

    def setdefault(self, name: str, default: Any = None, /) -> str:
        with self._lock:
            if name not in self:
                self[name] = default
            return self[name]

    def pop(self, name: str, /, *default: Any) -> Any:
        with self._lock:
            if name in self:
                self._forget(name)
            return super().pop(name, *default)

    def popitem(self) -> tuple[str, str]:
        with self._lock:
            name, value = super().popitem()
            self._forget(name)
            return name, value

    def clear(self) -> None:
        with self._lock:
            super().clear()
            self._indexes, self._owners, self._order = {}, {}, {}

    def __reduce__(self) -> tuple[type["FactTable"], tuple[()], list[tuple[str | None, str, str]]]:
        """A copy or a pickle holds the facts and their owners, and builds its own index."""
        writes: list[tuple[str | None, str, str]] = []
        with self._lock:
            for name, value in self.items():
                if name in self._owners:
                    writes += [(owner, *self._indexes[owner].facts[name]) for owner in self._owners[name]]
                else:
                    writes.append((None, name, value))
        return FactTable, (), writes

    def __setstate__(self, writes: list[tuple[str | None, str, str]]) -> None:
        for owner, key, value in writes:
            if owner is None:
                self[key] = value
            else:
                self._add(owner, key, value)
