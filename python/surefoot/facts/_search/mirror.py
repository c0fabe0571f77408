"""One tenant's indexes in memory, kept in step with the database.

They change only by reading the database, even after this process's own writes, so they cannot drift from it.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np

from surefoot import _native
from surefoot.facts._search.vector_index import VectorIndex
from surefoot.facts._storage import tables
from surefoot.facts._storage.database import Damage, Entries, Session
from surefoot.facts._storage.tables import Tenant

#: Passages read at a time. Their vectors stay in the CPU's cache from one step to the next.
_BATCH = 512


def index_entries(words: _native.LexicalIndex, entries: Entries) -> None:
    if not words.extend(*entries):
        raise Damage("a passage's terms or vector fail their checksum")


class Mirror:
    """Its locks are only ever held along with a connection, so none is held at a fork."""

    def __init__(self, tenant: str, threads: int | None) -> None:
        self._tenant, self._threads = tenant, threads
        self.words = _native.LexicalIndex()
        self.vectors: VectorIndex | None = None
        self.dim = 0
        self._seen: Tenant | None = None
        self._gate = threading.Lock()
        self._left = threading.Condition()
        self._readers = 0

    @contextmanager
    def matching(self, session: Session, read_dim: Callable[[Session], int]) -> Iterator[None]:
        """Holds the indexes at the snapshot of `session`, which must not have taken it yet.

        Snapshots are taken in turn, at the gate, so the indexes are never ahead of one.
        """
        with self._gate:
            now = tables.tenant(session, self._tenant)
            with self._left:
                if now != self._seen or now is None:
                    self._left.wait_for(lambda: not self._readers)
                    self._catch_up(session, now, read_dim(session))
                self._readers += 1
        try:
            yield
        finally:
            with self._left:
                self._readers -= 1
                self._left.notify()

    def _catch_up(self, session: Session, now: Tenant | None, dim: int) -> None:
        # If this is interrupted, the next call starts from nothing.
        seen, self._seen = self._seen, None
        removed = tables.removed_since(session, seen, now) if seen and now and dim == self.dim else None
        if removed is None:
            seen, self.dim, self.words = None, dim, _native.LexicalIndex()
            self.vectors = VectorIndex(dim, threads=self._threads) if dim else None
        elif len(gone := self.words.remove(removed)) and self.vectors is not None:
            self.vectors.delete(gone)
        if now is None:
            return
        after = seen.last if seen else now.base
        while True:
            batch = session.entries(after, now.last, _BATCH, dim)
            index_entries(self.words, batch)
            if batch.keys and self.vectors is not None:
                self.vectors.add(np.array(batch.keys, np.int64), batch.vectors)
            if len(batch.keys) < _BATCH:
                break
            after = batch.keys[-1]
        if len(self.words) != now.passages:
            raise Damage("a passage is missing")
        self._seen = now
