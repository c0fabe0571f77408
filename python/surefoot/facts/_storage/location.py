"""From what was passed to `FactStore` to its back end."""

import os
import re

from surefoot._common.arguments import wrong_type
from surefoot._common.errors import InputError, StoreError
from surefoot.facts._storage.database import Database
from surefoot.facts._storage.sqlite import InMemory, OnDisk


def database_at(location: object) -> Database:
    if location is None or (isinstance(location, str) and location == ":memory:"):
        return InMemory()
    if not isinstance(location, str | os.PathLike):
        raise wrong_type("path_or_url", "a str or a path", location)
    text = os.fsdecode(location)
    if not text or "\0" in text:
        raise InputError("path_or_url is empty or holds a NUL character; pass None for a store in memory")
    if text.startswith(("postgresql://", "postgres://")):
        return _on_server(text)
    # Taken for a path, either of these would put a password in a file's name, or in an error.
    if re.match(
        r"\s*(?:[A-Za-z][\w+.-]+:/|(?:host|hostaddr|port|dbname|user|password)\s*=[^/]*\s\w+\s*=)", text
    ):
        raise InputError("path_or_url must be a file's path, or a str that starts with postgresql://")
    return OnDisk(text)


def _on_server(url: str) -> Database:
    try:
        from surefoot.facts._storage.postgres import OnServer
    except ImportError as error:
        raise StoreError("a store on PostgreSQL needs psycopg: pip install 'surefoot[postgres]'") from error
    return OnServer(url)
