"""Users' strings as a store keeps them: as bytes, which no encoding, collation or NUL can alter."""

import hashlib

from surefoot._common.arguments import wrong_type
from surefoot._common.errors import InputError

MAX_NAME_CHARS = 4096


def to_bytes(text: str) -> bytes:
    """Lone surrogates are kept: a file's name can hold them, and two names must never become one."""
    return text.encode("utf-8", "surrogatepass")


def from_bytes(data: bytes) -> str:
    return data.decode("utf-8", "surrogatepass")


def digest(*parts: bytes) -> bytes:
    """16 bytes that stand for `parts`."""
    state = hashlib.blake2b(digest_size=16)
    for part in parts:
        state.update(len(part).to_bytes(8, "little"))
        state.update(part)
    return state.digest()


def check_str(name: str, value: object, limit: int = MAX_NAME_CHARS) -> str:
    """Any `str` of at most `limit` characters."""
    if not isinstance(value, str):
        raise wrong_type(name, "a str", value)
    if len(value) > limit:
        raise InputError(f"{name} has {len(value):,} characters; the limit is {limit:,}")
    return value
