"""Renders an answer's Markdown, with tags around chosen ranges of its source text.

Raw HTML, links and images stay as they were written. So the page runs and fetches nothing, and a reader sees
the target of a link, which is among the things that were checked.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from html import escape
from itertools import groupby
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

_PARSER = MarkdownIt("js-default", {"breaks": True, "maxNesting": 20}).disable(
    ["link", "image", "autolink", "reference", "entity"]
)
_CODE = {"code_inline": "<code>{}</code>", "fence": "<pre>{}</pre>", "code_block": "<pre>{}</pre>"}


class Highlight(NamedTuple):
    start: int
    end: int
    #: HTML. A range that crosses markup gets these two around each stretch of its text.
    opening: str
    closing: str
    #: HTML that follows the last stretch.
    suffix: str = ""


class _Aligner:
    """With the rules above, the rendered text is the source less some characters, so one pass aligns them."""

    def __init__(self, source: str, highlights: Sequence[Highlight]) -> None:
        self._source, self._highlights = source, highlights
        self._starts = [highlight.start for highlight in highlights]
        self._line_starts = [
            0,
            *(line_end.end() for line_end in re.finditer(r"\r\n?|\n", source)),
            len(source),
        ]
        self._at = 0
        #: The latest stretch of each highlight: the list of HTML that it is in, and its index there.
        self.last_stretches: dict[Highlight, tuple[list[str], int]] = {}

    def enter(self, token: Token) -> None:
        if token.map:
            first_line = token.map[0] + (token.type == "fence")
            self._at = max(self._at, self._line_starts[first_line])
            if token.type == "inline":  # Past the marker, whose digits could be taken for the text's.
                line_end = self._line_starts[first_line + 1]
                self._at = max(
                    self._at, self._source.find(token.content[:20].split("\n")[0], self._at, line_end)
                )

    def html(self, text: str) -> list[str]:
        parts: list[str] = []
        for highlight, characters in groupby(text, self._highlight_at):
            stretch = escape("".join(characters))
            if highlight is None or stretch.isspace():
                parts.append(stretch)
            else:
                self.last_stretches[highlight] = parts, len(parts)
                parts.append(highlight.opening + stretch + highlight.closing)
        return parts

    def _highlight_at(self, character: str) -> Highlight | None:
        # White space is rewritten too freely to look for.
        at = self._at if character.isspace() else max(self._at, self._source.find(character, self._at))
        self._at = at + (not character.isspace())
        index = bisect_right(self._starts, at) - 1
        return self._highlights[index] if index >= 0 and at < self._highlights[index].end else None


def render(source: str, highlights: Sequence[Highlight]) -> str:
    """`highlights` are in order, and do not overlap."""
    source = source.replace("\0", "\ufffd")
    blocks, aligner = _PARSER.parse(source), _Aligner(source, highlights)
    texts: list[tuple[Token, list[str]]] = []
    for block in blocks:
        aligner.enter(block)
        for token in block.children or [block]:
            if token.type == "text" or token.type in _CODE:
                texts.append((token, aligner.html(token.content)))
    for highlight, (parts, index) in aligner.last_stretches.items():
        parts[index] += highlight.suffix
    for token, parts in texts:
        token.type, token.content = "html_inline", _CODE.get(token.type, "{}").format("".join(parts))
    return str(_PARSER.renderer.render(blocks, _PARSER.options, {}))
