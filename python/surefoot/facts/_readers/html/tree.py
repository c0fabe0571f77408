"""What a browser shows of a page, as a small tree. Controls, icons and equations are already text in it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import turbohtml

from surefoot.facts._readers.html.controls import as_text
from surefoot.facts._readers.html.styles import Styles
from surefoot.facts._readers.symbols import in_font


def tags(names: str) -> frozenset[str]:
    return frozenset(names.split())


HEADINGS = tags("h1 h2 h3 h4 h5 h6")
BLOCKS = HEADINGS | tags(
    "address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption "
    "figure footer form header hr legend li main menu nav ol p pre section summary table tbody td tfoot th "
    "thead title tr ul"
)
_NEVER_SHOWN = tags("script style template noscript noframes iframe object canvas datalist audio video rp")
#: Deeper elements lose their own tags, so that the tree can be walked by recursion.
_DEEPEST = 200


class Text(NamedTuple):
    text: str
    line: int


@dataclass(slots=True, eq=False)
class Element:
    tag: str
    source: turbohtml.Element | None
    line: int
    children: list["Element | Text"] = field(default_factory=list)

    def attribute(self, name: str) -> str:
        return (self.source.attr(name) if self.source is not None else None) or ""

    def elements(self) -> Iterator["Element"]:
        return (child for child in self.children if isinstance(child, Element))


class _Open(NamedTuple):
    nodes: Iterator[turbohtml.Node]
    parent: Element
    font: str | None
    #: Whether an icon here is part of a link or a button, where a cross means "close".
    is_control: bool


def visible_tree(html: str) -> Element:
    document = turbohtml.parse(html, scripting=True)
    styles, root, line = Styles(document), Element("", None, 1), 1
    stack = [_Open(iter(document.children), root, None, False)]
    while stack:
        nodes, parent, font, is_control = stack[-1]
        if (node := next(nodes, None)) is None:
            stack.pop()
        elif isinstance(node, turbohtml.Text):
            parent.children.append(Text(in_font(node.text, font), line))
            line += node.text.count("\n")
        elif isinstance(node, turbohtml.Element):
            line, tag = node.source_line or line, node.tag
            # Pages hide the whole body only until a script has run.
            if tag in _NEVER_SHOWN or (tag not in ("html", "body") and styles.leaves_out(node)):
                continue
            if (text := as_text(node, is_control)) is not None:
                parent.children.append(Text(text, line))
                continue
            element = Element(styles.shift(node) or tag, node, line)
            if len(stack) <= _DEEPEST or tag in BLOCKS:
                parent.children.append(element)
            into = element if len(stack) <= _DEEPEST else parent
            is_within = is_control or tag in ("a", "button", "nav")
            stack.append(_Open(iter(node.children), into, styles.font(node) or font, is_within))
    return root
