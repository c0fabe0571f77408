"""PowerPoint presentations: each slide's title, text, tables and notes.

python-pptx opens the file. The shapes are read from its XML, since it leaves out those that hold an equation.
"""

from collections.abc import Iterator
from typing import Any, BinaryIO

import pptx

from surefoot.facts._readers.inline import LINE_BREAK, lowered, raised
from surefoot.facts._readers.office.equations import MATH, equation
from surefoot.facts._readers.office.package import opened
from surefoot.facts._readers.symbols import icon_sign, in_font
from surefoot.facts._readers.tables import Row, write_table
from surefoot.facts._readers.text import Extract, Writer, indented

_A = "{http://schemas.openxmlformats.org/drawingml/2006/main}"
_P = "{http://schemas.openxmlformats.org/presentationml/2006/main}"
#: The copy of a shape that is kept for older programs.
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_TITLES = ("title", "ctrTitle")
_MARGINS = ("sldNum", "dt", "ftr", "hdr")
_TRUE = ("1", "true")

#: An lxml element.
_Node = Any


def read(file: BinaryIO, out: Writer) -> Extract:
    with opened(file, out.name, "PPTX") as package:
        for number, slide in enumerate(pptx.Presentation(package).slides, 1):
            place = f"slide {number}"
            if slide.element.get("show") in ("0", "false"):
                out.leave_out("hidden slides", place)
                continue
            shapes = list(_shapes(slide.element))
            titles = (_text(shape.find(f"{_P}txBody")) for shape in shapes if _role(shape) in _TITLES)
            # A slide with no title must not stand under that of the slide before it.
            out.paragraph(" ".join(titles).strip() or place.capitalize(), place, "# ")
            for shape in shapes:
                if _role(shape) not in (*_TITLES, *_MARGINS):
                    _write_shape(shape, place, out)
            if slide.has_notes_slide and (notes := slide.notes_slide.notes_placeholder) is not None:
                for paragraph in notes.element.iter(f"{_A}p"):
                    out.paragraph(_text(paragraph), f"{place}, notes")
    return out.finish()


def _shapes(node: _Node) -> Iterator[_Node]:
    """Through groups, in the order in which a screen reader takes them."""
    for child in node:
        about = child.find(f"*/{_P}cNvPr")
        if child.tag == _FALLBACK or (about is not None and about.get("hidden") in _TRUE):
            continue
        if child.tag in (f"{_P}sp", f"{_P}graphicFrame", f"{_P}pic"):
            yield child
        else:
            yield from _shapes(child)


def _role(shape: _Node) -> str | None:
    placeholder = shape.find(f"*/{_P}nvPr/{_P}ph")
    return None if placeholder is None else str(placeholder.get("type", "body"))


def _write_shape(shape: _Node, place: str, out: Writer) -> None:
    if (table := shape.find(f".//{_A}tbl")) is not None:
        write_table(_rows(table, place), out)
    elif shape.tag == f"{_P}graphicFrame":
        out.leave_out("charts, diagrams or embedded objects", place)
    elif shape.tag == f"{_P}pic" and icon_sign(shape.find(f"*/{_P}cNvPr").get("descr", "")):
        out.leave_out("ticks or crosses that are pictures", place)
    for paragraph in shape.iterfind(f"{_P}txBody/{_A}p"):
        out.paragraph(_text(paragraph), place, _marker(paragraph, _role(shape) == "body"))


def _marker(paragraph: _Node, is_body: bool) -> str:
    """A slide's main text has bullets unless it says otherwise, and a text box has none unless it does."""
    settings = paragraph.find(f"{_A}pPr")
    own = set() if settings is None else {each.tag.removeprefix(_A) for each in settings}
    if "buNone" in own or not (is_body or own & {"buChar", "buAutoNum", "buBlip"}):
        return ""
    return indented("- ", 0 if settings is None else int(settings.get("lvl", 0)))


def _text(node: _Node) -> str:
    return "" if node is None else "".join(map(_part, node))


def _part(node: _Node) -> str:
    if node.tag in (f"{_A}r", f"{_A}fld", f"{MATH}r"):
        return _run(node)
    if node.tag.startswith(MATH):
        return equation(node, _part)
    if node.tag == f"{_A}br":
        return LINE_BREAK
    return "" if node.tag == _FALLBACK else _text(node) + " " * (node.tag == f"{_A}p")


def _run(run: _Node) -> str:
    text = str(run.findtext(f"{_A}t") or run.findtext(f"{MATH}t") or "")
    if (format := run.find(f"{_A}rPr")) is None:
        return text
    if format.get("strike", "noStrike") != "noStrike":
        return ""
    fonts = {each.tag.removeprefix(_A): each.get("typeface") for each in format}
    # The symbol font is for characters of private use alone.
    text = "".join(
        in_font(each, fonts.get("sym") if each >= "\uf000" else fonts.get("latin")) for each in text
    )
    shift = float(format.get("baseline", "0").rstrip("%"))
    return raised(text) if shift > 0 else lowered(text) if shift < 0 else text


def _rows(table: _Node, place: str) -> Iterator[Row]:
    """PowerPoint marks the first row of every new table as a header, so that mark says nothing."""
    above: list[str] = []
    for row in table.iterfind(f"{_A}tr"):
        cells: list[str] = []
        is_merged = False
        for cell in row.iterfind(f"{_A}tc"):
            if cell.get("hMerge") in _TRUE and cells:
                cells.append(cells[-1])
                is_merged = True
            elif cell.get("vMerge") in _TRUE and len(cells) < len(above):
                cells.append(above[len(cells)])
            else:
                cells.append(_text(cell.find(f"{_A}txBody")))
        yield Row(cells, place, is_merged=is_merged)
        above = cells
