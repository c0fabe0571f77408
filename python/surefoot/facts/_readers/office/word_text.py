"""The text of one paragraph of a Word document, as it is shown."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from surefoot.facts._readers.inline import LINE_BREAK, UNREADABLE, lowered, raised
from surefoot.facts._readers.office.equations import MATH, equation
from surefoot.facts._readers.symbols import TICKED, UNTICKED, icon_sign, in_font

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
#: Properties, what was deleted or moved away, and the copy of a drawing that is kept for older programs.
PASSED_OVER = {f"{W}{name}" for name in ("pPr", "rPr", "sdtPr", "del", "moveFrom", "rt")} | {
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
}
_W14 = "{http://schemas.microsoft.com/office/word/2010/wordml}"
_DRAWING = "{http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing}"
_SIGNS = {
    f"{W}tab": " ",
    f"{W}ptab": " ",
    f"{W}br": LINE_BREAK,
    f"{W}cr": LINE_BREAK,
    f"{W}noBreakHyphen": "-",
}
_TEXTS = {f"{W}t", f"{MATH}t"}
_RUNS = {f"{W}r", f"{MATH}r"}
_OFF = (None, "0", "false", "off")
#: In half points. Text that is moved by less is only being aligned.
_LEAST_SHIFT = 4
#: Half an inch, in the unit of drawings. A picture that is no wider is an icon.
_ICON_WIDTH = 457_200

#: An lxml element.
Node = Any
#: A run's properties, by name.
_Format = dict[str, str]


@cache
def _path(names: tuple[str, ...]) -> str:
    return "/".join(W + name for name in names)


def find(node: Node, *path: str) -> Node:
    return node.find(_path(path))


def value(node: Node, *path: str) -> str | None:
    """A property's value, which is "" if it has none, and None if the property is absent."""
    found = node.find(_path(path))
    return None if found is None else str(found.get(f"{W}val", ""))


def is_on(node: Node, *path: str) -> bool:
    return value(node, *path) not in _OFF


def _own_format(properties: Node) -> _Format:
    return {
        each.tag.removeprefix(W): each.get(f"{W}ascii" if each.tag == f"{W}rFonts" else f"{W}val", "")
        for each in (() if properties is None else properties)
    }


class Styles:
    def __init__(self, styles: Node) -> None:
        self._by_id = {style.get(f"{W}styleId"): style for style in styles.findall(f"{W}style")}
        self._formats: dict[str | None, _Format] = {}

    def chain(self, id: str | None) -> Iterator[Node]:
        """A style, and those that it is based on."""
        for _ in range(20):
            if id is None or (style := self._by_id.get(id)) is None:
                return
            yield style
            id = value(style, "basedOn")

    def format(self, id: str | None) -> _Format:
        if id not in self._formats:
            formats = [_own_format(find(style, "rPr")) for style in self.chain(id)]
            self._formats[id] = {name: own for each in reversed(formats) for name, own in each.items()}
        return self._formats[id]


class ParagraphText:
    def __init__(self, paragraph: Node, styles: Styles, *, is_in_cell: bool) -> None:
        self._styles, self._is_in_cell = styles, is_in_cell
        has_properties = len(paragraph) and paragraph[0].tag == f"{W}pPr"
        self._inherited = styles.format(value(paragraph[0], "pStyle")) if has_properties else {}
        self.text = self._inside(paragraph)

    def _inside(self, node: Node) -> str:
        return "".join(map(self._of, node))

    def _of(self, node: Node) -> str:
        tag = node.tag
        if tag in _TEXTS:
            return node.text or ""
        if tag in _RUNS:
            return self._run(node)
        if tag in _SIGNS:
            return _SIGNS[tag]
        if tag in PASSED_OVER:
            return ""
        if tag.startswith(MATH):
            return equation(node, self._of)
        match tag.removeprefix(W):
            case "sym":
                return in_font(chr(int(node.get(f"{W}char", "F000"), 16)), node.get(f"{W}font"))
            case "ffData":
                return _form_field(node)
            case "instrText":
                return _drawn_by_field(node.text or "")
            case "sdt":
                return self._control(node)
            case "drawing":
                return self._icon(node)
            case "object":  # Such as an equation of the old editor.
                return UNREADABLE
            case "txbxContent":
                return ""
        return self._inside(node)

    def _run(self, run: Node) -> str:
        format = self._inherited
        if len(run) and run[0].tag not in _TEXTS and (own := _own_format(find(run, "rPr"))):
            format = format | self._styles.format(own.get("rStyle")) | own
        if not format:
            return self._inside(run)
        if any(format.get(name) not in _OFF for name in ("vanish", "strike", "dstrike")):
            return ""
        font = format.get("rFonts")
        text = "".join(
            in_font(each.text or "", font) if each.tag in _TEXTS else self._of(each) for each in run
        )
        shift = int(moved[0]) if (moved := re.match(r"-?\d{1,6}", format.get("position", ""))) else 0
        if format.get("vertAlign") == "superscript" or (shift >= _LEAST_SHIFT and len(text) < 6):
            return raised(text)
        is_lowered = format.get("vertAlign") == "subscript" or (shift <= -_LEAST_SHIFT and len(text) < 6)
        return lowered(text) if is_lowered else text

    def _control(self, control: Node) -> str:
        if (box := control.find(f"{W}sdtPr/{_W14}checkbox")) is not None:
            state = box.find(f"{_W14}checked")
            return f" {UNTICKED if state is None or state.get(f'{_W14}val', '') in _OFF else TICKED} "
        return "" if is_prompt(control) else self._inside(control)

    def _icon(self, drawing: Node) -> str:
        size, about = (drawing.find(f".//{_DRAWING}{name}") for name in ("extent", "docPr"))
        if size is None or about is None or int(size.get("cx", 0)) > _ICON_WIDTH:
            return ""
        label = about.get("descr") or about.get("title") or ""
        return f" {icon_sign(label) or ((label or UNREADABLE) if self._is_in_cell else '')} "


def is_prompt(node: Node) -> bool:
    """Whether it is a control that nobody has filled in, and so says "Choose an item" or the like."""
    return bool(node.tag == f"{W}sdt") and is_on(node, "sdtPr", "showingPlcHdr")


def _form_field(field: Node) -> str:
    if (box := find(field, "checkBox")) is not None:
        state = "default" if find(box, "checked") is None else "checked"
        return f" {TICKED if is_on(box, state) else UNTICKED} "
    if (choice := find(field, "ddList")) is None:
        return ""
    entries = [str(entry.get(f"{W}val", "")) for entry in choice.findall(f"{W}listEntry")]
    index = int(value(choice, "result") or value(choice, "default") or 0)
    return entries[index] if 0 <= index < len(entries) else UNREADABLE


def _drawn_by_field(instruction: str) -> str:
    """Other fields keep their result as ordinary text. These two are drawn anew each time."""
    if symbol := re.match(r'\s*SYMBOL (\d{1,3}) \\f "?([^"\\]+)', instruction, re.IGNORECASE):
        return in_font(chr(int(symbol[1])), symbol[2])
    return UNREADABLE if re.match(r"\s*(?:EQ|SYMBOL)\b", instruction, re.IGNORECASE) else ""
