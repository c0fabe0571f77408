"""A web page as text for a model: headings, items and links, without scripts, styles and navigation."""

import re

from surefoot.facts._readers.html.tree import BLOCKS, HEADINGS, Element, Text, visible_tree
from surefoot.facts._readers.inline import resolve_marks

_SPACE = re.compile(r"\s+")
_TIGHT = frozenset({"li", "tr", "dt", "dd", "br"})


def page_text(html: str) -> str:
    page = _Page()
    page.visit(visible_tree(html), verbatim=False)
    return resolve_marks("".join(page.pieces)).strip()


class _Page:
    def __init__(self) -> None:
        self.pieces: list[str] = []
        #: What is due before the next word: line ends, then a marker or a space.
        self._breaks, self._marker, self._space = 0, "", ""

    def visit(self, element: Element, verbatim: bool) -> None:
        tag = element.tag
        if tag == "nav":
            return
        cell = tag in ("td", "th")
        breaks = 1 if tag in _TIGHT else 2 if tag in BLOCKS and not cell else 0
        self._breaks = max(self._breaks, breaks)
        if tag in HEADINGS or tag == "li":
            self._marker = "- " if tag == "li" else "#" * int(tag[1]) + " "
        for child in element.children:
            if not isinstance(child, Text):
                self.visit(child, verbatim or tag == "pre")
            elif verbatim or tag == "pre":
                self._put(child.text)
            else:
                self._add_words(child.text)
        if tag == "a" and (address := element.attribute("href")):
            self._add_words(f" ({address.strip()})")
        if tag in HEADINGS or tag == "li":
            self._marker = ""
        if cell:
            self._space = " | "
        self._breaks = max(self._breaks, breaks)

    def _add_words(self, text: str) -> None:
        text = _SPACE.sub(" ", text)
        if text.startswith(" "):
            self._space = self._space or " "
        if words := text.strip():
            self._put(words)
            self._space = " " if text.endswith(" ") else ""

    def _put(self, text: str) -> None:
        self.pieces += ["\n" * self._breaks or self._space, self._marker, text]
        self._breaks, self._marker, self._space = 0, "", ""
