"""From ranked keys to text: hits for users, and excerpts for the verifier."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from surefoot.facts._search.ranking import Found
from surefoot.facts._storage import tables
from surefoot.facts._storage.database import Session
from surefoot.facts._storage.metadata import load_metadata
from surefoot.facts._storage.records import Hit
from surefoot.facts._storage.strings import from_bytes
from surefoot.facts._storage.tables import Header

#: A document is read whole, so that a passage keeps its headings and its table's header. One with more
#: passages than this, a megabyte or so, is read in blocks of this many.
_BLOCK = 4096


class Excerpt(NamedTuple):
    """A span of a document, and the block that holds it."""

    #: Stands for the block's contents.
    key: Hashable
    id: str
    #: Where the block begins in the document.
    offset: int
    #: The block's text. None if the caller has it already.
    text: str | None
    start: int
    end: int


#: Whether the caller has the block with this key.
HasBlock = Callable[[Hashable], bool]


def hits(session: Session, ranked: Sequence[Found]) -> list[Hit]:
    headers = tables.headers_by_key(session, {found.document for found in ranked})
    passages = tables.passages_by_key(session, [found.key for found in ranked])
    results = []
    for key, document, score in ranked:
        header, passage = headers[document], passages[key]
        metadata = load_metadata(header.metadata)
        results.append(Hit(from_bytes(header.id), passage.text, score, passage.start, passage.end, metadata))
    return results


def _block(session: Session, header: Header, number: int, has_block: HasBlock) -> Excerpt:
    """With the whole block as its span."""
    key = header.id, header.fingerprint, number
    first = header.key + number * _BLOCK
    keys = range(first, min(first + _BLOCK, header.key + header.passages))
    is_known = has_block(key)
    read = (
        tables.passages_by_key(session, sorted({keys[0], keys[-1]}))
        if is_known
        else tables.passages_in(session, keys)
    )
    text = None if is_known else "".join(passage.stretch for passage in read.values())
    return Excerpt(
        key, from_bytes(header.id), read[keys[0]].start, text, read[keys[0]].start, read[keys[-1]].end
    )


def excerpts(session: Session, ranked: Sequence[Found], margin: int, has_block: HasBlock) -> list[Excerpt]:
    """Each ranked passage with `margin` characters on each side."""
    headers = tables.headers_by_key(session, {found.document for found in ranked})
    passages = tables.passages_by_key(session, [found.key for found in ranked])
    blocks: dict[tuple[int, int], Excerpt] = {}
    results = []
    for key, document, _ in ranked:
        place = document, (key - document) // _BLOCK
        if place not in blocks:
            blocks[place] = _block(session, headers[document], place[1], has_block)
        block, passage = blocks[place], passages[key]
        results.append(
            block._replace(
                start=max(block.start, passage.start - margin), end=min(block.end, passage.end + margin)
            )
        )
    return results


def whole(session: Session, header: Header, has_block: HasBlock) -> list[Excerpt]:
    return [_block(session, header, number, has_block) for number in range(-(-header.passages // _BLOCK))]
