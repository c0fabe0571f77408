"""The options that choose a store and a part of it."""

import argparse
import json
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from surefoot._common.errors import InputError

if TYPE_CHECKING:
    from surefoot.facts import FactStore, Scope

STORE_HELP = "the store's file, or a postgresql:// URL"


def pair(text: str) -> tuple[str, str]:
    key, is_pair, value = text.partition("=")
    if not key or not is_pair:
        raise argparse.ArgumentTypeError(f"{text!r} is not KEY=VALUE")
    return key, value


def add_tenant(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--tenant", default="", metavar="NAME", help="whose documents; no other tenant's are seen"
    )


def add_filter(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--where",
        type=pair,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="only documents with this metadata; repeat a key to allow several values",
    )


def _typed(text: str) -> object:
    """A number, true, false or null, if it would be written back just so: 007 and 1.10 stay text."""
    with suppress(ValueError, RecursionError):
        value = json.loads(text)
        if not isinstance(value, str | list | dict) and json.dumps(value, allow_nan=False) == text:
            return value
    return text


def metadata(pairs: Iterable[tuple[str, str]]) -> dict[str, object]:
    """A repeated key gives a list."""
    values: dict[str, list[object]] = {}
    for key, text in pairs:
        values.setdefault(key, []).append(_typed(text))
    return {key: own if len(own) > 1 else own[0] for key, own in values.items()}


def scope(store: "FactStore", arguments: argparse.Namespace) -> "Scope":
    # A shell cannot say whether 2024 is a number or a text, so it matches both.
    where: dict[str, list[object]] = {}
    for key, text in arguments.where:
        where.setdefault(key, []).extend([text, _typed(text)])
    return store.scope(arguments.tenant, where)


def existing(location: str, threads: int | None = None) -> "FactStore":
    """Opening would make a store, and a misspelt path would then look like one with no facts."""
    from surefoot.facts import FactStore
    from surefoot.facts._storage.location import database_at

    database = database_at(location)
    try:
        if not database.exists():
            raise InputError(f"there is no store at {database.label}; `surefoot facts add` makes one")
    finally:
        database.pool.close()
    return FactStore(location, threads=threads)


def why_empty(store: "FactStore", arguments: argparse.Namespace) -> str:
    if len(store.scope(arguments.tenant)):
        return "no document passes --where" if arguments.where else "the documents have no text"
    if not store.tenants():
        return "the store has no documents"
    if arguments.tenant:
        return f"the tenant {arguments.tenant!r} has no documents"
    return "the default tenant has no documents; choose another with --tenant"
