"""HTML: the text that a browser shows, with its headings, lists and tables."""

import re
from collections.abc import Iterator
from typing import BinaryIO

from surefoot.facts._readers.html.tree import BLOCKS, HEADINGS, Element, Text, tags, visible_tree
from surefoot.facts._readers.inline import lowered, one_line, raised
from surefoot.facts._readers.tables import MOST_SPANNED, Row, Spanning, write_table
from surefoot.facts._readers.text import Extract, Writer, indented

_CHARSET = re.compile(
    rb"""<(?:meta\s[^<>]*?charset|\?xml\s[^<>]*?encoding)\s*=\s*["']?\s*([\w.:-]+)""", re.IGNORECASE
)
#: The bytes in which a page must declare its encoding.
_HEAD = 16384
_SPACED = tags("br button textarea")
_SHIFTS = {"sup": raised, "sub": lowered}
_SIGN_AT_END = re.compile(r"[^\d\s] [-−+±] *$")
#: A table that holds one of these lays out a page, and has no rows of data.
_PAGE_PARTS = tags("table h1 h2")


def opens_a_page(head: bytes) -> bool:
    return bool(re.match(rb"\W*<(?:!doctype html|html)\b", head.replace(b"\0", b"")[:200], re.IGNORECASE))


def declared_charset(page: bytes) -> str | None:
    declared = _CHARSET.search(re.sub(rb"(?s)<!--.*?(?:-->|\Z)", b"", page[:_HEAD]))
    return declared[1].decode() if declared else None


def read(file: BinaryIO, out: Writer) -> Extract:
    declared = declared_charset(file.read(_HEAD))
    file.seek(0)
    page = _Page(out)
    page.visit(visible_tree(out.decode(file, declared)))
    page.end_paragraph()
    return out.finish()


class _Page:
    def __init__(self, out: Writer) -> None:
        self._out = out
        self._pieces: list[str] = []
        self._line = 0
        #: For the next paragraph that has any text.
        self._marker = ""
        #: How many items of lists are open.
        self._depth = 0
        #: Line breaks since the last word. The next word tells whether the sentence goes on past them.
        self._breaks = 0

    def end_paragraph(self) -> None:
        if self._line:
            self._out.paragraph("".join(self._pieces), self._line, self._marker)
            self._marker = ""
        self._pieces, self._line, self._breaks = [], 0, 0

    def visit(self, parent: Element, keeps_lines: bool = False) -> None:
        number = _count(parent, "start", 10**9) - 1
        for child in parent.children:
            if isinstance(child, Text):
                self._text(child, keeps_lines)
            elif child.tag == "br":
                self._break()
            elif child.tag in _SHIFTS:
                self._text(Text(_SHIFTS[child.tag](_inline(child)), child.line), False)
            elif child.tag not in BLOCKS:
                self._pieces.append(" " * (child.tag in _SPACED))
                self.visit(child, keeps_lines)
                self._pieces.append(" " * (child.tag in _SPACED))
            else:
                self.end_paragraph()
                if child.tag == "li":
                    number += 1
                    self._marker = indented(f"{number}. " if parent.tag == "ol" else "- ", self._depth)
                # A list is often put straight into another, after the item that it belongs to.
                is_deeper = child.tag == "li" or {parent.tag, child.tag} <= {"ul", "ol"}
                self._depth += is_deeper
                self._block(child, keeps_lines)
                self._depth -= is_deeper

    def _block(self, element: Element, keeps_lines: bool) -> None:
        if element.tag in HEADINGS or element.tag == "title":
            level = int(element.tag[1]) if element.tag in HEADINGS else 1
            self._out.paragraph(_inline(element), element.line, "#" * level + " ")
        elif element.tag == "table" and _holds_data(element):
            self._table(element)
        elif element.tag == "dl" and not _has_any(element, _PAGE_PARTS | {"dl"}):
            self._definitions(element, "")
        else:
            self.visit(element, keeps_lines or element.tag == "pre")
            self.end_paragraph()
        if element.tag == "li":
            self._marker = ""

    def _text(self, text: Text, keeps_lines: bool) -> None:
        for offset, line in enumerate(text.text.split("\n")):
            if offset and keeps_lines:
                self._break()
            space = " " * bool(offset)
            if words := line.strip():
                if (
                    self._breaks == 1
                    and words[0].isdigit()
                    and _SIGN_AT_END.search("".join(self._pieces[-4:]))
                ):
                    self._pieces[-4:], space, line = ["".join(self._pieces[-4:]).rstrip()], "", line.lstrip()
                elif self._breaks > 1 or (self._breaks and not words[0].islower()):
                    self.end_paragraph()
                self._line, self._breaks = self._line or text.line + offset, 0
            self._pieces.append(space + line)

    def _break(self) -> None:
        self._pieces.append(" ")
        self._breaks += 1

    def _table(self, table: Element) -> None:
        for caption in table.elements():
            if caption.tag == "caption":
                self._block(caption, False)
        rows = list(_rows(table))
        # Where each row opens with a header cell, the names are at the side and not on top.
        sideways = all(next(row.elements(), row).tag == "th" for row, _ in rows)
        write_table(
            _laid_out(rows, Spanning(self._out)),
            self._out,
            headed=not sideways or any(_is_header(*row) for row in rows),
        )

    def _definitions(self, parent: Element, term: str) -> None:
        is_defined = True
        for child in parent.children:
            if isinstance(child, Element) and child.tag == "div":
                self._definitions(child, term)
            elif isinstance(child, Element) and child.tag == "dt":
                name = one_line(_inline(child)).rstrip(": ")
                term, is_defined = name if is_defined else f"{term}, {name}", False
            elif text := (child.text if isinstance(child, Text) else _inline(child)).strip():
                self._out.paragraph(f"{term}: {text}" if term else text, child.line)
                is_defined = True
        if not is_defined:
            self._out.paragraph(term, parent.line)


