"""A store in PostgreSQL, with its vectors in a pgvector column. Its tables go in the current schema."""

import os
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import TransactionStatus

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
from surefoot.facts._storage.pool import Pool
from surefoot.facts._storage.url import scrubbed, shown

#: The advisory lock under which tables are made.
_CREATING = int.from_bytes(b"surefoot")
#: Unless the URL says otherwise. Without them, a server that vanishes would hang a call for many minutes.
_DEFAULTS = {
    "fallback_application_name": "surefoot",
    "keepalives_idle": "15",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "30000",
}
_CONNECT_SECONDS = "10"


class _Unreachable(psycopg.Error):
    """No connection could be made."""


class _NoVectors(psycopg.Error):
    """pgvector could not be enabled."""


class _Session(Session):
    for_update = " FOR UPDATE"

    def __init__(self, url: str) -> None:
        try:
            timeout = {"connect_timeout": os.environ.get("PGCONNECT_TIMEOUT", _CONNECT_SECONDS)}
            options: dict[str, Any] = (
                _DEFAULTS | timeout | conninfo_to_dict(url) | {"client_encoding": "utf8"}
            )
            # Nothing is prepared or set for the session, so a pooler can swap it between transactions.
            self._connection = psycopg.connect(autocommit=True, prepare_threshold=None, **options)
        except (psycopg.Error, ValueError) as error:
            raise _Unreachable(str(error)) from None

    def rows(self, statement: str, *parameters: object) -> list[Any]:
        query = statement.replace("?", "%b") if parameters else statement
        cursor = self._connection.execute(query, parameters or None, binary=bool(parameters))
        return cursor.fetchall() if cursor.rownumber is not None else []

    def each(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        if len(rows) == 1:
            self.rows(statement, *rows[0])
        elif rows:
            self._connection.cursor().executemany(statement.replace("?", "%b"), rows)

    def begin(self, *, to_write: bool) -> None:
        if to_write:
            self.rows(f"BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = '{LOCK_SECONDS}s'")
        else:
            self.rows("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")

    def format(self) -> int | None:
        # Not `to_regclass`, whose cache can miss a table that another process has just made.
        if not self.rows(
            "SELECT 1 FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace"
            " WHERE c.relname = 'surefoot_format' AND n.nspname = current_schema()"
        ):
            return None
        return int(self.rows("SELECT coalesce(max(version), 0) FROM surefoot_format")[0][0])

    def _vector_type(self) -> str:
        where = "SELECT extnamespace::regnamespace::text FROM pg_extension WHERE extname = 'vector'"
        if not self.rows(where):
            # Other stores will share it, so it should not go when this store's schema is dropped.
            has_public = self.rows("SELECT 1 FROM pg_namespace WHERE nspname = 'public'")
            try:
                self.rows("CREATE EXTENSION IF NOT EXISTS vector" + (" SCHEMA public" if has_public else ""))
            except psycopg.Error as error:
                raise _NoVectors(error.diag.message_primary or str(error)) from None
        return f"{self.rows(where)[0][0]}.vector"

    def create(self) -> bool:
        self.rows(f"SELECT pg_advisory_xact_lock({_CREATING})")
        if self.format() is not None:
            return False
        serial, vector = "bigint GENERATED ALWAYS AS IDENTITY", self._vector_type()
        for statement in tables.schema(integer="bigint", serial=serial, binary="bytea", vector=vector):
            self.rows(statement)
        self.rows("CREATE TABLE surefoot_format (version integer PRIMARY KEY)")
        self.rows(f"INSERT INTO surefoot_format VALUES ({FORMAT})")
        return True

    # pgvector's binary form is big-endian: the dimension in two bytes, two zero bytes, then the floats.

    def entries(self, after: int, last: int, limit: int, dim: int) -> Entries:
        keys, entries, vectors = tables.entry_columns(self, after, last, limit)
        width = dim + 1 if dim else 0
        values = np.frombuffer(joined_vectors(vectors, 4 * width), ">f4").reshape(len(keys), width)
        return Entries(keys, entries, values[:, 1:].astype(np.float32))

    def add_entries(self, entries: Entries) -> None:
        dim = entries.vectors.shape[1]
        header = dim.to_bytes(2) + bytes(2)
        with self._connection.cursor().copy("COPY surefoot_entries FROM STDIN (FORMAT BINARY)") as copy:
            copy.set_types(["int8", "bytea", "bytea"])
            for key, entry, vector in zip(*entries, strict=True):
                copy.write_row((key, entry, header + np.asarray(vector, ">f4").tobytes() if dim else None))

    def is_reusable(self) -> bool:
        return self._connection.info.transaction_status == TransactionStatus.IDLE

    def close(self) -> None:
        self._connection.close()


class OnServer(Database):
    _errors = psycopg.Error

    def __init__(self, url: str) -> None:
        self._scrubbed = partial(scrubbed, url=url)
        super().__init__(shown(url), Pool(partial(_Session, url), MAX_CONNECTIONS))

    def exists(self) -> bool:
        with self.transaction() as session:
            return self._has_store(session)

    def _explain(self, error: Exception) -> Exception:
        cause = " ".join(self._scrubbed(str(error)).split()).rstrip(".")
        if isinstance(error, _Unreachable):
            return StoreError(f"cannot connect to {self.label}: {cause}")
        if isinstance(error, _NoVectors):
            return StoreError(
                f"{self.label} needs pgvector: {cause}. A superuser must run CREATE EXTENSION vector"
            )
        if isinstance(error, errors.UndefinedTable | errors.UndefinedColumn):
            return Damage(self._scrubbed(error.diag.message_primary or cause))
        if isinstance(error, errors.LockNotAvailable):
            return StoreError(f"{self.label} is locked: another writer has held it for {LOCK_SECONDS} s")
        state = getattr(error, "sqlstate", None) or "08"
        if isinstance(error, psycopg.OperationalError) and state.startswith(("08", "57P")):
            return StoreError(f"lost the connection to {self.label}: {cause}. The next call reconnects")
        return StoreError(f"{self.label} cannot be used: {cause}")
