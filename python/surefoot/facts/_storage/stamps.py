"""What a store keeps with a document that was read from a file."""

import base64
import json
import zlib
from typing import NamedTuple

from surefoot.facts._readers import Places

_PREFIX = "file-1"


class Stamp(NamedTuple):
    #: Of the file's bytes, the version of the readers, and the encoding if one was given.
    content: str
    metadata: str
    #: Whether the file was first found in a folder, and not named.
    from_folder: bool
    #: Packed, since a folder's stamps are all read each time that it is added.
    packed_places: str

    def __str__(self) -> str:
        return " ".join(
            [_PREFIX, self.content, self.metadata, str(int(self.from_folder)), self.packed_places]
        )

    def places(self) -> Places | None:
        if not self.packed_places:
            return None
        packed = zlib.decompress(base64.b64decode(self.packed_places))
        return [(offset, place) for offset, place in json.loads(packed)]


def pack(places: Places | None) -> str:
    return "" if places is None else base64.b64encode(zlib.compress(json.dumps(places).encode())).decode()


def parse(stamp: str | None) -> Stamp | None:
    """None for a document that did not come from a file."""
    match (stamp or "").split(" "):
        case [prefix, content, metadata, from_folder, places] if prefix == _PREFIX:
            return Stamp(content, metadata, from_folder == "1", places)
    return None
