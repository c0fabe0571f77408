"""The styles that change what a page says: hidden, struck out, raised or lowered, and symbol fonts."""

import re
from collections.abc import Iterator
from contextlib import suppress

import turbohtml

_HIDES = re.compile(r"(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse))", re.IGNORECASE)
_SETS_SHOWING = re.compile(r"(?<![\w-])(?:display|visibility)\s*:", re.IGNORECASE)
_STRIKES = re.compile(r"text-decoration(?:-line)?\s*:[^;]*line-through", re.IGNORECASE)
_SHIFTS = re.compile(r"vertical-align\s*:\s*(sup|sub)", re.IGNORECASE)
_FONT = re.compile(r"font-family\s*:\s*([^;]*)", re.IGNORECASE)
#: The names that the usual style sheets, which are not read, give to struck text.
_STRIKING_CLASS = re.compile(r"(?<![^\s_-])(?:line-through|strike(?:-?through|d|out)?)(?!\S)")
_SIMPLE_SELECTOR = re.compile(r"[.#][\w-]+")
#: Each takes a pass over the page.
_MOST_RULES = 1000


class Styles:
    def __init__(self, document: turbohtml.Document) -> None:
        sheets = [each for each in document.select("style") if each.attr("media") in (None, "all", "screen")]
        rules = list(_rules("".join(sheet.text for sheet in sheets)))
        self._hiding = _hiding_selectors(rules)
        #: The declarations of the page's own rules that apply to each element.
        self._declared: dict[turbohtml.Element, str] = {}
        wanted = [rule for rule in rules if rule[2] and (_STRIKES.search(rule[1]) or _SHIFTS.search(rule[1]))]
        for selector, declarations, _ in wanted[:_MOST_RULES]:
            with suppress(ValueError):  # A selector such as `::before` matches no element.
                for element in document.select(selector):
                    self._declared[element] = f"{declarations};{self._declared.get(element, '')}"[:1000]

    def _style(self, element: turbohtml.Element) -> str:
        return f"{element.attr('style') or ''};{self._declared.get(element, '')}"

    def leaves_out(self, element: turbohtml.Element) -> bool:
        """Whether it is hidden or struck out."""
        classes = element.attr("class") or ""
        names = [f"#{element.attr('id')}", *(f".{name}" for name in classes.split())]
        return bool(
            element.tag in ("s", "strike", "del")
            or element.attr("hidden") not in (None, "until-found")
            or _HIDES.search(element.attr("style") or "")
            or _STRIKES.search(self._style(element))
            or _STRIKING_CLASS.search(classes)
            # KaTeX draws each equation in spans, beside its MathML.
            or ".katex-html" in names
            or not self._hiding.isdisjoint(names)
        )

    def shift(self, element: turbohtml.Element) -> str | None:
        """`sup` or `sub`, for a span that is styled as one."""
        found = _SHIFTS.search(self._style(element)) if element.tag in ("span", "small", "font") else None
        return found[1].lower() if found else None

    def font(self, element: turbohtml.Element) -> str | None:
        found = _FONT.search(element.attr("style") or "")
        return found[1] if found else element.attr("face")


def _rules(css: str) -> Iterator[tuple[str, str, bool]]:
    """Each rule's selectors, its declarations, and whether it is outside any `@media`."""
    css = re.sub(r"/\*.*?(?:\*/|\Z)", "", css, flags=re.DOTALL)
    preludes: list[str] = []
    for content, brace in re.findall(r"([^{}]*)([{}]|\Z)", css):
        if brace == "{":
            preludes.append(content.rpartition(";")[2].strip())
        elif preludes:
            yield preludes.pop(), content, not preludes


def _hiding_selectors(rules: list[tuple[str, str, bool]]) -> set[str]:
    """The classes and ids that a page's own rules hide outright, and that no other rule may show."""
    hidden: set[str] = set()
    shown: set[str] = set()
    for selectors, declarations, always_applies in rules:
        if not _HIDES.search(declarations):
            shown.update(_SIMPLE_SELECTOR.findall(selectors) if _SETS_SHOWING.search(declarations) else ())
        elif always_applies:
            hidden.update(filter(_SIMPLE_SELECTOR.fullmatch, map(str.strip, selectors.split(","))))
    return hidden - shown
