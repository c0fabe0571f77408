"""A store in an SQLite file, or in memory.

Only SQLite ever opens the file. Closing any other handle to it would drop this process's locks on it.
"""

import os
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from surefoot._common.errors import StoreError
from surefoot.facts._storage import tables
from surefoot.facts._storage.database import (
    FORMAT,
    LOCK_SECONDS,
    MAX_CONNECTIONS,
    Damage,
    Database,
    Entries,
    Session,
    joined_vectors,
)
from surefoot.facts._storage.pool import Pool, without_forks

_APPLICATION_ID = int.from_bytes(b"SFfs")
_SCHEMA = tables.schema(integer="INTEGER", serial="INTEGER", binary="BLOB", vector="BLOB")
_SMALLEST_DATABASE = 512
#: A file up to this size is checked when it is opened, and a larger one before its first write.
_CHECKED_AT_ONCE = 16 << 20


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


class _Foreign(sqlite3.Error):
    """An SQLite database that is not ours."""


class _Session(Session):
    def __init__(self, uri: str) -> None:
        self._is_frozen = uri.endswith("immutable=1")
        self._connection = sqlite3.connect(
            uri, timeout=LOCK_SECONDS, isolation_level=None, check_same_thread=False, uri=True
        )
        self._connection.text_factory = bytes
        self._has_written = False

    def rows(self, statement: str, *parameters: object) -> list[Any]:
        try:
            return self._connection.execute(statement, parameters).fetchall()
        except UnicodeDecodeError:
            # SQLite's message quotes a damaged schema, and the driver cannot decode it.
            error = sqlite3.DatabaseError("its schema is malformed")
            error.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
            raise error from None

    def each(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        self._connection.executemany(statement, rows)

    def begin(self, *, to_write: bool) -> None:
        if to_write and not self._has_written:
            self.rows("PRAGMA synchronous = FULL")
            self.rows(f"PRAGMA journal_size_limit = {32 << 20}")
            self._has_written = True
        self.rows("BEGIN IMMEDIATE" if to_write else "BEGIN")

    def format(self) -> int | None:
        [(application,)], [(version,)] = self.rows("PRAGMA application_id"), self.rows("PRAGMA user_version")
        if application == _APPLICATION_ID:
            return int(version)
        if application or version or self.rows("SELECT 1 FROM sqlite_master LIMIT 1"):
            raise _Foreign
        return None

    def create(self) -> bool:
        if self.format() is not None:
            return False
        self.rows(f"PRAGMA application_id = {_APPLICATION_ID}")
        self.rows(f"PRAGMA user_version = {FORMAT}")
        for statement in _SCHEMA:
            self.rows(statement)
        return True

    def entries(self, after: int, last: int, limit: int, dim: int) -> Entries:
        keys, entries, vectors = tables.entry_columns(self, after, last, limit)
        values = np.frombuffer(joined_vectors(vectors, 4 * dim), "<f4").astype(np.float32, copy=False)
        return Entries(keys, entries, values.reshape(len(keys), dim))

    def add_entries(self, entries: Entries) -> None:
        vectors = (row.tobytes() or None for row in entries.vectors.astype("<f4", copy=False))
        rows = zip(entries.keys, entries.entries, vectors, strict=True)
        self._connection.executemany("INSERT INTO surefoot_entries VALUES (?, ?, ?)", rows)

    def is_reusable(self) -> bool:
        return not self._is_frozen and not self._connection.in_transaction

    def close(self) -> None:
        self._connection.close()


class _SQLite(Database):
    _errors = sqlite3.Error

    def _explain(self, error: Exception) -> Exception:
        code = _code(error)
        if isinstance(error, _Foreign):
            return StoreError(f"{self.label} is not a fact store: it is another program's SQLite database")
        if code == sqlite3.SQLITE_NOTADB:
            return StoreError(f"{self.label} is not a fact store, or is damaged: {error}")
        # Our statements are fixed, so a plain error means that a table or a column is not as we made it.
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR):
            return Damage(error)
        if code == sqlite3.SQLITE_READONLY:
            return StoreError(f"{self.label} cannot be changed: the file or its folder is read-only")
        if code == sqlite3.SQLITE_BUSY:
            return StoreError(f"{self.label} is locked: another process has held it for {LOCK_SECONDS} s")
        return StoreError(f"{self.label} cannot be used: {error}")


