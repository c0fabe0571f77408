"""The public face of a fact store."""

import os
from collections.abc import Iterable, Mapping, Set
from typing import TYPE_CHECKING, Any, Self

from surefoot._common.arguments import check_count, wrong_type
from surefoot._common.errors import InputError
from surefoot.facts._engine import Engine
from surefoot.facts._scope import Mode, Scope, Where
from surefoot.facts._search.embedding import Unset
from surefoot.facts._storage.drafts import draft
from surefoot.facts._storage.location import database_at
from surefoot.facts._storage.metadata import read_filter
from surefoot.facts._storage.records import Document, Hit
from surefoot.facts._storage.strings import check_str, from_bytes

if TYPE_CHECKING:
    from surefoot.facts._files import FileReport

Metadata = Mapping[str, object]
StrPath = str | os.PathLike[str]


class FactStore:
    """Documents, searched by words and by meaning: in memory, in an SQLite file, or at a `postgresql://` URL.

    `embedder` is "default", a hub id, a folder, an `Embedder`, an object with an `encode` method, a function
    from a list of texts to their vectors, or None to search by words alone. Left out, it is the one that the
    store remembers, and "default" for a new store. `threads` limits the CPUs that one call uses.

    A document is known by its tenant and its id. No method looks beyond the one tenant that it is given.
    Threads, forked children and other processes can all share a store.

    Raises:
        InputError: If the store was built with another embedder.
        StoreError: If it cannot be opened or made, is damaged, or is from a later release.
    """

    def __init__(
        self,
        path_or_url: StrPath | None = None,
        *,
        embedder: object = Unset.REMEMBERED,
        threads: int | None = None,
    ) -> None:
        threads = None if threads is None else check_count("threads", threads, 1)
        self._engine = Engine(database_at(path_or_url), embedder, threads)

    def __repr__(self) -> str:
        return f"<FactStore in {self._engine.database.label}, embedder={self.embedder_name!r}>"

    @property
    def embedder_name(self) -> str | None:
        """What the store remembers its embedder by. None if it searches by words alone."""
        return None if self._engine.encoder is None else self._engine.encoder.name

    def add(
        self, text: str, id: str | None = None, tenant: str = "", metadata: Metadata | None = None
    ) -> str:
        """Adds a document, or replaces the tenant's document that has this id. Returns the id.

        Without an id, the document gets a digest of its text and metadata, so adding it twice keeps one.

        Raises:
            InputError: If an argument has the wrong type, or is past a limit.
            ModelError: If the embedder fails.
            StoreError: If the store cannot be read or written.
            Closed: After `close`.
        """
        document = draft(id, text, metadata)
        self._engine.put(check_str("tenant", tenant), [document])
        return document.id

    def add_many(
        self,
        texts: Iterable[str],
        ids: Iterable[str | None] | None = None,
        tenant: str = "",
        metadata: Metadata | Iterable[Metadata | None] | None = None,
    ) -> list[str]:
        """As `add` for each text in turn, but all or nothing, and much faster.

        `metadata` is one dict for all the documents, or a list with one for each.

        It raises what `add` does.
        """
        check_str("tenant", tenant)
        texts = _listed("texts", texts, None)
        count = len(texts)
        ids = [None] * count if ids is None else _listed("ids", ids, count)
        is_shared = metadata is None or isinstance(metadata, Mapping)
        each = [metadata] * count if is_shared else _listed("metadata", metadata, count)
        rows = enumerate(zip(ids, texts, each, strict=True))
        documents = [draft(*row, of=f" of document {index}") for index, row in rows]
        self._engine.put(tenant, documents)
        return [document.id for document in documents]

    def add_files(
        self,
        paths: StrPath | Iterable[StrPath],
        tenant: str = "",
        *,
        metadata: Metadata | None = None,
        progress: bool = False,
        encoding: str | None = None,
    ) -> "FileReport":
        """Adds files, and the files in folders. Doing so again touches only those that have changed.

        A file that cannot be read, or not all of it, causes a `UserWarning`, and is named in the report.

        Args:
            metadata: For every file. Without it, a document keeps what it has.
            progress: Whether to show a progress bar on a terminal.
            encoding: Of the text files. By default it is detected.

        Raises:
            InputError: If a path does not exist, or `encoding` is unknown. Nothing is then changed.
            SurefootError: The other errors of `add`.
        """
        from surefoot.facts._files import add_files

        return add_files(self, paths, tenant, metadata, progress, encoding)

    def delete(self, id: str, tenant: str = "") -> bool:
        """Removes a document, and says whether there was one.

        Raises:
            StoreError: If the store cannot be read or written.
            Closed: After `close`.
        """
        return self._engine.delete(check_str("tenant", tenant), check_str("id", id))

    def search(
        self,
        query: str,
        k: int = 5,
        tenant: str = "",
        *,
        where: Where | None = None,
        mode: Mode | None = None,
    ) -> list[Hit]:
        """The `k` best passages, best first, however weak. A blank query finds nothing.

        `where` maps metadata keys to the value, or the list of values, that a document may have there.
        `mode` is "lexical", "dense" or "fused"; by default "fused", unless the store has no embedder.

        Raises:
            InputError: If an argument has the wrong type, or is past a limit.
            ModelError: If the embedder fails.
            StoreError: If the store cannot be read.
            Closed: After `close`.
        """
        return self.scope(tenant).search(query, k, where=where, mode=mode)

    def scope(self, tenant: str = "", where: Where | None = None) -> Scope:
        """A view that reads only this tenant's documents that pass `where`.

        Raises:
            InputError: If `where` is not a filter.
            Closed: After `close`.
        """
        self._engine.database.pool.check_open()
        return Scope(self._engine, check_str("tenant", tenant), read_filter(where))

    def get(self, id: str, tenant: str = "") -> Document | None:
        """The tenant's document with this id, or None.

        Raises:
            InputError: If an argument has the wrong type, or is past a limit.
            StoreError: If the store cannot be read.
            Closed: After `close`.
        """
        return self.scope(tenant).get(id)

    def ids(self, tenant: str = "", *, where: Where | None = None) -> list[str]:
        """The ids of the tenant's documents, sorted.

        Raises:
            InputError: If an argument has the wrong type, or is past a limit.
            StoreError: If the store cannot be read.
            Closed: After `close`.
        """
        return self.scope(tenant, where).ids()

    def tenants(self) -> list[str]:
        """The names of the tenants that have documents, sorted.

        Raises:
            StoreError: If the store cannot be read.
            Closed: After `close`.
        """
        return self._engine.tenants()

    def warmup(self, tenant: str = "") -> None:
        """Loads the embedder and the tenant's indexes now, which the first search would otherwise do.

        It raises what `search` does.
        """
        self.scope(tenant).warmup()

    def __contains__(self, id: object) -> bool:
        return id in self.scope()

    def __len__(self) -> int:
        """The number of documents of the default tenant."""
        return len(self.scope())

    def __bool__(self) -> bool:
        return True

    def close(self) -> None:
        """Waits for transactions in progress. Afterwards the store and its scopes raise `Closed`."""
        self._engine.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _put(self, tenant: str, documents: Iterable[tuple[str, str, Metadata | None, str | None]]) -> None:
        """Adds `(id, text, metadata, stamp)`, all or nothing. The stamp is only kept, for `_stamps`."""
        drafts = [draft(*document, of=f" of {document[0]!r}") for document in documents]
        self._engine.put(check_str("tenant", tenant), drafts)

    def _stamps(self, tenant: str) -> dict[str, str]:
        headers = self._engine.headers(check_str("tenant", tenant), ())
        return {from_bytes(each.id): from_bytes(each.stamp) for each in headers if each.stamp is not None}


def _listed(name: str, values: object, count: int | None) -> list[Any]:
    if isinstance(values, str | bytes | Mapping | Set) or not isinstance(values, Iterable):
        raise wrong_type(name, "a list", values)
    found = list(values)
    if count is not None and len(found) != count:
        raise InputError(f"{name} has {len(found):,} items for {count:,} texts")
    return found
