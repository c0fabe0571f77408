"""Word documents, as they read with every tracked change accepted."""

from collections.abc import Iterable, Iterator
from typing import BinaryIO

import docx
from docx.oxml import parse_xml
from lxml.etree import tostring

from surefoot.facts._readers.inline import one_line
from surefoot.facts._readers.office.package import opened
from surefoot.facts._readers.office.word_text import (
    PASSED_OVER,
    Node,
    ParagraphText,
    Styles,
    W,
    find,
    is_on,
    is_prompt,
    value,
)
from surefoot.facts._readers.tables import MOST_SPANNED, Row, Spanning, write_table
from surefoot.facts._readers.text import Extract, Writer, indented

#: Kinds of parts that have text or figures, and are not read.
_UNREAD = {"chart": "charts", "diagramData": "diagrams", "aFChunk": "embedded documents"}
_OTHER_PARTS = {
    "footnotes": "footnotes",
    "endnotes": "endnotes",
    "header": "page header",
    "footer": "page footer",
}


def read(file: BinaryIO, out: Writer) -> Extract:
    with opened(file, out.name, "DOCX") as package:
        document = docx.Document(package)
        related = [
            (relation.reltype.rpartition("/")[2], relation.target_part)
            for relation in document.part.rels.values()
            if not relation.is_external
        ]
        body = _Body(document.styles.element, out)
        body.write(document.element)
        for kind, place in _OTHER_PARTS.items():
            for blob in dict.fromkeys(part.blob for own, part in related if own == kind):
                body.place = place
                body.write(parse_xml(blob))
    for kind, _ in related:
        if kind in _UNREAD:
            out.leave_out(_UNREAD[kind], "")
    return out.finish()


def _within(node: Node, *names: str) -> Iterator[Node]:
    """The nearest descendants of these kinds, through content controls, links and other wrappers."""
    wanted = [W + name for name in names]
    for child in node:
        if child.tag in wanted:
            yield child
        elif len(child) and child.tag not in PASSED_OVER and ("p" not in names or not is_prompt(child)):
            yield from _within(child, *names)


def _has_names_at_side(rows: list[Node]) -> bool:
    """Whether, as in a form, there are two columns and only the first is bold."""

    def is_bold(cell: Node) -> bool:
        return any(is_on(run, "rPr", "b") for run in _within(cell, "r"))

    return all([is_bold(cell) for cell in _within(row, "tc")] == [True, False] for row in rows[:2])


def _text_boxes(paragraph: Node) -> Iterable[Node]:
    """Few paragraphs have one, and lxml finds that out quickly."""
    return () if next(paragraph.iter(f"{W}txbxContent"), None) is None else _within(paragraph, "txbxContent")


class _Body:
    def __init__(self, styles: Node, out: Writer) -> None:
        self._styles = Styles(styles)
        self._markers: dict[bytes, str] = {}
        self._out = out
        self._tables = 0
        #: A document has no fixed pages or lines, so a person finds text by the heading above it.
        self.place = ""

    def write(self, node: Node) -> None:
        for block in _within(node, "p", "tbl"):
            if block.tag == f"{W}tbl":
                self._table(block)
                continue
            if not len(block):
                continue
            text, marker = self._text(block), self._known_marker(block)
            if marker.startswith("#") and (heading := one_line(text)):
                self.place = f'under "{heading if len(heading) <= 40 else heading[:39] + "…"}"'
            self._out.paragraph(text, self.place, marker)
            for box in _text_boxes(block):
                self.write(box)

    def _styles_of(self, paragraph: Node) -> Iterator[Node]:
        """The paragraph, whose own properties come first, then its style and those that it is based on."""
        yield paragraph
        yield from self._styles.chain(value(paragraph, "pPr", "pStyle"))

    def _known_marker(self, paragraph: Node) -> str:
        """It depends only on the properties, which most paragraphs share."""
        if paragraph[0].tag != f"{W}pPr":
            return ""
        if (properties := tostring(paragraph[0])) not in self._markers:
            self._markers[properties] = self._marker(paragraph)
        return self._markers[properties]

    def _marker(self, paragraph: Node) -> str:
        for holder in self._styles_of(paragraph):
            # A style's name is English in the file, whatever language Word shows it in.
            kind, _, level = (value(holder, "name") or "").lower().partition(" ")
            outline = value(holder, "pPr", "outlineLvl")
            if kind == "title" or (kind == "heading" and level.isdecimal()):
                return "#" * (min(int(level), 6) if level.isdecimal() else 1) + " "
            if outline is not None and outline.isdecimal():
                return "#" * min(int(outline) + 1, 6) + " " if int(outline) < 9 else ""
        lists = (value(holder, "pPr", "numPr", "numId") for holder in self._styles_of(paragraph))
        if next(filter(None, lists), "0") == "0":
            return ""
        return indented("- ", self._list_depth(paragraph))

    def _list_depth(self, paragraph: Node) -> int:
        for holder in self._styles_of(paragraph):
            if (level := value(holder, "pPr", "numPr", "ilvl") or "") in set("12345678"):
                return int(level)
            # "List Bullet 2" is a list of its own, which only looks nested.
            name = (value(holder, "name") or "").lower()
            if name.startswith("list ") and name[-2:] in (" 2", " 3", " 4", " 5"):
                return int(name[-1]) - 1
        return 0

    def _text(self, paragraph: Node, *, is_in_cell: bool = False) -> str:
        return ParagraphText(paragraph, self._styles, is_in_cell=is_in_cell).text

    def _table(self, table: Node) -> None:
        self._tables += 1
        rows = [row for row in _within(table, "tr") if find(row, "trPr", "del") is None]
        if all(len(list(_within(row, "tc"))) < 2 for row in rows):  # A frame around some text.
            for row in rows:
                self.write(row)
            return
        inner: list[Node] = []
        write_table(self._rows(rows, inner), self._out, headed=not _has_names_at_side(rows))
        for node in inner:
            self._table(node) if node.tag == f"{W}tbl" else self.write(node)

    def _rows(self, rows: list[Node], inner: list[Node]) -> Iterator[Row]:
        """Adds to `inner` the tables and text boxes that are within the cells."""
        above: list[str] = []
        spanning = Spanning(self._out)
        for number, row in enumerate(rows, 1):
            cells = [""] * min(int(value(row, "trPr", "gridBefore") or 0), MOST_SPANNED)
            is_merged = False
            for cell in _within(row, "tc"):
                blocks = list(_within(cell, "p", "tbl"))
                text = " ".join(
                    self._text(block, is_in_cell=True) for block in blocks if block.tag == f"{W}p"
                )
                inner += _within(cell, "tbl", "txbxContent")
                if value(cell, "tcPr", "vMerge") in ("", "continue") and len(cells) < len(above):
                    text = above[len(cells)]
                across = max(1, min(int(value(cell, "tcPr", "gridSpan") or 1), MOST_SPANNED - len(cells)))
                is_merged |= across > 1
                cells += [text] * across
            spanning.count(len(row), len(cells))
            above = cells
            place = f"table {self._tables}, row {number}"
            yield Row(cells, place, is_on(row, "trPr", "tblHeader"), is_merged=is_merged)
