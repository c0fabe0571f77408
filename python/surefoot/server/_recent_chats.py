"""Chats that wait for their reply, for a limited time and up to a limited size."""

import os
import sqlite3
import threading
import time
from pathlib import Path

#: LiteLLM's SDK waits as long for a model.
EXPIRY_SECONDS = 600
MOST_BYTES = 64 * 2**20


class RecentChats:
    """In SQLite, so that worker processes can share them. The oldest go first. Any thread may call."""

    def __init__(self, folder: str | os.PathLike[str] | None) -> None:
        path = ":memory:" if folder is None else Path(folder) / "chats.sqlite"
        self._lock = threading.Lock()
        self._database = sqlite3.connect(path, timeout=30, check_same_thread=False)
        # `written` is the running total of bytes, up to and with each row.
        self._database.executescript("""
            PRAGMA synchronous = OFF;
            CREATE TABLE IF NOT EXISTS chats (written INTEGER PRIMARY KEY, key TEXT UNIQUE, expires, chat);
            CREATE INDEX IF NOT EXISTS by_expiry ON chats (expires);
        """)

    def put(self, key: str, chat: str) -> None:
        size, now = len(key) + len(chat), time.time()
        with self._lock, self._database as database:
            row = database.execute(
                "INSERT OR REPLACE INTO chats SELECT coalesce(max(written), 0) + ?, ?, ?, ? FROM chats",
                (size, key, now + EXPIRY_SECONDS, chat),
            )
            database.execute("DELETE FROM chats WHERE written <= ? - ?", (row.lastrowid, MOST_BYTES))
            database.execute("DELETE FROM chats WHERE expires < ?", (now,))

    def get(self, key: str) -> str | None:
        """It stays, since a streamed reply is sent to be checked many times."""
        with self._lock:
            rows = self._database.execute(
                "SELECT chat FROM chats WHERE key = ? AND expires >= ?", (key, time.time())
            ).fetchall()
        return rows[0][0] if rows else None

    def close(self) -> None:
        with self._lock:
            self._database.close()