def _inline(element: Element) -> str:
    parts: list[str] = []
    for child in element.children:
        if isinstance(child, Text):
            parts.append(child.text)
        elif child.tag in _SHIFTS:
            parts.append(_SHIFTS[child.tag](_inline(child)))
        elif child.tag in ("ul", "ol") and all(item.tag == "li" for item in child.elements()):
            items = (item.text if isinstance(item, Text) else _inline(item) for item in child.children)
            parts.append(f" {', '.join(filter(None, map(str.strip, items)))} ")
        else:
            space = " " * (child.tag in BLOCKS or child.tag in _SPACED)
            parts.append(f"{space}{_inline(child)}{space}")
    return "".join(parts)


def _count(element: Element, attribute: str, most: int) -> int:
    digits = re.match(r"\s*0*(\d{1,10})", element.attribute(attribute))
    return min(int(digits[1]), most) if digits else 1


def _has_any(parent: Element, names: frozenset[str]) -> bool:
    return any(child.tag in names or _has_any(child, names) for child in parent.elements())


def _holds_data(table: Element) -> bool:
    if table.attribute("role") in ("presentation", "none"):
        return False
    rows = [row for row, _ in _rows(table)]
    if any(cell.tag == "th" for row in rows for cell in row.elements()):
        return True
    return any(len(list(row.elements())) > 1 for row in rows) and not _has_any(table, _PAGE_PARTS)


def _rows(parent: Element) -> Iterator[tuple[Element, bool]]:
    """Each row, and whether it is in the table's head."""
    for child in parent.elements():
        if child.tag == "tr":
            yield child, parent.tag == "thead"
        elif child.tag in ("thead", "tbody", "tfoot"):
            yield from _rows(child)


def _is_header(row: Element, in_head: bool) -> bool:
    cells = list(row.elements())
    if len(cells) > 1 and not _inline(cells[0]).strip():  # The corner is often an ordinary cell.
        del cells[0]
    return in_head or {cell.tag for cell in cells} == {"th"}


def _laid_out(rows: list[tuple[Element, bool]], spanning: Spanning) -> Iterator[Row]:
    # Column -> the text of a cell from above, and the last row that it covers.
    above: dict[int, tuple[str, int]] = {}
    for number, (row, in_head) in enumerate(rows):
        above = {column: cell for column, cell in above.items() if cell[1] >= number}
        cells = {column: text for column, (text, _) in above.items()}
        spanning.count(0, max(above, default=0))
        column, is_merged = 0, False
        for cell in row.elements():
            if cell.tag not in ("td", "th"):
                continue
            while column in cells:
                column += 1
            across = max(1, _count(cell, "colspan", MOST_SPANNED - column))
            down = _count(cell, "rowspan", len(rows)) or len(rows)
            is_merged |= across > 1
            spanning.count(1, across)
            covered = dict.fromkeys(range(column, column + across), _inline(cell))
            cells.update(covered)
            if down > 1:
                above.update({at: (text, number + down - 1) for at, text in covered.items()})
        texts = [cells.get(at, "") for at in range(max(cells, default=-1) + 1)]
        yield Row(texts, row.line, _is_header(row, in_head), is_merged=is_merged)
