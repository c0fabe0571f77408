"""The parts of a page whose meaning is not in their text: form controls, icons and equations."""

import re

import turbohtml

from surefoot.facts._readers.inline import UNREADABLE, fraction, grouped, lowered, power
from surefoot.facts._readers.symbols import TICKED, UNTICKED, icon_sign

_NOT_VALUES = ("hidden", "password", "submit", "reset", "button", "image", "file")
_ICON_CLASS = re.compile(r"(?<![a-z])(?:fa|bi|mdi|icons?|glyphicon|lucide|material)(?![a-z])")
_DEEPEST_EQUATION = 50


def as_text(element: turbohtml.Element, is_in_control: bool) -> str | None:
    """None for an ordinary element."""
    tag, role = element.tag, element.attr("role")
    if tag == "math":
        return _equation(element, 0)
    if tag == "select":
        options = element.select("option")
        chosen = [option for option in options if option.attr("selected") is not None]
        shown = chosen or ([] if element.attr("multiple") is not None else options[:1])
        return f" {', '.join(option.text for option in shown)} "
    if tag == "input":
        kind = (element.attr("type") or "").lower()
        if kind in ("checkbox", "radio"):
            return f" {UNTICKED if element.attr('checked') is None else TICKED} "
        return " " if kind in _NOT_VALUES else f" {element.attr('value') or ''} "
    if role in ("checkbox", "radio", "switch"):
        return f" {TICKED if element.attr('aria-checked') == 'true' else UNTICKED} {element.text} "
    if tag in ("svg", "img") or (tag in ("i", "span") and _is_icon(element)):
        return " " if is_in_control else _icon(element)
    return None


def _is_icon(element: turbohtml.Element) -> bool:
    classes = element.attr("class") or ""
    if "material-" in classes:  # Its font draws a word, such as "close", as a picture.
        return True
    return not element.children and (element.attr("role") == "img" or bool(_ICON_CLASS.search(classes)))


def _icon(element: turbohtml.Element) -> str | None:
    title, use = element.select_one("title"), element.select_one("use")
    label = (
        element.attr("alt") or element.attr("aria-label") or element.attr("title") or (title and title.text)
    )
    address = element.attr("src") or (use and (use.attr("href") or use.attr("xlink:href"))) or ""
    names = [element.text, *(element.attr("class") or "").split(), re.split("[/#]", address[-200:])[-1]]
    if sign := next(filter(None, map(icon_sign, [label] if label else names)), None):
        return f" {sign} "
    # In a table, an icon is often the value.
    if (cell := element.closest("td, th")) is None:
        return " "
    if label:
        return f" {label} "
    return f" {UNREADABLE} " if cell.tag == "td" and _is_alone(element, cell) else " "


def _is_alone(element: turbohtml.Element, cell: turbohtml.Element) -> bool:
    """Whether it is all that a cell of a table with headers has."""
    while element != cell and isinstance(parent := element.parent, turbohtml.Element):
        for side in (element.previous_siblings, element.next_siblings):
            if any(isinstance(node, turbohtml.Element) or node.text.strip() for node in side):
                return False
        element = parent
    table = cell.closest("table")
    row = table and table.select_one("tr")
    return row is not None and row.select_one("th") is not None


def _equation(node: turbohtml.Element, depth: int) -> str:
    """MathML, on one line."""
    if node.tag in ("mi", "mn", "mo", "mtext", "ms"):
        return re.sub("[\u2061-\u2064]", " ", node.text.strip())  # Operators that are not shown.
    if node.tag in ("annotation", "annotation-xml", "mphantom"):
        return ""
    if depth == _DEEPEST_EQUATION:
        return UNREADABLE
    parts = [_equation(child, depth + 1) for child in node.children if isinstance(child, turbohtml.Element)]
    match node.tag, parts:
        case "mfrac", [over, under] if node.attr("linethickness") not in ("0", "0px"):
            return fraction(over, under)
        case "msup", [base, exponent]:
            return power(grouped(base), exponent)
        case "msub", [base, index]:
            return base + lowered(index)
        case "msubsup", [base, index, exponent]:
            return power(f"{base}_{grouped(index)}", exponent)
        case "msqrt", _:
            return f"√{grouped(''.join(parts))}"
        case "mroot", [base, degree]:
            return power(grouped(base), f"1/{degree}")
        case "mfenced", _:
            return f"({', '.join(parts)})"
        case "math" | "mrow" | "mstyle" | "semantics" | "mpadded" | "mspace", _:
            return "".join(parts) or " "
    return UNREADABLE
