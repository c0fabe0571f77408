"""Extracted text, written in the Markdown that sources are read as, and where each part of it came from."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from typing import BinaryIO, NamedTuple

from surefoot._common.errors import InputError
from surefoot._common.text_files import read_decoded
from surefoot.facts._readers.inline import GAP, one_line

#: From each offset on, the text came from a line of the original (12), or from another place ("page 3").
Places = Sequence[tuple[int, int | str]]

#: What would be taken for a heading or a fence, and so change how the text after it is read.
_MARKUP = re.compile(r"#{1,6} |```|~~~")
_DEEPEST_LIST = 8
_PLACES_NAMED = 10


class Extract(NamedTuple):
    text: str
    #: None if the text is the file's own, so that its lines are the file's lines.
    places: Places | None = None
    #: Says what part of the file could not be read, if any.
    lacks: str | None = None


def place_in(name: str, extract: Extract, offset: int) -> str:
    """Where a person finds `offset` in the original: `name:line`, as editors link it, or `name, page 3`."""
    if extract.places is None:
        place: int | str = extract.text.count("\n", 0, offset) + 1
    else:
        after = bisect_right(extract.places, offset, key=lambda entry: entry[0])
        place = extract.places[after - 1][1] if after else ""
    if isinstance(place, int):
        return f"{name}:{place}"
    return f"{name}, {place}" if place else name


class Writer:
    """Gathers paragraphs, each on one line, up to a limit: a small file can unfold to a huge text."""

    def __init__(self, name: str, limit: int, encoding: str | None = None) -> None:
        self.name = name
        self.limit = limit
        self._encoding = encoding
        #: What is wrong with the file as a whole, or with whole pages.
        self.doubts: list[str] = []
        #: For each kind of thing that could not be read, its places.
        self._left_out: dict[str, dict[str, None]] = {}
        self._parts: list[str] = []
        self._places: list[tuple[int, int | str]] = []
        self._length = 0

    def decode(self, file: BinaryIO, declared: str | None = None) -> str:
        text, doubt = read_decoded(file, self.name, self.limit, self._encoding, declared)
        self.doubts += [doubt] if doubt else []
        return text

    def leave_out(self, what: str, place: int | str) -> None:
        self._left_out.setdefault(what, {})[f"line {place}" if isinstance(place, int) else place] = None

    def paragraph(self, text: str, place: int | str, marker: str = "") -> None:
        """`marker` is "# " or the like for a heading, and "- " for an item of a list, indented if nested."""
        if not (text := one_line(text)):
            return
        if GAP in text:
            self.leave_out(f"symbols or equations, now marked {GAP}", place)
        if not marker and _MARKUP.match(text):
            marker = "\\"
        self.check_room(len(marker) + len(text))
        if not self._places or self._places[-1][1] != place:
            self._places.append((self._length, place))
        self._parts.append(marker + text)
        self._length += len(self._parts[-1]) + 2

    def check_room(self, characters: int) -> None:
        if self._length + characters > self.limit:
            raise InputError(f"the text of {self.name} is longer than the limit of {self.limit:,} characters")

    def lacks(self) -> str | None:
        """A warning of all that was not read, or may have been misread."""
        parts = list(self.doubts)
        for what, places in self._left_out.items():
            named = [place for place in places if place][:_PLACES_NAMED]
            more = f" and {len(places) - len(named)} more" if len(places) > _PLACES_NAMED else ""
            parts.append(f"it has {what}" + (f" ({'; '.join(named)}{more})" if named else ""))
        return f"{self.name} may not have been read whole: {'; '.join(parts)}" if parts else None

    def finish(self) -> Extract:
        return Extract("\n\n".join(self._parts), self._places, self.lacks())


def indented(marker: str, depth: int) -> str:
    """The marker of an item that is inside `depth` other items."""
    return "  " * min(depth, _DEEPEST_LIST) + marker


def unfenced(text: str) -> str:
    """Data that was copied from a chat or a README, less its code fence. The lines keep their numbers."""
    opening = re.match(r"(\s*)```\w* *(?=\n)", text)
    if opening and text.rstrip().endswith("\n```"):
        return opening[1] + text.rstrip()[opening.end() : -3]
    return text