class InMemory(_SQLite):
    def __init__(self) -> None:
        super().__init__("memory", Pool(partial(_Session, "file::memory:"), 1, holds_the_data=True))

    def exists(self) -> bool:
        return False


def _has_log(path: Path) -> bool:
    return os.path.exists(f"{path}-wal")


def _is_writable(path: Path) -> bool:
    return os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)


def _connect(path: Path) -> Session:
    if _is_writable(path) or _has_log(path):
        return _Session(f"{path.as_uri()}?mode=rw")
    # Any other mode would make a log beside the file, which cannot be done or would lock out its owner.
    # This one notices no changes, so it serves for one transaction.
    return _Session(f"{path.as_uri()}?mode=ro&immutable=1")


class OnDisk(_SQLite):
    def __init__(self, path: str) -> None:
        self._path = Path(os.path.realpath(path))
        self._is_checked = False
        super().__init__(path, Pool(partial(_connect, self._path), MAX_CONNECTIONS))

    def _size(self) -> int:
        try:
            size = self._path.stat().st_size
        except FileNotFoundError:
            if not self._path.parent.is_dir():
                raise StoreError(f"{self.label} cannot be made: its folder does not exist") from None
            return 0
        except OSError as error:
            raise StoreError(f"{self.label} cannot be opened: {error.strerror}") from error
        if not self._path.is_file():
            kind = "a folder" if self._path.is_dir() else "not a regular file"
            raise StoreError(f"{self.label} is {kind}; a fact store is one file")
        if not os.access(self._path, os.R_OK):
            raise StoreError(f"{self.label} cannot be opened: permission denied")
        # SQLite would take a file of one byte for an empty one, and write over it.
        if 0 < size < _SMALLEST_DATABASE:
            raise StoreError(f"{self.label} is not a fact store, or is damaged: it has only {size} bytes")
        return size

    def exists(self) -> bool:
        size = self._size()
        return bool(size) and self._inspect(thoroughly=size <= _CHECKED_AT_ONCE)

    def _inspect(self, *, thoroughly: bool) -> bool:
        with self._explained(), self._onlooker() as session:
            session.begin(to_write=False)
            if not self._has_store(session):
                return False
            found = session.rows("SELECT CAST(sql AS BLOB) FROM sqlite_master WHERE sql IS NOT NULL")
            made = [statement.split() for (statement,) in found]
            if any(statement.encode().split() not in made for statement in _SCHEMA):
                raise Damage("its tables are not as they were made")
            # Damage to the index of tenants would otherwise make one look empty.
            extent = "1" if thoroughly else "surefoot_tenants"
            verdict = session.rows(f"PRAGMA integrity_check({extent})")[0][0]
            if verdict != b"ok":
                raise Damage(verdict.decode(errors="replace").splitlines()[-1])
            self._is_checked |= thoroughly
            return True

    @contextmanager
    def _onlooker(self) -> Iterator[Session]:
        """A connection that leaves no trace.

        One that may write would move a log into the file as it closed. One that may not would leave a log.
        """
        with without_forks():
            has_log = _has_log(self._path)
            session = _Session(f"{self._path.as_uri()}?mode=ro") if has_log else _connect(self._path)
            with closing(session):
                yield session

    def prepare(self) -> None:
        if not os.access(self._path.parent, os.W_OK):
            raise StoreError(f"{self.label} cannot be made: its folder is read-only")
        deadline = time.monotonic() + LOCK_SECONDS
        with (
            self._explained(),
            without_forks(),
            closing(_Session(f"{self._path.as_uri()}?mode=rwc")) as session,
        ):
            # Several vectors fit on a page of this size, and little of it is wasted.
            session.rows("PRAGMA page_size = 16384")
            while True:
                try:
                    session.rows("PRAGMA journal_mode = WAL")
                    break
                except sqlite3.OperationalError as error:
                    # This statement gives up at once if another process is making the same file.
                    if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                        raise
                    time.sleep(0.01)
        self._is_checked = True

    @contextmanager
    def transaction(self, *, to_write: bool = False) -> Iterator[Session]:
        if to_write and not self._is_checked:
            self._inspect(thoroughly=True)
        with super().transaction(to_write=to_write) as session:
            yield session
