"""A document that has been checked and split, and is ready to be embedded and written."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from surefoot import _native
from surefoot._common.arguments import check_text
from surefoot._common.errors import InputError
from surefoot.facts._storage.metadata import dump_metadata, tags_of
from surefoot.facts._storage.strings import check_str, digest, to_bytes

MAX_TEXT_CHARS = 100_000_000


@dataclass(frozen=True, slots=True)
class Draft:
    id: str
    text: str
    metadata: bytes
    stamp: bytes | None
    #: Of the text and the metadata.
    fingerprint: bytes
    spans: list[tuple[int, int]]
    #: The passages without their lone surrogates, as the embedder and the index read them.
    readable: list[str]


class Ready(NamedTuple):
    draft: Draft
    entries: list[bytes]
    vectors: NDArray[np.float32]


def draft(id: str | None, text: str, metadata: object, stamp: str | None = None, *, of: str = "") -> Draft:
    """Errors name the argument followed by `of`."""
    if id is not None and not check_str(f"id{of}", id):
        raise InputError(f"id{of} is empty; pass None to have one made")
    readable = check_text(f"text{of}", text, MAX_TEXT_CHARS)
    dumped = dump_metadata(f"metadata{of}", metadata)
    fingerprint = digest(to_bytes(text), dumped)
    spans = _native.split_passages(readable)
    return Draft(
        id=fingerprint.hex() if id is None else id,
        text=text,
        metadata=dumped,
        stamp=None if stamp is None else to_bytes(stamp),
        fingerprint=fingerprint,
        spans=spans,
        readable=[readable[start:end] for start, end in spans],
    )


def ready(draft: Draft, vectors: NDArray[np.float32]) -> Ready:
    tags = b"".join(sorted(tags_of(draft.metadata)))
    return Ready(draft, _native.passage_entries(to_bytes(draft.id), tags, draft.readable, vectors), vectors)
