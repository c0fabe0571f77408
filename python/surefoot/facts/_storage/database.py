"""What a back end supplies: transactions, and the few statements that SQL dialects do not share."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from surefoot._common.errors import StoreError
from surefoot.facts._storage.pool import Pool

FORMAT = 1
#: How long a write waits for another process's.
LOCK_SECONDS = 60
MAX_CONNECTIONS = 8


class Damage(Exception):
    """What was read cannot be what was written. The transaction turns it into a `StoreError`."""


class Entries(NamedTuple):
    """What the indexes need of some passages. Without an embedder, `vectors` has no columns."""

    keys: list[int]
    entries: list[bytes]
    vectors: NDArray[np.float32]


class Session(ABC):
    """One connection. Statements mark their parameters with `?`."""

    #: What makes a SELECT keep other writers from its rows.
    for_update = ""

    @abstractmethod
    def rows(self, statement: str, *parameters: object) -> list[Any]: ...

    @abstractmethod
    def each(self, statement: str, rows: Sequence[Sequence[object]]) -> None: ...

    @abstractmethod
    def begin(self, *, to_write: bool) -> None:
        """A transaction that only reads sees one snapshot, which its first statement takes."""

    @abstractmethod
    def format(self) -> int | None:
        """The version of the store's format, or None where there is no store yet."""

    @abstractmethod
    def create(self) -> bool:
        """Makes the tables, unless another process just has."""

    @abstractmethod
    def entries(self, after: int, last: int, limit: int, dim: int) -> Entries:
        """The first `limit` whose keys are above `after` and at most `last`."""

    @abstractmethod
    def add_entries(self, entries: Entries) -> None: ...

    @abstractmethod
    def is_reusable(self) -> bool: ...

    @abstractmethod
    def close(self) -> None: ...


class Database(ABC):
    #: What the driver raises.
    _errors: type[Exception]

    def __init__(self, label: str, pool: Pool[Session]) -> None:
        #: Where the store is. It is safe to show.
        self.label = label
        self.pool = pool
        self._damage: str | None = None

    @abstractmethod
    def _explain(self, error: Exception) -> Exception:
        """A driver's error as `Damage` or a `StoreError`."""

    @abstractmethod
    def exists(self) -> bool:
        """Whether there is a store. Raises if what is there cannot be used as one."""

    def prepare(self) -> None:  # noqa: B027
        """Does what must come before the transaction that makes a new store."""

    def _has_store(self, session: Session) -> bool:
        version = session.format()
        if version is not None and version > FORMAT:
            raise StoreError(
                f"{self.label} has store format {version}, which is newer than this surefoot's ({FORMAT});"
                " upgrade surefoot to use it"
            )
        if version not in (None, FORMAT):
            raise Damage(f"its format version is {version}")
        return version is not None

    def check_format(self, session: Session) -> None:
        """A newer release can upgrade a store while this one has it open."""
        if not self._has_store(session):
            raise Damage("its tables are gone")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (Damage, self._errors) as error:
            failure = error if isinstance(error, Damage) else self._explain(error)
        else:
            return
        if isinstance(failure, Damage):
            self._damage = f"{self.label} is damaged: {failure}. Restore it from a backup, or build it again"
            failure = StoreError(self._damage)
        # The driver's own error is left out, because it can quote a password.
        raise failure from None

    @contextmanager
    def transaction(self, *, to_write: bool = False) -> Iterator[Session]:
        if to_write and self._damage is not None:
            raise StoreError(self._damage)
        with self._explained(), self.pool.lend(to_write=to_write) as session:
            try:
                session.begin(to_write=to_write)
                yield session
                session.rows("COMMIT")
            except BaseException:
                with suppress(self._errors):
                    session.rows("ROLLBACK")
                raise


def joined_vectors(vectors: Sequence[object], size: int) -> bytes:
    """Stored vectors of `size` bytes each, end to end."""
    with suppress(TypeError):
        joined = b"".join(vectors) if size else b""  # type: ignore[arg-type]
        if len(joined) == size * len(vectors):
            return joined
    raise Damage("a vector has the wrong size")
